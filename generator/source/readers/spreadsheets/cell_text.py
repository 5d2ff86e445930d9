"""A workbook cell's value, as its number format shows it."""

import re
from contextlib import suppress
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from openpyxl.styles.numbers import FORMAT_DATE_XLSX14, FORMAT_DATE_XLSX22
from openpyxl.utils.datetime import WINDOWS_EPOCH, from_excel, to_excel
from openpyxl.utils.escape import unescape

# These follow the reader's own country, so they get the one form that nobody misreads.
_LOCAL_DATES = {FORMAT_DATE_XLSX14: "yyyy-mm-dd", FORMAT_DATE_XLSX22: "yyyy-mm-dd h:mm"}
_UNIT = re.compile(r"y+|m+|d+|h+|s+|\[(?:h+|m+|s+)\]")
_DECIMALS = re.compile(r"\.0{1,3}")
_SECONDS = {"h": 3600, "m": 60, "s": 1}
_DAY = 86_400
_WORDS = {"yyy": "%Y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
Section = tuple[str, ...]

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|AM/PM|General|y+|m+|d+|h+|s+'
    r"|(?:[0#?]+\\? )?[0#?]+/(?:[1-9][0-9]*|[0#?]+)|\.?[0#?][0#?.,]*(?:E[+-]0+)?|.",
    re.I | re.S,
)
_DIGITS = re.compile(r"\.?[0#?]")
_DECIMAL = re.compile(r"((?:[0#?]+(?:,[0#?]+)*)?)(?:\.([0#?]*))?(,*)")
_FRACTION = re.compile(r"([0#?]+\\? )?[0#?]+/([1-9][0-9]*|[0#?]+)")
_SCIENTIFIC = re.compile(r"(0(?:\.0+)?)(E)\+(0+)", re.I)
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?[0-9]+)\]", re.I)
_CURRENCY = re.compile(r"\[\$([^-]*)(?:-(?:0*[0-9a-f]{1,4}|[a-z]{2}(?:-[a-z]+)*))?\]", re.I)
_SHOWN_DIGITS = 15
_LONGEST_FORMAT = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


def cell_text(value: object, number_format: str, epoch: datetime = WINDOWS_EPOCH) -> tuple[str, bool]:
    """The text, and whether it follows the format. Where the format is beyond us, it is the plain value."""
    sections = _sections_of(_LOCAL_DATES.get(number_format, number_format))
    if isinstance(value, str):
        text = unescape(value) if "_x00" in value else value
        if len(sections) >= 4 or "@" in sections[-1]:
            with suppress(_UnknownFormatError):
                text = "".join(text if token == "@" else _literal(token) for token in sections[-1])
        return text, True
    if isinstance(value, date | time | timedelta):
        value = to_excel(value, epoch)  # type: ignore[no-untyped-call]
    if isinstance(value, bool) or not isinstance(value, int | float):
        return "" if value is None else str(value).upper(), True
    with suppress(_UnknownFormatError, OverflowError):
        return _formatted(value, sections, epoch), True
    if value >= 0 and _is_moment(sections[0]):
        with suppress(OverflowError):
            return str(from_excel(round(value * _DAY) / _DAY, epoch)).removesuffix(" 00:00:00"), False
    return plain_number(value), False


def _formatted(value: float, sections: tuple[Section, ...], epoch: datetime) -> str:
    tokens = _section_for(value, [sections[0], *(section for section in sections[1:3] if "@" not in section)])
    if _is_moment(tokens):
        return _moment(value, tokens, epoch)
    size = abs(Decimal(plain_number(value)))
    text = _show_size(size, tokens)
    # A negative number that is told apart by colour alone needs its sign on a card.
    is_bare = re.fullmatch(r"[0-9.,]+", text)
    if value < 0 and re.search("[1-9]", text) and (is_bare or text == _show_size(size, sections[0])):
        return f"-{text}"
    return text


def _section_for(value: float, sections: list[Section]) -> Section:
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if not any(conditions):
        own = 1 if value < 0 else 2 if value == 0 else 0
        return sections[own if own < len(sections) else 0]
    if value >= 0 and conditions[0]:  # Programs disagree on where a condition keeps the minus sign.
        for section, condition in zip(sections, conditions, strict=True):
            if _meets(value, condition) if condition else section is sections[-1]:
                return tuple(token for token in section if not _CONDITION.fullmatch(token))
    raise _UnknownFormatError


def _meets(value: float, condition: re.Match[str]) -> bool:
    signs, bound = condition[1], float(condition[2])
    return ("<" if value < bound else ">" if value > bound else "=") in signs


@lru_cache(maxsize=256)
def _is_moment(tokens: Section) -> bool:
    """Whether it shows a date or a time. '0.0M' does not: its letter is no month."""
    return any(_UNIT.fullmatch(token.lower()) for token in tokens) and not any(token[0] in "0#?" for token in tokens)


def _moment(days: float, tokens: Section, epoch: datetime) -> str:
    codes = [token.lower() for token in tokens]
    units = "".join(code.strip("[")[0] for code in codes if _UNIT.fullmatch(code))
    places = max((len(code) - 1 for code in codes if _DECIMALS.fullmatch(code)), default=0)
    seconds, part = divmod(int(days * _DAY * 10**places + 0.5), 10**places)
    if days < 0 or any(code.startswith("[$-f") for code in codes):  # F800 and F400 are the computer's own formats
        raise _UnknownFormatError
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
            raise _UnknownFormatError
        if code in _WORDS:
            parts.append(moment.strftime(_WORDS[code]))
        elif is_unit and code[0] == "[":
            parts.append(str(seconds // _SECONDS[code[1]]).zfill(len(code) - 2))
        elif is_unit and len(code) <= 2:
            parts.append(str((calendar if is_calendar else clock)[code[0]]).zfill(2 if code == "y" else len(code)))
        elif _DECIMALS.fullmatch(code):
            parts.append(f".{part:0{places}}")
        elif code in ("a", "p"):  # of A/P
            raise _UnknownFormatError
        else:
            parts.append(_literal(token))
        seen += is_unit
    return "".join(parts)


class _UnknownFormatError(Exception):
    """We cannot be sure what a spreadsheet program would show."""


@lru_cache(maxsize=256)
def _sections_of(number_format: str) -> tuple[Section, ...]:
    """The tokens for positive numbers, then for negative ones, zero and text, where the format has them."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        elif not _COLOUR.fullmatch(token):
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def _literal(token: str) -> str:
    """What a token that stands for no part of the value prints."""
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    if token[0] in '"\\_*':
        return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")
    if token[0] == "[" or (token.isascii() and token.isalpha() and token.lower() not in "acfijklopqrtuvwxz"):
        raise _UnknownFormatError
    if _DIGITS.match(token) or token == "@" or len(token) > 1:
        raise _UnknownFormatError
    return token


def plain_number(value: float) -> str:
    return f"{Decimal(f'{value or 0:.{_SHOWN_DIGITS}g}').normalize():f}"


def _show_size(size: Decimal, tokens: Section) -> str:
    size = size.scaleb(2 * tokens.count("%"))
    values = [token for token in tokens if _DIGITS.match(token) or token.lower() in ("general", "@")]
    if len(values) > 1 or (values and {",", "/"} & {*tokens}):
        raise _UnknownFormatError
    if not size and values and not values[0].strip("?"):
        return "0"  # where accounting formats show a dash
    return "".join(_digits(size, token) if token in values else _literal(token) for token in tokens).strip()


def _digits(size: Decimal, pattern: str) -> str:
    if not _DIGITS.match(pattern):
        return f"{size.normalize():f}"
    if found := _FRACTION.fullmatch(pattern):
        return _fraction(Fraction(size), bool(found[1]), found[2])
    if found := _SCIENTIFIC.fullmatch(pattern):
        rounded = Context(prec=found[1].count("0"), rounding=ROUND_HALF_UP).plus(size)
        power = rounded.adjusted() if size else 0
        return f"{_digits(rounded.scaleb(-power), found[1])}{found[2]}{power:+0{len(found[3]) + 1}}"
    if not (found := _DECIMAL.fullmatch(pattern)):
        raise _UnknownFormatError
    before, after, thousands = found.groups("")
    rounded = size.scaleb(-3 * len(thousands)).quantize(Decimal(10) ** -len(after), context=_EXACT)
    whole, _, decimals = f"{rounded:f}".partition(".")
    whole, decimals = whole.zfill(before.count("0")), decimals.rstrip("0").ljust(after.rfind("0") + 1, "0")
    if "," in before:
        whole = re.sub(r"\B(?=(?:...)+$)", ",", whole)
    return f"{whole}.{decimals}" if decimals else whole


def _fraction(size: Fraction, is_mixed: bool, below: str) -> str:
    if below[0] in "0#?":
        top, bottom = size.limit_denominator(10 ** len(below) - 1).as_integer_ratio()
    else:
        top, bottom = int(size * int(below) + Fraction(1, 2)), int(below)
    if not is_mixed:
        return f"{top}/{bottom}"
    whole, top = divmod(top, bottom)
    return f"{whole or ''} {top}/{bottom}".strip() if top else str(whole)
