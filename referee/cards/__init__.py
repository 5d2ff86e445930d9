"""An edition's cards at the terminal."""

from typing import Any

CardFields = dict[str, Any]
