"""What a Markdown picture shows, a file or a component, and at what size. Nothing is ever fetched."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import quote, unquote

from generator.common.problems import ContentError, Place, Problems
from generator.source.files.locate import PICTURE_SUFFIXES, find_file, is_beside
from generator.source.files.located import written_at
from generator.source.model.game_file import IconEntry
from generator.source.model.markup import escape
from generator.source.model.records import validate
from generator.source.readers.markdown.tree import Node

_PAGE_MM = 180
"""What a writer sees as the whole width of the text, which on a screen is about 800 pixels."""
_MM_IN = {"": 0.225, "px": 0.225, "%": _PAGE_MM / 100, "mm": 1, "cm": 10, "in": 25.4, "pt": 0.3, "em": 3.6, "rem": 3.6}
_LENGTH = re.compile(r"([0-9]{1,5}(?:\.[0-9]+)?) ?([a-z%]*)")
_LONE_MM, _ROW_MM = 80, 45
"""How tall a picture may be by itself, and beside others or beside the text."""
_LARGEST_ICON_MM = 9
_COMPONENT = re.compile(r"(card|piece|back|board|components):(.*)", re.IGNORECASE)
_REMOTE = re.compile(r"//|[a-z][a-z0-9+.-]+:", re.IGNORECASE)


def length(node: Node, side: str) -> float | None:
    """The picture's width or height in mm, if its writer gave one."""
    found = _LENGTH.fullmatch(node.style(side) or node.style(f"max-{side}"))
    return min(_PAGE_MM, max(2, float(found[1]) * _MM_IN[found[2]])) if found and found[2] in _MM_IN else None


def is_small(node: Node) -> bool:
    size = length(node, "width") or length(node, "height")
    return size <= _LARGEST_ICON_MM if size else node.has_class("emoji", "icon", "inline")


def is_large(node: Node) -> bool:
    is_sized = length(node, "width") or length(node, "height")
    return bool(component(node) or ((is_sized or side_of(node)) and not is_small(node)))


def side_of(*nodes: Node) -> str | None:
    """'left' or 'right', from the first of these nodes that asks to stand beside the text."""
    for node in nodes:
        classes = re.sub(r"(rotate|text|align|margin)\S*", "", node.attributes.get("class", ""))
        words = [node.style("float"), node.style("align") * (node.tag == "img"), *re.findall("[a-z]+", classes)]
        if side := next((word for word in words if word in ("left", "right")), None):
            return side
    return None


def placing(nodes: list[Node], parent: Node) -> dict[str, Any]:
    """The keys of the block that shows these together."""
    height, width = length(nodes[0], "height"), sum(length(node, "width") or 0 for node in nodes)
    if (side := side_of(nodes[0], parent)) and len(nodes) <= 2:
        return {"side": side, "height": min(max(height or _ROW_MM, 10), _LONE_MM)}
    is_wide = width > 0.8 * _PAGE_MM
    is_lone_file = len(nodes) == 1 and not component(nodes[0])
    usual = 2 * _LONE_MM if width else _LONE_MM if is_lone_file else _ROW_MM / (1 + (len(nodes) > 3))
    return {"height": min(max(height or usual, 10), 160), "wide": is_wide}


def component(node: Node) -> tuple[str, str] | None:
    found = _COMPONENT.fullmatch(node.attributes.get("src", "").strip())
    return (found[1].lower(), unquote(found[2]).strip()) if found else None


class PictureFinder:
    def __init__(self, file: Path, problems: Problems) -> None:
        self.file, self.problems = file, problems
        self.icons: dict[str, IconEntry] = {}
        """The pictures that stand among words, which print as icons do."""

    def items(self, node: Node) -> list[dict[str, Any]]:
        """As a figure's `show` takes them. A picture that cannot be printed gives a warning, and none."""
        match component(node):
            case "board", name:
                return [{"name": name or "board"}]
            case kind, names:
                key = "back" if kind == "back" else "name"
                among = {"among": "pieces"} if kind == "piece" else {}
                return [{key: name.strip(), **among} for name in names.split("+") if name.strip()]
        width = length(node, "width")
        return [{"file": path, **({"width": width} if width else {})}] if (path := self._path(node)) else []

    def as_icon(self, node: Node) -> str:
        if component(node) or not (path := self._path(node)):
            return escape(node.attributes.get("alt") or (component(node) or ("", ""))[1])
        name, place = f"picture:{quote(path)}", Place(self.file, node.line)
        self.icons.setdefault(name, validate(IconEntry, written_at(place, picture=path), place))
        return f"[{name}]"

    def _path(self, node: Node) -> str | None:
        typed, place = node.attributes.get("src", "").strip(), Place(self.file, node.line)
        path = unquote(re.split("[?#]", typed)[0])
        if typed.lower().startswith("data:"):
            message = "this picture is written into the text. Save it as a file beside this one, and name that file."
        elif _REMOTE.match(typed):
            message = f"'{typed[:100]}' is not on this computer, and nothing is fetched. Save a copy, and name that."
        elif not path.lower().endswith(PICTURE_SUFFIXES):
            message = f"'{typed[:100]}' is not a PNG, JPEG, WebP or SVG file. Save it as one of those."
        else:
            # On a site, a path that starts with / starts from the site's folder, which is this one or one above it.
            tried = [f"{'../' * up}{path[1:]}" for up in range(3)] if path.startswith("/") else []
            path = next((each for each in tried if is_beside(each, place)), path)
            try:
                find_file(path, place)
                return path
            except ContentError as error:
                message = error.problems[0].message
        self.problems.warn(place, f"{message} The booklet leaves the picture out.")
        return None
