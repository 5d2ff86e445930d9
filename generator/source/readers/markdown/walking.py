"""From the tree to the booklet's blocks, and to the headings and passages that they print."""

import re
from collections.abc import Sequence
from itertools import groupby, pairwise
from pathlib import Path
from typing import Any, NamedTuple

from generator.common import limits
from generator.common.problems import Place, Problems, error_at
from generator.source.model.locale import Locale
from generator.source.model.markup import escape
from generator.source.readers.markdown import pictures, tables
from generator.source.readers.markdown.outline import DraftBlock, DraftPassage, Heading
from generator.source.readers.markdown.paragraphs import (
    Gallery,
    InlineRun,
    InlineStyle,
    Title,
    bold_terms,
    markup,
    parts_of,
    plain,
    quoted,
    runs_in,
    styled,
)
from generator.source.readers.markdown.tree import BLOCK_TAGS, HEADINGS, UNPRINTED, Node

_CONTENTS = re.compile(r"\[\[?_?toc_?\]?\]", re.IGNORECASE)
_ALERT = re.compile(r"\A\[!([A-Za-z]+)\]\s*")
_TYPED_MARK = re.compile(r"(?:[-•·]|([0-9]{1,2})[.)]) ")
"""A word processor's export escapes these, but they are still a list's."""
_PANEL_CLASSES = ("tip", "note", "example", "warning", "hint", "callout", "alert", "admonition", "important")
_LONGEST_LABEL = 60
_DEEPEST_INDENT = 5
_PARTS_LIST_MM = 15

Outline = list[Heading | DraftPassage]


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
        context = context._replace(style=styled(node, context.style), is_panel=is_panel)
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
        return markup(runs, self.pictures.as_icon)

    def _note_anchors(self, *nodes: Node) -> None:
        for node in nodes:
            if name := node.attributes.get("id") or (node.tag == "a" and node.attributes.get("name")):
                self.anchors.setdefault(name, len(self.drafts))

    def _block(self, node: Node, context: _Context) -> Outline:
        self._note_anchors(node)
        if node.tag in (*HEADINGS, "summary"):
            self._note_anchors(*node.descendants())
            level = int(node.tag[1]) if node.tag in HEADINGS else Title.MINOR
            return self._heading(list(runs_in(node.children, InlineStyle())), level, node.line, context)
        if node.tag == "pre" or _is_drawn_in_letters(node):
            return self._code(node, context)
        if node.tag in ("ul", "ol"):
            return self._list(node, context)
        if node.tag == "table":
            return self._table(node, context)
        if node.tag == "dl":
            return self._definitions(node, context)
        if node.tag == "figure" and (shown := [each for each in node.descendants() if each.tag == "img"]):
            caption = [run for run in runs_in(node.children, InlineStyle()) if run.kind != "img"]
            return self._gallery(Gallery(shown, caption), node, context)
        return self.outline(node, context)

    def _heading(self, runs: list[InlineRun], level: int, line: int, context: _Context) -> Outline:
        if not (words := plain(runs)):
            return self._gallery(Gallery([run.node for run in runs if run.kind == "img"], []), Node("p", line), context)
        return [Heading(self._add(line, _Context()), level, words)]

    def _paragraph(self, nodes: list[Node], parent: Node, context: _Context) -> Outline:
        self._note_anchors(*(each for node in nodes for each in (node, *node.descendants())))
        outline: Outline = []
        for part in parts_of(list(runs_in(nodes, context.style)), not (context.indent or context.is_panel)):
            if isinstance(part, Gallery):
                outline += self._gallery(part, parent, context)
            elif isinstance(part, Title):
                outline += self._heading(part.runs, part.level, part.runs[0].node.line, context)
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
            part = DraftPassage(line, words[mark.end() :], bold_terms(runs), [(draft, 0)])
            part.marker = f"{mark[1]}." if mark[1] else "•"
            return DraftPassage(line, parts=[part])
        else:
            draft = self._add(line, context, text=text, keep=words.endswith(":"))
        return DraftPassage(line, words * any(map(str.isalnum, words)), bold_terms(runs), [(draft, 0)])

    def _alert(self, kind: str) -> str:
        key = f"alerts.{kind.lower()}"
        return self.locale.say(key) if key in self.locale.messages else kind.capitalize()

    def _gallery(self, gallery: Gallery, parent: Node, context: _Context) -> Outline:
        figures, nodes, caption = [], [], self._markup(gallery.caption)
        for node in gallery.nodes:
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
        elif files := [node for node in gallery.nodes if not pictures.component(node)]:
            self._add(files[0].line, _Context()).left_out = files[0].attributes.get("src", "")[:_LONGEST_LABEL] or "?"
        if caption and len(figures) != 1:
            self._add(gallery.caption[0].node.line, context, small=caption)
        if not (caption and (words := quoted(gallery.caption))):
            return []
        return [DraftPassage(self.drafts[-1].line, words, bold_terms(gallery.caption), [(self.drafts[-1], 0)])]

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
        if _is_all_links_within(node):
            return []  # a table of contents, which would answer every question
        return outline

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
        captions = Node("p", node.line, children=list(tables.outside_cells(node)))
        outline = self.outline(captions, context._replace(style=context.style._replace(italic=True)))
        rows = tables.rows_of(node)
        if len(rows) <= 1 and not any(cell.tag == "th" for row in rows for cell in row):  # it only sets things in a row
            if not node.as_typed().strip():
                shown = [each for each in node.descendants() if each.tag == "img"]
                return self._gallery(Gallery(shown, []), node, context)
            return outline + [each for row in rows for cell in row for each in self.outline(cell, context)]
        if max(map(len, rows)) > limits.TABLE_COLUMNS:
            message = f"this table is over the limit of {limits.TABLE_COLUMNS} columns. Split it up."
            raise error_at(Place(self.file, node.line), message)
        table = tables.TableCells(rows, context.style)
        draft = self._add(node.line, context, table=table.cells(self._markup), align=table.alignments())
        return [*outline, DraftPassage(node.line, parts=list(table.passages(draft)))]


def _is_block(node: Node) -> bool:
    """An inline tag that holds blocks, as <font> or <a> may, only lends them its style."""
    return any(each.tag in BLOCK_TAGS for each in (node, *node.descendants())) or _is_drawn_in_letters(node)


def _is_drawn_in_letters(node: Node) -> bool:
    font = f"{node.style('face')} {node.style('name')} {node.style('font-family')}"
    is_typewritten = node.tag in ("tt", "code") or (node.tag in ("font", "span") and re.search("courier|mono", font))
    return bool(is_typewritten) and node.as_typed().strip().count("\n") > 1


def _is_all_links_within(node: Node) -> bool:
    runs = [run for run in runs_in(node.children, InlineStyle()) if any(map(str.isalpha, run.text))]
    return bool(runs) and all(run.style.look.link.startswith("#") for run in runs)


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
