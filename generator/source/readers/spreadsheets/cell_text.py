"""A workbook cell's value, as its number format shows it."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from functools import lru_cache

from openpyxl.styles.numbers import FORMAT_DATE_XLSX14, FORMAT_DATE_XLSX22
from openpyxl.utils.datetime import WINDOWS_EPOCH, from_excel, to_excel
from openpyxl.utils.escape import unescape

from generator.source.readers.spreadsheets.number_format import (
    Section,
    UnknownFormatError,
    literal,
    plain_number,
    section_for,
    sections_of,
    show_number,
)

# These follow the reader's own country, so they get the one form that nobody misreads.
_LOCAL_DATES = {FORMAT_DATE_XLSX14: "yyyy-mm-dd", FORMAT_DATE_XLSX22: "yyyy-mm-dd h:mm"}
_UNIT = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_DECIMALS = re.compile(r"\.0{1,3}")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
_WORDS = {"yyy": "%Y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}


def cell_text(value: object, number_format: str, epoch: datetime = WINDOWS_EPOCH) -> tuple[str, bool]:
    """The text, and whether it follows the format. Where the format is beyond us, it is the plain value."""
    sections = sections_of(_LOCAL_DATES.get(number_format, number_format))
    if isinstance(value, str):
        return _words(unescape(value) if "_x00" in value else value, sections), True
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value).upper(), True
    try:
        tokens = section_for(value, sections)
        return _moment(value, tokens, epoch) if _is_moment(tokens) else show_number(value, sections), True
    except (UnknownFormatError, OverflowError):
        return _plain(value, sections[0], epoch), False


def _words(text: str, sections: tuple[Section, ...]) -> str:
    if len(sections) >= 4 or "@" in sections[-1]:
        with suppress(UnknownFormatError):
            return "".join(text if token == "@" else literal(token) for token in sections[-1])
    return text


@lru_cache(maxsize=256)
def _is_moment(tokens: Section) -> bool:
    """Not '0.0M', whose letter is no month."""
    return any(_UNIT.fullmatch(token.lower()) for token in tokens) and not any(token[0] in "0#?" for token in tokens)


def _plain(value: float, tokens: Section, epoch: datetime) -> str:
    if value >= 0 and _is_moment(tokens):
        with suppress(OverflowError):
            return str(from_excel(round(value * _DAY) / _DAY, epoch)).removesuffix(" 00:00:00")
    return plain_number(value)


def _moment(days: float, tokens: Section, epoch: datetime) -> str:
    codes = [token.lower() for token in tokens]
    units = "".join(code.strip("[")[0] for code in codes if _UNIT.fullmatch(code))
    places = max((len(code) - 1 for code in codes if _DECIMALS.fullmatch(code)), default=0)
    seconds, part = divmod(int(days * _DAY * 10**places + 0.5), 10**places)
    if days < 0 or any(code.startswith("[$-f") for code in codes):  # F800 and F400 are the computer's own formats
        raise UnknownFormatError
    moment = epoch + timedelta(seconds=seconds)
    hour = (moment.hour % 12 or 12) if "am/pm" in codes else moment.hour
    calendar = {"y": moment.year % 100, "m": moment.month, "d": moment.day}
    clock = {"h": hour, "m": moment.minute, "s": moment.second}
    parts, seen = [], 0
    for token, code in zip(tokens, codes, strict=True):
        is_unit = bool(_UNIT.fullmatch(code))
        is_minute = code in ("m", "mm") and (units[:seen].endswith("h") or units[seen + 1 :].startswith("s"))
        is_calendar = is_unit and code[0] in calendar and not is_minute
        if is_calendar and days < 61 and epoch == WINDOWS_EPOCH:  # programs count differently before March 1900
            raise UnknownFormatError
        if code in _WORDS:
            parts.append(moment.strftime(_WORDS[code]))
        elif is_unit and code[0] == "[":
            parts.append(str(seconds // _SECONDS[code[1]]).zfill(len(code) - 2))
        elif is_unit and len(code) <= 2:
            parts.append(str((calendar if is_calendar else clock)[code[0]]).zfill(2 if code == "y" else len(code)))
        elif _DECIMALS.fullmatch(code):
            parts.append(f".{part:0{places}}")
        elif code in ("a", "p"):  # of A/P
            raise UnknownFormatError
        else:
            parts.append(literal(token))
        seen += is_unit
    return "".join(parts)
