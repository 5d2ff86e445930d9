"""Everything that is fixed before a game starts: its cards, figures and house rules."""

from dataclasses import dataclass
from typing import Any, Self

from generator.source.problems import UserError
from referee.edition import Edition
from referee.games.godslayer.cards import Card, read_card

DECKS = ("starter", "supply", "centre")


@dataclass(frozen=True, eq=False, slots=True)
class Box:
    title: str
    cards: tuple[Card, ...]
    left_out: tuple[str, ...]
    """Cards in decks that the rules do not use."""
    fewest_sides: int
    most_sides: int
    team_size: int
    hand_size: int
    line_size: int
    pool_per_player: int
    house_pool: int | None
    shared_win: bool

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def deck(self, name: str) -> list[Card]:
        return [card for card in self.cards if card.deck == name for _ in range(card.copies)]

    def starting_deck(self) -> list[Card]:
        """The starter cards are printed for the most players that Godslayer seats."""
        return [card for card in self.cards if card.deck == "starter" for _ in range(card.copies // self.most_sides)]

    def pool(self, sides: int) -> int:
        return self.house_pool or self.pool_per_player * sides * self.team_size


def open_box(edition: Edition) -> Box:
    """Raises a UserError that lists every card that cannot be played."""
    settings = edition["settings"]

    def figure(key: str, value: Any, most: int) -> int:
        if not isinstance(value, int) or not 1 <= value <= most:
            raise UserError(f"In {edition['name']}'s game.yaml, '{key}' under 'referee' must be from 1 to {most}.")
        return value

    players = settings.get("players")
    if not isinstance(players, list) or len(players) != 2:
        raise UserError(f"In {edition['name']}'s game.yaml, 'players' must be the fewest and most, as in [2, 4].")
    fewest, most = (figure("players", count, 12) for count in players)
    cards, mistakes = [], []
    for fields in edition["cards"]:
        if fields["deck"] in DECKS and fields["copies"]:
            try:
                cards.append(_placed(read_card(fields), fields["where"], most))
            except UserError as error:
                mistakes.append(str(error))
    if mistakes:
        raise UserError("\n".join(mistakes))
    return Box(
        title=edition["title"],
        cards=tuple(cards),
        left_out=tuple(fields["name"] for fields in edition["cards"] if fields["deck"] not in DECKS),
        fewest_sides=fewest,
        most_sides=most,
        team_size=figure("team_size", settings.get("team_size"), 2),
        hand_size=figure("hand_size", settings.get("hand_size"), 30),
        line_size=figure("line_size", settings.get("line_size"), 30),
        pool_per_player=figure("pool_per_player", settings.get("pool_per_player"), 1000),
        house_pool=int(edition["house"].get("pool", 0)) or None,
        shared_win=bool(edition["house"].get("shared-win")),
    )


def _placed(card: Card, where: str, seats: int) -> Card:
    """The card, if its deck can hold it."""
    if card.deck == "starter" and card.type not in ("hero", "construct"):
        raise UserError(f"{where}: a starting deck holds only heroes and constructs. Move {card.name} to another deck.")
    if card.deck == "starter" and card.copies % seats:
        raise UserError(
            f"{where}: {card.name} cannot be dealt equally to {seats} players. Make 'copies' a multiple of {seats}."
        )
    return card
