"""A workbook cell's value, as its number format shows it."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from openpyxl.styles.numbers import FORMAT_DATE_XLSX14
from openpyxl.utils.escape import unescape

_TOKEN = re.compile(r'"[^"]*"|\[[^\]]*\]|[\\_*].|AM/PM|General|y+|m+|d+|h+|s+|[0#?.,]*[0#?](?:E[+-]0+)?|.', re.I)
_SHOWN_DIGITS = 15
_LONGEST_FORMAT = 255


def cell_text(value: object, number_format: str) -> str:
    if isinstance(value, str):
        return unescape(value) if "_x00" in value else value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        return _number(value, _sections(number_format))
    if isinstance(value, date | time | timedelta):
        # Format 14 follows the reader's own country, so it gets the one form that nobody misreads.
        return _moment(value, _sections("yyyy-mm-dd" if number_format == FORMAT_DATE_XLSX14 else number_format)[0])
    return ""


@lru_cache(maxsize=256)
def _sections(number_format: str) -> list[list[str]]:
    """The tokens for positive numbers, then those for negative ones and for zero, where the format has them."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, then a locale: [$€-407]
        return token[2:-1].partition("-")[0]
    return {'"': token[1:-1], "\\": token[1:], "[": "", "_": "", "*": ""}.get(token[0], token)


def _number(value: float, sections: list[list[str]]) -> str:
    own = 1 if value < 0 else 2 if value == 0 else 0
    tokens = sections[own] if own < len(sections) else sections[0]
    size = Decimal(f"{abs(value):.{_SHOWN_DIGITS}g}") * (100 if "%" in tokens else 1)
    general = f"{size.normalize():f}"
    digits = [token for token in tokens if re.match(r"[0#?.,]*[0#?]", token)]
    if len(digits) > 1 and "/" in tokens:
        whole, part = divmod(Fraction(size).limit_denominator(99), 1)
        text = f"{whole or ''} {part}".strip() if part else str(whole)
    elif len(digits) > 1 or any("e" in token.lower() for token in digits) or not tokens:
        text = general
    elif "?" in "".join(digits) and not size:
        text = "0"  # where accounting formats show a dash
    else:
        shown = {"general": general, "@": general, **{token: _digits(size, token) for token in digits}}
        text = "".join(shown.get(token.lower()) or _literal(token) for token in tokens).strip()
    return f"-{text}" if value < 0 and (len(sections) == 1 or text == general) else text


def _digits(size: Decimal, pattern: str) -> str:
    before, _, after = pattern.partition(".")
    rounded = size.quantize(Decimal(10) ** -len(after), ROUND_HALF_UP, Context(prec=1000))
    whole, _, decimals = f"{rounded:{',' if ',' in before else ''}f}".partition(".")
    decimals = decimals.rstrip("0").ljust(after.count("0"), "0")
    return whole.zfill(before.count("0")) + (f".{decimals}" if decimals else "")


def _moment(value: date | time | timedelta, tokens: list[str]) -> str:
    if isinstance(value, timedelta):
        minutes, seconds = divmod(round(value.total_seconds()), 60)
        return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if "ss" in tokens else "")
    if not isinstance(value, datetime):
        value = datetime.combine(value, time()) if isinstance(value, date) else datetime.combine(date.min, value)
    codes = [token.lower() for token in tokens]
    units = "".join(code[0] if code[0] in "ymdhs" else "" for code in codes)
    if not units:
        return value.isoformat(" ").removesuffix(" 00:00:00")
    hour = (value.hour % 12 or 12) if "am/pm" in codes else value.hour
    numbers = {"y": value.year % 100, "m": value.month, "d": value.day, "h": hour, "s": value.second}
    words = {"yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    parts, seen = [], 0
    for token, code in zip(tokens, codes, strict=True):
        if code in words:
            parts.append(value.strftime(words[code]))
        elif code[0] in numbers:
            is_minute = code[0] == "m" and (units[:seen].endswith("h") or units[seen + 1 :].startswith("s"))
            parts.append(str(value.minute if is_minute else numbers[code[0]]).zfill(len(code)))
        else:
            parts.append(_literal(token))
        seen += code[0] in numbers
    return "".join(parts)
