"""Mistakes in users' input, and where they are."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple, Self

MOST_SHOWN = 200


class UserError(Exception):
    """Something the user can put right. Its text is the whole message."""


class BadValue(ValueError):
    """Says which value is wrong, so that the mistake can be traced to where that value was written."""

    def __init__(self, message: str, value: str = "") -> None:
        super().__init__(message)
        self.value = value


class Place(NamedTuple):
    file: Path
    line: int = 1
    sheet: str = ""
    """In a workbook, the sheet's title. `line` is then a row of that sheet."""

    def __str__(self) -> str:
        return f"{self.file_and_line()}{self.which_sheet()}"

    def file_and_line(self) -> str:
        try:
            return f"{self.file.relative_to(Path.cwd())}:{self.line}"
        except (ValueError, OSError):  # It is somewhere else, or the working folder has been removed.
            return f"{self.file}:{self.line}"

    def which_sheet(self) -> str:
        return f" (sheet '{self.sheet}')" if self.sheet else ""


class Problem(NamedTuple):
    place: Place
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        kind = "" if self.is_error else "warning: "
        return f"{self.place.file_and_line()}: {kind}{self.message}{self.place.which_sheet()}"


class ContentError(UserError):
    """One or more located problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems
        self.cause: Exception | None = None

    def caused_by(self, cause: Exception | None) -> Self:
        self.cause = cause
        return self

    def __str__(self) -> str:
        lines = [str(problem) for problem in self.problems[:MOST_SHOWN]]
        if len(self.problems) > MOST_SHOWN:
            lines.append(f"... and {len(self.problems) - MOST_SHOWN} more.")
        return "\n".join(lines)


class FatalContentError(ContentError):
    """A problem that it would take too long to carry on after."""


def error_at(place: Place, message: str) -> ContentError:
    return ContentError(Problem(place, message))


class Problems:
    """Gathers problems, so that one run reports them all."""

    def __init__(self) -> None:
        self._found: dict[Problem, None] = {}
        self._slips: dict[Place, str] = {}
        self.notes: list[str] = []
        """How ambiguous input was read, for the user to confirm."""

    def __iter__(self) -> Iterator[Problem]:
        refused = {problem.place for problem in self._found if problem.is_error}
        slips = [Problem(place, message, place in refused) for place, message in self._slips.items()]
        others = [problem for problem in self._found if problem.place not in self._slips]
        return iter(sorted([*slips, *others], key=lambda problem: (problem.place.file, problem.place.sheet, problem)))

    def add(self, others: Iterable[Problem]) -> None:
        self._found.update(dict.fromkeys(others))

    def error(self, place: Place, message: str) -> None:
        self._found[Problem(place, message)] = None

    def warn(self, place: Place, message: str) -> None:
        self._found[Problem(place, message, is_error=False)] = None

    def slip(self, place: Place, message: str, is_error: bool = True) -> None:
        """A typing mistake. Whatever else is wrong on its line follows from it, so this message stands for all."""
        self._found[Problem(place, message, is_error)] = None
        self._slips.setdefault(place, message)

    @contextmanager
    def gathering(self, depends_on: Iterable[Place] = ()) -> Iterator[None]:
        """Keep the problems that the block raises, and carry on after it. A slip in `depends_on` stands for them."""
        try:
            yield
        except ContentError as error:
            slip = next((place for place in depends_on if place in self._slips), None)
            self._found.update({problem._replace(place=slip or problem.place): None for problem in error.problems})
            if isinstance(error, FatalContentError):
                raise FatalContentError(*self) from None

    def stop_on_errors(self) -> None:
        if any(problem.is_error for problem in self._found):
            raise ContentError(*self)
