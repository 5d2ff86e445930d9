import errno
import os
import subprocess
import sys

import pytest

from tests.support.designs import game
from tests.support.pnp import pages, pnp, write


def contents(folder):
    return {file.relative_to(folder): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


@pytest.fixture
def built(tmp_path):
    """A game with good output, whose source has changed since."""
    source = game(tmp_path, [{"name": "Old"}], board={"size": "100 x 100"})
    assert pnp("build", source, "--out", tmp_path / "out").code == 0
    game(tmp_path, [{"name": "New"}], board={"size": "120 x 120"})
    return source, tmp_path / "out", contents(tmp_path / "out")


def test_a_build_says_what_it_wrote_and_how_many_sheets(tmp_path):
    result = pnp(
        "build", game(tmp_path, [{"name": "A", "copies": 10}], board={"size": "90 x 90"}), "--out", tmp_path / "out"
    )
    cards, board, total = result.out.splitlines()
    assert "cards.pdf" in cards and "2 sheets" in cards and "10 cards" in cards
    assert "board.pdf" in board and "1 sheet" in board
    assert "3 sheets of A4" in total


def test_a_mistake_leaves_the_last_good_output(built):
    source, out, before = built
    write(source / "cards.yaml", [{"name": "A", "art": "missing.png"}])
    assert pnp("build", source, "--out", out).code == 1
    assert contents(out) == before


@pytest.mark.slow
@pytest.mark.parametrize(
    ("failure", "message"),
    [
        (OSError(errno.ENOSPC, "No space left on device"), "No space left on device"),
        (PermissionError(errno.EACCES, "Access is denied"), "If it is open in a viewer, close it"),
        (KeyboardInterrupt(), "Stopped."),
    ],
)
@pytest.mark.parametrize("good_calls", [0, 2, 4])
def test_a_failure_in_mid_write_leaves_the_last_good_output(built, monkeypatch, failure, message, good_calls):
    source, out, before = built
    calls = iter(range(100))

    def failing(_):
        if next(calls) == good_calls:
            raise failure

    monkeypatch.setattr(os, "fsync", failing)
    result = pnp("build", source, "--out", out)
    assert result.code != 0
    assert message in result.err
    assert contents(out) == before


def test_an_output_folder_that_cannot_be_made_gets_a_plain_message(built):
    source, out, _ = built
    result = pnp("build", source, "--out", out / "game" / "cards.pdf")
    assert result.code == 1
    assert result.err.startswith("Cannot write")


def test_a_part_that_the_game_no_longer_has_is_removed(built):
    source, out, _ = built
    game(source.parent, [{"name": "New"}])
    pnp("build", source, "--out", out)
    assert [file.name for file in out.rglob("*.pdf")] == ["cards.pdf"]


def test_only_prints_the_named_card_in_any_case_or_by_prefix(tmp_path):
    source = write(tmp_path / "deck.yaml", [{"name": "Ember Bolt", "copies": 2}, {"name": "Frost Ward"}])
    assert pnp("build", source, "--out", tmp_path, "--only", "ember").code == 0
    text = pages(tmp_path / "deck/cards.pdf")[0].text
    assert (text.count("Ember Bolt"), text.count("Frost Ward")) == (2, 0)
    assert "Did you mean 'Frost Ward'?" in pnp("build", source, "--out", tmp_path, "--only", "Frots Ward").err


@pytest.mark.slow
def test_the_same_input_gives_the_same_bytes_whatever_the_process_and_locale(tmp_path):
    settings = [
        {"PYTHONHASHSEED": "1"},
        {"PYTHONHASHSEED": "2", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ]
    for index, setting in enumerate(settings):
        command = [sys.executable, "-m", "generator", "build", "tower", "alliances", "--out", tmp_path / str(index)]
        subprocess.run(command, env=os.environ | setting, check=True, capture_output=True)
    assert contents(tmp_path / "0") == contents(tmp_path / "1") != {}
