"""What a player does in a turn, and how it is paid for. Each refusal comes before any change to the state."""

from math import inf
from typing import final

from generator.common.wording import counted
from referee.games.godslayer.abilities import LINKAGE, TRANCE, Conditional, ready_abilities, trigger
from referee.games.godslayer.cards import Ability, Event, GameCard
from referee.games.godslayer.dealing import draw, refill
from referee.games.godslayer.effect_types import AutomaticEffect, Internal, WithoutAmount, gain
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import PLACES, Action, Pending, Player, State
from referee.games.refusal import IllegalAction


@final
class BeginTurn(Internal, AutomaticEffect):
    key = "begin_turn"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        state.active = tuple(sorted(state.extra_seats)) if state.extra_seats else player.side.seats
        state.extra_seats.clear()
        for seat in state.active[::-1]:
            each = state.players[seat]
            for card in each.constructs + each.side.banners:
                ready_abilities(state, each, card)


BEGIN_TURN = BeginTurn()


@final
class ExtraTurn(WithoutAmount, AutomaticEffect):
    """One extra turn never follows another, so that the others always get to play. The player's ally sits it out."""

    key = "extra_turn"

    def words(self) -> str:
        return "take an extra turn"

    def happen(self, state: State, player: Player, source: GameCard | None) -> None:
        if not state.is_extra_turn and player.seat not in state.extra_seats:
            state.extra_seats.append(player.seat)

    def worth(self, values: Rates) -> float:
        return 0.8 * values.draw * values.hand_size


def play(state: State, player: Player, card: GameCard) -> None:
    if card.type == "monster":
        raise IllegalAction("godslayer/monsters-to-void", f"{card.name} is a monster, so it is never in a hand.")
    if card.type == "banner":
        raise IllegalAction("alliances/banner-enters-play", f"{card.name} is a Banner, so it is never in a hand.")
    if card not in player.hand:
        raise IllegalAction("godslayer/play-cards-free", f"{card.name} is not in the player's hand.")
    player.hand.remove(card)
    put_into_play(state, player, card)


def play_basics(state: State, player: Player) -> None:
    """Every basic hero in the hand at once, which saves a person most of a turn's taps."""
    if not (basics := player.basics()):
        raise IllegalAction("godslayer/play-cards-free", "The player's hand holds no basic hero.")
    _announce(state, player, basics[0], len(basics))  # The rest could set off nothing more.
    player.played += basics
    for card in basics:
        player.hand.remove(card)
        if card.effects.honour:
            gain(state, player, card.effects, card)
        else:  # This is all that `gain` would do, for most of the cards that are ever played.
            player.runes += card.effects.runes
            player.strength += card.effects.strength


def put_into_play(state: State, player: Player, card: GameCard) -> None:
    # The stack runs last in, first out: what a card triggers goes on before its own effects.
    _announce(state, player, card)
    if card.type == "construct":
        player.constructs.append(card)
        if len(player.constructs) >= LINKAGE:
            trigger(state, player, "linkage")
        trigger(state, player, "construct")
        ready_abilities(state, player, card)
    else:
        player.played.append(card)
    gain(state, player, card.effects, card)


def _announce(state: State, player: Player, card: GameCard, plays: int = 1) -> None:
    """Count the cards played. A hero sets off whatever waited for it, and its own abilities whose condition holds."""
    player.plays += plays
    if not (card.abilities or player.ready) and player.ally is None:
        return
    if player.plays - plays < state.config.hand_size + TRANCE <= player.plays:
        trigger(state, player, "trance")
    if card.type == "construct":
        return
    # Conditions are looked at first, since what the hero sets off may change them.
    at_once = []
    for ability in card.abilities:
        if isinstance(ability, Conditional) and ability.goes_off_at_once(state, player, card):
            at_once.append(ability)
    if player.ally is not None and (ally := state.players[player.ally]).ready:
        trigger(state, ally, "ally's hero", card.faction)
    if player.ready:
        trigger(state, player, "hero", card.faction)
        trigger(state, player, "another hero", card.faction)
    for ability in card.abilities:
        if ability in at_once:
            gain(state, player, ability.effects, card)
        elif ability.event:
            player.ready.append((ability, card))


def may_gift(player: Player) -> bool:
    return any(ability.allows_gifts for banner in player.side.banners for ability in banner.abilities)


def buy(state: State, player: Player, card: GameCard, for_ally: bool = False, free: bool = False) -> None:
    if card.type == "monster":
        raise IllegalAction("godslayer/runes-vs-strength", f"{card.name} is a monster: it is defeated, not bought.")
    if not (state.piles.get(card) or card in state.line):
        raise _not_on_offer(card)
    if for_ally and not may_gift(player):
        rule = "godslayer/bought-to-discard" if player.ally is None else "alliances/no-shared-resources"
        raise IllegalAction(rule, "No Banner in play lets a player buy a card for someone else.")
    if for_ally and card.type == "banner":
        raise IllegalAction("alliances/banner-enters-play", f"{card.name} goes into play, not to a discard pile.")
    if not free:
        pay_runes(state, player, card)
    state.taken.append((player.seat // state.config.team_size, card))
    if card.type == "banner":
        player.side.banners.append(card)
        for seat in reversed(state.active):
            ready_abilities(state, state.players[seat], card)
            gain(state, state.players[seat], card.effects, card)
    elif for_ally and player.ally is not None:
        state.players[player.ally].discard.append(card)
    elif player.deliveries and (delivery := delivery_for(player, card)):
        _deliver(state, player, card, delivery)
    else:
        player.discard.append(card)
    if card.deck == "supply":
        state.piles[card] -= 1
    else:
        state.line.remove(card)
        refill(state)


def delivery_for(player: Player, card: GameCard) -> tuple[str, str] | None:
    """The delivery that acquiring this card would use up."""
    for first in () if card.type == "banner" else PLACES:
        for place, kind in player.deliveries:
            if place == first and card.is_of(kind):
                return place, kind
    return None


def _deliver(state: State, player: Player, card: GameCard, delivery: tuple[str, str]) -> None:
    player.deliveries.remove(delivery)
    if delivery[0] == "play":
        put_into_play(state, player, card)
    else:
        (player.hand if delivery[0] == "hand" else player.deck).append(card)


def defeat(state: State, player: Player, card: GameCard, free: bool = False) -> None:
    if card.type != "monster":
        raise IllegalAction("godslayer/runes-vs-strength", f"{card.name} is a {card.type}: it is bought, not defeated.")
    if not (state.piles.get(card) or card in state.line):
        raise _not_on_offer(card)
    if not free:
        pay_strength(state, player, card)
    state.taken.append((player.seat // state.config.team_size, card))
    player.has_fought = True
    if card.deck == "supply":
        return gain(state, player, card.effects, card)
    # Stacked in reverse: the refill comes first, then the reward, then what the defeat triggers.
    trigger(state, player, "defeat")
    if player.ally is not None and (ally := state.players[player.ally]).shared_rewards:
        gain(state, ally, card.effects, card)
    gain(state, player, card.effects, card)
    state.line.remove(card)
    state.void.append(card)
    return refill(state)


def _not_on_offer(card: GameCard) -> IllegalAction:
    if card.deck == "supply":
        return IllegalAction("godslayer/side-pile-empty", f"The {card.name} pile is empty.")
    return IllegalAction("godslayer/always-available", f"{card.name} is in neither the centre line nor a side pile.")


def pay_last_honour(state: State) -> None:
    """Pay the honour that waits for the end of the turn. Truces come first, since they may empty the pool."""
    for seat in state.active:
        if (player := state.players[seat]).ready and not player.has_fought:
            trigger(state, player, "truce")
    if state.pool <= 0:
        for seat in state.active:
            trigger(state, state.players[seat], "last stand")


def end(state: State) -> None:
    pay_last_honour(state)
    players = [state.players[seat] for seat in state.active]
    for player in players:
        player.discard += player.hand
        player.hand.clear()
    for player in players:
        while player.passing and player.ally is not None:  # These add to the hand that is about to be drawn.
            player.played.remove(player.passing[-1])
            state.players[player.ally].hand.append(player.passing.pop())
        player.discard += player.played
        player.played.clear()
        player.restricted.clear()
        player.ready.clear()
        player.spent.clear()
        player.deliveries.clear()
        player.runes = player.strength = player.shared_rewards = player.plays = 0
        player.has_fought = False
    if state.is_extra_turn and (ally := players[0].ally) is not None:
        # The ally may have sat this turn out, and been given runes or strength all the same.
        state.players[ally].runes = state.players[ally].strength = 0
    state.is_extra_turn = bool(state.extra_seats)
    if not state.is_extra_turn:
        state.turns += 1
    following = state.turns % len(state.sides)
    if state.pool <= 0 and following == 0 and not state.is_extra_turn:
        state.over = True
        return
    for player in players:
        for banner in player.side.banners:
            for ability in banner.abilities:
                if ability.event == "end of turn":
                    gain(state, player, ability.effects, banner)
        draw(state, player, state.config.hand_size)
    first = state.sides[following].seats[0]
    if state.waiting:  # The next turn begins once the new hands are complete.
        state.waiting.insert(0, Pending(BEGIN_TURN, first))
    else:
        BEGIN_TURN.happen(state, state.players[first], None)


def open_options(state: State, player: Player) -> list[Action]:
    """Each Trade, Overload and Hunt that the player can pay for."""
    actions = []
    for ability, card in player.ready:
        if ability.event == "hunt":
            actions += [Action("hunt", player.seat, each) for each in prey(state, player.strength)]
        elif ability.event == "overload" or (ability.event == "trade" and can_pay(player, ability)):
            actions.append(Action(ability.event, player.seat, card))
    return list(dict.fromkeys(actions))


def prey(state: State, strength: float = inf) -> list[GameCard]:
    return [card for card in state.void if card.cost <= strength and card.type == "monster"]


def can_pay(player: Player, ability: Ability) -> bool:
    return ability.price.runes <= player.runes and ability.price.strength <= player.strength


def ability_of(card: GameCard, event: str) -> Ability:
    return next(ability for ability in card.abilities if ability.event == event)


def use(state: State, player: Player, card: GameCard) -> None:
    if not (entry := _unused(player, "use", card)):
        raise IllegalAction("godslayer/construct-timing", f"{card.name} has nothing left to use this turn.")
    if entry not in player.usable():
        needed = f"{card.name} needs {entry[0].least_constructs} or more constructs in play"
        raise IllegalAction("godslayer/linkage", f"{needed}, not {len(player.constructs)}.")
    player.ready.remove(entry)
    gain(state, player, entry[0].effects, card)


def trade(state: State, player: Player, card: GameCard) -> None:
    if not (entry := _unused(player, "trade", card)):
        raise IllegalAction("godslayer/trade", f"{card.name} has no Trade left this turn.")
    ability, price = entry[0], entry[0].price
    if not can_pay(player, ability):
        held = player.runes if price.runes else player.strength
        raise IllegalAction("godslayer/trade", f"{card.name}'s Trade costs {price.amounts()}, with {held} to spend.")
    player.ready.remove(entry)
    player.runes -= price.runes
    player.strength -= price.strength
    gain(state, player, ability.effects, card)


def overload(state: State, player: Player, card: GameCard) -> None:
    if not (entry := _unused(player, "overload", card)):
        raise IllegalAction("godslayer/overload", f"{card.name} is not a construct in play with Overload.")
    player.constructs.remove(card)
    player.discard.append(card)
    for ability in card.abilities:  # Of two copies, the one that has done more goes.
        if player.ready.count((ability, card)) > player.constructs.count(card):
            player.ready.remove((ability, card))
        elif ability.event != "overload":
            player.spent.append((ability, card))
    gain(state, player, entry[0].effects, card)


def hunt(state: State, player: Player, card: GameCard) -> None:
    if not (entry := _unused(player, "hunt")):
        raise IllegalAction("godslayer/hunt", "No Hunt is left this turn, so nothing in the Void can be fought.")
    if card not in prey(state):
        raise IllegalAction("godslayer/hunt", f"{card.name} is not a monster in the Void.")
    pay_strength(state, player, card)
    player.ready.remove(entry)
    player.has_fought = True
    state.taken.append((player.seat // state.config.team_size, card))
    state.void.remove(card)
    state.out_of_game.append(card)
    gain(state, player, card.effects, card)


def _unused(player: Player, event: Event, card: GameCard | None = None) -> tuple[Ability, GameCard] | None:
    for ability, source in player.ready:
        if ability.event == event and card in (None, source):
            return ability, source
    return None


def can_buy(state: State, player: Player, card: GameCard) -> bool:
    if card.type == "monster" or (card.cost > player.runes and card.cost > player.runes_for(card)):
        return False
    return card.type != "banner" or (
        player.ally is not None and card.ally_cost <= state.players[player.ally].runes_for(card)
    )


def pay_runes(state: State, player: Player, card: GameCard) -> None:
    if not can_buy(state, player, card):
        raise _cannot_buy(state, player, card)
    _spend(player, card, card.cost)
    if card.type == "banner" and player.ally is not None:
        _spend(state.players[player.ally], card, card.ally_cost)


def pay_strength(state: State, player: Player, card: GameCard) -> None:
    if card.cost > player.strength:
        short = f"{card.name} needs {card.cost} strength, with {player.strength} to spend."
        if player.ally is not None and card.cost <= player.strength + state.players[player.ally].strength:
            raise IllegalAction("alliances/no-shared-resources", f"{short} The ally's strength cannot be added.")
        if card.cost <= player.strength + player.runes:
            raise IllegalAction("godslayer/runes-vs-strength", f"{short} Runes cannot make up the rest.")
        raise IllegalAction("godslayer/pay-full-cost", short)
    player.strength -= card.cost


def _spend(player: Player, card: GameCard, cost: int) -> None:
    """The most narrowly restricted runes go first, which leaves the most useful ones."""
    if player.restricted:
        for kind in sorted(player.restricted, key=lambda kind: -len(kind.split())):
            if card.is_of(kind):
                part = min(cost, player.restricted[kind])
                player.restricted[kind] -= part
                cost -= part
    player.runes -= cost


def _cannot_buy(state: State, player: Player, card: GameCard) -> IllegalAction:
    ally = None if player.ally is None else state.players[player.ally]
    usable = player.runes_for(card)
    if card.type == "banner":
        has = f"the allies have {usable} and {ally.runes_for(card)}" if ally else "there is no ally"
        reason = f"{card.name} costs one ally {counted(card.cost, 'rune')} and the other {card.ally_cost}, but {has}."
        return IllegalAction("alliances/banner-split-cost", reason)
    short = f"{card.name} costs {counted(card.cost, 'rune')}, with {usable} to spend."
    if card.cost <= player.runes + sum(player.restricted.values()):
        kinds = " or ".join(kind for kind, amount in player.restricted.items() if amount and not card.is_of(kind))
        return IllegalAction("godslayer/restricted-runes", f"{short} The others are only for {kinds}.")
    if ally and card.cost <= usable + ally.runes_for(card):
        return IllegalAction("alliances/no-shared-resources", f"{short} The ally's runes cannot be added.")
    if card.cost <= usable + player.strength:
        return IllegalAction("godslayer/runes-vs-strength", f"{short} Strength cannot make up the rest.")
    return IllegalAction("godslayer/pay-full-cost", short)
