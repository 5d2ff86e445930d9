"""The Markdown that we read: CommonMark with tables, changed where it would drop or misread a rulebook's words."""

import re
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, reference
from markdown_it.rules_core import StateCore
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin

from generator.common import limits
from generator.source.model.markup import FILL_IN

_TIGHT_HEADING = re.compile(r"(#{2,6}(?=[^\W\d])|#(?=[A-Z][a-z]))(.*)")
_SPACED_PICTURE = re.compile(r"""(!\[[^\[\]\n]*\]\()([^()<>"\n]{1,300})\)""")
_LINK_DEFINITION = re.compile(r"\[[^\]]{1,999}\]:\s*(?:[<#/]|\w+:\S|\S*\.[a-z]|\S*/\s)")
_TIMES = re.compile(r"(?<=\d)\*(?=\w)|(?<=\w)\*(?=\d)|(?<=\b\w)\*(?=\w\b)", re.ASCII)


@cache
def parser(with_html: bool) -> MarkdownIt:
    # Past its own limit it drops text without a word, so ours must come first.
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
    """Only one that gives an address, because '[Flying]: Unblockable' is a rule."""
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
