"""What a bot's playouts have taught it about the choices that lie ahead."""

import math
from collections.abc import Hashable, Sequence
from typing import NamedTuple

_CURIOSITY = 0.6


class Outcome(NamedTuple):
    values: Sequence[float]
    """How good it is for each seat, from 0 to 1."""
    winners: list[int]


class Node:
    """A question that playouts have reached."""

    __slots__ = ("_after", "certain", "proven", "results", "visits")

    def __init__(self) -> None:
        self.visits = 0
        self.results: dict[Hashable, list[float]] = {}
        """For each option: how often it was taken, and the sum of its values to the seat that took it."""
        self.proven: dict[Hashable, Outcome] = {}
        """The options whose outcome under the best play is known exactly."""
        self.certain: Outcome | None = None
        self._after: dict[Hashable, Node] = {}

    def after(self, key: Hashable) -> "Node":
        if (node := self._after.get(key)) is None:
            node = self._after[key] = Node()
        return node

    def most_promising(self, keys: Sequence[Hashable], start: float) -> int:
        """The place of an option that is untried, looking from `start`, or else of the best by the UCB1 formula."""
        curiosity = _CURIOSITY * math.sqrt(math.log(self.visits + 1))
        first, best, most = int(start * len(keys)), 0, -1.0
        for place in range(first - len(keys), first):
            if (result := self.results.get(key := keys[place])) is None:
                return place % len(keys)
            promise = result[1] / result[0] + (0 if key in self.proven else curiosity / math.sqrt(result[0]))
            if promise > most:
                best, most = place, promise
        return best % len(keys)


class Visit(NamedTuple):
    node: Node
    seat: int
    keys: Sequence[Hashable]
    taken: Hashable
    chances: int
    """How many dice and shuffles the playout had met by then."""


def learn(path: Sequence[Visit], outcome: Outcome, chances: int | None) -> None:
    """If the playout's end followed exactly from its last visit, `chances` is how many it met in all.

    An outcome is then proven for each option that led to it with no chance between. That solves small games.
    """
    proof = None if chances is None else outcome
    for node, seat, keys, taken, chances_by_then in reversed(path):
        result = node.results.setdefault(taken, [0, 0.0])
        if proof and chances_by_then == chances:
            node.proven[taken] = proof
            result[1] = result[0] * proof.values[seat]
            if proof.winners == [seat] or all(key in node.proven for key in keys):
                node.certain = max(node.proven.values(), key=lambda each: each.values[seat])
        result[0] += 1
        result[1] += outcome.values[seat]
        node.visits += 1
        proof = node.certain if proof and chances_by_then == chances else None
