"""Abilities: effects that a card gives on a condition, or when something happens. Each is one final class."""

from abc import abstractmethod
from typing import Any, ClassVar, Self, final

from referee.games.godslayer.cards import TYPES, Ability, Effects, Event, GameCard, ReadEffects, Urgency, is_amount
from referee.games.godslayer.dealing import MayDraw
from referee.games.godslayer.effect_types import AutomaticEffect, gain, is_yes
from referee.games.godslayer.rates import Rates
from referee.games.godslayer.state import Player, State

LINKAGE = 3
"""The constructs that Linkage and `with_three_constructs` need."""
TRANCE = 2
"""The cards that Trance needs to be played, beyond a whole hand."""
_STAY_IN_PLAY = ("construct", "banner")
_OWNED = ("hero", *_STAY_IN_PLAY)


class Conditional(Ability):
    """It need not wait for its event if its condition already holds."""

    @abstractmethod
    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        """Asked just before a hero is played, and of a card that stays in play as each of its turns begins."""


@final
class Kinship(Conditional):
    key = "kinship"
    card_types = ("hero",)
    event = "another hero"
    chance = 0.5

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return _has_played_faction(player, card)


@final
class AllyUnite(Conditional):
    key = "ally_unite"
    card_types = ("hero",)
    event = "ally's hero"
    chance = 0.5

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return player.ally is not None and _has_played_faction(state.players[player.ally], card)


@final
class Defiance(Conditional):
    key = "defiance"
    card_types = ("hero",)
    event = None
    chance = 0.45
    urgency = Urgency.FIRST  # before any honour is earned

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return max([side.honour for side in state.sides]) > player.side.honour


@final
class Trance(Conditional):
    key = "trance"
    card_types = _OWNED
    event = "trance"
    chance = 0.25

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        return player.plays >= state.config.hand_size + TRANCE


@final
class Linkage(Conditional):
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


class WithThePoolEmpty(_AsTheTurnEnds):
    """It pays if the pool is empty as a turn ends. Later seats get more such turns, which makes up for going later."""

    event = "last stand"
    chance = 0.6
    is_per_opponent: ClassVar[bool] = False
    """Whether it pays once for each opponent, since the last of four seats is further behind than the last of two."""
    is_once: ClassVar[bool] = False
    """Whether it waits for the end of an extra turn, and so never pays twice."""

    def effects_for(self, opponents: int, plays_again: bool) -> Effects:
        times = 0 if self.is_once and plays_again else opponents if self.is_per_opponent else 1
        return Effects(honour=self.effects.honour * times)

    def worth(self, values: Rates) -> float:
        return self.chance * self.effects_for(values.opponents, False).honour / max(values.rounds / 2, 1)


@final
class LastStand(WithThePoolEmpty):
    key = "last_stand"


@final
class LastStandPerOpponent(WithThePoolEmpty):
    key = "last_stand_per_opponent"
    is_per_opponent = True


@final
class LastTurn(WithThePoolEmpty):
    key = "last_turn"
    is_once = True


@final
class LastTurnPerOpponent(WithThePoolEmpty):
    key = "last_turn_per_opponent"
    is_once = is_per_opponent = True


@final
class EachTurn(Conditional):
    key = "each_turn"
    card_types = _STAY_IN_PLAY
    event = "use"
    chance = 1

    def goes_off_at_once(self, state: State, player: Player, card: GameCard) -> bool:
        """One that asks a question waits until the player uses it."""
        others = self.effects.others
        return not others or all(isinstance(effect, AutomaticEffect) for effect in others)


@final
class WithThreeConstructs(Ability):
    key = "with_three_constructs"
    card_types = _STAY_IN_PLAY
    event = "use"
    chance = 0.35

    @classmethod
    def read(cls, value: Any, read_effects: ReadEffects) -> list[Self] | None:
        return [cls(read_effects(value), least_constructs=LINKAGE)]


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

    def worth(self, values: Rates) -> float:
        """The price counts for less than its full worth, since it is usually paid with what would buy little else."""
        return self.chance * max(0, self.effects.worth(values) - values.weights.trade_price * self.price.worth(values))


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

    def worth(self, values: Rates) -> float:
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
        if player.spent and (ability, card) in player.spent and card not in player.discard:
            player.spent.remove((ability, card))  # This copy has already done that, before it was overloaded.
        elif isinstance(ability, Conditional) and ability.goes_off_at_once(state, player, card):
            gain(state, player, ability.effects, card)
        elif ability.event:
            player.ready.append((ability, card))


def truce_honour(player: Player) -> int:
    """The honour that Truces would pay at the end of the turn, and that a fight would lose."""
    return 0 if player.has_fought else sum(each.effects.honour for each, _ in player.ready if each.event == "truce")


def last_stand_honour(state: State, player: Player) -> int:
    """What the end of the turn would pay if the pool were empty."""
    waiting = [ability for ability, _ in player.ready if ability.event == "last stand"]
    return sum(each.effects_for(player.opponents, player.seat in state.extra_seats).honour for each in waiting)


def trigger(state: State, player: Player, event: Event, faction: str | None = None) -> None:
    """Set off the abilities that wait for an event. Given a faction, those of other factions go on waiting."""
    for ability, card in player.ready[::-1]:
        if ability.event == event and (faction is None or card.faction in ("", faction)):
            player.ready.remove((ability, card))
            gain(state, player, ability.effects_for(player.opponents, player.seat in state.extra_seats), card)
