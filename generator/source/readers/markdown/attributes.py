"""What site generators add to Markdown: attribute lists such as {:.tip} or {width=50%}, and Liquid's tags."""

import re

from generator.source.readers.markdown.tree import BLOCK_TAGS, TEXT, Node

_ATTRIBUTE = r"""(?:[.#][A-Za-z][\w.#-]*+|[\w-]++=(?:"[^"\n]*"|'[^'\n]*'|[^\s{}]++))"""
_LIST = re.compile(rf"\{{(: ?\w+|:? ?(?=[.#]|width=|height=|(?<=:)|(?<=: ))(?:{_ATTRIBUTE} *+){{1,20}})\}}")
_NOT_INLINE = BLOCK_TAGS | {TEXT}
_LIQUID = re.compile(r"\{%[^{}\n]{0,200}%\}")


def apply_attribute_lists(node: Node, before: Node | None = None) -> None:
    """Each goes to the element that it touches, or else to its paragraph, list or heading."""
    if node.tag in ("pre", "code"):
        return
    for previous, child in zip([None, *node.children], node.children, strict=False):
        if child.tag != TEXT:
            apply_attribute_lists(child, previous)
            continue
        for found in _LIST.finditer(child.text):
            touches = previous if not found.start() and previous and previous.tag not in _NOT_INLINE else None
            is_alone = len(node.children) == 1 and found[0] == child.text.strip()
            _set(touches or (before if is_alone and before else node), found[1])
        child.text = _LIQUID.sub("", _LIST.sub("", child.text))


def _set(node: Node, written: str) -> None:
    for word in re.findall(rf"{_ATTRIBUTE}|\w+", written):
        key, has_value, value = word.partition("=")
        if has_value:
            node.attributes[key] = value.strip("\"'")
        elif word.startswith("#"):
            node.attributes["id"] = word[1:]
        else:
            node.attributes["class"] = f"{node.attributes.get('class', '')} {word}"
