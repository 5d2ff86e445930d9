"""The `referee` command."""

import sys
from importlib import import_module
from typing import Annotated, Any

import typer
from typer.core import TyperGroup
from typer.main import get_group

from generator.console import run, show_version

# Each module has a Typer called `commands`. The commands that must start soonest come first.
PANELS = {
    "referee.table.commands.scoring": "Keeping score",
    "referee.table.commands.timing": "Keeping score",
    "referee.table.commands.games": "Before and after a game",
    "referee.rules.commands": "Settling disputes",
    "referee.games.tower.disputes.commands": "Settling disputes",
    "referee.games.godslayer.judge.commands": "Settling disputes",
    "referee.table.commands.lookup": "Settling disputes",
    "referee.table.commands.moves": "Tower, move by move",
    "referee.playtest.commands": "Playtesting",
}


class LazyCommands(TyperGroup):
    """Builds commands only as far as the one that was typed, so that a score is entered at once."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._unloaded = list(PANELS)

    def _load_next(self) -> None:
        module = self._unloaded.pop(0)
        for name, command in get_group(import_module(module).commands).commands.items():
            command.rich_help_panel = PANELS[module]  # type: ignore[attr-defined]
            self.commands[name] = command

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = cmd_name.lower().replace("honor", "honour")
        while name not in self.commands and self._unloaded:
            self._load_next()
        return self.commands.get(name)

    def list_commands(self, ctx: Any) -> list[str]:
        while self._unloaded:
            self._load_next()
        return list(self.commands)


app = typer.Typer(
    cls=LazyCommands, pretty_exceptions_enable=False, context_settings={"help_option_names": ["-h", "--help"]}
)


@app.callback(invoke_without_command=True)
def referee(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Keep the score, the honour pool and the clock; settle disputes; playtest.

    With no command, it opens the live table screen. Examples:
      referee
      referee new tower Red Blue
      referee score Red 3
      referee ask "who wins a tied fight?"
    """
    if context.invoked_subcommand is None:
        from referee.terminal.launch import enter

        enter()


def main(arguments: list[str] | None = None) -> None:
    run(lambda: _dispatch(arguments))


def _dispatch(arguments: list[str] | None) -> None:
    match sys.argv[1:] if arguments is None else arguments:
        # Typer's parser loads pydantic, which would double the wait for the commonest commands. They need no parsing.
        case ["score" | "honour" | "honor" as verb, who, amount] if who[:1] != "-" and amount.lstrip("-").isdigit():
            from referee.table.commands.scoring import honour, score

            try:
                (score if verb == "score" else honour)(who, amount)
            except KeyboardInterrupt:
                raise SystemExit(130) from None
        case _:
            app(arguments, prog_name="referee")
