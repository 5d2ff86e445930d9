"""What each seat knows of the cards, and what it has seen happen in this turn.

For each seat, a card is either known, or is in a *group*: some cards that the seat could name, but cannot tell apart.
A shuffle makes one group of a pile, and seeing a card takes it out of its group. A bot imagines the game by dealing
each group afresh among the places where its cards lie, so it never puts a card where it could not be.

The seat after the last player's is the onlooker's, which sees only what is public.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from referee.games.scripted.explaining import ENDLESS
from referee.games.scripted.state import Event, kept_values, saved_option
from referee.script import Card, Mistake, Pile, Table

KNOWN = 0
MOST_EVENTS = 20_000
"""In one turn. A loop that shuffles or deals for ever meets this limit long before the limit on loops."""


class Witness:
    """The base of a real game and of an imagined one. Once told to `watch`, it follows a turn for some seats."""

    is_watched = False
    table: Table

    def watch(self, groups: Mapping[int, list[int]]) -> None:
        """Call it as a turn starts. `groups` gives each seat's group for each card, and is changed in place."""
        self.is_watched, self.groups = True, groups
        self.events: list[Event] = []
        self.sightings: dict[int, list[tuple[int, int]]] = {seat: [] for seat in groups}
        """The cards that each seat has come to know, each with the shuffle that last moved it, counted from 1."""
        self._shuffle_count = 0
        self._last_shuffle: dict[int, int] = {}
        self._secret_answers: dict[Card, Event] = {}
        self._last_options: dict[int, Sequence[Any]] = {}
        self._values = self._values_as_text()

    def note(self, *event: Any) -> None:
        if len(self.events) > MOST_EVENTS:
            raise Mistake(ENDLESS)
        self.events.append(list(event))

    def note_values(self) -> None:
        """Note each value on the table or a player that has changed since the last call."""
        before, self._values = self._values, self._values_as_text()
        for (seat, name), (text, is_number) in self._values.items():
            if before.get((seat, name)) != (text, is_number):
                self.note("value", seat, name, text, is_number and (seat, name) in before)

    def _values_as_text(self) -> dict[tuple[int | None, str], tuple[str, bool]]:
        return {
            (holder._seat, name): (repr(value), type(value) in (int, float))
            for holder in (*self.table.players, self.table)
            for name, value in kept_values(holder).items()
        }

    def moved(self, cards: Sequence[Card], source: Pile | None, to: Pile | None, is_from_top: bool) -> None:
        for seat in self.groups:
            seen = () if to is None else cards if to._is_open_to(seat) else cards[-1:] if to._seen == "top" else ()
            # A seat cannot follow a card that is picked out of a hidden pile, unless it did the picking.
            is_picked_unseen = not (is_from_top or cards[0] in self._last_options.get(seat, ()))
            if source is not None and is_picked_unseen and not source._is_open_to(seat):
                if seen:
                    self._take_for_a_twin(seat, cards[0], source)
                else:
                    self._mix(seat, [*source._cards, *cards])
            self._see(seat, seen)
        shown = [[card._number, self._who_knows(card)] for card in cards]
        self.note("move", None if source is None else source._number, None if to is None else to._number, shown)
        for card, (_, who) in zip(cards, shown, strict=True):
            if answer := self._secret_answers.get(card):
                answer[-1] |= who
        if source is not None:
            self._show_top(source)

    def shuffled(self, pile: Pile) -> None:
        self._shuffle_count += 1
        for card in pile._cards:
            self._last_shuffle[card._number] = self._shuffle_count
            self._secret_answers.pop(card, None)
        for seat in self.groups:
            self._mix(seat, pile._cards)
            if pile._is_open_to(seat):
                self._see(seat, pile._cards)
        self.note("shuffle", pile._number, [card._number for card in pile._cards])
        self._show_top(pile)

    def looked(self, seat: int, cards: Sequence[Card]) -> None:
        if seat in self.groups:
            self._see(seat, cards)
        self.note("look", seat, [card._number for card in cards])

    def answered(self, asked: Mapping[int, Sequence[Any]], places: Sequence[int]) -> None:
        """A chosen card that other seats cannot see stays secret from them until they see it move."""
        for (seat, options), place in zip(asked.items(), places, strict=True):
            self._last_options[seat] = options
            chosen, who = options[place], -1
            if isinstance(chosen, Card) and (pile := chosen._pile) is not None:
                is_on_show = pile._seen == "top" and pile._cards[-1] is chosen
                who = sum(1 << each for each in self.groups if is_on_show or pile._is_open_to(each) or each == seat)
                who &= self._who_knows(chosen)
            self.note("answer", seat, place, saved_option(chosen), who)
            if isinstance(chosen, Card):
                self._secret_answers[chosen] = self.events[-1]

    def _who_knows(self, card: Card) -> int:
        return sum(1 << seat for seat, groups in self.groups.items() if groups[card._number] == KNOWN)

    def _see(self, seat: int, cards: Iterable[Card]) -> None:
        groups = self.groups[seat]
        for card in cards:
            if groups[card._number] != KNOWN:
                groups[card._number] = KNOWN
                self.sightings[seat].append((self._last_shuffle.get(card._number, 0), card._number))

    def _show_top(self, pile: Pile) -> None:
        if pile._seen == "top" and pile._cards:
            for seat in self.groups:
                self._see(seat, pile._cards[-1:])
            self.note("top", pile._number, pile._cards[-1]._number)

    def _mix(self, seat: int, cards: Sequence[Card]) -> None:
        groups = self.groups[seat]
        mixed = {groups[card._number] for card in cards}
        if mixed == {KNOWN} and len({card._design for card in cards}) == 1:
            return
        if len(mixed) > 1 or KNOWN in mixed:
            group, others = max(groups) + 1, mixed - {KNOWN}
            groups[:] = [group if each in others else each for each in groups]
            for card in cards:
                groups[card._number] = group

    def _take_for_a_twin(self, seat: int, card: Card, source: Pile) -> None:
        """When a card is shown from a hidden pile, the seat learns its design but not which copy it is.

        It may be a copy that the seat knew was there, or come from any group that has one.
        """
        groups = self.groups[seat]
        if groups[card._number] == KNOWN:
            return
        for twin in source._cards:
            if twin._design == card._design and groups[twin._number] == KNOWN:
                groups[twin._number], groups[card._number] = groups[card._number], KNOWN
                return
        if {groups[each._number] for each in source._cards} - {KNOWN, groups[card._number]}:
            possible = {groups[each._number] for each in self.table._cards if each._design == card._design}
            self._mix(seat, [each for each in (*source._cards, card) if groups[each._number] in possible - {KNOWN}])


def heard_by(seat: int, events: Iterable[Event], designs: Sequence[int]) -> list[Event]:
    """The events as a seat saw them. A card is given by its design, or is None if the seat did not see it."""
    heard: list[Event] = []
    for event in events:
        match event:
            case ["move", source, to, cards]:
                heard.append(["move", source, to, [designs[card] if who >> seat & 1 else None for card, who in cards]])
            case ["shuffle", pile, _]:
                heard.append(["shuffle", pile])
            case ["top", pile, card]:
                heard.append(["top", pile, designs[card]])
            case ["look", looker, cards]:
                heard.append(["look", looker, [designs[card] if looker == seat else None for card in cards]])
            case ["answer", chooser, _, ["card", card], who]:
                heard.append(["answer", chooser, ["design", designs[card] if who >> seat & 1 else None]])
            case ["answer", chooser, _, answer, _]:
                heard.append(["answer", chooser, answer])
            case _:  # ["say", text], ["roll", sides, number] and ["value", seat or None, name, text] are public.
                heard.append(event)
    return heard
