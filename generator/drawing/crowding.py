"""What the built-in card leaves out of a sheet that holds more than a card can, and the warning that says so."""

from bisect import bisect_left
from typing import Any

from generator.common.problems import Place, Problems
from generator.drawing.composer import Composer
from generator.drawing.extra_fields import Extra, extras_of
from generator.drawing.shapes import Drawing
from generator.source.files.locate import GAME_FILE, YAML_SUFFIXES
from generator.source.model.components import Card
from generator.source.model.game import Deck

_FIGURES_KEPT_FIRST = 6
_FILES = "names pictures or long web addresses, which are not printed"
_NO_ROOM = "is left off the cards that have no room for it"


class BuiltInCards:
    """Draws the fronts of one deck."""

    def __init__(self, composer: Composer, deck: Deck) -> None:
        self.composer, self.deck = composer, deck
        self._left_out: dict[str, dict[str, Place]] = {_FILES: {}, _NO_ROOM: {}}

    def draw(self, card: Card, layout: str, place: Place, **names: Any) -> Drawing:
        extras = extras_of(card, self.composer.game)
        self._leave_out(card, [extra for extra in extras if extra["kind"] == "file"], _FILES)
        if not (extras := [extra for extra in extras if extra["kind"] != "file"]):
            return self.composer.draw(card, layout, place, self.deck.size, **names)

        def attempt(shown: list[Extra]) -> tuple[Drawing, Problems]:
            return self.composer.attempt(card, layout, place, self.deck.size, extras=shown, **names)

        drawing, found = attempt(extras)
        if _is_crowded(found):  # beside long text, a figure takes less room as a line
            drawing, found = attempt([extra | {"kind": "words"} for extra in extras])
        # What is typed on one card is meant for it, while a sheet also holds its designer's working.
        if _is_crowded(found) and card.place().file.suffix.lower() not in YAML_SUFFIXES:
            figures = [extra for extra in extras if extra["kind"] == "figure"][:_FIGURES_KEPT_FIRST]
            ranked = figures + [extra for extra in extras if extra not in figures]

            def first(count: int) -> list[Extra]:
                return [extra for extra in extras if extra in ranked[:count]]

            too_many = bisect_left(range(len(extras)), True, key=lambda count: _is_crowded(attempt(first(count))[1]))
            drawing, found = attempt(kept := first(max(0, too_many - 1)))
            self._leave_out(card, [] if _is_crowded(found) else [e for e in extras if e not in kept], _NO_ROOM)
        for problem in found:
            (self.composer.problems.error if problem.is_error else self.composer.problems.warn)(*problem[:2])
        return drawing

    def _leave_out(self, card: Card, extras: list[Extra], reason: str) -> None:
        for extra in extras:
            self._left_out[reason].setdefault(extra["label"], card.place(extra["label"]))

    def announce(self) -> None:
        is_bare = self.composer.game.file.name != GAME_FILE
        skip, art = ("--column skip=COLUMN", "--column art=COLUMN") if is_bare else ("'skip' in 'columns'", "'art'")
        cures = {
            _FILES: f"To print pictures, save them beside this file and name them with {art}.",
            _NO_ROOM: f"Choose what to leave out with {skip}, or give the cards a larger size or a layout of your own.",
        }
        for reason, places in self._left_out.items():
            if places:
                labels = ("each of " if len(places) > 1 else "") + ", ".join(f"'{label[:40]}'" for label in places)
                cure = cures[reason] if _has_columns(min(places.values())) else "A picture goes under 'art'."
                self.composer.problems.warn(min(places.values()), f"{labels} {reason}. {cure}")


def _has_columns(place: Place) -> bool:
    return place.file.suffix.lower() not in YAML_SUFFIXES


def _is_crowded(found: Problems) -> bool:
    return any(problem.is_error and "Shorten it" in problem.message for problem in found)
