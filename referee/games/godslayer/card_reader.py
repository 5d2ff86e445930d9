"""Reading a card from an Edition."""

from typing import Any

from generator.common.names import suggestion
from generator.common.problems import UserError
from referee.games.godslayer.abilities import Ability
from referee.games.godslayer.cards import GAINS, TYPES, Effects, GameCard
from referee.games.godslayer.effect_types import Effect, is_amount
from referee.games.godslayer.effects import ABILITIES, EFFECTS


def read_card(fields: dict[str, Any]) -> GameCard:
    """Raises a UserError when the card cannot take part in a game at all."""

    def mistake(message: str) -> UserError:
        return UserError(f"{fields['where']}: {fields['name']} cannot be played: {message}")

    card_type = str(fields.get("type", "")).lower()
    if card_type not in TYPES:
        raise mistake(f"it needs a 'type' that the rules know. {suggestion(card_type, TYPES)}")
    cost, points = fields.get("cost", 0 if fields["deck"] == "starter" else None), fields.get("points", 0)
    costs: list[Any] = cost if isinstance(cost, list) else [cost]
    if len(costs) != (2 if card_type == "banner" else 1) or not all(map(is_amount, costs)):
        raise mistake(f"its 'cost' must be {'two numbers, as in [6, 6]' if card_type == 'banner' else 'a number'}.")
    if not isinstance(points, int):
        raise mistake("its 'points' must be a whole number.")

    written = fields.get("effects")
    rest = dict(written) if isinstance(written, dict) else {}
    reader = _EffectReader(card_type)
    abilities = reader.take_abilities(rest)
    effects = reader.read(rest)
    has_free_text = fields.get("free_text") or (fields.get("text") and not isinstance(written, dict))
    return GameCard(
        name=fields["name"],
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
        """Removes their keys, which leaves the card's own effects."""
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
