"""Mistakes that would otherwise print without a word: a misspelt field, and text that runs off the edge."""

from collections.abc import Iterable, Iterator

from rapidfuzz.distance import OSA

from generator.drawing.shapes import MM_PER_POINT, Group, Matrix, Part, Rect, Words
from generator.drawing.text import right_edge
from generator.drawing.values import Fields
from generator.source.components import Design
from generator.source.game import Game
from generator.source.headings import plain_heading
from generator.source.problems import Problems
from generator.source.sizes import Size

_LETTER_HEIGHT = 0.6
_SLACK_MM = 0.2


class Proofreader:
    def __init__(self, game: Game, problems: Problems) -> None:
        self.problems = problems
        self._settled = {plain_heading(key) for design in game.designs() for key in design.model_extra or ()}
        """Fields that something in the game has, or that have been reported already."""

    def check_fields(self, design: Design, fields: Fields) -> None:
        for wanted in sorted(fields.absent - self._settled):
            if close := next((name for name in fields if _is_slip(wanted, plain_heading(name))), None):
                self._settled.add(wanted)
                self.problems.error(
                    design.place(close),
                    f"the layout asks for '{wanted}', which nothing has, but '{design.name[:60]}' has '{close}'. "
                    "Correct whichever is misspelt.",
                )

    def check_edges(self, design: Design, shapes: Iterable[Part], size: Size) -> None:
        room = Rect(0, 0, *size).grown(_SLACK_MM)
        for words, corners in _words_in(shapes, ()):
            if not all(room.x <= x <= room.right and room.y <= y <= room.bottom for x, y in corners):
                self.problems.error(
                    design.place(),
                    f"the words '{words.text[:40]}' run off the edge of '{design.name[:60]}', which is {size}. "
                    "Move their box, or give it a 'clip' if that is meant.",
                )
                return


def _is_slip(wanted: str, name: str) -> bool:
    is_word = len(wanted) > 3 and wanted.replace(" ", "").isalpha() and name.replace(" ", "").isalpha()
    return is_word and OSA.distance(wanted, name, score_cutoff=1) == 1


def _words_in(parts: Iterable[Part], matrices: tuple[Matrix, ...]) -> Iterator[tuple[Words, list[tuple[float, float]]]]:
    for part in parts:
        if isinstance(part, Group) and not part.clip:
            yield from _words_in(part.shapes, (part.matrix, *matrices) if part.matrix else matrices)
        elif isinstance(part, Words) and part.text.strip():
            top = part.y - part.points * MM_PER_POINT * _LETTER_HEIGHT
            corners = [(part.x, part.y), (right_edge(part), top)]
            for a, b, c, d, e, f in matrices:
                corners = [(a * x + c * y + e, b * x + d * y + f) for x, y in corners]
            yield part, corners
