"""A board on one sheet, or tiled over several with a map of how they join."""

from collections.abc import Iterator, Sequence
from itertools import product

from generator.common.wording import counted
from generator.drawing import paths
from generator.drawing.colours import WHITE, grey
from generator.drawing.faces import PrintedBoard
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, placed, transform
from generator.printing.document import Document, to_pdf
from generator.printing.marks import caption, cut_line, cut_marks, label
from generator.printing.paper import Backs, PrintOptions
from generator.printing.placement import CAPTION_MARGIN, TILE_OVERLAP, Tiling, tiling, turn_to_fit
from generator.source.model.sizes import Size

_HOW = Backs.NONE.instruction
_SIDE_MARGIN = 8
_HEADER = 25
_MAP = Size(40, 15)


def board_document(boards: Sequence[PrintedBoard], title: str, options: PrintOptions) -> Document:
    pages = [page for board, front in boards for page in board_pages(front, title, options.paper.size) * board.copies]
    joined = f" in {counted(len(pages), 'tile')}" if len(pages) > 1 else ""
    return Document(to_pdf(pages, f"{title}: board"), len(pages), f"a board of {boards[0].front.size}{joined}")


def board_pages(board: Drawing, title: str, page: Size) -> list[Drawing]:
    if (turn := turn_to_fit(board.size, page)) is not None:
        width, height = board.size.turned() if turn else board.size
        box = Rect((page.width - width) / 2, (page.height - height) / 2, width, height)
        parts = placed(board, box, turn), *cut_marks([box], page), caption(f"{title}, board", _HOW, box, page)
        return [Drawing(page, parts)]
    room = Rect(_SIDE_MARGIN, _HEADER, page.width - 2 * _SIDE_MARGIN, page.height - _HEADER - CAPTION_MARGIN)
    tiles = tiling(board.size, Size(room.width, room.height))
    cells = list(product(range(tiles.rows), range(tiles.columns)))
    return [_tile_page(board, tiles, row, column, room, title, page) for row, column in cells]


def _number(tiles: Tiling, row: int, column: int) -> int:
    return row * tiles.columns + column + 1


def _tile_page(board: Drawing, tiles: Tiling, row: int, column: int, room: Rect, title: str, page: Size) -> Drawing:
    tile = _tile(board, tiles, row, column)
    width, height = tile.size.turned() if tiles.turn else tile.size
    box = Rect(room.centre[0] - width / 2, room.centre[1] - height / 2, width, height)
    name = f"tile {_number(tiles, row, column)} of {tiles.rows * tiles.columns}"
    left = _SIDE_MARGIN + 3
    return Drawing(
        page,
        (
            placed(tile, box, tiles.turn),
            *cut_marks([box], page),
            label(name.capitalize(), left, 10.5, 12, bold=True),
            label("Cut round each tile on the solid line. Glue the pale overlap strips, and lay the", left, 14.5, 8),
            label("next tile over each, up to the dashes. The map shows how the tiles join.", left, 18, 8),
            *_map(board.size, tiles, (row, column), page),
            caption(f"{title}, board {name}", _HOW, room, page),
        ),
    )


def _tile(board: Drawing, tiles: Tiling, row: int, column: int) -> Drawing:
    cell = tiles.cell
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
            strip = Shape(paths.rectangle(Rect(0, 1, length, overlap - 1)), WHITE, opacity=0.8)
            join = Shape(paths.lines([((0, 0), (length, 0))]), stroke=grey(0.5), line=0.15, dash=(2, 2))
            words = label(f"overlap: glue under tile {neighbour}", length / 2, 6.5, 9, centred=True)
            parts.append(Group((strip, join, words), transform(x, y, turn)))
    outline = paths.rectangle(whole)
    return Drawing(Size(whole.width, whole.height), (Group(tuple(parts), clip=outline), cut_line(outline)), bleed=0.2)


def _map(board: Size, tiles: Tiling, here: tuple[int, int], page: Size) -> Iterator[Part]:
    scale = min(_MAP.width / board.width, _MAP.height / board.height)
    width, height = tiles.cell.width * scale, tiles.cell.height * scale
    left = page.width - _SIDE_MARGIN - 3 - board.width * scale
    for row, column in product(range(tiles.rows), range(tiles.columns)):
        box = Rect(left + column * width, 6 + row * height, width, height)
        yield Shape(paths.rectangle(box), grey(0.75) if (row, column) == here else WHITE, grey(0.2), 0.15)
        if min(width, height) >= 2.6:
            yield label(str(_number(tiles, row, column)), box.centre[0], box.centre[1] + 0.7, 6, centred=True)
