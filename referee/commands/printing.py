"""A reply on standard output."""

import shutil
import sys
import textwrap

from generator.common.console import say, warn
from referee.commands.reply import Hanging, Reply


def print_reply(reply: Reply) -> None:
    if reply.lines:
        # In a pipe a quotation stays on one line, for grep.
        say("\n".join(map(_wrapped, reply.lines) if sys.stdout.isatty() else reply.lines))
    for warning in reply.warnings:
        warn(warning)
    if reply.failed:
        raise SystemExit(1)


def _wrapped(line: str) -> str:
    if not isinstance(line, Hanging):
        return line
    indent = len(line.label)
    width = max(indent + 20, min(shutil.get_terminal_size().columns - 1, 100))
    return textwrap.fill(
        line[indent:], width, initial_indent=line.label, subsequent_indent=" " * indent, break_on_hyphens=False
    )
