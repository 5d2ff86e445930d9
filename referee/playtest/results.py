"""What a run of games leaves behind: a short line for each game, and totals for each card and option."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from statistics import median
from typing import NamedTuple

SideAndBot = tuple[int, str]


class Played(NamedTuple):
    """One game. Its figures are by side, in turn order, and players who win or lose together are one side."""

    bots: Sequence[str]
    scores: Sequence[float]
    winners: Sequence[int]
    """More than one is a draw. There are none if the game was cut off."""
    turns: int
    categories: Sequence[Mapping[str, float]] = ()
    early_leader: int | None = None
    """The side that led alone after half of the turns, where that is known."""
    taken: Sequence[Collection[str]] = ()
    """`Results` adds this and the fields below to its totals, and keeps the game without them."""
    offered: Collection[str] = ()
    options_offered: Sequence[tuple[str, str]] = ()
    options_chosen: Sequence[tuple[str, str]] = ()

    def share(self, side: int) -> float:
        """1 for a win, 0 for a loss or a game that was cut off, and an equal part of a draw."""
        return 1 / len(self.winners) if side in self.winners else 0

    @property
    def is_stopped(self) -> bool:
        return not self.winners

    @property
    def is_draw(self) -> bool:
        return len(self.winners) > 1

    @property
    def winner(self) -> int | None:
        return self.winners[0] if len(self.winners) == 1 else None


@dataclass
class Results:
    games: list[Played] = field(default_factory=list)
    offered: Counter[str] = field(default_factory=Counter)
    taken: Counter[str] = field(default_factory=Counter)
    takers: Counter[tuple[str, SideAndBot, float]] = field(default_factory=Counter)
    """How often a side took a card in a finished game. A key ends with how many shared its win, or 0 for a loss.

    A side with no opponent has its score in place of that last figure, until `against_median`.
    """
    options_offered: Counter[tuple[str, str]] = field(default_factory=Counter)
    options_chosen: Counter[tuple[str, str]] = field(default_factory=Counter)

    @property
    def finished(self) -> list[Played]:
        return [game for game in self.games if not game.is_stopped]

    def record(self, game: Played) -> None:
        bots, scores, winners = game.bots, tuple(game.scores), tuple(game.winners)
        categories = game.categories if any(game.categories) else ()
        self.games.append(Played(bots, scores, winners, game.turns, categories, game.early_leader))
        self.offered.update(game.offered)
        self.options_offered.update(game.options_offered)
        self.options_chosen.update(game.options_chosen)
        for side, cards in enumerate(game.taken):
            result = scores[0] if len(scores) == 1 else len(winners) * (side in winners)
            self.taken.update(cards)
            if winners:
                self.takers.update(product(set(cards), [(side, bots[side])], [result]))

    def add(self, later: "Results") -> None:
        self.games += later.games
        self.offered.update(later.offered)
        self.taken.update(later.taken)
        self.takers.update(later.takers)
        self.options_offered.update(later.options_offered)
        self.options_chosen.update(later.options_chosen)

    def against_median(self, sign: int) -> "Results":
        """Games with no opponent, as if each were played against their median score, so that cards can be compared."""
        middle = median([game.scores[0] for game in self.finished] or [0])

        def winners(score: float) -> tuple[int, ...]:
            return (0, 1) if score == middle else (0,) if sign * score > sign * middle else (1,)

        games = [game._replace(winners=game.winners and winners(game.scores[0])) for game in self.games]
        results = Results(games, self.offered, self.taken)
        for (name, side_and_bot, score), count in self.takers.items():
            results.takers[name, side_and_bot, len(winners(score)) * (0 in winners(score))] += count
        return results
