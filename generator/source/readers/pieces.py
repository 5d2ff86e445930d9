"""Pieces that no list in YAML gives: those in a spreadsheet, and the score pad."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from generator.common.problems import Place, error_at
from generator.source.files.locate import SPREADSHEET_SUFFIXES
from generator.source.files.located import NULL_WORDS, Entries, written_at
from generator.source.model.components import Piece
from generator.source.model.game import Game
from generator.source.model.game_file import PieceSheet
from generator.source.model.records import validate
from generator.source.readers.cards.files import read_entries, with_field_names
from generator.source.readers.translation.kinds import DESIGNS
from generator.source.readers.translation.translator import Translator

_FIELDS = {
    **{field: field for field in ("size", "width", "height", "cut", "icon", "back_icon", "back_colour")},
    **{f"{field}_mm": field for field in ("size", "width", "height")},
    "shape": "cut",
    "diameter": "size",
}
"""The fields that pieces have and cards do not, by each heading that stands for one."""
SCORE_PAD = "score-pad"
_USUAL_SIDES, _MOST_SIDES = 6, 12
_MOST_ROWS = 20
_ON_A_SMALL_PAD = 10, 6
"""The most categories, and the most sides."""


def read_pieces(file: Path, entry: PieceSheet, translator: Translator) -> Iterator[Piece]:
    """The pieces that are sound. What is wrong with the others goes into the translator's `problems`."""
    problems = translator.problems
    if file.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise error_at(entry.place("file"), f"'{entry.file}' is not a spreadsheet. For YAML, write 'pieces: FILE'.")
    defaults = with_field_names(translator.translate(entry.default_fields(), DESIGNS), (), problems)
    unnamed = tuple(heading for heading, field in _FIELDS.items() if not {heading, field} & entry.columns.keys())
    options = replace(translator.reading_options(entry), own_fields=unnamed, own_layout=True)
    rows = read_entries(file, options, problems)
    for row in translator.translate(rows, DESIGNS, translator.side_cards(file, options, rows)):
        with problems.gathering():
            yield validate(Piece, _piece_in(row, defaults), row.place)


def _piece_in(row: Entries, defaults: Entries) -> Entries:
    piece = Entries(row.place)
    for heading, value in row.items():
        if (field := _FIELDS.get(heading, heading)) in piece:
            raise error_at(row.place, f"two columns give the '{field}' in this row. Empty one, or rename it.")
        if not ((field in Piece.NOT_WORDS and value in NULL_WORDS) or (field, value) == ("name", "")):
            piece[field] = value
    if "size" not in piece and {"width", "height"} <= piece.keys():
        piece["size"] = f"{piece.pop('width')} x {piece.pop('height')}"
    piece.take_defaults(defaults)
    if not piece.get("name"):
        raise error_at(row.place, "this piece has no name. Give it one in a column headed 'name', or delete the row.")
    if "size" not in piece:
        cure = "Give it one in a column headed 'size', or write 'pieces: {file: ..., defaults: {size: 20}}'."
        raise error_at(row.place, f"this piece has no size. {cure}")
    return piece


def with_score_pad(game: Game) -> Game:
    """A piece of the game's own with this layout takes the place of the usual one, and gets the same fields."""
    # The referee reports a `referee:` block that is wrong, so this only has to get past one.
    names, players = game.referee.get("categories") or [], game.referee.get("players")
    names = names if isinstance(names, list) else str(names).split(",")
    categories = [" ".join(str(name).split()) for name in names[:_MOST_ROWS]]
    most = players[-1] if isinstance(players, list) and players else players
    sides = most if isinstance(most, int) and 1 <= most <= _MOST_SIDES else _USUAL_SIDES
    pieces, written = game.pieces, game.referee_block or Entries(Place(game.file))
    is_its_own = bool({"categories", "players"} & written.keys())  # or else its base game's pad serves
    if categories and is_its_own and not any(piece.layout == SCORE_PAD for piece in pieces):
        is_small = len(categories) <= _ON_A_SMALL_PAD[0] and sides <= _ON_A_SMALL_PAD[1]
        size, copies = ("95 x 125", "4") if is_small else ("186 x 125" if sides > 8 else "125 x 186", "2")
        size = "125 x 186" if len(categories) > 14 else size
        place = written.at("categories")
        pad = written_at(place, name=game.locale.say("score_pad.name"), size=size, copies=copies, layout=SCORE_PAD)
        pieces = (*pieces, validate(Piece, pad, place))
    fields = {"categories": list(map(game.locale.term, categories)), "sides": sides}
    filled = (
        piece.model_copy(update=fields | (piece.model_extra or {})) if piece.layout == SCORE_PAD else piece
        for piece in pieces
    )
    return replace(game, pieces=tuple(filled))
