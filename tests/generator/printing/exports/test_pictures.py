from types import SimpleNamespace

import pytest

from generator.common import console
from tests.support.pnp import pnp, write
from tests.support.workshop import bounds_of, contents, flat_picture, read_picture


@pytest.mark.parametrize(("options", "size", "dpi"), [((), (744, 1039), 300), (("--dpi", 100), (248, 346), 100)])
def test_a_picture_is_the_card_edge_to_edge(export, options, size, dpi):
    export("png", [{"name": "Guard", "colour": "red"}], *options)
    picture = read_picture(export.folder / "guard.png")
    assert picture.size == size
    assert bounds_of(picture, "red") == (0, 0, *size)
    assert picture.info["dpi"] == pytest.approx((dpi, dpi), abs=0.1)


def test_each_design_is_listed_with_its_copies_and_back(export):
    boss = {"name": "Boss", "back": flat_picture(export.game / "red.png", "red")}
    cards = [{"name": "Guard", "copies": 3}, {"name": "Cut", "copies": 0}, {"name": "Дракон"}, boss]
    parts = {"board": {"size": "100 x 50"}, "pieces": [{"name": "Coin", "size": "20 x 20", "copies": 9}]}
    export("png", cards, "--with-backs", **parts)
    assert export.copies() == [
        ["3", "guard.png", "backs/main.png"],
        ["1", "дракон.png", "backs/main.png"],
        ["1", "boss.png", "backs/boss.png"],
        ["9", "pieces/coin.png", ""],
        ["1", "board.png", ""],
    ]
    assert export.pictures() == {file for row in export.copies() for file in row[1:] if file}


def test_only_chooses_cards(export):
    export("png", [{"name": "Guard"}, {"name": "Scout"}], "--only", "sc")
    assert export.pictures() == {"scout.png"}


def test_progress_goes_to_standard_error(export, monkeypatch):
    monkeypatch.setattr(console, "QUIET_SECONDS", 0)
    monkeypatch.setattr("rich.console.Console.is_terminal", True)
    monkeypatch.setattr(console, "sys", SimpleNamespace(stderr=SimpleNamespace(isatty=lambda: True), stdout=None))
    monkeypatch.setenv("TERM", "xterm")
    result = export("png", [{"name": "Guard"}])
    assert "Exporting" in result.err
    assert result.out.startswith("Wrote 1 picture in")


def test_spreadsheet_options_work_as_in_a_build(tmp_path):
    cards = write(tmp_path / "deck.csv", "4,Guard\n2,Scout\n")
    options = "--no-header", "--column", "name=B", "--column", "copies=A"
    assert pnp("export", "png", cards, "--out", tmp_path, *options).code == 0
    assert "4,guard.png" in (tmp_path / "deck/png/copies.csv").read_text(encoding="utf-8")


@pytest.mark.parametrize("kind", ["png", "tts", "mpc"])
def test_a_mistake_or_an_empty_deck_leaves_the_last_export(export, kind):
    export(kind, [{"name": "Guard"}])
    before = contents(export.out)
    assert (
        "cards.yaml:2: the file 'gone.png' is missing" in export.attempt(kind, [{"name": "A", "art": "gone.png"}]).err
    )
    assert "no cards" in export.attempt(kind, [{"name": "Guard", "copies": 0}]).err
    assert contents(export.out) == before


@pytest.mark.parametrize(("kind", "options"), [("mpc", ("--dpi", 600)), ("png", ("--fit",)), ("tts", ("--url", "x"))])
def test_an_option_that_would_do_nothing_is_refused(export, kind, options):
    result = export.attempt(kind, [{"name": "Guard"}], *options)
    assert result.code == 1
    assert options[0] in result.err


@pytest.mark.slow
@pytest.mark.parametrize("game", ["tower", "godslayer", "alliances"])
def test_a_bundled_game_exports_with_its_figures_filled_in(tmp_path, game):
    result = pnp("export", "png", game, "--out", tmp_path, "--dpi", 30, "--only", "pieces")
    assert result.code == 0, result.err
    assert "warning" not in result.err
