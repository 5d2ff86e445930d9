"""What a player does in a turn. Each refusal comes before any change to the state."""

from typing import final

from referee.games.godslayer.abilities import LINKAGE, TRANCE, Conditional, ready_abilities, trigger
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import draw, refill
from referee.games.godslayer.effect_types import AutomaticEffect, Internal, WithoutAmount, gain
from referee.games.godslayer.payment import pay_runes, pay_strength
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import PLACES, Pending, Player, State
from referee.games.refusal import IllegalAction


@final
class BeginTurn(Internal, AutomaticEffect):
    key = "begin_turn"

    def words(self) -> str:
        return "begin the turn"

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
    """Never two in a row, so that the others always get to play. The player's ally sits it out."""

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
        gain(state, player, card.effects, card)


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
    """The one that the card would use up."""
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
    """What waits for the end of the turn. Truces come first, since they may empty the pool."""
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
        while player.passing and player.ally is not None:  # on top of the hand that is about to be drawn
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
    if state.is_extra_turn and (ally := players[0].ally) is not None:  # who may have sat it out, and been given some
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
