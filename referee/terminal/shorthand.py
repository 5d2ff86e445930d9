"""From a line typed at the screen to the arguments of a shell command."""

import re
from collections.abc import Collection

from generator.common.names import match_name, nearest
from generator.common.problems import UserError
from referee.table.match import Match

# A quotation mark opens only at the start of a word, so an apostrophe is just a letter.
_WORD = re.compile(r"""["“](.*?)["”](?!\S)|'(.*?)'(?!\S)|(\S+)""")
_AWARD = re.compile(r"(.*?)\s*([-+−]?[0-9]+)")
_DICE = re.compile(r"[0-9][0-9\s:,]*")
_SHORT = {"honor": ["honour"], "pause": ["clock", "pause"], "timeout": ["clock", "pause"], "start": ["clock", "start"]}


def split(line: str) -> list[str]:
    return ["".join(groups) for groups in _WORD.findall(line)]


def arguments(line: str, match: Match | None, commands: Collection[str]) -> list[str]:
    """Spell out the screen's short forms. Anything else goes to the commands as typed."""
    line = line.strip().removeprefix("referee ").lstrip()  # as copied from a hint or from the manual
    words = split(line)
    if line.startswith("?") and line != "?":
        return ["ask", "--", line[1:].strip()]
    if not words:
        return ["roll"] if match and match.position and not match.tally.over and not match.position.choices else []
    first, rest = words[0].casefold(), words[1:]
    if first in ("?", "help"):
        return [*rest, "--help"]
    if words == ["resume"] and match and match.clock.state == "paused":
        return ["clock", "resume"]
    if first in commands or first.startswith("-"):
        return [first, *rest]
    if match and (short := _about_the_game(line, words, match)):
        return short
    try:
        name = match_name(first, [*commands, *_SHORT], "command")
    except UserError:
        if match and rest and not any(command.startswith(first) for command in commands):
            raise UserError(_advice(first, match, commands)) from None
        raise
    return [*_SHORT.get(name, [name]), *rest]


def _advice(first: str, match: Match, commands: Collection[str]) -> str:
    """For a line that starts with neither a command nor a player."""
    meant = nearest(first, [*match.settings.players, *commands])
    cure = (
        f"Did you mean '{meant}'?" if meant else f"To score: {match.settings.players[0]} 3. To ask: ? and a question."
    )
    return f"There is no player or command called '{first}'. {cure}"


def _about_the_game(line: str, words: list[str], match: Match) -> list[str] | None:
    if match.position and _DICE.fullmatch(line):
        return ["move" if match.position.choices else "roll", *words]
    verb = "score" if match.pool is None else "honour"
    # Without a space, 'p2' is more likely a player called P2 than two points for P.
    joined = len(words) == 1 and could_be_player(words[0], match)
    if not joined and (award := _AWARD.fullmatch(" ".join(words))) and could_be_player(award[1], match):
        return [verb, award[1], award[2]]
    if not could_be_player(words[0], match):
        return None
    if len(words) == 1:
        raise UserError(f"Add how many, as in: {words[0]} 3")
    return [verb if match.pool is None or words[-1][:1].isdigit() else "defeat", *words]


def could_be_player(typed: str, match: Match) -> bool:
    """True of an ambiguous name too, so that the command can say what is wrong with it."""
    return all(
        part and any(player.casefold().startswith(part) for player in match.settings.players)
        for part in typed.casefold().split("+")
    )
