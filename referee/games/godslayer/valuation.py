"""What cards are worth to a bot, in honour, judged from their effects alone."""

from math import sqrt

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.rates import FULL_GAME, USUAL_MONSTERS, Rates, Weights


def rounds_left(pool: int, full_pool: int, players: int) -> int:
    """Decks grow stronger, so the honour earned grows about as the square of the rounds played."""
    earned = full_pool - max(pool, 0)
    return round(FULL_GAME * (sqrt(full_pool) - sqrt(earned)) / sqrt(30 * players))


class Valuation(Rates):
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
        super().__init__(weights, rounds, monsters, config.hand_size, config.team_size, sides)
        self._plays = max(rounds - weights.delay, 0) * weights.plays
        self.in_hand = {card: card.effects.worth(self) + self._abilities(card) for card in config.cards}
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
        self.for_runes = [card for card in config.cards if card.deck == "supply" and card.type != "monster"]
        """The side piles that can be bought."""
        self.spare_runes = self._spare([card for card in piles if card.type != "monster"])
        self.spare_strength = self._spare([card for card in piles if card.type == "monster"])

    def beside(self, card: GameCard, owned: list[GameCard]) -> float:
        """What a new card gains or loses from the cards that the player already owns."""
        kin = self.kin * [each.faction for each in owned].count(card.faction or "none")
        return kin + self._plays * sum([effect.worth_beside(owned) for effect in card.effects.others])

    def delivered(self, card: GameCard, place: str) -> float:
        """What a new card gains by going to that place instead of the discard pile."""
        if place == "deck":
            return max(0, self.in_hand[card] - self.average_card) * min(self.rounds, 1)
        return self.in_hand[card] * (min(self.rounds + 1, self.weights.keeping) if card.type == "construct" else 1)

    def _to_keep(self, card: GameCard) -> float:
        a_round = sum(ability.worth(self) for ability in card.abilities if ability.event != "overload")
        return a_round * min(self.rounds, self.weights.keeping)

    def _abilities(self, card: GameCard) -> float:
        return sum(ability.worth(self) for ability in card.abilities)

    def _to_own(self, card: GameCard) -> float:
        if card.type == "monster":
            return card.effects.worth(self)
        if card.type == "hero":
            return card.points + self._plays * (self.in_hand[card] - self.average_card)
        a_round = self._abilities(card)
        if card.type == "banner":
            return card.points + 2 * (card.effects.worth(self) + a_round * (self.rounds + 0.5))
        in_play = max(self.rounds - self.weights.delay - 1, 0) * self.weights.construct_rounds
        return card.points + in_play * a_round + min(self._plays, 1) * (card.effects.worth(self) - self.average_card)

    def _spare(self, piles: list[GameCard]) -> list[float]:
        """The most that each small amount can bring from the side piles."""
        best = [0.0]
        for amount in range(1, 16):
            spent = [self.to_own[card] + best[amount - card.cost] for card in piles if card.cost <= amount]
            best.append(max([best[-1] + self.weights.change, *spent]))
        return best
