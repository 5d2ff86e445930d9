"""A picture that is the whole face of a card."""

from generator.common.problems import ContentError, Place
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.pictures.loading import load_picture
from generator.drawing.shapes import Drawing, Rect, placed
from generator.source.files.locate import find_file
from generator.source.model.components import Card
from generator.source.model.sizes import Size

_NEARLY_SQUARE = 1.1
_MOST_CROPPED = 0.12


def draw_finished(drawer: ComponentDrawer, card: Card, typed: str, place: Place, size: Size, turn: int) -> Drawing:
    """A picture that lies the other way from its card is given this `turn`, clockwise."""
    try:
        aspect = load_picture(find_file(typed, place), size)[0].aspect
    except (ContentError, ValueError):  # drawing it reports why
        return drawer.draw_picture(card, typed, place, size)
    own = size.width / size.height
    is_turned = min(aspect, own) < 1 / _NEARLY_SQUARE and max(aspect, own) > _NEARLY_SQUARE
    shown = 1 / aspect if is_turned else aspect
    if (lost := 1 - min(shown / own, own / shown)) > _MOST_CROPPED:
        message = f"'{typed}' is not the shape of a card of {size}, so {lost:.0%} of it is cut off."
        drawer.problems.warn(place, f"{message} Give the cards its shape with --size, or 'size' under the deck.")
    if not is_turned:
        return drawer.draw_picture(card, typed, place, size)
    lying = drawer.draw_picture(card, typed, place, size.turned())
    return Drawing(size, (placed(lying, Rect(0, 0, *size), turn),), lying.bleed, lying.source)
