import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from prompt_toolkit.completion import CompleteEvent
from prompt_toolkit.document import Document

from generator.common.problems import UserError
from referee.table.storage.database import store_file
from referee.table.storage.store import open_store
from referee.terminal.completion import TableCompleter
from referee.terminal.execution import all_commands
from referee.terminal.session import Session
from referee.terminal.shorthand import arguments
from referee.terminal.views import frame
from tests.support.screen import fake_time
from tests.support.table import play


def understood(start, line):
    play(f"new {start}")
    with open_store() as store:
        return arguments(line, store.match(), all_commands().commands)


@pytest.mark.parametrize(
    ("start", "line", "words"),
    [
        ("tower Red Blue", "r 3", ["score", "r", "3"]),
        ("X Ann Bob --plain", "-3 2.5", ["round", "--", "-3", "2.5"]),
        ("X 1 2 --plain", "1 5", ["score", "1", "5"]),
        ("X Ann Bob --plain", "a,b 2.5", ["score", "a,b", "2.5"]),
        ("X Ann Bob --plain", "all 3", ["score", "all", "3"]),
        ("X Ann Bob --plain", "b 4 --round 2", ["score", "b", "4", "--round", "2"]),
        ("X Ann Bob --plain", "note too long?", ["note", "too", "long?"]),
        ("tower Red Blue", "R3", ["score", "R", "3"]),
        ("tower Red Blue", "blue -1", ["score", "blue", "-1"]),
        ("tower P1 P2", "p2 4", ["score", "p2", "4"]),
        ("tower 'Dark Red' Blue", "dark red 2", ["score", "dark red", "2"]),
        ("tower Red Blue", "u", ["undo"]),
        ("tower Red Blue", "referee undo", ["undo"]),
        ("tower Red Blue", "PAUSE", ["clock", "pause"]),
        ("tower Red Blue", "rule 3", ["rule", "3"]),
        ("tower Red Blue", "? what's a stack", ["ask", "--", "what's a stack"]),
        ("godslayer North South", "n 3", ["honour", "n", "3"]),
        ("godslayer North South", "honor n 3", ["honour", "n", "3"]),
        ("godslayer North South", "s king's bane", ["honour", "s", "king's", "bane"]),
        ("godslayer North South", "count n '3 mystic, 2'", ["count", "n", "3 mystic, 2"]),
        ("godslayer North South", 'count n "3 mystic', ["count", "n", '"3', "mystic"]),
        ("alliances North+South East+West", "e+w 2", ["honour", "e+w", "2"]),
    ],
)
def test_short_forms(start, line, words):
    assert understood(start, line) == words


@pytest.mark.parametrize("line", ["red", "r"])
def test_a_name_alone_never_runs_a_command_that_starts_the_same(line):
    with pytest.raises(UserError, match="Add how many"):
        understood("tower Red Blue", line)


# Not `serve`, which would take a port and open a browser.
VERBS = [
    *(name for name in all_commands().commands if name != "serve"),
    "r",
    "n",
    "all",
    "end",
    "buy",
    "speed",
    "?",
    "help",
    "3",
    "--json",
    "'",
    "",
]
NOUNS = """
    set add pause fight boss r b n Red -1 0 3 1:30 4:1 99999999999999999999 cultist mystic play godslayer tower
    gold golem 2d6 runes b=easy
    ' " \\ + , ; -- - --json --game [/b] [rune] {0} %s 李 \u0301 ² ½ \x00 \x1b[2J
"""
WORDS = st.sampled_from(NOUNS.split()) | st.text(max_size=6)
LINES = st.builds(lambda verb, words: " ".join([verb, *words]), st.sampled_from(VERBS), st.lists(WORDS, max_size=4))
STARTS = st.sampled_from(
    [
        "tower Red Blue",
        "alliances N+S E+W",
        "tower Red Blue --bot Blue",
        "godslayer N",
        "godslayer N B --moves",
        "X Red Blue --plain --categories gold,land",
    ]
)


# Shrinking whole sessions takes minutes, and the traceback names the line at fault.
@pytest.mark.slow
@settings(max_examples=20, phases=[Phase.generate])
@given(STARTS, st.booleans(), st.lists(LINES, min_size=12, max_size=20))
def test_no_typed_line_breaks_the_screen(start, finished, lines):
    store_file().unlink(missing_ok=True)  # the search indexes beside it are slow to build again
    with fake_time():
        play(f"new {start}", "finish" if finished else "status")
        session = Session()
        for line in lines:
            for offer in TableCompleter(session).get_completions(Document(line), CompleteEvent()):
                assert -len(line) <= offer.start_position <= 0
            session.submit(line)
            drawn = "".join(text for _, text in frame.draw(session, 80, 22).fragments())
            assert (drawn.count("\n"), "\x1b" in drawn) == (21, False)


@pytest.mark.parametrize(("line", "advice"), [("sma 2", "Did you mean 'Sam'?"), ("zed 2", "To ask: ?")])
def test_a_line_that_is_neither_command_nor_player_gets_advice(line, advice):
    with pytest.raises(UserError) as refusal:
        understood("tower Sam Alex", line)
    assert advice in str(refusal.value)
