"""Mistakes in users' input, and where they are."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

MOST_SHOWN = 200


class UserError(Exception):
    """Something the user can put right. Its text is the whole message."""


class Place(NamedTuple):
    file: Path
    line: int = 1

    def __str__(self) -> str:
        here = Path.cwd()
        return f"{self.file.relative_to(here) if self.file.is_relative_to(here) else self.file}:{self.line}"


class Problem(NamedTuple):
    place: Place
    message: str
    is_error: bool = True

    def __str__(self) -> str:
        return f"{self.place}: {'' if self.is_error else 'warning: '}{self.message}"


class ContentError(UserError):
    """One or more located problems."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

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
        self.notes: list[str] = []
        """How ambiguous input was read, for the user to confirm."""

    def __iter__(self) -> Iterator[Problem]:
        return iter(sorted(self._found))

    def error(self, place: Place, message: str) -> None:
        self._found[Problem(place, message)] = None

    def warn(self, place: Place, message: str) -> None:
        self._found[Problem(place, message, is_error=False)] = None

    @contextmanager
    def gathering(self) -> Iterator[None]:
        """Keep the problems that the block raises, and carry on after it."""
        try:
            yield
        except ContentError as error:
            self._found.update(dict.fromkeys(error.problems))
            if isinstance(error, FatalContentError):
                raise FatalContentError(*self) from None

    def stop_on_errors(self) -> None:
        if any(problem.is_error for problem in self._found):
            raise ContentError(*self)
