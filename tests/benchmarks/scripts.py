"""A designer's script against OpenSpiel's Python game and bot, in processor time: python -m tests.benchmarks.scripts

It exits 1 if we play fewer random games or playouts a second, or if a hard move in Hearts takes over a second.
"""

import os
import statistics
import sys
import tempfile
import time
from pathlib import Path
from random import Random
from unittest.mock import patch

import pyspiel
from open_spiel.python.algorithms import mcts
from open_spiel.python.games import tic_tac_toe  # noqa: F401  Importing it registers the game.

from referee.games.scripted.search import BUDGETS, _Playouts
from referee.playtest.batches import Run
from referee.service.playtests import Subject, simulate
from tests.support.scripted import NOUGHTS_AND_CROSSES, bots_move, copy_example, engine_in, started, write_game

GAMES, REPEATS, HANDS = 2000, 5, 2


def a_second(work):
    start = time.process_time()
    return work() / (time.process_time() - start)


def their_random_games(game, rng):
    for _ in range(GAMES):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(rng.choice(state.legal_actions()))
        state.returns()
    return GAMES


def our_random_games(folder):
    """The whole of `simulate`, with its loading and its figures, but without the skill check's games."""
    with patch("referee.playtest.sizes.skill_games", return_value=0):
        return simulate(Subject(str(folder)), "random,random", False, Run(GAMES, 1, jobs=1))["games"]


def their_playouts(game):
    bot = mcts.MCTSBot(game, 2, BUDGETS["hard"].playouts, mcts.RandomRolloutEvaluator())
    return bot.mcts_search(game.new_initial_state()).explore_count


def our_playouts(engine):
    outcomes, outcome = [], _Playouts.outcome
    with patch.object(_Playouts, "outcome", lambda *given: outcomes.append(made := outcome(*given)) or made):
        bots_move(engine, started(engine, 1), "hard")
    return len(outcomes)


def hard_moves(engine, seed):
    state = started(engine, seed, 4)
    while engine.to_act(state):
        start = time.process_time()
        state = engine.apply(state, bots_move(engine, state, "hard", seed))
        yield time.process_time() - start


def main(folder):
    os.environ["REFEREE_HOME"] = str(folder)
    ours = write_game(folder / "noughts", NOUGHTS_AND_CROSSES, players=[2, 2])
    engine, theirs, is_missed = engine_in(ours), pyspiel.load_game("python_tic_tac_toe"), False
    for name, pair in {
        "random games": (lambda: our_random_games(ours), lambda: their_random_games(theirs, Random(1))),
        "playouts": (lambda: our_playouts(engine), lambda: their_playouts(theirs)),
    }.items():
        own, other = map(statistics.median, zip(*(map(a_second, pair) for _ in range(REPEATS)), strict=True))
        print(f"{name} a second: {own:,.0f} against OpenSpiel's {other:,.0f}, or {own / other:.2f} times")
        is_missed |= own < other
    hearts = engine_in(copy_example("hearts", folder))
    seconds = [each for seed in range(HANDS) for each in hard_moves(hearts, seed)]
    print(
        f"{len(seconds)} hard moves in Hearts: median {statistics.median(seconds):.2f} s, at most {max(seconds):.2f} s"
    )
    return is_missed or max(seconds) > 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(main(Path(temporary)))
