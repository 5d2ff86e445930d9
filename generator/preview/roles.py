"""What each column of a sheet is taken for, and the `columns` that would make it something else."""

from typing import Any

from generator.source.files.locate import name_as_text
from generator.source.readers.cards.files import DECK
from generator.source.readers.fields import SYNONYMS
from generator.source.readers.spreadsheets.columns import LISTS, NONE, OWN, SKIP
from generator.source.readers.spreadsheets.recording import ColumnRead, SheetRead

_GUESSED = (*(field for field in SYNONYMS if field != "effects"), "front")
ROLES = (*_GUESSED, "emblem", DECK, *LISTS)
"""templates/preview/columns.js has the words for each."""
_SAMPLES, _LONGEST_SAMPLE = 6, 120


def role_of(column: ColumnRead) -> str:
    """Empty if the sheet was refused before that was decided."""
    if column.key is None:
        return ""
    if column.key in ROLES and column.key not in LISTS and (column.key != DECK or column.wish == DECK):
        return column.key
    return OWN if column.key else SKIP


def with_role(sheet: SheetRead, column: ColumnRead, role: str) -> dict[str, str]:
    """The field that the column gave is declined, or the next guess would give it to another column unasked."""
    if role not in ROLES:
        raise ValueError(role)
    others = [other for other in sheet.columns.values() if other is not column]
    replaced = {column.wish, *(other.wish for other in others if role_of(other) == role and role not in LISTS)}
    wishes = {key: typed for key, typed in sheet.options.columns.items() if key not in replaced}
    if column.key in _GUESSED:
        wishes[column.key] = NONE
    if column.key is not None and not {"name", "front"} & {role, *(other.key for other in others)}:
        wishes["name"] = NONE
    for key in {column.wish, role} & {*LISTS}:
        wishes[key] = ",".join(other.name for other in others if other.wish == key)
    wishes[role] = ",".join(filter(None, [wishes[role], column.name])) if role in LISTS else column.name
    return {key: typed for key, typed in wishes.items() if typed}


def sheet_data(sheet: SheetRead, prints_as: dict[str, str]) -> dict[str, Any]:
    """`prints_as` says what the look makes of each field of the designer's own."""
    columns = [
        {
            "name": column.name,
            "title": column.title,
            "samples": [cell[:_LONGEST_SAMPLE] for cell in list(dict.fromkeys(column.cells))[:_SAMPLES]],
            "role": role_of(column),
            "prints_as": prints_as.get(column.key or column.title, ""),
        }
        for column in sheet.columns.values()
        if column.cells
    ]
    questions = [
        {"text": text, "answers": [{"label": each.label, "is_chosen": each.is_chosen} for each in answers]}
        for text, answers in sheet.questions.items()
    ]
    name = sheet.title or name_as_text(sheet.file.name)
    return {"name": name, "columns": columns, "questions": questions, "has_choices": bool(sheet.options.columns)}
