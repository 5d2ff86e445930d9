"""Cards as the engine knows them: figures and effects, read from an Edition."""

from dataclasses import dataclass
from typing import Any, NamedTuple, Self

from generator.source.names import suggestion
from generator.source.problems import UserError

TYPES = ("hero", "construct", "monster", "banner")
_GAINS = ("runes", "strength", "honour")
_COUNTED = (
    *("runes_per_construct", "strength_per_construct", "honour_per_faction"),
    *("draw", "ally_draws", "discard", "banish_own", "banish_line", "banish_discard"),
    *("acquire_free", "defeat_free", "defeat_and_pass", "opponents_destroy"),
)
_ABILITIES = {
    "hero": ("kinship", "ally_unite", "defiance"),
    "construct": ("each_turn", "on_hero", "on_construct", "on_defeat"),
    "banner": ("each_turn", "on_hero", "on_construct", "on_defeat"),
    "monster": (),
}
_PLURALS = {"heroes": "hero", "constructs": "construct", "banners": "banner"}


class Effect(NamedTuple):
    name: str
    amount: int = 1
    kind: str = ""
    """What the runes of `runes_for` may buy, as written: 'Mechana constructs'."""
    options: "tuple[tuple[str, Effects], ...]" = ()
    """What `choose` offers, each under its effect's name."""


class Effects(NamedTuple):
    """Plain gains stand apart from the rest, because their order cannot matter."""

    runes: int = 0
    strength: int = 0
    honour: int = 0
    others: tuple[Effect, ...] = ()


class Ability(NamedTuple):
    event: str
    effects: Effects


@dataclass(frozen=True, eq=False, slots=True)
class GameCard:
    """One design. Its copies are the same object."""

    name: str
    type: str
    deck: str = "centre"
    copies: int = 1
    faction: str = ""
    cost: int = 0
    ally_cost: int = 0
    """A Banner's second cost."""
    points: int = 0
    effects: Effects = Effects()  # noqa: RUF009
    abilities: tuple[Ability, ...] = ()
    extra_draw: int = 0
    acquire_for_ally: bool = False
    is_understood: bool = True
    """False when some of its text is beyond the engine, which plays the rest."""

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def __repr__(self) -> str:
        return f"<{self.name}>"

    def is_of(self, kind: str) -> bool:
        """Whether words such as 'Mechana constructs' describe this card."""
        return all(_PLURALS.get(word, word) in ("cards", self.type, self.faction) for word in kind.lower().split())


def read_card(fields: dict[str, Any]) -> GameCard:
    """Raises a UserError when the card cannot take part in a game at all."""

    def mistake(message: str) -> UserError:
        return UserError(f"{fields['where']}: {fields['name']} cannot be played: {message}")

    card_type = str(fields.get("type", "")).lower()
    if card_type not in TYPES:
        raise mistake(f"it needs a 'type' that the rules know. {suggestion(card_type, TYPES)}")
    cost, points = fields.get("cost", 0 if fields["deck"] == "starter" else None), fields.get("points", 0)
    costs: list[Any] = cost if isinstance(cost, list) else [cost]
    if len(costs) != (2 if card_type == "banner" else 1) or not all(map(_is_amount, costs)):
        raise mistake(f"its 'cost' must be {'two numbers, as in [6, 6]' if card_type == 'banner' else 'a number'}.")
    if not isinstance(points, int):
        raise mistake("its 'points' must be a whole number.")

    written = fields.get("effects")
    rest = dict(written) if isinstance(written, dict) else {}
    reader = _EffectReader(card_type)
    abilities = [Ability(event, reader.read(rest.pop(event))) for event in _ABILITIES[card_type] if event in rest]
    extra_draw = rest.pop("extra_draw") if card_type == "banner" and _is_amount(rest.get("extra_draw")) else 0
    acquire_for_ally = card_type == "banner" and _is_yes(rest.pop("acquire_for_ally", None))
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
        extra_draw=extra_draw,
        acquire_for_ally=acquire_for_ally,
        is_understood=reader.understood_all and not has_free_text,
    )


def _is_amount(value: Any) -> bool:
    return isinstance(value, int) and value >= 0


def _is_yes(value: Any) -> bool:
    return str(value).lower() in ("yes", "true")


class _EffectReader:
    """Passes over what it does not know, since a designer may add phrases of their own."""

    def __init__(self, card_type: str) -> None:
        self._card_type = card_type
        self.understood_all = True

    def read(self, written: Any) -> Effects:
        if not isinstance(written, dict):
            self.understood_all = False
            return Effects()
        gains, others = dict.fromkeys(_GAINS, 0), []
        for name, value in written.items():
            if name in gains and _is_amount(value):
                gains[name] = value
            elif name in _COUNTED and _is_amount(value):
                others += [Effect(name, value)] if value else []
            elif name == "share_rewards" and _is_yes(value) and self._card_type == "hero":
                others.append(Effect(name))  # on a monster it would copy itself without end
            elif name == "runes_for" and isinstance(value, dict) and all(map(_is_amount, value.values())):
                others += [Effect(name, amount, kind) for kind, amount in value.items()]
            elif name == "choose" and isinstance(value, dict) and value:
                others.append(Effect(name, options=tuple((key, self.read({key: value[key]})) for key in value)))
            else:
                self.understood_all = False
        return Effects(gains["runes"], gains["strength"], gains["honour"], tuple(others))
