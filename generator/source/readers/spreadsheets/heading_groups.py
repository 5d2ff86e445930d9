"""Headings in two rows, where 'Gives' stands over 'Wood' and 'Stone'."""

from collections import Counter

from generator.source.readers.fields.vocabulary import field_for
from generator.source.readers.spreadsheets.cells import NUMBER, Row, Table

_LONGEST_PART = 40


def join_headings(table: Table, header: Row, only_repeated: bool) -> tuple[int, Row]:
    """The number of the first row of headings, and the last one with each heading in full."""
    at = table.rows.index(header)
    above, below = table.rows[max(0, at - 1)], table.rows[min(at + 1, len(table.rows) - 1)]
    for upper, lower, fits in ((header, below, _completes), (above, header, _is_grouped)):
        groups = _groups(table, upper, lower) if lower.number == upper.number + 1 else []
        if groups and fits(table, upper, lower, groups):
            table.note(f"took rows {upper.number} and {lower.number} together for the headings.")
            cells = _joined(upper, lower, groups, only_repeated and upper is above)
            return upper.number, Row(lower.number, dict(sorted(cells.items())), max(upper.width, lower.width))
    return header.number, header


def _groups(table: Table, upper: Row, lower: Row) -> list[range]:
    """The columns under each upper cell that has headings of its own below it."""
    merged, counts = table.merged.get(upper.number), Counter(lower.cells.values())
    groups: list[range] = []
    for start, text in sorted(upper.cells.items()):
        if lower.cells.get(start, text) == text and start not in (merged or ()):
            continue
        end = merged.get(start, start + 1) if merged else start + 1
        # With no merged cells, as in a CSV file, a group runs on over the blanks to its right.
        while not merged and end in lower.cells and end not in upper.cells:
            is_complete = groups and _under(lower, range(start, end)) == _under(lower, groups[-1])
            is_repeated = upper.cells.get(start - 1) == text  # as where the group is written over each column
            if is_complete or is_repeated or (field_for(lower.cells[end]) and counts[lower.cells[end]] == 1):
                break
            end += 1
        groups.append(range(start, end))
    return groups


def _under(lower: Row, group: range) -> list[str]:
    return [text for column, text in lower.cells.items() if column in group]


def _completes(table: Table, upper: Row, lower: Row, groups: list[range]) -> bool:
    """Whether the row below the headings is no card, and only divides some of them."""
    own = {column: text for column, text in lower.cells.items() if text != upper.cells.get(column)}
    return (
        min(upper.cells) not in own
        and all(len(_under(lower, group)) > 1 for group in groups)
        and all(any(column in group for group in groups) for column in own)
        and all(len(text) <= _LONGEST_PART and not text.endswith(".") for text in own.values())
        and (upper.number in table.merged or not any(map(NUMBER.fullmatch, own.values())))
    )


def _is_grouped(table: Table, upper: Row, lower: Row, groups: list[range]) -> bool:
    """Whether the row above the headings sorts them into groups, and is no title."""
    if any(len(text) > _LONGEST_PART for text in upper.cells.values()):
        return False
    joined = _joined(upper, lower, groups, only_repeated=True)
    if len({joined[column] for column in lower.cells}) > len(set(lower.cells.values())):
        return True
    wide = [group for group in groups if len(_under(lower, group)) > 1]
    if upper.number not in table.merged:
        return len(wide) == len(groups) > 1 and min(lower.cells) not in groups[0]
    is_over_all = any(min(lower.cells) in group or any(map(field_for, _under(lower, group))) for group in wide)
    return len(wide) > 1 or (bool(wide) and not is_over_all)


def _joined(upper: Row, lower: Row, groups: list[range], only_repeated: bool) -> dict[int, str]:
    """A heading that names a card field stays as it is, unless there are two of it."""
    cells, counts = upper.cells | lower.cells, Counter(lower.cells.values())
    for group in groups:
        for column, text in lower.cells.items():
            if column in group and (counts[text] > 1 or not (only_repeated or field_for(text))):
                cells[column] = f"{upper.cells[group.start]} {text}"
    return cells
