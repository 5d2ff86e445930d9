"""Markdown, and the HTML inside it, as one tree whose nodes know their lines."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from markdown_it.token import Token
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.model.markup import FILL_IN

TEXT, LITERAL, FILLED = "#text", "#literal", "#fill-in"
"""Tags of the nodes that hold words. Brackets in a literal were escaped, and so make no icon."""
HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
BLOCK_TAGS = frozenset(
    "p div center blockquote pre ul ol li dl dt dd table caption thead tbody tfoot tr td th hr figure figcaption "
    "details summary section article aside header footer main nav address fieldset legend html body".split()
).union(HEADINGS)
UNPRINTED = frozenset("script style head title form button select textarea iframe video audio svg noscript".split())
_EMPTY = frozenset("br hr img input source meta link col wbr".split())
_INLINE = "a b strong i em cite dfn var u ins s del strike code kbd tt samp span font sub sup small big mark abbr q"
_KNOWN = BLOCK_TAGS | UNPRINTED | _EMPTY | {*_INLINE.split(), "picture", "label", "option", "colgroup", "nobr"}
_ENDED_BY = {"li": ("li",), "td": ("td", "th", "tr"), "th": ("td", "th", "tr"), "tr": ("tr",)}
_ENDED_BY |= {"dt": ("dt", "dd"), "dd": ("dt", "dd"), "p": tuple(BLOCK_TAGS)}

_TIGHT_HEADING = re.compile(r"(#{2,6}(?=[^\W\d])|#(?=[A-Z][a-z]))(.*)")
_SPACED_PICTURE = re.compile(r"""(!\[[^\[\]\n]*\]\()([^()<>"\n]{1,300})\)""")
_MARKDOWN_AGAIN = re.compile(r"^(#{1,6} |[-*+] |1\. |\|.*\|\n\|? ?:?-)", re.MULTILINE)
_RAW_HTML = re.compile(r"<(!--|(script|style|pre|textarea)\b)", re.IGNORECASE)


@dataclass(eq=False)
class Node:
    tag: str
    line: int
    attributes: dict[str, str] = field(default_factory=dict)
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def descendants(self) -> Iterator["Node"]:
        for child in self.children:
            if child.tag not in UNPRINTED:
                yield child
                yield from child.descendants()

    def as_typed(self) -> str:
        return "".join("\n" if node.tag == "br" else node.text for node in (self, *self.descendants()))

    def has_content(self) -> bool:
        return any(node.tag == "img" or node.text.strip() for node in (self, *self.descendants()))

    def style(self, name: str) -> str:
        """A property from its `style`, or else the attribute of that name."""
        found = re.search(rf"(?:^|;)\s*{name}\s*:([^;!]*)", self.attributes.get("style", ""), re.IGNORECASE)
        return (found[1] if found else self.attributes.get(name, "")).strip().lower()

    def has_class(self, *words: str) -> bool:
        """Whether any of these is a word in a class's name, as 'right' is in 'img-right'."""
        return not set(words).isdisjoint(re.findall("[a-z]+", self.attributes.get("class", "").lower()))


def read_tree(text: str, file: Path, problems: Problems) -> Node:
    builder = _Builder(file, problems)
    builder.markdown(text, 1)
    return builder.open[0]


@cache
def _parser(with_html: bool) -> MarkdownIt:
    # Past its own limit it drops text without a word, so ours must come first.
    parser = MarkdownIt("commonmark", {"html": with_html, "maxNesting": 2 * limits.NESTING})
    parser.enable(["table", "strikethrough"]).disable("text_join").use(deflist_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": ["paragraph", "blockquote"]})
    parser.core.ruler.before("inline", "spaced_pictures", _spaced_pictures)
    parser.inline.ruler.before("link", "fill_in", _fill_in)
    parser.normalizeLink = parser.normalizeLinkText = str  # type: ignore[method-assign,assignment]
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # the readers of links and pictures judge
    return parser


def _tight_heading(state: StateBlock, line: int, _end: int, is_probe: bool) -> bool:
    """'##Setup', which Markdown allowed for its first ten years."""
    found = _TIGHT_HEADING.match(state.src, state.bMarks[line] + state.tShift[line], state.eMarks[line])
    if not found or state.is_code_block(line):
        return False
    if not is_probe:
        state.line, tag = line + 1, f"h{len(found[1])}"
        state.push("heading_open", tag, 1).map = [line, line + 1]
        words = state.push("inline", "", 0)
        words.content, words.map, words.children = found[2].rstrip("# \t"), [line, line + 1], []
        state.push("heading_close", tag, -1)
    return True


def _spaced_pictures(state: StateCore) -> None:
    """A file's or a card's name may hold spaces, which Markdown wants in angle brackets."""
    for token in state.tokens:
        if token.type == "inline" and "`" not in token.content:
            token.content = _SPACED_PICTURE.sub(r"\1<\2>)", token.content)


def _fill_in(state: StateInline, is_probe: bool) -> bool:
    """Its stars and underscores are not emphasis."""
    found = FILL_IN.match(state.src, state.pos, state.posMax)
    if not found or is_probe:  # a link's label is probed, and may not hold what looks like another link
        return False
    state.push("fill_in", "", 0).content = found[0]
    state.pos = found.end()
    return True


class _Builder:
    def __init__(self, file: Path, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.open, self.line = [Node("body", 1)], 1
        self._html_depth = 0
        self._footnote = ""
        """The label of one whose text has yet to start."""

    def markdown(self, text: str, first_line: int) -> None:
        for token in _parser(with_html=True).parse(text):
            self.line = first_line + token.map[0] if token.map else self.line
            self.tokens([token])

    def tokens(self, tokens: Sequence[Token]) -> None:
        for token in tokens:
            attributes = {key: str(value) for key, value in token.attrs.items()}
            match token.type:
                case "inline":
                    if self._footnote:
                        self.element("sup", {}, f"{self._footnote} ")
                        self._footnote = ""
                    self.tokens(token.children or ())
                case "text" | "softbreak":
                    self.words(TEXT, token.content if token.type == "text" else "\n")
                case "text_special":
                    self.words(LITERAL, token.content)
                case "fill_in":
                    self.words(FILLED, token.content)
                case "hardbreak":
                    self.start("br", {})
                    self.line += 1
                case "image":
                    self.start("img", attributes | {"alt": "".join(each.content for each in token.children or ())})
                case "code_inline":
                    self.element("code", {}, token.content)
                case "fence" | "code_block":
                    self.element("pre", {"lang": token.info.strip().lower()}, token.content)
                case "footnote_ref":
                    self.element("sup", {}, token.meta["label"])
                case "footnote_reference_open":
                    self._footnote = token.meta["label"]
                case "html_inline":
                    _Html(self, is_block=False).read(token.content)
                case "html_block":
                    self.html_block(token.content)
                case _ if token.tag and token.nesting >= 0:
                    self.start(token.tag, attributes)
                case _ if token.tag:
                    self.end(token.tag)

    def html_block(self, text: str) -> None:
        """A heading or a list that follows a tag with no blank line between is still Markdown to its writer."""
        if text.lstrip().startswith("<!--") and "-->" not in text:
            message = "this comment never ends, so nothing after it is printed. End it with -->."
            self.problems.warn(Place(self.file, self.line), message)
        again = _MARKDOWN_AGAIN.search(text) if self._html_depth < limits.NESTING else None
        again = None if again and _RAW_HTML.search(text, 0, again.start()) else again
        line, end = self.line, again.start() if again else len(text)
        _Html(self, is_block=True).read(text[:end])
        if again:
            self._html_depth += 1
            self.markdown(text[end:], line + text.count("\n", 0, end))
            self._html_depth -= 1

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        while tag in _ENDED_BY.get(self.open[-1].tag, ()):
            self.open.pop()
        self.open[-1].children.append(node := Node(tag, self.line, attributes))
        if tag not in _EMPTY:
            self.open.append(node)
        if len(self.open) > limits.NESTING:
            message = f"this is nested past the limit of {limits.NESTING} levels. Flatten it, or close its HTML tags."
            raise error_at(Place(self.file, self.line), message)

    def end(self, tag: str) -> None:
        if depth := max((depth for depth, node in enumerate(self.open) if node.tag == tag), default=0):
            del self.open[depth:]

    def element(self, tag: str, attributes: dict[str, str], text: str) -> None:
        self.start(tag, attributes)
        self.words(LITERAL, text)
        self.end(tag)

    def words(self, tag: str, text: str) -> None:
        if text:
            self.open[-1].children.append(Node(tag, self.line, text=text))
            self.line += text.count("\n")


class _Html(HTMLParser):
    """A tag that HTML does not have, such as <your name>, is text."""

    def __init__(self, builder: _Builder, is_block: bool) -> None:
        super().__init__()
        self.builder, self.is_block, self.first_line = builder, is_block, builder.line

    def read(self, text: str) -> None:
        self.feed(text.replace("<![", "&lt;!["))  # the parser raises for a marked section that it does not know
        self.close()
        self.builder.line = self.first_line + text.count("\n")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.builder.line = self.first_line + self.getpos()[0] - 1
        if tag in _KNOWN:
            self.builder.start(tag, {key: value or "" for key, value in attrs})
        else:
            self.builder.words(LITERAL, self.get_starttag_text() or "")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        self.builder.end(tag)

    def handle_endtag(self, tag: str) -> None:
        if tag in _KNOWN:
            self.builder.end(tag)
        elif not any(node.tag in UNPRINTED for node in self.builder.open):
            self.builder.words(LITERAL, f"</{tag}>")

    def handle_data(self, data: str) -> None:
        builder = self.builder
        builder.line = self.first_line + self.getpos()[0] - 1
        is_raw = any(node.tag in UNPRINTED or node.tag in ("pre", "code", "tt", "font") for node in builder.open)
        if is_raw or not self.is_block or not data.strip():
            builder.words(TEXT, data)
            return
        builder.words(TEXT, data[: len(data) - len(data.lstrip())])
        builder.tokens(_parser(with_html=False).parseInline(data.strip()))
        builder.words(TEXT, data[len(data.rstrip()) :])
