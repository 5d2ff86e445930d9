"""An edition's cards at the terminal."""

from typing import Any

Card = dict[str, Any]
