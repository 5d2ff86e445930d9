"""Everything that is fixed before a game starts: its cards, figures and house rules."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.godslayer.card_reader import read_card
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.settings import GodslayerSettings

DECKS = ("starter", "supply", "centre")
HOUSE_RULES = ("pool", "shared-win")
"""The ones that the engine follows."""
MOST_POOL = 1000
"""For each player."""


@dataclass(frozen=True, eq=False, slots=True)
class Config:
    title: str
    cards: tuple[GameCard, ...]
    left_out: tuple[str, ...]
    """Cards in decks that the rules do not use."""
    fewest_sides: int
    most_sides: int
    team_size: int
    hand_size: int
    line_size: int
    pool_per_player: int
    house_pool: int | None

    def __deepcopy__(self, memo: object) -> Self:
        return self

    @property
    def seats(self) -> int:
        return self.most_sides * self.team_size

    def deck(self, name: str) -> list[GameCard]:
        return [*_copies(self, name, 1)]

    def starting_deck(self) -> list[GameCard]:
        """The starter cards are printed for the most players that Godslayer seats."""
        return [*_copies(self, "starter", self.most_sides)]

    def pool(self, sides: int) -> int:
        return self.house_pool or self.pool_per_player * sides * self.team_size


def read_config(edition: Edition) -> Config:
    """Raises a UserError that lists every card that cannot be played."""
    settings = GodslayerSettings.of(edition)
    if "players" not in settings.model_fields_set:
        raise UserError(f"In {edition['name']}'s game.yaml, 'players' must be the fewest and most, as in [2, 4].")
    if not settings.pool_per_player or settings.pool_per_player > MOST_POOL:
        raise UserError(f"In {edition['name']}'s game.yaml, 'pool_per_player' must be from 1 to {MOST_POOL}.")
    fewest, most = settings.players
    cards, mistakes = [], []
    for fields in edition["cards"]:
        if fields["deck"] in DECKS and fields["copies"]:
            try:
                cards.append(_placed(read_card(fields), fields["where"], most))
            except UserError as error:
                mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    return Config(
        title=edition["title"],
        cards=tuple(cards),
        left_out=tuple(fields["name"] for fields in edition["cards"] if fields["deck"] not in DECKS),
        fewest_sides=fewest,
        most_sides=most,
        team_size=settings.team_size,
        hand_size=settings.hand_size,
        line_size=settings.line_size,
        pool_per_player=settings.pool_per_player,
        house_pool=int(edition["house"].get("pool", 0)) or None,
    )


def _placed(card: GameCard, where: str, seats: int) -> GameCard:
    """The card, if its deck can hold it."""
    if card.deck == "starter" and card.type not in ("hero", "construct"):
        raise UserError(f"{where}: a starting deck holds only heroes and constructs. Move {card.name} to another deck.")
    if card.deck == "starter" and card.copies % seats:
        raise UserError(
            f"{where}: {card.name} cannot be dealt equally to {seats} players. Make 'copies' a multiple of {seats}."
        )
    return card


@lru_cache(maxsize=16)
def _copies(config: Config, deck: str, shares: int) -> tuple[GameCard, ...]:
    return tuple(card for card in config.cards if card.deck == deck for _ in range(card.copies // shares))
