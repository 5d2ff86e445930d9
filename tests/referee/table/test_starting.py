import shutil
from pathlib import Path

import pytest

from generator.source.files.locate import bundled_games
from referee.service.editions import table_edition
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")


def sides():
    return [side["name"] for side in status()["sides"]]


@pytest.fixture
def own_game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(block=""):
        Path("duel").mkdir()
        Path("duel/cards.yaml").write_text("- name: Pawn\n", encoding="utf-8")
        decks = "title: Duel\ndecks:\n  - {name: all, cards: cards.yaml}\n"
        Path("duel/game.yaml").write_text(decks + block, encoding="utf-8")

    return write


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("tower Red", "takes 2 players, not 1"),
        ("godslayer A B C D E", "takes 2 to 4 players, not 5"),
        ("alliances A+B", "takes 2 to 4 teams, not 1"),
        ("alliances A B C D", "North+South East+West"),
        ("alliances A+ B+C D+E", "teams of two"),
        ("godslayer A+B C+D", "no teams"),
        ("tower Red red", "Two players are called"),
        ("tower Red 'B\x1b[2J'", "will not do as a name"),
        (f"tower Red {'B' * 41}", "1 to 40"),
        ("towr Red Blue", "Did you mean 'tower'?"),
        ("tower Red Blue --house stop-daed", "Did you mean 'stop-dead'?"),
        ("tower Red Blue --first Green", "no player called"),
        ("godslayer Red Blue --seed 1", "Add --moves or --bot"),
        ("godslayer Red Blue --bot Blue=fiendish", "fiendish"),
    ],
)
def test_a_bad_start_leaves_the_current_game(line, message):
    play("new tower Red Blue")
    assert message in refused(f"new {line}")


@pytest.mark.parametrize("typed", ["North+South East+West", "North + South, East + West", "'North +South' East+ West"])
def test_allies_as_people_type_them(typed):
    play(f"new alliances {typed}")
    assert sides() == ["North+South", "East+West"]


def test_names_stay_text_and_match_however_the_accent_was_typed():
    referee("new", "tower", "Zoe\u0308", "x'); DROP TABLE games;--")
    play("score zoë 1", "score zoe\u0308 1", "score x 5")
    assert (sides(), scores()) == (["Zoë", "x'); DROP TABLE games;--"], [2, 5])


def test_whoever_starts_the_seating_order_is_kept():
    play("new godslayer North East South --first e")
    assert sides() == ["East", "South", "North"]
    orders = set()
    while len(orders) < 2:
        play("new godslayer N E S --toss")
        orders.add("".join(sides()))
    assert orders <= {"NES", "ESN", "SNE"}


def test_the_set_up_is_for_that_many_players():
    said = play("new godslayer North East South")
    assert "8 Apprentice and 2 Militia, and draws 5" in said
    assert "90 honour in the pool: 15 red crystals and 15 white" in said
    assert "the 100 centre cards" in said
    assert play("setup") == said
    assert "print 2 more" in play("new alliances A+B C+D E+F")
    assert "the 18 god cards" in play("new tower Red Blue")


@pytest.mark.slow
def test_a_game_keeps_its_cards_and_rules_when_the_yaml_goes(tmp_path):
    folder = shutil.copytree(bundled_games()["godslayer"].parent, tmp_path / "mine")
    assert referee("new", folder, "North", "South").code == 0
    shutil.rmtree(folder)
    assert "(rule " in play("defeat n wind tyrant", "count s '3 mystic'", "count n 0", "finish")
    assert scores() == [3, 3]
    play("rematch", "defeat s cultist")
    assert table_edition()["name"] == "mine"


def test_a_game_without_a_referee_block_has_points_and_a_clock(own_game, time):
    own_game()
    play("new duel A B C D E", "score c 4")
    time.passes(30)
    assert "C wins" in play("finish")
    assert status()["clock"] == {"state": "stopped", "elapsed": 30, "remaining": None}


def test_a_game_without_an_engine_may_have_a_limit_and_a_pool(own_game):
    own_game("referee:\n  players: 3\n  time_limit: 5:00\n  pool_per_player: 10\n")
    play("new duel A B C", "honour a 4")
    assert (status()["pool"], status()["clock"]["remaining"]) == (26, 300)


@pytest.mark.parametrize(
    ("setting", "message"),
    [
        ("engine: towre", "Did you mean 'tower'?"),
        ("players: [4, 2]", "fewest and most"),
        ("players: lots", "fewest and most"),
        ("team_size: 0", "1 or more"),
        ("pool_per_player: many", "whole number"),
        ("time_limit: soon", "such as 20:00"),
        ("units: 0", "1 or more"),
        ("hand_size: 31", "over the limit of 30"),
        ("move_dice: 6", "Did you mean 'move_die'?"),
        ("time_limt: 5:00", "Did you mean 'time_limit'?"),
    ],
)
def test_a_mistake_in_the_referee_block_is_located(own_game, setting, message):
    own_game(f"referee:\n  {setting}\n")
    error = refused("new duel A B")
    assert error.startswith(f"{Path('duel/game.yaml')}:5: ")
    assert message in error
