"""What the screen is showing, and how typing and passing time change it."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.commands.reply import bold_places, indexing_note
from referee.edition import Edition
from referee.scorers.pool import Pool
from referee.service import matches, moves
from referee.table import clock
from referee.table.match import LogEntry, Match
from referee.table.notices import should_ring
from referee.terminal.execution import all_commands, execute
from referee.terminal.questions import Prompt, Welcome, named_answer, prompt_for, which_game
from referee.terminal.shorthand import arguments, could_be_player, split

SPEEDS = {"slow": 2, "normal": 1, "fast": 0.4, "instant": 0}
"""The seconds that a step lasts."""
RECENT = 20
LONGEST_LINE = 2000
SLOW = ("simulate", "league", "report")
"""These run on the plain terminal, where their progress shows and Ctrl-C stops them."""
_NO_MOVES = ("undo", "redo", "resume", "new", "rematch", "delete", "restore")
"""After these commands the latest steps are old ones, so they are not played back."""
KEYS = """\
Quick entry
  r 3             the start of a player's name, then points or honour
  u, fin, hist    so will the start of a command
  r -1            a correction
  12 0 -5         a whole round, with a score for each side
  r 5 gold        points for a row of the score pad
  r cultist       that player defeats that monster
  r hedge sprite  the honour that that card pays
  who wins ties?  ask about the rules
  2d6+1           roll dice
  new             asks which game and who is playing

Keys
  Space           start, pause or resume the clock
  →               pass the turn
  Tab             complete a command, a player or a card
  Ctrl-Z, Ctrl-Y  undo, redo
  Up, Down        earlier lines, or scroll a long reply
  F2              put the table on everyone's phone
  Esc             back to the scores
  Ctrl-D, quit    leave: the game is saved

Move by move
  Enter           roll, fight or draw a god, or show your hand
  all, end        play all your plain cards; end the turn
  buy mystic      also play, fight or banish, and any card's name
  speed fast      how quickly the bots' turns are shown
  3, or 2:4       what real dice showed, or a move from the list

Commands ('help COMMAND' tells more)
"""


class Playback:
    """Shows the bots' turns one step at a time."""

    def __init__(self) -> None:
        self._speed = "normal"
        self._steps: list[Match] = []
        self._began = 0.0

    @property
    def match(self) -> Match | None:
        """The match as it stood at the step that is being shown, or None once the last has been."""
        seconds = SPEEDS[self._speed]
        place = int((clock.now().steady - self._began) / seconds) if seconds else len(self._steps)
        return self._steps[place] if place < len(self._steps) else None

    def set_speed(self, typed: str) -> str:
        self._speed = match_name(typed, SPEEDS, "speed") if typed else self._speed
        return f"The bots' speed is {self._speed}. 'speed' takes {', '.join(SPEEDS)}."

    def start(self) -> None:
        """Start showing what the last command led to, from the first thing that a bot did."""
        steps = moves.latest_steps() if SPEEDS[self._speed] else []
        first = next((place for place, (step, _) in enumerate(steps) if step.is_bots), len(steps))
        self._steps, self._began = [match for _, match in steps[first:]], clock.now().steady

    def stop(self) -> None:
        self._steps = []


class Message(NamedTuple):
    text: str = ""
    failed: bool = False
    bold: frozenset[int] = frozenset()
    """See `bold_places`."""
    link: str = ""
    is_move: bool = False


class Session:
    def __init__(self, on_opening: Callable[[Edition], object] = lambda _: None) -> None:
        self._on_opening = on_opening
        self.match: Match | None = None
        self.edition: Edition | None = None
        self.recent: list[LogEntry] = []
        self.reply = Message()
        self.scroll = 0
        self.width = 80
        self.ring: Callable[[], object] = lambda: None
        self.redraw: Callable[[], object] = lambda: None
        """Draws at once, for a command that keeps the screen waiting."""
        self.welcome: Welcome | None = None
        self.playback = Playback()
        self._wants_to_finish = False
        self._hand_shown: tuple[int, int, int] | None = None
        """The match, round and side that asked to see its hand."""
        self._unconfirmed: list[str] | None = None
        """A move that would waste something, until Enter confirms it."""
        self.refresh()
        if not self.match or self.match.has_result:
            self.welcome = which_game()

    @property
    def is_ending(self) -> bool:
        match = self.match
        if self.welcome or not match or match.has_result:
            return False
        return self._wants_to_finish or match.has_no_turns_left or match.awaits_count

    @property
    def prompt(self) -> Prompt | None:
        return prompt_for(self.match) if self.match and self.is_ending else None

    def refresh(self) -> None:
        """Catch up with the clock and with other terminals."""
        before = self.match
        try:
            match, recent, *_ = matches.glance(RECENT) or (None, [])
            if match and (not before or (before.number, before.started) != (match.number, match.started)):
                self.edition, self.welcome = matches.edition_played(match), None
                self._wants_to_finish = False
                self._on_opening(self.edition)
            if match and match.position and match.position.is_masked and self._hand_shown == _chooser(match):
                match = moves.with_hand()
            else:
                self._hand_shown = None
        except (UserError, OSError) as error:
            self.reply = Message(str(error), failed=True)
            return
        if recent != self.recent and "\n" not in self.reply.text:
            self.reply = Message()
        if before and match and before.tally.over and not match.tally.over:
            self.welcome = None
        self.match, self.recent = match, recent
        if not (match or self.welcome):  # Its only game has been deleted.
            self.welcome = which_game()
        self._wants_to_finish &= not (match and match.tally.over)
        if should_ring(before, match):
            self.ring()

    def submit(self, line: str) -> list[str] | None:
        """Act on a typed line. A slow command is handed back, to be run off the screen."""
        if self.playback.match and not line.strip():  # it must not go on to show the next player's hand
            self.playback.stop()
            return None
        unconfirmed, before = self._unconfirmed, self.recent
        self.show(Message())
        self.refresh()
        if unconfirmed and self.recent == before and line.strip().casefold() in ("", "y", "yes"):
            self.run(unconfirmed)
            return None
        try:
            if len(line) > LONGEST_LINE:
                raise UserError(f"That line is over the limit of {LONGEST_LINE:,} characters.")
            words = self._understand(line)
        except (UserError, OSError, ValueError) as error:
            self.show(Message(str(error), failed=True))
            return None
        if words and words[0] in SLOW and "--help" not in words:
            return words
        if words == ["new"]:
            self.welcome = which_game()
        elif words == ["--help"]:
            self.show_help()
        elif words and (warning := self._warning(words)) and words != unconfirmed:
            self.show(Message(f"That leaves {warning}. Press Enter to go ahead, or choose again.", failed=True))
            self._unconfirmed = words
        elif words == ["finish"] and self._must_ask_before_finishing():
            self._wants_to_finish = True
        elif words:
            was_asking = self.prompt is not None
            self.run(words)
            if was_asking and self.is_ending and not self.prompt:
                self.run(["finish"])
        return None

    def run(self, words: list[str]) -> None:
        before = self.recent
        try:
            full = execute(words, self._show_indexing)
            lines = [*(full.lines if full.brief is None else full.brief), *full.warnings]
            reply = Message("\n".join(lines), full.failed, bold_places(lines), full.link)
        except (UserError, OSError) as error:
            reply = Message(str(error), failed=True)
        if words[0] == "resume" and not reply.failed:
            self.welcome = None
        if words == ["hand"] and self.match:
            self._hand_shown = _chooser(self.match)
        self.refresh()
        play = self.match and self.match.tally.play
        has_moved = bool(play and play["steps"] and self.recent != before and words[0] not in _NO_MOVES)
        self.show(reply._replace(is_move=has_moved))
        if has_moved:
            self.playback.start()

    def pass_turn(self) -> None:
        self.refresh()
        if self.match and not self.welcome and not self.match.position:
            self.run(["next"])

    def toggle_clock(self) -> None:
        self.refresh()
        if self.match and not self.welcome:
            self.run(["clock", {"running": "pause", "paused": "resume"}.get(self.match.clock.state, "start")])

    def back(self) -> None:
        """Put away a reply or, with none showing, step out of the questions."""
        if self.playback.match:
            self.playback.stop()
            return
        if self.welcome and not self.reply.text:
            self.welcome = None if self.welcome.is_first and self.match else which_game()
        self._wants_to_finish &= bool(self.reply.failed)
        self.show(Message())

    def show(self, reply: Message) -> None:
        self.reply, self.scroll, self._unconfirmed = reply, 0, None
        self.playback.stop()

    def show_help(self) -> None:
        lines = (f"  {name:<10}{command.get_short_help_str(200)}" for name, command in all_commands().commands.items())
        self.show(Message(KEYS + "\n".join(lines)))

    def _show_indexing(self, done: int, total: int) -> None:
        if (note := indexing_note(done, total)) != self.reply.text:
            self.show(Message(note))
            self.redraw()

    def _understand(self, line: str) -> list[str] | None:
        first = "".join(split(line)[:1]).casefold()
        is_command = first in (*all_commands().commands, "help") or first.startswith("?")
        if self.welcome and not (self.welcome.is_first and is_command):
            if isinstance(step := self.welcome.answer(line.strip()), list):
                return step
            self.welcome = step
            return None
        if first == "speed":
            self.show(Message(self.playback.set_speed(" ".join(split(line)[1:]))))
            return None
        if self.is_ending and not line.strip():
            return [] if self.prompt else ["finish"]
        if self.match and (prompt := self.prompt) and _is_answer(line, prompt, self.match):
            return prompt.command(line.strip())
        is_counting = self.prompt and self.prompt.who and not is_command
        if self.match and self.edition and is_counting and (count := named_answer(line, self.match, self.edition)):
            return count
        return arguments(line, self.match, all_commands().commands)

    def _warning(self, words: list[str]) -> str:
        """What a move would waste."""
        if self.match and self.match.position and words[0] in ("move", "next"):
            with suppress(UserError, OSError):  # the move itself will meet the same fault, and report it
                return moves.warning(" ".join(words[1:]) if words[0] == "move" else None)
        return ""

    def _must_ask_before_finishing(self) -> bool:
        """Whether a score pad or a result must be entered first. Stars are counted after the clock has stopped."""
        match = self.match
        return bool(match and not match.tally.over and not isinstance(match.scorer, Pool) and prompt_for(match))


def _chooser(match: Match) -> tuple[int, int, int] | None:
    return match.position and (match.number, match.tally.round, match.position.side)


def _is_answer(line: str, prompt: Prompt, match: Match) -> bool:
    """Whether a line answers the prompt. Commands, questions and late entries are still taken meanwhile."""
    first, *rest = [word.casefold() for word in split(line)]
    if not prompt.who:
        return not rest and first in ("y", "yes", "n", "no", "won", "lost")
    names = (*all_commands().commands, "help", "honor", "rules")
    is_command = first in names or (not rest and any(name.startswith(first) for name in names))
    return not (is_command or "?" in line or could_be_player(first, match))
