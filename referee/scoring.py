"""Who wins, and when a game ends on its score. The table, the engines and the playtester all ask here."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import inf
from typing import Literal

from referee.numbers import exact

Wins = Literal["highest", "lowest", "together"]
LAST_RESORTS = ("later", "earlier", "shared", "draw", "next-point")
"""The tie-breaks that are not categories. Each settles any tie, so nothing can follow it."""
Pad = Sequence[Mapping[str, float]]
"""Each side's points by category."""


@dataclass(frozen=True)
class Scoring:
    wins: Wins = "highest"
    target: int | None = None
    rounds: int | None = None
    categories: Sequence[str] = ()
    tie_break: Sequence[str] = ()
    below_zero: bool = True
    out: Sequence[int] = ()
    """The sides that have left or been knocked out, which cannot win."""

    @property
    def last_resort(self) -> str:
        return next((step for step in self.tie_break if step in LAST_RESORTS), "draw")

    def merits(self, scores: Sequence[float], pad: Pad = ()) -> list[tuple[float, ...]]:
        """For each side, its score and then a figure for each tie-break. Greater is better."""
        sign = {"highest": 1, "lowest": -1, "together": 0}[self.wins]

        def merit(side: int, step: str) -> float:
            if step in LAST_RESORTS:
                return {"later": side, "earlier": -side}.get(step, 0)
            return sign * pad[side].get(step, 0)

        return [
            (-inf if side in self.out else sign * score, *(merit(side, step) for step in self.tie_break))
            for side, score in enumerate(scores)
        ]

    def leaders(self, scores: Sequence[float]) -> list[int]:
        """The sides with the best score."""
        still_in = self.still_in(scores)
        best = (min if self.wins == "lowest" else max)(still_in.values())
        return [side for side, score in still_in.items() if score == best or self.wins == "together"]

    def still_in(self, scores: Sequence[float]) -> dict[int, float]:
        """The score of each side that is not out."""
        return {side: score for side, score in enumerate(scores) if side not in self.out}

    def best(self, scores: Sequence[float], pad: Pad = ()) -> list[int]:
        """The leaders that are left after the tie-breaks."""
        merits = self.merits(scores, pad)
        return [side for side, merit in enumerate(merits) if merit == max(merits)]

    def decider(self, scores: Sequence[float], pad: Pad = ()) -> str | None:
        """The last tie-break that parted the leaders."""
        merits = self.merits(scores, pad)
        best = max(merits)
        parted = [next(at for at, figure in enumerate(each) if figure != best[at]) for each in merits if each != best]
        return self.tie_break[max(parted) - 1] if any(parted) else None

    def winners(self, scores: Sequence[float], pad: Pad = (), declared: Sequence[int] | None = None) -> list[int]:
        """Nobody wins a draw. Winners that the table has `declared` stand, whatever the scores."""
        if declared or self.wins == "together":
            return list(declared or ())
        best = self.best(scores, pad)
        return best if len(best) == 1 or self.last_resort == "shared" else []

    def plays_on(self, scores: Sequence[float], pad: Pad = ()) -> bool:
        """Whether a game that is due to end goes on to the next point."""
        return self.last_resort == "next-point" and len(self.best(scores, pad)) > 1

    def towards_target(self, scores: Sequence[float]) -> float:
        return exact(sum(scores)) if self.wins == "together" else max(self.still_in(scores).values())

    def reaches_target(self, scores: Sequence[float]) -> bool:
        return self.target is not None and self.towards_target(scores) >= self.target

    def is_last_round(self, scores: Sequence[float], round_number: int) -> bool:
        return self.reaches_target(scores) or (self.rounds is not None and round_number >= self.rounds)
