"""A paragraph as runs of one style, which give markup for the booklet and plain text for the referee.

What Markdown takes for one paragraph may be several things to its writer: pictures, a heading, or a rule on each line.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from typing import NamedTuple

from generator.source.model.markup import APART, TextLook, escape, icons_only
from generator.source.readers.markdown.pictures import is_large, is_small
from generator.source.readers.markdown.tree import BLOCK_TAGS, FILLED, LITERAL, TEXT, UNPRINTED, Node

WRAP, BREAK = "wrap", "break"
"""The kinds of run that end a line of the file, and a line of print."""

_BOLD, _ITALIC = ("b", "strong"), ("i", "em", "cite", "dfn", "var")
_LINES = {"u": "under", "ins": "under", "s": "through", "del": "through", "strike": "through"}
_SHADES = {"code": "code", "kbd": "code", "tt": "code", "samp": "code", "mark": "mark"}
_SMALL = {"sup": str.maketrans("0123456789+-()", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾"), "sub": str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")}
_SPACES = re.compile(r"[^\S\u00a0]+")
_UNPRINTABLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1b\x7f-\x9f\ufdd0-\ufdef]")
_SHORTCODE = re.compile(r"(?<![\w/]):[a-z][a-z0-9_]*:")
_ADDRESS = re.compile(r"(https?://[^\s<>]*[^\s<>.,;:!?)'\"])")
_FOLLOWED = re.compile(r"#.|https?://|mailto:", re.IGNORECASE)
_LONGEST_TITLE = 50
_SENTENCE_END = re.compile(r"[.!?:]['\")”’]?$")
_LABEL = re.compile(r"[A-Z]\w*( \w+){0,2}: ")
_RULE_NUMBER = re.compile(r"[0-9]+(\.[0-9]+)+\.? ")


class InlineStyle(NamedTuple):
    bold: bool = False
    italic: bool = False
    look: TextLook = TextLook()


class InlineRun(NamedTuple):
    kind: str
    """TEXT, LITERAL, FILLED, WRAP, BREAK or 'img'."""
    text: str
    style: InlineStyle
    node: Node

    @property
    def is_blank(self) -> bool:
        return self.kind != "img" and not self.text.strip()

    def markup(self, as_icon: Callable[[Node], str]) -> str:
        """Brackets that were not escaped stay live, for icons and for [rule:ID]."""
        if self.kind == LITERAL:
            return escape(self.text)
        if self.kind == TEXT:
            return icons_only(self.text)
        return as_icon(self.node) if self.kind == "img" else self.text


def runs_in(nodes: Iterable[Node], style: InlineStyle) -> Iterator[InlineRun]:
    for node in nodes:
        if node.tag in (TEXT, LITERAL, FILLED):
            for index, text in enumerate(_UNPRINTABLE.sub("", node.text).split("\n")):
                at = Node(node.tag, node.line + index) if index else node
                if index:
                    yield InlineRun(WRAP, " ", style, at)
                if text:
                    yield InlineRun(node.tag, _SHORTCODE.sub(_emoji, text) if node.tag == TEXT else text, style, at)
        elif node.tag in ("br", "img"):
            yield InlineRun(BREAK, "\n", style, node) if node.tag == "br" else InlineRun("img", "", style, node)
        elif node.tag not in UNPRINTED:
            inner = list(runs_in(node.children, styled(node, style)))
            if node.tag in _SMALL:
                inner = [run._replace(text=run.text.translate(_SMALL[node.tag])) for run in inner]
            if node.tag == "li":
                inner.insert(0, InlineRun(LITERAL, "• ", style, node))
            if node.tag == "q":
                inner = [InlineRun(LITERAL, "“", style, node), *inner, InlineRun(LITERAL, "”", style, node)]
            edge = [InlineRun(BREAK, "\n", style, node)] if node.tag in BLOCK_TAGS else []
            yield from (*edge, *inner, *edge)


def styled(node: Node, style: InlineStyle) -> InlineStyle:
    address = node.attributes.get("href", "").strip() if node.tag == "a" else ""
    look = TextLook(
        address if _FOLLOWED.match(address) else style.look.link,
        node.style("color") or style.look.colour,
        _LINES.get(node.tag, style.look.line),
        _SHADES.get(node.tag, style.look.shade),
    )
    is_bold = node.tag in _BOLD or node.style("font-weight") in ("bold", "600", "700", "800", "900")
    is_italic = node.tag in _ITALIC or node.style("font-style") == "italic"
    return InlineStyle(style.bold or is_bold, style.italic or is_italic, look)


def _emoji(name: re.Match[str]) -> str:
    """The emoji for one of GitHub's names, such as :spades:."""
    from rich.emoji import Emoji

    return Emoji.replace(name[0])


def plain(runs: Iterable[InlineRun]) -> str:
    return " ".join("".join(run.text for run in runs).split())


def quoted(runs: Iterable[InlineRun]) -> str:
    """The words as the referee says them: a picture is its alt text, and struck-through words are left out."""
    kept = (run for run in runs if run.style.look.line != "through")
    return plain(run._replace(text=run.node.attributes.get("alt", "")) if run.kind == "img" else run for run in kept)


def bold_terms(runs: Iterable[InlineRun]) -> list[str]:
    terms = (plain(each).strip(" .:;,!-–—") for is_bold, each in groupby(runs, lambda run: run.style.bold) if is_bold)
    return [term for term in terms if any(map(str.isalpha, term))]


def markup(runs: Iterable[InlineRun], as_icon: Callable[[Node], str]) -> str:
    """`as_icon` gives the markup for a picture among the words."""
    written = ""
    for style, alike in groupby(_with_addresses(runs), lambda run: run.style):
        text = "".join(run.markup(as_icon) for run in alike)
        text = "\n".join(_SPACES.sub(" ", line) for line in text.split("\n"))
        before = text[: len(text) - len(text.lstrip())]
        written = written.rstrip(" ") + before if before else written
        if words := text.strip():
            stars = "*" * (2 * style.bold + style.italic)
            words = style.look.on(words + APART * words.endswith("\\"))
            is_joined = bool(written) and (written[-1] == "*" or (stars == "*" and written[-1].isalnum()))
            written += APART * (is_joined and (bool(stars) or words[0].isalnum()))
            written += f"{stars}{words}{stars}{text[len(text.rstrip()) :]}"
    return "\n".join(filter(None, (line.strip(" ") for line in written.split("\n")))).strip()


def _with_addresses(runs: Iterable[InlineRun]) -> Iterator[InlineRun]:
    for run in runs:
        if run.kind != TEXT or run.style.look.link:
            yield run
            continue
        for index, text in enumerate(_ADDRESS.split(run.text)):
            look = run.style.look._replace(link=text) if index % 2 else run.style.look
            yield run._replace(text=text, style=run.style._replace(look=look))


class Gallery(NamedTuple):
    nodes: list[Node]
    caption: list[InlineRun]


class Title(NamedTuple):
    """A short line in bold, by itself."""

    runs: list[InlineRun]


def parts_of(runs: list[InlineRun], may_have_titles: bool) -> list[Gallery | Title | list[InlineRun]]:
    parts: list[Gallery | Title | list[InlineRun]] = []
    typed: list[list[InlineRun]] = [[]]
    for run in runs:
        typed[-1].append(run)
        if run.kind in (WRAP, BREAK):
            typed.append([])
    lines = [each for line in typed for each in _large_pictures_apart(line)]
    is_labelled = [bool(_LABEL.match(plain(line))) for line in lines]
    has_fields = sum(is_labelled) > 1  # as a card's 'Cost: 2' and 'Effect: Draw' are, which keep their lines
    for index, line in enumerate(lines):
        last, marks = parts[-1] if parts else None, [run for run in line if not run.is_blank]
        shown = [run.node for run in marks if run.kind == "img"]
        is_fresh = not isinstance(last, list) or bool(_SENTENCE_END.search(plain(lines[index - 1])))
        starts_a_rule = marks[0].style.bold or _is_caption(marks) or _RULE_NUMBER.match(plain(marks))
        if len(shown) == len(marks) and any(is_large(node) or (is_fresh and not is_small(node)) for node in shown):
            if isinstance(last, Gallery):
                last.nodes.extend(shown)
            else:
                parts.append(Gallery(shown, []))
        elif isinstance(last, Gallery) and index == len(lines) - 1 and _is_caption(marks):
            last.caption[:] = line
        elif may_have_titles and is_fresh and _is_title(marks) and (len(lines) == 1 or plain(line).isupper()):
            parts.append(Title(line))
        elif isinstance(last, list) and not (is_fresh and starts_a_rule):
            last += [last[-1]._replace(kind=BREAK, text="\n")] * (has_fields and is_labelled[index]) + line
        else:
            parts.append(line)
    return parts


def _large_pictures_apart(line: list[InlineRun]) -> list[list[InlineRun]]:
    """A picture that is no icon, or that has a caption after it, is a line of its own."""
    marks = [run for run in line if not run.is_blank]
    is_captioned = _is_caption(marks[1:]) and marks[0].kind == "img" and not is_small(marks[0].node)
    lines: list[list[InlineRun]] = [[]]
    for run in line:
        if run.kind == "img" and (is_large(run.node) or (is_captioned and run is marks[0])):
            lines += [[run], []]
        else:
            lines[-1].append(run)
    return [line for line in lines if not all(run.is_blank for run in line)]


def _is_caption(marks: list[InlineRun]) -> bool:
    return bool(marks) and all(run.style.italic for run in marks)


def _is_title(marks: list[InlineRun]) -> bool:
    words = plain(marks)
    is_label = len(words) <= _LONGEST_TITLE and any(map(str.isalpha, words)) and not re.search(r"[.!,]\W*$", words)
    return is_label and all(run.style.bold and run.kind != "img" and not run.style.look.link for run in marks)
