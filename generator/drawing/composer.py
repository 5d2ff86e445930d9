"""From a layout and a design to a drawing."""

from typing import Any

from generator.drawing.colours import contrast, mix, parse_colour
from generator.drawing.elements import Brush
from generator.drawing.fonts import Fonts
from generator.drawing.icons import IconSet
from generator.drawing.ink import thinned
from generator.drawing.proofreading import Proofreader
from generator.drawing.shapes import Drawing, Part, Rect
from generator.drawing.text import Typesetter
from generator.drawing.values import Fields, as_text
from generator.drawing.walk import Setting, Walk
from generator.source.components import Board, Design, Piece
from generator.source.game import Game
from generator.source.layouts import Layouts
from generator.source.meter import Meter
from generator.source.problems import Place, Problems, error_at
from generator.source.sandbox import FUNCTIONS
from generator.source.sizes import Size


class Composer:
    """Draws one game's components. What is wrong with them goes into `problems`."""

    def __init__(self, game: Game, problems: Problems, is_low_ink: bool = False, bleed: float = 0) -> None:
        self.game, self.problems, self.is_low_ink, self.bleed = game, problems, is_low_ink, bleed
        self.layouts = Layouts(game, problems)
        self.icons = IconSet(game)
        self.typesetter = Typesetter(Fonts(game.fonts), self.icons)
        self._meter = Meter()
        self._proofreader = Proofreader(game, problems)
        self._names = {
            **FUNCTIONS,
            "mix": mix,
            "contrast": contrast,
            "game": {
                "name": game.name,
                "title": game.title,
                "tagline": game.tagline,
                "decks": len(game.decks),
                "referee": dict(game.referee),
            },
            "theme": game.theme,
            "ink": "low" if is_low_ink else "colour",
        }

    def draw(self, design: Design, layout: str, place: Place, size: Size, **names: Any) -> Drawing:
        """`place` is where the layout was named. The layout sees the design's fields as `card`, and `names` too."""
        brush = self._brush(design, size)
        shapes: list[Part] = []
        with self.problems.gathering(), self._meter.component():
            try:
                parse_colour(design.colour or "black")
            except ValueError as error:
                raise error_at(design.place("colour"), str(error)) from None
            own: dict[str, Any] = dict.fromkeys(("card", "board", "piece"), brush.fields)
            own |= {"extras": self._extras(design), "width": size.width, "height": size.height}
            walk = Walk(self.layouts, brush)
            shapes += walk.layout(self.layouts.get(layout, place), {**self._names, **own, **names}, (), Setting())
            self._proofreader.check_fields(design, brush.fields)
            self._proofreader.check_edges(design, shapes, size)
        return Drawing(size, tuple(shapes), self.bleed)

    def draw_alone(self, design: Board | Piece) -> Drawing:
        """A board or a piece, which gives its own size and layout."""
        return self.draw(design, design.layout, design.place("layout"), design.size)

    def draw_picture(self, design: Design, typed: str, place: Place, size: Size) -> Drawing:
        """A picture that fills the whole component."""
        shapes: list[Part] = []
        with self.problems.gathering():
            shapes = self._brush(design, size).picture(typed, place, Rect(0, 0, *size).grown(self.bleed))
        return Drawing(size, tuple(thinned(shapes) if self.is_low_ink else shapes), self.bleed)

    def _extras(self, design: Design) -> list[dict[str, str]]:
        unworded = {} if self.game.phrases else {"effects": getattr(design, "effects", None)}
        fields = {**unworded, **(design.model_extra or {})}
        fields.pop("free_text", None)  # it is in the text already
        return [{"label": label, "value": text} for label, value in fields.items() if (text := as_text(value).strip())]

    def _brush(self, design: Design, size: Size) -> Brush:
        return Brush(
            design,
            Fields(design.values()),
            self.typesetter,
            self.icons,
            self.problems,
            size,
            self.bleed,
            self.is_low_ink,
        )
