"""One whole game between bots, of any engine."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Any

from referee.games.optional import (
    CardRecords,
    CardsTaken,
    Chance,
    PartlyFollowed,
    PlaysWhole,
    Timed,
    WholeGame,
    half_of,
)
from referee.games.protocol import AnyEngine, Score
from referee.numbers import exact
from referee.playtest.results import Played

MOST_ACTIONS_A_TURN = 500
"""A designer's cards may allow a turn without end."""
_HALF_WAY_EVERY = 5
"""Finding who led at half-way means counting the scores after every round, so only some games do it."""


def opening(engine: AnyEngine, sides: int, seed: int) -> Any:
    size = engine.settings.team_size
    names = player_names(sides * size)
    return engine.start([names[side * size :][:size] for side in range(sides)], f"dice {seed}")


def player_names(players: int) -> list[str]:
    return [f"Player {seat + 1}" for seat in range(players)]


def play_out(
    engine: AnyEngine, state: Any, bots: Sequence[str], seed: int, timed_turns: int | None = None, by_turn: bool = False
) -> Iterator[tuple[Any, Any]]:
    """Each action with the state that it led to, until the game is over or cut off. Time ends after `timed_turns`.

    With `by_turn` it gives only the last action of each turn that ends, which is quicker.
    """
    dealer, clock = engine if isinstance(engine, Chance) else None, engine if isinstance(engine, Timed) else None
    chance, whims = dealer.random_sources(seed) if dealer else [Random(f"bots {seed}")] * 2
    last_turn = (timed_turns or 0) + engine.most_rounds * len(bots)
    by_seat = [engine.bots[name] for name in bots for _ in range(engine.settings.team_size)]
    awaited_chance = dealer.awaited_chance if dealer else lambda state: None
    turns_of, to_act, apply, scoring = engine.turns, engine.to_act, engine.apply, engine.scoring
    is_time_up, has_own_end, turns_left = False, scoring.target or scoring.rounds, None
    while seats := to_act(state):
        turn = turns_of(state)
        if turn >= last_turn or (has_own_end and _has_reached_own_end(engine, state)):
            return
        if clock and timed_turns is not None:
            if turn >= timed_turns and not is_time_up:
                action, is_time_up = clock.time_action(True), True
                state = apply(state, action)
                yield action, state
                continue
            turns_left = None if clock.plays_on(state) else timed_turns - turn
        for _ in range(MOST_ACTIONS_A_TURN):
            if awaited_chance(state) and dealer:
                action = dealer.chance(state, chance)
            else:
                bot = by_seat[seat := seats[0]]
                action = bot.choose(state if bot.is_trusted else engine.view(state, seat), seat, whims, turns_left)
            state = apply(state, action)
            if turns_of(state) != turn or not (seats := to_act(state)):
                break
            if not by_turn:
                yield action, state
        else:
            return
        yield action, state


def play_game(engine: AnyEngine, bots: Sequence[str], seed: int, timed_turns: int | None = None) -> Played:
    """The same seed gives the same game."""
    if isinstance(engine, PlaysWhole):
        return _played_whole(engine, bots, engine.play_whole(player_names(len(bots)), bots, f"dice {seed}"))
    start = state = opening(engine, len(bots), seed)
    is_sampled, scores_by_turn = seed % _HALF_WAY_EVERY == 0, dict[int, list[Score]]()
    for _, state in play_out(engine, start, bots, seed, timed_turns, by_turn=True):
        if is_sampled and (turn := engine.turns(state)) == half_of(2 * turn, len(bots)):  # It may prove half-way.
            scores_by_turn.setdefault(turn, engine.scores(state))
    totals, _, pad = zip(*engine.scores(state), strict=True)
    is_finished = not engine.to_act(state) or _has_reached_own_end(engine, state)
    cards = engine.cards_taken(state) if isinstance(engine, CardRecords) else CardsTaken([{}] * len(bots), {})
    winners, turns = engine.scoring.best(totals, pad) if is_finished else [], engine.turns(state)
    half_way = scores_by_turn.get(half_of(turns, len(bots)), []) if winners else []
    return Played(bots, totals, winners, turns, pad, _sole_leader(engine, [each.total for each in half_way]), *cards)


def _sole_leader(engine: AnyEngine, totals: Any) -> int | None:
    leaders = engine.scoring.leaders(totals) if totals and len(totals) > 1 else []
    return leaders[0] if len(leaders) == 1 else None


def _played_whole(engine: AnyEngine, bots: Sequence[str], game: WholeGame) -> Played:
    totals: Any = [exact(total) for total, _ in game.scores]
    pad: Any = [parts for _, parts in game.scores]
    scoring, (taken, offered) = engine.scoring, game.cards
    if scoring.wins == "together":
        totals, pad, taken = [exact(sum(totals))], [added(pad)], [added(taken)]
    winners, leader = scoring.best(totals, pad) if game.is_finished else [], _sole_leader(engine, game.half_way)
    options = game.options_offered, game.options_chosen
    return Played(bots, totals, winners, game.turns, pad, leader, taken, offered, *options)


def added(counts: Sequence[Collection[str]]) -> dict[str, Any]:
    sums: Counter[str] = Counter()
    for each in counts:
        sums.update(each)
    return sums


def _has_reached_own_end(engine: AnyEngine, state: Any) -> bool:
    """Whether a round has just ended in which the game reached the `target` or the `rounds` of its settings.

    As at a table, only the points that everyone can see count towards a target.
    """
    totals, shown, pad = zip(*engine.scores(state), strict=True)
    rounds, rest = divmod(engine.turns(state), len(totals))
    is_last_round = rounds > 0 and not rest and engine.scoring.is_last_round(shown, rounds)
    return is_last_round and not engine.scoring.plays_on(totals, pad)


def not_simulated(engine: AnyEngine) -> list[str]:
    """Cards with text that the engine cannot follow, and house rules that change only the wording of the rules."""
    cards, followed = (
        (engine.unfollowed_cards(), engine.house_rules) if isinstance(engine, PartlyFollowed) else ([], ())
    )
    changed = dict.fromkeys(rule["house_rule"] for rule in engine.edition["rules"])
    return [*cards, *(f"the house rule {name}" for name in changed if name and name not in followed)]
