"""The questions that start a match, and those that walk a table through its end."""

import re
from collections.abc import Callable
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


class MenuItem(NamedTuple):
    label: str
    offer: GameOffer
    moves: bool = False
    bot: bool = False


_PLAIN = MenuItem("Any other game: keep its score", GameOffer("", "", False, ["Red", "Blue"]))
_BOT_ADVICE = "The referee plays all but the first. To pick its players and levels: Ann Bob Cat=easy Dan=hard\n"
_LEVEL = re.compile(rf"(?i)=({'|'.join(LEVELS)})\b")
_WINS = {"The highest score": "highest", "The lowest score": "lowest", "Everyone or nobody": "together"}


class Welcome:
    def __init__(self) -> None:
        offers = sorted(map(starting.offer_of, bundled_editions()), reverse=True)
        self.menu = [MenuItem(offer.title, offer) for offer in offers]
        for offer in offers:
            if offer.has_engine:
                self.menu.append(MenuItem(f"{offer.title}, move by move", offer, moves=True))
                self.menu.append(MenuItem(f"{offer.title}, against the bot", offer, bot=True))
        self.menu.append(_PLAIN)
        self.chosen: MenuItem | None = None
        self.wins: str | None = None
        """Asked only of a game that has no file."""
        self.is_plain = False
        self.sides: list[str] = []
        self.house: list[str] = []
        self.bots: list[str] = []

    def question(self) -> tuple[str, list[str], str]:
        """What to ask, any numbered answers, and a line of advice."""
        if self.chosen is None:
            return "Which game?", [item.label for item in self.menu], "Type a number, or the folder of your own game."
        if not self.chosen.offer.game:
            return "What is it called?", [], "The title goes into your history."
        if self.is_plain and not self.wins:
            return "Who wins?", list(_WINS), "For a target, rounds or a score pad, see 'help new'."
        if self.sides:
            return "Who starts?", self.sides, "Type a number or a name. Enter alone picks at random."
        offer = self.chosen.offer
        advice = (
            f"Type the names in the order that they sit. Enter alone seats {' '.join(offer.usual_sides)}.\n"
            + (_BOT_ADVICE if self.chosen.bot else "")
            + ("" if self.is_plain else "For a house rule, add --house NAME.")
        )
        return f"Who is playing {offer.title}?", [], advice

    def answer(self, line: str) -> list[str] | None:
        """Take an answer. After the last one, give the `new` command that they add up to."""
        line, chosen = line.strip(), self.chosen
        if not chosen:
            self._choose_game(line.strip("\"'"))
        elif not chosen.offer.game:
            self._name_plain_game(line)
        elif self.is_plain and not self.wins:
            self.wins = _WINS.get(_numbered(line or "1", list(_WINS)) or "") or match_name(
                line, _WINS.values(), "answer"
            )
        elif not self.sides:
            self._seat(chosen.offer, line)
            if len(self.sides) == 1 and not self.is_plain:  # nobody else could start
                return self._command(chosen, [])
        else:
            return self._command(chosen, ["--first", _numbered(line, self.sides) or line] if line else ["--toss"])
        return None

    def _command(self, chosen: MenuItem, options: list[str]) -> list[str]:
        others = "+".join(self.sides).split("+")[1:] if chosen.bot else []
        options += ["--moves"] * (chosen.moves or chosen.bot) + [f"--bot={bot}" for bot in self.bots or others]
        options += ["--plain", f"--wins={self.wins}"] if self.is_plain else []
        return ["new", *options, *(f"--house={rule}" for rule in self.house), "--", chosen.offer.game, *self.sides]

    def _choose_game(self, typed: str) -> None:
        if not typed:
            return None
        if typed.endswith("--plain"):
            return self._name_plain_game(typed.removesuffix("--plain"))
        items = {item.label: item for item in self.menu}
        titles = [item.label for item in self.menu if item.offer.game and not (item.moves or item.bot)]
        try:
            self.chosen = items[_numbered(typed, list(items)) or match_name(typed, titles, "game")]
        except UserError:
            self.chosen = MenuItem(typed, starting.offer_of(starting.game_edition(typed))._replace(game=typed))
        return None

    def _name_plain_game(self, typed: str) -> None:
        title = starting.plain_edition(typed, [], {})["title"]
        self.chosen, self.is_plain = MenuItem(title, _PLAIN.offer._replace(game=title, title=title)), True

    def _seat(self, offer: GameOffer, line: str) -> None:
        typed, *rest = line.split("--house")
        names = ([typed] if "," in typed and '"' not in typed else split(typed)) or offer.usual_sides
        house = [word for part in rest for word in split(part.lstrip("="))]
        edition = (
            starting.plain_edition(offer.game, starting.sides_for(None, names), {})
            if self.is_plain
            else starting.game_edition(offer.game, house)
        )
        sides = starting.sides_for(edition, names)
        self.bots = [] if self.is_plain else [name for name in "+".join(sides).split("+") if _LEVEL.search(name)]
        self.sides = starting.sides_for(edition, [_LEVEL.sub("", name) for name in names]) if self.bots else sides
        self.house = house


def _numbered(typed: str, answers: list[str]) -> str | None:
    return {str(number): answer for number, answer in enumerate(answers, 1)}.get(typed)


class Prompt(NamedTuple):
    question: str
    advice: str
    command: Callable[[str], list[str]]
    """What an answer comes to."""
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
