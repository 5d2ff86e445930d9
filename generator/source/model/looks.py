"""How a stretch of the booklet's text looks, besides bold and italic.

A look is written into markup as a link's target, which the text layer hands back with the words that it has placed.
"""

import re
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from generator.source.model.markup import linked

APART = linked("", "")
"""Prints nothing, and keeps what stands on each side of it from being read together as markup."""
_INSIDE_A_TAG = re.compile(r"(?<=<)(?=[/bies])|(?<=&)(?=amp;)", re.IGNORECASE)


class TextLook(NamedTuple):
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
