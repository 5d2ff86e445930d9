"""The `easy` and `normal` bots. Both play their whole hand before they spend anything.

`normal` is the bot for quick playtests, so it keeps to plain loops, which run faster than `max` and comprehensions.
"""

from random import Random

from referee.games.godslayer.bots.bot import Planner, best_answer, ends_in_defeat
from referee.games.godslayer.config import Config
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.state import Action, Player, State, shared_action
from referee.games.godslayer.turn import can_buy, can_pay, prey
from referee.games.godslayer.valuation import Valuation


class NormalBot(Planner):
    """Fights and buys whatever adds most to its final score."""

    def __init__(self, config: Config, weights: Weights) -> None:
        super().__init__(config, weights)
        self._weakest = max(1, min((card.cost for card in config.cards if card.type == "monster"), default=1))

    def act(self, state: State, seat: int, chance: Random, turns_left: int | None = None) -> Action:
        if state.waiting:
            return best_answer(state, self.values(state))
        for seat in state.active:
            player = state.players[seat]
            if player.ready and (usable := player.usable()):
                return shared_action("use", seat, usable[0][1])
            if player.hand:
                soonest = player.hand[0]
                for card in player.hand:
                    if card.urgency > soonest.urgency:
                        soonest = card
                return self.play(player, soonest)
        return self.spend(state, chance) or shared_action("end", state.active[0])

    def spend(self, state: State, chance: Random) -> Action | None:
        values = self._usual_valuation(state.pool, len(state.sides))
        for seat in state.active:
            player = state.players[seat]
            if player.ready and (action := _take_option(state, player, values)):
                return action
            if player.strength >= self._weakest and (action := _fight(state, player, values)):
                return action
        for seat in state.active:
            player = state.players[seat]
            if (player.runes or player.restricted) and (action := _shop(state, player, values)):
                return action
        return None


class EasyBot(NormalBot):
    """Fights the strongest monster that it can, and buys on a whim, with a liking for dear cards."""

    def spend(self, state: State, chance: Random) -> Action | None:
        for seat in state.active:
            player, on_offer = state.players[seat], state.on_offer()
            if monsters := [card for card in on_offer if card.type == "monster" and card.cost <= player.strength]:
                return shared_action("defeat", seat, max(monsters, key=lambda card: card.cost))
            if cards := [card for card in on_offer if can_buy(state, player, card)]:
                return shared_action("buy", seat, chance.choices(cards, [1 + card.cost**2 for card in cards])[0])
        return None


def _take_option(state: State, player: Player, values: Valuation) -> Action | None:
    """A Trade, Overload or Hunt that looks good in itself, whatever else the turn could do."""
    for ability, card in player.ready:
        event = ability.event
        if event == "trade":
            if can_pay(player, ability) and ability.effects.worth(values) > ability.price.worth(values):
                return shared_action("trade", player.seat, card)
        elif event == "overload":
            if ability.effects.worth(values) > values.to_keep[card]:
                return shared_action("overload", player.seat, card)
        elif event == "hunt" and (monsters := prey(state, player.strength)):
            return shared_action("hunt", player.seat, max(monsters, key=values.to_own.__getitem__))
    return None


def _fight(state: State, player: Player, values: Valuation) -> Action | None:
    """The line's best monster, allowing for a second one. The side piles take only what is left."""
    strength, value, spare = player.strength, values.to_own, values.spare_strength
    monsters = []
    for card in state.line:
        if card.cost <= strength and card.type == "monster":
            monsters.append(card)
    best, most = None, 0.0
    for card in monsters:
        left = strength - card.cost
        then = spare[left] if left < len(spare) else spare[-1]
        for other in monsters:
            if other.cost <= left and value[other] > then and (other is not card or monsters.count(card) > 1):
                then = value[other]
        if value[card] + then > most:
            best, most = card, value[card] + then
    if best is None:
        for card in state.piles:
            if card.type == "monster" and card.cost <= strength and value[card] > most:
                best, most = card, value[card]
    if best is None or ends_in_defeat(state, best.effects, best.cost):
        return None
    return shared_action("defeat", player.seat, best)


def _shop(state: State, player: Player, values: Valuation) -> Action | None:
    """The card that is best together with what the change can buy."""
    value, spare = values.to_own, values.spare_runes
    reach = player.runes + sum(player.restricted.values()) if player.restricted else player.runes
    # Most often the price alone decides whether a hero or construct can be bought.
    in_line, in_piles, by_price = [], [], () if player.restricted else ("hero", "construct")
    for card in state.line:
        if card.cost <= reach and card.type != "monster" and (card.type in by_price or can_buy(state, player, card)):
            in_line.append(card)
    for card in values.for_runes:
        if card.cost <= reach and state.piles[card] and (card.type in by_price or can_buy(state, player, card)):
            in_piles.append(card)
    best, most = None, 0.0
    for card in in_line + in_piles:
        if value[card] <= 0:
            continue
        left = (player.runes_for(card) if player.restricted else reach) - card.cost
        if left >= len(spare):
            left = len(spare) - 1
        change = spare[left]
        for other in in_line:
            if other.cost <= left:
                both = value[other] + spare[left - other.cost]
                if both > change and (other is not card or in_line.count(card) > 1):
                    change = both
        total = value[card] + change - card.ally_cost * values.rune
        if total > most:
            best, most = card, total
    return shared_action("buy", player.seat, best) if best else None
