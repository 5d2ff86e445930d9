"""Games that a seat can imagine from its view: the hidden cards are dealt afresh, and then the turn is replayed.

Dealing comes first because a script may already have read a hidden card into a variable of its own. Others' secret
answers are picked afresh too. A deal *misfits* if the seat would have seen something else under it.
"""

from collections.abc import Callable, Iterator, Sequence
from itertools import count, cycle, zip_longest
from random import Random
from typing import Any

from referee.games.scripted.explaining import ENDLESS
from referee.games.scripted.knowledge import KNOWN, MOST_EVENTS, Witness, heard_by
from referee.games.scripted.program import Program
from referee.games.scripted.state import restore, saved_option
from referee.games.scripted.view import View
from referee.script import Card, Mistake, Pile, Table

Ask = Callable[[str, dict[int, list[Any]]], list[Any]]
_FEWEST_DEALS = 8


class Stop(BaseException):
    """Ends an imagined game before the script does."""


class ImaginedGame(Witness):
    """A subclass says in `at_present` how the game goes on from the question that the seat has been asked."""

    def __init__(self, program: Program, view: View) -> None:
        self.program, self.view, self._past = program, view, view.this_turn
        self.rng = Random(0)
        self._cards = program.designs.new_cards()
        placed = {card for pile in self._past.table["piles"] for card in pile.cards}
        self._unplaced: dict[int, list[Card]] = {}
        for card, group in zip(self._cards, self._past.groups, strict=True):
            if group != KNOWN and card._number not in placed:
                self._unplaced.setdefault(-group, []).append(card)
        self._rolled = [event[2] for event in self._past.heard if event[0] == "roll"]
        self.choose_together: Ask
        self.choose: Callable[[int, str, list[Any]], Any]
        self.is_open = not (self._unplaced or self._past.shuffles or ("secret", None) in self._past.answers)
        """Whether the seat knows all that has happened, so that every deal is the same."""

    def play(self, deal: int, is_watched: bool = False) -> bool:
        """Plays the deal of that seed, and says whether the game finished. It raises whatever the script does."""
        self.rng.seed(deal)
        fresh = {group: self.rng.sample(cards, len(cards)) for group, cards in self._unplaced.items()}
        piles = [
            [fresh[card].pop() if card < 0 else self._cards[card] for card in pile.cards]
            for pile in self._past.table["piles"]
        ]
        table = self.table = Table(self, self.view.names, self._cards, self.program.designs.decks)
        restore(table, self._past.table, piles)
        self._answers, self._shuffles = self._past.answers[::-1], self._past.shuffles[::-1]
        self._rolls = self._rolled[::-1]
        self.is_past, self.is_watched, self.has_shuffled = True, False, False
        self.misfits = self.chances = 0
        self.ask_with(self._recall)
        if is_watched:
            self.watch({self.view.seat: list(self._past.groups)})
        player = None if self.view.player is None else table.players[self.view.player]
        try:
            while True:
                player = self.program.play_turn(table, player)
                if self.is_past or player is None:
                    return not self.is_past
                self.between_turns(player.seat)
        except Stop:
            return False

    def ask_with(self, ask: Ask) -> None:
        self.choose_together = ask
        self.choose = lambda seat, question, options: ask(question, {seat: options})[0]

    def at_present(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        raise Stop

    def between_turns(self, seat: int) -> None:
        """Called before each later turn, with whose it is."""

    def roll(self, sides: int) -> int:
        self.chances += 1
        return self._rolls.pop() if self._rolls else int(self.rng.random() * sides) + 1

    def shuffle(self, pile: Pile) -> None:
        if self.chances > MOST_EVENTS:
            raise Mistake(ENDLESS)
        self.chances, self.has_shuffled, cards = self.chances + 1, True, pile._cards
        self.rng.shuffle(cards)
        for place, number in self._shuffles.pop().items() if self._shuffles else ():
            # If a secret answer went another way, the card is in another pile, and changes places with one here.
            seen, displaced = self._cards[number], cards[place]
            if (source := seen._pile) is not None:
                source._cards[source._cards.index(seen)] = displaced
            cards[place], seen._pile, displaced._pile = seen, pile, source

    def _recall(self, question: str, options: dict[int, list[Any]]) -> list[Any]:
        if self.is_watched:
            self.note_values()
        if not self._answers and options:
            if not self._offers_the_same(options.get(self.view.seat, ())):
                raise Stop
            self.is_past = False
            return self.at_present(question, options)
        places = [self._recalled_place(each) for each in options.values()]
        if self.is_watched:
            self.answered(options, places)
        return [each[place] for each, place in zip(options.values(), places, strict=True)]

    def _recalled_place(self, options: list[Any]) -> int:
        kind, answer = self._answers.pop()
        if kind != "value":
            return answer if kind == "place" else self.rng.randrange(len(options))
        if isinstance(answer, list) and answer[0] == "card":
            card = self._cards[answer[1]]
            twins = [at for at, each in enumerate(options) if isinstance(each, Card) and each._design == card._design]
            if twins:
                return options.index(card) if card in options else twins[0]
            self.misfits += 1
            options.append(card)
            return len(options) - 1
        return [saved_option(each) for each in options].index(answer)

    def _offers_the_same(self, options: Sequence[Any]) -> bool:
        def is_same(option: Any, seen: Any) -> bool:
            if isinstance(option, Card):
                return isinstance(seen, list) and seen[0] == "card" and seen[1] in (None, option._design)
            return bool(saved_option(option) == seen)

        offered = self.view.options
        is_as_many = len(options) == sum(each.copies for each in offered)
        return is_as_many and all(is_same(options[each.place], each.value) for each in offered)


def likely_deals(program: Program, view: View, rng: Random, tries: int) -> Iterator[int]:
    """Seeds of deals that fit what the seat has seen. If few are found in `tries`, it repeats those that fit best.

    It ends only if no deal even leads to the seat's question.
    """
    game = ImaginedGame(program, view)
    if game.is_open:
        yield from count()
    found: list[tuple[int, int]] = []
    for _ in range(tries):
        deal = rng.getrandbits(64)
        try:
            game.play(deal, is_watched=True)
        except Exception:  # A script may fail on a deal that could never come about.
            continue
        if not game.is_past:
            pairs = zip_longest(heard_by(view.seat, game.events, program.designs.of_card), view.this_turn.heard)
            misfits = game.misfits + sum(imagined != real for imagined, real in pairs)
            found.append((misfits, deal))
            if not misfits:
                yield deal
    fitting = sum(not misfits for misfits, _ in found)
    yield from cycle(deal for _, deal in sorted(found)[: fitting if fitting > 2 else _FEWEST_DEALS])
