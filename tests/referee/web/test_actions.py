"""What each action of the page does to the table. Sides and players are picked so that no two numbers agree."""

import secrets

import pytest

from generator.common.problems import UserError
from referee.service import changes, matches
from referee.table.storage.devices import Tap
from referee.web.actions import Actions
from referee.web.match_view import match_view
from referee.web.offers import Offers
from tests.support.table import play, scores, status

pytestmark = pytest.mark.usefixtures("time")
ALLIANCES = "new alliances N+S E+W"
PAD = "new Isles Ann Bob --plain --categories gold,land"


def tap(action, device="phone", is_host=True, **arguments):
    glance = matches.glance(0)
    sent = Tap(secrets.token_hex(16), device, glance.match.key if glance else "")
    return changes.once(sent, lambda: Actions(device, is_host, Offers(())).call(action, arguments))


def view():
    return match_view(matches.glance(8))


def place(name):
    return [card["name"] for card in matches.edition_played(matches.current())["cards"]].index(name)


def offer(title):
    return next(each["key"] for each in Offers(()).listed() if each["title"] == title)


def players():
    return [side["players"] for side in status()["sides"]]


def test_every_action_has_a_test_here():
    assert [name for name in Actions.named if f"test_{name}" not in globals()] == []


def test_score():
    play("new Isles A+B C+D --plain --categories gold,land")
    tap("score", side=1, points=-3, category="land")
    assert [side["categories"] for side in status()["sides"]] == [{"gold": 0, "land": 0}, {"gold": 0, "land": -3}]


def test_one_tap_scores_for_several_sides():
    play("new X A B C --plain", "round 1 2 3")
    assert tap("score", side=2, also=[0], points=0.1) == "A and C score 0.1 points each"
    assert view()["sheet"]["rows"] == [[1, 2, 3], [0.1, None, 0.1]]


def test_write_cells():
    play("new X A B C --plain")
    tap("write_cells", round=1, cells={"2": 7.5}, seen=[None] * 3)
    with pytest.raises(UserError, match="changed C's round 1 to 7"):
        tap("write_cells", round=1, cells={0: 1, 1: 2, 2: 3}, seen=[None] * 3)
    tap("write_cells", round=1, cells={0: 1, 1: 0}, seen=[None] * 3)
    assert (view()["sheet"]["open_round"], status()["turn"]) == (2, None)
    assert tap("write_cells", round=1, cells={2: None}, seen=[1, 0, 7.5]) == "Round 1: C blank (was 7.5)"
    assert view()["sheet"]["rows"] == [[1, 0, None], [None] * 3]


def test_join():
    play("new X Bob Cat --plain")
    colours = [side["colour"] for side in view()["sides"]]
    tap("join", name=" Ann ")
    tap("take_seat", player=2)
    assert (players(), [side["colour"] for side in view()["sides"]][:2]) == ([["Bob"], ["Cat"], ["Ann"]], colours)
    tap("undo")
    assert tap("join", name="Dan", points=7) == "Dan joins in round 1, and starts on 7"
    assert not view()["players"][2]["is_seated"]


def test_leave():
    play("new X A+B C+D E+F --plain")
    tap("leave", side=1)
    assert [side["is_out"] for side in view()["sides"]] == [False, True, False]


def test_note():
    play("new X A B --plain", "finish")
    tap("note", number=1, text="Slow", rating=2)
    tap("note", "another phone", number=1, text="", rating=5)
    tap("note", number=1, text="Slow at first", rating=3)
    assert (matches.current().ratings, matches.current().notes) == ([5, 3], ["Slow at first"])


def test_delete():
    play("new X A B --plain", "new Y A B --plain")
    tap("delete", number=2)
    tap("score", side=1, points=3)
    assert (status()["title"], scores()) == ("X", [0, 3])


def test_restore():
    play("new X A B --plain", "score b 2", "delete 1")
    tap("restore", number=1)
    assert scores() == [0, 2]


def test_honour():
    play(ALLIANCES)
    tap("honour", side=1, points=7)
    assert (scores(), status()["pool"]) == ([0, 7], 113)


def test_defeat():
    play(ALLIANCES)
    assert "Wind Tyrant" in tap("defeat", side=1, monster="Wind Tyrant")
    assert (scores(), status()["pool"]) == ([0, 3], 117)


def test_earn():
    play(ALLIANCES)
    assert "Hedge Sprite" in tap("earn", side=1, bonus="Hedge Sprite")
    assert (scores(), status()["pool"]) == ([0, 3], 117)


def test_rival_takes():
    play("new godslayer Me")
    tap("rival_takes", cards=[place("Wind Tyrant"), place("Avatar Golem")], round=1)
    assert (scores(), status()["round"]) == ([0, 5], 2)
    with pytest.raises(UserError, match="already entered"):
        tap("rival_takes", cards=[place("Wind Tyrant")], round=1)


def test_count():
    play(ALLIANCES)
    tap("count", player=1, cards={place("Mystic"): 3}, stars=10)
    assert (scores(), status()["uncounted"]) == ([13, 0], ["N", "E", "W"])


def test_fill_in_pad():
    play("new Isles A+B C+D --plain --categories gold,land")
    tap("fill_in_pad", side=1, column=["", " 4"])
    assert (status()["sides"][1]["categories"], status()["uncounted"]) == ({"gold": 0, "land": 4}, ["A+B"])


def test_a_column_keeps_what_someone_else_has_added_to_a_cell_that_it_did_not_touch():
    play(PAD, "score a 5 gold")
    with pytest.raises(UserError, match="changed Ann's gold to 5"):
        tap("fill_in_pad", side=0, column=["1", "2"], seen=[None, None])
    tap("fill_in_pad", side=0, column=[None, "2"], seen=[None, None])
    assert scores() == [7, 0]


@pytest.mark.parametrize(
    ("start", "arguments", "winners"),
    [
        ("new X A B --plain --tie-break earlier", {}, ["A"]),
        ("new X A+B C+D --plain", {"winner": 1}, ["C+D"]),
        ("new X A B --plain --wins together", {"is_won": True}, ["A", "B"]),
        ("new X A B --plain --wins together", {"is_won": False}, []),
    ],
)
def test_finish(start, arguments, winners):
    play(start)
    tap("finish", **arguments)
    assert (status()["over"], status()["winners"]) == (True, winners)


def test_two_pages_that_confirm_one_finish_leave_a_tie_to_the_next_point():
    play("new tower Red Blue --house next-point-wins")
    tap("finish")
    with pytest.raises(UserError, match="next point wins"):
        tap("finish", "another phone")
    assert view()["plays_on"]
    assert "Blue wins" in play("score b 1")
    play("undo")
    tap("finish", as_draw=True)
    assert (status()["over"], status()["winners"]) == (True, [])


def test_the_count_opens_after_the_last_turn_and_the_last_count_names_the_winner():
    play("new godslayer Red Blue --house pool=5", "honour r 5", "next", "next")
    assert view()["phase"] == "count"
    tap("count", player=0, cards={}, stars=1)
    assert view()["phase"] == "count"
    tap("count", player=1, cards={}, stars=9)
    assert (view()["phase"], status()["winners"]) == ("result", ["Blue"])


def test_pass_turn():
    play(ALLIANCES)
    tap("pass_turn", round=1, side=0)
    tap("pass_turn", round=1, side=1, again=True)
    assert (status()["turn"], status()["round"], view()["is_extra_turn"]) == ("E+W", 1, True)
    with pytest.raises(UserError, match="already been passed"):
        tap("pass_turn", round=1, side=1)
    tap("pass_turn", round=1, side=1, is_extra=True)
    assert (status()["turn"], status()["round"]) == ("N+S", 2)


def test_give_turn():
    play(ALLIANCES)
    tap("give_turn", side=1)
    assert status()["turn"] == "E+W"


def test_rename():
    play(ALLIANCES)
    tap("rename", player=1, name="Smith, J")
    assert players() == [["N", "Smith, J"], ["E", "W"]]


def test_undo():
    play("new tower Red Blue", "score r 1", "score r 2", "score r 4", "undo")
    tap("undo")
    assert scores() == [1, 0]


def test_redo():
    play("new tower Red Blue", "score r 1", "score r 2", "score r 4", "undo 2")
    tap("redo")
    assert scores() == [3, 0]


def test_run_clock():
    play("new tower Red Blue")
    for step, state, line in (
        ("start", "running", "starts"),
        ("pause", "paused", "paused"),
        ("resume", "running", "on"),
    ):
        assert tap("run_clock", step=step).endswith(line)
        assert status()["clock"]["state"] == state


@pytest.mark.parametrize(("is_added", "remaining"), [(True, 1290), (False, 90)])
def test_set_clock(is_added, remaining):
    play("new tower Red Blue")
    tap("set_clock", time="1:30", is_added=is_added)
    assert status()["clock"]["remaining"] == remaining


def test_move():
    play("new godslayer Me Bot --bot Bot --seed 1")
    tap("take_seat", player=0)
    ending = status()["choices"][-1]["text"]
    with pytest.raises(UserError):
        tap("move", choice=ending, turn=0)
    tap("move", choice=ending, turn=0, is_confirmed=True)
    assert status()["round"] == 2


def test_adjust():
    play(f"{ALLIANCES} --moves")
    tap("take_seat", player=0)
    tap("adjust", player=1, what="runes", amount=7)
    assert {"S", "7"} <= set(play("log").splitlines()[-1].split())


@pytest.mark.parametrize(("on_offer", "can_be_played"), [(False, True), (True, False)])
def test_try_card(on_offer, can_be_played):
    play("new godslayer Me Bot --bot Bot")
    tap("take_seat", player=0)
    tap("try_card", card="Engine of Days", on_offer=on_offer)
    assert "Engine of Days" in play("status")
    assert any("Engine of Days" in choice["text"] for choice in status()["choices"]) == can_be_played


def test_take_seat():
    play(ALLIANCES)
    tap("take_seat", player=1)
    assert matches.glance(0).holders == {1: "phone"}


def test_leave_seat():
    play(ALLIANCES)
    tap("take_seat", player=1)
    tap("take_seat", "other", player=2)
    tap("leave_seat")
    assert matches.glance(0).holders == {2: "other"}


def test_free_seat():
    play(ALLIANCES)
    tap("take_seat", "one", player=1)
    tap("take_seat", "other", player=2)
    with pytest.raises(UserError, match="only on the computer"):
        tap("free_seat", is_host=False, player=2)
    tap("free_seat", player=1)
    assert matches.glance(0).holders == {2: "other"}


def test_start():
    sides = ["Smith, J", "Mum and Dad"]
    tap("start", game=offer("Godslayer"), sides=sides, house={"pool": "9"}, toss=False, player_time="2:00")
    now = status()
    assert (players(), now["pool"], now["sides"][0]["remaining"]) == ([["Smith, J"], ["Mum and Dad"]], 9, 120)
    assert not now["choices"]


def test_start_playing():
    sides = ["Smith, J", "Me"]
    tap("start_playing", game=offer("Godslayer"), sides=sides, bots=["Smith, J=easy"], house={"pool": "90"}, toss=False)
    assert (status()["bots"], status()["house"]) == ({"Smith, J": "easy"}, ["pool=90"])
    assert matches.glance(0).holders == {1: "phone"}


def test_start_plain():
    tap("start_plain", title="Golf", sides=["Mum and Dad"], settings={"wins": "lowest"}, toss=False, player_time="1:00")
    now = status()
    assert (now["title"], players(), now["sides"][0]["remaining"]) == ("Golf", [["Mum and Dad"]], 60)
    assert view()["wins"] == "lowest"


def test_rematch():
    play("new tower Red Blue", "score r 2")
    assert tap("rematch") == "Blue starts"
    assert (status()["number"], players(), scores()) == (2, [["Blue"], ["Red"]], [0, 0])


def test_resume():
    play("new X A B --plain", "new Y A B --plain", "new Z A B --plain")
    tap("resume", number=1)
    assert status()["title"] == "X"


@pytest.mark.parametrize(
    ("action", "arguments", "refusal"),
    [
        ("score", {"side": 0, "points": 10_000}, "That number is too large. The most is 9,999."),
        ("count", {"player": 0, "cards": {}, "stars": -1}, "That number is too small. The least is 0."),
        ("honour", {"side": 0, "points": 2.5}, "That is not a whole number. Write it in digits, such as 3."),
        ("score", {"side": 0, "points": 2.5}, "That is not a whole number, as every score in Tower is."),
        ("score", {"side": 0, "points": None}, "That is not a score. Write it in digits, such as 3 or 2.5."),
        ("rename", {"player": 0, "name": "x" * 4001}, "That is over the limit of 4,000 characters."),
        ("run_clock", {"step": "fly"}, "The referee could not read that request. Reload the page."),
    ],
)
def test_a_bad_argument_is_refused_in_our_own_words(action, arguments, refusal):
    play("new tower Red Blue")
    with pytest.raises(UserError) as refused:
        tap(action, **arguments)
    assert str(refused.value) == refusal
