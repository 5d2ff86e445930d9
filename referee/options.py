"""What commands of every kind share."""

from contextvars import ContextVar
from typing import Annotated

import typer

Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
House = Annotated[list[str] | None, typer.Option(metavar="NAME[=VALUE]", help="A house rule. Repeat it for more.")]

scoreboard_in_view = ContextVar("scoreboard_in_view", default=False)
"""The live screen sets this, to spare its replies what it already shows."""
