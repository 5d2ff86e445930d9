"""Markdown, and the HTML inside it, as one tree whose nodes know their lines.

The dialect is CommonMark with tables and attribute lists, changed where it would drop or misread a rulebook's words.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache
from html.parser import HTMLParser
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_block.table import escapedSplit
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
_WORDS = {"text": TEXT, "softbreak": TEXT, "text_special": LITERAL, "fill_in": FILLED}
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

_NEVER_CLOSED = frozenset("br hr wbr p li dt dd tr td th thead tbody tfoot".split())
_TAG = re.compile(r"<(/?)([a-zA-Z][a-zA-Z0-9]*)(?=[\s/>])([^<>\n]*)")
_TYPED_BRACKET = "\ufdd3"
"""Stands for a '<' that starts no tag, while the text is parsed. Unicode keeps it for a program's own use."""
_MARKDOWN_AGAIN = re.compile(r"^(#{1,6} |[-*+] |1\. |\|.*\|\n\|? ?:?-)", re.MULTILINE)
_RAW_HTML = re.compile(r"<(!--|(script|style|pre|textarea)\b)", re.IGNORECASE)
_TIGHT_HEADING = re.compile(r"(#{2,6}(?=[^\W\d])|#(?=[A-Z][a-z]))(.*)")
_SPACED_PICTURE = re.compile(r"""(!\[[^\[\]\n]*\]\()([^()<>"\n]{1,300})\)""")
_LINK_DEFINITION = re.compile(r"\[[^\]]{1,999}\]:\s*(?:[<#/]|\w+:\S|\S*\.[a-z]|\S*/\s)")
_TIMES = re.compile(r"(?<=\d)\*(?=\w)|(?<=\w)\*(?=\d)|(?<=\b\w)\*(?=\w\b)", re.ASCII)
_ATTRIBUTE = r"""(?:[.#][A-Za-z][\w.#-]*+|[\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]++))"""
_LIST = re.compile(rf"\{{(: ?\w+|:? ?(?=[.#]|width=|height=|(?<=:)|(?<=: ))(?:{_ATTRIBUTE} *+){{1,20}})\}}")
_NOT_INLINE = BLOCK_TAGS | {TEXT}
_LIQUID = re.compile(r"\{%[^{}\n]{0,200}%\}")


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

    def add_attributes(self, written: str) -> None:
        for word in re.findall(rf"{_ATTRIBUTE}|\w+", written):
            key, has_value, value = word.partition("=")
            if has_value:
                self.attributes[key] = value.strip("\"'")
            elif word.startswith("#"):
                self.attributes["id"] = word[1:]
            else:
                self.attributes["class"] = f"{self.attributes.get('class', '')} {word}"


def read_tree(text: str, file: Path, problems: Problems) -> Node:
    builder = _Builder(file, problems)
    builder.markdown(_without_lone_tags(text), 1)
    _apply_attribute_lists(builder.open[0])
    return builder.open[0]


def _without_lone_tags(text: str) -> str:
    """A tag that is never closed is a word, as in 'Pay the <title> holder', unless only HTML would be written so."""
    unclosed: dict[str, list[re.Match[str]]] = {}
    for tag in _TAG.finditer(text):
        opened = unclosed.setdefault(tag[2].lower(), [])
        if tag[1]:
            del opened[-1:]
        elif not tag[3].endswith("/"):
            opened.append(tag)
    letters = list(text)
    for name in unclosed.keys() & _KNOWN - _NEVER_CLOSED:
        for tag in unclosed[name]:
            starts_a_block = (
                name in BLOCK_TAGS and text[max(0, tag.start() - 80) : tag.start()].rstrip(" \t")[-1:] in "\n>"
            )
            if name in UNPRINTED or not (starts_a_block or "=" in tag[3] or name == "img"):
                letters[tag.start()] = _TYPED_BRACKET
    return "".join(letters)


class _Builder:
    def __init__(self, file: Path, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.open, self.line = [Node("body", 1)], 1
        self._html_depth = 0
        self._footnote = ""
        """The label of a footnote whose text has yet to start."""

    def markdown(self, text: str, first_line: int) -> None:
        lines, columns = text.split("\n"), 0
        for token in _parser(with_html=True).parse(text):
            self.line = first_line + token.map[0] if token.map else self.line
            columns = 0 if token.type == "table_open" else columns + (token.type == "th_open")
            if token.type == "tr_open" and token.map and columns:
                cells = escapedSplit(lines[token.map[0]].lstrip("> \t").removeprefix("|"))
                if lost := " ".join(cells[columns:]).strip():
                    message = f"'{lost[:60]}' is past the table's last heading, and is left out. Add a column for it."
                    self.problems.warn(Place(self.file, self.line), message)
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
                case kind if kind in _WORDS:
                    self.words(_WORDS[kind], "\n" if kind == "softbreak" else token.content)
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
            node = self.open[depth]
            is_outermost = UNPRINTED.isdisjoint(each.tag for each in self.open[:depth])
            if tag in UNPRINTED - {"script", "style", "head", "svg"} and is_outermost and node.as_typed().strip():
                message = f"the words inside <{tag}> are left out. To print them, remove the tag."
                self.problems.warn(Place(self.file, node.line), message)
            del self.open[depth:]

    def element(self, tag: str, attributes: dict[str, str], text: str) -> None:
        self.start(tag, attributes)
        self.words(LITERAL, text)
        self.end(tag)

    def words(self, tag: str, text: str) -> None:
        if text:
            self.open[-1].children.append(Node(tag, self.line, text=text.replace(_TYPED_BRACKET, "<")))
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


@cache
def _parser(with_html: bool) -> MarkdownIt:
    # Past its own limit on nesting the parser drops text silently, so ours must be reached first.
    parser = MarkdownIt("commonmark", {"html": with_html, "maxNesting": 2 * limits.NESTING})
    parser.enable(["table", "strikethrough"]).disable("text_join").use(deflist_plugin)
    parser.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
    parser.block.ruler.after("heading", "tight_heading", _tight_heading, {"alt": ["paragraph", "blockquote"]})
    parser.block.ruler.at("reference", _link_definition)
    parser.core.ruler.before("inline", "spaced_pictures", _spaced_pictures)
    parser.inline.ruler.before("emphasis", "as_typed", _as_typed)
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


def _link_definition(state: StateBlock, line: int, end: int, is_probe: bool) -> bool:
    """Takes a line for one only if it gives an address, because '[Flying]: Unblockable' is a rule."""
    found = _LINK_DEFINITION.match(state.src, state.bMarks[line] + state.tShift[line])
    return bool(found) and reference(state, line, end, is_probe)


def _spaced_pictures(state: StateCore) -> None:
    """A file's or a card's name may hold spaces, which Markdown wants in angle brackets."""
    for token in state.tokens:
        if token.type == "inline" and "`" not in token.content:
            token.content = _SPACED_PICTURE.sub(r"\1<\2>)", token.content)


def _as_typed(state: StateInline, is_probe: bool) -> bool:
    """The stars in a fill-in, in '2*3' and in 'x*y' are not emphasis."""
    found = FILL_IN.match(state.src, state.pos, state.posMax) or _TIMES.match(state.src, state.pos)
    if not found or is_probe:  # a link's label is probed, and may not hold what looks like another link
        return False
    state.push("text_special" if found[0] == "*" else "fill_in", "", 0).content = found[0]
    state.pos = found.end()
    return True


def _apply_attribute_lists(node: Node, before: Node | None = None) -> None:
    """A list such as {:.tip} goes to the element that it touches, or else to its block. Liquid's tags are dropped."""
    if node.tag in ("pre", "code"):
        return
    for previous, child in zip([None, *node.children], node.children, strict=False):
        if child.tag != TEXT:
            _apply_attribute_lists(child, previous)
            continue
        for found in _LIST.finditer(child.text):
            touches = previous if not found.start() and previous and previous.tag not in _NOT_INLINE else None
            is_alone = len(node.children) == 1 and found[0] == child.text.strip()
            (touches or (before if is_alone and before else node)).add_attributes(found[1])
        child.text = _LIQUID.sub("", _LIST.sub("", child.text))
