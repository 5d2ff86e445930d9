"""From the tree to the booklet's blocks, and to the headings and passages that they print."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, zip_longest
from pathlib import Path
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.model.locale import Locale
from generator.source.model.markup import escape
from generator.source.readers.markdown import paragraphs, pictures
from generator.source.readers.markdown.outline import DraftBlock, DraftPassage, Heading, Outline
from generator.source.readers.markdown.paragraphs import InlineRun, InlineStyle, bold_terms, plain, quoted, runs_in
from generator.source.readers.markdown.tree import BLOCK_TAGS, HEADINGS, UNPRINTED, Node

_CONTENTS = re.compile(r"\[\[?_?toc_?\]?\]", re.IGNORECASE)
_ALERT = re.compile(r"\A\[!([A-Za-z]+)\]\s*")
_TYPED_MARK = re.compile(r"(?:[-•·]|([0-9]{1,2})[.)]) ")
"""The mark before an item of a list, which a word processor's export escapes so that Markdown misses it."""
_PANEL_CLASSES = ("tip", "note", "example", "warning", "hint", "callout", "alert", "admonition", "important")
_LONGEST_LABEL = 60
_DEEPEST_INDENT = 5
_CAPITALS_LEVEL, _BOLD_LEVEL = 7, 8
"""The levels of heading that a line in bold stands for, in capitals and otherwise. Both are below h6."""
_PARTS_LIST_MM = 15

_ALIGNMENTS = {"center": "centre", "right": "right"}
_LONGEST_REPEATED = 100


class _Context(NamedTuple):
    style: InlineStyle = InlineStyle()
    indent: int = 0
    is_panel: bool = False


class Walker:
    def __init__(self, file: Path, problems: Problems, locale: Locale) -> None:
        self.file, self.locale, self.pictures = file, locale, pictures.PictureFinder(file, problems)
        self.drafts: list[DraftBlock] = []
        self._count = 0
        self.anchors: dict[str, int] = {}
        """The names that HTML gives to places, each with the index of the draft that comes next."""

    def outline(self, node: Node, context: _Context = _Context()) -> Outline:  # noqa: B008 (it is frozen)
        """What is inside the node. Its drafts are added as they are met."""
        is_panel = context.is_panel or node.tag in ("blockquote", "aside") or node.has_class(*_PANEL_CLASSES)
        context = context._replace(style=paragraphs.styled(node, context.style), is_panel=is_panel)
        outline: Outline = []
        first = len(self.drafts)
        printed = (child for child in node.children if child.tag not in UNPRINTED)
        for is_block, children in groupby(printed, _is_block):
            if is_block:
                outline += [each for child in children for each in self._block(child, context)]
            else:
                outline += self._paragraph(list(children), node, context)
        for draft, after in pairwise(self.drafts[first:] if is_panel else ()):
            if "tip" in draft.fields and "tip" in after.fields:
                draft.fields["keep"] = True  # which makes them one panel
        return outline

    def _add(self, line: int, context: _Context, **fields: Any) -> DraftBlock:
        self._count += len(fields.get("table") or fields.get("pictures") or [fields])
        if self._count > limits.MARKDOWN_BLOCKS:
            limit = f"the limit of {limits.MARKDOWN_BLOCKS:,} paragraphs, items and rows"
            raise error_at(Place(self.file, line), f"the rulebook is over {limit}. Shorten it.")
        indent = min(context.indent, _DEEPEST_INDENT)
        self.drafts.append(DraftBlock(line, fields | ({"indent": indent} if indent and not fields.get("wide") else {})))
        return self.drafts[-1]

    def _markup(self, runs: Sequence[InlineRun]) -> str:
        return paragraphs.markup(runs, self.pictures.as_icon)

    def _note_anchors(self, *nodes: Node) -> None:
        for node in nodes:
            if name := node.attributes.get("id") or (node.tag == "a" and node.attributes.get("name")):
                self.anchors.setdefault(name, len(self.drafts))

    def _block(self, node: Node, context: _Context) -> Outline:
        self._note_anchors(node)
        if node.tag in (*HEADINGS, "summary"):
            self._note_anchors(*node.descendants())
            level = int(node.tag[1]) if node.tag in HEADINGS else _BOLD_LEVEL
            return self._heading(list(runs_in(node.children, InlineStyle())), level, node.line, context)
        if node.tag == "pre" or _is_drawn_in_letters(node):
            return self._code(node, context)
        if node.tag == "figure" and (shown := [each for each in node.descendants() if each.tag == "img"]):
            caption = [run for run in runs_in(node.children, InlineStyle()) if run.kind != "img"]
            return self._gallery(shown, caption, node, context)
        readers = {"ul": self._list, "ol": self._list, "table": self._table, "dl": self._definitions}
        return readers.get(node.tag, self.outline)(node, context)

    def _heading(self, runs: list[InlineRun], level: int, line: int, context: _Context) -> Outline:
        if not (words := plain(runs)):
            return self._gallery([run.node for run in runs if run.kind == "img"], [], Node("p", line), context)
        return [Heading(self._add(line, _Context()), level, words)]

    def _paragraph(self, nodes: list[Node], parent: Node, context: _Context) -> Outline:
        self._note_anchors(*(each for node in nodes for each in (node, *node.descendants())))
        outline: Outline = []
        for part in paragraphs.parts_of(list(runs_in(nodes, context.style)), not (context.indent or context.is_panel)):
            if isinstance(part, paragraphs.Gallery):
                outline += self._gallery(part.nodes, part.caption, parent, context)
            elif isinstance(part, paragraphs.Title):
                level = _CAPITALS_LEVEL if plain(part.runs).isupper() else _BOLD_LEVEL
                outline += self._heading(part.runs, level, part.runs[0].node.line, context)
            elif _CONTENTS.fullmatch(plain(part)):
                self._add(part[0].node.line, _Context(), contents=2)
            elif text := self._markup(part):
                outline.append(self._text(text, part, context))
        return outline

    def _text(self, text: str, runs: list[InlineRun], context: _Context) -> DraftPassage:
        line, words = next(run.node.line for run in runs if not run.is_blank), quoted(runs)
        if context.is_panel:
            text = _ALERT.sub(lambda found: f"**{self._alert(found[1])}.** ", text)
            draft = self._add(line, context, tip=text)
            words = _ALERT.sub(lambda found: f"{self._alert(found[1])}. ", words)
        elif (mark := _TYPED_MARK.match(text)) and not context.indent:
            item = [text[mark.end() :]]
            draft = self._add(line, context, **({"steps": item, "start": mark[1]} if mark[1] else {"bullets": item}))
            marker = f"{mark[1]}." if mark[1] else "•"
            part = DraftPassage(line, words[mark.end() :], bold_terms(runs), [(draft, 0)], marker=marker)
            return DraftPassage(line, parts=[part])
        else:
            draft = self._add(line, context, text=text, keep=words.endswith(":"))
        return DraftPassage(line, words * any(map(str.isalnum, words)), bold_terms(runs), [(draft, 0)])

    def _alert(self, kind: str) -> str:
        key = f"alerts.{kind.lower()}"
        return self.locale.say(key) if key in self.locale.messages else kind.capitalize()

    def _gallery(self, shown: list[Node], runs: list[InlineRun], parent: Node, context: _Context) -> Outline:
        """Pictures that stand together. `runs` is their caption."""
        figures, nodes, caption = [], [], self._markup(runs)
        for node in shown:
            if (kind := pictures.component(node)) and kind[0] == "components":
                self._add(node.line, _Context(), components=True)
            elif items := self.pictures.items(node):
                own = node.attributes.get("title") or (kind and node.attributes.get("alt")) or ""
                figures.append({"show": items, "caption": escape(own)})
                nodes.append(node)
        if len(figures) == 1 and caption:
            figures[0]["caption"] = caption
        if figures:
            placing, last = pictures.placing(nodes, parent), self.drafts[-1].fields if self.drafts else {}
            if "side" in placing and placing["side"] == last.get("side") and len(last["pictures"] + figures) <= 3:
                last["pictures"] += figures
            else:
                self._add(nodes[0].line, context, pictures=figures, **placing)
        elif files := [node for node in shown if not pictures.component(node)]:
            self._add(files[0].line, _Context()).left_out = files[0].attributes.get("src", "")[:_LONGEST_LABEL] or "?"
        if caption and len(figures) != 1:
            self._add(runs[0].node.line, context, small=caption)
        if not (caption and (words := quoted(runs))):
            return []
        return [DraftPassage(self.drafts[-1].line, words, bold_terms(runs), [(self.drafts[-1], 0)])]

    def _code(self, node: Node, context: _Context) -> Outline:
        text = node.as_typed().expandtabs(4).strip("\n").rstrip()
        if node.attributes.get("lang") == "pnp":
            self._add(node.line + 1, context, yaml=node.as_typed())
            return []
        if not text:
            return []
        draft = self._add(node.line, context, code=text)
        is_words = sum(map(str.isalpha, text)) > len("".join(text.split())) / 2
        return [DraftPassage(node.line, " ".join(text.split()), [], [(draft, 0)])] if is_words else []

    def _list(self, node: Node, context: _Context) -> Outline:
        items = [child for child in node.children if child.tag not in UNPRINTED and child.has_content()]
        if any(each.has_class("toc") for each in (node, *node.descendants())):
            self._add(node.line, _Context(), contents=2)
            return []
        if parts_list := self._parts_list(items, context):
            return [parts_list]
        whole, inner = DraftPassage(node.line), context._replace(indent=context.indent + 1)
        outline: Outline = [whole]
        start = node.attributes.get("start", "")
        number = int(start) if re.fullmatch("[0-9]{1,4}", start) else 1
        for item in items:
            self._note_anchors(item)
            first, is_item = len(self.drafts), item.tag == "li"
            inside = self.outline(item if is_item else Node("li", item.line, children=[item]), inner)
            marker = f"{number}." if node.tag == "ol" else "•"
            if is_item:
                _mark(self.drafts[first:], number if node.tag == "ol" else None)
                number += 1
            if any(isinstance(each, Heading) for each in inside):
                outline += [*inside, whole := DraftPassage(item.line)]
            elif passages := [each for each in inside if isinstance(each, DraftPassage)]:
                passages[0].marker = marker * is_item
                passages[0].parts += [part for each in passages[1:] for part in ([each] if each.words else each.parts)]
                whole.parts.append(passages[0])
        words = [run for run in runs_in(node.children, InlineStyle()) if any(map(str.isalpha, run.text))]
        is_contents = words and all(run.style.look.link.startswith("#") for run in words)
        return [] if is_contents else outline  # a table of contents would answer every question

    def _parts_list(self, items: list[Node], context: _Context) -> DraftPassage | None:
        """A list in which each item is a picture and its name shows as a grid."""
        rows = [[run for run in runs_in(item.children, context.style) if not run.is_blank] for item in items]
        shown = [row[0].node for row in rows if row and row[0].kind == "img" and not pictures.is_small(row[0].node)]
        if not 2 < len(shown) == len(rows) or any(len(plain(row)) > _LONGEST_LABEL for row in rows):
            return None
        figures, whole = [], DraftPassage(items[0].line)
        for item, node in zip(items, shown, strict=True):
            runs = [run for run in runs_in(item.children, context.style) if run.node is not node]
            figures.append({"show": self.pictures.items(node), "caption": self._markup(runs)})
            whole.parts.append(DraftPassage(item.line, quoted(runs), bold_terms(runs), marker="•"))
        drafts = []
        if pictured := [figure for figure in figures if figure["show"]]:
            drafts.append(self._add(whole.line, context, pictures=pictured, wide=True, height=_PARTS_LIST_MM))
        if others := [figure["caption"] for figure in figures if figure["caption"] and not figure["show"]]:
            drafts.append(self._add(whole.line, context, bullets=others))
        return DraftPassage(whole.line, whole.whole_text(), [], [(draft, 0) for draft in drafts])

    def _definitions(self, node: Node, context: _Context) -> Outline:
        outline: Outline = []
        for child in node.children:
            if child.tag == "dt":
                runs = list(runs_in(child.children, context.style._replace(bold=True)))
                if text := self._markup(runs):
                    outline.append(self._text(text, runs, context))
                    self.drafts[-1].fields["keep"] = True
                continue
            inside = self.outline(child, context._replace(indent=context.indent + 1))
            if outline and isinstance(term := outline[-1], DraftPassage):
                term.parts += [each for each in inside if isinstance(each, DraftPassage)]
                inside = [each for each in inside if isinstance(each, Heading)]
            outline += inside
        return outline

    def _table(self, node: Node, context: _Context) -> Outline:
        captions = Node("p", node.line, children=list(_outside_cells(node)))
        outline = self.outline(captions, context._replace(style=context.style._replace(italic=True)))
        rows = _rows_of(node)
        if len(rows) <= 1 and not any(cell.tag == "th" for row in rows for cell in row):  # it only sets things in a row
            if not node.as_typed().strip():
                shown = [each for each in node.descendants() if each.tag == "img"]
                return self._gallery(shown, [], node, context)
            return outline + [each for row in rows for cell in row for each in self.outline(cell, context)]
        if max(map(len, rows)) > limits.TABLE_COLUMNS:
            message = f"this table is over the limit of {limits.TABLE_COLUMNS} columns. Split it up."
            raise error_at(Place(self.file, node.line), message)
        rows, style = rows if all(cell.tag == "th" for cell in rows[0]) else [[], *rows], context.style
        runs = [[list(runs_in(cell.children, paragraphs.styled(cell, style))) for cell in row] for row in rows]
        align = [_ALIGNMENTS.get(cell.style("text-align") or cell.style("align"), "left") for cell in rows[-1]]
        draft = self._add(node.line, context, table=[list(map(self._markup, row)) for row in runs], align=align)
        first = int(len(runs) > 1)  # headings with no rows under them are the only passage
        names, whole = [plain(cell) for cell in runs[0]] if first else [], DraftPassage(node.line)
        for index, row in enumerate(runs[first:], first):
            texts = (quoted(run for run in cell if run.kind != "img") or quoted(cell) for cell in row)
            words = "; ".join(f"{name}: {text}" if name else text for name, text in zip_longest(names, texts) if text)
            terms = [plain(row[0]), *(term for cell in row for term in bold_terms(cell))]
            whole.parts.append(DraftPassage(rows[index][0].line, words, terms, [(draft, index)], marker="•"))
        return [*outline, whole]


def _is_block(node: Node) -> bool:
    """An inline tag that holds blocks, as <font> or <a> may, only lends them its style."""
    return any(each.tag in BLOCK_TAGS for each in (node, *node.descendants())) or _is_drawn_in_letters(node)


def _is_drawn_in_letters(node: Node) -> bool:
    font = f"{node.style('face')} {node.style('name')} {node.style('font-family')}"
    is_typewritten = node.tag in ("tt", "code") or (node.tag in ("font", "span") and re.search("courier|mono", font))
    return bool(is_typewritten) and node.as_typed().strip().count("\n") > 1


def _mark(drafts: list[DraftBlock], number: int | None) -> None:
    """Make an item's first paragraph the one that has its bullet or its number."""
    for fields in (draft.fields for draft in drafts if "pictures" not in draft.fields):
        if "text" in fields:
            fields["bullets" if number is None else "steps"] = [fields.pop("text")]
            fields |= {} if number is None else {"start": min(number, 9999)}
            fields["indent"] -= 1
        elif "tip" in fields:
            fields["tip"] = f"{'–' if number is None else f'{number}.'} {fields['tip']}"
            fields["indent"] -= 1
        return


def _rows_of(node: Node) -> list[list[Node]]:
    """The cells of each row that holds anything, each in its own column."""
    rows: list[list[Node]] = []
    from_above: dict[int, list[Node]] = {}
    for child in node.children:
        if child.tag != "tr":
            rows += _rows_of(child)
            continue
        cells = [cell for cell in child.children if cell.tag in ("td", "th")]
        row = _in_columns(cells, child.line, from_above)
        if any(cell.has_content() for cell in cells):
            rows.append(row)
    return rows


def _outside_cells(node: Node) -> Iterator[Node]:
    """A table's caption, and any words that stand between its rows."""
    for child in (child for child in node.children if child.tag not in ("td", "th")):
        is_frame = any(each.tag == "tr" for each in (child, *child.descendants()))
        yield from _outside_cells(child) if is_frame else [child]


def _in_columns(cells: list[Node], line: int, from_above: dict[int, list[Node]]) -> list[Node]:
    """`from_above` holds, by column, what each `rowspan` leaves for the rows to come, and is updated."""
    placed = {column: waiting.pop() for column, waiting in from_above.items() if waiting}
    column = 0
    for cell in cells:
        while column in placed:
            column += 1
        # A short cell is repeated in each row that it spans, so that the referee can quote any of them alone.
        is_label = sum(1 + len(node.text) for node in cell.descendants()) <= _LONGEST_REPEATED
        blank = Node(cell.tag, cell.line)
        for part in (cell, *[blank] * (_span(cell, "colspan") - 1)):
            placed[column] = part
            if column < limits.TABLE_COLUMNS:  # a wider table is refused
                from_above[column] = [part if is_label else blank] * (_span(cell, "rowspan") - 1)
            column += 1
    return [placed.get(column) or Node("td", line) for column in range(max(placed, default=-1) + 1)]


def _span(cell: Node, name: str) -> int:
    span = cell.attributes.get(name, "")
    return int(span) if re.fullmatch("[0-9]{1,2}", span) else 1
