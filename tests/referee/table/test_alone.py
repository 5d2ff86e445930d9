"""Godslayer alone, with the referee keeping the rival's score."""

import json
from pathlib import Path
from urllib.parse import unquote
from zipfile import ZipFile

import pytest

from generator.common.problems import UserError
from referee.loading import load_edition
from referee.scorers.pool import Pool
from referee.service import scoring
from tests.support.referee import referee
from tests.support.screen import live_screen
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")


@pytest.mark.parametrize(
    ("house", "pool"), [("", 50), ("--house level=1", 70), ("--house level=3", 35), ("--house pool=44", 44)]
)
def test_the_level_sets_the_pool(house, pool):
    assert "farthest from the deck" in play(f"new godslayer Me --toss {house}")
    assert (status()["pool"], [side["name"] for side in status()["sides"]]) == (pool, ["Me", "Rival"])


def take_picked(places, only_round):
    return scoring.rivals_turn(Pool, lambda pool, edition: pool.rival_takes_picked(places, edition), only_round)


def test_a_level_changes_nothing_for_two():
    play("new godslayer Ann Bob --house level=3")
    assert status()["pool"] == 60 and "no rival" in refused("rival tyrant, golem")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("new godslayer Me --house level=4", "levels 1 to 3"),
        ("new godslayer rival", "Choose another name"),
        ("new godslayer Me --first Rival", "first turn is yours"),
        ("new alliances Ann+Bob", "2 to 4 teams"),
        ("new tower Me", "2 players"),
    ],
)
def test_what_cannot_be_started(line, why):
    assert why in refused(line)


def test_a_copy_from_the_first_release_still_refuses_one_player(tmp_path):
    ZipFile(Path(__file__).parents[1] / "games/godslayer/made-by-0.1.0.zip").extractall(tmp_path)
    folder = next(file.parent for file in tmp_path.rglob("game.yaml") if "extends" not in file.read_text("utf-8"))
    assert "2 to 4 players, not 1" in refused(f"new '{folder}' Me")
    assert "needs 2 to 4 bots" in referee("simulate", folder, "--bots", "normal").err


@pytest.mark.parametrize(
    "typed", ["Wind Tyrant, Avatar Golem", "tyrant golem", "wind tyrant avatar golem", "golem and tyr"]
)
def test_a_monster_pays_from_the_pool_and_any_other_card_gives_its_star(typed):
    assert "Rival gains 3 honour and 2 stars" in play("new godslayer Me", f"rival {typed}")
    now = status()
    assert (scores(), now["pool"], now["round"], now["turn"], now["uncounted"]) == ([0, 5], 47, 2, "Me", ["Me"])


@pytest.mark.parametrize("typed", ["tyrant, tyrant", "wind tyrant and wind tyrant", "tyr, tyrant"])
def test_a_card_named_twice_counts_twice(typed):
    play("new godslayer Me", f"rival {typed}", f"defeat Me {typed}")
    assert scores() == [6, 6]


@pytest.mark.parametrize(("monster", "cards"), [("widow", "a card"), ("newt", "a card"), ("bishop", "up to 2 cards")])
def test_an_attack_is_read_out_as_a_banishing(monster, cards):
    assert f"Also: You may banish {cards} from the centre line." in play("new godslayer Me", f"defeat Me {monster}")


@pytest.mark.parametrize(("players", "is_legal"), [("Me", True), ("Me Bob", False)])
def test_the_judge_allows_that_banishing_only_alone(players, is_legal):
    play(f"new godslayer {players}")
    turn = "play 2 Heavy Infantry; defeat Corrosive Widow; banish Wind Tyrant from the line"
    ruled = json.loads(referee("judge", turn, "--json").out)
    assert (ruled["legal"], "opponent" in " ".join(ruled["notes"])) == (is_legal, not is_legal)


def test_its_stars_add_up_and_can_be_undone_and_corrected():
    play("new godslayer Me", "rival 2 grand design", "rename Rival Shade", "next", "rival golem widow")
    assert (scores(), status()["round"]) == ([0, 17], 3)
    play("undo")
    assert (scores(), status()["pool"]) == ([0, 12], 50)
    play("count Shade 10", "rival golem, golem")
    assert scores() == [0, 14]


@pytest.mark.parametrize(
    ("typed", "why"), [("mystic, golem", "mystic"), ("3 golem", "not 3"), ("4", "honour"), ("0 golem", "Give the 2")]
)
def test_what_the_rival_cannot_take(typed, why):
    play("new godslayer Me")
    assert why in refused(f"rival {typed}")


def test_one_card_is_taken_with_a_warning():
    play("new godslayer Me")
    assert "1 of its 2 cards" in referee("rival", "wind", "tyrant").err and scores() == [0, 3]


def test_picked_cards_count_once_for_a_round():
    places = {card["name"]: place for place, card in enumerate(load_edition("godslayer")["cards"])}
    play("new godslayer Me")
    pair = [places["Wind Tyrant"], places["Avatar Golem"]]
    assert take_picked(pair, 1).match.scores == [0, 5]
    for cards, round_number in ((pair, 1), ([places["Cultist"]], 2), ([9999], 2), ([], 2)):
        with pytest.raises(UserError):
            take_picked(cards, round_number)
    assert scores() == [0, 5]


def test_the_rival_plays_last_and_wins_a_tie():
    assert "Still to play: Rival" in play("new godslayer Me --house pool=4", "honour Me 4")
    assert "Still to count: Me." in play("rival tyrant golem")
    assert "last turn" in refused("rival tyrant golem")
    play("count Me 1", "finish")
    assert (scores(), status()["winners"]) == ([5, 5], ["Rival"])


@pytest.mark.parametrize(("stars", "has_won"), [(6, True), (4, False)])
def test_history_and_the_link_know_only_the_person(stars, has_won):
    play("new godslayer Me --house level=3", "rival tyrant golem", f"count Me {stars}", "finish")
    (record,) = play("history").split("Best\n")[1].splitlines()
    assert record.split() == ["Me", "Godslayer", "alone,", "level", "3", "1", str(int(has_won)), str(stars)]
    link = json.loads(unquote(play("export").partition("data=")[2]))
    assert [(each["name"], each["score"], each["winner"]) for each in link["players"]] == [("Me", stars, has_won)]
    assert link["comments"] == "Played alone, at level 3. The rival scored 5."
    play("rematch")
    assert (status()["pool"], [side["name"] for side in status()["sides"]], scores()) == (35, ["Me", "Rival"], [0, 0])


@pytest.mark.slow
def test_a_whole_game_on_the_live_screen():
    with live_screen() as live:
        live.enter("godslayer", "Me --house pool=9", "m 2 cultist", "r tyrant golem")
        assert "round 2, Me's turn" in live.text
        live.enter("r 2 widow")
        assert "Me, how many stars?" in live.text
        live.enter("10")
        assert "ME WINS" in live.text
    assert scores() == [12, 11]


@pytest.mark.parametrize("dealt", ["", "--moves"])
def test_a_rematch_keeps_the_rival_s_new_name(dealt):
    play(f"new godslayer Me {dealt}", "rename Rival Shade", "rename Me Rival", "rematch")
    assert [side["name"] for side in status()["sides"]] == ["Rival", "Shade"]
    assert list(status()["bots"]) == ["Shade"] * bool(dealt)
