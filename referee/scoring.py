"""Who wins. The table, the engines and the playtester all ask here."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

Tie = Literal["draw", "later-wins", "shared-win", "next-point-wins"]


@dataclass(frozen=True)
class Scoring:
    tie: Tie

    def leaders(self, scores: Sequence[int]) -> list[int]:
        """The seats with the best score."""
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def best(self, scores: Sequence[int]) -> list[int]:
        """The leaders that are left after the tie-break."""
        return self.leaders(scores)[-1 if self.tie == "later-wins" else 0 :]

    def winners(self, scores: Sequence[int]) -> list[int]:
        """Nobody, in a draw."""
        best = self.best(scores)
        return best if len(best) == 1 or self.tie == "shared-win" else []

    def plays_on(self, scores: Sequence[int]) -> bool:
        """Whether a game that is due to end goes on to the next point."""
        return self.tie == "next-point-wins" and len(self.leaders(scores)) > 1
