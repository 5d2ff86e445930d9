"""Excel's number formats: their parts, and how they show a number."""

import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

Section = tuple[str, ...]

_TOKEN = re.compile(
    r'"[^"]*"|\[[^\]]*\]|[\\_*].|AM/PM|General|y+|m+|d+|h+|s+'
    r"|(?:[0#?]+\\? )?[0#?]+/(?:[1-9][0-9]*|[0#?]+)|\.?[0#?][0#?.,]*(?:E[+-]0+)?|.",
    re.I | re.S,
)
_DIGITS = re.compile(r"\.?[0#?]")
_DECIMAL = re.compile(r"((?:[0#?]+(?:,[0#?]+)*)?)(?:\.([0#?]*))?(,*)")
_SCIENTIFIC = re.compile(r"(0(?:\.0+)?)(E)\+(0+)", re.I)
_FRACTION = re.compile(r"([0#?]+\\? )?[0#?]+/([1-9][0-9]*|[0#?]+)")
_CONDITION = re.compile(r"\[(<=|>=|<>|<|>|=) *(-?[0-9]+(?:\.[0-9]+)?)\]")
_COLOUR = re.compile(r"\[(black|blue|cyan|green|magenta|red|white|yellow|color ?[0-9]+)\]", re.I)
_CURRENCY = re.compile(r"\[\$([^-]*)(?:-(?:0*[0-9a-f]{1,4}|[a-z]{2}(?:-[a-z]+)*))?\]", re.I)
_SHOWN_DIGITS = 15
_LONGEST_FORMAT = 255
_EXACT = Context(prec=1000, rounding=ROUND_HALF_UP)


class UnknownFormatError(Exception):
    """We cannot be sure what a spreadsheet program would show."""


@lru_cache(maxsize=256)
def sections_of(number_format: str) -> tuple[Section, ...]:
    """The tokens for positive numbers, then for negative ones, zero and text, where the format has them."""
    sections: list[list[str]] = [[]]
    for token in _TOKEN.findall(number_format[:_LONGEST_FORMAT]):
        if token == ";":
            sections.append([])
        elif not _COLOUR.fullmatch(token):
            sections[-1].append(token)
    return tuple(map(tuple, sections))


def literal(token: str) -> str:
    """What a token that stands for no part of the value prints."""
    if currency := _CURRENCY.fullmatch(token):
        return currency[1]
    if token[0] in '"\\_*':
        return {'"': token[1:-1], "\\": token[1:]}.get(token[0], "")
    if token[0] == "[" or (token.isascii() and token.isalpha() and token.lower() not in "acfijklopqrtuvwxz"):
        raise UnknownFormatError
    if _DIGITS.match(token) or token == "@" or len(token) > 1:
        raise UnknownFormatError
    return token


def plain_number(value: float) -> str:
    return f"{_decimal(value).normalize():f}"


def _decimal(value: float) -> Decimal:
    return Decimal(f"{value or 0:.{_SHOWN_DIGITS}g}")


def section_for(value: float, sections: tuple[Section, ...]) -> Section:
    sections = tuple(section for at, section in enumerate(sections[:3]) if not at or "@" not in section)
    conditions = [next(filter(None, map(_CONDITION.fullmatch, section)), None) for section in sections]
    if not any(conditions):
        own = 1 if value < 0 else 2 if value == 0 else 0
        return sections[own if own < len(sections) else 0]
    if value >= 0 and conditions[0]:  # programs disagree on where a condition keeps the minus sign
        for section, condition in zip(sections, conditions, strict=True):
            if _relation(value, float(condition[2])) in condition[1] if condition else section is sections[-1]:
                return tuple(token for token in section if not _CONDITION.fullmatch(token))
    raise UnknownFormatError


def _relation(value: float, bound: float) -> str:
    return "<" if value < bound else ">" if value > bound else "="


def show_number(value: float, sections: tuple[Section, ...]) -> str:
    size = abs(_decimal(value))
    text = _show_size(size, section_for(value, sections))
    # A negative number that is told apart by colour alone needs its sign on a card.
    is_bare = re.fullmatch(r"[0-9.,]+", text)
    if value < 0 and re.search("[1-9]", text) and (is_bare or text == _show_size(size, sections[0])):
        return f"-{text}"
    return text


def _show_size(size: Decimal, tokens: Section) -> str:
    size = size.scaleb(2 * tokens.count("%"))
    values = [token for token in tokens if _DIGITS.match(token) or token.lower() in ("general", "@")]
    if len(values) > 1 or (values and {",", "/"} & {*tokens}):
        raise UnknownFormatError
    if not size and values and not values[0].strip("?"):
        return "0"  # where accounting formats show a dash
    return "".join(_digits(size, token) if token in values else literal(token) for token in tokens).strip()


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
        raise UnknownFormatError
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
