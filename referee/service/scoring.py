"""Points, honour and the final count."""

from referee.cards.rewards import add_up, monster_honour, read_monster, rest_of_reward
from referee.service.changes import Change, change
from referee.table import tally
from referee.table.match import Match
from referee.table.store import Store


def score(who: str, points: int) -> Change:
    return change(lambda _, match: tally.score(match, who, points), starts_clock=True)


def honour(who: str, amount: int) -> Change:
    return change(lambda _, match: tally.honour(match, who, amount), starts_clock=True)


def defeat(who: str, monster: str) -> Change:
    """Pay a monster's honour. The line gives the rest of its reward."""

    def pay(store: Store, match: Match) -> str:
        tally.require_pool(match)
        match.settings.find(who)
        card, times = read_monster(store.edition(match), monster)
        defeated = f"{times} x {card['name']}" if times > 1 else card["name"]
        paid = f"{tally.honour(match, who, times * monster_honour(card))} for {defeated}"
        rest = rest_of_reward(card)
        return f"{paid}. Also{', each time' * (times > 1)}: {rest}" if rest else paid

    return change(pay, starts_clock=True)


def count(who: str, stars: str) -> Change:
    """`stars` is a total, or a list of cards."""
    doubts: list[str] = []

    def enter(store: Store, match: Match) -> str:
        tally.require_pool(match)
        counted, doubts[:] = add_up(store.edition(match), stars)
        return tally.count(match, who, counted)

    return change(enter)._replace(doubts=doubts)


def finish() -> Change:
    return change(lambda _, match: tally.finish(match))
