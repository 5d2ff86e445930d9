"""A Markdown rulebook on paper, the same file at the referee's table, and the blocks that it shares with YAML."""

import ctypes
import random
import re

import pypdfium2
import pytest
from PIL import Image

from generator.common.problems import Problems, UserError
from generator.printing.kit import draw_kit
from generator.printing.paper import PrintOptions
from generator.source.readers.loading import read_game
from referee.rules.records import WORDINGS
from tests.support.pnp import pages, pnp, write
from tests.support.referee import referee

RED = (255, 0, 0)
FILLER = "The tide comes in, and every ship that is not moored drifts one square towards the rocks. " * 5
BOOK = """\
# Harbour

## Setup

Deal five cards to each player.

## Play

### Storms

**Lightning.** A ship that is struck loses its mast.

**Fog.** Nobody may trade.
"""


@pytest.fixture
def markdown(designer):
    """Gives the designer's game this rulebook."""
    designer.write("game.yaml", (designer.folder / "game.yaml").read_text().replace("rules.yaml", "RULES.md"))
    Image.new("RGB", (300, 150), RED).save(designer.folder / "red one.png")

    def markdown(text):
        designer.write("RULES.md", text)
        return designer

    return markdown


def at(page, words):
    return page.find(words)[0].box


def link_targets(page):
    """The page that each of its links leads to, from 0."""
    raw, position, link, found = pypdfium2.raw, ctypes.c_int(0), pypdfium2.raw.FPDF_LINK(), []
    while raw.FPDFLink_Enumerate(page.page, ctypes.byref(position), ctypes.byref(link)):
        if destination := raw.FPDFLink_GetDest(page.page.pdf, link):
            found.append(raw.FPDFDest_GetDestPageIndex(page.page.pdf, destination))
    return found


def test_a_file_alone_prints_and_answers_under_the_same_numbers(tmp_path):
    file = write(tmp_path / "RULES.md", BOOK)
    assert pnp("build", file, "--out", tmp_path / "out").code == 0
    (page,) = pages(tmp_path / "out" / "RULES" / "rulebook.pdf")
    asked = referee("ask", "what does lightning do to a ship", "--game", file, "--json").json()["rules"][0]
    assert (asked["number"], asked["heading"]) == ("2.1", "Play > Storms")
    number, words = page.find("2.1"), page.find("Lightning")
    assert number[-1].box.x < words[0].box.x and abs(number[0].box.y - words[0].box.y) < 1.5
    assert number[0].points < 0.7 * words[0].points
    assert "Nobody may trade. (Play > Storms)" in referee("rule", "2.2", "--game", file).out
    under = referee("rule", "storms", "--game", file, "--json").json()["rules"]
    assert [rule["number"] for rule in under] == ["2.1", "2.2"]


def test_two_rulebooks_of_one_name_keep_their_rulings_apart(tmp_path):
    one, other = write(tmp_path / "a" / "RULES.md", BOOK), write(tmp_path / "b" / "RULES.md", "# Mine\nDig a hole.")
    referee("ruling", "add", "Roll again.", "--question", "What if a die falls off?", "--game", one)
    assert "Roll again" in referee("ask", "what if a die falls off", "--game", one).out
    assert "Roll again" not in referee("ask", "what if a die falls off", "--game", other).out


def test_fill_ins_and_house_rules_change_the_booklet_and_the_answer_alike(markdown):
    game = markdown(f"---\nlet: {{crew: 3}}\n---\n{BOOK}\nHire [= crew * 2 * 1] hands, as in [rule:fog].")
    game.add(
        "house_rules: {house_rules: [{name: calm, summary: Calm., changes: {lightning: It misses.}}]}\nhouse: [calm]"
    )
    text = game.text()
    assert "Hire 6 hands, as in 2.2." in text and "It misses." in text and "loses its mast" not in text
    assert "Hire 6 hands, as in 2.2." in referee("rule", "2.3", "--game", game.folder).out
    assert "It misses." in referee("rule", "2.1", "--game", game.folder).out


def test_an_expansion_numbers_on_from_its_base(markdown, tmp_path):
    markdown(BOOK)
    write(tmp_path / "more" / "game.yaml", "extends: ../orchard\nrules: RULES.md")
    write(tmp_path / "more" / "RULES.md", "## Kraken\n**Fog.** It hides.\n## End\nSink.")
    (rule,) = referee("rule", "3.1", "--game", tmp_path / "more", "--json").json()["rules"]
    assert rule["text"] == "Fog. It hides."


def test_components_are_pictured_only_where_the_text_asks(markdown):
    assert "Crisp" not in markdown(BOOK).text()
    text = markdown(f"{BOOK}\n![A good hand](card:Apple + Pear)\n\nAfter.").text()
    assert text.index("trade") < text.index("Crisp") < text.index("A good hand") < text.index("After")
    assert "Fruit: 5 cards" in markdown(f"{BOOK}\n![](components:)").text()
    assert "Crisp" in markdown(f"{BOOK}\n```pnp\npictures: [{{show: [Apple]}}]\n```").text()
    assert "RULES.md:15: warning: there is no card" in markdown(f"{BOOK}\n![](card:Aple)").check().err


@pytest.mark.slow
@pytest.mark.parametrize(
    ("picture", "width"),
    [
        ("![](red one.png)", 50.8),
        ("<img src='red%20one.png?raw=true' width='200'>", 45),
        ("![](/red%20one.png){width=3cm}", 30),
    ],
)
def test_a_picture_has_the_width_that_was_asked_for(markdown, picture, width):
    patch = markdown(f"Look.\n\n{picture}\n").build()[0].patch(RED)
    assert (patch.width, patch.height) == pytest.approx((width, width / 2), abs=0.4)


def test_a_picture_among_words_is_an_icon_and_one_at_the_side_has_text_beside_it(markdown):
    assert markdown("Pay one ![coin](red%20one.png) now.").build()[0].patch(RED).width < 4
    page = markdown("<img src='red one.png' align='left' width='120'>\n\nBeside it.").build()[0]
    patch, words = page.patch(RED), at(page, "Beside")
    assert patch.x + patch.width < words.x < patch.x + patch.width + 5 and abs(words.y - patch.y) < 3


def test_a_picture_outside_the_game_or_a_damaged_one_is_left_out_and_the_rules_print(markdown, tmp_path):
    Image.new("RGB", (300, 150), RED).save(tmp_path / "secret.png")
    game = markdown("Sail.\n\n![](../secret.png)\n\n![](bad.png)")
    game.write("bad.png", "not a picture")
    result = game.check()
    assert result.code == 0 and re.search(
        r"RULES.md:3: warning: .*outside.*\n.*RULES.md:5: warning: .*damaged", result.err
    )
    assert game.build()[0].patch(RED) is None
    assert game.build("--root", tmp_path)[0].patch(RED)


def test_a_coloured_span_a_break_and_a_comment(markdown):
    page = markdown('One <span style="color: #f00">RED</span><br>Two<!-- hidden --> :).').build()[0]
    assert page.patch(RED, 40).x == pytest.approx(at(page, "RED").x, abs=0.5) and page.patch(RED, 40).width < 8
    assert at(page, "Two").y > at(page, "One").y + 3 and "hidden" not in page.text


def test_nested_lists_line_up_under_their_items_and_keep_their_numbers(markdown):
    page = markdown("7. Haul\n   - Hoist\n     - Heave\n\n   Hold\n8. Halt\n\n" + FILLER).build()[0]
    haul, hoist, heave, hold, halt = (at(page, word).x for word in ("Haul", "Hoist", "Heave", "Hold", "Halt"))
    assert haul == pytest.approx(hold) == pytest.approx(halt) and haul + 3 < hoist < heave - 3
    assert re.search("7 Haul.*8 Halt", page.text)


def test_code_keeps_its_columns_and_a_long_address_is_broken(markdown):
    page = markdown(f"```\nH  iii  H\n        H\n```\n\nSee https://example.com/{'w' * 90}").build()[0]
    _, second, third = (letter.box for letter in page.find("HiiiHH") if letter.text == "H")
    assert second.x == pytest.approx(third.x, abs=0.05)
    assert sum(letter.text == "w" and letter.box.x < 195 for letter in page.letters()) >= 90


def test_indented_sentences_break_between_words_at_a_size_that_can_be_read(markdown):
    page = markdown(f"Do this:\n\n    Dive:\n        {FILLER}").build()[0]
    assert FILLER.strip() in " ".join(page.text.split()) and page.find("moored")[0].points > 8


def test_a_title_that_the_cover_does_not_give_is_printed_under_it(markdown):
    assert "Harbour" in markdown(BOOK).text()
    assert "orchard" not in markdown(BOOK.replace("Harbour", "orchard")).text()


def test_a_cards_fields_keep_their_lines(markdown):
    page = markdown("**Heron**\nHull: 3\nHold: 2").build()[0]
    assert at(page, "Heron").y + 3 < at(page, "Hull").y < at(page, "Hold").y - 3


LONG_LIST = "## Play\n**Ships** may:\n" + "".join(f"- **{verb}** {FILLER}\n" for verb in ("sail", "trade", "sink"))


def test_a_house_rule_changes_its_rule_wherever_that_is_quoted(markdown):
    game = markdown(LONG_LIST)
    game.add("house_rules: {house_rules: [{name: calm, summary: Calm., changes: {sink: float.}}]}\nhouse: [calm]")
    lead = referee("rule", "1.1", "--game", game.folder, "--json").json()["rules"][0]["text"]
    assert lead.endswith("• float.") and "sink" not in lead


@pytest.mark.parametrize("rule_id", ["orchard/trade", "orchard/an-id-that-has-since-changed"])
def test_a_wording_that_was_picked_for_a_bare_item_still_finds_it(markdown, rule_id):
    game = markdown(LONG_LIST)
    WORDINGS.add("may I haggle", rule_id, f"trade {FILLER}".strip(), "orchard")
    assert referee("ask", "may I haggle", "--game", game.folder, "--json").json()["rules"][0]["number"] == "1.1.2"


@pytest.mark.parametrize(
    "table",
    [
        "|Hull|Load|\n|:-|-:|\n|Heron|7|\n|Hawk|1007|",
        "<table><tr><th>Hull<th>Load<tr><td>Heron<td>7<tr><td>Hawk<td align=right>1007",
        None,
    ],
)
def test_a_table_is_the_same_from_markdown_html_and_yaml(markdown, table):
    game = markdown(table or "Sail.")
    if not table:
        game.blocks("{table: [[Hull, Load], [Heron, 7], [Hawk, 1007]], align: [left, right]}")
    page = game.build()[0]
    short, long = page.find("Heron7"), page.find("Hawk1007")
    assert short[0].box.x == pytest.approx(long[0].box.x) and short[-1].box.x == pytest.approx(long[-1].box.x, abs=0.01)
    assert long[0].box.y - short[0].box.y == pytest.approx(5.5, abs=0.2)


def test_a_long_table_repeats_its_headings_and_loses_no_row(markdown):
    text = markdown("|Vessel|Load|\n|-|-|\n" + "".join(f"|Ship{n}x|{n}|\n" for n in range(120))).text()
    assert text.count("Vessel") >= 3 and all(f"Ship{n}x" in text for n in range(120))


def test_a_heading_stays_over_a_table_that_needs_the_whole_page(markdown):
    row = "|" + "Several words for a cell of it|" * 7
    page = markdown(f"## One\n{FILLER}\n## Prices [gem]\n{row}\n{'|-' * 7}\n{row}").build()[0]
    assert at(page, "Prices").x < 20 and 0 < at(page, "Several").y - at(page, "Prices").y < 15
    assert "gem" not in page.text.lower()


def test_yaml_shows_a_picture_file(markdown):
    game = markdown("Sail.")
    game.blocks("pictures: [{show: [{file: red one.png, width: 40}], caption: A flag}]")
    assert game.build()[0].patch(RED).width == pytest.approx(40, abs=0.3)


def test_a_link_and_the_contents_lead_to_the_page_of_their_heading(markdown):
    middle = f"{FILLER}\n\n" * 30
    linked = markdown(f"## Start\nSee [the end](#the-end).\n\n{middle}## The end\nFinis.").build()
    last = next(index for index, page in enumerate(linked) if "Finis" in page.text)
    assert last > 0 and [each for each in link_targets(linked[0]) if each] == [last]
    listed = markdown(f"[TOC]\n\n## Start\n{middle}## The end\nFinis.").build()
    last = next(index for index, page in enumerate(listed) if "Finis" in page.text)
    assert f"The end {last + 1}" in listed[0].text


PIECES = [
    *("\n# ", "\n## ", "\n- ", "\n  - ", "\n1. ", "\n> "),
    *"\n \n \n\n \n\n # | |-|-| ``` ** * _ ` ~~ [ ] ( ) \\ : --- === [^1] [^1]: {:toc} {:.left} {#a} [TOC]".split(" "),
    *"<b> </b> <p> </p> <div> </div> <li> <ol start=-1> </ol> <table> <tr> <td> <th> </table> <br> <dl>".split(),
    *("<dt>", "<dd>", "<!--", "-->"),
    *"<![x <? <pre> <figure> <figcaption> <h2> <summary> <script> <x> &#0; &#xd800; \ufdd0 \u202e \t".split(" "),
    *(
        "Sail",
        "Sail on.",
        " ",
        " ",
        "2.1 ",
        "**Tide**",
        "w" * 70,
        "[gem]",
        "[= 1 +]",
        "[rule:x]",
        "[a](#a)",
        "[a](http://[)",
    ),
    *(
        "![](a.png)",
        "![](card:)",
        "![](board:)",
        "![](components:)",
        "![](%00.png)",
        "<img src=a.png width=1>",
        "<img>",
    ),
    *("<img src=a.png align=left height=9999>", "<td colspan=9>", "<font color=x face=mono>", "\n- ![](a.png) A" * 3),
    *("\n|a|b|\n|-|-|\n|![](a.png)||\n", "\n```pnp\n", "tip: x", "\n: ", "\n    "),
]


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(4))
def test_no_markdown_gives_a_traceback(tmp_path, seed):
    Image.new("RGB", (30, 20), RED).save(tmp_path / "a.png")
    chance, printed = random.Random(seed), 0
    for _ in range(40):
        text = "".join(chance.choices(PIECES, k=chance.randint(1, 40)))
        file, problems = write(tmp_path / "RULES.md", chance.choice(["", "Go.\n\n"]) + text), Problems()
        try:
            kit = draw_kit(read_game(file, problems), PrintOptions(), problems)
            problems.stop_on_errors()
            printed += len(list(kit.documents()))
        except UserError as error:
            assert re.search(r"RULES\.md:[0-9]+: ", str(error)), text
    assert printed > 20
