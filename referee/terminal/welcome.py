"""The three questions that start a game."""

from typing import NamedTuple

from generator.source.locate import bundled_games
from generator.source.names import match_name
from generator.source.problems import UserError
from referee.edition import Edition, load_edition
from referee.settings import settings_of
from referee.table.starting import agree_terms, seat
from referee.terminal.shorthand import split

_USUAL = {1: ("Red", "Blue", "Green", "Yellow", "Purple", "Orange"), 2: ("North+South", "East+West")}


class Offer(NamedTuple):
    label: str
    game: str
    moves: bool = False
    bot: bool = False


class Welcome:
    def __init__(self) -> None:
        self.offers = [Offer(name.title(), name) for name in sorted(bundled_games(), reverse=True)]
        self.offers += [Offer("Tower, move by move", "tower", True), Offer("Tower, against the bot", "tower", bot=True)]
        self.offer: Offer | None = None
        self.edition: Edition | None = None
        self.sides: list[str] = []
        self.house: list[str] = []

    def question(self) -> tuple[str, list[str], str]:
        """What to ask, any numbered answers, and a line of advice."""
        if self.edition is None:
            return (
                "Which game?",
                [offer.label for offer in self.offers],
                "Type a number, or the folder of your own game.",
            )
        if self.sides:
            return "Who starts?", self.sides, "Type a number or a name. Enter alone picks at random."
        advice = (
            f"Type the names in the order that they sit. Enter alone seats {' '.join(self._usual(self.edition))}.\n"
            + ("The referee plays the last of them.\n" if self.offer and self.offer.bot else "")
            + "For a house rule, add --house NAME."
        )
        return f"Who is playing {self.edition['title']}?", [], advice

    def answer(self, line: str) -> list[str] | None:
        """Take an answer. After the last one, give the `new` command that they add up to."""
        line = line.strip()
        if not (self.offer and self.edition):
            self._choose_game(line.strip("\"'"))
        elif not self.sides:
            self._seat(self.offer, self.edition, split(line))
        else:
            options = ["--first", _numbered(line, self.sides) or line] if line else ["--toss"]
            options += ["--moves"] if self.offer.moves else ["--bot", self.sides[-1]] if self.offer.bot else []
            return ["new", *options, *(f"--house={rule}" for rule in self.house), "--", self.offer.game, *self.sides]
        return None

    def _choose_game(self, typed: str) -> None:
        if not typed:
            return
        offers = {offer.label: offer for offer in self.offers}
        try:
            offer = offers[_numbered(typed, list(offers)) or match_name(typed, list(offers)[:-2], "game")]
        except UserError:
            offer = Offer(typed, typed)
        self.offer, self.edition = offer, load_edition(offer.game)

    def _seat(self, offer: Offer, edition: Edition, words: list[str]) -> None:
        names = words[: words.index("--house")] if "--house" in words else words
        house = [word for word in words[len(names) :] if word != "--house"]
        teams = seat(edition, names or self._usual(edition))
        terms, _ = agree_terms(load_edition(offer.game, house) if house else edition, teams)
        self.sides, self.house = terms.sides, house

    def _usual(self, edition: Edition) -> list[str]:
        settings = settings_of(edition)
        fewest, most = settings.players
        return list(_USUAL[settings.team_size][: min(most, max(2, fewest))])


def _numbered(typed: str, answers: list[str]) -> str | None:
    return {str(number): answer for number, answer in enumerate(answers, 1)}.get(typed)
