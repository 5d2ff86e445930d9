"""`pnp new --from` a folder of card files, or files whose pictures are missing or slow to draw."""

import io
import sys

import pytest

from generator.common import console
from tests.support.pnp import pnp, write
from tests.support.sheets import listing


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_each_card_file_of_a_folder_becomes_a_deck(tmp_path):
    write(tmp_path / "decks/foes.yaml", [{"name": "Rat", "quantity": 2}])
    write(tmp_path / "decks/foes.fr.yaml", [{"id": "Rat", "name": "Raton"}])
    write(tmp_path / "decks/gear.csv", "Name,Qty\nAxe,3\n")
    write(tmp_path / "decks/package.json", '{"version": 1}')
    assert "pnp new NAME --from decks" in pnp("build", "decks").err
    result = pnp("new", "mine", "--from", "decks")
    assert (result.code, "package.json holds no cards" in result.err) == (0, True)
    decks = pnp("stats", "mine", "--json").json()["decks"]
    assert [(deck["name"], deck["cards"]) for deck in decks] == [("foes", 2), ("gear", 3)]
    assert (tmp_path / "mine/foes.fr.yaml").is_file()


def test_a_file_that_is_refused_is_still_a_deck_to_mend(tmp_path):
    write(tmp_path / "decks/gear.csv", "Name,Amount\nAxe,3\nBow,2\n")
    result = pnp("new", "mine", "--from", "decks")
    assert (result.code, "under its deck in game.yaml" in result.err) == (0, True)
    assert "may say how many" in listing("mine").err


def test_json_whose_pictures_are_all_missing_prints_at_once(tmp_path):
    write(tmp_path / "cards.json", '[{"name": "Axe", "image": "axe.png"}, {"name": "Bow", "image": "bow.png"}]')
    assert pnp("new", "mine", "--from", "cards.json").code == 0
    assert pnp("build", "mine").code == 0


def test_pictures_are_copied_without_being_rendered(tmp_path, monkeypatch):
    monkeypatch.delattr("generator.drawing.pictures.svg.render_svg")
    write(tmp_path / "faces/ace.svg", '<svg xmlns="http://www.w3.org/2000/svg"><image href="a/b/dot.png"/></svg>')
    write(tmp_path / "faces/a/b/dot.png", "Only copied.")
    assert pnp("new", "mine", "--from", "faces").code == 0
    assert (tmp_path / "mine/a/b/dot.png").is_file()


@pytest.mark.parametrize(
    ("seconds", "is_terminal", "is_shown"), [(0, True, True), (0, False, False), (99, True, False)]
)
def test_a_bar_shows_only_for_slow_work_at_a_terminal(monkeypatch, seconds, is_terminal, is_shown):
    screen = io.StringIO()
    screen.isatty = lambda: is_terminal
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys, "stderr", screen)
    monkeypatch.setattr(console, "QUIET_SECONDS", seconds)
    assert list(console.with_progress("abc", "Drawing")) == ["a", "b", "c"]
    assert ("Drawing" in screen.getvalue()) == is_shown
    assert [list(console.with_progress("bc", "Inner")) for _ in console.with_progress("a", "Outer")] == [["b", "c"]]
    assert "Inner" not in screen.getvalue()
