"""One reading of a game's files: what could be drawn, and what is wrong."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from generator.common.problems import Place, Problem, Problems, UserError
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.reuse import KeptDrawings, ReusingDrawer
from generator.printing.kit import Kit, draw_kit
from generator.printing.paper import PrintOptions
from generator.refereeing import check_playable, read_with_settings
from generator.source.model.game import Game
from generator.source.readers.options import ReadingOptions
from generator.source.readers.spreadsheets.recording import SheetRead, Sheets, recording_sheets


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
    """Or else its rulebook and its last checks are still to come."""
    sheets: list[SheetRead] | None = None
    """None until the files have been read."""
    drawer: ComponentDrawer | None = None

    @property
    def is_sound(self) -> bool:
        return not any(problem.is_error for problem in self.problems)


def draft_game(subject: PreviewedGame, kept: KeptDrawings, show_early: Callable[[Draft], None]) -> Draft:
    """The components go to `show_early`, so that they need not wait for the rulebook."""
    problems, kit, drawer = Problems(), None, None

    def new_drawer(game: Game, problems: Problems, is_low_ink: bool) -> ComponentDrawer:
        nonlocal drawer
        return (drawer := ReusingDrawer(kept, game, problems, is_low_ink))

    def draft(kit: Kit | None, is_finished: bool) -> Draft:
        found = sorted(problems, key=lambda problem: not problem.is_error)
        return Draft(
            kit, tuple(found), tuple(dict.fromkeys(problems.notes)), is_finished, _own_sheets(subject, read), drawer
        )

    with recording_sheets() as read, _surviving(problems, subject.file):
        game = read_with_settings(subject.file, problems, subject.reading)
        kit = draw_kit(
            game,
            subject.options,
            problems,
            new_drawer=new_drawer,
            before_rulebook=lambda components: show_early(draft(components, is_finished=False)),
        )
        check_playable(game, problems, is_error=False)
    return draft(kit, is_finished=True)


def _own_sheets(subject: PreviewedGame, read: Sheets) -> list[SheetRead]:
    """Not those of pieces or of a base game. A workbook stands for its sheets only if none of them was reached."""
    reached = {deck for deck, title in read if title}
    sheets = [sheet for (deck, title), sheet in read.items() if title or deck not in reached]
    return [sheet for sheet in sheets if sheet.options.deck is not None or sheet.file == subject.file]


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
