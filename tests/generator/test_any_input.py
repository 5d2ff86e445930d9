"""Whatever a reader is given, it reads it or refuses it in plain words. `pnp` here fails on a traceback.

For many more examples: pytest tests/generator/test_any_input.py --hypothesis-profile thorough
"""

import json
import re
from contextlib import suppress
from datetime import datetime, timedelta
from zipfile import ZipFile

import pytest
import yaml
from hypothesis import Phase, example, given, settings
from hypothesis import strategies as st

from generator.commands.options import print_options
from generator.common.problems import UserError
from generator.printing.paper import Backs
from generator.source.readers.loading import load_game
from generator.source.readers.spreadsheets.cell_text import cell_text
from generator.source.templating.sandbox import expression
from tests.support.pnp import pages, pnp, write
from tests.support.sheets import save_csv
from tests.support.workshop import flat_picture

pytestmark = pytest.mark.slow

SLOW = settings(max_examples=settings.default.max_examples // 3, phases=[Phase.explicit, Phase.generate])


def made_of(pieces, most=12, between=""):
    """Text that gets deep into a parser, since it is made of that parser's own tokens. `_` stands for a space."""
    tokens = [piece.replace("_", " ").replace("¶", "\n").replace("‿", "_") for piece in pieces.split()]
    return st.lists(st.sampled_from(tokens), max_size=most).map(between.join)


WORDS = st.sampled_from(
    "name|cards|decks|qty|text|type|front|back|effects|meta|id|name_fr|Scout|Draw one.|2|-1|1.5|a.png||null".split("|")
)


def nested(words):
    return st.recursive(
        words | st.none(),
        lambda inner: st.lists(inner, max_size=3) | st.dictionaries(words, inner, max_size=4),
        max_leaves=10,
    )


@pytest.fixture(scope="module")
def new_folder(tmp_path_factory):
    return lambda: tmp_path_factory.mktemp("any")


def assert_read_or_located(result):
    assert result.code == 0 or re.search(r"\.\w+:\d+: |nothing to print", result.err), result.err


@given(made_of(r'[ ] { } , : "name" "cards" "a" "" "\ud83d" "\u0000" "\" 1e999 -0 NaN null true _ ¶ {"name":"A"}'))
def test_json_text(new_folder, text):
    assert_read_or_located(pnp("list", write(new_folder() / "cards.json", text)))


@given(nested(WORDS), st.sampled_from(["json", "yaml"]), st.sampled_from([(), ("--lang", "fr")]))
def test_cards_in_any_shape(new_folder, data, suffix, options):
    text = json.dumps(data) if suffix == "json" else yaml.safe_dump(data)
    assert_read_or_located(pnp("list", write(new_folder() / f"cards.{suffix}", text), *options))


@given(nested(WORDS), st.sampled_from(["cards.fr.yaml", "game.fr.yaml", "pieces.fr.yaml", "boards.fr.yaml"]))
def test_side_files(new_folder, data, name):
    folder = new_folder()
    write(folder / "cards.yaml", [{"name": "Scout", "text": "Look.", "tags": ["a", "b"]}])
    parts = {"pieces": [{"name": "Coin", "size": 20}], "boards": [{"size": 99}]}
    write(folder / "game.yaml", {"decks": [{"name": "main", "cards": "cards.yaml"}], **parts})
    write(folder / name, yaml.safe_dump(data))
    assert_read_or_located(pnp("list", folder, "--lang", "fr"))


KEYS = st.sampled_from(
    [
        *(f"grammar.{key}" for key in "numbers articles one plural_endings decimal thousands and size field".split()),
        *("counts.cards", "counts.minutes", "sheets.cards", "sheets.ruler", "sheets.long_edge", "board.name"),
        *("board.joining", "box.glue", "box.cutting", "score_pad.name", "terms.Scout", "terms.gold", "own.word"),
    ]
)
MESSAGES = made_of("{n} {number} { } ** [gem] [= > _ ¶ word 字 ☃", 4)


@SLOW
@given(st.dictionaries(KEYS, MESSAGES | st.dictionaries(st.sampled_from(["one", "other", "x"]), MESSAGES), max_size=4))
def test_locale_files(new_folder, messages):
    folder, sections = new_folder(), {}
    for key, message in messages.items():
        sections.setdefault(key.partition(".")[0], {})[key.partition(".")[2]] = message
    write(folder / "locales/fr.yaml", sections)
    card = {"name": "Scout", "range": "far away", "text": "[= count(2, 'une carte')] [= duration(2, true)]"}
    parts = {"board": {"size": 220}, "box": {"copies": 1}, "referee": {"categories": ["gold"]}}
    write(folder / "game.yaml", {"decks": [{"name": "main", "cards": [card]}], **parts})
    assert_read_or_located(pnp("build", folder, "--lang", "fr", "--backs", "none", "--out", folder / "output"))


@given(
    made_of(
        "count( spell( listed( duration( card( deck( piece( contents( say( range( ) ) ) , 'Scout' 'main' 'Coin' '' "
        "0 -1 2.5 10**14 [] {} none board referee house .total .cost [0] + / ~ |sum |first _if_ _else_",
        7,
    ),
    st.sampled_from(["text", "copies", "size", "name"]),
)
def test_fill_ins(new_folder, expression, key):
    piece = {"name": "Coin", "size": 20, key: f"[= {expression}]"}
    game = {"decks": [{"name": "main", "cards": [{"name": "Scout"}]}], "pieces": [piece]}
    assert_read_or_located(pnp("list", write(new_folder() / "game.yaml", game)))


MARKDOWN = (
    "¶ ¶ ¶¶ ¶¶ #_ ##_ ###Tight Rule. 4.1_ **Bold** * ` ```¶ ```pnp¶ tip:_x -_ 1._ >_ [!TIP] ____ |a|b|¶|-|-|¶ | :_ "
    "[^1] [^1]:_ [TOC] [a](#b) ![](a.png) ![x](card:Nobody) ![](components:) {:.tip} {width=50%} [=_1] [rule:x] [gem] "
    "<table> <tr> <td> <th_colspan=3> </table> <ul> <li> <dl> <dt> <dd> <figure> <figcaption> <details> <summary> "
    "<h2> <pre> <br> <!-- <img_src=a.png_align=left> <img_src=a.png_width=9> <a_name=b> <font_color=x> "
    "&#0; ---¶ title:_"
)


@SLOW
@given(made_of(MARKDOWN, 20), st.booleans())
def test_markdown_and_its_html(new_folder, text, is_translation):
    folder = new_folder()
    flat_picture(folder / "a.png", "red")
    write(folder / "RULES.md", "## Play\n\nTake a turn.\n" if is_translation else text)
    write(folder / "RULES.fr.md", text)
    assert_read_or_located(pnp("check", folder / "RULES.md", *(["--lang", "fr"] if is_translation else [])))


COUNTS = st.sampled_from(["1", "2", "0", "-1", "600", "x", ""])
ODS_CELL = st.builds(
    '<t:{0} t:number-{1}="{2}" o:value-type="{3}" o:value="{4}"><x:p>{5}</x:p></t:{0}>'.format,
    st.sampled_from(["table-cell", "table-cell", "covered-table-cell"]),
    st.sampled_from(["columns-repeated", "columns-spanned", "rows-spanned"]),
    st.just("1") | COUNTS,
    st.sampled_from(["float", "string"]),
    st.sampled_from(["3", "nan", "1e999", "", "x"]),
    WORDS | st.sampled_from(["###", "<x:s/>", "\u200b", "Total"]),
)
ODS_ROW = st.builds(
    '<t:table-row t:number-rows-repeated="{}">{}</t:table-row>'.format,
    st.sampled_from(["1", "1", "3", "0"]),
    st.lists(ODS_CELL, max_size=3).map("".join),
)


@given(st.lists(st.lists(ODS_ROW, max_size=4).map("".join), max_size=2))
def test_ods_cells(new_folder, sheets):
    names = {"t": "table", "x": "text", "o": "office"}
    spaces = " ".join(f'xmlns:{key}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for key, name in names.items())
    tables = "".join(f"<t:table>{rows}</t:table>" for rows in sheets)
    with ZipFile(file := new_folder() / "cards.ods", "w") as archive:
        archive.writestr("content.xml", f"<o:document-content {spaces}>{tables}</o:document-content>")
    assert_read_or_located(pnp("list", file))


@given(
    made_of(r'0 # ? . , % ; / 8 E+0 @ " \ ‿ * _ General [Red] [>5] [<=0] [$€-407] [h] y mm d h s .0 AM/PM ( - x', 8),
    st.floats(allow_nan=False, allow_infinity=False)
    | st.integers(-(10**20), 10**20)
    | st.sampled_from(["word", "", True, None, datetime(1900, 1, 1), datetime(9999, 12, 31), timedelta(-3)]),
)
def test_number_formats(number_format, value):
    assert isinstance(cell_text(value, number_format)[0], str)


@given(
    st.lists(made_of("cost type tags name . = != < >= ~ 2 -1 1,5 nan 1e9 hero _ É", 5), min_size=1, max_size=2),
    st.booleans(),
)
def test_where(new_folder, conditions, is_drawing):
    cards = [{"name": "A", "cost": [1, 2], "type": "hero"}, {"name": "B", "cost": 2, "tags": {"x": "1,5"}, "copies": 3}]
    options = [f"--where={each}" for each in conditions] + ["--draw", 2] * is_drawing
    result = pnp("stats", write(new_folder() / "cards.yaml", cards), *options)
    assert (result.out if result.code == 0 else result.err).strip()


LENGTHS = made_of('a4 216 330 99 2000 0 ٣ . , - x × * in mm cm " e9 nan _', 6)


@given(LENGTHS, LENGTHS, st.sampled_from(["bleed", "gap", "margin", "back_offset"]))
def test_paper_sizes_and_lengths(paper, length, option):
    with suppress(UserError):
        size = print_options(paper, Backs.DUPLEX).paper.size
        assert 100 <= size.width <= size.height <= 2000
    with suppress(UserError):
        options = print_options("a4", Backs.DUPLEX, **{option: length})
        assert all(abs(each) <= 50 for each in (*options.spacing, options.page.margin, *options.back_offset))


@SLOW
@given(st.integers(100, 330), st.integers(100, 330), st.integers(0, 50), st.integers(0, 10), st.sampled_from(Backs))
@example(width=105, height=148, margin=5, bleed=0, backs=Backs.DUPLEX)
def test_any_paper_prints_a_kit_or_says_what_does_not_fit(new_folder, width, height, margin, bleed, backs):
    parts = {"pieces": [{"name": "Coin", "size": 12, "back_text": "2"}], "board": {"size": 150}, "box": {"copies": 1}}
    rules = {"sections": [{"title": "Play", "rules": [{"id": "go", "text": "Take a turn."}]}]}
    deck = {"name": "main", "size": "mini", "cards": [{"name": "Scout"}]}
    file = write(new_folder() / "game.yaml", {"decks": [deck], "rules": rules, **parts})
    options = ["--paper", f"{width}x{height}", "--margin", margin, "--bleed", bleed, "--backs", backs]
    assert_read_or_located(pnp("build", file, "--out", file.parent / "output", *options))


@given(
    st.sets(made_of("a 1 0 999999 x X _ - ( ) [ ] , back front face card", 6).filter(str.strip), min_size=1, max_size=3)
)
def test_the_names_of_pictures_in_a_folder(new_folder, names):
    folder = new_folder()
    for name in names:
        write(folder / f"{name}.svg", "<svg/>")
    assert_read_or_located(pnp("list", folder))


@SLOW
@given(*[made_of("1.10 010 no null 1e3 : # * [ ] \\ ( é Zoë _ ' \" {{x}} & <b>", 4)] * 2)
def test_a_version_and_an_author_reach_the_pdf_as_typed(new_folder, version, author):
    decks = [{"name": "main", "cards": [{"name": "Scout"}]}]
    file = write(new_folder() / "game.yaml", json.dumps({"version": version, "author": author, "decks": decks}))
    assert pnp("build", file, "--out", file.parent / "out").code == 0
    (pdf,) = file.parent.glob("out/*/cards.pdf")
    printed = pages(pdf)[0].text.replace(" ", "")
    assert version.replace(" ", "") in printed and author.replace(" ", "") in printed


ITEMS = st.lists(made_of("fish gem 2 0 é _ - ' no [coin]", 3).map(str.strip).filter(bool), max_size=4)


@given(ITEMS, st.sampled_from([", ", ",", " ; ", "|"]), st.sampled_from(["{}", " {} ", "[{}]", "[ {} ]"]))
def test_a_list_in_a_cell_gives_its_items(new_folder, items, separator, frame):
    cell = frame.format(separator.join(items))
    file = save_csv(new_folder() / "cards.csv", [["name", "needs"], ["Cook", cell]])
    (card,) = load_game(str(file)).cards()
    found = expression(f"card.needs | split('{separator.strip()}')")({"card": card.values()}, card.place())
    # One word in brackets may be a list of one item, or an icon.
    assert found == items or (cell.strip() == "[coin]" and found == ["coin"])


@SLOW
@given(made_of("top bottom left Right centre 0 30 100 250 2.5 - % %_ _ , face", 4))
@example("250% 30%")
def test_a_focus_fills_the_window_or_is_refused_at_its_line(new_folder, focus):
    flat_picture((folder := new_folder()) / "art.png", "red")
    file = write(folder / "cards.yaml", f"- name: Cook\n  art: art.png\n  art_focus: {json.dumps(focus)}\n")
    result = pnp("build", file, "--out", folder / "out")
    if result.code:
        assert "cards.yaml:3: " in result.err and "is not a point in a picture" in result.err
    else:
        assert pages(folder / "out/cards/cards.pdf")[0].patch("red").width > 50
