"""The three questions that start a match."""

from typing import NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.service import starting
from referee.service.starting import GameOffer
from referee.terminal.shorthand import split


class MenuItem(NamedTuple):
    label: str
    offer: GameOffer
    moves: bool = False
    bot: bool = False


class Welcome:
    def __init__(self) -> None:
        offers = starting.bundled_offers()
        self.menu = [MenuItem(offer.title, offer) for offer in offers]
        for offer in offers:
            if offer.can_be_followed:
                self.menu.append(MenuItem(f"{offer.title}, move by move", offer, moves=True))
                self.menu.append(MenuItem(f"{offer.title}, against the bot", offer, bot=True))
        self.chosen: MenuItem | None = None
        self.sides: list[str] = []
        self.house: list[str] = []

    def question(self) -> tuple[str, list[str], str]:
        """What to ask, any numbered answers, and a line of advice."""
        if self.chosen is None:
            return "Which game?", [item.label for item in self.menu], "Type a number, or the folder of your own game."
        if self.sides:
            return "Who starts?", self.sides, "Type a number or a name. Enter alone picks at random."
        offer = self.chosen.offer
        advice = (
            f"Type the names in the order that they sit. Enter alone seats {' '.join(offer.usual_sides)}.\n"
            + ("The referee plays the last of them.\n" if self.chosen.bot else "")
            + "For a house rule, add --house NAME."
        )
        return f"Who is playing {offer.title}?", [], advice

    def answer(self, line: str) -> list[str] | None:
        """Take an answer. After the last one, give the `new` command that they add up to."""
        line, chosen = line.strip(), self.chosen
        if not chosen:
            self._choose_game(line.strip("\"'"))
        elif not self.sides:
            self._seat(chosen.offer, split(line))
        else:
            options = ["--first", _numbered(line, self.sides) or line] if line else ["--toss"]
            options += ["--moves"] if chosen.moves else ["--bot", self.sides[-1]] if chosen.bot else []
            return ["new", *options, *(f"--house={rule}" for rule in self.house), "--", chosen.offer.game, *self.sides]
        return None

    def _choose_game(self, typed: str) -> None:
        if not typed:
            return
        items = {item.label: item for item in self.menu}
        titles = [item.label for item in self.menu if not (item.moves or item.bot)]
        try:
            self.chosen = items[_numbered(typed, list(items)) or match_name(typed, titles, "game")]
        except UserError:
            self.chosen = MenuItem(typed, starting.offer(typed))

    def _seat(self, offer: GameOffer, words: list[str]) -> None:
        names = words[: words.index("--house")] if "--house" in words else words
        house = [word for word in words[len(names) :] if word != "--house"]
        self.sides, self.house = starting.sides_for(offer.game, names or offer.usual_sides, house), house


def _numbered(typed: str, answers: list[str]) -> str | None:
    return {str(number): answer for number, answer in enumerate(answers, 1)}.get(typed)
