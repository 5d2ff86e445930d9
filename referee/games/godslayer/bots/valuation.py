"""What cards are worth to a bot, in honour, judged from their effects alone."""

from math import sqrt
from typing import NamedTuple

from referee.games.godslayer.cards import Effects, GameCard
from referee.games.godslayer.config import Config


class Weights(NamedTuple):
    """Found by self-play. 'Early' is the first turn and 'late' the last."""

    rune_early: float = 1.1
    rune_late: float = 0.45
    strength_early: float = 0.88
    strength_late: float = 0.8
    card_early: float = 1.3
    """An average card of one's own deck: what a draw brings, and what a new card must beat."""
    card_late: float = 1.75
    draw_bonus: float = 0.2
    thinning: float = 0.1
    """For each round left."""
    plays: float = 0.3
    """How often a hero is played, for each round left."""
    construct_rounds: float = 1.0
    """The share of the rounds left in which a construct is in play."""
    delay: float = 1.0
    """Rounds until a new card can be drawn."""
    change: float = 0.1
    """Of a rune or strength that is left over, since the line may refill with a use for it."""
    line_card: float = 3.0
    """What the card that refills the line is expected to be worth."""
    trade_price: float = 0.6
    """Of the usual worth of what a Trade costs."""
    hunt: float = 1.8
    """What a monster from the Void gives, over the Cultists that the same strength would defeat."""
    kin: float = 0.0
    """For each play of a new card, and each card of its faction that the player already owns."""
    keeping: float = 2.5
    """The rounds for which an overloaded construct is out of play."""
    patience: float = 0.6
    """The share of an Overload's usual worth that it must bring now, or be kept for later."""
    denial: float = 0.0
    """What a card in the line is worth besides, as a share, because no opponent can then have it."""
    crowding: float = 0.0
    """The share by which strength is worth more, for each monster in the line beyond the usual."""


FULL_GAME = 14
"""Rounds, with 30 honour a player in the pool."""
USUAL_MONSTERS = 2
"""In the line."""


def rounds_left(pool: int, full_pool: int, players: int) -> int:
    """Decks grow stronger, so the honour earned grows about as the square of the rounds played."""
    earned = full_pool - max(pool, 0)
    return round(FULL_GAME * (sqrt(full_pool) - sqrt(earned)) / sqrt(30 * players))


class Valuation:
    """Every card's worth at one stage of the game."""

    def __init__(
        self,
        config: Config,
        rounds: int,
        weights: Weights,
        favourite: str = "",
        monsters: int = USUAL_MONSTERS,
        sides: int = 2,
    ) -> None:
        self.config, self.weights, self.rounds = config, weights, rounds
        self.opponents = (sides - 1) * config.team_size
        early = min(rounds / FULL_GAME, 1)
        self._average_card = weights.card_late + (weights.card_early - weights.card_late) * early
        self._plays = max(rounds - weights.delay, 0) * weights.plays
        self.rune = weights.rune_late + (weights.rune_early - weights.rune_late) * early
        self.strength = weights.strength_late + (weights.strength_early - weights.strength_late) * early
        self.strength *= 1 + weights.crowding * (monsters - USUAL_MONSTERS)
        self.draw = self._average_card + weights.draw_bonus
        self.in_hand = {card: self.of(card.effects) + self._abilities(card) for card in config.cards}
        """What one play gives."""
        self.to_own = {card: self._to_own(card) for card in config.cards}
        """What taking it gives by the end of the game. A monster's is its reward."""
        self.to_keep = {card: self._to_keep(card) for card in config.cards if card.type == "construct"}
        """What a construct would do in the rounds that it takes to come back from the discard pile."""
        self.kin = weights.kin * self._plays
        if favourite:
            for card in config.cards:
                if card.faction:
                    self.to_own[card] *= 2 if card.faction == favourite else 0.5
        piles = [card for card in config.cards if card.deck == "supply" and card.cost and card.type != "banner"]
        self.spare_runes = self._spare([card for card in piles if card.type != "monster"])
        self.spare_strength = self._spare([card for card in piles if card.type == "monster"])

    def of(self, effects: Effects) -> float:
        others = 0.0
        for effect in effects.others:
            others += effect.worth(self)
        return effects.runes * self.rune + effects.strength * self.strength + effects.honour + others

    def delivered(self, card: GameCard, place: str) -> float:
        """What a new card gains by going to that place instead of the discard pile."""
        if place == "deck":
            return max(0, self.in_hand[card] - self._average_card) * min(self.rounds, 1)
        return self.in_hand[card] * (min(self.rounds + 1, self.weights.keeping) if card.type == "construct" else 1)

    def _to_keep(self, card: GameCard) -> float:
        a_round = sum(ability.worth(self) for ability in card.abilities if ability.event != "overload")
        return a_round * min(self.rounds, self.weights.keeping)

    def _abilities(self, card: GameCard) -> float:
        return sum(ability.worth(self) for ability in card.abilities)

    def _to_own(self, card: GameCard) -> float:
        if card.type == "monster":
            return self.of(card.effects)
        if card.type == "hero":
            return card.points + self._plays * (self.in_hand[card] - self._average_card)
        a_round = self._abilities(card)
        if card.type == "banner":
            return card.points + 2 * (self.of(card.effects) + a_round * (self.rounds + 0.5))
        in_play = max(self.rounds - self.weights.delay - 1, 0) * self.weights.construct_rounds
        return card.points + in_play * a_round + min(self._plays, 1) * (self.of(card.effects) - self._average_card)

    def _spare(self, piles: list[GameCard]) -> list[float]:
        """The most that each small amount can bring from the side piles."""
        best = [0.0]
        for amount in range(1, 16):
            spent = [self.to_own[card] + best[amount - card.cost] for card in piles if card.cost <= amount]
            best.append(max([best[-1] + self.weights.change, *spent]))
        return best
