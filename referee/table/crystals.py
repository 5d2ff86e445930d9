"""Honour as the crystals that stand for it."""

RED_CRYSTAL = 5


def crystals(honour: int) -> str:
    red, white = divmod(honour, RED_CRYSTAL)
    return f"{red} red, {white} white"
