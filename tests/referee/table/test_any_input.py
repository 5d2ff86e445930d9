"""Whatever is typed gets a result or a plain refusal, and the match stays sound."""

from contextlib import suppress
from decimal import Decimal
from functools import cache
from random import Random
from shlex import split

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.games.protocol import LEVELS
from referee.games.registry import ruleset_of
from referee.loading import load_edition
from referee.match_settings import read_sides
from referee.scorers.pool import read_taken
from referee.table.starting import agree_settings, checked_teams, read_bots
from tests.support.referee import referee
from tests.support.table import fresh_home, play, scores, status

edition = cache(load_edition)
COMMANDS = """
    score {who} {n}; score {who} {n} gold; honour {who} {n}; defeat {who} cultist; count {who} {n}; count {who} {n} {n}
    next; next; next --round; turn {who}; rename {who} {who}x; finish; finish --winner {who}; finish --won; undo; redo
    rival tyrant golem; clock pause; clock start; clock set 0:00; clock add 1:00; roll; move best; move best; move {n}
    move end; hint; hand; steps; try widow; adjust {who} {n} discard; history; export; setup; vacate {who}; rematch
"""


def typed(*words):
    return st.lists(st.sampled_from(words) | st.text(max_size=3), max_size=6)


@given(st.sampled_from(["godslayer", "alliances"]), typed("Ann", "bob", "Cat,", "A+B", "C + D", "and", "vs", "&", "+"))
def test_any_names_are_refused_or_can_each_be_found_again(game, names):
    with suppress(UserError):
        teams = checked_teams(edition(game), read_sides(names, has_teams=game == "alliances"))
        settings, _ = agree_settings(edition(game), teams)
        try:
            assert [settings.find(name)[1] for name in settings.players] == settings.players
        except UserError as error:
            raise AssertionError(error) from None
        assert len(teams) == 1 or read_sides(settings.sides) == settings.sides


@given(typed("Ann", "b", "Ann+Bob", "Cat+Ann", "=", "easy", "HARD", "best", " ").map("".join))
def test_any_bot_is_refused_or_is_a_player_with_a_level(bot):
    settings, _ = agree_settings(edition("alliances"), [["Ann", "Bob"], ["Cat", "Dan"]])
    with suppress(UserError):
        bots = read_bots(settings, [bot])
        assert bots and set(bots) <= set(settings.players) and set(bots.values()) <= {*LEVELS, "best"}


@given(typed("tyrant", "wind", "golem", "mystic", "2", "x3", "0", "two", "the", "and", ",", "9" * 30).map(" ".join))
def test_any_rival_s_entry_is_refused_or_names_cards_of_its_deck(line):
    rival = ruleset_of(edition("godslayer")).rival()
    with suppress(UserError):
        assert {card["deck"] for card in read_taken(rival, edition("godslayer"), line)} <= {rival.deck}


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1])
@pytest.mark.parametrize(
    "start",
    [
        "X Ann Bob --plain --categories gold,land --rounds 2 --tie-break land,next-point --player-time 1:00",
        "X Ann Bob --plain --wins together --target 3",
        "godslayer Ann --house pool=9",
        "godslayer Ann --moves --house pool=4",
        "godslayer Ann Bob --moves --house pool=4 --house time-limit=2:00",
        "tower Ann Bob --bot Bob=easy --house next-point-wins --house stop-dead",
    ],
)
def test_any_command_is_refused_and_changes_nothing_or_can_be_undone(time, start, seed):
    rng = Random(f"{start} {seed}")
    commands = [each.strip() for each in COMMANDS.replace("\n", ";").split(";") if each.strip()]
    play(f"new {start}" + f" --seed {seed}" * ("--moves" in start or "--bot" in start))
    for _ in range(30):
        time.passes(5)
        before = status()
        line = rng.choice(commands).format(who=rng.choice(before["sides"])["name"], n=rng.randint(-1, 3))
        result, after = referee(*split(line)), status()
        if result.code:
            assert (after, bool(result.err)) == (before, True), line
        if after["winners"] and after["wins"] != "together":
            scores = {side["name"]: side["score"] for side in after["sides"]}
            assert {scores[name] for name in after["winners"]} == {max(scores.values())}, line
        if after != before and line not in ("undo", "redo", "rematch"):
            play("undo")
            assert [side["score"] for side in status()["sides"]] == [side["score"] for side in before["sides"]], line
            play("redo")
            assert status() | {"clock": None} == after | {"clock": None}, line


FIGURES = st.from_regex(r"[-+−]?[0-9]{0,5}([.,][0-9]{0,3})?", fullmatch=True) | st.text(
    "0123456789.,-e_ ²٣n", max_size=5
)


def meant(typed):
    return Decimal(typed.strip().replace("−", "-").replace(",", "."))


@pytest.mark.slow
@given(st.lists(FIGURES, max_size=5), st.sampled_from([None, None, "1", "2", "0", "1.5", "9" * 30, "x"]))
def test_any_typed_scores_are_refused_or_add_up_exactly(figures, in_round):
    with fresh_home():
        play("new Gin Ann Bob --plain")
        total = 0
        for figure in figures:
            result = referee("score", *(["--round", in_round] if in_round else []), "--", "Ann", figure)
            assert result.code == 0 or (result.err and not result.out)
            total += 0 if result.code else meant(figure)
        assert [Decimal(str(score)) for score in scores()] == [total, 0]
        assert isinstance(scores()[0], int) == (total % 1 == 0)


@pytest.mark.slow
@given(st.lists(FIGURES | st.just("-"), min_size=1, max_size=3))
def test_any_typed_round_is_refused_or_gives_each_side_its_figure(figures):
    with fresh_home():
        play("new Gin Ann Bob --plain")
        result = referee("round", "--", *figures)
        row = [cell if cell is None else Decimal(str(cell)) for cell in referee("sheet", "--json").json()["rounds"][0]]
        typed = " ".join(figures).replace(",", " ").split()
        assert row == ([None, None] if result.code else [None if each == "-" else meant(each) for each in typed])
