"""What to lay out for this many players, from the edition's own cards and settings."""

from collections.abc import Iterator

from generator.source.wording import listed
from referee.cards import Card
from referee.edition import Edition
from referee.settings import settings_of
from referee.table.match import Game
from referee.table.report import RED_CRYSTAL


def set_up_lines(edition: Edition, game: Game) -> list[str]:
    terms = game.terms
    steps = [*_tower(edition, game), *_deck_builder(edition, game), *_pool(game)]
    if terms.house:
        steps.append(f"House rules: {', '.join(terms.house)}.")
    clock = "The clock counts up" if game.clock.limit is None else "The clock counts down"
    steps.append(f"{terms.sides[0]} starts. {clock} from {game.clock.shown}, at the first score or 'clock start'.")
    return [f"{terms.title}, game {game.number}: {', then '.join(terms.sides)}.", *(f"  - {step}" for step in steps)]


def _tower(edition: Edition, game: Game) -> Iterator[str]:
    if edition["settings"].get("engine") != "tower":
        return
    from referee.games.tower.config import cards_of, read_tower

    tower = read_tower(edition)
    dice = tower.dice
    yield f"Lay out the board. Each player takes {tower.units} units."
    yield f"Shuffle the {_total(cards_of(edition, 'god'))} god cards into one pile, face down."
    yield f"{game.terms.sides[-1]} picks first from the {len(tower.guilds)} guilds. Keep yours face up."
    yield f"Dice: a d{dice.move} to move, a d{dice.fight} each to fight, a d{dice.god} for the gods."


def _deck_builder(edition: Edition, game: Game) -> Iterator[str]:
    if edition["settings"].get("engine") != "godslayer":
        return
    decks: dict[str, list[Card]] = {}
    for card in edition["cards"]:
        if card["copies"]:
            decks.setdefault(card["deck"], []).append(card)
    starter, supply = decks.pop("starter", []), decks.pop("supply", [])
    settings = settings_of(edition)
    seats, players = settings.players[1], len(game.terms.players)
    if starter:
        each = listed([f"{card['copies'] // seats} {card['name']}" for card in starter])
        yield f"Each player shuffles a deck of {each}, and draws {settings.hand_size}."
    if starter and players > seats:
        yield f"One box has {seats} such decks: print {players - seats} more."
    if supply:
        piles = listed([f"{card['copies']} {card['name']}" for card in supply])
        yield f"Side piles: {piles}."
    yield f"Shuffle the {sum(map(_total, decks.values()))} centre cards and deal {settings.line_size} face up."


def _pool(game: Game) -> Iterator[str]:
    if pool := game.terms.pool:
        # A red crystal's worth of white for each player keeps change to hand.
        red = max(0, pool // RED_CRYSTAL - len(game.terms.players))
        yield f"Put {pool} honour in the pool: {red} red crystals and {pool - red * RED_CRYSTAL} white will do."


def _total(cards: list[Card]) -> int:
    return sum(card["copies"] for card in cards)
