"""One whole game between bots, of any engine."""

from collections import deque
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from referee.games.protocol import Engine

MOST_ACTIONS_A_TURN = 500
"""A designer's cards may allow a turn without end."""


class Outcome(NamedTuple):
    """Each sequence is by side, in turn order."""

    scores: Sequence[int]
    winners: Sequence[int]
    """More than one is a draw. There are none if the game was cut off."""
    turns: int
    taken: Sequence[Mapping[str, int]]
    offered: Mapping[str, int]


def play_out(
    engine: Engine[Any, Any], state: Any, bots: Sequence[str], seed: int, timed_turns: int | None = None
) -> Iterator[tuple[Any, Any]]:
    """Each action with the state that it led to, until the game is over or cut off. Time ends after `timed_turns`."""
    chance, whims = engine.random_sources(seed)
    last_turn = (timed_turns or 0) + engine.most_rounds * len(bots)
    is_over, turns_of, to_act = engine.is_over, engine.turns, engine.to_act
    choose, apply, scoring = engine.bot_action, engine.apply, engine.scoring
    is_time_up, has_own_end = False, scoring.target or scoring.rounds
    while not is_over(state):
        turn = turns_of(state)
        if turn >= last_turn or (has_own_end and _has_reached_own_end(engine, state, len(bots))):
            return
        if timed_turns is not None and turn >= timed_turns and not is_time_up:
            action, is_time_up = engine.time_action(True), True
            state = apply(state, action)
            yield action, state
            continue
        turns_left = None if timed_turns is None or engine.plays_on(state) else timed_turns - turn
        for _ in range(MOST_ACTIONS_A_TURN):
            if (side := to_act(state)) is None:
                action = engine.chance(state, chance)
            else:
                action = choose(bots[side], state, whims, turns_left)
            state = apply(state, action)
            yield action, state
            if turns_of(state) != turn or is_over(state):
                break
        else:
            return


def play_game(engine: Engine[Any, Any], bots: Sequence[str], seed: int, timed_turns: int | None = None) -> Outcome:
    """The same seed gives the same game."""
    start = engine.start(len(bots))
    ((_, state),) = deque(play_out(engine, start, bots, seed, timed_turns), maxlen=1) or [(None, start)]
    scores = engine.scores(state)
    is_finished = engine.is_over(state) or _has_reached_own_end(engine, state, len(bots))
    winners = engine.scoring.best(scores) if is_finished else []
    return Outcome(scores, winners, engine.turns(state), *engine.cards_taken(state))


def _has_reached_own_end(engine: Engine[Any, Any], state: Any, sides: int) -> bool:
    """By the `target` or the `rounds` of its settings, which end any game with the round.

    As at a table, only the points that lie open count towards a target.
    """
    rounds, rest = divmod(engine.turns(state), sides)
    is_last_round = rounds > 0 and not rest and engine.scoring.is_last_round(engine.points(state), rounds)
    return is_last_round and not engine.scoring.plays_on(engine.scores(state))


def not_simulated(engine: Engine[Any, Any]) -> list[str]:
    """Cards with text that the engine cannot follow, and house rules that change only the wording of the rules."""
    changed = dict.fromkeys(rule["house_rule"] for rule in engine.edition["rules"])
    house = [f"the house rule {name}" for name in changed if name and name not in engine.house_rules]
    return [*engine.unfollowed_cards(), *house]
