"""The export itself: every picture, and then the saved object that names them."""

import json
import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import groupby
from pathlib import PurePath
from typing import Any, NamedTuple

from PIL import Image, ImageStat

from generator.common.problems import Problems
from generator.drawing.colours import Colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import PrintedCard
from generator.drawing.shapes import Drawing
from generator.printing.cover import cover
from generator.printing.document import part_title, to_pdf
from generator.printing.exports.file_names import FileNames
from generator.printing.exports.pictures import Export
from generator.printing.exports.tabletop import things
from generator.printing.exports.tabletop.picture_grids import (
    CARDS_A_SHEET,
    PictureGrid,
    address,
    centred,
    grid,
    hashed,
    single,
)
from generator.printing.exports.tabletop.table import Thing, laid_out
from generator.printing.kit import Kit
from generator.printing.paper import Ink, Paper
from generator.printing.raster import to_png
from generator.printing.rulebook.booklet import draw_rulebook
from generator.printing.rulebook.catalogue import Catalogue
from generator.source.model.components import Board, Piece

_SHEET_NUMBERS = range(1000, 1_000_000)
"""Above those that the program gives to decks made by card_grid."""
_THUMBNAIL = (256, 256)


class _CardGrid(NamedTuple):
    """The cards of one sheet."""

    cards: Sequence[PrintedCard]
    fronts: PictureGrid
    backs: PictureGrid


class _Flat(NamedTuple):
    design: Piece | Board
    form: things.Tile
    sides: list[PictureGrid]


def exported_rulebook(kit: Kit, paper: Paper, problems: Problems) -> list[Drawing]:
    """On this paper, whichever the kit was drawn for, and without the steps for making the kit at home."""
    if not (kit.game.rules or kit.game.rulebook):
        return []
    drawer = ComponentDrawer(kit.game, problems, is_low_ink=kit.options.ink == Ink.LOW)
    options = replace(kit.options, paper=paper, is_at_home=False)
    return draw_rulebook(Catalogue(drawer, kit.cards, kit.pieces, kit.board, True), options)


def tabletop_export(whole: Kit, kit: Kit, place: str | PurePath) -> Export:
    """`place` is the web folder, or the folder on a disk, where the pictures will be found."""
    game, names = kit.game, FileNames()
    runs = (list(run) for _, run in groupby(kit.cards, key=lambda card: id(card.deck)))
    decks = [list(_card_grids(cards, names.take(cards[0].deck.name))) for cards in runs]
    boards = [_flat(kit, board, "box", [front], names) for board, front in kit.boards]
    tiles = [each for each in kit.pieces if not things.sides_of_die(each.piece)]
    pieces = [_flat(kit, piece, piece.shape, faces, names) for piece, *faces in tiles]
    dice = things.dice_in(kit, kit is whole)
    sheets = [
        sheet for card_grids in decks for card_grid in card_grids for sheet in (card_grid.fronts, card_grid.backs)
    ]
    sheets += [sheet for flat in (*boards, *pieces) for sheet in flat.sides]
    stem = FileNames().take(game.output_name)

    def files(rendered: Iterator[Image.Image]) -> Iterator[tuple[str, bytes]]:
        written: dict[int, str] = {}
        colours: dict[int, Colour] = {}
        for sheet in sheets:
            data = to_png(picture := sheet.pasted(rendered))
            colours[id(sheet)] = Colour(*(part / 255 for part in ImageStat.Stat(picture).median))
            written[id(sheet)] = hashed(sheet.stem, ".png", data)
            yield written[id(sheet)], data
        yield f"{stem}.png", to_png(next(rendered))
        urls = {key: address(place, name) for key, name in written.items()}
        books = []
        if kit.rulebook:
            pdf = to_pdf(kit.rulebook, title := part_title(game.title, "rulebook", kit.options), kit.options)
            yield (name := hashed("rulebook", ".pdf", pdf)), pdf
            books.append(things.rulebook(title, address(place, name)))
        # Ids follow from the pictures, so two games share none even if both are called 'cards'.
        pick = random.Random(json.dumps([game.output_name, *written.values()]))
        numbers = iter(pick.sample(_SHEET_NUMBERS, sum(map(len, decks))))
        small = [each for flat in pieces for each in _copies(flat, urls, colours)]
        small += [each for piece in dice for each in things.dice(piece)]
        large = [each for flat in boards for each in _copies(flat, urls, colours)]
        states = laid_out(
            [
                [*large[:1], *books],
                large[1:],
                [_pile(card_grids, numbers, urls) for card_grids in decks],
                sorted(small, key=lambda thing: -thing.room.height),
            ]
        )
        guids = iter(pick.sample(range(16**6), _count(states)))
        saved = {"SaveName": game.title, "ObjectStates": _with_guids(states, guids)}
        yield f"{stem}.json", json.dumps(saved, indent=2).encode()

    wanted = [(face, sheet.cell) for sheet in sheets for face in sheet.faces]
    wanted += [(cover(whole), _THUMBNAIL)] if wanted or dice or kit.rulebook else []
    advice = [
        f"Copy {stem}.json and {stem}.png into Tabletop Simulator's Saves/Saved Objects folder.",
        f"The other files load from {address(place, 'x')[:-1]}",
    ]
    return Export(wanted, files, advice, main_file=f"{stem}.json")


def _card_grids(cards: Sequence[PrintedCard], stem: str) -> Iterator[_CardGrid]:
    is_lone = sum(card.copies for card in cards) == 1
    for part, start in enumerate(range(0, len(cards), CARDS_A_SHEET), 1):
        card_grid, name = cards[start : start + CARDS_A_SHEET], f"{stem}-{part}"
        fronts, backs = [_upright(card.front) for card in card_grid], [card.back for card in card_grid if card.back]
        is_shared = len({back.fingerprint() for back in set(backs)}) == 1
        yield _CardGrid(
            card_grid,
            single(f"{name}-front", fronts[0]) if is_lone else grid(f"{name}-fronts", fronts),
            single(f"{name}-back", _upright(backs[0])) if is_shared else grid(f"{name}-backs", [*map(_upright, backs)]),
        )


def _upright(face: Drawing) -> Drawing:
    """A sideways card is an upright one that the program turns back to show."""
    return centred(face, face.size.turned(), 90) if face.size.width > face.size.height else face


def _pile(card_grids: Sequence[_CardGrid], numbers: Iterator[int], urls: Mapping[int, str]) -> Thing:
    numbered = []
    for (cards, fronts, backs), number in zip(card_grids, numbers, strict=False):
        entry = {
            "FaceURL": urls[id(fronts)],
            "BackURL": urls[id(backs)],
            "NumWidth": fronts.columns,
            "NumHeight": fronts.rows,
            "BackIsHidden": True,
            "UniqueBack": len(backs.faces) > 1,
        }
        numbered += [
            things.NumberedCard(card, 100 * number + cell, {str(number): entry}) for cell, card in enumerate(cards)
        ]
    size = card_grids[0].cards[0].deck.size
    return things.pile(numbered, is_sideways=size.width > size.height)


def _flat(kit: Kit, design: Piece | Board, shape: str, faces: Sequence[Drawing | None], names: FileNames) -> _Flat:
    form, stem, sides = things.Tile(shape, design.size), names.take(design.name), []
    for side, face in zip(("front", "back"), faces, strict=False):
        if face:
            face = face if form.is_box else centred(kit.drawer.bled(face, 1), form.pictured, form.turn)
            sides.append(single(f"{stem}-{side}", face, is_square=not form.is_box))
    return _Flat(design, form, sides)


def _copies(flat: _Flat, urls: Mapping[int, str], colours: Mapping[int, Colour]) -> list[Thing]:
    """A tile with one side shows it on both."""
    design, form, sides = flat
    one = things.tile(design.name, form, urls[id(sides[0])], urls[id(sides[-1])], isinstance(design, Board))
    return things.supply(design, one, colours[id(sides[0])]) if isinstance(design, Piece) else [one] * design.copies


def _count(states: Sequence[Mapping[str, Any]]) -> int:
    return sum(1 + _count(state.get("ContainedObjects", ())) for state in states)


def _with_guids(states: Sequence[Mapping[str, Any]], guids: Iterator[int]) -> list[dict[str, Any]]:
    marked = [{"GUID": f"{next(guids):06x}", **state} for state in states]
    for state in marked:
        if "ContainedObjects" in state:
            state["ContainedObjects"] = _with_guids(state["ContainedObjects"], guids)
    return marked
