"""The score sheet: rounds, corrections, decimals, people who come and go, and the turn's countdown."""

import re
from fractions import Fraction
from shlex import split

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from referee.service import matches
from referee.table.exports import sheet_json, status_json
from referee.table.notices import should_ring
from referee.table.sheet import running_totals
from tests.support.referee import referee
from tests.support.scripted import write_game
from tests.support.table import fresh_home, play, refused, scores, status

pytestmark = pytest.mark.usefixtures("time")
THREE = "new X Ann Bob Cat --plain"


def sheet():
    return referee("sheet", "--json").json()


def log():
    return [entry["text"] for entry in referee("log", "--json").json()]


def test_score_adds_to_the_round_under_way_and_next_ends_it():
    assert "as in 'round 3 0 1'" in play(THREE, "score a 3", "score b 0", "score c 1")
    play("score a 2", "next --round", "score b 4", "score c 5 --round 1")
    assert sheet() == {"sides": ["Ann", "Bob", "Cat"], "rounds": [[5, 0, 6], [None, 4, None]], "totals": [5, 4, 6]}
    assert "No entry yet in round 2: Ann and Cat." in play("sheet")
    assert "no round 3 yet" in refused("score a 1 --round 3")


def test_a_table_that_adds_points_as_they_come_is_soon_left_alone():
    play("new X Ann Bob --plain")
    assert ["next round" in play(f"score {who} 1") for who in "ababa"] == [False, True, True, True, False]


def test_whole_rounds_end_themselves_up_to_the_last():
    play(f"{THREE} --rounds 3 --wins lowest", "round 1 2 3", "round 4, -5, 6")
    assert (status()["round"], status()["turn"], status()["last_round"]) == (3, None, True)
    assert "THAT WAS THE LAST ROUND" in play("round - 1 -", "round 0 - 2")
    assert "Round 3 is the last" in refused("round 1 1 1")
    assert "Bob wins" in play("finish")
    assert sheet()["rounds"] == [[1, 2, 3], [4, -5, 6], [0, 1, 2]]
    assert re.findall(r"(\w+ by \d+) +(█+)", play("sheet")) == [
        ("Ann by 1", "█" * 2),
        ("Bob by 8", "█" * 16),
        ("Bob by 7", "█" * 14),
    ]


def test_a_whole_round_never_replaces_entries_unless_its_number_is_given():
    play(THREE, "score a 9", "round 1 2 3", "round 4 5 6 --round 2", "finish")
    assert sheet()["rounds"] == [[9, None, None], [4, 5, 6]]
    assert log()[-2] == "Round 2: Ann 4 (was 1), Bob 5 (was 2), Cat 6 (was 3)"


def test_a_correction_keeps_both_figures_and_can_call_off_the_last_round():
    play(f"{THREE} --target 50", "round 1 2 3", "round 4 51 6")
    assert "Round 2: Bob 15 (was 51)." in play("correct bob 15")
    play("round 7 8 9", "correct ann - --round 1")
    assert sheet()["rounds"] == [[None, 2, 3], [4, 15, 6], [7, 8, 9], [None] * 3]
    play("undo 3")
    assert scores() == [5, 53, 9]


def test_filling_the_last_cell_does_not_take_a_turn_from_a_table_that_passes_them():
    play(THREE, "next", "round 1 2 -", "next", "round - - 3")
    assert (status()["round"], status()["turn"]) == (1, "Cat")


def test_decimals_are_exact():
    play("new X Ann Bob --plain --categories a,b", "score ann 0.1 a", "score ann 0,2 b", "count bob .3 0")
    assert "A draw. Ann and Bob are level on 0.3" in play("finish")
    play(THREE, *["score a 0.1"] * 10, "score b -2.50")
    assert re.findall(r'"score": (.*),', play("status --json")) == ["1", "-2.5", "0"]


def test_one_entry_is_for_several_sides_and_a_whole_name_comes_first():
    play(THREE, "rename cat A,B", "score a,b 1", "score ann,bob,ann 2", "leave bob", "score ALL 10")
    assert (scores(), log()[-1]) == ([12, 2, 11], "Ann and A,B score 10 points each")
    play("undo", "rename ann Allan", "score all 5")
    assert scores() == [7, 2, 1]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("start", "line", "reason"),
    [
        (THREE, "score a 1.234", "at most two decimals"),
        (THREE, "score a 1,000", "at most two decimals"),
        (THREE, "score a,dan 1", "no player called 'dan'"),
        (THREE, "round 1 2", "Give 3 numbers, for Ann, Bob and Cat"),
        (THREE, "round - - -", "Give 3 numbers"),
        (THREE, "correct a 1 --round 2", "no round 2"),
        (THREE, "join ann", "Two players are called"),
        (THREE, "join Dan+Eve", "has no teams"),
        ("new X A --plain", "leave a", "last one in the game"),
        ("new X A B --plain --categories a,b", "round 1 2", "scored by category"),
        ("new tower Red Blue", "round 1 -1", "has only 0"),
        ("new tower Red Blue", "join Green", "nobody can join"),
        ("new godslayer A B", "join C", "The pool holds honour for those who began"),
        ("new godslayer A B", "round 1 0.5", "not a whole number"),
        ("new godslayer Me", "leave me", "played alone"),
        ("new tower Red Blue --moves", "leave red", "that the referee deals"),
        ("new tower Red Blue --moves", "round 1 2", "fills in the sheet"),
    ],
)
def test_what_cannot_be_done_is_refused_plainly(start, line, reason):
    play(start)
    assert reason in refused(line)


def test_an_entry_that_was_missed_changes_the_result():
    play("new godslayer Ann Bob", "honour a 5", "finish", "count a 1", "count b 4")
    assert "--round" in refused("honour b 3")
    assert "Bob wins" in play("defeat b wind tyrant --round 1")
    assert sheet() == {"sides": ["Ann", "Bob"], "rounds": [[5, 3]], "stars": [1, 4], "totals": [6, 7]}
    assert "Ann wins" in play("correct a 8")


def test_a_side_that_is_out_keeps_its_score_is_skipped_and_cannot_win():
    play(f"{THREE} --target 9", "score b 9", "score c 1", "leave b", "next")
    assert (status()["turn"], status()["last_round"], status()["out"]) == ("Cat", False, ["Bob"])
    assert "Bob is out" in refused("turn b") and "Bob is out" in refused("finish --winner b")
    assert "Cat wins. Final score: Cat 1, Ann 0." in play("finish")
    assert "Cat is out. Round 2: Ann's turn" in play("undo", "leave c")
    assert "Ann wins. The last one standing" in play("finish")
    assert "Bob wins" in play("undo", "join BOB", "finish")


def test_a_latecomer_has_a_column_and_the_last_turn():
    play("new X Ann Bob --plain --player-time 1:00", "round 1 2", "join Mary Jo", "round 3 4 5", "next", "next")
    assert (sheet()["rounds"][:2], status()["turn"]) == ([[1, 2, None], [3, 4, 5]], "Mary Jo")
    play("undo 4")
    assert sheet()["sides"] == ["Ann", "Bob"]
    play("join Cat --points 2.5")
    assert sheet()["rounds"] == [[1, 2, 2.5], [None] * 3]


def test_the_count_does_not_wait_for_a_side_that_is_out():
    assert "Bob wins" in play("new godslayer Ann Bob Cat", "honour a 9", "leave a", "count b 2", "count c 1", "finish")


def test_a_dealt_game_fills_in_its_own_sheet():
    play("new godslayer A B --bot A=easy --bot B=easy --seed 1", *["move best"] * 10)
    rounds = sheet()["rounds"]
    assert [sum(filter(None, column)) for column in zip(*rounds, strict=True)] == scores()
    assert len(rounds) == status()["round"] and sum(map(any, rounds)) > 1


def test_the_countdown_warns_rings_and_starts_again_with_each_turn(time):
    def rings_within(seconds):
        before = matches.current()
        time.passes(seconds)
        return should_ring(before, matches.current())

    play(f"{THREE} --turn-time 0:30", "clock start")
    assert [rings_within(seconds) for seconds in (19, 1, 9, 1, 5)] == [False, True, False, True, False]
    assert "OUT OF TIME. Ann's turn has run out." in play("status")
    assert "Bob's turn [00:30]" in play("next")
    time.passes(4)
    play("clock pause")
    time.passes(99)
    assert status()["turn_remaining"] == 26
    play("rematch")
    assert status()["turn_remaining"] == 30


def looked_at():
    match, entries = matches.logged()
    return sheet_json(match), status_json(match), [entry.line for entry in entries]


def replayed(lines):
    """Each side's figure in each round, from the words of the log alone."""
    cells, under_way = {}, 1
    for line, round_after in lines:
        named = re.match(r"Round (\d+): ", line)
        number, text = (int(named[1]), line[named.end() :]) if named else (under_way, line)
        if found := re.fullmatch(r"(.*) (score|lose)s? ([\d.]+) points?( each)?", text):
            for name in re.split(", | and ", found[1]):
                cells[name, number] = cells.get((name, number), 0) + Fraction(found[3]) * (-1) ** (found[2] == "lose")
        elif named:
            for name, figure, was in re.findall(r"(\w+) (blank|[-\d.]+)(?: \(was (.*?)\))?", text):
                before = cells.pop((name, number), None)
                cells |= {} if figure == "blank" else {(name, number): Fraction(figure)}
                assert Fraction(was) == before if was else before in (None, cells.get((name, number)))
        under_way = round_after
    return cells


WHO = st.sampled_from(["Ann", "Bob", "Cat", "Dan"])
FIGURE = st.sampled_from(["0", "1", "-3", "0.1", "0.2", "12.35", "-0.7"])
IN_ROUND = st.sampled_from(["", "", " --round 1", " --round 2", " --round 3"])
COMMANDS = st.one_of(
    st.builds("score {} {}{}".format, WHO | st.sampled_from(["all", "Ann,Bob"]), FIGURE, IN_ROUND),
    st.builds("correct {} {}{}".format, WHO, FIGURE | st.just("-"), IN_ROUND),
    st.builds("round {} {} {} {}".format, *[FIGURE | st.just("-")] * 4),
    st.builds("{} {}".format, st.sampled_from(["join", "leave"]), WHO),
    st.sampled_from(["undo", "undo", "undo", "redo", "next", "next --round", "finish"]),
)


@pytest.mark.slow
@settings(max_examples=settings().max_examples // 4)
@given(st.lists(COMMANDS, min_size=10, max_size=25))
def test_the_sheet_the_totals_and_the_log_always_agree(commands):
    with fresh_home():
        play("new X Ann Bob --plain")
        past, undone = [looked_at()], []
        for command in commands:
            if command.startswith("round"):  # It takes as many figures as there are sides still in.
                command = " ".join(command.split()[: 1 + len(past[-1][1]["sides"]) - len(past[-1][1]["out"])])
            is_done = referee(*split(command)).code == 0
            now = looked_at()
            if is_done and command in ("undo", "redo"):
                source, target = (past, undone) if command == "undo" else (undone, past)
                target.append(source.pop())
            elif is_done:
                past, undone = [*past, now], []
            (shown, state, _), (expected, earlier, _) = now, past[-1]
            assert (shown, state["out"], state["winners"]) == (expected, earlier["out"], earlier["winners"])
            assert now[2] == [lines[-1] for _, _, lines in past]
            cells = {
                (name, number): Fraction(str(figure))
                for number, row in enumerate(shown["rounds"], 1)
                for name, figure in zip(shown["sides"], row, strict=True)
                if figure is not None
            }
            assert cells == replayed([(lines[-1], each["round"]) for _, each, lines in past])
            sums = [sum(figure for (who, _), figure in cells.items() if who == name) for name in shown["sides"]]
            assert [Fraction(str(total)) for total in shown["totals"]] == sums
            assert shown["totals"] == [side["score"] for side in state["sides"]]
            assert not {*state["winners"], None if state["over"] else state["turn"]} & set(state["out"])


def test_a_script_scores_decimals(tmp_path):
    script = """
    def set_up(table):
        pass

    def turn(table, player):
        player.score += player.choose("How much?", [0.1, 0.2])
        if table.turns == 3:
            table.finish()
    """
    assert referee("new", write_game(tmp_path / "tenths", script), "Ann", "Bob", "--moves").code == 0
    assert "Bob wins. Final score: Bob 0.4, Ann 0.3." in play("move 1", "move 2", "move 2", "move 2")
    assert sheet()["rounds"] == [[0.1, 0.2], [0.2, 0.2]]
    assert not re.search(r"\d{4}", play("log"))


@pytest.mark.parametrize(
    ("wins", "scores_so_far", "points", "level"),
    [("lowest", "5 9", 0, 9), ("lowest", "5 9", 9, None), ("lowest", "0 0", 0, None), ("highest", "-5 -2", 0, -5)],
)
def test_the_shell_says_when_a_latecomer_starts_in_the_lead(wins, scores_so_far, points, level):
    play(f"new X Ann Bob --plain --wins {wins}", f"round {scores_so_far}")
    said = play(f"join Di --points {points}")
    assert ("That puts Di in the lead" in said) == (f"--points {level}." in said) == (level is not None)
    assert "in the lead" not in play("leave Ann", "join Ann")


@pytest.mark.parametrize(("ending", "rings"), [("--rounds 2", False), ("--rounds 3 --target 5", True)])
def test_the_last_round_rings_only_when_it_could_not_be_foreseen(ending, rings):
    play(f"new X Ann Bob --plain {ending}")
    before = matches.current()
    play("score a 5" if rings else "round 5 0")
    assert status()["last_round"] and should_ring(before, matches.current()) == rings


def test_a_latecomer_has_no_running_total_before_their_first_entry():
    play("new X Ann Bob --plain", "round -- -1 -3", "join Cat")
    assert running_totals(matches.current()) == [[-1, -3, None], [-1, -3, None]]
    assert "Ann by 2" in play("sheet")
