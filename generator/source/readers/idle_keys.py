"""Keys that can do nothing where they stand. They get a warning, since all else still prints as it should."""

from collections.abc import Iterable, Iterator
from typing import Any

from generator.common.problems import Problems
from generator.common.wording import listed
from generator.source.files.locate import SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES, find_file
from generator.source.files.located import Entries
from generator.source.model.components import BoardPlan
from generator.source.model.game import Game
from generator.source.model.house import HouseRule
from generator.source.model.layouts import Element
from generator.source.model.records import Record, validate, with_numbers
from generator.source.model.rulebook import Block, Item
from generator.source.templating.phrases import Phrase

Idle = Iterator[tuple[str, str]]
"""One or more keys with spaces between them, and the end of a sentence that starts "'key' does nothing"."""

_THINGS = ("name", "back", "layout", "file")
_KINDS_THAT_TAKE = {
    Block: {"label": ("text", "subheading"), "note": ("text", "subheading"), "term": ("text",)}
    | {"height": ("cover", "pictures"), "side": ("pictures",), "align": ("table",), "level": ("subheading",)}
    | {"start": ("steps",)},
    Item: dict.fromkeys(("corner", "copies", "turn", "scale"), _THINGS)
    | {"among": ("name", "back"), "to": ("mark",), "size": ("layout", "label", "mark", "arrow")}
    | {"text": ("layout",), "colour": ("layout",), "width": ("file",)},
}


def warn_of(record: Record, idle: Iterable[tuple[str, str]], problems: Problems) -> None:
    """Warns of those idle keys that the record was really given."""
    for keys, reason in idle:
        for key in record.model_fields_set & {keys, *keys.split()}:  # a designer's own key may hold a space
            problems.warn(record.place(key), f"'{key}' does nothing {reason}")


def check_game(game: Game, problems: Problems) -> None:
    """For a game that drew without an error. A mistake that is found now is in something unused, so it only warns."""
    unused = Problems()
    if game.box and game.box.inside:
        why = "beside 'inside', which sets the whole size. Remove one of them."
        warn_of(game.box, [("sleeved card_thickness spare", why)], problems)
    for icon in game.icons.values():
        if icon.picture:
            keys = "glyph path outline" if icon.picture.lower().endswith(".svg") else "glyph path colour outline"
            warn_of(icon, [(keys, "beside 'picture', which prints as it is. Remove one of them.")], problems)
            with unused.gathering():
                find_file(icon.picture, icon.place("picture"))
        elif icon.path:
            warn_of(icon, [("glyph", "beside 'path'. Remove one of them.")], problems)
    for typed, place in ((typed, font.place(key)) for font in game.fonts.values() for key, typed in font if typed):
        with unused.gathering():
            find_file(typed, place)
    for rule in game.house_rules:
        warn_of(rule, _in_house_rule(rule, game), problems)
    for written in (written for file in game.phrases for written in file.values() if isinstance(written, Entries)):
        with unused.gathering():
            phrase = validate(Phrase, written, written.place)
            warn_of(phrase, _in_phrase(phrase), problems)
    if game.rulebook and not (game.decks or game.board or game.pieces or game.rulebook.template):
        warn_of(game.rulebook, [("assembly", "in a game with nothing to put together. Remove it.")], problems)
    problems.add(problem._replace(is_error=False) for problem in unused)


def check_block(block: Block, problems: Problems) -> None:
    warn_of(block, _in_booklet(block), problems)
    for item in (item for figure in block.pictures for item in figure.show):
        warn_of(item, _in_booklet(item), problems)


def check_board(plan: BoardPlan, problems: Problems) -> None:
    if not plan.track:
        warn_of(plan, [("square", "on a board with no 'track'. Add one, or remove it.")], problems)
    why = "on the built-in board, which draws 'text' and 'colour' here. Rename it, or remove it."
    for part in (*plan.track, *plan.areas):
        warn_of(part, [(key, why) for key in (part.model_extra or {}).keys() - {"text", "colour"}], problems)


def idle_in_deck(cards: Any) -> Idle:
    if not isinstance(cards, str):
        yield "sheet columns header encoding", "for cards written here: it is for spreadsheets. Remove it."
        yield "source", "for cards written here. Under 'cards', name the file that 'pnp pull' should write."
    elif cards.lower().endswith(WORKBOOK_SUFFIXES):
        yield "encoding", "for a workbook: it is for .csv and .tsv files. Remove it."
    elif not cards.lower().endswith(SPREADSHEET_SUFFIXES):
        yield "sheet header encoding", "for cards in YAML or JSON: it is for spreadsheets. Remove it."


def _in_house_rule(rule: HouseRule, game: Game) -> Idle:
    if rule.takes != "number":
        yield "least most", "without 'takes: number'. Add that, or remove it."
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


def _in_booklet(record: Block | Item) -> Idle:
    for key, kinds in _KINDS_THAT_TAKE[type(record)].items():
        if record.kind not in kinds:
            takers = listed([f"'{kind}'" for kind in kinds], "or")
            yield key, f"beside '{record.kind}': it goes with {takers}. Remove it."
    match record:
        case Item(kind=kind) if record.corner and kind in _THINGS:
            yield "at", "beside 'corner'. Remove one of them."
        case Block(kind="text") if record.term:
            yield "label note", "beside 'term'. Remove one of them."
        case Block(kind="cover" | "facts" | "lead", wide=False):
            yield "wide", f"beside '{record.kind}', which always runs across the page. Remove it."
        case Block(kind="heading" | "subheading", keep=False):
            yield "keep", f"beside '{record.kind}', which always stays with what follows. Remove it."


def idle_in_element(element: Element) -> Idle:
    is_shape = element.kind in ("rect", "ellipse", "path")
    if not (isinstance(element.fill, list) and len(element.fill) > 1) and "{" not in str(element.fill):
        yield "direction", "unless 'fill' is a list of colours. Give it two or more, or remove it."
    if is_shape and element.fill and not element.stroke:
        yield "line dash", "on a filled shape with no 'stroke'. Add one, or remove it."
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
