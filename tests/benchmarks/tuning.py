"""Find the weights of Godslayer's hard bot by self-play: python -m tests.benchmarks.tuning [GAME] [STEPS]

Two bots whose weights are nudged in opposite directions play a few games, and the weights move towards the winner's.
Nothing but the final scores guides it.
"""

import sys
from math import tanh
from random import Random
from statistics import fmean

from referee.games.godslayer import play
from referee.games.godslayer.bots.hard import WEIGHTS, HardBot
from referee.games.godslayer.play import shuffle_name
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.reading import read_config
from referee.loading import load_edition

NUDGES = {name: 0.2 * max(abs(value), 0.25) for name, value in WEIGHTS._asdict().items()}
NUDGES |= {"thinning": 0.04, "kin": 0.04, "denial": 0.15, "line_card": 1.2, "hunt": 0.7, "keeping": 1}
NUDGES |= {"crowding": 0.05, "patience": 0.2}
GAMES_A_STEP = 20
PACE = 0.35


def margin(config, bots, seed):
    """The first bot's score less the second's. They change seats with the seed."""
    chance, state, first = Random(seed), play.start(config, 2), seed % 2
    for _ in range(5000):
        if state.over:
            break
        if shuffle_name(state):
            play.apply(state, play.shuffle(state, chance))
        else:
            seat = state.waiting[-1].seat if state.waiting else state.active[0]
            play.apply(state, bots[seat // config.team_size != first].act(state, state.active[0], chance))
    scores = play.scores(state)
    return scores[first] - scores[1 - first]


def tuned(config, steps, chance):
    weights, trail = WEIGHTS._asdict(), []
    for _ in range(steps):
        nudge = {name: size * chance.choice((-1, 1)) for name, size in NUDGES.items()}
        bots = [
            HardBot(config, Weights(**{name: weights[name] + sign * nudge[name] for name in weights}))
            for sign in (1, -1)
        ]
        seed = 2 * chance.getrandbits(32)
        lead = fmean(tanh(margin(config, bots, seed + game) / 15) for game in range(GAMES_A_STEP))
        weights = {name: weights[name] + PACE * lead * nudge[name] for name in weights}
        trail.append(weights)
    return Weights(**{name: round(fmean(each[name] for each in trail[steps // 2 :]), 2) for name in weights})


if __name__ == "__main__":
    game, steps = (*sys.argv[1:], None, None)[:2]
    print(tuned(read_config(load_edition(game or "godslayer")), int(steps or 2000), Random(1)))
