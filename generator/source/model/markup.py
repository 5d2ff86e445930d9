"""Card text: **bold**, *italic*, line breaks, [icon] and a little HTML. Everything else stays as typed."""

import re
import unicodedata
from collections.abc import Container
from typing import NamedTuple
from urllib.parse import parse_qsl, quote, unquote, urlencode

BRACKETED = re.compile(r"\[([^\[\]\s]+)\]")
FILL_IN = re.compile(r"(?<!\\)\[=((?:[^\[\]]|\[[^\[\]]*\])+)\]")
_TAG = re.compile(r"<(/?)(b|strong|i|em)>", re.I)
_TOKEN = re.compile(r"(\\[*\[]|\*+|\[[^\[\]\s]+\]|</?(?:b|strong|i|em)>)", re.I)
_BREAK = re.compile(r"<br */?>\n?", re.I)
_SPACE = re.compile("[\t\u2000-\u200a]")
# Unicode keeps these three for a program's own use, so no text that a person typed becomes a link.
_LINK_MARK = re.compile("\ufdd0([^\ufdd0-\ufdd2]*)\ufdd1|[\ufdd0-\ufdd2]")
_INSIDE_A_TAG = re.compile(r"(?<=<)(?=[/bies])|(?<=&)(?=amp;)", re.IGNORECASE)


class Span(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False
    link: str = ""


def tidy(text: str) -> str:
    """Text with one spelling for each accent, space and line break."""
    if "<" in text or "&" in text:
        text = _BREAK.sub("\n", text).replace("&amp;", "&")
    if not text.isascii():
        text = unicodedata.normalize("NFC", text)
    return "\n".join(_SPACE.sub(" ", text).strip().splitlines())


def escape(text: str) -> str:
    """Text that prints as typed when it is put inside markup."""
    return re.sub(r"([*\[])", r"\\\1", text)


def linked(text: str, target: str) -> str:
    """Markup for a link. `text` is markup too, and `target` is '#' and an anchor's name, or a web address."""
    return f"\ufdd0{quote(target, safe='')}\ufdd1{text}\ufdd2"


def unlinked(text: str) -> str:
    return _LINK_MARK.sub("", text)


APART = linked("", "")
"""Prints nothing, and keeps what stands on each side of it from being read together as markup."""


def with_links(spans: list[Span]) -> list[Span]:
    """The spans, split where `linked` has marked them."""
    split, link = [], ""
    for span in spans:
        for index, part in enumerate(_LINK_MARK.split(span.text)):
            if index % 2:
                link = unquote(part or "")
            elif part:
                split.append(span._replace(text=part, link=link))
    return split


def parse(text: str, icons: Container[str]) -> list[Span]:
    tokens = [token for token in _TOKEN.split(text) if token]
    spans = []
    tags = _paired_tags(tokens) if "<" in text else {}
    starred_bold = starred_italic = False
    depths = {"bold": 0, "italic": 0}
    for index, (token, used) in enumerate(zip(tokens, _paired_stars(tokens), strict=True)):
        if index in tags:
            depths[tags[index]] += -1 if token[1] == "/" else 1
            continue
        if used:
            starred_bold, starred_italic = starred_bold ^ (used >= 2), starred_italic ^ (used % 2 == 1)
            token = token[used:]
        bold, italic = starred_bold or depths["bold"] > 0, starred_italic or depths["italic"] > 0
        if token in ("\\*", "\\["):
            spans.append(Span(token[1], bold, italic))
        elif token[1:-1] in icons and BRACKETED.fullmatch(token):
            spans.append(Span(token[1:-1], bold, italic, is_icon=True))
        elif token:
            spans.append(Span(token, bold, italic))
    return spans


def _paired_tags(tokens: list[str]) -> dict[int, str]:
    """The style of each tag that has a partner, by its place. One without, as in 'if a<b>c', is text."""
    styles: dict[int, str] = {}
    opened: dict[str, list[int]] = {}
    for index, token in enumerate(tokens):
        if tag := _TAG.fullmatch(token):
            name = tag[2].lower()
            if not tag[1]:
                opened.setdefault(name, []).append(index)
            elif opened.get(name):
                styles[index] = styles[opened[name].pop()] = "bold" if name in ("b", "strong") else "italic"
    return styles


def _paired_stars(tokens: list[str]) -> list[int]:
    """For each token, how many of its stars mark a style. Stars without a partner, as in '2 * 3', are text."""
    used = [0] * len(tokens)
    opened: dict[int, int] = {}
    for index, token in enumerate(tokens):
        if token not in ("*", "**", "***"):
            continue
        before = tokens[index - 1][-1] if index else " "
        after = tokens[index + 1][0] if index + 1 < len(tokens) else " "
        is_product = token == "*" and before.isascii() and before.isalnum() and after.isascii() and after.isalnum()
        left = len(token)
        for width in (2, 1):
            if left >= width and width in opened and not before.isspace() and not is_product:
                if width == 1 and token == "**":
                    continue
                used[opened.pop(width)] += width
                used[index] += width
                left -= width
        for width in (2, 1):
            if left >= width and width not in opened and not after.isspace() and not is_product:
                opened[width] = index
                left -= width
    return used


def icons_only(text: str) -> str:
    """Markup for a title, in which [icon] is all that does not print as typed."""
    return "[".join(map(escape, text.split("[")))


class TextLook(NamedTuple):
    """How some of the booklet's text looks, besides bold and italic. Markup carries it as the target of a link."""

    link: str = ""
    colour: str = ""
    line: str = ""
    """'under' or 'through'."""
    shade: str = ""
    """'code' or 'mark'."""

    def on(self, markup: str) -> str:
        """HTML's tags in it print as typed."""
        fields = {key: value for key, value in self._asdict().items() if value}
        pieces = _INSIDE_A_TAG.split(markup) if "[=" not in markup else [markup]
        return "".join(linked(piece, f"?{urlencode(fields)}") for piece in pieces) if fields else APART.join(pieces)

    @classmethod
    def of(cls, target: str) -> "TextLook":
        if not target.startswith("?"):
            return cls(link=target)
        return cls(**{key: value for key, value in parse_qsl(target[1:]) if key in cls._fields})
