"""Bots' games of any edition."""

from referee.games.registry import engine_of
from referee.playtest.simulation import opening, play_game, play_out


class Simulator:
    def __init__(self, edition, timed_turns=None):
        self.engine, self.timed_turns = engine_of(edition), timed_turns

    def play(self, bots, seed):
        return play_game(self.engine, bots, seed, self.timed_turns)

    def steps(self, bots, seed):
        """Each action of one game, with the state that it led to."""
        return play_out(self.engine, opening(self.engine, len(bots), seed), bots, seed, self.timed_turns)

    def states(self, bots, seed):
        return (state for _, state in self.steps(bots, seed))
