"""Fill-ins, such as `[= referee.hand_size]`: text that takes its figures from the settings and the cards."""

import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from generator.common import limits
from generator.common.problems import ContentError, FatalContentError, Place, Problems, UserError, error_at
from generator.common.wording import as_text, listed
from generator.source.files.located import written_at
from generator.source.model.components import Board, Design, Piece
from generator.source.model.game import Game
from generator.source.model.house import HouseValue, choose_house_rules
from generator.source.model.markup import FILL_IN
from generator.source.model.records import Record, validate
from generator.source.model.rulebook import Block, Chapter, Item
from generator.source.templating.fill_in_names import Names
from generator.source.templating.sandbox import BLANK, expression
from generator.source.templating.work_budget import WorkBudget

T = TypeVar("T")
D = TypeVar("D", bound=Design)
_UNKNOWN = "?"
_DOTTED_NAME = re.compile(r"(?<![\w.'\"])[a-z_][\w.]*")


def filled_in(game: Game, problems: Problems, house: Mapping[str, HouseValue] | None = None) -> Game:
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
        boxed = _Filler(
            each, replace(each, referee={**game.referee, **each.referee}), _own_house(each), problems, budget
        )
        filler = _Filler(each, game, house, problems, budget, boxed)
        house_rules |= {id(rule): filler.fill(rule) for rule in each.house_rules if id(rule) not in house_rules}
        base = replace(
            each,
            base=base,
            referee=game.referee,
            tagline=filler.fill(each.tagline),
            decks=tuple(replace(deck, cards=filler.fill(deck.cards)) for deck in each.decks),
            boards=tuple(map(filler.design, each.boards)),
            pieces=boxed.pieces(each.pieces),
            box=filler.fill(each.box),
            rules=filler.fill(each.rules),
            rulebook=filler.fill(each.rulebook) if each is game else None,
            house_rules=tuple(house_rules[id(rule)] for rule in each.house_rules),
        )
    assert base
    return base


def _own_house(game: Game) -> Mapping[str, HouseValue]:
    with suppress(UserError):  # reading the game has reported it
        return choose_house_rules(game.house_rules, game.house)
    return {}


class _Filler:
    def __init__(
        self,
        game: Game,
        played: Game,
        house: Mapping[str, HouseValue],
        problems: Problems,
        budget: WorkBudget,
        boxed: "_Filler | None" = None,
    ) -> None:
        self.problems, self.budget, self.file = problems, budget, game.file
        self.locale_of = played.locale_of
        self.names = Names.of(game, played, house, (boxed or self).design)

    def pieces(self, written: tuple[Piece, ...]) -> tuple[Piece, ...]:
        pieces, total = tuple(map(self.design, written)), 0
        for piece in pieces:
            if (total := total + piece.copies) > limits.CARDS:
                self.problems.error(
                    piece.place("copies"), f"this takes the game over the limit of {limits.CARDS:,} cards."
                )
                return ()
        return pieces

    def design(self, design: D) -> D:
        """A piece's or a board's `copies` and `size` can be checked only now."""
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
        filled: T = self._fill(value, self.names, lambda: Place(self.file))
        return filled

    def _fill(self, value: Any, names: Names, where: Callable[[], Place]) -> Any:
        """`where` is called only if it is needed, since finding a line is slow."""
        if isinstance(value, str):
            return self._text(value, names, where()) if "[=" in value else value
        if isinstance(value, Record):
            return self._record(value, names)
        if isinstance(value, dict):
            entries = {key: self._fill(item, names, where) for key, item in value.items()}
            return value if all(entries[key] is value[key] for key in value) else entries
        if isinstance(value, list) or type(value) is tuple:
            items = [self._fill(item, names, where) for item in value]
            if all(new is old for new, old in zip(items, value, strict=True)):
                return value
            items = [new for new, old in zip(items, value, strict=True) if new is not None or old is None]
            return items if isinstance(value, list) else tuple(items)
        return value

    def _record(self, record: Record, names: Names) -> Record | None:
        """None for what the booklet leaves out."""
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
            if not value or key in ("let", "needs", "questions"):
                continue
            if isinstance(value, tuple) and isinstance(value[0], str):  # a list of texts, each on its own line
                texts = [self._fill(text, names, partial(record.place, key, index)) for index, text in enumerate(value)]
                filled = value if tuple(texts) == value else tuple(texts)
            else:
                filled = self._fill(value, names, partial(record.place, key))
            if filled is not value:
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
