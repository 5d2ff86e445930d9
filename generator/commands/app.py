"""All the commands, as one program."""

from typing import Annotated

import typer

from generator.commands import authoring, export, inspect, preview, printing
from generator.common.console import show_version

app = typer.Typer(
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
    epilog="Examples:\n\npnp build\n\npnp build --paper letter\n\npnp build cards.csv\n\npnp new my-game",
)
app.command("build")(printing.build)
app.command("check")(inspect.check)
app.command("list")(inspect.list_cards)
app.command("diff")(inspect.diff)
app.command("stats")(inspect.stats)
app.command("new")(authoring.new)
app.command("pull")(authoring.pull)
app.command("looks")(printing.looks)
app.command("preview")(preview.preview)
app.command("export")(export.export)
app.command("release")(printing.release)
app.command("calibrate")(printing.calibrate)
app.command("migrate")(authoring.migrate)
app.command("schema")(authoring.schema)


@app.callback()
def options(
    version: Annotated[
        bool, typer.Option("--version", callback=show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn YAML or a spreadsheet into cards, boards and rulebooks to print at home."""
