"""Scoring as a game declares it: who wins, when it ends, the score pad and tie-breaks."""

import json
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from referee.loading import load_edition
from referee.scoring import Scoring
from tests.support.engines import Simulator
from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status
from tests.support.tower import copy_of

pytestmark = pytest.mark.usefixtures("time")


@pytest.fixture
def own(tmp_path, monkeypatch):
    def write(block):
        (tmp_path / "isles").mkdir()
        text = f"decks: [{{name: all, cards: [{{name: Sloop}}]}}]\nreferee: {{{block}}}\n"
        (tmp_path / "isles" / "game.yaml").write_text(text, encoding="utf-8")

    monkeypatch.chdir(tmp_path)
    return write


def bg_stats():
    return json.loads(unquote(referee("export", "--json").json()["bg_stats"].partition("data=")[2]))


def test_lowest_wins_with_a_target():
    assert "The lowest score wins" in play("new Hearts Ann Bob Cat --plain --wins lowest --target 100")
    play("score a 99", "score b -10", "score c 40")
    assert not status()["last_round"]
    assert "The target of 100 is reached" in play("score a 1")
    assert "Bob wins. Final score: Bob -10, Cat 40, Ann 100." in play("finish")
    link = bg_stats()
    assert (link["game"]["highestWins"], [each["rank"] for each in link["players"]]) == (False, [3, 1, 2])
    play("rematch", "score ann 7", "score bob 8", "score cat 9", "finish")
    assert ["Ann", "Hearts", "2", "1", "7"] in [line.split() for line in play("history").splitlines()]


def test_an_unknown_game_is_offered_as_plain():
    assert "--plain" in referee("new", "Hearts", "Ann", "Bob").err
    assert "--wins goes with --plain" in referee("new", "tower", "Ann", "Bob", "--wins", "lowest").err
    assert referee("new", "X", "A", "B", "--plain", "--wins", "low").err.startswith("--wins cannot be 'low'")


@pytest.mark.slow
def test_a_plain_game_with_a_bundled_title_is_not_that_game():
    play("new Tower Ann Bob Cat --plain", "score a -3")
    assert (scores(), status()["clock"]["remaining"]) == ([-3, 0, 0], None)
    assert referee("ask", "who wins a tied fight", "--game", "tower").code == 0


def test_a_designers_points_go_below_zero_unless_the_game_says_not(own):
    own("below_zero: no")
    play("new isles Ann Bob")
    assert "has only 0" in refused("score a -1")


def test_a_score_pad_adds_up_and_breaks_ties_in_order(own):
    own("categories: [gold, land, Sea Routes], tie_break: [Gold, land, later]")
    play("new isles Ann Bob Cat", "score a 3 gold", "score a 2 G", "score a 5 sea routes", "score a 1 land")
    assert "gold, land or Sea Routes" in refused("score b 3")
    assert "3 numbers" in refused("count b 5 6")
    play("count b 5 4 2", "count c 4, 9, -2")
    assert status()["sides"][0]["categories"] == {"gold": 5, "land": 1, "Sea Routes": 5}
    assert "Bob wins. Level on 11: the highest score for land wins." in play("finish")
    assert [each["rank"] for each in bg_stats()["players"]] == [2, 1, 3]
    assert "in place of 11" in play("count a 5 4 2")
    assert "the latest in turn order wins" in play("status")


def test_a_pad_names_no_winner_until_every_column_is_whole(own):
    own("categories: [gold, land]")
    play("new isles Ann Bob", "score a 3 gold", "finish", "count b 2 2")
    assert (status()["winners"], status()["uncounted"]) == ([], ["Ann"])
    assert "Ann wins" in play("score a 2 land")
    play("undo")
    assert "Bob wins. Final score: Bob 4, Ann 3." in play("count a rest 0")


def test_a_count_that_leaves_the_scores_level_plays_on_where_the_next_point_wins():
    play("new X A B --plain --categories gold,land --tie-break next-point", "score a 3 gold", "score b 3 land")
    assert "NEXT POINT WINS" in play("finish", "count a rest 0", "score b 0 gold")
    assert "B wins" in play("score b 1 gold")


@pytest.mark.parametrize("options", ["", "--wins lowest", "--categories gold"])
def test_with_no_engine_or_pool_the_table_may_name_any_winner(options):
    play(f"new X A B C --plain {options}", "score a 5", "score b 3")
    assert "B wins. The table named the winner. The scores: A 5, B 3, C 0." in play("finish --winner b")
    assert [each["rank"] == 1 for each in bg_stats()["players"]] == [False, True, False]
    if "gold" in options:
        play("count c 9")
    assert (status()["winners"], "B won" in play("history")) == (["B"], True)


def test_with_a_pool_the_table_only_settles_ties(own):
    own("pool_per_player: 5")
    play("new isles A B", "count a 2", "count b 1")
    assert "B is behind A" in refused("finish --winner B")


@pytest.mark.parametrize(
    ("tie_break", "winners"), [("earlier", ["A"]), ("later", ["B"]), ("shared", ["A", "B"]), ("draw", [])]
)
def test_each_last_resort(tie_break, winners):
    play(f"new X A B C --plain --tie-break {tie_break}", "score c -1", "finish")
    assert status()["winners"] == winners


def test_the_table_settles_a_tie_but_cannot_crown_a_loser():
    play("new tower A B", "score a 1")
    assert "B is behind A" in refused("finish --winner B")
    play("new X A B C --plain", "score c -1", "finish")
    assert "B wins. Level on 0: the table settled the tie." in play("finish --winner b")
    assert [each["rank"] for each in bg_stats()["players"]] == [2, 1, 3]


def test_a_recount_overrules_a_settled_tie():
    play("new godslayer A B", "count a 3")
    assert "until everyone is counted" in refused("finish --winner A")
    play("count b 3", "finish --winner A", "count b 4")
    assert status()["winners"] == ["B"]


@pytest.mark.parametrize(("result", "winners", "words"), [("won", ["Ann", "Bob"], "win"), ("lost", [], "lose")])
def test_a_game_played_together(result, winners, words):
    play("new Fireworks Ann Bob --plain --wins together --target 25", "score a 20")
    assert "LAST ROUND" in play("score b 5")
    assert "'finish --won' or 'finish --lost'" in refused("finish")
    assert f"You all {words}. Final score: 25." in play(f"finish --{result}")
    assert status()["winners"] == winners
    assert f"{result} together" in play("history")
    assert [(each["winner"], each["score"]) for each in bg_stats()["players"]] == [(bool(winners), 25)] * 2


def test_no_winner_is_named_until_everyone_is_counted():
    play("new godslayer Ann Cat", "honour c 9")
    assert "wins" not in play("finish").casefold()
    assert (status()["over"], status()["winners"]) == (True, [])
    assert "not counted" in play("history")
    assert "Still to count: Ann and Cat" in refused("export")
    play("count a 10", "defeat c cultist")
    assert status()["winners"] == []
    assert "Cat wins. Level on 10" in play("count c 0")


@pytest.mark.parametrize(
    ("block", "message"),
    [
        ("categories: [gold], tie_break: [glod]", "Did you mean 'gold'"),
        ("tie_break: [later, shared]", "nothing after 'later'"),
        ("categories: [gold, Gold]", "already means something"),
        ("categories: [gold], pool_per_player: 5", "cannot go with an engine or a pool"),
        ("wins: together, tie_break: [later]", "no ties to break"),
        ("engine: godslayer, wins: lowest", "'wins' cannot be 'lowest'"),
        ("player_time: soon", "minutes and seconds"),
    ],
)
def test_scoring_that_makes_no_sense_is_refused_at_its_line(own, block, message):
    own(block)
    error = pnp("check", "isles").err
    assert "game.yaml:2: " in error
    assert message in error


def test_bots_and_a_followed_game_end_by_the_same_keys(tmp_path):
    game = copy_of("tower", tmp_path / "short", game=("units: 8", "units: 8\n  rounds: 2"))
    assert referee("simulate", game, "--games", 3, "--json").json()["length"]["counts"] == [[4, 3]]
    play(f"new '{game}' A B --moves", "move 1", "move 1", *["roll 1", "move 1"] * 3)
    assert not status()["over"]
    play("roll 1", "move 1")
    assert status()["over"]


@given(
    st.sampled_from(["highest", "lowest"]),
    st.permutations(["a", "b"]),
    st.sampled_from(["later", "earlier", "shared", "draw"]),
    st.lists(st.fixed_dictionaries({"a": st.integers(-1, 1), "b": st.integers(-1, 1)}), min_size=1, max_size=5),
)
def test_winners_are_those_left_by_striking_sides_out_one_step_at_a_time(wins, order, last, pad):
    totals, pick = [sum(row.values()) for row in pad], max if wins == "highest" else min
    left = list(range(len(pad)))
    for figures in (totals, *([row[category] for row in pad] for category in order)):
        left = [seat for seat in left if figures[seat] == pick(figures[each] for each in left)]
    expected = {"later": left[-1:], "earlier": left[:1], "shared": left, "draw": left if len(left) == 1 else []}[last]
    assert Scoring(wins, categories=order, tie_break=[*order, last]).winners(totals, pad) == expected


@pytest.mark.parametrize(("game", "old"), [("tower", "[draw]"), ("godslayer", "[later]")])
def test_the_rule_on_a_tie_follows_the_tie_break(tmp_path, game, old):
    mine = copy_of(game, tmp_path / "mine", game=(f"tie_break: {old}", "tie_break: Earlier"))
    assert "the earliest" in play(f"new '{mine}' A B", "rule tied-score")


def test_where_the_lowest_wins_so_does_the_lowest_in_a_tie_break():
    play("new Golf A B --plain --wins lowest --categories out,back --tie-break back", "count a 4 5", "count b 5 4")
    assert "B wins. Level on 9: the lowest score for back wins." in play("finish")


def test_naming_a_clear_winner_settles_no_later_tie():
    play("new godslayer A B", "count a 4", "count b 3", "finish --winner A", "count b 4")
    assert status()["winners"] == ["B"]


def test_a_settled_tie_holds_only_for_those_who_were_level():
    play("new godslayer A B C", "count a 3", "count b 3", "count c 2", "finish --winner A", "count b 3")
    assert status()["winners"] == ["A"]
    play("count c 3")
    assert status()["winners"] == ["C"]


def test_the_next_honour_wins_as_the_next_point_does(own):
    own("pool_per_player: 5, tie_break: [next-point]")
    play("new isles A B", "count a 1", "count b 1", "finish", "honour b 1")
    assert status()["winners"] == ["B"]


def test_a_dealt_game_takes_no_count_or_fight_from_outside_its_rules():
    play("new godslayer Me Bot --bot Bot")
    assert "counts the stars when it ends" in refused("count Me 30")
    assert "'move defeat MONSTER'" in refused("defeat Me cultist")
    assert "their own turn" in refused("next --round")


def test_a_dealt_game_that_plays_on_ends_when_the_totals_part_and_no_sooner(tmp_path):
    game = copy_of("godslayer", tmp_path / "x", game=("tie_break: [later]", "tie_break: [next-point]\n  rounds: 1"))
    play(f"new '{game}' A B --moves", "adjust A 3 runes", "move buy mystic", "next", "honour B 1", "next")
    assert (status()["over"], scores()) == (False, [0, 1])
    play("next", "next", "adjust A 3 runes")
    assert not status()["over"]
    play("move buy mystic")
    assert (status()["winners"], scores()) == (["A"], [2, 1])


def test_bots_reach_a_target_by_the_points_that_a_table_can_see(tmp_path):
    game = copy_of("godslayer", tmp_path / "x", game=("tie_break: [later]", "target: 8"))
    simulator = Simulator(load_edition(str(game)))
    for seed in range(5):
        *_, last = simulator.states(["normal", "normal"], seed)
        assert max(score.shown for score in simulator.engine.scores(last)) >= 8
        assert (last.turns % 2, last.is_extra_turn) == (0, False)


@pytest.mark.slow
@pytest.mark.parametrize("ending", ["rounds: 1", "target: 1"])
def test_an_extra_turn_is_part_of_the_last_round(tmp_path, ending):
    game = copy_of("godslayer", tmp_path / "x", game=("tie_break: [later]", ending))
    card = next(card for card in load_edition(str(game))["cards"] if "extra_turn" in (card.get("effects") or ()))
    verb = "defeat" if card["type"] == "monster" else "play"
    play(f"new '{game}' A B --moves", "honour A 1", "next", f'try "{card["name"]}"', "adjust B 20 strength")
    play(f'move {verb} "{card["name"]}"', "next")
    assert (status()["over"], status()["turn"], status()["round"]) == (False, "B", 1)
    play("next")
    assert status()["over"]
