"""--changed, when the last build was made by a release that drew differently."""

import shutil
from pathlib import Path

import pytest

from generator.drawing.text import typesetter
from generator.drawing.text.fonts import body_file
from tests.support.pnp import pages, pnp, write
from tests.support.workshop import flat_picture

FILES = {
    "game.yaml": """\
title: Orchard
theme: {ink: navy}
fonts: {own: {regular: own.ttf}}
icons: {pip: {glyph: gem, characters: "%"}}
referee: {target: 10}
decks: [{name: fruit, layout: front, back: behind, size: poker, cards: cards.yaml}]
""",
    "cards.yaml": """\
- {name: Apple, copies: 2, text: "Crisp % [leaf]", art: art.svg, number: 4}
- {name: Pear, text: Soft}
""",
    "layouts/front.yaml": """\
elements:
  - {text: "{{ card.name }} {{ card.text }}", box: [5, 5, 50, 20], font: own, colour: "{{ theme.ink }}"}
  - {text: "{% for line in extras %}{{ line.value }}{% endfor %}", box: [5, 25, 50, 9]}
  - {picture: "{{ card.art }}", box: [5, 40, 9, 9]}
  - {use: foot}
""",
    "layouts/foot.yaml": """\
elements: [{text: "{{ say('sheets.fold') }} {{ game.referee.target }}", box: [5, 70, 50, 9]}]
""",
    "layouts/behind.yaml": """elements: [{text: "{{ game.title }} {{ deck.name }}", box: [5, 5, 50, 9]}]""",
    "icons/leaf.svg": '<svg viewBox="0 0 9 9"><path d="M0 0H9L4 9Z" fill="green"/></svg>',
    "art.svg": '<svg viewBox="0 0 9 9"><image href="inner.png" width="9" height="9"/></svg>',
}


@pytest.fixture
def upgraded(tmp_path, monkeypatch):
    """A game that was printed, before a release that sets all text a little differently."""
    monkeypatch.chdir(tmp_path)
    for name, text in FILES.items():
        write(Path("game", name), text)
    flat_picture(Path("game/inner.png"), "red")
    shutil.copy(body_file(), "game/own.ttf")
    assert pnp("build", "game").code == 0
    before = Path("output/game/cards.pdf").read_bytes()
    monkeypatch.setitem(typesetter.ALIGNMENT, "top", 0.01)
    pnp("build", "game", "--out", "other")
    assert Path("other/game/cards.pdf").read_bytes() != before


def edit(name, old, new):
    file = Path("game", name)
    assert old in file.read_text(encoding="utf-8")
    write(file, file.read_text(encoding="utf-8").replace(old, new))


def to_print():
    result = pnp("build", "game", "--changed")
    assert result.code == 0, result.err
    return [line.strip() for line in result.out.partition("print and put in")[2].splitlines() if " x " in line]


def test_finer_drawing_alone_asks_for_no_reprint(upgraded):
    assert "no card has changed" in pnp("build", "game", "--changed").out
    edit("layouts/front.yaml", "elements:", "let: {unused: 1}\nelements:")
    assert to_print() == []


APPLES, ALL = ["2 x Apple"], ["2 x Apple", "1 x Pear"]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("change", "wanted"),
    [
        (lambda: edit("cards.yaml", "Soft", "Hard"), ["1 x Pear"]),
        (lambda: edit("cards.yaml", "copies: 2", "copies: 3"), ["1 x Apple"]),
        (lambda: edit("cards.yaml", "number: 4", "number: 5"), APPLES),
        (lambda: edit("icons/leaf.svg", "green", "blue"), APPLES),
        (lambda: edit("game.yaml", "glyph: gem", "glyph: axe"), APPLES),
        (lambda: edit("game.yaml", '"%"', '"&"'), APPLES),
        (lambda: flat_picture(Path("game/inner.png"), "yellow"), APPLES),
        (lambda: shutil.copy(body_file(bold=True), "game/own.ttf"), ALL),
        (lambda: edit("game.yaml", "navy", "teal"), ALL),
        (lambda: edit("game.yaml", "Orchard", "Grove"), ALL),
        (lambda: edit("game.yaml", "poker", "tarot"), ALL),
        (lambda: edit("game.yaml", "fruit", "crop"), ALL),
        (lambda: edit("game.yaml", "target: 10", "target: 11"), ALL),
        (lambda: edit("layouts/foot.yaml", "70", "71"), ALL),
        (lambda: edit("layouts/behind.yaml", "5, 5", "6, 5"), ALL),
        (lambda: write(Path("game/locales/en.yaml"), {"sheets": {"fold": "crease"}}), ALL),
    ],
)
def test_an_edit_still_does(upgraded, change, wanted):
    change()
    assert to_print() == wanted


@pytest.fixture
def released(tmp_path, monkeypatch):
    """The game 'spark', as release 0.1.0 built it."""
    monkeypatch.chdir(tmp_path)
    shutil.unpack_archive(Path(__file__).with_name("made-by-0.1.0.zip"))


def test_the_first_releases_type_is_not_passed_off_as_edits(released):
    report = pnp("build", "spark", "--changed").out
    assert "every card's type has changed" in report
    assert "take out" not in report and "put in" not in report and "changed:" not in report
    assert "Gale" in pages(Path("output/spark/changed.pdf"))[0].text
    assert "no card has changed" in pnp("build", "spark", "--changed").out


def test_an_edit_that_the_first_format_can_tell_is_listed(released):
    for file in Path("spark").rglob("*.yaml"):
        write(file, file.read_text(encoding="utf-8").replace("Gale", "Storm"))
    report = pnp("build", "spark", "--changed").out
    assert "every card's type has changed" in report
    assert [line.split(" x ")[1] for line in report.splitlines() if " x " in line] == ["Gale", "Storm"]
