"""Carrying out a typed command, and explaining one."""

from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from inspect import cleandoc
from itertools import takewhile
from typing import Any

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.alignment import columns
from referee.commands.group import LazyCommands
from referee.commands.reply import Reply
from referee.terminal.serving import server


@cache
def all_commands() -> Any:
    group = LazyCommands(name="referee")
    group.list_commands(None)
    return group


def execute(words: list[str], on_indexing: Callable[[int, int], object] | None = None) -> Reply:
    options = set(takewhile(lambda word: word != "--", words))
    if words == ["--version"]:
        return Reply([f"ascension-pnp {version('ascension-pnp')}"])
    if not words or words[0].startswith("-"):
        raise UserError("That is not a command. 'help' lists them.")
    group = all_commands()
    command = group.get_command(None, words[0]) or group.commands[match_name(words[0], group.commands, "command")]
    if options & {"--help", "-h"} or (command.no_args_is_help and not words[1:]):
        inner = getattr(command, "commands", {}).get(words[1]) if words[1:] else None
        return Reply(_help_lines(f"{command.name} {inner.name}" if inner else command.name, inner or command))
    try:
        with command.make_context(command.name, words[1:], obj=on_indexing) as context:
            reply: Reply | None = None if command.name == "serve" else command.invoke(context)
    except typer.TyperException as error:
        raise UserError(f"{error.format_message()} 'help {command.name}' shows how.") from None
    return server.serve(**context.params) if reply is None else reply


def _help_lines(name: str, command: Any) -> list[str]:
    arguments = [each for each in command.params if each.param_type_name == "argument"]
    rows = [[each.metavar, each.help or ""] for each in arguments]
    rows += [
        [f"{each.opts[0]} {each.metavar or ''}".strip(), each.help or ""]
        for each in command.params
        if each not in arguments
    ]
    rows += [[inner, each.get_short_help_str(200)] for inner, each in getattr(command, "commands", {}).items()]
    about = "\n".join(map(cleandoc, filter(None, [command.help, command.epilog]))).replace("  referee ", "  ")
    usage = " ".join([name, *(each.metavar for each in arguments)])
    return [f"Usage: {usage}", "", *about.splitlines(), "", *columns(rows, indent=2)]
