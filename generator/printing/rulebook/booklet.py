"""The rulebook: its blocks in sequence, on pages with footers, as a PDF."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from generator.common.problems import ContentError, Place, UserError, error_at
from generator.common.wording import counted
from generator.drawing import paths
from generator.drawing.colours import Colour
from generator.drawing.labels import plain_line
from generator.drawing.shapes import Anchor, Drawing, Group, Part, Shape, Stamp, moved, transform
from generator.drawing.text.flow import ZOOMS, Band, FlowItem, Frame, anchored, height_of, page_parts, paginate
from generator.drawing.text.typesetter import TextStyle
from generator.printing.document import Document, to_pdf
from generator.printing.paper import PrintOptions
from generator.printing.rulebook.blocks import BlockSetter, Entry, item_indent
from generator.printing.rulebook.catalogue import Catalogue
from generator.printing.rulebook.template import BookletTemplate
from generator.printing.rulebook.typesetting import BookletText, rule_link
from generator.source.files.locate import is_built_in, is_markdown
from generator.source.model.house import choose_house_rules
from generator.source.model.rulebook import Block
from generator.source.readers.idle_keys import check_block

_FOOTER = TextStyle(8, font="display", plain=True, tracking=0.08)
_LONGEST_FOOTER = 40
_BYLINE_POINTS = 7.5
_BESIDE_SHARE, _BESIDE_GAP = 0.45, 3
_RUNS_BESIDE = ("text", "steps", "bullets", "tip", "small")
_TALLEST_BESIDE_MM = 110
_DEEPEST_BESIDE = 3


def draw_rulebook(catalogue: Catalogue, options: PrintOptions) -> list[Drawing]:
    game, size = catalogue.drawer.game, options.paper.size
    try:
        house = choose_house_rules(game.house_rules, game.house)
    except UserError:
        raise ContentError from None  # reading the game has reported it
    rules, booklet_template, frame = list(game.played_rules(house, rule_link)), BookletTemplate(game), Frame.on(size)
    blocks = booklet_template.blocks(house, rules, options)
    if not blocks:
        raise error_at(Place(booklet_template.file), "this template prints nothing. Add some text, or a show(...).")
    for block in (block for block in blocks if not is_built_in(block.place())):
        check_block(block, catalogue.drawer.problems)
    text_setter = BookletText(catalogue, booklet_template, rules)
    sequence = _BlockSequence(blocks, BlockSetter(text_setter, frame))
    pages = paginate({zoom: sequence.flow_items(zoom) for zoom in ZOOMS}, frame)
    if sequence.has_contents:
        sequence.note_pages(pages)
        pages = paginate({zoom: sequence.flow_items(zoom) for zoom in ZOOMS}, frame)
    text_setter.place = Place(booklet_template.file)
    byline = _byline(options.byline, frame, text_setter.palette.muted)
    return [
        Drawing(size, (*page_parts(page, frame), _footer(text_setter, frame, number, number == len(pages)), *byline))
        for number, page in enumerate(pages, 1)
    ]


def rulebook_document(pages: Sequence[Drawing], options: PrintOptions) -> Document:
    is_two_sided = len(pages) > 1 and options.backs.edge
    return Document(
        to_pdf(pages, options.title_of("rulebook"), options, "long" if is_two_sided else None),
        math.ceil(len(pages) / 2) if is_two_sided else len(pages),
        f"a rulebook of {counted(len(pages), 'page')}{', two-sided' if is_two_sided else ''}",
    )


def _byline(text: str, frame: Frame, colour: Colour) -> list[Part]:
    """The version and author, under the footer. It is a stamp, so a new version alone does not reprint the booklet."""
    line = plain_line(text, _BYLINE_POINTS, colour=colour)
    return [Stamp(line.parts, transform(frame.box.centre[0] - line.right / 2, frame.box.bottom + 11.8))] if text else []


def _footer(text_setter: BookletText, frame: Frame, number: int, is_last: bool) -> Part:
    """The page's number is at the outer edge."""
    title, box, palette = text_setter.drawer.game.title, frame.box, text_setter.palette
    title = " ".join(title.split()) if len(title) <= _LONGEST_FOOTER else f"{title[:_LONGEST_FOOTER].strip()}…"
    inner, outer = ("left", "right") if number % 2 else ("right", "left")
    name = text_setter.whole(title, box.width, replace(_FOOTER, colour=palette.muted, align=inner))
    folio = text_setter.whole(str(number), box.width, replace(_FOOTER, points=9.5, colour=palette.main, align=outer))
    rule = Shape(paths.lines([((0, -1.4), (box.width, -1.4))]), stroke=palette.accent, line=0.2)
    parts = [rule, *name.parts, moved(folio.parts, 0, -0.3)]
    if is_last and text_setter.drawer.typesetter.icons.needs_credit:
        credit = text_setter.drawer.game.locale.say("sheets.icon_credit")
        style = TextStyle(6.5, colour=palette.muted, align="centre", plain=True)
        parts.append(moved(text_setter.whole(credit, box.width, style).parts, 0, -4.8))
    return moved(parts, box.x, box.bottom + 6)


class _BlockSequence:
    """What blocks do to one another: text runs beside a picture, lists close up, and a contents lists headings."""

    def __init__(self, blocks: Sequence[Block], setter: BlockSetter) -> None:
        self.blocks, self.setter = _over_what_they_head(blocks, setter), setter
        self.has_contents = any(block.contents for block in blocks)
        self._indents = list(_indents(blocks))
        self._list_headings({})

    def flow_items(self, zoom: float) -> list[FlowItem]:
        flow_items: list[FlowItem] = []
        index = 0
        while index < len(self.blocks):
            block = self.blocks[index]
            if block.side and block.pictures:
                own, index = self._beside(index, zoom)
            else:
                own, index = self._one(index, zoom), index + 1
            flow_items += own
        return flow_items

    def note_pages(self, pages: Sequence[Sequence[Band]]) -> None:
        """Gives each table of contents its page numbers. That moves nothing, as room was kept for them."""
        found: dict[str, int] = {}
        for number, bands in enumerate(pages, 1):
            columns = (column for band in bands for column in band.columns)
            parts = (part for column in columns for flow_item in column for part in flow_item.parts)
            found |= {part.anchor.name: number for part in parts if isinstance(part, Group) and part.anchor}
        self._list_headings(found)

    def _one(self, index: int, zoom: float, left: float = 0, right: float = 0) -> list[FlowItem]:
        block, before = self.blocks[index], self.blocks[max(0, index - 1)]
        flow_items = self.setter.flow_items(block, zoom, left + self._indents[index], right)
        if block.tip and block.keep and any(after.tip for after in self.blocks[index + 1 : index + 2]):
            flow_items = flow_items[:-1]  # the padding at the head of the next one is enough
        if flow_items and index and block.tip and before.tip and before.keep:
            flow_items[0] = flow_items[0]._replace(gap=0)
        elif flow_items and index and before.cover:
            flow_items[0] = flow_items[0]._replace(gap=max(flow_items[0].gap, 3.5 * zoom))
        elif flow_items and index and _is_in_a_list(block, before):
            flow_items[0] = flow_items[0]._replace(gap=1.1 * zoom)
        return anchored(flow_items, Anchor(_heading_anchor(index))) if block.heading or block.subheading else flow_items

    def _beside(self, index: int, zoom: float) -> tuple[list[FlowItem], int]:
        """The picture with the blocks that start beside it, as one flow item; and the index of the next block."""
        block, whole = self.blocks[index], self.setter.width_of(self.blocks[index])
        picture, width = self.setter.small_picture(block, whole * _BESIDE_SHARE)
        indent = self._indents[index]
        margins = (indent + width + _BESIDE_GAP, 0) if block.side == "left" else (0, width + _BESIDE_GAP)
        lines: list[FlowItem] = []
        end = index + 1
        while end < len(self.blocks) and (not lines or height_of(lines) < picture.height - 5):
            other = self.blocks[end]
            is_too_deep = other.indent + block.indent > _DEEPEST_BESIDE
            if other.kind not in _RUNS_BESIDE or other.wide != block.wide or is_too_deep:
                break
            more = [*lines, *self._one(end, 1, *margins)]
            if more and height_of(more) > _TALLEST_BESIDE_MM:
                break
            lines, end = more, end + 1
        left = (indent if block.side == "left" else whole - width) if lines else (indent + whole - width) / 2
        parts, top = [moved(picture.parts, left, 0.5)], -lines[0].gap if lines else 0.0
        for line in lines:
            parts.append(moved(line.parts, 0, top + line.gap))
            top += line.gap + line.height
        return [FlowItem(tuple(parts), max(top, picture.height + 1), 2.5 * zoom, is_wide=block.wide)], end

    def _list_headings(self, pages: dict[str, int]) -> None:
        entries = {
            index: Entry(title, block.level * bool(block.subheading), name, str(pages.get(name, "")))
            for index, block in enumerate(self.blocks)
            if (title := block.heading or block.subheading) and (name := _heading_anchor(index))
        }
        for at, block in enumerate(self.blocks):
            if block.contents:
                listed = [entry for index, entry in entries.items() if index > at and entry.level < block.contents]
                self.setter.contents[id(block)] = listed


def _over_what_they_head(blocks: Sequence[Block], setter: BlockSetter) -> list[Block]:
    """Markdown cannot say so itself: a heading or a lead-in goes across the page when what follows it does."""
    ordered = list(blocks)
    for index in reversed(range(len(ordered) - 1)):
        block = ordered[index]
        leads = block.heading or block.subheading or (block.text and block.keep)
        if leads and is_markdown(block.place().file) and setter.is_wide(ordered[index + 1]):
            ordered[index] = block.model_copy(update={"wide": True})
    return ordered


def _is_in_a_list(block: Block, before: Block) -> bool:
    follows_list = before.bullets or before.indent
    return bool((block.bullets and follows_list) or (block.indent and (block.bullets or block.steps)))


def _indents(blocks: Sequence[Block]) -> Iterator[float]:
    """What is inside a list lines up with the words of the item above it. A panel indents its own words."""
    steps: dict[int, float] = {}
    for block in blocks:
        yield 0 if block.tip else sum(steps.get(depth, 4) for depth in range(block.indent))
        if block.steps or block.bullets:
            steps[block.indent] = item_indent(block)


def _heading_anchor(index: int) -> str:
    return f"block {index}"
