"""Values that are short enough to print large, under a label."""

import re

_FIGURE = re.compile(r"[-+−±×x$€£]?(?:[0-9]+(?:[-–/.,:d][0-9]+)*|[X*?∞]|d[0-9]+)(?:[%+*x×kK]|[-+][0-9X])?|[-–—]")
_LONGEST = 6


def is_figure(text: str) -> bool:
    """Such as 3, +2, 50%, 1-3, 2d6 or X."""
    return len(text) <= _LONGEST and bool(_FIGURE.fullmatch(text))
