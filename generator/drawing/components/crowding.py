"""The columns that the built-in cards leave out, and the warnings that say so."""

from bisect import bisect_left
from functools import cached_property
from itertools import permutations
from typing import Any

from generator.common.problems import Place, Problems
from generator.common.wording import as_text, first_few
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.layouts.columns import WORKING_WORDS, Extra, other_emblems
from generator.drawing.layouts.elements import Overflow
from generator.drawing.shapes import Drawing
from generator.source.files.locate import GAME_FILE, YAML_SUFFIXES
from generator.source.model.components import Card
from generator.source.model.game import Deck
from generator.source.model.game_looks import PLAIN
from generator.source.readers.fields import words_of

_FIGURES_KEPT_FIRST = 6
_MOST_FIGURES = 10
_LEAST_LINE_MM = 2.4  # at 6 pt, so no more lines than this allows need be tried
_AS_WORDS = {"kind": "words", "role": "words"}
_FILES = "names pictures or long web addresses, which are not printed"
_WORKING = "seems to be your own working, which a look does not print"
_REPEATS = "only repeats a part of another column, so a look leaves it off"
_FEWEST_CROWDED_COLUMNS, _MOST_COMPARED_COLUMNS = 20, 60
_NO_ROOM = "is left off the cards that have no room for it"


class BuiltInCards:
    """Draws the fronts of one deck."""

    def __init__(self, drawer: ComponentDrawer, deck: Deck) -> None:
        self.drawer, self.deck = drawer, deck
        self._left_out: dict[str, dict[str, Place]] = {reason: {} for reason in (_FILES, _WORKING, _REPEATS, _NO_ROOM)}
        self._is_used = False

    def draw(self, card: Card, layout: str, place: Place, **names: Any) -> Drawing:
        self._is_used = True
        written, extras = self.drawer.extras(card, names["deck"]), []
        for extra in written:
            if reason := self._why_not_printed(extra):
                self._leave_out(card, [extra], reason)
                continue
            extras.append(extra)
            if self.deck.look != PLAIN and _is_unknown_icon(extra):
                advice = self.drawer.typesetter.icons.advice_on(extra["value"][:60])
                self.drawer.problems.warn(card.place(extra["label"]), advice)
        if all(extra["kind"] == "file" for extra in written):
            return self.drawer.draw(card, layout, place, self.deck.size, **names)

        def attempt(shown: list[Extra]) -> tuple[Drawing, Problems]:
            return self.drawer.attempt(card, layout, place, self.deck.size, extras=shown, **names)

        # What is typed on one card is meant for it, while a sheet also holds its designer's working.
        may_leave_out = _has_columns(card.place())
        most = int(self.deck.size.height / _LEAST_LINE_MM) + _MOST_FIGURES if may_leave_out else len(extras)
        figures = [extra for extra in extras if extra["role"] == "figure"][:_FIGURES_KEPT_FIRST]
        ranked = sorted(extras, key=lambda extra: (extra not in figures, extra["role"] == "note"))

        def first(count: int) -> list[Extra]:
            labels = {extra["label"] for extra in ranked[:count]}
            return [extra for extra in extras if extra["label"] in labels]

        drawing, found = attempt(kept := first(most))
        if _is_crowded(found) and any(extra["role"] != "words" for extra in kept):
            drawing, found = attempt([extra | _AS_WORDS for extra in kept])  # a figure takes more room
        if _is_crowded(found) and may_leave_out:
            too_many = bisect_left(range(len(kept)), True, key=lambda count: _is_crowded(attempt(first(count))[1]))
            drawing, found = attempt(kept := first(max(0, too_many - 1)))
        if len(kept) < len(extras) and not _is_crowded(found):
            self._leave_out(card, [extra for extra in extras if extra not in kept], _NO_ROOM)
        self.drawer.problems.add(found)
        return drawing

    @cached_property
    def _repeats(self) -> set[str]:
        return set() if self.deck.look == PLAIN else _repeated_columns(self.deck)

    def _why_not_printed(self, extra: Extra) -> str | None:
        if extra["kind"] == "file":
            return _FILES
        if self.deck.look != PLAIN and not WORKING_WORDS.isdisjoint(words_of(extra["label"])[-1:]):
            return _WORKING
        return _REPEATS if extra["label"] in self._repeats and extra["role"] != "figure" else None

    def _leave_out(self, card: Card, extras: list[Extra], reason: str) -> None:
        for extra in extras:
            if extra["label"] not in self._left_out[reason]:
                self._left_out[reason][extra["label"]] = card.place(extra["label"])

    def announce(self) -> None:
        if self._is_used and (others := other_emblems(self.deck, self.drawer.typesetter.icons)):
            values = first_few(f"'{value[:20]}'" for value in others)
            message = f"{values} name no icons, so they print as words and not as emblems."
            self.drawer.problems.warn(self.deck.cards[0].place("emblem"), message)
        is_bare = self.drawer.game.file.name != GAME_FILE
        skip, art = ("--column skip=COLUMN", "--column art=COLUMN") if is_bare else ("'skip' in 'columns'", "'art'")
        cures = {
            _FILES: f"To print pictures, save them beside this file and name them with {art}.",
            _WORKING: "To print it, give it another heading.",
            _REPEATS: f"To print it, leave out the longer column with {skip}.",
            _NO_ROOM: f"Choose what to leave out with {skip}, or give the cards a larger size or a layout of your own.",
        }
        for reason, places in self._left_out.items():
            if places:
                labels = ("each of " if len(places) > 1 else "") + ", ".join(f"'{label[:40]}'" for label in places)
                is_typed_picture = reason == _FILES and not _has_columns(min(places.values()))
                cure = "A picture goes under 'art'." if is_typed_picture else cures[reason]
                self.drawer.problems.warn(min(places.values()), f"{labels} {reason}. {cure}")


def _has_columns(place: Place) -> bool:
    return place.file.suffix.lower() not in YAML_SUFFIXES


def _repeated_columns(deck: Deck) -> set[str]:
    """In a very wide sheet, the columns that a formula has joined into a longer one, on every row."""
    rows = [{label: as_text(cell) for label, cell in (card.model_extra or {}).items()} for card in deck.cards]
    labels = {label for row in rows for label in row}
    if not _FEWEST_CROWDED_COLUMNS <= len(labels) <= _MOST_COMPARED_COLUMNS:
        return set()
    return {
        part
        for part, whole in permutations(labels, 2)
        if all(row[part] in row.get(whole, "") and row[part] != row[whole] for row in rows if row.get(part))
    }


def _is_unknown_icon(extra: Extra) -> bool:
    """One under the heading 'emblem' is left out here, because drawing it reports it."""
    return "icon" in extra and not extra["icon"] and extra["key"] != "emblem"


def _is_crowded(found: Problems) -> bool:
    return any(isinstance(problem, Overflow) for problem in found)
