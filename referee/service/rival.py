"""Keeping the rival's score, in a match played alone."""

from collections.abc import Callable, Sequence

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.cards import CardFields
from referee.edition import Edition
from referee.games.rival import Rival
from referee.service.changes import Change, change
from referee.table.match import Match
from referee.table.rival import rival_of, take
from referee.table.rivals_cards import open_to, read_taken
from referee.table.storage.store import Store


def take_named(typed: str) -> Change:
    """The rival's turn, from its cards' names."""
    return _take(lambda rival, edition: read_taken(rival, edition, typed), None)


def take_picked(places: Sequence[int], only_round: int | None = None) -> Change:
    """The same, from places in the edition's cards. `only_round` keeps one turn from being entered twice."""

    def pick(rival: Rival, edition: Edition) -> list[CardFields]:
        cards, allowed = edition["cards"], open_to(rival, edition)
        if not all(0 <= place < len(cards) and cards[place] in allowed for place in places):
            raise UserError(f"The rival takes only cards of the {rival.deck} deck.")
        return [cards[place] for place in places]

    return _take(pick, only_round)


def _take(find: Callable[[Rival, Edition], list[CardFields]], only_round: int | None) -> Change:
    doubts: list[str] = []

    def enter(store: Store, match: Match) -> str:
        rival, edition = rival_of(match), store.edition(match)
        if only_round not in (None, match.tally.round):
            raise UserError("The rival's cards for that round are already entered.")
        if not (cards := find(rival, edition)):
            raise UserError(f"Give the {counted(rival.takes, 'card')} that the rival takes.")
        if len(cards) < rival.takes:  # which is right when the line is short
            doubts.append(
                f"That is {len(cards)} of its {rival.takes} cards. If there were more, 'undo' and name them all."
            )
        return take(match, edition, cards)

    return change(enter, starts_clock=True)._replace(doubts=doubts)
