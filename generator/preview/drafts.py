"""One reading of a game's files: what could be drawn, and what is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from generator.preview.darkroom import split_pages
from generator.preview.exhibits import Exhibits
from generator.printing.document import to_pdf
from generator.printing.kit import draw_kit
from generator.printing.loose_kit import draw_loose_kit
from generator.printing.paper import PrintOptions
from generator.source.card_files import SheetOptions
from generator.source.game import Game
from generator.source.loading import read_game
from generator.source.problems import Place, Problem, Problems, UserError


class Subject(NamedTuple):
    file: Path
    reading: SheetOptions
    options: PrintOptions


class Draft(NamedTuple):
    exhibits: Exhibits
    problems: tuple[Problem, ...] = ()
    game: Game | None = None

    @property
    def is_sound(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def draft_components(subject: Subject) -> Draft:
    """The cards, pieces and board."""
    problems, exhibits, game = Problems(), Exhibits(), None
    with _surviving(problems, subject.file):
        game = read_game(subject.file, problems, subject.reading)
        exhibits.add_kit(draw_loose_kit(game, subject.options, problems))
    return Draft(exhibits, tuple(problems), game)


def draft_pages(subject: Subject) -> Draft:
    """The rulebook and the box. They are slow, so this runs in a process of its own and returns plain data."""
    problems, exhibits = Problems(), Exhibits()
    with _surviving(problems, subject.file):
        kit = draw_kit(read_game(subject.file, problems, subject.reading), subject.options, problems)
        if kit.rulebook:
            exhibits.add_pages("Rulebook", "page", split_pages(kit.rulebook.pdf))
        if kit.box:
            exhibits.add_pages("Box", "part", split_pages(to_pdf(kit.box, "")))
    return Draft(exhibits, tuple(problems))


@contextmanager
def _surviving(problems: Problems, file: Path) -> Iterator[None]:
    """What would end a command is only a problem to show, since the next save may cure it."""
    try:
        with problems.gathering():
            yield
    except UserError as error:
        if not any(problem.is_error for problem in problems):
            problems.error(Place(file), str(error))
    except OSError as error:
        problems.error(Place(Path(error.filename or file)), f"the file cannot be read: {error.strerror}.")
