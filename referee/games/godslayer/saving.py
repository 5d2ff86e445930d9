"""A state as JSON, and back. Saved games hold these field names and the effects' keys, so neither may change."""

from dataclasses import fields
from typing import Any

from referee.games.godslayer.cards import Effect, Effects, GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects import EFFECTS
from referee.games.godslayer.play import empty_state
from referee.games.godslayer.state import Pending, Player, SideState, State

_Holder = State | SideState | Player
_PLAIN: dict[type, tuple[str, ...]] = {
    State: ("pool", "turns", "is_extra_turn", "over"),
    SideState: ("honour",),
    Player: ("runes", "strength", "shared_rewards", "plays", "has_fought"),
}
_CARD_LISTS: dict[type, tuple[str, ...]] = {
    State: ("line", "centre", "void", "out_of_game", "revealed"),
    SideState: ("banners",),
    Player: ("deck", "hand", "discard", "constructs", "played", "passing"),
}


def to_json(state: State) -> dict[str, Any]:
    """It holds every hidden card, so only a view may be turned into JSON for a player."""
    name = {card: each for each, card in _by_name(state.config).items()}

    def simple(holder: _Holder) -> dict[str, Any]:
        lists = {key: [name[card] for card in getattr(holder, key)] for key in _CARD_LISTS[type(holder)]}
        return {key: getattr(holder, key) for key in _PLAIN[type(holder)]} | lists

    return simple(state) | {
        "active": list(state.active),
        "extra_seats": list(state.extra_seats),
        "piles": {name[card]: left for card, left in state.piles.items()},
        "taken": [[side, name[card]] for side, card in state.taken],
        "sides": [simple(side) for side in state.sides],
        "players": [
            simple(player)
            | {
                # Pairs, because their order decides which runes are spent first.
                "restricted": [[kind, left] for kind, left in player.restricted.items()],
                "deliveries": [list(delivery) for delivery in player.deliveries],
                "ready": [[ability.key, name[card]] for ability, card in player.ready],
                "spent": [[ability.key, name[card]] for ability, card in player.spent],
            }
            for player in state.players
        ],
        "waiting": [[_pack(step.effect), step.seat, step.source and name[step.source]] for step in state.waiting],
    }


def from_json(config: Config, data: dict[str, Any]) -> State:
    """The config must be read from the edition that the game began with."""
    card = _by_name(config)

    def fill(holder: _Holder, saved: dict[str, Any]) -> None:
        for key in _PLAIN[type(holder)]:
            setattr(holder, key, saved[key])
        for key in _CARD_LISTS[type(holder)]:
            setattr(holder, key, [card[name] for name in saved[key]])

    state = empty_state(config, len(data["sides"]))
    fill(state, data)
    state.active = tuple(data["active"])
    state.extra_seats = list(data["extra_seats"])
    state.piles.update((card[name], left) for name, left in data["piles"].items())
    state.taken = [(side, card[name]) for side, name in data["taken"]]
    for side, saved in zip(state.sides, data["sides"], strict=True):
        fill(side, saved)
    for player, saved in zip(state.players, data["players"], strict=True):
        fill(player, saved)
        player.restricted = dict(saved["restricted"])
        player.deliveries = [(place, kind) for place, kind in saved["deliveries"]]
        player.ready, player.spent = (
            [(each, card[name]) for key, name in pairs for each in card[name].abilities if each.key == key]
            for pairs in (saved["ready"], saved.get("spent", ()))  # Formats 1 and 2 have no 'spent'.
        )
    state.waiting = [
        Pending(_unpack(effect), seat, None if name is None else card[name]) for effect, seat, name in data["waiting"]
    ]
    return state


def _by_name(config: Config) -> dict[str, GameCard]:
    """Designs that share a name are told apart by their order."""
    cards: dict[str, GameCard] = {}
    for card in config.cards:
        name = card.name
        while name in cards:
            name += "'"
        cards[name] = card
    return cards


def _pack(value: Any) -> Any:
    """An effect's fields may be numbers, text, effects, and tuples of these."""
    if isinstance(value, Effect | Effects):
        key = {"effect": value.key} if isinstance(value, Effect) else {}
        return key | {field.name: _pack(getattr(value, field.name)) for field in fields(value)}
    return [_pack(each) for each in value] if isinstance(value, tuple) else value


def _unpack(value: Any) -> Any:
    if isinstance(value, dict):
        given = {key: _unpack(each) for key, each in value.items()}
        return EFFECTS[given.pop("effect")](**given) if "effect" in given else Effects(**given)
    return tuple(map(_unpack, value)) if isinstance(value, list) else value
