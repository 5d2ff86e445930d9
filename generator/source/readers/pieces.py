"""Pieces that no list in YAML gives: those in a spreadsheet, and the score pad."""

from dataclasses import replace
from pathlib import Path
from typing import Any

from generator.common.problems import Place, error_at
from generator.source.files.locate import SPREADSHEET_SUFFIXES
from generator.source.files.located import NULL_WORDS, Entries, NamedItems, place_of, written_at
from generator.source.model.components import Piece, PieceSheet
from generator.source.model.game import Game
from generator.source.model.records import validate
from generator.source.readers.cards.files import with_field_names
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation.kinds import DESIGNS
from generator.source.readers.translation.translator import Translator

_FIELDS = {
    **{field: field for field in ("size", "width", "height", "cut", "icon", "back_icon", "back_colour")},
    **{f"{field}_mm": field for field in ("size", "width", "height")},
    "shape": "cut",
    "diameter": "size",
}
"""By heading, those that cards do not have."""
SCORE_PAD = "score-pad"
_USUAL_SIDES, _MOST_SIDES = 6, 12
_MOST_ROWS = 20
_ON_A_SMALL_PAD = 10, 6
"""Categories and sides."""


def read_pieces(file: Path, entry: PieceSheet, translator: Translator) -> list[Piece]:
    """The pieces that are sound. What is wrong with the others goes into the translator's `problems`."""
    from generator.source.readers.spreadsheets.reader import read_spreadsheet

    problems = translator.problems
    if file.suffix.lower() not in SPREADSHEET_SUFFIXES:
        raise error_at(entry.place("file"), f"'{entry.file}' is not a spreadsheet. For YAML, write 'pieces: FILE'.")
    if not isinstance(entry.defaults, Entries | None):
        raise error_at(entry.place("defaults"), "'defaults' must be made of 'key: value' lines.")
    translator.translate(entry.defaults, DESIGNS)
    defaults = with_field_names(entry.defaults, (), problems) if entry.defaults else Entries(entry.place())
    unnamed = tuple(heading for heading, field in _FIELDS.items() if not {heading, field} & entry.columns.keys())
    sheets = (entry.sheet,) if entry.sheet else ()
    options = ReadingOptions(sheets, entry.columns, entry.header, entry.encoding, unnamed, own_layout=True)
    options, side = replace(options, languages=translator.languages), translator.side_of(file)
    rows: NamedItems = read_spreadsheet(file, options, problems)
    translator.translate(rows, DESIGNS, side and read_spreadsheet(side, options, problems))
    pieces = []
    for row in rows:
        with problems.gathering():
            pieces.append(validate(Piece, _piece_in(row, defaults), row.place))
    return pieces


def _piece_in(row: Entries, defaults: Entries) -> Entries:
    piece = Entries(row.place)
    for heading, value in row.items():
        if (field := _FIELDS.get(heading, heading)) in piece:
            raise error_at(row.place, f"two columns give the '{field}' in this row. Empty one, or rename it.")
        if not ((field in Piece.NOT_WORDS and value in NULL_WORDS) or (field, value) == ("name", "")):
            piece.put(field, value, row.place.line)
    if "size" not in piece and {"width", "height"} <= piece.keys():
        piece.put("size", f"{piece.pop('width')} x {piece.pop('height')}", row.place.line)
    piece.take_defaults(defaults)
    if not piece.get("name"):
        raise error_at(row.place, "this piece has no name. Give it one in a column headed 'name', or delete the row.")
    if "size" not in piece:
        cure = "Give it one in a column headed 'size', or write 'pieces: {file: ..., defaults: {size: 20}}'."
        raise error_at(row.place, f"this piece has no size. {cure}")
    return piece


def with_score_pad(game: Game) -> Game:
    """A piece of the game's own with this layout takes the place of the usual one, and gets the same fields."""
    categories, written = _names(game.referee.get("categories"))[:_MOST_ROWS], game.referee_block
    pieces, sides = game.pieces, _most_sides(game.referee.get("players"))
    is_its_own = bool(written and {"categories", "players"} & written.keys())  # or else its base game's pad serves
    if categories and is_its_own and not any(piece.layout == SCORE_PAD for piece in pieces):
        is_small = len(categories) <= _ON_A_SMALL_PAD[0] and sides <= _ON_A_SMALL_PAD[1]
        size, copies = ("95 x 125", "4") if is_small else ("186 x 125" if sides > 8 else "125 x 186", "2")
        size = "125 x 186" if len(categories) > 14 else size
        place = place_of(written, "categories", default=Place(game.file))
        pad = written_at(place, name=game.locale.say("score_pad.name"), size=size, copies=copies, layout=SCORE_PAD)
        pieces = (*pieces, validate(Piece, pad, place))
    fields = {"categories": list(map(game.locale.term, categories)), "sides": sides}
    return replace(
        game,
        pieces=tuple(
            piece.model_copy(update=fields | (piece.model_extra or {})) if piece.layout == SCORE_PAD else piece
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
