import pytest

from referee.service.editions import table_edition
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")


def rule(rule_id):
    return next(f"(rule {each['number']})" for each in table_edition()["rules"] if each["id"] == rule_id)


def test_tower_from_new_to_a_winner(time):
    play("new tower Red Blue", "score r 3", "score BLUE 5", "score blue -1")
    time.passes(1200)
    assert f"Finish the round: Blue plays last {rule('tower/last-round')}" in play("status")
    play("score Red 2")
    assert "Red wins" in play("finish")
    assert {key: status()[key] for key in ("game", "pool", "last_round", "still_to_play", "over", "winners")} == {
        "game": "tower",
        "pool": None,
        "last_round": True,
        "still_to_play": [],
        "over": True,
        "winners": ["Red"],
    }
    assert scores() == [5, 4]


def test_godslayer_from_new_to_a_winner():
    play("new godslayer North East South")
    assert "North 27 (5 red, 2 white)" in play("honour n 27")
    assert status()["pool"] == 63
    play("honor s 40", "honour e 30", "count n 31", "count e 20", "count s 10")
    table = [line.split() for line in play("finish").splitlines()]
    assert ["North", "27", "(5", "red,", "2", "white)", "31", "58"] in table
    assert (scores(), status()["winners"]) == ([58, 50, 50], ["North"])


def test_alliances_from_new_to_a_winner():
    play("new alliances North+South East+West", "honour n 10", "honour s 5", "honour west+east 7")
    assert (scores(), status()["pool"]) == ([15, 7], 98)
    play("count n 1", "count s 2", "count e+w 20", "finish")
    assert (scores(), status()["winners"]) == ([18, 27], ["East+West"])


@pytest.mark.parametrize(("taker", "waiting"), [("North", ["East", "South"]), ("East", ["South"]), ("South", [])])
def test_an_empty_pool_names_who_still_gets_a_turn(taker, waiting):
    play("new godslayer North East South", "honour North 89")
    assert not status()["last_round"]
    said = play(f"honour {taker} 4")
    assert (f"Still to play: {', '.join(waiting)}" if waiting else "Nobody else gets a turn") in said
    assert rule("godslayer/game-end-trigger") in said
    play("honour South 6")
    assert (status()["pool"], status()["last_round"], status()["still_to_play"]) == (0, True, waiting)
    assert sum(scores()) == 99


def test_a_correction_that_refills_the_pool_calls_off_the_last_round():
    play("new godslayer North South", "honour n 61", "honour n -1")
    assert status()["still_to_play"] == ["South"]
    play("honour n -1")
    assert (status()["pool"], status()["last_round"], status()["still_to_play"]) == (1, False, [])
    play("honour s 1")
    assert (status()["last_round"], status()["still_to_play"]) == (True, [])


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "winners", "verdict", "rule_id"),
    [
        ("tower Red Blue", [], "A draw", "tower/tied-score"),
        ("godslayer Red Blue Green", ["Green"], "Green wins", "godslayer/tied-score"),
        ("godslayer Red Blue --house shared-win", ["Red", "Blue"], "share the win", "godslayer/tied-score"),
        ("alliances N+S E+W", ["E+W"], "E+W wins", "alliances/tied-alliances"),
        ("alliances N+S E+W --house shared-win", ["N+S", "E+W"], "share the win", "alliances/tied-alliances"),
    ],
)
def test_a_tie_is_settled_by_its_rule(start, winners, verdict, rule_id):
    play(f"new {start}")
    said = play(*(f"count {player} 0" for player in status()["uncounted"]), "finish")
    assert status()["winners"] == winners
    assert verdict in said
    assert rule(rule_id) in said


def test_only_those_who_tie_for_the_lead_are_in_the_tie_break():
    play("new godslayer North East South", "honour n 5", "honour e 5", "honour s 4", "finish")
    play("count n 0", "count e 0", "count s 0")
    assert status()["winners"] == ["East"]


def test_next_point_wins():
    play("new tower Red Blue --house next-point-wins", "score r 2", "score b 2")
    assert "NEXT POINT WINS" in play("finish")
    assert not status()["over"]
    assert "Blue wins" in play("score b 1")
    assert (status()["over"], status()["clock"]["state"]) == (True, "stopped")
    play("undo")
    assert (status()["over"], status()["clock"]["state"]) == (False, "running")


def test_stop_dead_takes_corrections_but_no_late_points(time):
    play("new tower Red Blue --house stop-dead --house time-limit=10:00", "score r 3")
    time.passes(600)
    assert "Stop at once" in play("status")
    assert rule("tower/last-round") in refused("score b 4")
    play("score r -1", "finish")
    assert scores() == [2, 0]


def test_stop_dead_with_level_scores_plays_on_for_the_next_point(time):
    play("new tower Red Blue --house stop-dead --house next-point-wins", "clock start")
    time.passes(1200)
    play("score r 1")
    assert status()["winners"] == ["Red"]


def test_house_rules_set_the_pool_and_the_limit(time):
    play("new godslayer North South --house pool=45 --house time-limit=30:00", "honour n 1")
    assert (status()["pool"], status()["clock"]["remaining"]) == (44, 1800)
    time.passes(1800)
    assert status()["last_round"]


def test_finishing_names_the_uncounted_and_still_takes_their_stars():
    play("new godslayer North South", "honour n 5", "count n 1")
    finished = referee("finish")
    assert "South" in finished.err and "wins" not in finished.out
    assert "South wins" in play("count s 9")
    assert "North wins. Final score: North 6, South 4." in play("count s 4")


@pytest.mark.parametrize(
    ("start", "line", "message"),
    [
        ("tower", "score Rde 1", "Did you mean 'Red'?"),
        ("tower", "score Red three", "not a score"),
        ("tower", "score Red 1.5", "not a whole number"),
        ("tower", "score Red ²", "not a score"),
        ("tower", f"score Red {'9' * 5000}", "limit of 9,999"),
        ("tower", "score Red -1", "has only 0"),
        ("tower", "score Red+Blue 1", "not one side"),
        ("tower", "honour Red 1", "'score WHO N'"),
        ("tower", "count Red 1", "'score WHO N'"),
        ("tower", "defeat Red Cultist", "'score WHO N'"),
        ("godslayer", "score Red 1", "'honour WHO N'"),
        ("godslayer", "defeat Red Mystic", "no monster called"),
        ("godslayer", "defeat Nobody Cultist", "no player called"),
        ("godslayer", "count Red -3", "cannot be negative"),
        ("godslayer", "count Red '2 mystic, cultist'", "is a monster"),
        ("godslayer", "count Red '2 mistic'", "Did you mean 'Mystic'?"),
    ],
    ids=lambda text: text[:24],
)
def test_bad_input_changes_nothing(start, line, message):
    play(f"new {start} Red Blue")
    assert message in refused(line)


def test_an_ambiguous_name_lists_the_players():
    play("new tower Red Rose")
    assert "Red or Rose" in refused("score r 1")


@pytest.mark.parametrize("line", ["score r 1", "clock start", "clock add 1:00", "finish"])
def test_a_finished_game_is_closed(line):
    play("new tower Red Blue", "finish")
    assert "'undo' reopens it" in refused(line)
