"""`referee search-model`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.common.problems import UserError
from referee.commands.reply import Reply
from referee.rules import search_model

actions = typer.Typer(no_args_is_help=True, help="Get or remove the model that lets 'ask' search by meaning.")


@actions.command()
def get(
    context: typer.Context,
    source: Annotated[
        Path | None, typer.Option("--from", metavar="FOLDER", help="Copy it from here, and download nothing.")
    ] = None,
) -> Reply:
    """Download the model from Hugging Face, once (134 MB). It needs the extra 'meaning'."""
    if context.obj and not source:
        raise UserError("The download is too slow for the live screen. Run 'referee search-model get' in a shell.")
    search_model.get(source and source.expanduser())
    return Reply([f"{search_model.NAME} is in {search_model.folder()}.", "'ask' now searches by meaning too, offline."])


@actions.command()
def remove() -> Reply:
    """Delete the model. 'ask' then goes by words alone."""
    return Reply(["Removed the search model." if search_model.remove() else "There is no search model to remove."])
