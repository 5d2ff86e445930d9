"""What a fill-in can name. docs/fill-ins.md lists it for designers."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, Self, TypeVar

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import Place, error_at
from generator.common.translated import id_of
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.model.house import HouseValue
from generator.source.model.locale import Locale
from generator.source.model.rulebook import Chapter
from generator.source.model.rules import Rules
from generator.source.templating.grammar import Grammar
from generator.source.templating.sandbox import BLANK, FUNCTIONS, expression, is_template, template
from generator.source.templating.work_budget import spend

T = TypeVar("T")
_LARGEST_IN_WORDS = 20


class _Later(NamedTuple):
    """A value that is worked out when it is first asked for."""

    work: Callable[[], Any]


class Names(dict[str, Any]):
    def __init__(self, values: Mapping[str, Any], asked: Counter[str], begun: list[str], grammar: Grammar) -> None:
        super().__init__(values)
        self.asked = asked
        self._begun, self._grammar = begun, grammar
        self._defined: list[Rules | Chapter] = []
        self._in_other_language: Names | None = None

    def __getitem__(self, key: str) -> Any:
        self.asked[key] += 1
        value = super().__getitem__(key)
        return value.work() if isinstance(value, _Later) else value

    @classmethod
    def of(cls, game: Game, played: Game, house: Mapping[str, HouseValue], fill: Callable[[Any], Design]) -> Self:
        """For the text of `game`, which is `played` or a game that it expands. `fill` fills in a design."""
        games = game.lineage()[::-1]
        decks = {id_of(deck.name): deck for each in games[::-1] for deck in each.decks}
        cards = {id_of(card.name): card for each in games[::-1] for card in each.cards()}
        pieces = {id_of(piece.name): piece for each in games[::-1] for piece in each.pieces}
        board = game.played_board()
        plurals = {noun: many for each in games[::-1] if each.rules for noun, many in each.rules.plurals.items()}
        grammar = Grammar(played.locale, _LARGEST_IN_WORDS, plurals)

        @_by_id
        def deck(name: str) -> dict[str, Any]:
            printed = [card.values() for card in _named(decks, name, "deck").cards if card.copies]
            return {"total": sum(card["copies"] for card in printed), "cards": printed}

        @_by_id
        def piece(name: str) -> dict[str, Any]:
            found = _named(pieces, name, "piece")
            return names._guarded(f"piece {name}", found.place(), lambda: fill(found).values())

        def contents(name: str, shares: int = 1) -> list[str]:
            spend(len(deck(name)["cards"]))
            amounts = [(card["copies"] // shares, card["name"]) for card in deck(name)["cards"]]
            return [f"{n} {grammar.noun(n, noun)}" for n, noun in amounts if n]

        rules = {rule.name: rule for rule in played.house_rules}
        values = {
            **FUNCTIONS,
            "game": played.facts(),
            "referee": dict(played.referee),
            "house": {name.replace("-", "_"): rules[name].shown(value) for name, value in house.items()},
            "board": _Later(cache(lambda: board.values() if board else BLANK)),
            "card": _by_id(lambda name: _named(cards, name, "card").values()),
            "deck": deck,
            "piece": piece,
            "contents": contents,
            "say": played.locale.say,
            **grammar.functions(),
        }
        names = cls(values, Counter(), [], grammar)
        for each in games[::-1]:
            if each.rules:
                names._define(each.rules)
        return names

    def with_let(self, chapter: Chapter) -> "Names":
        names = Names(dict(self.items()), self.asked, self._begun, self._grammar)
        names._defined += self._defined
        names._define(chapter)
        return names

    def speaking(self, locale: Locale) -> "Names":
        """With the number words of the game's original language, for a text that is not translated."""
        if locale is self._grammar.locale:
            return self
        if self._in_other_language is None:
            grammar = replace(self._grammar, locale=locale)
            self._in_other_language = Names(dict(self.items()) | grammar.functions(), self.asked, self._begun, grammar)
            for record in self._defined:
                self._in_other_language._define(record)
        return self._in_other_language

    def _define(self, record: Rules | Chapter) -> None:
        self._defined.append(record)
        for name, source in record.let.items():
            place = record.place("let", name)
            formula = (template if is_template(source) else expression)(source)
            self[name] = _Later(cache(partial(self._guarded, name, place, partial(formula, self, place))))

    def _guarded(self, name: str, place: Place, work: Callable[[], T]) -> T:
        spend(1)
        if name in self._begun or len(self._begun) >= limits.NESTING:
            raise error_at(place, f"'{name}' depends on itself, or on too long a chain of other names.")
        self._begun.append(name)
        try:
            return work()
        finally:
            self._begun.pop()


def _by_id(find: Callable[[str], T]) -> Callable[[str], T]:
    """Remembers what `find` gives, and takes a translated name for its id."""
    remembered = cache(find)
    return lambda name: remembered(id_of(name))


def _named(things: Mapping[str, T], name: str, what: str) -> T:
    if name not in things:
        raise ValueError(f"there is no {what} called '{name}'. {suggestion(str(name), things)}".strip())
    return things[name]
