"""Deals games of Godslayer or Alliances between bots."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random

from generator.source.names import match_name
from referee.edition import Edition
from referee.games.godslayer.bots.planner import Bot, Planner, RandomBot
from referee.games.godslayer.config import HOUSE_RULES, read_config
from referee.games.godslayer.play import apply, awaits_shuffle, scores, shuffle, start, winners
from referee.games.godslayer.state import Action, State
from referee.playtest.outcome import Outcome, unfollowed_house_rules

# A designer's cards may pay no honour, or allow a turn without end. Such a game is scored as it stands.
MOST_ROUNDS = 100
MOST_ACTIONS_A_TURN = 500


def deal(state: State, bots: Sequence[Bot], chance: Random) -> Iterator[Action]:
    """Play the game out, giving each action once it is applied."""
    team_size, last_turn = state.config.team_size, MOST_ROUNDS * len(bots)
    actions_left = MOST_ACTIONS_A_TURN
    while not state.over and actions_left and state.turns < last_turn:
        if not state.waiting:
            action = bots[state.turns % len(bots)].act(state, chance)
        elif awaits_shuffle(state):
            action = shuffle(state, chance.random)
        else:
            action = bots[state.waiting[-1].seat // team_size].act(state, chance)
        apply(state, action)
        actions_left = MOST_ACTIONS_A_TURN if action.verb == "end" else actions_left - 1
        yield action


class GodslayerSimulator:
    def __init__(self, edition: Edition) -> None:
        self._config = config = read_config(edition)
        self._players: dict[str, Bot] = {"random": RandomBot(), "best": Planner(config)}
        self.bots = {
            "random": "Takes any legal action, and ends its turn when there is no other.",
            "best": "Takes the cards and fights that add most to its final score.",
        }
        for faction in dict.fromkeys(card.faction for card in config.cards if card.faction):
            if (name := "-".join(faction.split())) not in self.bots:
                self._players[name] = Planner(config, favourite=faction)
                self.bots[name] = f"Like best, but doubles the worth of {faction.title()} cards and halves the others'."
        self.not_simulated = [*(card.name for card in config.cards if not card.is_understood), *config.left_out]
        self.not_simulated += unfollowed_house_rules(edition, HOUSE_RULES)

    def play(self, bots: Sequence[str], seed: int) -> Outcome:
        players = [self._players[match_name(name, self._players, "bot")] for name in bots]
        state = start(self._config, len(players))
        taken: list[Counter[str]] = [Counter() for _ in players]
        for verb, seat, card, _, _ in deal(state, players, Random(seed)):
            if card and verb in ("buy", "gift", "defeat"):
                taken[seat // self._config.team_size][card.name] += 1
        offered = Counter(card.name for card in (*state.piles, *state.revealed))
        return Outcome(scores(state), winners(state), state.turns, taken, offered)
