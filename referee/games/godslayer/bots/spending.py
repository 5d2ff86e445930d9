"""How the `hard` bot spends a turn's runes and strength: on the best set of things, not the best single one."""

from collections.abc import Sequence
from dataclasses import replace
from math import inf

from referee.games.godslayer.abilities import LINKAGE, truce_honour
from referee.games.godslayer.bots.bot import ends_in_defeat
from referee.games.godslayer.cards import Ability, GameCard
from referee.games.godslayer.state import Action, Player, State
from referee.games.godslayer.turn import ExtraTurn, can_buy, can_pay, delivery_for, may_gift, prey
from referee.games.godslayer.valuation import Valuation

Offer = tuple[float, int, GameCard]
"""A card's worth and cost."""
Plan = tuple[float, GameCard | None]
"""The worth of the best set, and the card to take first. With no card, only the side piles are worth taking."""
MOST_OFFERS = 8
"""Only the best are weighed, since the sets of a long line are too many."""
_BETTER = 1e-6


def spend(state: State, values: Valuation) -> Action | None:
    """The side piles come last, since each card taken from the line may turn up a better one."""
    spenders = [Spending(state, state.players[seat], values) for seat in state.active]
    if len(spenders) > 1:  # the poorer ally has fewer choices, so picks first
        spenders.sort(key=lambda each: each.player.runes + each.player.strength)
    for step in (Spending.take_option, Spending.fight, Spending.shop, Spending.use_side_piles):
        for spender in spenders:
            if action := step(spender):
                return action
    return None


class Spending:
    def __init__(self, state: State, player: Player, values: Valuation) -> None:
        self.state, self.player, self.values = state, player, values

    def take_option(self) -> Action | None:
        """The Trade or Overload that adds most to what the turn can do."""
        player, best, most = self.player, None, 0.0
        options = [each for each in player.ready if each[0].event in ("trade", "overload") and can_pay(player, each[0])]
        for ability, card in options:
            gain = self._gain(ability) - (self._loss(ability, card) if ability.event == "overload" else 0)
            price = ability.price.runes + ability.price.strength
            if gain > most and not ends_in_defeat(self.state, ability.effects, price):
                best, most = Action(str(ability.event), player.seat, card), gain
        return best

    def fight(self) -> Action | None:
        strength = self.player.strength
        return self._fight(self._fights(strength)[1]) if strength else None

    def shop(self) -> Action | None:
        card = self._purchases(self.player.runes)[1]
        return self._buy(card) if card else None

    def use_side_piles(self) -> Action | None:
        state, player, values = self.state, self.player, self.values
        best, most = None, 0.0
        for card, left in state.piles.items():
            if left and values.to_own[card] > 0 and can_buy(state, player, card):
                total = values.to_own[card] + _spare(values.spare_runes, player.runes_for(card) - card.cost)
                if total > most:
                    best, most = card, total
        if best:
            return self._buy(best)
        monsters = [card for card in state.piles if card.type == "monster" and card.cost <= player.strength]
        if not monsters:
            return None
        monster = max(monsters, key=values.to_own.__getitem__)
        worth = values.to_own[monster] * (player.strength // max(monster.cost, 1))
        return self._fight(monster) if worth > truce_honour(player) else None

    def ahead_of_hand(self, may_buy: bool) -> Action | None:
        player = self.player
        to_come = [card.effects for card in player.hand]
        if player.strength:
            monster = self._fights(player.strength + sum(each.strength for each in to_come))[1]
            if monster and monster.cost <= player.strength and (action := self._fight(monster)):
                return action
        if may_buy:
            card = self._purchases(player.runes + sum(each.runes + bool(each.others) for each in to_come))[1]
            if card and can_buy(self.state, player, card):
                return self._buy(card)
        return None

    def _gain(self, ability: Ability) -> float:
        """Runes and strength count for what they would take now."""
        effects, price, player = ability.effects, ability.price, self.player
        gain = effects.honour + sum(effect.worth(self.values) for effect in effects.others)
        if change := effects.runes - price.runes:
            gain += self._purchases(player.runes + change)[0] - self._purchases(player.runes)[0]
        if change := effects.strength - price.strength:
            gain += self._fights(player.strength + change)[0] - self._fights(player.strength)[0]
        return gain

    def _loss(self, overload: Ability, card: GameCard) -> float:
        """Of a construct's work while it is away, of abilities that count it, and of a better moment to overload it."""
        values, constructs = self.values, self.player.constructs
        has_extra_turn = self.state.is_extra_turn or self.player.seat in self.state.extra_seats
        if has_extra_turn and ExtraTurn() in overload.effects.others:
            return inf
        if not values.rounds:
            return 0
        loss = values.to_keep[card] + values.weights.patience * overload.effects.worth(values)
        if len(constructs) <= LINKAGE:
            linked = [each for other in constructs for each in other.abilities if _needs_constructs(each)]
            loss += sum(each.worth(values) for each in linked) * min(values.rounds, values.weights.keeping)
        return loss

    def _fights(self, strength: int) -> Plan:
        """No fight at all, if a Truce pays more."""
        state, player, values = self.state, self.player, self.values
        worth, denial = values.to_own, 1 + values.weights.denial
        offers = [(worth[card] * denial, card.cost, card) for card in state.line if card.type == "monster"]
        truce = 0
        if player.ready:
            truce = truce_honour(player)
            if hunts := sum(ability.event == "hunt" for ability, _ in player.ready):
                dead = [(worth[card], card.cost, card) for card in prey(state, strength)]
                offers += _best_first(dead)[:hunts]
        plan = _best_set(_best_first(offers), strength, values.spare_strength)
        return plan if plan[0] > truce else (truce, None)

    def _fight(self, monster: GameCard | None) -> Action | None:
        if not monster:
            return None
        verb = "defeat" if monster.deck == "supply" or monster in self.state.line else "hunt"
        action = Action(verb, self.player.seat, monster)
        return None if ends_in_defeat(self.state, monster.effects, monster.cost) else action

    def _purchases(self, runes: int) -> Plan:
        state, player, values = self.state, self.player, self.values
        reach = runes + sum(player.restricted.values())
        cards = [card for card in state.line if card.cost <= reach and card.type != "monster"]
        if not (cards or player.deliveries):
            return _spare(values.spare_runes, runes), None
        owned, denial = player.cards(), 1 + values.weights.denial
        offers = []
        for card in cards:
            worth = values.to_own[card] * denial + values.beside(card, owned)
            if card.type == "banner":
                if player.ally is None or state.players[player.ally].runes_for(card) < card.ally_cost:
                    continue
                worth -= card.ally_cost * values.rune
            offers.append((worth, card.cost, card))
        offers = _best_first(offers)
        plan = _best_set(offers, runes, values.spare_runes)
        return self._favoured(offers, runes, plan) if player.deliveries or player.restricted else plan

    def _favoured(self, offers: list[Offer], runes: int, plan: Plan) -> Plan:
        """Restricted runes make one card cheaper, and a delivery makes one better. That card is bought first."""
        player, values = self.player, self.values
        piles = [
            (values.to_own[card], card.cost, card)
            for card, left in self.state.piles.items()
            if left and card.type in ("hero", "construct")
        ]
        for index, (worth, cost, card) in enumerate(offers + piles):
            extra = player.runes_for(card) - player.runes
            delivery = delivery_for(player, card)
            if (extra or delivery) and (left := runes - max(0, cost - extra)) >= 0:
                if delivery:
                    worth += values.delivered(card, delivery[0])
                total = worth + _best_set(offers[:index] + offers[index + 1 :], left, values.spare_runes)[0]
                if worth > 0 and total > plan[0] + _BETTER:
                    plan = total, card
        return plan

    def _buy(self, card: GameCard) -> Action:
        return with_best_owner(self.state, Action("buy", self.player.seat, card))


def with_best_owner(state: State, action: Action) -> Action:
    """Where a Banner allows, a card goes to the ally who has more of its faction, or else will shuffle sooner."""
    player = state.players[action.seat]
    if action.verb != "buy" or player.ally is None or not may_gift(player):
        return action
    card = action.target
    if card.type == "banner" or delivery_for(player, card):
        return action

    def claim(owner: Player) -> tuple[int, int]:
        return sum(each.faction == card.faction for each in owner.cards()) if card.faction else 0, -len(owner.deck)

    return replace(action, verb="gift") if claim(state.players[player.ally]) > claim(player) else action


def _needs_constructs(ability: Ability) -> bool:
    return ability.event == "linkage" or ability.least_constructs > 0


def _best_first(offers: list[Offer]) -> list[Offer]:
    return sorted([offer for offer in offers if offer[0] > 0], key=lambda offer: -offer[0])[:MOST_OFFERS]


def _best_set(offers: Sequence[Offer], budget: int, spare: list[float]) -> Plan:
    most, first = _spare(spare, budget), None
    for index, (worth, cost, card) in enumerate(offers):
        if cost <= budget:
            total = worth + _best_set(offers[index + 1 :], budget - cost, spare)[0]
            if total > most + _BETTER:
                most, first = total, card
    return most, first


def _spare(spare: list[float], amount: int) -> float:
    return spare[amount] if amount < len(spare) else spare[-1]
