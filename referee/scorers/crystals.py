"""Honour as the crystals that stand for it."""

RED_CRYSTAL = 5


def as_crystals(honour: int, change_for: int = 0) -> tuple[int, int]:
    """Red and white. The pool keeps a red crystal's worth of white for each player, to make change."""
    red = max(0, honour // RED_CRYSTAL - change_for)
    return red, honour - red * RED_CRYSTAL


def crystals(honour: int, change_for: int = 0) -> str:
    red, white = as_crystals(honour, change_for)
    return f"{red} red, {white} white"
