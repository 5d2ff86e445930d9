"""The questions that start a match."""

import re
from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.games.protocol import LEVELS
from referee.service import starting
from referee.service.starting import GameOffer
from referee.terminal.shorthand import split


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
        offers = starting.bundled_offers()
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
            self.chosen = MenuItem(typed, starting.offer(typed))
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
