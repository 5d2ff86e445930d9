"""All the commands, as one program."""

from typing import Annotated

import typer

from generator.commands import build, calibrate, export, inspect, looks, migrate, preview, pull, release, start, stats
from generator.common.console import show_version

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Examples:\n\npnp build\n\npnp build --paper letter\n\npnp build cards.csv\n\npnp new my-game",
)
app.command("build")(build.build)
app.command("check")(inspect.check)
app.command("list")(inspect.list_cards)
app.command("diff")(inspect.diff)
app.command("stats")(stats.stats)
app.command("new")(start.new)
app.command("pull")(pull.pull)
app.command("looks")(looks.looks)
app.command("preview")(preview.preview)
app.command("export")(export.export)
app.command("release")(release.release)
app.command("calibrate")(calibrate.calibrate)
app.command("migrate")(migrate.migrate)
app.command("schema")(start.schema)


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn YAML or a spreadsheet into cards, boards and rulebooks to print at home."""
