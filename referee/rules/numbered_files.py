"""What a table has recorded, kept one to a file so that no failure can touch the others."""

import json
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Generic, TypeVar

from generator.common.atomic import write_atomically
from generator.common.problems import UserError
from referee.home import data_folder

T = TypeVar("T")
FORMAT = 1
_FILE = re.compile(r"([1-9][0-9]{0,8})\.(json|removed)")


@dataclass(frozen=True)
class NumberedFiles(Generic[T]):
    kind: str
    """Such as 'ruling'. It names the folder, and its initial goes before each number."""
    record: Callable[..., T]
    """Takes the number, then the fields."""
    fields: Sequence[str]

    def all(self) -> tuple[list[T], list[str]]:
        """Oldest first, and a message for each file that cannot be read and is left as it is."""
        records, unreadable = [], []
        for number, file in self._files():
            try:
                # An empty file is a number that was taken by a command which then never finished.
                if file.suffix == ".json" and file.stat().st_size:
                    records.append(self._read(number, file))
            except UserError as error:
                unreadable.append(str(error))
        return records, unreadable

    def add(self, *values: str) -> T:
        self._folder().mkdir(parents=True, exist_ok=True)
        numbers = count(max((number for number, _ in self._files()), default=0) + 1)
        while True:
            file = self._file(number := next(numbers))
            try:
                file.touch(exist_ok=False)
            except FileExistsError:  # another terminal took the number
                continue
            saved = {"format": FORMAT, "number": number, **dict(zip(self.fields, values, strict=True))}
            try:
                write_atomically(file, f"{json.dumps(saved, indent=2)}\n".encode())
            except BaseException:
                file.unlink()
                raise
            return self.record(number, *values)

    def find(self, typed: str) -> T:
        number = self._number(typed)
        return self._read(number, self._file(number))

    def remove(self, typed: str) -> T:
        """The file is only renamed, so its number is never used again and a slip can be put right."""
        record, file = self.find(typed), self._file(self._number(typed))
        file.replace(file.with_suffix(".removed"))
        return record

    def _number(self, typed: str) -> int:
        found = re.fullmatch(rf"(?i)(?:table/)?(?:{self.kind[0]}|{self.kind}-)?([0-9]{{1,9}})", typed.strip())
        if not found or not (file := self._file(int(found[1]))).is_file() or not file.stat().st_size:
            raise UserError(f"There is no {self.kind} '{typed}'. 'referee ruling list' shows their numbers.")
        return int(found[1])

    def _folder(self) -> Path:
        return data_folder() / f"{self.kind}s"

    def _file(self, number: int) -> Path:
        return self._folder() / f"{number}.json"

    def _files(self) -> list[tuple[int, Path]]:
        files = self._folder().glob("*")
        return sorted((int(found[1]), file) for file in files if (found := _FILE.fullmatch(file.name)))

    def _read(self, number: int, file: Path) -> T:
        name = f"{self.kind.title()} {self.kind[0].upper()}{number}"
        try:
            saved = json.loads(file.read_bytes())
            if saved["format"] > FORMAT:
                raise UserError(f"{name} was saved by a newer referee. Upgrade ascension-pnp to read it.")
            values = [saved[field] for field in self.fields]
            if all(isinstance(value, str) for value in values):
                return self.record(number, *values)
        except (OSError, ValueError, KeyError, TypeError, RecursionError):
            pass
        raise UserError(f"{name} cannot be read, and is left out. Repair or delete {file}")
