"""The card games, dealt and followed by the referee, through its commands."""

import re

import pytest

from tests.support.pnp import pnp
from tests.support.referee import referee
from tests.support.table import play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")
AGAINST_A_BOT = "new godslayer Me Bot --bot Bot=easy --seed 1"


def choices():
    return [choice["text"] for choice in status()["choices"]]


def table():
    """All that `status` shows under the scores."""
    return (
        play("status")
        .split("\n\n", 2)[2]
        .replace("An undo or a change of seat has shown something hidden 1 time.\n", "")
    )


@pytest.fixture
def edited(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert pnp("new", "mine", "--from", "godslayer").code == 0

    def edit(name, pattern, new):
        file = tmp_path / "mine" / name
        text, count = re.subn(pattern, new, file.read_text(encoding="utf-8"), count=1)
        assert count
        file.write_text(text, encoding="utf-8")

    return edit


@pytest.mark.slow
@pytest.mark.parametrize(
    "start",
    [
        "godslayer Me Bot --bot Bot=hard",
        "godslayer A B C --bot A=easy --bot B=normal --bot C",
        "godslayer Me --moves",
        "alliances Me+Pal X+Y --bot Pal=normal --bot X+Y=easy",
    ],
)
def test_a_game_is_played_to_its_end_and_the_referee_counts_the_stars(start):
    play(f"new {start} --seed 2 --house pool=6")
    while not (now := status())["over"]:
        assert not any(side["stars"] for side in now["sides"])
        play("move best")
    assert (now["pool"], now["uncounted"], len(now["winners"])) == (0, [], 1)
    assert all(side["stars"] for side in now["sides"])
    won = sum(map(int, re.findall(r"(?:That wins|winning|turn, for|Truce and) (\d+) honour", play("log"))))
    assert won == sum(side["honour"] for side in now["sides"])
    assert "won" in play("history")
    play("undo")
    assert not any(side["stars"] for side in status()["sides"])


def test_finishing_early_counts_the_stars_too():
    play(AGAINST_A_BOT, "adjust Me 6 runes", "move buy mystic", "move buy mystic", "finish")
    assert (scores(), status()["winners"]) == ([2, 0], ["Me"])


def test_a_time_limit_ends_the_game_with_the_round(time):
    play(f"{AGAINST_A_BOT} --house time-limit=1:00", "move all")
    time.passes(61)
    play("move end")
    assert status()["winners"] == ["Bot"]


def test_a_seed_deals_the_same_game_and_is_never_shown():
    dealt = [play(f"new godslayer A B --bot B {seed}") and table() for seed in ("--seed apple", "--seed apple", "", "")]
    assert dealt[0] == dealt[1] != dealt[2] != dealt[3]
    play("resume 1", "move best", "finish")
    assert "apple" not in "".join(map(play, ("status --json", "log --json", "export --json", "history --json")))


def test_undo_and_another_order_of_play_shuffle_the_same():
    play(AGAINST_A_BOT, "move end")
    play("move militia", "move all", "move buy heavy infantry", "move end")
    first = table()
    play("undo 4", "move apprentice", "move all", "move buy heavy infantry", "move end")
    assert table() == first


def test_undo_rolls_the_same_dice_whatever_is_chosen_in_between():
    play("new tower Red Blue --bot Blue --seed 1", "move 1")
    rolls = []
    for choice in (1, 3):
        told = "".join(play("roll") and play(f"move {choice}") for _ in range(4))
        rolls.append(re.findall(r"(?:Red|Blue) rolls (\d)", play("log")))
        assert "Blue rolls" in told
        play("undo 8")
    assert rolls[0] == rolls[1]


def test_a_peek_is_told_to_the_table_and_cannot_be_undone_away():
    play(AGAINST_A_BOT, "move all", "move end")
    assert "had shown what was hidden" in referee("undo").err
    assert "follows an undo" in play("move buy mystic")
    play("undo", "clock pause")
    assert status()["peeks"] == 1
    assert "An undo or a change of seat has shown something hidden 1 time." in play("status")


def test_an_undo_that_showed_nothing_or_is_repeated_is_no_peek():
    play(AGAINST_A_BOT, "move all", "move buy mystic")
    assert referee("undo").err == ""
    play("move buy heavy infantry", "move end", "undo", "move end")
    assert status()["peeks"] == 0


def test_people_at_one_terminal_see_a_hand_only_by_asking():
    shown = [play("new godslayer Ann Bob --moves --seed 1"), *map(play, ("status", "status --json", "log", "steps"))]
    assert not re.search("Apprentice|Militia", "".join(shown))
    assert choices() == ["Play a card from the hand"] * 5 + ["End the turn"]
    assert re.search("Ann holds .*Apprentice", play("hand"))
    assert re.search("Ann holds .*Apprentice", play("move 1"))
    assert not re.search("holds .*(Apprentice|Militia)", play("move end") + play("undo"))


def test_a_bot_ally_plays_first_and_spends_last():
    opening = play("new alliances Me+Pal X+Y --bot Pal=normal --bot X+Y --seed 1")
    assert "Pal plays" in opening
    assert "Pal buys" not in opening
    assert "Pal plays" in play("log")
    assert not any("Pal" in choice for choice in choices())
    play("move end")
    assert re.search(r"Pal buys[^\n]*\n.*Me and Pal end the turn", play("steps"), re.DOTALL)
    assert status()["bots"] == {"Pal": "normal", "X": "best", "Y": "best"}
    assert referee("rename", "Pal", "Friend").code == 0
    assert "Friend plays" in play("rematch")


def test_two_allies_choices_say_whose_they_are():
    play("new alliances Ann+Bob X+Y --bot X+Y --seed 1")
    assert {choice.partition(":")[0] for choice in choices()} == {"Ann", "Bob", "End the turn"}


def test_the_menu_warns_of_what_ending_would_waste():
    assert "End the turn, leaving 5 cards unplayed" in play(AGAINST_A_BOT)
    assert re.search(r"End the turn, leaving \d runes that could buy", play("move all"))
    assert "2 strength that could defeat Cultist" in play("adjust Me 2 strength")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("move buy mystic", r"Mystic costs 3 runes, with 0 to spend\.\nRule \d.*whole cost"),
        ("move buy cultist", "it is defeated, not bought"),
        ("move play mystic", "not in the player's hand"),
        ("move banish apprentice", "No effect allows"),
        ("move skip", "No effect allows"),
        ("move 99", "no choice 99"),
        ("move zebra", "zebra"),
        ("roll", "nothing to roll"),
        ("turn Bot", "cannot be corrected"),
        ("adjust Bot 1 runes", "not Bot's"),
        ("adjust Me -1 runes", "has only 0"),
        ("adjust Me 1000 draw", "from 1 to 99"),
        ("adjust Me 1 gold", "gold"),
        ("try cultist", "never in the line"),
    ],
)
def test_what_is_not_allowed_gets_its_reason_and_changes_nothing(line, message):
    play(AGAINST_A_BOT)
    assert re.search(message, said := refused(line))
    assert "undo" not in said


def test_a_tried_card_asks_in_its_own_words_and_the_hint_gives_a_reason():
    play(AGAINST_A_BOT, "try mistake of creation", "adjust Me 4 strength")
    assert re.search(r"Mistake of Creation with 4 strength\.\nIts reward is to gain 4 honour", play("move all", "hint"))
    assert 'Mistake of Creation says: "Reward: Gain 4 honour. You may banish' in play("move mistake of creation")
    assert "First finish the effect" in refused("move buy mystic")
    play("move skip", "try avatar golem")
    assert "Play Avatar Golem" in choices()


def test_free_text_is_announced_and_carried_out_by_hand(edited):
    edited("supply.yaml", r"(- name: Mystic\n)", r"\1  free_text: Steal a rune.\n")
    assert "does not follow all the text of Mystic" in play("new mine Me Bot --bot Bot --seed 1")
    assert "Mystic" not in play("try mystic", "move all").splitlines()[0]
    assert "Mystic has text that the referee does not follow" in play("move play mystic")
    assert "Me holds" in play("adjust Me 1 draw")
    play("honour Me 3", "move end")
    assert (scores()[0], status()["pool"]) == (3, 60 - sum(scores()))


@pytest.mark.slow
def test_a_bot_whose_turn_could_go_on_for_ever_is_stopped(edited):
    edited("supply.yaml", r"(?s)(name: Cultist.*?cost:) 2", r"\1 0")
    play("new mine Me Bot --bot Bot=easy --seed 1", "move end")
    assert status()["winners"] == ["Bot"]
