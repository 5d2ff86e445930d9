"""The paper score pad of a game that is scored by categories."""

from dataclasses import replace
from typing import Any

from generator.common.problems import Place
from generator.source.files.located import place_of, written_at
from generator.source.model.components import Piece
from generator.source.model.game import Game
from generator.source.model.records import validate

LAYOUT = "score-pad"
_USUAL_SIDES, _MOST_SIDES = 6, 12
_MOST_ROWS = 20
_ON_A_SMALL_PAD = 10, 6
"""Categories and sides."""


def with_score_pad(game: Game) -> Game:
    """A piece of the game's own with this layout takes the place of the usual one, and gets the same fields."""
    categories, written = _names(game.referee.get("categories"))[:_MOST_ROWS], game.referee_block
    pieces, sides = game.pieces, _most_sides(game.referee.get("players"))
    is_its_own = bool(written and {"categories", "players"} & written.keys())  # or else its base game's pad serves
    if categories and is_its_own and not any(piece.layout == LAYOUT for piece in pieces):
        is_small = len(categories) <= _ON_A_SMALL_PAD[0] and sides <= _ON_A_SMALL_PAD[1]
        size, copies = ("95 x 125", "4") if is_small else ("186 x 125" if sides > 8 else "125 x 186", "2")
        size = "125 x 186" if len(categories) > 14 else size
        place = place_of(written, "categories", default=Place(game.file))
        pad = written_at(place, name=game.locale.say("score_pad.name"), size=size, copies=copies, layout=LAYOUT)
        pieces = (*pieces, validate(Piece, pad, place))
    fields = {"categories": list(map(game.locale.term, categories)), "sides": sides}
    return replace(
        game,
        pieces=tuple(
            piece.model_copy(update=fields | (piece.model_extra or {})) if piece.layout == LAYOUT else piece
            for piece in pieces
        ),
    )


def _names(given: Any) -> list[str]:
    """The referee reports a `referee:` block that is wrong, so this only has to get past one."""
    names = given if isinstance(given, list) else str(given).split(",") if given else []
    return [" ".join(str(name).split()) for name in names]


def _most_sides(players: Any) -> int:
    most = players[-1] if isinstance(players, list) and players else players
    return most if isinstance(most, int) and 1 <= most <= _MOST_SIDES else _USUAL_SIDES
