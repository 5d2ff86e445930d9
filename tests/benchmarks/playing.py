"""Taps in a person's turn, and the time of a hard bot's: python -m tests.benchmarks.playing [GAMES]

It exits 1 if the middle turn of Godslayer takes more than six taps, or any turn of a bot more than a second.
"""

import statistics
import sys
import time

from referee.loading import load_edition
from referee.table.move_by_move.follower import Follower
from tests.support.tapping import taps_in_each_turn, unsaved_match

TABLES = {
    "tower": [["A"], ["B"]],
    "godslayer": [["A"], ["B"]],
    "alliances": [["A", "B"], ["C", "D"]],
}
MOST_TURNS = 120
"""Tower ends by its clock, which does not run here."""


def bot_seconds(game, seed):
    """Processor time for each whole turn, with its narration and its saved steps, from a new engine."""
    teams = TABLES[game]
    engine, match = unsaved_match(load_edition(game), teams, {name: "hard" for team in teams for name in team}, seed)
    for _ in range(MOST_TURNS):
        if not match.tally.over:
            start = time.process_time()
            Follower(engine, match).take(lambda _: None)
            yield time.process_time() - start


def main():
    seeds, edition = range(int(sys.argv[1]) if sys.argv[1:] else 20), load_edition("godslayer")
    games = [taps_in_each_turn(*unsaved_match(edition, TABLES["godslayer"], {"B": "normal"}, seed)) for seed in seeds]
    taps = [count for turns in games for count in turns]
    middle, within = statistics.median(taps), sum(count <= 6 for count in taps) / len(taps)
    print(f"godslayer: {len(taps)} turns, median {middle:g} taps, {within:.0%} within six, at most {max(taps)}")
    slowest = 0
    for game in TABLES:
        seconds = [each for seed in seeds[:5] for each in bot_seconds(game, seed)]
        slowest = max(slowest, *seconds)
        median, most = 1000 * statistics.median(seconds), 1000 * max(seconds)
        print(f"{game}: {len(seconds)} turns of a hard bot, median {median:.0f} ms, at most {most:.0f} ms")
    sys.exit(middle > 6 or slowest > 1)


if __name__ == "__main__":
    main()
