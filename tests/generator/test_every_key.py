"""Every key of every record changes what is printed or refereed, or else gets a message that names it.

The records are found from the schemas, so a new key fails here until it is given a value below.
"""

import json
from functools import cache
from itertools import product
from typing import get_args

import pytest
from PIL import Image
from pydantic import BaseModel

from generator.authoring.schema import KINDS
from generator.common.problems import Problems, UserError
from generator.drawing.text.fonts import body_file
from generator.printing.kit import draw_kit
from generator.printing.output.record import items_of
from generator.printing.paper import Ink, PrintOptions
from generator.source.model.components import BoardPlan
from generator.source.model.house import choose_house_rules
from generator.source.model.layouts import KEYS_BY_KIND
from generator.source.model.rulebook import Block, Item
from generator.source.readers.loading import read_game
from referee.make_edition import make_edition
from tests.support.pnp import write
from tests.support.sheets import save_book, workbook

BOX = [5, 5, 40, 30]
TRIANGLE = "M 0 0 L 30 0 L 9 20 Z"
CARD = {"name": "Ace"}
RULE = {"id": "one", "text": "Play."}
SECTION = {"title": "Turns", "rules": [RULE, {"id": "two", "text": "Stop."}]}
RULES = {"sections": [SECTION]}
HOUSE = [{"name": "fast", "summary": "Fast."}]
FIGURE = {"show": ["Ace"]}
TRACK = [{"at": [20, 40]}]
WORDS = "Two *long* lines of words,\nset **one** under ***another***."


def deck(*cards, **keys):
    return {"decks": [{"name": "main", "cards": list(cards or [CARD]), **keys}]}


def layout(written):
    return {**deck(layout="own.yaml"), "own.yaml": written}


def chapter(written):
    return {**deck(), "rulebook": {"template": "chapters.j2", "chapters": [written]}}


def block(written):
    return chapter({"title": "Play", "blocks": [written, {"subheading": "Next"}]}) | {"rules": RULES}


def phrase(written):
    effects = {"first": 1, "gain": written.pop("given", 2), "last": 3}
    phrases = {"first": {"says": "begin"}, "gain": written, "last": {"says": "end", "lead": "get"}}
    return {**deck({**CARD, "effects": effects}), "phrases": phrases}


def saying(text):
    return {"sections": [{"title": "Turns", "rules": [{**RULE, "text": text}]}]}


def beside(value, **others):
    """A value that has its effect only with these other keys."""
    return value, others


DESIGN = {"name": "Other", "copies": 2, "layout": "plain.yaml", "colour": "red", "art": "red.png", "text": "Words"}
ELEMENTS = {"rect": BOX, "ellipse": BOX, "path": TRIANGLE, "text": WORDS, "icon": "gem", "picture": "red.png"}
ELEMENTS |= {"scene": "seed", "group": [{"rect": BOX, "fill": "red"}], "use": "plain.yaml"}
ELEMENTS |= {kind: [{"text": "One", "width": 12}, {"text": "Two", "height": 8}] for kind in ("row", "column")}
BLOCKS = dict.fromkeys(("heading", "subheading", "lead", "text", "tip", "small"), "Some words. " * 12)
BLOCKS |= {key: ["Some words. " * 12] for key in ("facts", "steps", "bullets")}
BLOCKS |= {"cover": "plain.yaml", "pictures": [FIGURE], "table": [["A", "B"], ["1", "2"]], "code": "a  b"}
BLOCKS |= {"contents": 2}
ITEMS = {"name": "Ace", "back": "Ace", "layout": "token", "mark": "1", "label": "Here", "arrow": [40, 40]}
ITEMS |= {"file": "red.png"}

# For each record: how it stands in a game, its least form, and another value for each key.
RECORDS = {
    "GameFile": (
        lambda written: written,
        deck(),
        {"format": "9", "title": "Other", "tagline": beside("Fun", box={}), "extends": "base", "card_size": "mini"}
        | {"look": "party"}
        | {"decks": deck({"name": "Two"})["decks"], "board": {"size": 90}, "pieces": [{"name": "A", "size": 20}]}
        | {"boards": [{"size": 90}, {"name": "Mat", "size": 80}]}
        | {"box": {}, "rules": RULES, "rulebook": {}, "house_rules": {"house_rules": HOUSE}, "theme": {"colour": "red"}}
        | {"phrases": beside({"draw": "draw {{ n }}"}, **deck({**CARD, "effects": {"draw": 1}}))}
        | {"house": beside(["fast"], house_rules={"house_rules": HOUSE})}
        | {"icons": beside({"x": {"glyph": "gem"}}, **deck({**CARD, "text": "[x]"}))}
        | {"fonts": {"body": {"regular": "bold.ttf"}}, "languages": beside(["de"], box={})}
        | {key: beside("2", **deck({**CARD, "text": f"No. [= game.{key}]"})) for key in ("version", "author")},
    ),
    "DeckEntry": (
        lambda written: {"decks": [written]},
        {"name": "main", "cards": [CARD]},
        {"name": "other", "cards": [{"name": "Two"}], "size": "mini", "layout": "plain.yaml", "back": "red.png"}
        | {"defaults": {"cost": 1}, "fields": beside(["qty"], cards=[{**CARD, "qty": 2}])}
        | {
            "sheet": beside("Two", cards="cards.xlsx", sheet="One"),
            "columns": beside({"name": "text"}, cards="cards.csv"),
        }
        | {"look": "party"}
        | {"source": beside("https://example.org/cards.csv", cards="cards.csv")}
        | {"header": beside(False, cards="cards.csv"), "encoding": beside("cp1252", cards="cards.csv")},
    ),
    "Card": (
        deck,
        CARD,
        DESIGN
        | {"type": "Spell", "faction": "Red", "cost": 1, "points": 1, "flavour": "Hot.", "back": "red.png"}
        | {"effects": {"draw": 1}, "front": "red.png", "back_text": "Words"},
    ),
    "Piece": (
        lambda written: {"pieces": [written]},
        {"name": "Coin", "size": 45},
        DESIGN
        | {"size": 50, "cut": "circle", "back": "red.png"}
        | {"back_text": "5", "back_icon": "gem", "back_colour": "red"},
    ),
    "Board": (lambda written: {"board": written}, {"size": 90}, DESIGN | {"size": 80}),
    "BoardPlan": (
        lambda written: {"board": written},
        {"size": 90},
        {"grid": [2, 2], "track": TRACK, "square": beside(12, track=TRACK), "areas": [{"box": BOX}]},
    ),
    "_Square": (lambda written: {"board": {"size": 90, "track": [written]}}, TRACK[0], {"at": [50, 50]}),
    "_Area": (lambda written: {"board": {"size": 90, "areas": [written]}}, {"box": BOX}, {"box": [9, 9, 20, 20]}),
    "Box": (
        lambda written: {**deck({**CARD, "copies": 40}), "box": written},
        {},
        DESIGN | {"layout": "whole.yaml", "sleeved": True, "card_thickness": 0.6, "spare": 9, "inside": [50, 70, 20]},
    ),
    "IconEntry": (
        lambda written: {**deck({**CARD, "text": "[x] @"}), "icons": {"x": written}},
        {"glyph": "gem"},
        {"glyph": "fire", "picture": beside("red.png", glyph=None, path=TRIANGLE), "path": TRIANGLE}
        | {"colour": "red", "outline": "red", "characters": "@"},
    ),
    "FontEntry": (
        lambda written: {**deck({**CARD, "text": WORDS}), "fonts": {"body": written}},
        {"regular": "regular.ttf"},
        dict.fromkeys(("regular", "bold", "italic", "bold_italic"), "bold.ttf"),
    ),
    "LayoutFile": (
        layout,
        {},
        {"extends": "card", "let": beside({"accent": "red"}, extends="card"), "elements": [{"rect": BOX}]},
    ),
    "Element": (
        lambda written: layout({"extends": "plain.yaml", "let": {"shift": 1}, "elements": [written]}),
        {},
        {"id": "ground", "if": "no", "for": "n in [1, 2]", "let": beside({"shift": 2}, at=["shift", 0])}
        | {"at": [2, 2], "rotate": 2, "scale": 0.5, "opacity": 0.5, "clip": [0, 0, 9, 9], "low": "only"}
        | {"stamp": True}
        | {"box": [9, 9, 35, 35], "fill": "red", "direction": beside("right", fill=["red", "blue"]), "stroke": "red"}
        | {"line": 1, "dash": [1, 1], "radius": 2, "font": "display", "size": 7, "colour": "red", "outline": "red"}
        | {"align": "right", "valign": "bottom", "bold": True, "italic": True, "plain": True, "aside": "Aside."}
        | {"tracking": 0.1, "leading": 1.5, "fit": "inside", "sky": "red", "light": "red", "shade": "red"}
        | {"land": "waves", "emblem": "gem", "focus": "left", "gap": 3, "pad": 2, "behind": [{"rect": [0, 0, 9, 9]}]}
        | {"width": 20, "height": 20, "grow": True},
    ),
    "Rules": (
        lambda written: {"rules": written},
        RULES,
        {"first_section": 4, "sections": [{"title": "Other", "rules": [RULE]}]}
        | {"glossary": [{"term": "Turn", "meaning": "A go."}]}
        | {
            "let": beside({"n": "2"}, **saying("[= n]")),
            "plurals": beside({"imp": "impen"}, **saying("[= count(2, 'imp')]")),
        },
    ),
    "Section": (lambda written: {"rules": {"sections": [written]}}, SECTION, {"title": "Other", "rules": [RULE]}),
    "Rule": (
        lambda written: {"rules": {"sections": [SECTION, {"title": "More", "rules": [written]}]}},
        {"id": "own", "text": "Go."},
        {"id": "other", "text": "Other.", "basis": "printed", "see": ["one"], "questions": ["Who goes?"]}
        | {"rules": [{"id": "inner", "text": "Then."}]},
    ),
    "Term": (
        lambda written: {"rules": {**RULES, "glossary": [written]}, "rulebook": {"template": "glossary.j2"}},
        {"term": "Turn", "meaning": "A go."},
        {"term": "Other", "meaning": "Other.", "also": ["go"]},
    ),
    "HouseRules": (lambda written: {**deck(), "house_rules": written}, {"house_rules": []}, {"house_rules": HOUSE}),
    "HouseRule": (
        lambda written: {
            "decks": [{"name": "main", "cards": [{"name": "Ace", "basic": "yes"}, {"name": "Two"}]}],
            "rules": RULES,
            "house_rules": {"house_rules": [*HOUSE, written]},
        },
        {"name": "own", "summary": "Own."},
        {"name": "other", "summary": "Other.", "takes": "number", "changes": {"one": "Wait."}, "includes": ["fast"]}
        | {"least": beside(6, takes="number"), "most": beside(4, takes="number"), "only": "basic"},
    ),
    "Phrase": (
        phrase,
        {"says": "gain {{ n }}"},
        {"says": "lose {{ n }}", "takes": "yes", "lead": "get", "join": beside("or", lead="get"), "link": ", then"}
        | {"one_sentence": beside(True, takes="effects", given={"first": 1, "last": 1}), "own_line": True}
        | {"words": beside(["gold"], takes="text"), "only_on": ["Spell"]},
    ),
    "Rulebook": (
        lambda written: {**deck(), "rulebook": written},
        {},
        {"template": "glossary.j2", "facts": ["Two"], "story": "Once.", "chapters": [{"title": "Play"}]}
        | {"assembly": ["Glue."], "notice": "Ours."},
    ),
    "Chapter": (
        chapter,
        {"title": "Play"},
        {"title": "Other", "blocks": ["Words."], "needs": ["1 > 2"], "let": beside({"n": "2"}, blocks=["[= n]"])},
    ),
    "Block": (
        block,
        {},
        {"label": "1", "term": "Turn", "note": "ours", "wide": True, "keep": True, "height": 20, "needs": ["1 > 2"]}
        | {"side": "left", "align": ["right"], "level": 2, "start": 4, "indent": 1, "rules": ["one"], "anchors": ["a"]},
    ),
    "Figure": (
        lambda written: block({"pictures": [written]}),
        FIGURE,
        {"show": [{"back": "Ace"}], "mark": "1", "caption": "Words.", "crop": BOX},
    ),
    "Item": (
        lambda written: (
            block({"pictures": [{"show": [{"name": "Ace", "at": [0, 0]}, written]}]})
            | {"pieces": [{**CARD, "size": 20}]}
        ),
        {"at": [50, 50]},
        {"among": "pieces", "at": [70, 9], "corner": beside([9, 9], at=None), "to": [9, 9], "copies": 2, "turn": 30}
        | {"if": "1 > 2", "scale": 2, "size": 60, "text": "Words", "colour": "red", "width": 9},
    ),
}
# Records of several kinds: each kind, with all that it needs. Every other key is tried on every kind.
OF_EACH_KIND = {
    "Element": {
        kind: {kind: value} | ({"box": BOX} if "box" in KEYS_BY_KIND[kind] else {}) for kind, value in ELEMENTS.items()
    },
    "Block": {kind: {kind: BLOCKS[kind]} for kind in Block.KINDS},
    "Item": {kind: {kind: ITEMS[kind]} | ({"size": 30} if kind == "layout" else {}) for kind in Item.KINDS},
}
# These narrow what is accepted, so their effect is a refusal.
REFUSING = {"format", "takes", "words", "only_on"}
ONLY_IN_A_ROW = {"width", "height", "grow"}  # of an element; test_stacks.py tries them there


def records_in(kind, found):
    if not (isinstance(kind, type) and issubclass(kind, BaseModel)):
        for inner in get_args(kind):
            records_in(inner, found)
    elif kind.__name__ not in found:
        # The referee's own tests go through its block.
        fields = {field.alias or name: field for name, field in kind.model_fields.items() if name != "referee"}
        found[kind.__name__] = set(fields)
        for field in fields.values():
            records_in(field.annotation, found)
    return found


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("keys")
    Image.new("RGB", (900, 600), "red").save(folder / "red.png")
    (folder / "icons").mkdir()
    Image.new("RGB", (60, 60), "red").save(folder / "icons/red.png")
    (folder / "regular.ttf").write_bytes(body_file().read_bytes())
    (folder / "bold.ttf").write_bytes(body_file(bold=True).read_bytes())
    write(folder / "plain.yaml", {"elements": [{"id": "ground", "rect": BOX, "fill": "teal"}]})
    write(folder / "whole.yaml", {"elements": [{"rect": [0, 0, "width", "height"]}]})
    write(folder / "cards.csv", "name,text\nÉpée,Cut.\n")
    save_book(folder / "cards.xlsx", workbook(One=[["name"], ["Ace"]], Two=[["name"], ["Two"]]))
    write(folder / "base/game.yaml", {"theme": {"colour": "red"}})
    write(folder / "chapters.j2", "Book {% for each in book.chapters %}{{ each.title }}{{ each.blocks }}{% endfor %}")
    write(folder / "glossary.j2", "Terms {% for each in glossary %}{{ each.term }} {{ each.meaning }}{% endfor %}")
    return folder


def chosen(game):
    for rule, value in product(game.house_rules, ("", "=5")):
        try:
            yield choose_house_rules(game.house_rules, [*game.house, rule.name + value])
        except UserError as error:
            yield str(error)
    yield choose_house_rules(game.house_rules, game.house)
    for rule in game.house_rules:
        yield [card["copies"] for card in make_edition(game, {rule.name: True})["cards"]]


def outcome(folder, written, ink=Ink.COLOUR):
    """All that is printed and that the referee is told, or None if the game is refused; and the messages."""
    write(folder / "own.yaml", written.pop("own.yaml", {}))
    problems, result = Problems(), None
    with problems.gathering():
        game = read_game(write(folder / "game.yaml", written), problems)
        kit = draw_kit(game, PrintOptions(ink=ink), problems)
        problems.stop_on_errors()
        also = [term.also for term in game.rules.glossary] if game.rules else []
        looks = [item._replace(name="", hint="", front_source="", back_source="", fields="") for item in items_of(kit)]
        result = looks, [deck.source for deck in game.decks], [*kit.game.played_rules({})], also
        result += ([*chosen(game)],)
    return result, [str(problem) for problem in problems]


@cache
def unchanged(folder, record, least):
    return outcome(folder, RECORDS[record][0](json.loads(least)))[0]


def verdict(folder, record, least, key, value):
    """'effect', 'refused', 'warned' or 'ignored'."""
    in_game = RECORDS[record][0]
    before = unchanged(folder, record, json.dumps(least))
    after, messages = outcome(folder, in_game({**least, key: value}))
    if after is None:
        assert key in REFUSING or any(f"'{key}'" in message for message in messages), messages
        return "refused"
    is_warned = any(f"'{key}' does nothing" in message for message in messages)
    assert before is not None and not (is_warned and after != before), (least, key, messages)
    return "warned" if is_warned else "effect" if after != before else "ignored"


def with_context(value):
    return value if isinstance(value, tuple) else (value, {})


def test_every_key_of_every_record_is_tried():
    found = {}
    for kind in (*KINDS.values(), BoardPlan):
        records_in(kind, found)
    assert found == {name: {*values, *OF_EACH_KIND.get(name, ())} for name, (_, _, values) in RECORDS.items()}


@pytest.mark.slow
@pytest.mark.parametrize("record", [name for name in RECORDS if name not in OF_EACH_KIND])
def test_each_key_has_an_effect(folder, record):
    _, least, values = RECORDS[record]
    verdicts = {}
    for key, given in values.items():
        value, context = with_context(given)
        verdicts[key] = verdict(folder, record, least | context, key, value)
    expected = {key: "refused" if key in REFUSING and record != "HouseRule" else "effect" for key in values}
    not_for_it = {
        "Board": {"text": "warned"},
        "Box": {"name": "warned"},
    }
    assert verdicts == expected | not_for_it.get(record, {})


@pytest.mark.slow
@pytest.mark.parametrize("record", OF_EACH_KIND)
def test_no_key_is_ignored_on_any_kind(folder, record):
    _, least, values = RECORDS[record]
    verdicts = {}
    for (kind, needed), (key, given) in product(OF_EACH_KIND[record].items(), values.items()):
        value, context = with_context(given)
        if key == "direction" and "fill" not in KEYS_BY_KIND[kind]:
            context = {}
        verdicts[kind, key] = verdict(folder, record, least | needed | context, key, value)
    ignored = {pair for pair, found in verdicts.items() if found == "ignored"}
    # What is always wide is wide as asked. `keep` shows only at a column's foot, which the booklet's tests cover.
    assert {pair for pair in ignored if pair[1] != "keep"} == {
        pair for pair in verdicts if pair in product(("cover", "facts", "heading", "lead"), ["wide"])
    }
    idle = REFUSING | {"keep"} | (ONLY_IN_A_ROW if record == "Element" else set())
    assert {key for (_, key), found in verdicts.items() if found == "effect"} >= set(values) - idle


TEXT = {"text": "Words", "box": BOX}


@pytest.mark.parametrize(
    ("record", "least", "key", "value"),
    [
        *(("DeckEntry", {}, key, value) for key, value in {"sheet": "A", "header": False, "encoding": "utf-8"}.items()),
        ("DeckEntry", {}, "columns", {"name": "A"}),
        ("DeckEntry", {"cards": "cards.xlsx", "sheet": "One"}, "encoding", "cp1252"),
        *(("Card", {"layout": "reference"}, key, DESIGN.get(key, "Hot.")) for key in ("art", "colour", "flavour")),
        ("Card", {"layout": "plain.yaml"}, "art", "gone.png"),
        *(("Piece", {}, key, "2") for key in ("cost", "flavour", "emblem", "shape")),
        *((record, {}, key, "red.png") for record in ("Board", "Box") for key in ("back", "icon")),
        ("Board", {"layout": "plain.yaml"}, "back", "red.png"),
        ("BoardPlan", {}, "square", 12),
        ("_Square", {}, "icon", "gem"),
        ("_Area", {}, "name", "Market"),
        ("Box", {}, "size", "mini"),
        *(("Box", {"inside": [50, 70, 20]}, key, 1) for key in ("spare", "card_thickness")),
        *(("IconEntry", {"glyph": None, "picture": "red.png"}, key, "red") for key in ("colour", "outline", "glyph")),
        ("IconEntry", {"glyph": None, "path": TRIANGLE}, "glyph", "gem"),
        ("Element", {"rect": BOX, "fill": "red"}, "direction", "out"),
        ("Element", {"icon": "red", "box": BOX}, "colour", "blue"),
        ("Element", TEXT, "opacity", 50),
        ("Element", TEXT, "low", "tint"),
        *(("HouseRule", {}, key, 5) for key in ("least", "most")),
        *(("Phrase", {}, key, value) for key, value in {"join": "or", "words": ["a"], "one_sentence": True}.items()),
        ("Phrase", {"own_line": True}, "link", ", then"),
        *(("Block", {"text": "A go.", "term": "Turn"}, key, "1") for key in ("label", "note")),
        ("Block", {"heading": "Play"}, "keep", False),
        ("Block", {"lead": "Play"}, "wide", False),
        ("Item", {"name": "Ace", "corner": [9, 9]}, "at", [1, 1]),
    ],
)
def test_a_key_that_can_do_nothing_where_it_stands_is_reported_and_the_game_prints(folder, record, least, key, value):
    assert verdict(folder, record, RECORDS[record][1] | least, key, value) == "warned"


@pytest.mark.parametrize(
    ("written", "message"),
    [
        ({**deck(), "icons": {"unused": {"picture": "gone.png"}}}, "warning: the file 'gone.png' is missing"),
        ({**deck(), "fonts": {"unused": {"regular": "gone.ttf"}}}, "warning: the file 'gone.ttf' is missing"),
        ({**deck(), "phrases": {"unused": {"says": "x", "laed": "y"}}}, "warning: 'laed' is not a key here"),
        (layout({"extends": "card", "let": {"acent": "red"}}), "own.yaml:3: warning: 'acent' replaces nothing"),
        (layout({"elements": [{"use": "card", "let": {"acent": "red"}}]}), "Did you mean 'accent'?"),
        (layout({"extends": "card", "elements": [{"id": "boder", "rect": BOX}]}), "Did you mean 'border'?"),
    ],
)
def test_a_mistake_in_what_nothing_uses_is_a_warning(folder, written, message):
    result, (found,) = outcome(folder, dict(written))
    assert result and message in found


def test_a_scene_keeps_its_colours_in_low_ink_when_asked(folder):
    def front(ink, **keys):
        (items, *_), _ = outcome(folder, layout({"elements": [{"scene": "a", "box": BOX, **keys}]}), ink)
        return items[0].front

    assert front(Ink.LOW, low="keep") == front(Ink.COLOUR) != front(Ink.LOW)
