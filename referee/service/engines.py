"""The engine of a match that is followed move by move. It is imported late, so that a score is entered at once."""

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING

from generator.common.problems import UserError
from referee.edition import Edition
from referee.table.match import Match
from referee.table.storage.checksums import Damaged, unseal
from referee.table.storage.store import Store

if TYPE_CHECKING:
    from referee.games.protocol import AnyEngine


class BrokenEngine(UserError):
    """One match's engine cannot be loaded. Its scores and log can still be read."""


def engine_of(store: Store, match: Match) -> "AnyEngine":
    if not match.tally.play:
        raise UserError(
            "This game is not followed move by move. To start one, add --moves to 'new'. To roll dice: roll 2d6"
        )
    from referee.table.move_by_move.followed import Followed

    try:
        engine = _engine(store.sealed_edition(match), match.settings.rival is not None)
        Followed(engine, match, match.tally.play["state"])  # It must also read the saved state.
    except Damaged:
        raise
    except Exception as error:  # An engine may have been removed or changed, and can then fail in any way.
        reason = str(error) if isinstance(error, UserError) else f"It stops with {error!r}."
        raise BrokenEngine(
            f"The engine of game {match.number} cannot be loaded. {reason} The scores and log are kept."
        ) from None
    return engine


def with_position(store: Store, match: Match) -> Match:
    """The match as a front end shows it."""
    if not match.tally.play:
        return match
    from referee.table.move_by_move.followed import Followed

    try:
        return replace(match, position=Followed(engine_of(store, match), match).shared_screen())
    except BrokenEngine as error:
        return replace(match, problem=str(error))


@lru_cache(maxsize=4)  # A screen asks several times a second.
def _engine(sealed_edition: object, is_alone: bool) -> "AnyEngine":
    from referee.games import registry

    return registry.engine_of(unseal(Edition, sealed_edition), is_alone)
