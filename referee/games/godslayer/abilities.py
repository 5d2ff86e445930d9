"""Abilities: effects that a card gives on a condition, or when something happens. Each is one final class."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, final

from referee.games.godslayer.cards import TYPES, Effects, GameCard
from referee.games.godslayer.dealing import MayDraw
from referee.games.godslayer.effect_types import (
    AutomaticEffect,
    ReadEffects,
    Urgency,
    gain,
    is_amount,
    is_yes,
)
from referee.games.godslayer.state import Player, State

if TYPE_CHECKING:
    from referee.games.godslayer.bots.valuation import Valuation

Event = Literal[
    "use", "trade", "overload", "hunt",
    "hero", "another hero", "ally's hero", "construct", "linkage", "trance", "defeat", "truce", "last stand",
    "end of turn",
]  # fmt: skip
"""The first four are a player's actions, and turn.py announces the rest.

A hero is announced to the cards that stay in play, and then to the heroes before it.
"""
LINKAGE = 3
"""The constructs that Linkage needs."""
TRANCE = 2
"""The cards that Trance needs to be played, beyond a whole hand."""
_STAY_IN_PLAY = ("construct", "banner")
_OWNED = ("hero", *_STAY_IN_PLAY)


@dataclass(frozen=True, eq=False)
class Ability:
    """A card's abilities are stacked in the order in which their classes stand here."""

    effects: Effects
    price: Effects = Effects()  # noqa: RUF009
    """The runes or strength that the player pays for them."""

    key: ClassVar[str]
    """Its name in a card's YAML and in phrases.yaml."""
    card_types: ClassVar[tuple[str, ...]]
    urgency: ClassVar[Urgency] = Urgency.LAST
    """A bot plays the card at least this soon."""
    allows_gifts: ClassVar[bool] = False
    stops_banishing: ClassVar[bool] = False

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    @abstractmethod
    def event(self) -> Event | None:
        """What it waits for, once a turn, if it does not go off at once."""

    @property
    @abstractmethod
    def chance(self) -> float:
        """How often a bot expects it to go off."""

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> "list[Self] | None":
        """What a card gives under the key, or None if that makes no sense. Usually it is effects."""
        return [cls(read_effects(value))]

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        """Asked just before a hero is played, and of a card that stays in play as each of its turns begins."""
        return False

    def effects_for(self, player: Player) -> Effects:
        """What it gives when its event comes."""
        return self.effects

    def worth(self, values: "Valuation") -> float:
        """To a bot, for each turn in which its card is in play."""
        return self.chance * values.of(self.effects)


@final
class Kinship(Ability):
    key = "kinship"
    card_types = ("hero",)
    event = "another hero"
    chance = 0.5

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return _has_played_faction(player, card)


@final
class AllyUnite(Ability):
    key = "ally_unite"
    card_types = ("hero",)
    event = "ally's hero"
    chance = 0.5

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return player.ally is not None and _has_played_faction(state.players[player.ally], card)


@final
class Defiance(Ability):
    key = "defiance"
    card_types = ("hero",)
    event = None
    chance = 0.45
    urgency = Urgency.FIRST  # before any honour is earned

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return max([side.honour for side in state.sides]) > player.side.honour


@final
class Trance(Ability):
    key = "trance"
    card_types = _OWNED
    event = "trance"
    chance = 0.25

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return player.plays >= state.config.hand_size + TRANCE


@final
class Linkage(Ability):
    key = "linkage"
    card_types = _OWNED
    event = "linkage"
    chance = 0.35

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return len(player.constructs) >= LINKAGE


class _AsTheTurnEnds(Ability):
    """It pays only honour, since anything else would be lost at once."""

    card_types = _OWNED

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(Effects(honour=value))] if is_amount(value) else None


@final
class Truce(_AsTheTurnEnds):
    key = "truce"
    event = "truce"
    chance = 0.45


class _WithThePoolEmpty(_AsTheTurnEnds):
    """The later a seat, the surer it is of a turn with the pool empty. That makes up for its later start."""

    event = "last stand"
    chance = 0.6

    def worth(self, values: "Valuation") -> float:
        return super().worth(values) / max(values.rounds / 2, 1)


@final
class LastStand(_WithThePoolEmpty):
    key = "last_stand"


@final
class LastStandPerOpponent(_WithThePoolEmpty):
    """The last of four seats has more to make up than the last of two."""

    key = "last_stand_per_opponent"

    def effects_for(self, player: Player) -> Effects:
        return Effects(honour=self.effects.honour * player.opponents)

    def worth(self, values: "Valuation") -> float:
        return super().worth(values) * values.opponents


@final
class EachTurn(Ability):
    key = "each_turn"
    card_types = _STAY_IN_PLAY
    event = "use"
    chance = 1

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        """One that asks a question waits until the player uses it."""
        others = self.effects.others
        return not others or all(isinstance(effect, AutomaticEffect) for effect in others)


@final
class OnHero(Ability):
    key = "on_hero"
    card_types = _STAY_IN_PLAY
    event = "hero"
    chance = 0.5


@final
class OnConstruct(Ability):
    key = "on_construct"
    card_types = _STAY_IN_PLAY
    event = "construct"
    chance = 0.25
    urgency = Urgency.BEFORE_CONSTRUCTS


@final
class OnDefeat(Ability):
    key = "on_defeat"
    card_types = _STAY_IN_PLAY
    event = "defeat"
    chance = 0.55


@final
class Trade(Ability):
    """The first thing listed is the price of the rest."""

    key = "trade"
    card_types = _OWNED
    event = "trade"
    chance = 0.6

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        if not isinstance(value, dict) or len(value) < 2:
            return None
        (currency, amount), *bought = value.items()
        if currency not in ("runes", "strength") or not is_amount(amount):
            return None
        return [cls(read_effects(dict(bought)), price=read_effects({currency: amount}))]

    def worth(self, values: "Valuation") -> float:
        """A price is usually paid with what would otherwise buy little."""
        return self.chance * max(0, values.of(self.effects) - values.weights.trade_price * values.of(self.price))


@final
class Overload(Ability):
    key = "overload"
    card_types = ("construct",)
    event = "overload"
    chance = 0.2


class _WithoutEffects(Ability):
    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(Effects())] if is_yes(value) else []


@final
class Hunt(_WithoutEffects):
    key = "hunt"
    card_types = _OWNED
    event = "hunt"
    chance = 0.5

    def worth(self, values: "Valuation") -> float:
        return self.chance * values.weights.hunt


@final
class Unbanishable(_WithoutEffects):
    key = "unbanishable"
    card_types = TYPES
    event = None
    chance = 0
    stops_banishing = True


@final
class ExtraDraw(Ability):
    key = "extra_draw"
    card_types = ("banner",)
    event = "end of turn"
    chance = 1

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        offers = MayDraw.read(value, read_effects)
        return None if offers is None else [cls(Effects(others=(offer,))) for offer in offers]


@final
class AcquireForAlly(_WithoutEffects):
    key = "acquire_for_ally"
    card_types = ("banner",)
    event = None
    chance = 0
    allows_gifts = True


def _has_played_faction(player: Player, card: GameCard) -> bool:
    return any(card.faction in ("", other.faction) for other in player.played)


def ready_abilities(state: State, player: Player, card: GameCard) -> None:
    """Make a construct or Banner work for this turn."""
    for ability in card.abilities:
        if ability.goes_off_at_once(state, player, card):
            gain(state, player, ability.effects, card)
        elif ability.event:
            player.ready.append((ability, card))


def truce_honour(player: Player) -> int:
    """What the end of the turn would pay, and a fight would lose."""
    return 0 if player.has_fought else waiting_honour(player, "truce")


def waiting_honour(player: Player, event: Event) -> int:
    return sum(ability.effects_for(player).honour for ability, _ in player.ready if ability.event == event)


def trigger(state: State, player: Player, event: Event, faction: str | None = None) -> None:
    """Set off the abilities that wait for an event. Given a faction, those of other factions go on waiting."""
    for ability, card in player.ready[::-1]:
        if ability.event == event and (faction is None or card.faction in ("", faction)):
            player.ready.remove((ability, card))
            gain(state, player, ability.effects_for(player), card)
