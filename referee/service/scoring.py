"""Points, honour and the final count."""

from collections.abc import Mapping

from generator.common.problems import UserError
from referee.cards.rewards import StarCount, add_up, has_stars, monster_honour, read_monsters, rest_of_reward, stars_on
from referee.cards.text import copies_listed
from referee.edition import Edition
from referee.numbers import parse_numbers
from referee.service.changes import Change, change
from referee.table import ending, tally
from referee.table.match import Match
from referee.table.storage.store import Store


def score(who: str, points: int, category: str | None = None) -> Change:
    return change(lambda _, match: tally.score(match, who, points, category), starts_clock=True)


def honour(who: str, amount: int) -> Change:
    return change(lambda _, match: tally.honour(match, who, amount), starts_clock=True)


def defeat(who: str, monsters: str) -> Change:
    """Pay the monsters' honour. The line gives the rest of their rewards."""

    def pay(store: Store, match: Match) -> str:
        tally.require_pool(match)
        if match.tally.play:
            raise UserError("In a game that the referee deals, a fight is a move: 'move defeat MONSTER'.")
        match.settings.find(who)
        beaten = read_monsters(store.edition(match), monsters)
        names = copies_listed((card["name"], times) for card, times in beaten)
        paid = tally.honour(match, who, sum(times * monster_honour(card) for card, times in beaten))
        rests = [
            f"Also{f', for {name}' * (len(beaten) > 1)}{', each time' * (times > 1)}: {rest}"
            for card, times in beaten
            if (name := card["name"]) and (rest := rest_of_reward(card, is_alone=bool(match.settings.rival)))
        ]
        return f"{paid} for {names}. {' '.join(rests)}" if rests else f"{paid} for {names}"

    return change(pay, starts_clock=True)


def count(who: str, stars: str) -> Change:
    """`stars` is a total or a list of cards or, for a score pad, a number for each category."""
    doubts: list[str] = []

    def enter(store: Store, match: Match) -> str:
        if match.settings.scoring.categories:
            return tally.fill_in_pad(match, who, parse_numbers(stars))
        tally.require_pool(match)
        counted, doubts[:] = add_up(store.edition(match), stars)
        return tally.count(match, who, counted)

    return change(enter)._replace(doubts=doubts)


def add_up_cards(edition: Edition, copies: Mapping[int, int], bare: int) -> tuple[StarCount, list[str]]:
    """The stars on cards, by their places in the edition, and `bare` more; and any doubts."""
    cards = edition["cards"]
    if not all(0 <= place < len(cards) and has_stars(cards[place]) for place in copies):
        raise UserError(f"One of those is not a card with stars in {edition['title']}.")
    return stars_on(edition, [(cards[place], number) for place, number in copies.items() if number], bare)


def count_cards(who: str, copies: Mapping[int, int], bare: int) -> Change:
    """As `count`, for cards that were picked and not typed."""

    def enter(store: Store, match: Match) -> str:
        tally.require_pool(match)
        return tally.count(match, who, add_up_cards(store.edition(match), copies, bare)[0])

    return change(enter)


def finish(winner: str | None = None, is_won: bool | None = None) -> Change:
    """`winner` settles a tie, and `is_won` is the result of a game played together."""

    def make(store: Store, match: Match) -> str:
        if match.tally.play and not match.tally.over:
            from referee.table.move_by_move.followed import Followed

            return Followed(store.engine(match), match).finish(winner, is_won)
        return ending.finish(match, winner, is_won)

    return change(make)
