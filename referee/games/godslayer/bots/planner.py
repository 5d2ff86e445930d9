"""The players. They look only at what is open, and at their own side's hands."""

from functools import cache
from random import Random
from typing import Protocol

from referee.games.godslayer.bots.valuation import Valuation, Weights, rounds_left
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.payment import can_buy
from referee.games.godslayer.play import legal, scores
from referee.games.godslayer.questions import answers
from referee.games.godslayer.state import Action, Pending, Player, State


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
            worth, step = self._valuation(state.pool, len(state.sides)), state.waiting[-1]
            return max(answers(state), key=lambda action: _answer_worth(state, step, action, worth))
        for seat in state.active:
            player = state.players[seat]
            for ability, card in player.ready:
                if ability.event == "each_turn":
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
    """Defiance goes before any honour is earned, and constructs before the heroes that count them.

    Plain cards go late, so that they can be discarded or banished instead. Choices go last, once the need is known.
    """
    names = {effect.name for effect in card.effects.others}
    if card.type == "construct":
        return 5 if any(ability.event == "on_construct" for ability in card.abilities) else 4
    if any(ability.event == "defiance" for ability in card.abilities):
        return 6
    return 3 if names & {"draw", "share_rewards"} else 0 if "choose" in names else 2 if names else 1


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
    cards += [
        card for card, left in state.piles.items() if card.cost <= reach and left and can_buy(state, player, card)
    ]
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


def _answer_worth(state: State, step: Pending, action: Action, worth: Valuation) -> float:
    verb, _, card, detail, _ = action
    player = state.players[step.seat]
    if verb == "choose":
        return _option_worth(state, player, step, detail, worth)
    if card is None:
        return 1 if verb == "draw" else 0
    if verb == "banish" and detail == "line":
        # Keep what this side can take now, and take the best of the rest from the others.
        within_reach = card.cost <= (player.strength if card.type == "monster" else player.runes) + len(player.hand)
        return (-1 if within_reach else 1) * (worth.to_own[card] - 3)
    if verb == "banish":
        return -worth.to_own[card] - (worth.in_hand[card] if detail == "hand" else 0)
    if verb in ("discard", "destroy"):
        return -worth.in_hand[card]
    return worth.to_own[card]


def _option_worth(state: State, player: Player, step: Pending, name: str, worth: Valuation) -> float:
    """Strength counts for what it would let the player defeat."""
    option = dict(step.effect.options)[name]
    if not option.strength:
        return worth.of(option)

    def prize(strength: int) -> float:
        monsters = [card for card in state.on_offer() if card.type == "monster" and card.cost <= strength]
        return max((worth.to_own[card] + (strength - card.cost) / 2 for card in monsters), default=0)

    return prize(player.strength + option.strength) - prize(player.strength)
