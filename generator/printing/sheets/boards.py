"""Boards and player mats: on one sheet, or tiled over several with a map of how they join."""

from collections.abc import Iterator, Sequence
from itertools import product

from generator.common.wording import counted
from generator.drawing import paths
from generator.drawing.colours import WHITE, grey
from generator.drawing.components.faces import PrintedBoard
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, bounds, placed, transform
from generator.printing.document import Document, to_pdf
from generator.printing.paper import Backs, PrintOptions
from generator.printing.sheets.marks import caption, cut_line, cut_marks, label, paragraph
from generator.printing.sheets.placement import TILE_OVERLAP, Slot, Tiling, card_grid, check_fits, tiling, turn_to_fit
from generator.printing.sheets.sides import Bled, PlacedFace, with_bleeds
from generator.source.model.components import Board
from generator.source.model.sizes import Size

_TICK_ROOM = 3
_HEADER = 20
_MAP = Size(40, 15)
_LONGEST_NAME = 24
_SMALLEST_TILE = 4 * TILE_OVERLAP


def check_board_fits(board: Board, options: PrintOptions) -> None:
    def fits(options: PrintOptions) -> bool:
        is_whole = turn_to_fit(board.size, options.page, options.spacing.bleed) is not None
        return is_whole or min(_tile_room(options)[2:]) >= _SMALLEST_TILE

    message = f"there is too little room on {options.paper.label} for the tiles of a board of {board.size}."
    check_fits(fits, options, board.place("size"), message)


def board_document(boards: Sequence[PrintedBoard], options: PrintOptions, bled: Bled) -> Document:
    pages: list[Drawing] = []
    for board, front in boards:
        name = " ".join(board.name.split())[:_LONGEST_NAME] if boards[1:] and "name" in board.model_fields_set else ""
        if turn_to_fit(board.size, options.page, options.spacing.bleed) is None:
            pages += _tile_pages(front, name, options, bled) * board.copies
        else:
            pages += _whole_pages(front, board.copies, name, options, bled)
    if (copies := sum(board.copies for board, _ in boards)) > 1:
        contents = counted(copies, "board")
    else:
        contents = f"a board of {boards[0].board.size}" + (f" in {counted(len(pages), 'tile')}" if pages[1:] else "")
    return Document(to_pdf(pages, options.title_of("board"), options), len(pages), contents)


def _whole_pages(board: Drawing, copies: int, name: str, options: PrintOptions, bled: Bled) -> Iterator[Drawing]:
    """Copies that are small enough share a sheet."""
    page, bleed, locale = options.page, options.spacing.bleed, options.locale
    if copies > 1 and (grid := card_grid(board.size, page, spacing=options.spacing)):
        slots = grid.slots
    else:
        turn = turn_to_fit(board.size, page, bleed) or 0
        slots = [Slot(_centred(board.size.turned() if turn else board.size, Rect(0, 0, *page.size)), turn)]
    used = bounds([slot.box for slot in slots])
    words = caption(name or locale.say("parts.board"), Backs.NONE.instruction(locale), used, options)
    for left in range(copies, 0, -len(slots)):
        faces = with_bleeds([PlacedFace(board, slot) for slot in slots[:left]], bleed, bled)
        yield Drawing(page.size, (*faces, *cut_marks([slot.box for slot in slots[:left]], page, bleed), words))


def _centred(size: Size, room: Rect) -> Rect:
    return Rect(room.centre[0] - size.width / 2, room.centre[1] - size.height / 2, *size)


def _tile_room(options: PrintOptions) -> Rect:
    page = options.page
    left, top = page.margin + _TICK_ROOM, page.margin + _HEADER
    return Rect(left, top, page.width - 2 * left, page.height - top - page.caption_inset).grown(-options.spacing.bleed)


def _tile_pages(board: Drawing, name: str, options: PrintOptions, bled: Bled) -> list[Drawing]:
    page, bleed, room, say = options.page, options.spacing.bleed, _tile_room(options), options.locale.say
    tiles, pages = tiling(board.size, Size(room.width, room.height)), []
    left, top, total = page.caption_inset, page.margin, tiles.rows * tiles.columns
    header = Rect(left, top + 6.5, page.width - 2 * left - _map_size(board.size, options).width - 3, 8)
    for number, here in enumerate(product(range(tiles.rows), range(tiles.columns)), 1):
        tile = _tile(bled(board, bleed) if bleed else board, tiles, *here, options)
        box = _centred(tile.size.turned() if tiles.turn else tile.size, room)
        sheet, heading = (say(f"board.{key}", number=number, total=total) for key in ("tile_sheet", "tile"))
        heading = say("grammar.labelled", label=name, value=heading) if name else heading
        parts = (
            placed(tile, box, tiles.turn),
            *cut_marks([box], page, bleed),
            label(heading, left, top + 5.5, 12, bold=True),
            *paragraph(say("board.joining"), header._replace(width=min(header.width, 110)), 8),
            *_map(board.size, tiles, here, options),
            caption(sheet, Backs.NONE.instruction(options.locale), room, options),
        )
        pages.append(Drawing(page.size, parts))
    return pages


def _number(tiles: Tiling, row: int, column: int) -> int:
    return row * tiles.columns + column + 1


def _tile(board: Drawing, tiles: Tiling, row: int, column: int, options: PrintOptions) -> Drawing:
    cell, bleed = tiles.cell, options.spacing.bleed
    right = TILE_OVERLAP if column < tiles.columns - 1 else 0
    below = TILE_OVERLAP if row < tiles.rows - 1 else 0
    whole = Rect(0, 0, cell.width + right, cell.height + below)
    parts: list[Part] = [Group((board,), transform(-column * cell.width, -row * cell.height))]
    for length, overlap, (x, y), turn, neighbour in (
        (whole.height, right, (cell.width, whole.height), -90, _number(tiles, row, column + 1)),
        (whole.width, below, (0, cell.height), 0, _number(tiles, row + 1, column)),
    ):
        if overlap:
            # The first millimetre keeps its colour, so that a join that is slightly off shows no white.
            strip = Rect(-bleed, 1, length + 2 * bleed, overlap - 1 + bleed)
            join = Shape(paths.lines([((0, 0), (length, 0))]), stroke=grey(0.5), line=0.15, dash=(2, 2))
            words = label(options.locale.say("board.overlap", number=neighbour), length / 2, 6.5, 9, centred=True)
            parts.append(Group((Shape(paths.rectangle(strip), WHITE, opacity=0.8), join, words), transform(x, y, turn)))
    shown = Group(tuple(parts), clip=paths.rectangle(whole.grown(bleed)))
    return Drawing(Size(whole.width, whole.height), (shown, cut_line(paths.rectangle(whole))), bleed=bleed + 0.2)


def _map_size(board: Size, options: PrintOptions) -> Size:
    widest = min(_MAP.width, (options.page.width - 2 * options.page.caption_inset) / 4)
    scale = min(widest / board.width, _MAP.height / board.height)
    return Size(board.width * scale, board.height * scale)


def _map(board: Size, tiles: Tiling, here: tuple[int, int], options: PrintOptions) -> Iterator[Part]:
    page, size = options.page, _map_size(board, options)
    width, height = size.width / tiles.columns, size.height / tiles.rows
    left = page.width - page.caption_inset - size.width
    for row, column in product(range(tiles.rows), range(tiles.columns)):
        box = Rect(left + column * width, page.margin + 1 + row * height, width, height)
        yield Shape(paths.rectangle(box), grey(0.75) if (row, column) == here else WHITE, grey(0.2), 0.15)
        if min(width, height) >= 2.6:
            yield label(str(_number(tiles, row, column)), box.centre[0], box.centre[1] + 0.7, 6, centred=True)
