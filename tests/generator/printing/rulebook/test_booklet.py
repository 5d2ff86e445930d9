"""A designer's own booklet, through the real commands."""

import re
from pathlib import Path

import pytest
import yaml

from tests.support.pnp import pnp

HOUSE = """\
house_rules:
  house_rules:
    - {name: greedy, summary: Draw more., takes: number, changes: {draw: Draw VALUE cards.}}
    - {name: feast, summary: A long game., includes: [greedy=9]}"""


def test_rules_alone_make_a_whole_booklet(designer):
    text = designer.text()
    for wanted in (
        "Fruit: 5 cards",
        "3 Apple, 2 Pear",
        "1.1 Draw a card.",
        "1.1.1 If there is none",
        "Hand. The cards",
    ):
        assert wanted in text
    assert "Making the kit" in text
    assert "ours" not in text, "a basis means nothing when every rule is the designer's own"


def test_a_game_without_rules_has_no_booklet(designer):
    designer.write("game.yaml", "decks: [{name: fruit, cards: [{name: Apple}]}]")
    assert pnp("build", designer.folder, "--out", designer.pdf.parents[1]).code == 0
    assert not designer.pdf.exists()


def test_the_same_input_gives_the_same_bytes(designer):
    designer.build()
    first = designer.pdf.read_bytes()
    designer.build()
    assert designer.pdf.read_bytes() == first


@pytest.mark.slow
@pytest.mark.parametrize("words_a_rule", [20, 1000], ids=["many rules", "paragraphs longer than a column"])
def test_two_thousand_words_flow_over_pages_at_full_size(designer, words_a_rule):
    size = designer.build()[0].find("Draw a card")[0].points
    words = [f"word{number}" for number in range(2000)]
    designer.rules(*(" ".join(words[start : start + words_a_rule]) for start in range(0, 2000, words_a_rule)))
    pages = designer.build()
    assert re.findall(r"word\d+", " ".join(page.text for page in pages)) == words
    with_words = [page for page in pages if "word" in page.text]
    assert len(with_words) >= 3
    assert {page.find("word")[0].points for page in with_words} == {size}
    assert all(page.inked().y + page.inked().height < page.height - 5 for page in pages)


@pytest.mark.parametrize(
    "typed", ["R&D <b>x<y</u>", "{{ 7*7 }} {% raw %}", "# [Action] No 010 1:30", "Ilość Дракон Ωμέγα", "\\n (a) 100%"]
)
def test_text_prints_as_typed(designer, typed):
    designer.rules(typed)
    assert f"1.1 {typed}" in designer.text()


def test_markup_and_icons_are_set(designer):
    designer.rules("Deal **two** [sword] *now*.")
    assert "1.1 Deal two now." in designer.text()


def test_house_rules_give_their_spelling_and_wording(designer):
    designer.add(HOUSE)
    text = designer.text()
    assert "Draw more. greedy=N 1.1 Draw N cards." in text
    assert "It turns on greedy=9." in text
    assert "1.1 Draw a card." in text


def test_a_house_rule_that_is_on_changes_the_numbered_rule(designer):
    designer.add(f"{HOUSE}\nhouse: [greedy=4]")
    text = designer.text()
    assert "1.1 Draw 4 cards. house rule" in text
    assert "This copy has house rules on: greedy." in text
    assert "Draw a card" not in text


@pytest.mark.parametrize(
    ("backs", "wanted"), [("duplex", "long edge"), ("duplex-short", "short edge"), ("fold", "Fold")]
)
def test_assembly_follows_the_backs(designer, backs, wanted):
    assert wanted in designer.text("--backs", backs)


def test_a_reference_follows_its_rule(designer):
    designer.blocks("Mind the deck ([rule:rule-1]).")
    designer.rules("First.", "Second.")
    assert "Mind the deck (1.2)." in designer.text()


def test_pictures_show_the_real_components(designer):
    designer.add('pieces: [{name: Apple, size: 20 x 20, colour: "#00ff00", text: " "}]')
    designer.template("{{ show(pictures=[{'show': [{'name': 'apple', 'among': 'pieces'}]}, {'show': ['Apple']}]) }}")
    (page,) = designer.build()
    assert page.patch("#00ff00")[2:] == pytest.approx((20, 20), abs=0.5), "life size, since there is room"
    assert "Crisp and sweet" in page.text


def test_a_picture_can_show_backs_and_cards_that_are_not_printed(designer):
    designer.write("game.yaml", "title: Orchard\ndecks: [{name: a, cards: [{name: Fig}, {name: Quince, copies: 0}]}]\n")
    designer.template("{{ show(pictures=[{'show': ['Quince']}, {'show': [{'back': 'Fig'}]}]) }}")
    text = designer.text("--backs", "none")
    assert "Quince" in text
    assert text.count("Orchard") == 2, "on the back and in the footer"


def test_labels_and_marks_stay_at_reading_size(designer):
    notes = "{mark: 7, at: [0, 0], to: [20, 20]}, {label: Stalk, at: [400, 300]}, {at: [70, 9], arrow: [200, 9]}"
    designer.blocks(f"pictures: [{{show: [{{name: Apple, corner: [0, 0]}}, {notes}]}}]")
    assert 1.8 < designer.build()[0].find("Stalk")[0].box.height < 2.2, "a capital at 8.5 pt"


def test_awkward_components_are_all_listed(designer):
    names = ["Siegpunktmarkierungsplättchen", *(f"Ruler {number}" for number in range(8))]
    designer.add("pieces: [" + ", ".join(f"{{name: {name}, size: 180 x 12}}" for name in names) + "]")
    text = designer.text()
    assert all(f"{name} × 1" in text for name in names)


def test_an_own_template_replaces_ours(designer):
    designer.template(
        "{{ show(heading=game.title) }}\nWelcome,\nfriend.\n\n"
        "{% for rule in sections[0].rules %}{{ rule.number }}: {{ rule.text }}\n\n{% endfor %}"
    )
    assert designer.text() == "Orchard Welcome, friend. 1.1: Draw a card. 1.1.1: If there is none, you lose. Orchard 1"


def test_a_pale_theme_still_gives_dark_headings(designer):
    designer.add('theme: {colour: "#ffffaa"}')
    designer.template("{{ show(heading='IIII') }}")
    assert min(designer.build()[0].image(8).crop((0, 0, 300, 300)).convert("L").getextrema()) < 120


def test_the_examples_in_the_manual_build(designer):
    manual = (Path(__file__).parents[4] / "docs" / "rulebooks.md").read_text(encoding="utf-8")
    rules, house, book, blocks, template = re.findall(r"```(?:yaml|jinja)\n(.*?)```", manual, re.DOTALL)
    book = yaml.safe_load(book)
    book["chapters"][0]["blocks"] += yaml.safe_load(blocks)
    for name, content in {"rules.yaml": rules, "house.yaml": house, "book.yaml": book, "mine.j2": template}.items():
        designer.write(name, content)
    designer.add("house_rules: house.yaml\nrulebook: book.yaml")
    assert "First, draw (1.1)." in designer.text()
    designer.write("book.yaml", {**book, "template": "mine.j2"})
    assert "Welcome to the harbour. 1 Your turn 1.1 Draw a card." in designer.text()


@pytest.mark.parametrize("language", ["en", "fr", "de", "es"])
def test_a_designers_booklet_asks_its_readers_to_run_no_command(designer, language):
    designer.add(f"languages: [{language}]")
    text = designer.text()
    assert "cards.pdf" in text and not re.search(r"\b(pnp|referee)\b", text)
