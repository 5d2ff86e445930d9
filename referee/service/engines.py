"""The engine of a match that is followed move by move. It is imported late, so that a score is entered at once."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.common.problems import UserError
from referee.edition import Edition
from referee.table.match import Match
from referee.table.storage.checksums import unseal
from referee.table.storage.store import Store

if TYPE_CHECKING:
    from referee.games.protocol import AnyEngine


def engine_of(store: Store, match: Match) -> "AnyEngine":
    if not match.tally.play:
        raise UserError(
            "This game is not followed move by move. To start one, add --moves to 'new'. To roll dice: roll 2d6"
        )
    return _engine(store.sealed_edition(match), match.settings.rival is not None)


def with_position(store: Store, match: Match) -> Match:
    """The match as a front end shows it."""
    if not match.tally.play:
        return match
    from referee.table.move_by_move.followed import Followed

    return replace(match, position=Followed(engine_of(store, match), match).shared_screen())


@lru_cache(maxsize=4)  # A screen asks several times a second.
def _engine(sealed_edition: object, is_alone: bool) -> "AnyEngine":
    from referee.games import registry

    return registry.engine_of(unseal(Edition, sealed_edition), is_alone)
