"""One reading of a game's files: what could be drawn, and what is wrong."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from generator.common.problems import Place, Problem, Problems, UserError
from generator.drawing.components.reuse import KeptDrawings, ReusingDrawer
from generator.printing.kit import Kit, draw_kit
from generator.printing.paper import PrintOptions
from generator.refereeing import check_playable, read_with_settings
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.table import SheetRead, Sheets, recording_sheets


class PreviewedGame(NamedTuple):
    file: Path
    reading: ReadingOptions
    options: PrintOptions


class Draft(NamedTuple):
    kit: Kit | None = None
    problems: tuple[Problem, ...] = ()
    """Errors first."""
    notes: tuple[str, ...] = ()
    is_finished: bool = True
    """False while its rulebook and its last checks are still to come."""
    sheets: list[SheetRead] | None = None
    """None until the files have been read."""

    @property
    def is_sound(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def draft_game(subject: PreviewedGame, kept: KeptDrawings, show: Callable[[Draft], None]) -> None:
    """Shows an unfinished draft first, so that the components need not wait for the rulebook."""
    problems, kit = Problems(), None

    def show_kit(kit: Kit | None, is_finished: bool = False) -> None:
        found = tuple(sorted(problems, key=lambda problem: not problem.is_error))
        show(Draft(kit, found, tuple(dict.fromkeys(problems.notes)), is_finished, _own_sheets(subject, read)))

    # What would end a command is only a problem to show here, since the next save may cure it.
    try:
        with recording_sheets() as read, problems.gathering():
            game, new_drawer = read_with_settings(subject.file, problems, subject.reading), partial(ReusingDrawer, kept)
            kit = draw_kit(game, subject.options, problems, new_drawer=new_drawer, before_rulebook=show_kit)
            check_playable(game, problems, is_error=False)
    except UserError as error:
        if not any(problem.is_error for problem in problems):
            problems.error(Place(subject.file), str(error))
    except OSError as error:
        problems.error(Place(Path(error.filename or subject.file)), f"the file cannot be read: {error.strerror}.")
    show_kit(kit, is_finished=True)


def _own_sheets(subject: PreviewedGame, read: Sheets) -> list[SheetRead]:
    """Not those of pieces or of a base game. A workbook stands for its sheets only if none of them was reached."""
    reached = {deck for deck, title in read if title}
    sheets = [sheet for (deck, title), sheet in read.items() if title or deck not in reached]
    return [sheet for sheet in sheets if sheet.options.deck is not None or sheet.file == subject.file]
