"""From a line typed at the screen to the arguments of a shell command."""

import re
from collections.abc import Collection

from generator.source.names import match_name, nearest
from generator.source.problems import UserError
from referee.table.match import Game

# A quotation mark opens only at the start of a word, so an apostrophe is just a letter.
_WORD = re.compile(r"""["“](.*?)["”](?!\S)|'(.*?)'(?!\S)|(\S+)""")
_AWARD = re.compile(r"(.*?)\s*([-+−]?[0-9]+)")
_DICE = re.compile(r"[0-9][0-9\s:,]*")
_SHORT = {"honor": ["honour"], "pause": ["clock", "pause"], "timeout": ["clock", "pause"], "start": ["clock", "start"]}


def split(line: str) -> list[str]:
    return ["".join(groups) for groups in _WORD.findall(line)]


def arguments(line: str, game: Game | None, commands: Collection[str]) -> list[str]:
    """Spell out the screen's short forms. Anything else goes to the commands as typed."""
    line = line.strip().removeprefix("referee ").lstrip()  # as copied from a hint or from the manual
    words = split(line)
    if line.startswith("?") and line != "?":
        return ["ask", "--", line[1:].strip()]
    if not words:
        return ["roll"] if game and game.tally.play and not game.tally.over and not game.tally.play["choices"] else []
    first, rest = words[0].casefold(), words[1:]
    if first in ("?", "help"):
        return [*rest, "--help"]
    if words == ["resume"] and game and game.clock.state == "paused":
        return ["clock", "resume"]
    if first in commands or first.startswith("-"):
        return [first, *rest]
    if game and (short := _about_the_game(line, words, game)):
        return short
    try:
        name = match_name(first, [*commands, *_SHORT], "command")
    except UserError:
        if game and rest and not any(command.startswith(first) for command in commands):
            raise UserError(_advice(first, game, commands)) from None
        raise
    return [*_SHORT.get(name, [name]), *rest]


def _advice(first: str, game: Game, commands: Collection[str]) -> str:
    """For a line that starts with neither a command nor a player."""
    meant = nearest(first, [*game.terms.players, *commands])
    cure = f"Did you mean '{meant}'?" if meant else f"To score: {game.terms.players[0]} 3. To ask: ? and a question."
    return f"There is no player or command called '{first}'. {cure}"


def _about_the_game(line: str, words: list[str], game: Game) -> list[str] | None:
    if game.tally.play and _DICE.fullmatch(line):
        return ["move" if game.tally.play["choices"] else "roll", *words]
    verb = "score" if game.pool is None else "honour"
    # Without a space, 'p2' is more likely a player called P2 than two points for P.
    joined = len(words) == 1 and could_be_player(words[0], game)
    if not joined and (award := _AWARD.fullmatch(" ".join(words))) and could_be_player(award[1], game):
        return [verb, award[1], award[2]]
    if not could_be_player(words[0], game):
        return None
    if len(words) == 1:
        raise UserError(f"Add how many, as in: {words[0]} 3")
    return [verb if game.pool is None or words[-1][:1].isdigit() else "defeat", *words]


def could_be_player(typed: str, game: Game) -> bool:
    """True of an ambiguous name too, so that the command can say what is wrong with it."""
    return all(
        part and any(player.casefold().startswith(part) for player in game.terms.players)
        for part in typed.casefold().split("+")
    )
