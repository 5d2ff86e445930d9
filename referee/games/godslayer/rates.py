"""What a rune, a point of strength and a drawn card are worth to a bot, in honour."""

from typing import NamedTuple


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


class Rates:
    """The figures at one stage of the game, from which each effect works out its own worth."""

    def __init__(
        self, weights: Weights, rounds: int, monsters: int, hand_size: int, team_size: int, sides: int
    ) -> None:
        self.weights, self.rounds, self.hand_size, self.team_size = weights, rounds, hand_size, team_size
        self.opponents = (sides - 1) * team_size
        early = min(rounds / FULL_GAME, 1)
        self.average_card = weights.card_late + (weights.card_early - weights.card_late) * early
        self.rune = weights.rune_late + (weights.rune_early - weights.rune_late) * early
        self.strength = weights.strength_late + (weights.strength_early - weights.strength_late) * early
        self.strength *= 1 + weights.crowding * (monsters - USUAL_MONSTERS)
        self.draw = self.average_card + weights.draw_bonus
