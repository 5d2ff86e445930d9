"""One reading of a game's files: what could be drawn, and what is wrong."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from generator.common.problems import Place, Problem, Problems, UserError
from generator.drawing.composer import Composer
from generator.preview.page_data import PageData
from generator.printing.kit import Kit, draw_kit
from generator.printing.paper import Ink, PrintOptions
from generator.printing.rulebook.booklet import draw_rulebook
from generator.printing.rulebook.catalogue import Catalogue
from generator.refereeing import check_playable, read_with_settings
from generator.source.readers.spreadsheets.options import SheetOptions


class PreviewedGame(NamedTuple):
    file: Path
    reading: SheetOptions
    options: PrintOptions


class Draft(NamedTuple):
    page_data: PageData
    problems: tuple[Problem, ...] = ()
    kit: Kit | None = None

    @property
    def is_sound(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def draft_components(subject: PreviewedGame) -> Draft:
    """Everything but the rulebook."""
    problems, page_data, kit = Problems(), PageData(), None
    with _surviving(problems, subject.file):
        game = read_with_settings(subject.file, problems, subject.reading)
        kit = draw_kit(game, subject.options, problems, with_rulebook=False)
        page_data.add_kit(kit)
        check_playable(game, problems, is_error=False)
    return Draft(page_data, tuple(problems), kit)


def draft_rulebook(kit: Kit) -> Draft:
    problems, page_data, game = Problems(), PageData(), kit.game
    if game.rules or game.rulebook:
        with _surviving(problems, game.file):
            composer = Composer(game, problems, is_low_ink=kit.options.ink == Ink.LOW)
            rulebook = draw_rulebook(Catalogue(composer, kit.cards, kit.pieces, kit.board, True), kit.options)
            page_data.add_rulebook(rulebook)
    return Draft(page_data, tuple(problems), kit)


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
