"""Measure what docs/balance.md aims for: python -m tests.benchmarks.balance [GAMES] [JOBS]

Exits with 1 if an aim is missed.
"""

import sys
import time

from referee.games.godslayer.bots.hard import WEIGHTS, HardBot
from referee.games.godslayer.reading import read_config
from referee.games.registry import engine_of
from referee.loading import load_edition
from referee.playtest.batches import Run
from referee.playtest.simulation import play_game
from referee.service.playtests import Subject, league, simulate
from tests.benchmarks.tuning import margin
from tests.support.godslayer import plain_designs

GAMES = ("godslayer", "alliances")
NAMED_BY_THE_RULES = {"Avatar Golem", "The Grand Design", "Mistake of Creation", "Wind Tyrant", "Corrosive Widow"}
NAMED_BY_THE_RULES |= {"Spiteful Sentry", "Sigil of the Eye", "Sigil of Nairi", "Ronin Templar", "Tormented Blacksmith"}


def two_sides(game, run, *house):
    summary = simulate(Subject(game, house), None, False, run)
    cards = {card["name"]: card for card in summary["cards"]}
    first = summary["by_seat"][0]["win"]["value"]
    yield f"the first seat wins {first:.1%}", abs(first - 0.5) <= (0.02 if game == "godslayer" else 0.03)
    cultists = cards["Cultist"]["taken"]
    share = cultists / (cultists + sum(card["taken"] for card in cards.values() if card["kind"] == "monsters"))
    yield f"the Cultist is {share:.1%} of kills", share <= 0.45 if game == "godslayer" else None
    ratio = cards["Heavy Infantry"]["taken"] / cards["Mystic"]["taken"]
    yield f"{ratio:.2f} Heavy Infantry for each Mystic", ratio <= 3
    yield flags(summary)
    yield f"{summary['length']['mean']} turns and {summary['scores']['mean']} honour a side", None
    yield cut_off(summary)


def flags(summary):
    flagged = {card["name"]: card["verdict"] for card in summary["cards"] if card["verdict"]}
    return f"flagged: {flagged or 'nothing'}", set(flagged) <= NAMED_BY_THE_RULES


def first_game(game, run):
    for measure in (two_sides, four_sides):
        yield from (
            (f"first game: {words}", is_met)
            for words, is_met in measure(game, run, "first-game")
            if "kills" not in words
        )


def four_sides(game, run, *house):
    summary = simulate(Subject(game, house), "best,best,best,best", False, run)
    shares = [seat["win"]["value"] for seat in summary["by_seat"]]
    yield f"four seats win {', '.join(f'{share:.1%}' for share in shares)}", 0.23 <= min(shares) <= max(shares) <= 0.27
    yield flags(summary)
    yield cut_off(summary)


def levels(game, run):
    for better, worse in (("hard", "normal"), ("normal", "easy")):
        summary = simulate(Subject(game), f"{better},{worse}", True, run)
        share = next(bot["win"]["value"] for bot in summary["by_bot"] if bot["name"] == better)
        yield f"{better} beats {worse} {share:.1%}", share >= 0.58
        yield cut_off(summary)


def speed(game, run):
    engine, rates = engine_of(load_edition(game)), {}
    for bot in ("normal", "hard"):
        start = time.process_time()
        turns = sum(play_game(engine, [bot, bot], seed).turns for seed in range(min(run.games, 300)))
        rates[bot] = turns / (time.process_time() - start)
    ratio = rates["hard"] / rates["normal"]
    yield f"hard plays {ratio:.2f} times as many turns a second as normal", ratio >= 0.1


def soldier(game, run):
    """Would the bot win more if it bought Heavy Infantry instead of Mystics?"""
    config = read_config(load_edition(game))
    keen = WEIGHTS._replace(rune_early=WEIGHTS.strength_early, strength_early=WEIGHTS.rune_early)
    bots = HardBot(config, keen), HardBot(config, WEIGHTS)
    margins = [margin(config, bots, seed) for seed in range(run.games)]
    share = sum((lead > 0) + (lead == 0) / 2 for lead in margins) / run.games
    yield f"with the early worth of runes and strength swapped, hard wins {share:.1%} against itself", share < 0.5


def plans(game, run):
    (table,) = league(Subject(game), None, [], run)
    pairs = sorted((won["value"], bot, other) for bot, row in table["beats"].items() for other, won in row.items())
    wins = ", ".join(f"{bot} beats {other} {share:.1%}" for share, bot, other in pairs[::-1] if share >= 0.5)
    yield wins, pairs[-1][0] <= 0.58
    yield cut_off(table)


def cut_off(summary):
    return f"{summary['stopped']} cut off", not summary["stopped"]


def designs(game, run):
    plain = plain_designs(load_edition(game))
    yield f"{len(plain)} centre designs only gain, draw, discard or banish", len(plain) <= 20


def main(games=10_000, jobs=None):
    run, missed = Run(int(games), 2026, jobs and int(jobs)), 0
    measures = [(measure, "godslayer") for measure in (designs, four_sides, first_game, soldier)]
    measures += [(measure, game) for measure in (two_sides, levels, speed, plans) for game in GAMES]
    for measure, game in measures:
        for words, is_met in measure(game, run):
            print(f"{ {True: 'met', False: 'MISSED', None: ''}[is_met]:8}{game}: {words}", flush=True)
            missed += is_met is False
    sys.exit(bool(missed))


if __name__ == "__main__":
    main(*sys.argv[1:])
