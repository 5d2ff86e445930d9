"""Bots for any script. They try each option in many imagined games, which are called playouts.

Each option is tried on the same deals, and the worse half is dropped after each round. Later choices are made by
Monte Carlo tree search where earlier playouts have been, and at random beyond that.
"""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from random import Random
from typing import Any, NamedTuple

from referee.games.scripted.imagining import ImaginedGame, Stop, likely_deals
from referee.games.scripted.program import Program, Score
from referee.games.scripted.snapshots import snapshot
from referee.games.scripted.tree import Node, Outcome, Visit, learn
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


class Goal(NamedTuple):
    sign: int
    """1 if a high score is good, and -1 if a low one is."""
    is_shared: bool
    winners: Callable[[Sequence[Score]], Sequence[int]]


class Advice(NamedTuple):
    option: Option
    wins: int
    playouts: int
    """It is 0 if some were cut short, so that `wins` says little."""
    is_certain: bool = False
    """Whether it wins whatever the others do."""


def best_option(program: Program, view: View, goal: Goal, budget: Budget, rng: Random) -> Advice:
    options = rng.sample(view.options, min(len(view.options), budget.playouts))
    if len(options) == 1:
        return Advice(options[0], 0, 0)
    playouts = _Playouts(program, view, goal)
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
    return Advice(options[0], wins[options[0].place], tried if playouts.all_finished else 0)


def _by_tree_alone(playouts: "_Playouts", options: list[Option], budget: Budget, rng: Random) -> Advice:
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
    return Advice(options[keys.index(best)], 0, 0, is_certain=merit(best)[0])


class _Playouts(ImaginedGame):
    def __init__(self, program: Program, view: View, goal: Goal) -> None:
        super().__init__(program, view)
        self._goal, self.root = goal, Node()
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
        """Half is for winning and half for the margin, which keeps a bot trying when the result is certain."""
        program, goal, players = self.program, self._goal, self.table.players
        is_one_side, winners = goal.is_shared or len(players) == 1, []
        if is_finished or not program.worth:
            scores = [program.score(self.table, player) for player in players]
            standings = [goal.sign * total for total, _ in scores]
            winners = list(goal.winners(scores)) if is_finished and not is_one_side else []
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
