"""Looking for a legal order of steps that are illegal as they were told."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

from referee.games.godslayer.judge.interpretation import TooManyInterpretations
from referee.games.godslayer.judge.replay import Replay, Replayed
from referee.games.godslayer.judge.steps import Step

MOST_ORDERS = 60


def legal_order(replay: Replay, told: Replayed) -> Replayed | None:
    """Move one step at a time, keeping any move that gets further."""
    best, tried = told, 0
    with suppress(TooManyInterpretations):
        while best.refusal:
            for order in _moves(best.steps, best.done):
                if (tried := tried + 1) > MOST_ORDERS:
                    return None
                if (outcome := replay.of(order)).done > best.done:
                    best = outcome
                    break
            else:
                return None
        return best
    return None


def _moves(steps: Sequence[Step], stuck: int) -> Iterator[list[Step]]:
    """A later step before the illegal one, plays first; then the illegal step before an earlier one."""

    def moved(source: int, target: int) -> list[Step]:
        order = [*steps]
        order.insert(target, order.pop(source))
        return order

    later = [at for at in range(stuck + 1, len(steps)) if steps[at].verb in ("play", "use", "defeat", "buy")]
    for at in sorted(later, key=lambda at: (steps[at].verb != "play", steps[at].verb == "buy")):
        yield moved(at, stuck)
    for at in reversed(range(stuck)):
        yield moved(stuck, at)


def was_told_in_order(told: Sequence[Step], found: Sequence[Step]) -> bool:
    """Whether the order found crosses a 'then' or a ';'."""
    stage, stages = 0, {}
    for step in told:
        stage += step.is_ordered
        stages[step] = stage
    order = [stages[step] for step in found]
    return order != sorted(order)
