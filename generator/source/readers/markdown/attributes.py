"""What site generators add to Markdown: attribute lists such as {:.tip} or {width=50%}, and Liquid's tags."""

import re
import shlex
from itertools import groupby

from generator.source.readers.markdown.tree import BLOCK_TAGS, TEXT, Node

_ATTRIBUTE = r"""(?:[.#][A-Za-z][\w.#-]*+|[\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]++))"""
_LIST = re.compile(rf"\{{(: ?\w+|:? ?(?=[.#]|width=|height=|(?<=:)|(?<=: ))(?:{_ATTRIBUTE} *+){{1,20}})\}}")
_LIQUID = re.compile(r"\{%[^{}\n]{0,200}%\}")


def apply_attribute_lists(node: Node, before: Node | None = None) -> None:
    """Each goes to the element that it touches, or else to its paragraph, list or heading."""
    if node.tag in ("pre", "code"):
        return
    node.children = [each for is_text, run in groupby(node.children, _is_text) for each in _joined(is_text, list(run))]
    for previous, child in zip([None, *node.children], node.children, strict=False):
        if child.tag != TEXT:
            apply_attribute_lists(child, previous)
            continue
        for found in _LIST.finditer(child.text):
            touches = previous if not found.start() and previous and previous.tag not in BLOCK_TAGS else None
            is_alone = len(node.children) == 1 and found[0] == child.text.strip()
            _set(touches or (before if is_alone and before else node), found[1])
        child.text = _LIQUID.sub("", _LIST.sub("", child.text))


def _is_text(node: Node) -> bool:
    return node.tag == TEXT


def _joined(is_text: bool, run: list[Node]) -> list[Node]:
    return [Node(TEXT, run[0].line, text="".join(node.text for node in run))] if is_text else run


def _set(node: Node, written: str) -> None:
    try:
        words = shlex.split(written.removeprefix(":"))
    except ValueError:
        return
    for word in words:
        key, has_value, value = word.partition("=")
        if has_value:
            node.attributes[key] = value
        elif word.startswith("#"):
            node.attributes["id"] = word[1:]
        else:
            node.attributes["class"] = f"{node.attributes.get('class', '')} {word}"
