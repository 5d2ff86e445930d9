"""What one seat may see: all but the order of every deck, and the hands of other sides."""

from collections.abc import Iterable
from typing import Any

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.play import scores
from referee.games.godslayer.state import Pending, Player, State


def seat_view(state: State, seat: int | None) -> dict[str, Any]:
    """As JSON, with cards by name. Allies may share anything, so they see each other's hands. None is an onlooker."""
    own_side = () if seat is None else state.players[seat].side.seats
    return {
        "seat": seat,
        "turns": state.turns,
        "is_extra_turn": state.is_extra_turn,
        "extra_seats": list(state.extra_seats),
        "active": list(state.active),
        "over": state.over,
        "pool": max(state.pool, 0),
        "line": _names(state.line),
        "piles": {card.name: left for card, left in state.piles.items()},
        "centre_size": len(state.centre),
        "void": _names(state.void),
        "out_of_game": _names(state.out_of_game),
        "sides": [
            {"seats": list(side.seats), "honour": side.honour, "banners": _names(side.banners)} for side in state.sides
        ],
        "players": [_player(player, player.seat in own_side) for player in state.players],
        "waiting": _waiting(state.waiting[-1]) if state.waiting else None,
        # Until the end, the stars would tell of the cards in hands and decks.
        "scores": scores(state) if state.over else None,
    }


def _player(player: Player, shows_hand: bool) -> dict[str, Any]:
    return {
        "hand": _names(player.hand) if shows_hand else None,
        "hand_size": len(player.hand),
        "deck_size": len(player.deck),
        "discard": _names(player.discard),
        "played": _names(player.played),
        "constructs": _names(player.constructs),
        "passing": _names(player.passing),
        "runes": player.runes,
        "strength": player.strength,
        "restricted": {kind: left for kind, left in player.restricted.items() if left},
        "plays": player.plays,
        "has_fought": player.has_fought,
        "deliveries": [{"place": place, "kind": kind} for place, kind in player.deliveries],
        "ready": [{"card": card.name, "ability": ability.key} for ability, card in player.ready],
    }


def _waiting(pending: Pending) -> dict[str, Any]:
    effect, seat, source = pending
    return {"seat": seat, "effect": effect.key, "words": effect.words(), "source": source.name if source else None}


def _names(cards: Iterable[GameCard]) -> list[str]:
    return [card.name for card in cards]
