"""The rulebook as a PDF."""

import math
from collections.abc import Sequence
from dataclasses import replace

from generator.common.problems import ContentError, Place, UserError, error_at
from generator.common.wording import counted
from generator.drawing import paths
from generator.drawing.colours import Colour
from generator.drawing.labels import plain_line
from generator.drawing.shapes import Drawing, Part, Shape, Stamp, moved, transform
from generator.drawing.text.flow import ZOOMS, Frame, page_parts, paginate
from generator.drawing.text.typesetter import TextStyle
from generator.printing.document import Document, to_pdf
from generator.printing.paper import PrintOptions
from generator.printing.rulebook.blocks import BlockSetter
from generator.printing.rulebook.catalogue import Catalogue
from generator.printing.rulebook.facts import facts
from generator.printing.rulebook.sequence import BlockSequence
from generator.printing.rulebook.template import BookletTemplate
from generator.printing.rulebook.typesetting import BookletText, rule_link
from generator.source.files.locate import is_built_in
from generator.source.model.house import choose_house_rules
from generator.source.readers.idle_keys import check_block

_FOOTER = TextStyle(8, font="display", plain=True, tracking=0.08)
_LONGEST_FOOTER = 40
_BYLINE_POINTS = 7.5


def draw_rulebook(catalogue: Catalogue, options: PrintOptions) -> list[Drawing]:
    game, size = catalogue.drawer.game, options.paper.size
    try:
        house = choose_house_rules(game.house_rules, game.house)
    except UserError:
        raise ContentError from None  # reading the game has reported it
    rules, booklet_template, frame = list(game.played_rules(house, rule_link)), BookletTemplate(game), Frame.on(size)
    blocks = booklet_template.blocks(facts(game, house, rules, options), rules)
    if not blocks:
        raise error_at(Place(booklet_template.file), "this template prints nothing. Add some text, or a show(...).")
    for block in (block for block in blocks if not is_built_in(block.place())):
        check_block(block, catalogue.drawer.problems)
    text_setter = BookletText(catalogue, booklet_template, rules)
    sequence = BlockSequence(blocks, BlockSetter(text_setter, frame))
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
    """Under the footer. It is a stamp, since a new version alone is no reason to print the booklet again."""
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
