"""Finding every file that a game's layouts name, so that a copy of the game has them."""

from pathlib import Path

from generator.common.problems import ContentError, Problems
from generator.drawing.colours import Colour
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.pictures.loading import Pictures, content_digest
from generator.drawing.shapes import Bitmap
from generator.printing.kit import draw_kit
from generator.printing.paper import PrintOptions
from generator.source.files import gate
from generator.source.model.game import Game
from generator.source.model.sizes import Size


class _UnrenderedPictures(Pictures):
    """A picture and those that it links to pass the gate. Rendering them as well could take minutes."""

    def load(self, file: Path, box: Size, crop: bool, colour: Colour | None = None) -> tuple[Bitmap, float]:
        return self._loaded.get(file, lambda: (Bitmap(content_digest(file), b"", box.width / box.height), 300))

    def doubts(self, file: Path) -> list[str]:
        return []


def _drawer(game: Game, problems: Problems, is_low_ink: bool) -> ComponentDrawer:
    drawer = ComponentDrawer(game, problems, is_low_ink)
    drawer.typesetter.icons.pictures = _UnrenderedPictures(None)
    return drawer


def admit_every_file(game: Game) -> None:
    """Only drawing shows which files the layouts name. Other mistakes than a refused file can be mended in the copy."""
    with (problems := Problems()).gathering():
        draw_kit(game, PrintOptions(), problems, new_drawer=_drawer)
    if refusals := [problem for problem in problems if problem.place in gate.places_refused(game.file)]:
        raise ContentError(*refusals)
