"""Fill-ins, such as `[= referee.hand_size]`: text that takes its figures from the settings and the cards."""

import re
from collections import Counter
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from typing import Any, NamedTuple, Self, TypeVar

from generator.common import limits
from generator.common.names import suggestion
from generator.common.problems import ContentError, FatalContentError, Place, Problems, UserError, error_at
from generator.common.translated import id_of
from generator.common.wording import as_text, listed
from generator.source.files.located import written_at
from generator.source.model.components import Board, Design, Piece, check_total
from generator.source.model.game import Game
from generator.source.model.house import HouseValue, choose_house_rules
from generator.source.model.locale import Locale
from generator.source.model.markup import FILL_IN
from generator.source.model.records import Record, validate
from generator.source.model.rulebook import Block, Chapter, Item
from generator.source.model.rules import Rules
from generator.source.templating.grammar import Grammar
from generator.source.templating.sandbox import BLANK, FUNCTIONS, WorkBudget, expression, is_template, spend, template

T = TypeVar("T")
D = TypeVar("D", bound=Design)
_House = Mapping[str, HouseValue]
_UNKNOWN = "?"
_DOTTED_NAME = re.compile(r"(?<![\w.'\"])[a-z_][\w.]*")
_LARGEST_IN_WORDS = 20


def filled_in(game: Game, problems: Problems, house: _House | None = None) -> Game:
    """The game as it is printed and quoted, under these house rules or else its own.

    An expansion's settings fill in its base game's text too, since they are the ones that are played. Pieces follow
    only their own game.yaml, so that the rules count the ones that are in the box.
    """
    house = _own_house(game) if house is None else house
    if any(problem.is_error and problem.place.file in game.files for problem in problems):
        problems = Problems()  # a name may be missing only because of that mistake
    budget, base = WorkBudget(), None
    house_rules: dict[int, Any] = {}
    for each in game.lineage():
        alone = replace(each, referee={**game.referee, **each.referee})
        filler = _Filler(each, game, house, problems, budget)
        filler.boxed = _Filler(each, alone, _own_house(each), problems, budget)
        house_rules |= {id(rule): filler.fill(rule) for rule in each.house_rules if id(rule) not in house_rules}
        base = replace(
            each,
            base=base,
            referee=game.referee,
            tagline=filler.fill(each.tagline),
            decks=tuple(replace(deck, cards=filler.fill(deck.cards)) for deck in each.decks),
            boards=tuple(map(filler.design, each.boards)),
            pieces=filler.boxed.pieces(each.pieces),
            box=filler.fill(each.box),
            rules=filler.fill(each.rules),
            rulebook=filler.fill(each.rulebook) if each is game else None,
            house_rules=tuple(house_rules[id(rule)] for rule in each.house_rules),
        )
    assert base
    return base


def _own_house(game: Game) -> _House:
    with suppress(UserError):  # reading the game has reported it
        return choose_house_rules(game.house_rules, game.house)
    return {}


class _Later(NamedTuple):
    """A value that is worked out when it is first asked for."""

    work: Callable[[], Any]


class Names(dict[str, Any]):
    """What a fill-in can name. docs/fill-ins.md lists it for designers."""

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
    def of(cls, game: Game, played: Game, house: _House, fill: Callable[[Any], Design]) -> Self:
        """For the text of `game`, which is `played` or a game that it expands. `fill` fills in a design."""
        games = game.lineage()
        decks = {id_of(deck.name): deck for each in games for deck in each.decks}
        cards = {id_of(card.name): card for each in games for card in each.cards()}
        pieces = {id_of(piece.name): piece for each in games for piece in each.pieces}
        board = game.played_board()
        plurals = {noun: many for each in games if each.rules for noun, many in each.rules.plurals.items()}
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
        for each in games:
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


class _Filler:
    def __init__(self, game: Game, played: Game, house: _House, problems: Problems, budget: WorkBudget) -> None:
        """For the text of `game`, which is `played` or a game that it expands."""
        self.problems, self.budget, self.file, self.locale_of = problems, budget, game.file, played.locale_of
        self.boxed = self
        """The one that fills in the pieces that this one's text names."""
        self.names = Names.of(game, played, house, lambda piece: self.boxed.design(piece))

    def pieces(self, written: tuple[Piece, ...]) -> tuple[Piece, ...]:
        pieces = tuple(map(self.design, written))
        with self.problems.gathering():
            check_total(pieces)
            return pieces
        return ()

    def design(self, design: D) -> D:
        """Also checks a piece's or a board's `copies` and `size`, which have no value until they are filled in."""
        filled = self.fill(design)
        for key in ("copies", "size") if isinstance(design, Piece | Board) else ():
            if isinstance(written := design.as_written(key), str) and FILL_IN.search(written):
                place = design.place(key)
                with self.problems.gathering():
                    fields = {"name": design.name, "size": "poker", key: self._text(written, self.names, place)}
                    fields |= {"cut": design.cut} if isinstance(design, Piece) else {}
                    checked = validate(type(design), written_at(place, **fields), place)
                    filled = filled.model_copy(update={key: getattr(checked, key)})
        return filled

    def fill(self, value: T) -> T:
        """Whatever holds no fill-in comes back as the same object."""
        filled: T = self._fill(value, self.names, lambda *_: Place(self.file))
        return filled

    def _fill(self, value: Any, names: Names, where: Callable[..., Place]) -> Any:
        """`where` gives the place of the value, or of a part of it. That is slow, so it is called only when needed."""
        if isinstance(value, str):
            return self._text(value, names, where()) if "[=" in value else value
        if isinstance(value, Record):
            return self._record(value, names)
        if isinstance(value, dict):
            entries = {key: self._fill(item, names, where) for key, item in value.items()}
            return value if all(entries[key] is value[key] for key in value) else entries
        if isinstance(value, list) or type(value) is tuple:
            items = [self._fill(item, names, partial(where, index)) for index, item in enumerate(value)]
            if all(new is old for new, old in zip(items, value, strict=True)):
                return value
            items = [new for new, old in zip(items, value, strict=True) if new is not None or old is None]
            return items if isinstance(value, list) else tuple(items)
        return value

    def _record(self, record: Record, names: Names) -> Record | None:
        """The record filled in, or None if its `if` or its `needs` leaves it out of the booklet."""
        if isinstance(record, Chapter):
            names = names.with_let(record)
        if isinstance(record, Chapter | Block) and not self._adds_up(record, names):
            return None
        if isinstance(record, Item) and record.condition:
            with self.problems.gathering(), self.budget.component():
                if not expression(record.condition)(names, record.place("if")):
                    return None
        changes = {}
        for key, value in record:
            may_hold_one = value and key not in ("let", "needs", "questions")
            if may_hold_one and (filled := self._fill(value, names, partial(record.place, key))) is not value:
                changes[key] = filled
        return record.model_copy(update=changes) if changes else record

    def _text(self, text: str, names: Names, place: Place) -> str:
        room, names = limits.FIELD_CHARACTERS, names.speaking(self.locale_of(text))

        def value_of(found: re.Match[str]) -> str:
            nonlocal room
            asked = names.asked.total()
            try:
                if (value := expression(found[1])(names, place)) is BLANK:
                    raise error_at(place, f"'{found[1].strip()}' has no value.")
                if (room := room - len(shown := as_text(value))) < 0:
                    raise error_at(place, f"this text is over the limit of {limits.FIELD_CHARACTERS:,} characters.")
                return shown
            except FatalContentError:
                raise
            except ContentError as error:
                # Brackets that use none of the game's names may be the designer's own words.
                shown = _UNKNOWN if names.asked.total() > asked else found[0]
                for problem in error.problems:
                    self.problems.warn(problem.place, f"{problem.message} The text shows '{shown[:60]}' there.")
                return shown

        with self.budget.component():
            return FILL_IN.sub(value_of, text)

    def _adds_up(self, example: Chapter | Block, names: Names) -> bool:
        for index, need in enumerate(example.needs):
            place = example.place("needs", index)
            try:
                with self.budget.component():
                    if expression(need)(names, place):
                        continue
                    reason = f"It needs '{need}'{_values_in(need, names, place)}."
            except FatalContentError:
                raise
            except ContentError as error:
                reason = error.problems[0].message[:1].upper() + error.problems[0].message[1:]
            what = f"'{example.title}'" if isinstance(example, Chapter) else "this example"
            message = f"{what} no longer adds up, so the booklet leaves it out. {reason} Rewrite or remove it."
            self.problems.warn(place, message)
            return False
        return True


def _values_in(need: str, names: Names, place: Place) -> str:
    values = []
    for name in dict.fromkeys(_DOTTED_NAME.findall(need)):
        with suppress(ContentError):
            if name.partition(".")[0] in names and isinstance(value := expression(name)(names, place), int | float):
                values.append(f"{name} is {as_text(value)}")
    return f", but {listed(values)}" if values else ""


def _by_id(find: Callable[[str], T]) -> Callable[[str], T]:
    """Remembers what `find` gives, and takes a translated name for its id."""
    remembered = cache(find)
    return lambda name: remembered(id_of(name))


def _named(things: Mapping[str, T], name: str, what: str) -> T:
    if name not in things:
        raise ValueError(f"there is no {what} called '{name}'. {suggestion(str(name), things)}".strip())
    return things[name]
