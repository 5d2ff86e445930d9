"""The shapes for each kind of element in a layout."""

from dataclasses import dataclass

from generator.common.problems import ContentError, Place, Problems, error_at
from generator.drawing import paths
from generator.drawing.bleed import Edges, past_the_cut, with_bleed
from generator.drawing.colours import INK, Colour
from generator.drawing.icons.icon_set import SQUARE, Icon
from generator.drawing.layouts.error_locations import ErrorLocator, NamesDesign
from generator.drawing.layouts.sources import Sources
from generator.drawing.layouts.values import NoRoom, Values
from generator.drawing.pictures.placing import CENTRE, kept_in_view, parse_focus, placeholder, size_with_own_bleed
from generator.drawing.shapes import Gradient, Group, Part, Picture, Point, Rect, Shape
from generator.drawing.text.runs import MissingGlyph
from generator.drawing.text.typesetter import SMALLEST_POINTS, TextStyle, TooLong, Typesetter
from generator.source.files.locate import is_beside, is_built_in, local_path
from generator.source.model.sizes import Size
from generator.source.readers.idle_keys import Idle, warn_of
from generator.source.templating.sandbox import spend

_LOW_DPI = 150
_PICTURE_STEPS = 50
_SCENE_STEPS = 200
_LARGEST_POINTS = 2000


class Overflow(NamesDesign):
    """Text that does not fit its box, even at its smallest size."""


@dataclass
class ElementDrawer:
    """Draws the elements of one component."""

    locator: ErrorLocator
    typesetter: Typesetter
    problems: Problems
    is_low_ink: bool
    size: Size
    sources: Sources

    def draw(self, values: Values, edges: Edges | None, keeps_ink: bool) -> list[Part]:
        """`edges` is None where nothing carries on past the cut."""
        kind = values.element.kind
        if kind == "path":
            return self._paint(values, *values.parsed("path", _charged_path))
        box = values.own_box()
        if kind == "text":
            return self._text(values, box)
        if kind == "icon":
            return self._icon(values, box)
        if kind == "ellipse":
            return self._paint(values, paths.ellipse(box), box)
        bled = edges.bled(box) if edges else box
        if kind == "rect":
            return self._rect(values, box, bled, edges)
        return self._picture(values, box, bled) if kind == "picture" else self._scene(values, box, bled, keeps_ink)

    def _rect(self, values: Values, box: Rect, bled: Rect, edges: Edges | None) -> list[Part]:
        radius = values.number("radius", 0)
        parts = self._paint(values, paths.rectangle(bled, radius), box)
        if not edges or bled == box:
            return parts
        # A ground with round corners has to fill them, since the shop's own rounding is never quite the same.
        is_ground = edges.are_filled_by(box)
        has_outline = values.element.stroke or not values.element.fill
        if not (has_outline or (radius and not is_ground)):
            return parts
        true_size = self._paint(values, paths.rectangle(box, radius), box)
        ground = [part._replace(stroke=None) for part in parts if isinstance(part, Shape) and part.fill]
        return [*(ground if is_ground else [past_the_cut(parts, edges)]), *true_size]

    def _paint(self, values: Values, path: str, bounds: Rect) -> list[Part]:
        element = values.element
        fill = _fill(values.colours("fill"), bounds, element.direction)
        dash = tuple(max(0.05, length) for length in values.numbers("dash", 2)) if element.dash else ()
        stroke = values.colour("stroke") if element.fill or element.stroke else INK
        return [Shape(path, fill, stroke, abs(values.number("line", 0.2)), dash)] if fill or stroke else []

    def _text(self, values: Values, box: Rect) -> list[Part]:
        text, aside = values.text("text"), values.text("aside")
        if not (text or aside):
            return []
        style, words = self._style(values), f"{text} {aside}"
        spend(2 + len(words) // 20)
        for _, doubt in self.typesetter.doubts(words, style):
            self.problems.warn(self.locator.source_of(words, values.element, "text").place, doubt)
        try:
            return self.typesetter.fit(text, box, style, aside)
        except ValueError as error:
            raise self._text_problem(values, error, values.element.start) from None

    def measure(self, values: Values, width: float, scale: float) -> Size:
        """The room that a text needs at this share of its size, which it is then drawn at."""
        text, aside, asked = values.text("text"), values.text("aside"), self._points(values)
        spend(2 + (len(text) + len(aside)) // 20)
        values.points = max(min(SMALLEST_POINTS, asked), round(asked * scale * 4) / 4)
        try:
            return self.typesetter.measure(text, width, self._style(values), aside)
        except ValueError as error:
            raise self._text_problem(values, error, values.element.start) from None

    def overflow(self, stack: Values, texts: list[Values]) -> ContentError:
        """For a row or a column that cannot hold its children. The longest text is the one to shorten."""
        if longest := max(texts, key=lambda each: len(each.text("text") + each.text("aside")), default=None):
            return self._text_problem(longest, TooLong("does not fit its box"), stack.element.start)
        message = f"this {stack.element.kind} cannot hold all that is in it. Enlarge its box."
        return ContentError(NoRoom(stack.element.place("box"), message))

    def _text_problem(self, values: Values, error: ValueError, box_at: Place) -> ContentError:
        element = values.element
        if isinstance(error, MissingGlyph):
            what, place = self.locator.holder_of(error.character, element)
            return ContentError(NamesDesign(place, f"in {what}, {error}"))
        if not isinstance(error, TooLong):
            return values.problem("font", error)
        what, place = self.locator.source_of(f"{values.text('text')} {values.text('aside')}", element, "text")
        is_ours = is_built_in(box_at)
        cure = "choose a larger size" if is_ours else f"enlarge the box in {box_at.file.name} (line {box_at.line})"
        smallest = self._style(values).smallest
        return ContentError(Overflow(place, f"{what} {error}, even at {smallest:.3g} pt. Shorten it, or {cure}."))

    def _style(self, values: Values) -> TextStyle:
        element = values.element
        return TextStyle(
            points=values.points or self._points(values),
            font=values.text("font"),
            colour=values.colour("colour") or INK,
            align=values.align,
            valign=element.valign,
            bold=element.bold,
            italic=element.italic,
            plain=element.plain,
            tracking=element.tracking,
            leading=element.leading,
            outline=values.colour("outline"),
            outline_width=values.number("line", 0.25),
        )

    def _points(self, values: Values) -> float:
        asked = min(values.number("size", 9), _LARGEST_POINTS)
        if asked >= SMALLEST_POINTS or is_built_in(values.element.start):
            return max(asked, SMALLEST_POINTS)  # a built-in layout scales its type with the component
        if asked <= 0:
            message = f"'size' must be over 0, so this prints at {SMALLEST_POINTS} pt. Give it in points."
        else:
            message = f"type under {SMALLEST_POINTS} pt prints as asked, but is hard to read. Try a larger 'size'."
        self.problems.warn(values.element.place("size"), message)
        return asked if asked > 0 else SMALLEST_POINTS

    def _named_icon(self, values: Values, key: str) -> Icon | None:
        name = values.text(key)
        try:
            return self.typesetter.icons.get(name) if name else None
        except ValueError as error:
            raise error_at(self.locator.source_of(name, values.element, key).place, str(error)) from None

    def _icon(self, values: Values, box: Rect) -> list[Part]:
        if not (icon := self._named_icon(values, "icon")):
            return []
        element = values.element
        for doubt in icon.doubts():
            self.problems.warn(icon.place or element.place(), doubt)
        if "{" not in (element.icon or "") and not is_built_in(element.start):
            warn_of(element, _idle_on(icon, bool(element.outline)), self.problems)
        fill = _fill(values.colours("colour"), Rect(0, 0, SQUARE, SQUARE), "down") or icon.colour or INK
        return [icon.draw(box, fill, values.colour("outline"), values.number("line", 0))]

    def _picture(self, values: Values, box: Rect, bled: Rect) -> list[Part]:
        if not (typed := values.text("picture")):
            return []
        spend(_PICTURE_STEPS)
        place = self.locator.origin_of(typed, values.element)
        return self.picture(typed, place, box, bled, values.element.fit == "fill", values.parsed("focus", parse_focus))

    def picture(
        self, typed: str, place: Place, box: Rect, bled: Rect, crop: bool = True, focus: Point = CENTRE
    ) -> list[Part]:
        if self.locator.game.has_placeholders and not is_beside(local_path(typed, place), place):
            self.problems.warn(place, f"the file '{typed}' is missing, so a placeholder stands in for it.")
            self.sources.said.append(typed)
            return placeholder(typed, box, bled, self.typesetter)
        try:
            pictures = self.typesetter.icons.pictures
            file = pictures.find(typed, place)
            bitmap, dpi = pictures.load(file, Size(box.width, box.height), crop)
            self.sources.pictures.append(file)
            for doubt in pictures.doubts(file):
                self.problems.warn(place, doubt)
        except ValueError as error:
            raise error_at(place, str(error)) from None
        if dpi < _LOW_DPI:
            self.problems.warn(place, f"'{typed}' prints at {dpi:.0f} dpi and will look blurred. Aim for 300 dpi.")
        height = (max if crop else min)(box.height, box.width / bitmap.aspect)
        width = height * bitmap.aspect
        if crop and box == (0, 0, *self.size) and not typed.lower().endswith(".svg"):
            width, height = size_with_own_bleed(Size(width, height), dpi, self.size) or (width, height)
        return [with_bleed(Picture(bitmap, kept_in_view(Size(width, height), box, focus)), box, bled)]

    def _scene(self, values: Values, box: Rect, bled: Rect, keeps_ink: bool) -> list[Part]:
        from generator.drawing.scenes.painting import Scene, paint_scene  # a deck without scenes need not load it

        spend(_SCENE_STEPS * max(1, round(min(max(box[2:]) / min(box[2:]), 10))))
        scene = Scene.of(values, self._named_icon(values, "emblem"))
        return [Group((paint_scene(scene, box, self.is_low_ink and not keeps_ink),), clip=paths.rectangle(bled))]


def _charged_path(source: str) -> tuple[str, Rect]:
    spend(len(source) // 50)
    return paths.from_svg(source)


def _idle_on(icon: Icon, has_outline: bool) -> Idle:
    if icon.picture:
        keys = ("outline", "line") if icon.is_tinted else ("colour", "outline", "line")
        yield from ((key, "on an icon that is a picture. Remove it.") for key in keys)
    elif not (has_outline or icon.outline):
        yield "line", "without an 'outline'. Add its colour, or remove it."


def _fill(colours: list[Colour], bounds: Rect, direction: str) -> Colour | Gradient | None:
    if len(colours) < 2:
        return next(iter(colours), None)
    if direction == "out":
        reach = max(bounds.width, bounds.height) / 2
        return Gradient(tuple(colours), bounds.centre, (bounds.centre[0] + reach, bounds.centre[1]), is_radial=True)
    end = (bounds.x, bounds.bottom) if direction == "down" else (bounds.right, bounds.y)
    return Gradient(tuple(colours), (bounds.x, bounds.y), end)
