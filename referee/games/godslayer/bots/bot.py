"""What the bots share. They look only at what is open, at their own side's hands, and at which cards they own."""

from functools import cache
from math import inf
from random import Random

from referee.games.godslayer.abilities import last_stand_honour
from referee.games.godslayer.cards import Effects, GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.play import asked, legal, scores
from referee.games.godslayer.rates import USUAL_MONSTERS, Weights
from referee.games.godslayer.state import Action, Player, State, shared_action
from referee.games.godslayer.valuation import Valuation, rounds_left


class RandomBot:
    def act(self, state: State, seat: int, chance: Random, turns_left: int | None = None) -> Action:
        actions = legal(state)
        return chance.choice([action for action in actions if action.verb != "end"] or actions)


class Planner:
    """A bot that puts a worth on each card, and gives the answer that is worth most to each question."""

    def __init__(self, config: Config, weights: Weights, favourite: str = "") -> None:
        self._rounds_left = cache(lambda pool, sides: rounds_left(pool, config.pool(sides), sides * config.team_size))
        self._valuation = cache(
            lambda rounds, monsters, sides: Valuation(config, rounds, weights, favourite, monsters, sides)
        )
        self._usual_valuation = cache(
            lambda pool, sides: self._valuation(self._rounds_left(pool, sides), USUAL_MONSTERS, sides)
        )

    def play(self, player: Player, card: GameCard) -> Action:
        """A basic hero is played together with any others in the hand."""
        if card.is_basic:
            return shared_action("play basics", player.seat)
        return shared_action("play", player.seat, card)

    def values(self, state: State) -> Valuation:
        return self._usual_valuation(state.pool, len(state.sides))


def ends_in_defeat(state: State, reward: Effects, price: int) -> bool:
    """Whether the last side to play would empty the pool while behind. Anyone who watches can know the scores."""
    if not 0 < state.pool <= reward.honour or state.active[0] not in state.sides[-1].seats:
        return False
    *others, own = scores(state)
    players = [state.players[seat] for seat in state.active]
    unspent = sum(player.runes + player.strength for player in players) - price + reward.runes
    last_stand = sum(last_stand_honour(state, player) for player in players)
    return own + reward.honour + last_stand + 0.6 * unspent < max(others, default=0)


def best_answer(state: State, worth: Valuation) -> Action:
    question, player = asked(state), state.players[state.waiting[-1].seat]
    best: tuple[object, ...] = ()
    most = -inf
    for verb, card, detail in question.choices(state, player):
        if (value := question.answer_worth(state, player, card, detail, worth)) > most:
            best, most = (verb, player.seat, card, detail), value
    return shared_action("skip", player.seat) if question.is_optional and most < 0 else shared_action(*best)
