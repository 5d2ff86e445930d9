"""The questions that start a match, and those that walk a table through its end."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.cards.rewards import add_up
from referee.edition import Edition
from referee.games.protocol import LEVELS
from referee.numbers import parse_points, split_numbers
from referee.scorers.pad import means_rest_are_0
from referee.service import starting
from referee.service.editions import bundled_editions
from referee.service.starting import GameOffer
from referee.table.match import Match
from referee.terminal.shorthand import could_be_player, split

_BOT_ADVICE = "The referee plays all but the first. To pick its players and levels: Ann Bob Cat=easy Dan=hard\n"
_LEVEL = re.compile(rf"(?i)=({'|'.join(LEVELS)})\b")
_WINS = {"The highest score": "highest", "The lowest score": "lowest", "Everyone or nobody": "together"}


class Welcome(NamedTuple):
    """One of the questions that start a match."""

    question: str
    advice: str
    answer: Callable[[str], "Welcome | list[str]"]
    """Takes a typed line, and gives the next question or, after the last, the `new` command that they add up to."""
    choices: Sequence[str] = ()
    is_first: bool = False


def which_game() -> Welcome:
    offers = sorted(map(starting.offer_of, bundled_editions()), reverse=True)
    menu = {offer.title: _who_plays(offer, []) for offer in offers}
    for offer in (each for each in offers if each.has_engine):
        menu[f"{offer.title}, move by move"] = _who_plays(offer, ["--moves"])
        menu[f"{offer.title}, against the bot"] = _who_plays(offer, ["--moves"], has_bots=True)
    menu["Any other game: keep its score"] = Welcome(
        "What is it called?", "The title goes into your history.", _who_wins
    )

    def answer(line: str) -> Welcome:
        if not (typed := line.strip("\"'")):
            return which_game()
        if typed.endswith("--plain"):
            return _who_wins(typed.removesuffix("--plain"))
        with suppress(UserError):
            return menu[_numbered(typed, menu) or match_name(typed, [offer.title for offer in offers], "game")]
        return _who_plays(starting.offer_of(starting.game_edition(typed))._replace(game=typed), [])

    return Welcome("Which game?", "Type a number, or the folder of your own game.", answer, list(menu), is_first=True)


def _who_wins(typed_title: str) -> Welcome:
    """This is asked only of a game that has no file."""
    title = starting.plain_edition(typed_title, [], {})["title"]

    def answer(line: str) -> Welcome:
        wins = _WINS.get(_numbered(line or "1", _WINS)) or match_name(line, _WINS.values(), "answer")
        return _who_plays(GameOffer(title, title, False, ["Red", "Blue"]), ["--plain", f"--wins={wins}"])

    return Welcome("Who wins?", "For a target, rounds or a score pad, see 'help new'.", answer, list(_WINS))


def _who_plays(offer: GameOffer, options: list[str], has_bots: bool = False) -> Welcome:
    is_plain = "--plain" in options

    def answer(line: str) -> Welcome | list[str]:
        typed, *rest = line.split("--house")
        names = ([typed] if "," in typed and '"' not in typed else split(typed)) or offer.usual_sides
        house = [word for part in rest for word in split(part.lstrip("="))]
        _, sides = starting.seat(offer.game, names, house, {} if is_plain else None)
        players = "+".join(sides).split("+")
        if bots := [name for name in players if _LEVEL.search(name) and not is_plain]:
            _, sides = starting.seat(offer.game, [_LEVEL.sub("", name) for name in names], house)
        elif has_bots:
            bots = players[1:]
        chosen = [*options, *(f"--bot={bot}" for bot in bots), *(f"--house={rule}" for rule in house)]
        if len(sides) == 1 and not is_plain:  # nobody else could start
            return ["new", *chosen, "--", offer.game, *sides]
        return _who_starts(offer.game, sides, chosen)

    advice = f"Type the names in the order that they sit. Enter alone seats {' '.join(offer.usual_sides)}.\n"
    advice += (_BOT_ADVICE if has_bots else "") + ("" if is_plain else "For a house rule, add --house NAME.")
    return Welcome(f"Who is playing {offer.title}?", advice, answer)


def _who_starts(game: str, sides: list[str], options: list[str]) -> Welcome:
    def answer(line: str) -> list[str]:
        first = ["--first", _numbered(line, sides) or line] if line else ["--toss"]
        return ["new", *first, *options, "--", game, *sides]

    return Welcome("Who starts?", "Type a number or a name. Enter alone picks at random.", answer, sides)


def _numbered(typed: str, answers: Iterable[str]) -> str:
    return {str(number): answer for number, answer in enumerate(answers, 1)}.get(typed, "")


class Prompt(NamedTuple):
    question: str
    advice: str
    command: Callable[[str], list[str]]
    """Turns a typed answer into a command."""
    who: str = ""


def prompt_for(match: Match) -> Prompt | None:
    """What to ask next. None when nothing is left but to name the winner."""
    if match.has_result:
        return None
    if blanks := match.scorer.blank_cells:
        return _pad_prompt(match, *blanks[0])
    if match.uncounted:
        who = match.uncounted[0]
        advice = "Type the total, or the cards with commas between them."
        return Prompt(f"{who}, how many stars?", advice, lambda line: ["count", "--", who, line], who)
    if match.settings.scoring.wins == "together":
        return Prompt("Did you win?", "Type yes or no.", _result)
    return None


def named_answer(line: str, match: Match, edition: Edition) -> list[str] | None:
    """The command for an answer that starts with a name, such as 'green 9'. People do not wait to be asked."""
    who, *words = split(line)
    answer = re.sub(r"(?i)^(has|had|counts) ", "", " ".join(words))
    if not (answer and could_be_player(who, match)) or (answer[0] in "+-−" and not match.scorer.blank_cells):
        return None
    with suppress(UserError):  # What is not a count may be a late entry.
        if not match.scorer.blank_cells:
            add_up(edition, answer)
            return ["count", "--", who, answer]
        name = match.settings.sides[match.settings.find(who)[0]]
        for side, category in match.scorer.blank_cells:
            if side == name:
                return _pad_prompt(match, side, category).command(answer)
    return None


def _pad_prompt(match: Match, side: str, category: str) -> Prompt:
    def command(line: str) -> list[str]:
        is_one_cell = not means_rest_are_0(line) and len([*map(parse_points, split_numbers(line))]) == 1
        return ["score", "--", side, line, category] if is_one_cell else ["count", "--", side, line]

    return Prompt(f"{side}, how many for {category}?", "Type a number, the whole column, or 'rest 0'.", command, side)


def _result(line: str) -> list[str]:
    if re.fullmatch(r"(?i)y(es)?|(we )?won", line):
        return ["finish", "--won"]
    if re.fullmatch(r"(?i)no?|(we )?lost", line):
        return ["finish", "--lost"]
    raise UserError("Type yes if you won, or no if you lost.")
