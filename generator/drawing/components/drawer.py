"""From a layout and a design to a drawing."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.problems import Place, Problem, Problems
from generator.common.translated import id_of
from generator.common.wording import as_text, first_few
from generator.drawing.bleed import Edges
from generator.drawing.colours import contrast, is_other_word, mix, parse_colour, tone
from generator.drawing.components.checks import DrawingChecks
from generator.drawing.components.palette import bright, colour_labels
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.ink import thinned
from generator.drawing.layouts.columns import Extra, extras_in_roles
from generator.drawing.layouts.elements import ElementDrawer
from generator.drawing.layouts.error_locations import ErrorLocator
from generator.drawing.layouts.interpreter import LayoutInterpreter
from generator.drawing.layouts.sources import SourceDigests, Sources
from generator.drawing.layouts.values import Extras, Facts, Fields
from generator.drawing.shapes import Drawing, Part, Rect, rewritten
from generator.drawing.text.fonts import Fonts
from generator.drawing.text.runs import MissingGlyph
from generator.drawing.text.typesetter import TextStyle, Typesetter
from generator.source.files.locate import ANY_PICTURE_SUFFIXES, GAME_FILE
from generator.source.model.components import Board, Card, Design, Piece
from generator.source.model.game import Game
from generator.source.model.game_looks import LOOKS
from generator.source.model.sizes import Size
from generator.source.readers.layouts import Layouts
from generator.source.templating.sandbox import FUNCTIONS, WorkBudget

_SPARE_BLEED = 0.3  # mm; the outline that low ink gives a ground then falls outside what is shown


class Recipe(NamedTuple):
    """What went into a drawing, and how another drawer can make it again."""

    fields: Fields
    sources: Sources
    redraw: Callable[["ComponentDrawer"], Drawing]


class ComponentDrawer:
    """Draws one game's components. What is wrong with them goes into `problems`."""

    def __init__(self, game: Game, problems: Problems, is_low_ink: bool = False, bleed: float = 0) -> None:
        self.game, self.problems, self.is_low_ink, self.bleed = game, problems, is_low_ink, bleed
        self.layouts = Layouts(game, problems)
        self.typesetter = Typesetter(Fonts(game.fonts, game.language, LOOKS[game.look].title_font), IconSet(game))
        self._digests = SourceDigests(game, self.typesetter)
        self.theme = dict(game.theme)
        if (tint := self.theme.get("colour")) and self._is_bad_colour(as_text(tint), game.theme_places["colour"]):
            del self.theme["colour"]
        self._colour_labels = colour_labels(game)
        self._told: dict[Problem, Problem] = {}
        self._budget = WorkBudget()
        self.recipes: dict[Drawing, Recipe] = {}
        self._bleeding: dict[float, ComponentDrawer] = {}
        self.bled = cache(self._bled)
        self.checks = DrawingChecks(game, problems)
        self._names: dict[str, Any] = {
            **FUNCTIONS,
            "mix": mix,
            "contrast": contrast,
            "tone": tone,
            "bright": bright,
            "looks": {
                name: {"font": "display" if "display" in game.fonts else look.title_font, **look.theme, **self.theme}
                for name, look in LOOKS.items()
            },
            "game": Facts(game.facts(), title=self._title()),
            "theme": self.theme,
            "ink": "low" if is_low_ink else "colour",
        }

    def draw(self, design: Design, layout: str, place: Place, size: Size, **names: Any) -> Drawing:
        """`place` is where the layout was named. The layout sees the design's fields as `card`, and `names` too."""
        return self._draw(design, self.layouts.in_look(layout, place, self.game.look), place, size, names)

    def extras(self, design: Design, deck: dict[str, Any]) -> list[Extra]:
        """`deck` is what layouts know by that name, which is empty for anything but a card."""
        return extras_in_roles(design, self.game, deck.get("holds", {}).get("roles", {}), self.typesetter.icons)

    def attempt(self, design: Design, layout: str, place: Place, size: Size, **names: Any) -> tuple[Drawing, Problems]:
        """As `draw`, but what is wrong is handed back and not reported."""
        with self._problems_apart() as found:
            return self.draw(design, layout, place, size, **names), found

    @contextmanager
    def _problems_apart(self) -> Iterator[Problems]:
        reported, found = self.problems, Problems()
        self.problems = self.checks.problems = found
        try:
            yield found
        finally:
            self.problems = self.checks.problems = reported

    def draw_back(self, design: Design, back: str, place: Place, size: Size, **names: Any) -> tuple[Drawing, bool]:
        """`back` names a picture or a layout. Also returns whether the drawing depends on the design's fields."""
        if back.lower().endswith(ANY_PICTURE_SUFFIXES):
            return self.draw_picture(design, back, place, size), False
        layout = self.layouts.in_look(back, place, self.game.look)
        drawing = self._draw(design, layout, place, size, names, is_back=True)
        return drawing, bool(self.recipes[drawing].fields.asked)

    def _draw(
        self, design: Design, layout: str, place: Place, size: Size, names: dict[str, Any], is_back: bool = False
    ) -> Drawing:
        is_as_typed = not design.colour or self._can_use_colour(design, design.colour)
        shown = design if is_as_typed else design.model_copy(update={"colour": None})
        element_drawer = self._element_drawer(shown, size)
        fields, sources = element_drawer.locator.fields, element_drawer.sources

        def say(key: str, **values: Any) -> str:
            sources.said.append(text := self.game.locale.say(key, **values))
            return text

        shapes: list[Part] = []
        with self.problems.gathering(), self._budget.component():
            own = {"card": fields, "board": fields, "piece": fields, "say": say, **size._asdict()}
            if "extras" not in names:
                own["extras"] = Extras(self.extras(design, names.get("deck", {})), fields)
            interpreter, edges = LayoutInterpreter(self.layouts, element_drawer), Edges.of(size, self.bleed)
            shapes += interpreter.layout(self.layouts.get(layout, place), self._names | own | names, edges)
            self.checks.check_fields(design, fields)
            self.checks.check_edges(design, shapes, size)
        given = {"card": {} if is_back and not fields.asked else fields, "size": size, **names}
        drawing = Drawing(size, tuple(shapes), self.bleed, self._digests.of(sources, given))
        self.recipes[drawing] = Recipe(fields, sources, lambda other: other.draw(design, layout, place, size, **names))
        return drawing

    def _bled(self, drawing: Drawing, bleed: float) -> Drawing:
        """One of its own drawings again, with bleed. The first stays as it is, so that its fingerprint does too."""
        if bleed not in self._bleeding:  # any problem was reported the first time
            self._bleeding[bleed] = ComponentDrawer(self.game, Problems(), self.is_low_ink, bleed + _SPARE_BLEED)
        if recipe := self.recipes.get(drawing):
            return recipe.redraw(self._bleeding[bleed])
        # It only holds one of ours, such as a picture that was turned.
        shapes = rewritten(drawing.shapes, lambda part: self.bled(part, bleed) if isinstance(part, Drawing) else part)
        return Drawing(drawing.size, shapes, bleed)

    def draw_alone(self, design: Board | Piece) -> Drawing:
        """A board or a piece, which gives its own size and layout."""
        return self.draw(design, design.layout, design.place("layout"), design.size)

    def draw_picture(self, design: Design, typed: str, place: Place, size: Size) -> Drawing:
        """A picture that fills the whole component."""
        shapes: list[Part] = []
        element_drawer, box = self._element_drawer(design, size), Rect(0, 0, *size)
        fields, sources = element_drawer.locator.fields, element_drawer.sources
        with self.problems.gathering():
            shapes = element_drawer.picture(typed, place, box, box.grown(self.bleed))
        source = self._digests.of(sources, {"size": size})
        drawing = Drawing(size, tuple(thinned(shapes) if self.is_low_ink else shapes), self.bleed, source)
        self.recipes[drawing] = Recipe(fields, sources, lambda other: other.draw_picture(design, typed, place, size))
        return drawing

    def _element_drawer(self, design: Design, size: Size) -> ElementDrawer:
        locator = ErrorLocator(self.game, design, Fields(design.values()), self._told)
        sources = Sources()
        self.typesetter.icons.used = sources.icons
        return ElementDrawer(locator, self.typesetter, self.problems, self.is_low_ink, size, sources)

    def _can_use_colour(self, design: Design, typed: str) -> bool:
        """A card's colour may be a word such as 'Wild'. That gets one warning, however many cards have it."""
        if isinstance(design, Card) and id_of(typed) in self._colour_labels:
            first = next((card for card in self.game.cards() if card.colour), design)
            labels = first_few(f"'{label[:20]}'" for label in self._colour_labels)
            self.problems.warn(first.place("colour"), f"{labels} are not colours, so each is given one of its own.")
            return False
        if isinstance(design, Card) and is_other_word(typed):
            first = next((card for card in self.game.cards() if card.colour == typed), design)
            self.problems.warn(first.place("colour"), f"'{typed[:60]}' is not a colour, so its cards are neutral.")
            return False
        return not self._is_bad_colour(typed, design.place("colour"))

    def _is_bad_colour(self, typed: str, place: Place) -> bool:
        """Reports it too. If a layout met the bad colour first, the error would point at that layout's line."""
        try:
            parse_colour(typed or "black")
        except ValueError as error:
            self.problems.error(place, str(error))
            return True
        return False

    def _title(self) -> str:
        """A bare card file's title is its name. If no font has that, the title is left out and the cards print."""
        if self.game.file.name != GAME_FILE or not self.game.file.exists():
            try:
                self.typesetter.flow(self.game.title, limits.SIDE_MM, TextStyle(plain=True))
            except MissingGlyph:
                self.problems.warn(Place(self.game.file), "no font has all of this file's name, so the backs lack it.")
                return ""
        return self.game.title
