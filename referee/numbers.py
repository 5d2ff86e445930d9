"""Whole numbers, as they are typed at the table."""

import re

from generator.common.problems import UserError

MOST = 9999


def parse_number(typed: str) -> int:
    digits = typed.strip().replace("−", "-")
    if not re.fullmatch(r"[+-]?[0-9]+", digits):
        raise UserError(f"'{typed}' is not a whole number. Write it in digits, such as 3.")
    if len(digits) > 9 or abs(int(digits)) > MOST:
        raise UserError(f"{typed[:20]} is past the limit of {MOST:,} at a time.")
    return int(digits)


def parse_numbers(typed: str) -> list[int]:
    """With spaces, commas or colons between them."""
    return [parse_number(each) for each in re.split(r"[\s:,]+", typed) if each]
