"""All the commands as one group."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

from typer.core import TyperGroup
from typer.main import get_group

# Each module has a Typer called `commands`. Those that must start soonest come first.
_MODULES = ("scoring", "turns", "matches", "rules", "moves", "serve", "playtests")


class LazyCommands(TyperGroup):
    """Builds commands only as far as the one that was typed, so that a score is entered at once."""

    def __init__(self, **settings: Any) -> None:
        super().__init__(**settings)
        self._unloaded = _modules()

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        name = cmd_name.lower().replace("honor", "honour")
        name = "rule" if name == "rules" else name
        while name not in self.commands and self._load_next():
            pass
        return self.commands.get(name)

    def list_commands(self, ctx: Any) -> list[str]:
        while self._load_next():
            pass
        return list(self.commands)

    def _load_next(self) -> bool:
        if module := next(self._unloaded, None):
            group = get_group(import_module(module).commands)
            for name, command in group.commands.items():
                if not isinstance(getattr(command, "rich_help_panel", None), str):
                    command.rich_help_panel = group.rich_help_panel  # type: ignore[attr-defined]
                self.commands[name] = command
        return bool(module)


def _modules() -> Iterator[str]:
    yield from (f"{__package__}.{name}" for name in _MODULES)
    from referee.games.registry import ENGINES, ruleset_class

    yield from filter(None, (ruleset_class(name).commands for name in ENGINES))
