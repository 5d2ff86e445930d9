"""Whole games of Tower between bots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from referee.edition import Edition
from referee.games.tower.bots.choosing import BOTS, next_action
from referee.games.tower.config import HOUSE_RULES, read_tower
from referee.games.tower.play import CHANCE_PHASES, apply, start
from referee.games.tower.state import State
from referee.playtest.outcome import Outcome, unfollowed_house_rules

SECONDS_A_TURN = 10
"""So twenty minutes are 120 turns, 60 a side."""


class TowerSimulator:
    bots = BOTS

    def __init__(self, edition: Edition, turns: int) -> None:
        self.tower, self.turns = read_tower(edition), turns
        known = {*self.tower.gods, *self.tower.guilds}
        self.not_simulated = [card["name"] for card in edition["cards"] if card["copies"] and card["name"] not in known]
        self.not_simulated += unfollowed_house_rules(edition, HOUSE_RULES)

    def states(self, bots: Sequence[str], seed: int) -> Iterator[State]:
        """The state after each action of one game."""
        # The dice have a stream of their own, so that two versions of a game see the same rolls for longer.
        dice, whims = Random(f"dice {seed}"), Random(f"bots {seed}")
        state = start(self.tower, len(bots))
        while state["phase"] != "over":
            turns_left = self.turns - state["turns"]
            if turns_left <= 0 and not state["last_round"]:
                action = {"do": "time", "up": True}
            else:
                rng = dice if state["phase"] in CHANCE_PHASES else whims
                foreseen = None if state["playing_on"] else turns_left
                action = next_action(self.tower, state, bots[state["side"]], rng, foreseen)
            state = apply(self.tower, state, action)
            yield state

    def play(self, bots: Sequence[str], seed: int) -> Outcome:
        *_, last = self.states(bots, seed)
        taken = [Counter([str(guild)]) for guild in last["guilds"]]
        return Outcome(last["scores"], last["winners"], last["turns"], taken, Counter(list(self.tower.guilds)))
