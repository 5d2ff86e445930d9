"""Reading a game's cards and figures from an Edition."""

from typing import Any

from generator.common.names import suggestion
from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.godslayer.cards import GAINS, TYPES, Ability, Effect, Effects, GameCard, is_amount
from referee.games.godslayer.config import DECKS, Config, GodslayerSettings
from referee.games.godslayer.effects import ABILITIES, EFFECTS
from referee.games.refusal import Fault, Unplayable

MOST_POOL = 1000
"""For each player."""


def read_config(edition: Edition) -> Config:
    """Raises a UserError that lists every card that cannot be played."""
    settings = GodslayerSettings.of(edition)
    if "players" not in settings.model_fields_set:
        raise UserError(f"In {edition['name']}'s game.yaml, 'players' must be the fewest and most, as in [2, 4].")
    if not settings.pool_per_player or settings.pool_per_player > MOST_POOL:
        raise UserError(f"In {edition['name']}'s game.yaml, 'pool_per_player' must be from 1 to {MOST_POOL}.")
    cards, faults, most = [], list[Fault](), settings.players[1]
    for fields in edition["cards"]:
        if fields["deck"] in DECKS and fields["copies"]:
            try:
                cards.append(_read_card(fields, most))
            except UserError as error:
                faults.append(Fault(fields["where"], str(error)))
    if faults:
        raise Unplayable(*faults)
    return Config(
        cards=tuple(cards),
        most_sides=most,
        team_size=settings.team_size,
        hand_size=settings.hand_size,
        line_size=settings.line_size,
        pool_per_player=settings.pool_per_player,
        house_pool=int(edition["house"].get("pool", 0)) or None,
    )


def _read_card(fields: dict[str, Any], seats: int) -> GameCard:
    """Raises a UserError when the card cannot take part in a game at all."""
    name, card_type, is_starter = fields["name"], str(fields.get("type", "")).lower(), fields["deck"] == "starter"
    if card_type not in TYPES:
        advice = suggestion(card_type, TYPES)
        raise UserError(f"{name} cannot be played: it needs a 'type' that the rules know. {advice}")
    cost, points = fields.get("cost", 0 if is_starter else None), fields.get("points", 0)
    costs: list[Any] = cost if isinstance(cost, list) else [cost]
    if len(costs) != (2 if card_type == "banner" else 1) or not all(map(is_amount, costs)):
        wanted = "two numbers, as in [6, 6]" if card_type == "banner" else "a number"
        raise UserError(f"{name} cannot be played: its 'cost' must be {wanted}.")
    if not isinstance(points, int):
        raise UserError(f"{name} cannot be played: its 'points' must be a whole number.")
    if is_starter and card_type not in ("hero", "construct"):
        raise UserError(f"a starting deck holds only heroes and constructs. Move {name} to another deck.")
    if is_starter and fields["copies"] % seats:
        raise UserError(f"{name} cannot be dealt equally to {seats} players. Make 'copies' a multiple of {seats}.")

    written = fields.get("effects")
    rest = dict(written) if isinstance(written, dict) else {}
    reader = _EffectReader(card_type)
    abilities = reader.take_abilities(rest)
    effects = reader.read(rest)
    has_free_text = fields.get("free_text") or (fields.get("text") and not isinstance(written, dict))
    return GameCard(
        name=name,
        type=card_type,
        deck=fields["deck"],
        copies=fields["copies"],
        faction=str(fields.get("faction", "")).lower(),
        cost=costs[0],
        ally_cost=sum(costs[1:]),
        points=points,
        effects=effects,
        abilities=tuple(abilities),
        is_understood=reader.understood_all and not has_free_text,
    )


class _EffectReader:
    """Passes over what it does not know, since a designer may add phrases of their own."""

    def __init__(self, card_type: str) -> None:
        self._card_type = card_type
        self.understood_all = True

    def take_abilities(self, written: dict[str, Any]) -> list[Ability]:
        """Reads the abilities and removes their keys, which leaves the card's own effects."""
        abilities = []
        for key, kind in ABILITIES.items():
            if key in written and self._card_type in kind.card_types:
                found = kind.read(written.pop(key), self.read)
                self.understood_all &= found is not None
                abilities += found or []
        return abilities

    def read(self, written: Any) -> Effects:
        if not isinstance(written, dict):
            self.understood_all = False
            return Effects()
        gains = dict.fromkeys(GAINS, 0)
        others: list[Effect] = []
        for key, value in written.items():
            if key in gains and is_amount(value):
                gains[key] = value
            else:
                kind = EFFECTS.get(key)
                found = kind.read(value, self.read) if kind and self._card_type in kind.card_types else None
                self.understood_all &= found is not None
                others += found or []
        return Effects(gains["runes"], gains["strength"], gains["honour"], tuple(others))
