"""Paying for cards, and naming the rule when a player cannot."""

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.state import Player, State
from referee.games.refusal import IllegalAction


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
