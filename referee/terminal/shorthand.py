"""From a line typed at the screen to the arguments of a shell command."""

import re
from collections.abc import Collection

from generator.common.names import match_name, nearest
from generator.common.problems import UserError
from referee.numbers import is_dice
from referee.scorers.pool import Pool
from referee.table.match import Match
from referee.table.move_by_move.shared_screen import SharedScreen

# A quotation mark opens only at the start of a word, so an apostrophe is just a letter.
_WORD = re.compile(r"""["“](.*?)["”](?!\S)|'(.*?)'(?!\S)|(\S+)""")
_POINTS = r"[-+−]?(?:[0-9]*[.,])?[0-9]+"
_AWARD = re.compile(rf"(.*?)\s*({_POINTS})")
_WHOLE_ROUND = re.compile(rf"(-|{_POINTS})(,?\s+(-|{_POINTS}))+")
_DICE = re.compile(r"[0-9][0-9\s:,]*")
_UNIT = re.compile(r"(?i)(?<=[0-9])\s*(honou?rs?|points?|pts?|crystals?)$")
_FOR_CATEGORY = re.compile(rf"(.*?)\s*({_POINTS})\s+(?:for |in |on )?(\D.*)")
_CATEGORY_FIRST = re.compile(rf"(\S+)\s+(\D.*?)\s+({_POINTS})")
_GAINS = "scores scored gets got gains gained earns earned takes took wins won".split()
_LOSES = "loses lost returns".split()
_DEFEATS = "kills killed defeats defeated beats beat fights fought slays slew".split()
_SHORT = {
    "honor": ["honour"],
    "rules": ["rule"],
    "pass": ["next"],
    "pause": ["clock", "pause"],
    "start": ["clock", "start"],
}
_WHOLE_WORDS = {"time": ["clock"], "timeout": ["clock", "pause"]}
"""These must be typed whole, so that 'time' is never taken for the start of 'timeout'."""
_RARE = "adjust correct delete hand join leave note restore round sheet steps try".split()
"""If the start that is typed fits one of these and another command too, the other is meant."""
_ASKING = "am are can could did do does how if is may must should was what when where which who why will would".split()
_TAKE_A_QUESTION = ("ask", "card", "help", "judge", "note", "rule", "rules", "ruling")


def split(line: str) -> list[str]:
    return ["".join(groups) for groups in _WORD.findall(line)]


def arguments(line: str, match: Match | None, commands: Collection[str]) -> list[str]:
    """Spell out the screen's short forms. Anything else goes to the commands as typed."""
    line = line.strip().removeprefix("referee ").lstrip()  # as copied from a hint or from the manual
    words = split(line)
    if line.startswith("?") and line != "?":
        return ["ask", "--", line[1:].strip()]
    position = match.position if match and not match.tally.over else None
    if not words:
        return [] if not position else ["hand"] if position.is_masked else [] if position.choices else ["roll"]
    first, rest = words[0].casefold(), words[1:]
    if first in ("?", "help"):
        return [*rest, "--help"]
    if words == ["resume"] and match and match.clock.state == "paused":
        return ["clock", "resume"]
    if match and not position and _WHOLE_ROUND.fullmatch(line) and not could_be_player(first, match):
        return ["round", "--", *words]
    if _is_question(line, words, match):
        return ["ask", "--", line]
    if position and first in ("best", *position.move_words) and not _is_an_award(words, match):
        return ["move", *words]
    if first in commands or first.startswith("-"):
        return [first, *rest]
    if position and position.has_cards and match and _names_a_choice(line, position, match):
        return ["move", *words]
    if is_dice(line) and not (match and could_be_player(first.rstrip("0123456789"), match)):
        return ["roll", *words]
    if match and (short := _about_the_game(line, without_verb(words, match), match)):
        return short
    if match and first in map(str.casefold, match.settings.players):  # A whole name never starts a command.
        if _looks_like_a_slip(words, match, commands):
            raise UserError(f"To score, type: {words[0]} 3. To ask, start with ?")
        return ["ask", "--", line]
    if first in _WHOLE_WORDS:
        return [*_WHOLE_WORDS[first], *rest]
    starts = [name for name in commands if name.startswith(first)] or [
        name for name in _SHORT if name.startswith(first)
    ]
    starts = [name for name in starts if name not in _RARE] or starts
    if rest and not starts and not _looks_like_a_slip(words, match, commands):
        return ["ask", "--", line]
    if match and rest and not starts:
        raise UserError(_advice(first, match, commands))
    name = match_name(first, starts or commands, "command")
    return [*_SHORT.get(name, [name]), *rest]


def _is_an_award(words: list[str], match: Match | None) -> bool:
    """Whether the line gives a player points, as 'all 2' does if someone is called Allan."""
    return match is not None and could_be_player(words[0], match) and bool(_AWARD.fullmatch(" ".join(words)))


def _names_a_choice(line: str, position: SharedScreen, match: Match) -> bool:
    """Whether the line is only the name of a card or a choice, and could not be a player's name."""
    names = [*(choice.text for choice in position.choices), *(card.name for card in position.on_offer)]
    is_word = len(line) > 3 and not re.search("[0-9]", line) and not could_be_player(line.split()[0], match)
    return is_word and any(re.search(rf"(?i)\b{re.escape(line)}\b", name) for name in names)


def _is_question(line: str, words: list[str], match: Match | None) -> bool:
    first = words[0].casefold()
    if first in _TAKE_A_QUESTION:
        return False
    is_player = match is not None and first in map(str.casefold, match.settings.players)
    return line.endswith("?") or (first.partition("'")[0] in _ASKING and len(words) > 2 and not is_player)


def _looks_like_a_slip(words: list[str], match: Match | None, commands: Collection[str]) -> bool:
    """Whether it is more likely a mistyped name or command than a question."""
    known = [*(match.settings.players if match else ()), *commands]
    is_short = len(words) <= 3
    return is_short and bool(re.search("[0-9]", " ".join(words[1:])) or nearest(words[0], known))


def _advice(first: str, match: Match, commands: Collection[str]) -> str:
    """What to say about a line that starts with neither a command nor a player."""
    meant = nearest(first, [*match.settings.players, *commands])
    cure = (
        f"Did you mean '{meant}'?" if meant else f"To score: {match.settings.players[0]} 3. To ask: ? and a question."
    )
    return f"There is no player or command called '{first}'. {cure}"


def without_verb(words: list[str], match: Match) -> list[str]:
    """'Red scores 2' is 'Red 2', and 'Red killed the widow' is 'Red the widow'."""
    match words:
        case [who, verb, number, *rest] if number.isdigit() and verb.casefold() in (*_GAINS, *_LOSES):
            return [who, f"-{number}" if verb.casefold() in _LOSES else number, *rest]
        case [who, verb, *rest] if rest and verb.casefold() in _DEFEATS and isinstance(match.scorer, Pool):
            return [who, *rest]
    return words


def _about_the_game(line: str, words: list[str], match: Match) -> list[str] | None:
    if match.position and _DICE.fullmatch(line):
        return ["move" if match.position.choices or match.position.is_masked else "roll", *words]
    has_pool = isinstance(match.scorer, Pool)
    verb, text = "honour" if has_pool else "score", " ".join(words)
    is_for_all = not has_pool and words[0].casefold() == "all"
    if (is_for_all or "--round" in words) and len(words) > 1 and re.fullmatch(_POINTS, words[1]):
        return [verb, *words]
    if match.settings.scoring.categories:
        if (found := _FOR_CATEGORY.fullmatch(text)) and could_be_player(found[1], match):
            return [verb, *found.groups()]
        if (found := _CATEGORY_FIRST.fullmatch(text)) and could_be_player(found[1], match):
            return [verb, found[1], found[3], found[2]]
    # Without a space, 'p2' is more likely a player called P2 than two points for P.
    joined = len(words) == 1 and could_be_player(words[0], match)
    if not joined and (award := _AWARD.fullmatch(_UNIT.sub("", text))) and could_be_player(award[1], match):
        return [verb, award[1], award[2]]
    if not could_be_player(words[0], match):
        return None
    if len(words) == 1:
        raise UserError(f"Add how many, as in: {words[0]} 3")
    if not has_pool and len(words) > 2 and not re.search("[0-9]", words[1]):
        return None  # such as 'a stack can split', at Ann's table
    if not has_pool or words[-1][:1].isdigit():
        return [verb, *words]
    if words[1].casefold() in ("buys", "bought", "plays", "played"):
        raise UserError("Enter only honour and monsters. The stars on cards are counted at the end.")
    return ["rival", *words[1:]] if is_rival(words[0], match) else [verb, *words]


def is_rival(typed: str, match: Match) -> bool:
    try:
        return match.settings.rival is not None and match.settings.find(typed)[1] == match.settings.sides[-1]
    except UserError:
        return False


def could_be_player(typed: str, match: Match) -> bool:
    """Whether it starts any player's name. An ambiguous one counts, so that the command can say what is wrong."""
    players = [player.casefold() for player in match.settings.players]
    return any(
        all(part and any(player.startswith(part) for player in players) for part in parts)
        for parts in (typed.casefold().split("+"), re.split(r"\+|, ?", typed.casefold()))
    )
