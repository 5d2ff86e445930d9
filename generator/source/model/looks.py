"""How a stretch of the booklet's text looks, besides bold and italic.

A look is written into markup as a link's target, which the text layer hands back with the words that it has placed.
"""

from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from generator.source.model.markup import linked


class Look(NamedTuple):
    link: str = ""
    colour: str = ""
    line: str = ""
    """'under' or 'through'."""
    shade: str = ""
    """'code' or 'mark'."""

    def on(self, markup: str) -> str:
        fields = {key: value for key, value in self._asdict().items() if value}
        return linked(markup, f"?{urlencode(fields)}") if fields else markup

    @classmethod
    def of(cls, target: str) -> "Look":
        if not target.startswith("?"):
            return cls(link=target)
        return cls(**{key: value for key, value in parse_qsl(target[1:]) if key in cls._fields})
