"""Points, honour and the final count."""

from generator.common.wording import listed
from referee.cards.rewards import add_up, monster_honour, read_monsters, rest_of_reward
from referee.numbers import parse_numbers
from referee.service.changes import Change, change
from referee.table import ending, tally
from referee.table.match import Match
from referee.table.store import Store


def score(who: str, points: int, category: str | None = None) -> Change:
    return change(lambda _, match: tally.score(match, who, points, category), starts_clock=True)


def honour(who: str, amount: int) -> Change:
    return change(lambda _, match: tally.honour(match, who, amount), starts_clock=True)


def defeat(who: str, monsters: str) -> Change:
    """Pay the monsters' honour. The line gives the rest of their rewards."""

    def pay(store: Store, match: Match) -> str:
        tally.require_pool(match)
        match.settings.find(who)
        beaten = read_monsters(store.edition(match), monsters)
        names = listed([f"{times} x {card['name']}" if times > 1 else card["name"] for card, times in beaten])
        paid = tally.honour(match, who, sum(times * monster_honour(card) for card, times in beaten))
        rests = [
            f"Also{f', for {name}' * (len(beaten) > 1)}{', each time' * (times > 1)}: {rest}"
            for card, times in beaten
            if (name := card["name"]) and (rest := rest_of_reward(card))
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


def finish(winner: str | None = None, is_won: bool | None = None) -> Change:
    """`winner` settles a tie, and `is_won` is the result of a game played together."""
    return change(lambda _, match: ending.finish(match, winner, is_won))
