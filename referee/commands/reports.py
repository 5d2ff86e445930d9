"""`referee report`."""

from pathlib import Path
from typing import Annotated

import typer

from referee.commands.options import Json, Root
from referee.commands.playtests import check_file, showing_progress, with_file
from referee.commands.reply import Reply
from referee.commands.text.playtests import report_lines
from referee.service import reports

commands = typer.Typer(rich_help_panel="Playtesting")


@commands.command()
def report(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A game, or the title of one that has no file.")],
    version: Annotated[str | None, typer.Option(metavar="V", help="Only the games of this version.")] = None,
    csv: Annotated[Path | None, typer.Option(metavar="FILE.csv", help="Also write a row for each game.")] = None,
    pdf: Annotated[Path | None, typer.Option("--report", metavar="FILE.pdf", help="Also write it with charts.")] = None,
    no_bots: Annotated[bool, typer.Option("--no-bots", help="Skip the bots' games, which take some seconds.")] = False,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Sum up the games that people have finished: wins, length, scores, ratings and notes, for each version.

    Example:
      referee report my-game --report playtests.pdf
    """
    check_file(csv, "--csv", ".csv")
    check_file(pdf, "--report", ".pdf")
    records = reports.finished_games(game, version)
    with showing_progress(games=None, seed=1, jobs=1) as run:
        made = reports.report(game, records, None if no_bots else run)
    reply = Reply.of_json(made) if json else Reply([*report_lines(made)])
    if csv and records:
        reply = with_file(reply, csv, lambda: reports.as_csv(records), json)
    if pdf and records:
        from referee.playtest.report.documents import people_report

        reply = with_file(reply, pdf, lambda: people_report(made), json)
    return reply
