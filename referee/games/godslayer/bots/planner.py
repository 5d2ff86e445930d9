"""The players. They look only at what is open, and at their own side's hands."""

from functools import cache
from random import Random
from typing import Protocol

from referee.games.godslayer.bots.valuation import Valuation, Weights, rounds_left
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effect_types import Urgency
from referee.games.godslayer.payment import can_buy
from referee.games.godslayer.play import legal, scores
from referee.games.godslayer.questions import answers, asked
from referee.games.godslayer.state import Action, Player, State


class Bot(Protocol):
    def act(self, state: State, chance: Random) -> Action:
        """The side's next action, or its answer to the waiting question."""


class RandomBot:
    def act(self, state: State, chance: Random) -> Action:
        actions = legal(state)
        return chance.choice([action for action in actions if action.verb != "end"] or actions)


class Planner:
    """Plays its whole hand, then fights and buys whatever adds most to its final score."""

    def __init__(self, config: Config, favourite: str = "", weights: Weights = Weights()) -> None:  # noqa: B008
        self._config = config
        self._urgency = {card: _urgency(card) for card in config.cards}.__getitem__
        self._with_rounds_left = cache(lambda rounds: Valuation(config, rounds, weights, favourite))
        self._valuation = cache(self._value_at)

    def _value_at(self, pool: int, sides: int) -> Valuation:
        return self._with_rounds_left(rounds_left(pool, self._config.pool(sides), sides * self._config.team_size))

    def act(self, state: State, chance: Random) -> Action:
        if state.waiting:
            return _best_answer(state, self._valuation(state.pool, len(state.sides)))
        for seat in state.active:
            player = state.players[seat]
            for ability, card in player.ready:
                if ability.event == "use":
                    return Action("use", seat, card)
            if player.hand:
                return Action("play", seat, max(player.hand, key=self._urgency))
        worth = self._valuation(state.pool, len(state.sides))
        for seat in state.active:
            if (action := _fight(state, state.players[seat], worth)) and not _ends_in_defeat(state, action):
                return action
        for seat in state.active:
            if action := _shop(state, state.players[seat], worth):
                return action
        return Action("end", state.active[0])


def _urgency(card: GameCard) -> int:
    """One early effect makes a hero early. Otherwise it waits for its latest effect, unless an ability cannot."""
    urgencies = {effect.urgency for effect in card.effects.others}
    of_hero = Urgency.EARLY if Urgency.EARLY in urgencies else min(urgencies, default=Urgency.PLAIN)
    usual = Urgency.CONSTRUCT if card.type == "construct" else of_hero
    return int(max([usual, *(ability.urgency for ability in card.abilities)]))


def _fight(state: State, player: Player, worth: Valuation) -> Action | None:
    """The line's best monster, allowing for a second one. The side piles take only what is left."""
    strength, value, spare = player.strength, worth.to_own, worth.spare_strength
    monsters = [card for card in state.line if card.type == "monster" and card.cost <= strength]
    best, most = None, 0.0
    for index, card in enumerate(monsters):
        left = strength - card.cost
        then = [value[other] for position, other in enumerate(monsters) if position != index and other.cost <= left]
        if (total := value[card] + max([spare[min(left, len(spare) - 1)], *then])) > most:
            best, most = card, total
    if best is None:
        for card in state.piles:
            if card.type == "monster" and card.cost <= strength and value[card] > most:
                best, most = card, value[card]
    return Action("defeat", player.seat, best) if best else None


def _ends_in_defeat(state: State, fight: Action) -> bool:
    """Whether the last side to play would empty the pool while behind. Anyone who watches can know the scores."""
    monster = fight.card
    if not monster or not 0 < state.pool <= monster.effects.honour or state.active != state.sides[-1].seats:
        return False
    *others, own = scores(state)
    unspent = sum(state.players[seat].runes + state.players[seat].strength for seat in state.active)
    still_to_come = monster.effects.honour + (unspent - monster.cost + monster.effects.runes) * 0.6
    return own + still_to_come < max(others, default=0)


def _shop(state: State, player: Player, worth: Valuation) -> Action | None:
    """The card that is best together with what the change can buy."""
    value, spare = worth.to_own, worth.spare_runes
    reach = player.runes + sum(player.restricted.values())
    cards = [card for card in state.line if card.cost <= reach and can_buy(state, player, card)]
    in_line = len(cards)
    for card, left in state.piles.items():
        if card.cost <= reach and left and can_buy(state, player, card):
            cards.append(card)
    best, most = None, 0.0
    for index, card in enumerate(cards):
        if value[card] <= 0:
            continue
        left = min((player.runes_for(card) if player.restricted else reach) - card.cost, len(spare) - 1)
        change = spare[left]
        for position in range(in_line):
            other = cards[position]
            if other.cost <= left and position != index and value[other] + spare[left - other.cost] > change:
                change = value[other] + spare[left - other.cost]
        total = value[card] + change - card.ally_cost * worth.rune
        if total > most:
            best, most = card, total
    return Action("buy", player.seat, best) if best else None


def _best_answer(state: State, worth: Valuation) -> Action:
    question, player = asked(state), state.players[state.waiting[-1].seat]
    return max(
        answers(state),
        key=lambda answer: 0 if answer.verb == "skip" else question.answer_worth(state, player, answer, worth),
    )
