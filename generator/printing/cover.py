"""One picture that stands for a game: the opening of its booklet, over a fan of its cards."""

from generator.common.problems import Place
from generator.common.wording import as_text
from generator.drawing.colours import WHITE, contrast, parse_colour
from generator.drawing.labels import plain_line
from generator.drawing.paths import rectangle
from generator.drawing.shapes import Drawing, Group, Part, Rect, Shape, moved, placed, transform
from generator.printing.kit import Kit
from generator.source.model.components import Design
from generator.source.model.sizes import Size

_HEIGHT, _BAND, _FACE = 120, 50, 54
_MOST_FACES = 5
_PLAIN_GROUND = "#26384d"


def cover(kit: Kit, shape: float = 1) -> Drawing:
    """`shape` is its width over its height."""
    game, theme, size = kit.game, kit.drawer.theme, Size(_HEIGHT * shape, _HEIGHT)
    layout, place = as_text(theme.get("cover") or "diagrams/cover"), game.theme_places.get("cover", Place(game.file))
    band, _ = kit.drawer.attempt(Design.model_construct(name=game.title), layout, place, Size(size.width, _BAND))
    ground, middle = as_text(theme.get("colour") or _PLAIN_GROUND), size.width / 2
    parts: list[Part] = [Shape(rectangle(Rect(0, 0, *size)), fill=parse_colour(ground)), band]
    faces = _faces(kit)
    for index, face in enumerate(faces):
        along = index - (len(faces) - 1) / 2
        box = Rect(-face.size.width / 2, -face.size.height / 2, *face.size)
        paper = Shape(rectangle(box), WHITE, stroke=parse_colour(contrast(ground)), line=max(face.size) / 120)
        matrix = transform(middle + along * size.width / 6.2, 81 + along**2 * 0.9, along * 5, _FACE / max(face.size))
        parts.append(Group((paper, placed(face, Rect(0, 0, 0, 0))), matrix))
    line = plain_line(kit.options.byline, 9, colour=parse_colour(contrast(ground)))
    return Drawing(size, (*parts, moved(line.parts, middle - line.right / 2, _HEIGHT - 3)))


def _faces(kit: Kit) -> list[Drawing]:
    """A few cards, evenly spread through the game. A game with none shows its boards, pieces or pages."""
    faces = [card.front for card in kit.cards] or [each.front for each in kit.boards or kit.pieces] or kit.rulebook
    count = min(len(faces), _MOST_FACES)
    return [faces[(2 * index + 1) * len(faces) // (2 * count)] for index in range(count)]
