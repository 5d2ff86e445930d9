"""What a user stored with an earlier release opens whole. make_sample.py lists the commands that made it."""

import json
import shlex
import sys
import tarfile
from pathlib import Path
from urllib.parse import unquote

import pytest

from tests.releases.make_sample import GAMES, QUESTIONS
from tests.support.pnp import pages, pnp, write
from tests.support.referee import referee

STARTER = Path("output/starter")


@pytest.fixture(autouse=True, params=["0.1.0", "0.2.0"])
def users_folder(request, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("REFEREE_HOME", str(tmp_path / "referee"))
    with tarfile.open(Path(__file__).with_name(f"{request.param}.tar.xz")) as archive:
        archive.extractall(filter="data")
    return request.param


def run(line):
    command, *arguments = shlex.split(line)
    result = {"pnp": pnp, "referee": referee}[command](*arguments)
    assert result.code == 0, result.err
    return result


def answer_then(line):
    return json.loads(Path("answers.json").read_text("utf-8"))[line]


def as_much_as(old, new):
    """`new` without the keys that have been added since `old`."""
    if isinstance(old, dict):
        return {key: as_much_as(old[key], new[key]) for key in old}
    if isinstance(old, list):
        return [as_much_as(*pair) for pair in zip(old, new, strict=True)]
    is_same_link = isinstance(old, str) and old.startswith("https:") and unquote(old) == unquote(new)
    return old if is_same_link else new


def scores():
    return {side["name"]: side["score"] for side in run("referee status --json").json()["sides"]}


def edit(file, old, new):
    text = Path(file).read_text("utf-8")
    assert old in text
    write(Path(file), text.replace(old, new))


@pytest.mark.slow
@pytest.mark.parametrize("question", QUESTIONS)
def test_every_answer_is_as_it_was(question):
    old = answer_then(question)
    if "my-alliances" in question:  # It expands the bundled Godslayer, so it words a keyword as that now does.
        old = [
            card | {"text": new["text"]} if "Hunt" in card["text"] else card
            for card, new in zip(old, run(question).json(), strict=True)
        ]
    assert as_much_as(old, run(question).json()) == old


def test_the_store_says_the_same_once_it_has_been_migrated():
    run("referee new tower Red Blue")
    *games, added = run("referee history --json").json()
    old = answer_then("referee history --json")
    assert (as_much_as(old, games), added["number"]) == (old, 6)


def test_the_current_game_keeps_its_undo_and_redo():
    run("referee redo")
    assert scores() == {"Łowca": 3, "Zoë": 4}
    run("referee undo 3")
    assert scores() == {"Łowca": 0, "Zoë": 0}


def test_a_finished_game_reopens():
    run("referee resume 1")
    run("referee undo")
    run("referee defeat South cultist")
    run("referee finish")
    assert (scores(), run("referee status --json").json()["winners"]) == ({"North": 27, "South": 9}, ["North"])


def test_a_game_plays_on_with_the_cards_and_the_pool_that_it_had():
    edit("my-godslayer/game.yaml", "pool_per_player: 20", "pool_per_player: 50")
    run("referee resume 2")
    run("referee defeat West wedge crab")
    assert scores() == {"North+South": 5, "East+West": 3}
    assert run("referee status --json").json()["pool"] == 4 * 20 - 8


def test_a_game_followed_move_by_move_goes_on_from_its_roll():
    assert "Red rolled 3" in run("referee resume 3").out
    assert "Red spawns on 1" in run("referee move 1").out


@pytest.mark.slow
def test_a_house_rule_still_holds():
    run("referee resume 4")
    assert "house rule: exact-roll" in run("referee ask what if I overshoot the top").out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("question", "game", "ruling"),
    [
        ("a card was dropped on the floor", "my-godslayer", "R1"),
        ("a card was dropped on the floor", "our-alliances", "R1"),
        ("a card was dropped on the floor", "godslayer", None),
        ("my die fell off the table", "tower", "R2"),
        ("who fetches the snacks", "starter", "R3"),
        ("may I use my phone", "tower", None),
    ],
)
def test_a_ruling_holds_where_it_did(question, game, ruling):
    rules = run(f"referee ask {question} --game {game} --json").json()["rules"]
    assert [rule["number"] for rule in rules if rule["basis"] == "table"] == ([ruling] if ruling else [])


def test_a_removed_ruling_keeps_its_number_and_can_be_restored():
    run("referee ruling add Reshuffle. --question Misdeal?")
    Path("referee/rulings/4.removed").rename("referee/rulings/4.json")
    rulings = {each["number"]: each["text"] for each in run("referee ruling list --json").json()["rules"]}
    assert (list(rulings), rulings["R4"]) == (["R1", "R2", "R3", "R4", "R5"], "No phones.")


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_game_prints_whole_with_no_warning(game):
    result = run(f"pnp build {game} --out new")
    assert [line for line in result.err.splitlines() if "took name from" not in line] == []
    [cards] = Path("new").glob("*/cards.pdf")
    printed = "".join("".join(page.text for page in pages(cards)).casefold().split())
    names = [card["name"] for card in answer_then(f"pnp list {game} --json")]
    assert [name for name in names if "".join(name.casefold().split()) not in printed] == []


@pytest.mark.slow
@pytest.mark.parametrize("game", ["my-tower", "my-godslayer", "my-alliances", "our-alliances"])
def test_bots_play_a_copy_to_the_end(game):
    played = run(f"referee simulate {game} --games 2 --bots normal,normal --json").json()
    assert (sum(played["wins"]) + played["draws"], played["stopped"], played["not_simulated"]) == (2, 0, [])


@pytest.mark.slow
def test_an_expansion_follows_the_game_that_it_extends():
    for game, pool in (("my-alliances", 4 * 30), ("our-alliances", 4 * 20)):
        run(f"referee new {game} A+B C+D")
        assert run("referee status --json").json()["pool"] == pool


@pytest.mark.slow
def test_changed_counts_from_the_old_print_record(users_folder):
    if users_folder == "0.2.0" and sys.version_info >= (3, 12):
        pytest.skip("The sample's drawings were made on Python 3.11, whose last digits differ.")
    if users_folder == "0.2.0":
        assert "no card has changed" in run("pnp build starter --ink low --changed").out
    edit("starter/cards.yaml", "name: Lighthouse", "name: Beacon")
    report = run("pnp build starter --ink low --changed").out
    assert [line.strip() for line in report.splitlines() if " x " in line] == ["2 x Lighthouse", "2 x Beacon"]
    assert "Beacon" in pages(STARTER / "changed.pdf")[0].text.title()
    assert "no card has changed" in run("pnp build starter --ink low --changed").out


def test_changed_counts_from_a_spreadsheets_old_print_record():
    edit("cards.csv", "Bog Troll;2", "Bog Troll;1")
    report = run("pnp build cards.csv --backs none --changed").out
    assert [line.strip() for line in report.splitlines() if " x " in line] == ["1 x Bog Troll"]


@pytest.mark.slow
def test_a_build_and_an_export_replace_the_old_files_and_leave_yours():
    mine = write(STARTER / "png/notes.txt", "mine")
    edit("starter/cards.yaml", "name: Lighthouse", "name: Beacon")
    run("pnp build starter")
    run("pnp export png starter --dpi 30")
    assert "Beacon" in pages(STARTER / "cards.pdf")[0].text.title()
    assert [(STARTER / f"png/{name}.png").exists() for name in ("lighthouse", "beacon")] == [False, True]
    assert mine.read_text("utf-8") == "mine"
