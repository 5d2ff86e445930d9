"""Abilities: effects that a card gives on a condition, or when something happens. Each is one final class."""

from abc import abstractmethod
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Literal, Self, final

from referee.games.godslayer.cards import Effects, GameCard
from referee.games.godslayer.dealing import MayDraw
from referee.games.godslayer.effect_types import (
    AutomaticEffect,
    ReadEffects,
    Urgency,
    gain,
    is_yes,
)
from referee.games.godslayer.state import Player, State

if TYPE_CHECKING:
    pass

Event = Literal["use", "hero", "another hero", "ally's hero", "construct", "defeat", "end of turn"]
"""What turn.py announces. A hero is announced to the cards that stay in play, and then to the heroes before it."""
_STAY_IN_PLAY = ("construct", "banner")


@dataclass(frozen=True, eq=False)
class Ability:
    """A card's abilities are stacked in the order in which their classes stand here."""

    effects: Effects

    key: ClassVar[str]
    """Its name in a card's YAML and in phrases.yaml."""
    card_types: ClassVar[tuple[str, ...]]
    urgency: ClassVar[Urgency] = Urgency.LAST
    """A bot plays the card at least this soon."""
    allows_gifts: ClassVar[bool] = False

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
        return any(side.honour > player.side.honour for side in state.sides)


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
class AcquireForAlly(Ability):
    key = "acquire_for_ally"
    card_types = ("banner",)
    event = None
    chance = 0
    allows_gifts = True

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(Effects())] if is_yes(value) else []


def _has_played_faction(player: Player, card: GameCard) -> bool:
    return any(card.faction in ("", other.faction) for other in player.played)


def ready_abilities(state: State, player: Player, card: GameCard) -> None:
    """Make a construct or Banner work for this turn."""
    for ability in card.abilities:
        if ability.goes_off_at_once(state, player, card):
            gain(state, player, ability.effects, card)
        elif ability.event:
            player.ready.append((ability, card))


def trigger(state: State, player: Player, event: Event, faction: str | None = None) -> None:
    """Set off the abilities that wait for an event. Given a faction, those of other factions go on waiting."""
    for entry in player.ready[::-1]:
        ability, card = entry
        if ability.event == event and (faction is None or card.faction in ("", faction)):
            player.ready.remove(entry)
            gain(state, player, ability.effects, card)
