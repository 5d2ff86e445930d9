"""Keys that can do nothing where they stand. They get a warning, since all else still prints as it should."""

from collections.abc import Iterator
from typing import Any

from generator.common.problems import ContentError, Problems
from generator.common.wording import listed
from generator.source.files.locate import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES, find_file
from generator.source.files.located import Entries
from generator.source.model.components import Box
from generator.source.model.game import Game
from generator.source.model.game_file import DeckEntry, FontEntry, IconEntry
from generator.source.model.house import HouseRule
from generator.source.model.layouts import Element
from generator.source.model.records import Record, validate, with_numbers
from generator.source.model.rulebook import Block, Item
from generator.source.templating.phrases import Phrase

Idle = Iterator[tuple[str, str]]
"""Keys, each with the end of a sentence that starts "'key' does nothing"."""

_THINGS = ("name", "back", "layout", "file")
_KINDS_THAT_TAKE = {
    Block: {"label": ("text", "subheading"), "note": ("text", "subheading"), "term": ("text",)}
    | {"height": ("cover", "pictures"), "side": ("pictures",), "align": ("table",), "level": ("subheading",)}
    | {"start": ("steps",)},
    Item: dict.fromkeys(("corner", "copies", "turn", "scale"), _THINGS)
    | {"among": ("name", "back"), "to": ("mark",), "size": ("layout", "label", "mark", "arrow")}
    | {"text": ("layout",), "colour": ("layout",), "width": ("file",)},
}


def warn_of(record: Record, idle: Idle, problems: Problems) -> None:
    """Of those keys that the record was given."""
    for key, reason in idle:
        if key in record.model_fields_set:
            problems.warn(record.place(key), f"'{key}' does nothing {reason}")


def check_game(game: Game, problems: Problems) -> None:
    """For a game that drew without an error, so that any mistake found here is in something that nothing uses."""
    if game.box:
        warn_of(game.box, _in_box(game.box), problems)
    for icon in game.icons.values():
        warn_of(icon, _in_icon(icon), problems)
        _check_files(icon, ("picture",), problems)
    for font in game.fonts.values():
        _check_files(font, tuple(FontEntry.model_fields), problems)
    for rule in game.house_rules:
        warn_of(rule, _in_house_rule(rule, game), problems)
    for written in (written for file in game.phrases for written in file.values() if isinstance(written, Entries)):
        try:
            phrase = validate(Phrase, written, written.place)
        except ContentError as error:
            _as_warnings(error, problems)
        else:
            warn_of(phrase, _in_phrase(phrase), problems)
    if game.rulebook and not (game.decks or game.board or game.pieces or game.rulebook.template):
        warn_of(game.rulebook, _each("assembly", "in a game with nothing to put together. Remove it."), problems)


def check_block(block: Block, problems: Problems) -> None:
    warn_of(block, _in_block(block), problems)
    for item in (item for figure in block.pictures for item in figure.show):
        warn_of(item, _in_item(item), problems)


def check_element(element: Element, problems: Problems) -> None:
    warn_of(element, _in_element(element), problems)


def check_deck(deck: DeckEntry, problems: Problems) -> None:
    warn_of(deck, _in_deck(deck.cards), problems)


def _each(keys: str, reason: str) -> Idle:
    return ((key, reason) for key in keys.split())


def _as_warnings(error: ContentError, problems: Problems) -> None:
    for problem in error.problems:
        problems.warn(problem.place, problem.message)


def _check_files(record: Record, keys: tuple[str, ...], problems: Problems) -> None:
    for key in keys:
        try:
            if typed := getattr(record, key):
                find_file(typed, record.place(key))
        except ContentError as error:
            _as_warnings(error, problems)


def _in_deck(cards: Any) -> Idle:
    if not isinstance(cards, str):
        yield from _each("sheet columns header encoding", "for cards written here: it is for spreadsheets. Remove it.")
        yield "source", "for cards written here. Under 'cards', name the file that 'pnp pull' should write."
    elif cards.lower().endswith(WORKBOOK_SUFFIXES):
        yield "encoding", "for a workbook: it is for .csv and .tsv files. Remove it."
    elif not cards.lower().endswith(SPREADSHEET_SUFFIXES):
        yield from _each("sheet header encoding", "for cards in YAML or JSON: it is for spreadsheets. Remove it.")


def _in_box(box: Box) -> Idle:
    if box.inside:
        why = "beside 'inside', which sets the whole size. Remove one of them."
        yield from _each("sleeved card_thickness spare", why)


def _in_icon(icon: IconEntry) -> Idle:
    if icon.picture:
        keys = "glyph path outline" if icon.picture.lower().endswith(".svg") else "glyph path colour outline"
        yield from _each(keys, "beside 'picture', which prints as it is. Remove one of them.")
    elif icon.path:
        yield "glyph", "beside 'path'. Remove one of them."


def _in_house_rule(rule: HouseRule, game: Game) -> Idle:
    if rule.takes != "number":
        yield from _each("least most", "without 'takes: number'. Add that, or remove it.")
    if not any(each.rules for each in game.lineage()):
        yield "changes", "in a game with no 'rules' to change. Add them, or remove it."
    included = {setting.partition("=")[0] for setting in rule.includes}
    for other in game.house_rules:
        if other.name in included and (left := [name for name in other.includes if name not in rule.includes]):
            yield "includes", f"for what '{other.name}' includes in turn. List {listed(left, 'and')} here too."


def _in_phrase(phrase: Phrase) -> Idle:
    if phrase.takes not in ("text", "amounts"):
        yield "words", "without 'takes: text' or 'takes: amounts'. Add one, or remove it."
    if phrase.takes != "effects":
        yield "one_sentence", "without 'takes: effects'. Add that, or remove it."
    if not phrase.lead:
        yield "join", "without a 'lead' for neighbours to share. Add one, or remove it."
    if phrase.own_line:
        yield "link", "beside 'own_line', as no sentence stands before it. Remove one of them."


def _of_other_kinds(record: Block | Item) -> Idle:
    for key, kinds in _KINDS_THAT_TAKE[type(record)].items():
        if record.kind not in kinds:
            takers = listed([f"'{kind}'" for kind in kinds], "or")
            yield key, f"beside '{record.kind}': it goes with {takers}. Remove it."


def _in_block(block: Block) -> Idle:
    yield from _of_other_kinds(block)
    if block.term and block.kind == "text":
        yield from _each("label note", "beside 'term'. Remove one of them.")
    if not block.wide and block.kind in ("cover", "facts", "lead"):
        yield "wide", f"beside '{block.kind}', which always runs across the page. Remove it."
    if not block.keep and block.kind in ("heading", "subheading"):
        yield "keep", f"beside '{block.kind}', which always stays with what follows. Remove it."


def _in_item(item: Item) -> Idle:
    yield from _of_other_kinds(item)
    if item.corner and item.kind in _THINGS:
        yield "at", "beside 'corner'. Remove one of them."


def _in_element(element: Element) -> Idle:
    is_shape = element.kind in ("rect", "ellipse", "path")
    if not (isinstance(element.fill, list) and len(element.fill) > 1) and "{" not in str(element.fill):
        yield "direction", "unless 'fill' is a list of colours. Give it two or more, or remove it."
    if is_shape and element.fill and not element.stroke:
        yield from ((key, "on a filled shape with no 'stroke'. Add one, or remove it.") for key in ("line", "dash"))
    if element.kind == "text" and not element.outline:
        yield "line", "without an 'outline'. Add its colour. For the spacing of lines, write 'leading'."
    if element.kind == "text" and isinstance(element.colour, list) and len(element.colour) > 1:
        yield "colour", "past its first colour, as text has no gradient. Give it one."
    if element.kind == "scene" and not element.emblem:
        yield "colour", "on a scene with no 'emblem'. For the landscape, write 'sky', 'light' or 'shade'."
    if element.low == "tint" and not is_shape and element.kind not in ("group", "use"):
        yield "low", f"as 'tint' on a '{element.kind}', which has no fill. Write 'keep', or remove it."
    if isinstance(share := with_numbers(element.opacity), int | float) and share > 1:
        yield "opacity", "over 1. Give it from 0 to 1, such as 0.5 for half."
