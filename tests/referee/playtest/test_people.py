"""`referee report`, from games that are really played and stored."""

import csv
from pathlib import Path

import pytest

from tests.support.pnp import pages
from tests.support.referee import referee
from tests.support.scripted import write_game
from tests.support.table import play, refused

NOTE = "=SUM(A1) **loud** [sword] <b>"
SCRIPT = """
    open("ran", "w").close()
    def set_up(table): table.players[0].score = 1
    def turn(table, player): table.finish()
"""


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch, time):
    monkeypatch.chdir(tmp_path)


def finish(game, *scores):
    names = ["Ann", "Bob", "Cat"][: len(scores)]
    entries = [f"score {name} {score}" for name, score in zip(names, scores, strict=True)]
    play(f"new {game} {' '.join(names)}", *entries, "finish")


def set_version(version):
    Path("mine").mkdir(exist_ok=True)
    Path("mine/game.yaml").write_text(f'version: "{version}"\ndecks: [{{name: a, cards: [{{name: A}}]}}]', "utf-8")


def report(*arguments):
    return referee("report", *arguments, "--json").json()


def test_each_version_has_its_wins_by_seat_and_number_of_players():
    set_version("0.9")
    for scores in [(5, 2.5), (1, 4), (3, 3), (1, 2, 3)]:
        finish("mine", *scores)
    set_version("0.10")
    finish("mine", 9, 1)
    old, new = report("mine")["versions"]
    assert (old["version"], old["games"], old["wins"], old["draws"]) == ("0.9", 4, [1, 1, 1], 1)
    assert [(size["players"], size["people"]["wins"]) for size in old["by_players"]] == [(2, [1, 1]), (3, [0, 0, 1])]
    assert old["by_players"][0]["people"]["margins"]["counts"] == [[0, 1], [2.5, 1], [3, 1]]
    assert report("mine", "--version", "0.10") | {"games": 1} == report("mine") | {"games": 1, "versions": [new]}
    assert "So few games prove little: with 3," in play("report mine")
    assert "They have '0.9', '0.10'" in refused("report mine --version 2")


def test_notes_stay_text_and_two_equal_ratings_are_no_certainty():
    play("new Isles Ann Bob --plain --categories gold,land", "count Ann 3 4", "count Bob 1 1", "finish")
    play(f"note '{NOTE}' --rating 5", "note --rating 5")
    (version,) = report("Isles", "--csv", "games.csv", "--report", "games.pdf")["versions"]
    assert version["rating"]["value"] == 5 and version["rating"]["low"] < 3
    assert version["by_players"][0]["people"]["categories"][1] == {"name": "land", "mean": 2.5, "winners": 4}
    (row,) = csv.DictReader(Path("games.csv").read_text("utf-8-sig").splitlines())
    assert (row["Notes"], row["Winners"], row["Seat 1: land"]) == (f"'{NOTE}", "Ann", "4")
    assert NOTE in pages(Path("games.pdf"))[0].text


def test_a_game_played_together_has_a_share_of_wins():
    for result in ("won", "lost"):
        play("new Fireworks Ann Bob --plain --wins together", "score Ann 2", "score Bob 3", f"finish --{result}")
    (size,) = report("Fireworks", "--report", "games.pdf")["versions"][0]["by_players"]
    assert (size["won_together"]["value"], size["people"]["scores"]["mean"]) == (0.5, 5)


def test_bots_play_beside_people_only_once_the_script_is_trusted(tmp_path):
    write_game(tmp_path / "mine", SCRIPT, is_trusted=False)
    finish("mine", 1, 2)
    assert "referee trust ./mine" in play("report mine") and not Path("ran").exists()
    play("trust mine", "report mine --no-bots")
    assert not Path("ran").exists()
    (size,) = report("mine")["versions"][0]["by_players"]
    assert (size["people"]["wins"], size["bots"]["wins"]) == ([0, 1], [200, 0])


def test_a_game_that_nobody_has_finished_has_an_empty_report():
    assert report("tower")["versions"] == [] and "No game of tower" in play("report tower")
