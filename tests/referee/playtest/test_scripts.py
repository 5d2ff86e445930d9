"""Playtests of a designer's script, on games whose true figures are known."""

import re
import shlex
from math import sqrt
from statistics import fmean, stdev

import pytest

from referee.games.scripted.search import BUDGETS
from referee.playtest import sizes
from referee.playtest.batches import Run
from referee.playtest.variant import load_variant
from referee.service.playtests import Subject, league, simulate
from tests.support.pnp import pages
from tests.support.referee import referee
from tests.support.scripted import copy_example, write_game

TAKE_POINTS = """
    def set_up(table):
        pass

    def turn(table, player):
        player.score += table.roll(3) * 1.25
        if table.turns == 2 * len(table.players) - 1:
            if player.choose(f"You have {int(player.score)}", ["Keep", "Lose"]) == "Lose":
                player.score = 0
            table.finish()

    def score(table, player):
        return {"dice": player.score, "bonus": 0.1}
"""
DRAFT = """
    def set_up(table):
        table.pile("deck", table.cards(), seen="none").shuffle()

    def turn(table, player):
        table.deck.deal(table.pile("row"), 2)
        player.score += player.choose("Take", table.row).points + table.roll(4)
        if not table.deck:
            table.finish()
"""
CARDS = [{"name": "Crown", "points": 9}, *({"name": f"Coin {number}", "points": 1} for number in range(7))]


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setitem(BUDGETS, "hard", BUDGETS["easy"])  # These games need no more, and the tests stay quick.


def game(tmp_path, script, **more):
    return str(write_game(tmp_path / "my game", script, **more))


def figures(*arguments):
    return referee("simulate", *arguments, "--jobs", 1, "--json").json()


@pytest.mark.slow
def test_the_report_answers_what_designers_ask_first(tmp_path):
    folder = game(tmp_path, TAKE_POINTS)
    result = figures(folder, "--bots", "easy,easy", "--games", 200, "--report", "report.pdf")
    assert result["skill"]["games"] >= 6 and result["skill"]["hard_score"] > result["skill"]["random_score"]
    # After one roll each, the leader is 1 or 2 ahead, and goes on to win five times in six, counting a draw as half.
    assert result["half_way"]["win"]["value"] == pytest.approx(5 / 6, abs=0.07)
    assert [each["name"] for each in result["categories"]] == ["dice", "bonus"]
    assert (result["scores"]["least"], result["scores"]["most"], result["margins"]["most"]) == (2.6, 7.6, 5)
    assert {"question": "You have N", "option": "Lose", "offered": 200, "chosen": 0} in result["options"]
    text = " ".join(page.text for page in pages(tmp_path / "report.pdf"))
    assert all(words in text for words in ("Does skill matter?", "half-way", "Never or hardly ever: 'Lose'", "bonus"))


def test_a_game_of_luck_with_an_unfair_seat_is_called_both(tmp_path):
    script = """
        def set_up(table): pass
        def turn(table, player):
            player.score += table.roll(20) + 6 * player.seat
            if player.seat: table.finish()
    """
    out = referee("simulate", game(tmp_path, script), "--jobs", 1).out
    assert "1,000 games" in out and "Are the seats fair? No." in out and "Does skill matter? Not clearly." in out


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "bots"),
    [({}, "random,random"), ({"players": [1, 1]}, "random"), ({"wins": "together"}, "random,random")],
)
def test_a_strong_card_is_found_with_or_without_an_opponent(tmp_path, settings, bots):
    folder = game(tmp_path, DRAFT, cards=CARDS, **settings)
    result = figures(folder, "--bots", bots, "--games", 500, "--report", "report.pdf")
    assert [card["name"] for card in result["cards"] if card["verdict"] == "strong"] == ["Crown"]
    assert (result["wins"] == []) == bool(settings)
    assert ("median score" in referee("simulate", folder, "--bots", bots, "--games", 2).out) == bool(settings)


def test_skill_with_no_opponent_is_measured_by_the_score(tmp_path):
    folder = game(tmp_path, TAKE_POINTS, players=[1, 1], wins="lowest")
    skill = figures(folder, "--bots", "best", "--games", 30)["skill"]
    assert skill["win"]["value"] > 0.5 and skill["hard_score"] < skill["random_score"]
    assert "Use 'referee simulate'" in referee("league", folder).err


@pytest.mark.parametrize("seats", [3, 4])
def test_a_league_shares_out_more_than_two_seats_evenly(tmp_path, seats):
    script = "def set_up(table): table.players[0].score = 1\ndef turn(table, player): table.finish()"
    (table,) = league(Subject(game(tmp_path, script, players=[seats, seats])), None, [], Run(12, 1, 1))
    assert {each["value"] for row in table["beats"].values() for each in row.values()} == {0.5}
    assert (table["games"], table["sides"], len(table["beats"])) == (12, seats, 4)


def test_a_league_plays_an_odd_number_of_games_in_full(tmp_path):
    script = "def set_up(table): pass\ndef turn(table, player): table.finish()"
    (table,) = league(Subject(game(tmp_path, script, players=[3, 3])), "easy,random", [], Run(5, 1, 1))
    assert table["games"] == table["planned"] == 5


def test_a_slow_game_gets_weaker_bots_and_a_quick_run_no_skill_check(tmp_path, monkeypatch):
    monkeypatch.setitem(BUDGETS, "hard", BUDGETS["normal"])
    hearts = str(copy_example("hearts", tmp_path))
    work = sizes.work_of(load_variant(hearts, [], None), 4)
    assert sizes.strongest_afforded(work, 4) == "easy" and 200 < sizes.games_afforded(work, ["easy"] * 4) < 1000
    assert "2 games of easy bots" in referee("simulate", hearts, "--games", 2).out
    assert figures(hearts, "--bots", "random,random,random,random", "--games", 200)["skill"] is None


@pytest.mark.slow
def test_a_short_run_says_exactly_how_many_games_check_skill(tmp_path):
    folder = game(tmp_path, DRAFT, cards=CARDS)
    out = referee("simulate", folder, "--bots", "easy,easy", "--games", 2).out
    assert "A game: how many are taken" in out and "Of offered: how often" in out
    needed = int(re.search(r"--games (\d+) or more", out)[1])
    assert figures(folder, "--bots", "easy,easy", "--games", needed - 1)["skill"] is None
    assert figures(folder, "--bots", "easy,easy", "--games", needed)["skill"]


def test_wins_vary_between_seeds_only_as_much_as_independent_games_do(tmp_path):
    subject = Subject(game(tmp_path, DRAFT, cards=CARDS))
    shares = [simulate(subject, "random,random", False, Run(25, seed, 1))["wins"][0] / 25 for seed in range(40)]
    assert stdev(shares) == pytest.approx(sqrt(fmean(shares) * (1 - fmean(shares)) / 25), rel=0.3)


@pytest.mark.slow
@pytest.mark.parametrize("jobs", [1, 2])
def test_an_interrupted_run_reports_the_games_so_far(tmp_path, jobs):
    def stop_soon(played, total):
        if played >= 40:
            raise KeyboardInterrupt

    subject = Subject(game(tmp_path, DRAFT, cards=CARDS))
    stopped = simulate(subject, "random,random", False, Run(200, 1, jobs, stop_soon))
    assert (stopped["games"], stopped["planned"]) == (40, 200)
    assert stopped["scores"] == simulate(subject, "random,random", False, Run(40, 1, 1))["scores"]


def test_the_command_that_brings_back_a_mistake_works(tmp_path):
    script = "def set_up(table): pass\ndef turn(table, player):\n    1 / (table.roll(30) - 1)\n    table.finish()"
    folder = game(tmp_path, script)
    settings = tmp_path / "my game/game.yaml"
    rule = '{"house_rules": {"house_rules": [{"name": "long", "summary": "Longer.", "takes": "number"}]}, '
    settings.write_text(settings.read_text("utf-8").replace("{", rule, 1), "utf-8")
    first = referee("simulate", folder, "--house", "long=3", "--seed", 4, "--jobs", 1).err
    again = shlex.split(first.partition("To bring it back: referee ")[2])
    assert "divides by 0" in first and "--house=long=3" in again and referee(*again).err == first
