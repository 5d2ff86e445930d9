"""What a player may do once with a card that is in play: use, trade, overload or hunt. Each refusal changes nothing."""

from math import inf

from referee.games.godslayer.cards import Ability, Event, GameCard
from referee.games.godslayer.effect_types import gain
from referee.games.godslayer.payment import pay_strength
from referee.games.godslayer.state import Action, Player, State
from referee.games.refusal import IllegalAction


def open_options(state: State, player: Player) -> list[Action]:
    """Those that the player can pay for, each once."""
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
    for ability in card.abilities:  # of two copies, the one that has done more goes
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
