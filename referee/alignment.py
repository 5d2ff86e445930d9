"""Rows of text, set in columns for the terminal."""

from collections.abc import Container, Sequence


def columns(rows: Sequence[Sequence[object]], indent: int = 0, right: Container[int] = ()) -> list[str]:
    """Columns that hold numbers, and those listed in `right`, are set to the right."""
    padded = []
    for place, column in enumerate(zip(*rows, strict=True)):
        cells = [str(cell) for cell in column]
        widest = max(map(_width, cells))
        to_right = place in right or any(isinstance(cell, int | float) for cell in column)
        gaps = [(cell, " " * (widest - _width(cell))) for cell in cells]
        padded.append([gap + cell if to_right else cell + gap for cell, gap in gaps])
    return [(" " * indent + "  ".join(row)).rstrip() for row in zip(*padded, strict=True)]


def _width(text: str) -> int:
    if text.isascii():  # spares the commonest commands a slow import
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
