"""Carrying out a command that is typed at the live screen, and explaining one."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import cache
from importlib.metadata import version
from inspect import cleandoc
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import typer

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.alignment import columns
from referee.commands.group import LazyCommands
from referee.commands.options import under_root
from referee.commands.reply import Reply

if TYPE_CHECKING:
    from referee.web.hosting import Addresses


class _Options(NamedTuple):
    games: Sequence[str] | None = None
    phones: bool = False
    port: int | None = None
    root: str | None = None


class BackgroundServer:
    """Runs the server beside the live screen, until that is closed."""

    def __init__(self) -> None:
        self._running, self._options = ExitStack(), _Options()
        self._addresses: Addresses | None = None

    def serve(self, no_open: bool, new_address: bool, **typed: Any) -> Reply:
        """Typed again, it shows the address again. New options add to the earlier ones."""
        from referee.web.hosting import hosting

        given = {name: value for name, value in typed.items() if value != getattr(_Options(), name)}
        options = self._options._replace(**given)
        if not self._addresses or options != self._options or new_address:
            self.stop()
            with ExitStack() as starting:
                if options.root:
                    starting.enter_context(under_root(Path(options.root)))
                started = hosting(options.games or (), options.phones, options.port, new_address)
                self._addresses = starting.enter_context(started)
                self._running, self._options = starting.pop_all(), options
        if not (options.phones or no_open):
            self._addresses.open_browser()
        return Reply(self._addresses.advice(options.phones), link=next(iter(self._addresses.for_phones), ""))

    def stop(self) -> None:
        self._running.close()
        self._addresses, self._options = None, _Options()


server = BackgroundServer()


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
