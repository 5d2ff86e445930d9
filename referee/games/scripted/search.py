"""Bots for any script. They try each option in many imagined games, which are called playouts.

Each option is tried on the same deals, and the worse half is dropped after each round. Later choices are made by
Monte Carlo tree search where earlier playouts have been, and at random beyond that.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.games.scripted.imagining import ImaginedGame, Stop, likely_deals
from referee.games.scripted.program import Program
from referee.games.scripted.state import snapshot
from referee.games.scripted.view import Option, View
from referee.script import Card


class Budget(NamedTuple):
    """Nothing here is a time, so that a seed gives the same game on any computer."""

    playouts: int
    steps: int
    """The choices and turns in all of them together, so that a long game gets fewer playouts."""


BUDGETS = {"easy": Budget(4, 300), "normal": Budget(24, 1_500), "hard": Budget(3_000, 40_000)}
LONGEST_PLAYOUT = 500
"""In steps. The scores at that point stand for the result."""
ROUNDS_AHEAD = 2
"""How far a playout goes if the script has a `worth`."""
_MOST_FAILURES = 20
_DID_BEST = "It did best in imagined games"
_CURIOSITY = 0.6


class Outcome(NamedTuple):
    values: Sequence[float]
    """How good it is for each seat, from 0 to 1."""
    winners: list[int]


class Node:
    """A question that playouts have reached, and what they have learnt about its options."""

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


def best_option(program: Program, view: View, budget: Budget, rng: Random) -> tuple[Option, str]:
    """The option to take, and the reason for a hint to give."""
    options = rng.sample(view.options, min(len(view.options), budget.playouts))
    if len(options) == 1:
        return options[0], f"{_DID_BEST}."
    playouts = _Playouts(program, view)
    deals = likely_deals(program, view, rng, budget.playouts // 4 + 24)
    totals: dict[int, float] = defaultdict(float)
    wins: Counter[int] = Counter()
    rounds, tried = math.ceil(math.log2(len(options))), 0
    for round_number in range(1, rounds + 1):
        while playouts.spent(budget) < round_number / rounds and (deal := next(deals, None)) is not None:
            future, tried = rng.getrandbits(64), tried + 1
            for option in options:
                outcome = playouts.outcome(deal, future, option.place)
                totals[option.place] += outcome.values[view.seat]
                wins[option.place] += view.seat in outcome.winners
            if not playouts.has_met_luck:
                return _by_tree_alone(playouts, options, budget, rng)
        options = sorted(options, key=lambda option: -totals[option.place])[: math.ceil(len(options) / 2)]
    won = wins[options[0].place] if playouts.all_finished else 0  # If some were cut short, the count says little.
    return options[0], f"{_DID_BEST}, and won {won:,} of {tried:,}." if won else f"{_DID_BEST}."


def _by_tree_alone(playouts: "_Playouts", options: list[Option], budget: Budget, rng: Random) -> tuple[Option, str]:
    """With no luck to even out, no option is dropped: one that looks bad at first may be the only one that wins."""
    root, seat, keys = playouts.root, playouts.view.seat, [playouts.root_keys[option.place] for option in options]
    while playouts.spent(budget) < 1 and not root.certain:
        playouts.outcome(0, rng.getrandbits(64), options[root.most_promising(keys, rng.random())].place)

    def merit(key: Hashable) -> tuple[bool, float]:
        visits, total = root.results.get(key, (1, 0))
        if proven := root.proven.get(key):
            return proven.winners == [seat], proven.values[seat]
        return False, total / visits - 0.3 / math.sqrt(visits)  # An option that was seldom tried may have been lucky.

    best = max(keys, key=merit)
    return options[keys.index(best)], "It wins, whatever the others do." if merit(best)[0] else f"{_DID_BEST}."


class _Playouts(ImaginedGame):
    def __init__(self, program: Program, view: View) -> None:
        super().__init__(program, view)
        self.root = Node()
        self._positions: dict[str, Node] = {}
        """Where nothing is hidden, turns that start alike share a node, however they were reached."""
        self._count = self._steps = self._failures = 0
        self._margins = {True: [0.0, 0], False: [0.0, 0]}
        self.all_finished, self.has_met_luck = True, not self.is_open
        self.root_keys: dict[int, Hashable] = defaultdict(tuple)

    def spent(self, budget: Budget) -> float:
        return max(self._count / budget.playouts, self._steps / budget.steps, self._failures / _MOST_FAILURES)

    def outcome(self, deal: int, future: int, place: int) -> Outcome:
        """Play one game in which the seat takes the option at that place."""
        self._future, self._place, self._left = future, place, LONGEST_PLAYOUT
        self._turns_left = ROUNDS_AHEAD * len(self.view.names) if self.program.worth else LONGEST_PLAYOUT
        self._node: Node | None = None
        self._path: list[Visit] = []
        self._left_at_last_visit = self._left
        self._count += 1
        try:
            is_finished = self.play(deal)
            known = self._node.certain if self._node else None
            outcome = known or self._outcome(is_finished)
        except Exception:  # A script may fail on a deal that could never come about. A real failure shows in play.
            self._failures += 1
            return Outcome([0.5] * len(self.view.names), [])
        finally:
            self._steps += LONGEST_PLAYOUT - self._left
        self.all_finished &= bool(known) or is_finished
        self.has_met_luck |= self.chances > 0
        is_exact = bool(known) or (is_finished and (self._node is not None or self._left == self._left_at_last_visit))
        learn(self._path, outcome, self.chances if is_exact and self.is_open and not self.has_shuffled else None)
        return outcome

    def _outcome(self, is_finished: bool) -> Outcome:
        """Half of a value is for winning and half for the margin, so that a bot keeps trying once the end is sure."""
        program, scoring, players = self.program, self.program.scoring, self.table.players
        is_one_side, winners = scoring.wins == "together" or len(players) == 1, []
        if is_finished or not program.worth:
            scores = [program.score(self.table, player) for player in players]
            standings = [-total if scoring.wins == "lowest" else total for total, _ in scores]
            winners = scoring.best(*zip(*scores, strict=True)) if is_finished and not is_one_side else []
        else:
            standings = [program.number(program.worth(self.table, player), "worth") for player in players]
        mean = sum(standings) / len(players)
        margins = [mean if is_one_side else standing - mean for standing in standings]
        usual = self._margins[is_finished]
        usual[0], usual[1] = usual[0] + sum(map(abs, margins)), usual[1] + len(margins)
        scale = 2 * usual[0] / usual[1] or 1
        values = [0.5 + margin / (abs(margin) + scale) / 2 for margin in margins]
        if winners:
            values = [(value + (seat in winners) / len(winners)) / 2 for seat, value in enumerate(values)]
        return Outcome(values, winners)

    def at_present(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        self.rng.seed(self._future)
        self._node, self.chances = self.root, 0
        self.root_keys[self._place] = _key(self.view.seat, self._place, options[self.view.seat][self._place])
        self.ask_with(self._in_tree)
        return self._in_tree(question, options, {self.view.seat: self._place})

    def between_turns(self, seat: int) -> None:
        self._turns_left -= 1
        self._step()
        if self._turns_left < 0:
            raise Stop
        if self._node and self.is_open and not self.has_shuffled:
            taken = snapshot(self.table)
            position = f"{seat} {taken['piles']} {taken['values']} {self.program.reads_turns and taken['turns']}"
            self._node = self._positions.setdefault(position, Node())
            if any(visit.node is self._node for visit in self._path):  # It would go round the same circle for ever.
                self._leave_tree()

    def roll(self, sides: int) -> int:
        number = super().roll(sides)
        self._node = self._node and self._node.after(number)
        return number

    def _in_tree(self, question: str, options: dict[int, list[Any]], given: dict[int, int] | None = None) -> list[Any]:
        node, answers, taken = self._node, [], []
        assert node
        if node.certain and not given:
            raise Stop
        self._step()
        self.chances += len(options) > 1  # What the others pick at the same time is as uncertain as a die.
        for seat, each in options.items():
            keys = [_key(seat, place, option) for place, option in enumerate(each)]
            place = given[seat] if given and seat in given else node.most_promising(keys, self.rng.random())
            self._path.append(Visit(node, seat, keys, keys[place], self.chances - (len(options) > 1)))
            answers.append(each[place])
            taken.append(keys[place])
        self._left_at_last_visit = self._left
        if node.visits:
            self._node = node.after(tuple(taken))
        else:
            self._leave_tree()
        return answers

    def _leave_tree(self) -> None:
        self._node, self.choose, self.choose_together = None, self._at_random, self._all_at_random

    def _step(self) -> None:
        self._left -= 1
        if self._left < 0:
            raise Stop

    def _at_random(self, seat: int, question: str, options: list[Any]) -> Any:
        self._left = left = self._left - 1  # This is `_step`, written out because it runs more than any other line.
        if left < 0:
            raise Stop
        return options[int(self.rng.random() * len(options))]

    def _all_at_random(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        return [self._at_random(seat, question, each) for seat, each in options.items()]


def _key(seat: int, place: int, option: Any) -> Hashable:
    """What an option is to the seat that has it. A card that it cannot see is only a place in the list."""
    if isinstance(option, Card):
        is_seen = option._pile is None or option._pile._is_open_to(seat)
        return seat, is_seen, option._design if is_seen else place
    return seat, option if type(option) in (int, str) else repr(option)
