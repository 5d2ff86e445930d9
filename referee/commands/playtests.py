"""`referee simulate`, `league`, `bots`, `report` and `trust`, and their findings as lines."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from textwrap import wrap
from typing import Annotated

import typer

from generator.common.atomic import write_atomically
from generator.common.problems import UserError
from generator.common.wording import counted
from referee.alignment import columns
from referee.commands.options import House, Json, Root
from referee.commands.reply import Reply
from referee.playtest import findings, people
from referee.playtest.batches import Run
from referee.playtest.league import League
from referee.playtest.summary import CAUTION, Summary
from referee.playtest.variant import listed_in
from referee.service import editions, playtests
from referee.service.playtests import Subject

commands = typer.Typer(rich_help_panel="Playtesting")

Game = Annotated[str, typer.Argument(metavar="GAME", help="A bundled game, a copy of one, or a game with a script.")]
Seed = Annotated[int, typer.Option(metavar="S", min=0, help="The same seed gives the same games.")]
Jobs = Annotated[int | None, typer.Option(metavar="J", min=1, help="Processes to use. Default: every core.")]
Turns = Annotated[
    int | None,
    typer.Option(
        metavar="N", min=1, max=10_000, help="In a timed game, turns in all. Default: one for each ten seconds."
    ),
]
_WIDTH = 100


@commands.command()
def simulate(
    game: Game,
    games: Annotated[int | None, typer.Option(metavar="N", min=1, help="Default: 1,000, or a minute's worth.")] = None,
    seed: Seed = 1,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="One bot a side, in turn order. One plays alone. Default: best, if it is quick."
        ),
    ] = None,
    rotate: Annotated[bool, typer.Option("--rotate", help="Move the bots up a seat after each game.")] = False,
    house: House = None,
    turns: Turns = None,
    against: Annotated[
        str | None, typer.Option(metavar="GAME", help="Compare with another version, on the same seeds.")
    ] = None,
    against_house: Annotated[
        list[str] | None, typer.Option(metavar="NAME[=VALUE]", help="A house rule for the second version only.")
    ] = None,
    report: Annotated[Path | None, typer.Option(metavar="FILE.pdf", help="Also write a report with charts.")] = None,
    jobs: Jobs = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Playtest a game with bots: who wins, how long it takes, and which cards stand out.

    Examples:
      referee simulate godslayer --games 2000 --report playtest.pdf
      referee simulate tower --bots eights,hunter --rotate
      referee simulate godslayer --against my-godslayer
      referee simulate tower --against-house exact-roll
    """
    check_file(report, "--report", ".pdf")
    second = Subject(against or game, [*(house or []), *(against_house or [])], turns)
    with showing_progress(games, seed, jobs) as run:
        subject = Subject(game, house or [], turns)
        summary = playtests.simulate(subject, bots, rotate, run, second if against or against_house else None)
    reply = Reply.of_json(summary) if json else Reply([*summary_lines(summary)])
    reply = reply._replace(failed=summary["games"] < summary["planned"])
    if not report:
        return reply
    from referee.playtest.report.documents import playtest_report

    return with_file(reply, report, lambda: playtest_report(summary), json)


@commands.command()
def league(
    game: Game,
    games: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, help="For each pair. Default: 400, or a minute's worth."),
    ] = None,
    seed: Seed = 1,
    bots: Annotated[
        str | None,
        typer.Option(metavar="A,B,C", help="Who takes part. Default: the simple plans, or the levels."),
    ] = None,
    house: House = None,
    search: Annotated[
        list[str] | None, typer.Option(metavar="RULE,RULE", help="Try every set of these house rules.")
    ] = None,
    turns: Turns = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Also draw the results.")] = None,
    jobs: Jobs = None,
    root: Root = None,
    json: Json = False,
) -> Reply:
    """Play every plan against every other, to see whether one dominates.

    Examples:
      referee league godslayer
      referee league tower --bots best,eights,hunter --chart league.png
      referee league tower --search exact-roll,no-yellow-stacking
    """
    check_file(chart, "--chart", ".png")
    with showing_progress(games, seed, jobs) as run:
        leagues = playtests.league(Subject(game, house or [], turns), bots, listed_in(",".join(search or [])), run)
    facts = {"seed": seed, "leagues": leagues, "caution": CAUTION}
    reply = Reply.of_json(facts) if json else Reply([*league_lines(leagues, seed)])
    reply = reply._replace(failed=leagues[-1]["games"] < leagues[-1]["planned"])
    if not chart:
        return reply
    from referee.playtest.report.charts import league_chart

    return with_file(reply, chart, lambda: league_chart(leagues), json)


@commands.command("bots")
def list_bots(game: Game, root: Root = None, json: Json = False) -> Reply:
    """List the bots that can play a game.

    Example:
      referee bots tower
    """
    bots = playtests.list_bots(game)
    return Reply.of_json(bots) if json else Reply(columns(list(bots.items())))


def check_file(file: Path | None, option: str, suffix: str) -> None:
    """Refuse a wrong name before the games, which may take minutes. A slip then cannot overwrite a card file."""
    if file and (file.suffix.lower() != suffix or file.is_dir()):
        raise UserError(f"{option} needs the name of a {suffix} file, not '{file}'.")


@contextmanager
def showing_progress(games: int | None, seed: int, jobs: int | None) -> Iterator[Run]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    parts = ("Playing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn())
    with Progress(*parts, console=Console(stderr=True), transient=True, disable=not sys.stderr.isatty()) as bar:
        task = bar.add_task("", total=None)
        yield Run(games, seed, jobs, lambda played, total: bar.update(task, completed=played, total=total))


def with_file(reply: Reply, file: Path, draw: Callable[[], bytes], json: bool) -> Reply:
    """The games may have taken minutes, so their results are shown even if the file cannot be written."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(file, draw())
    except OSError as error:
        return reply._replace(warnings=[*reply.warnings, f"{file}: {error.strerror}."], failed=True)
    wrote = f"Wrote {file}."
    return reply._replace(warnings=[*reply.warnings, wrote]) if json else reply._replace(lines=[*reply.lines, wrote])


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
    records = playtests.finished_games(game, version)
    with showing_progress(games=None, seed=1, jobs=1) as run:
        made = playtests.report(game, records, None if no_bots else run)
    reply = Reply.of_json(made) if json else Reply([*report_lines(made)])
    if csv and records:
        reply = with_file(reply, csv, lambda: playtests.as_csv(records), json)
    if pdf and records:
        from referee.playtest.report.documents import people_report

        reply = with_file(reply, pdf, lambda: people_report(made), json)
    return reply


@commands.command()
def trust(
    game: Annotated[str, typer.Argument(metavar="GAME", help="A folder whose game.yaml names a script.")],
    remove: Annotated[bool, typer.Option("--remove", help="Stop its script from running.")] = False,
    root: Root = None,
) -> Reply:
    """Let a game's script run, now and after any edit. It can do anything that you can on this computer.

    Example:
      referee trust my-game
    """
    folder = editions.trust(game, not remove)
    return Reply([f"The script in {folder} {'will no longer run' if remove else 'may now run'}."])


def summary_lines(summary: Summary) -> Iterator[str]:
    if other := summary.get("against"):
        yield from _comparison(summary, other)
    else:
        yield from (findings.headline(summary), *findings.size_notes(summary))
        yield from _table(findings.win_rows(summary)) if summary["by_seat"] else ()
        yield f"\nTurns:  {findings.spread(summary['length'])}"
        yield f"Scores: {findings.spread(summary['scores'])}"
        yield from [f"Margin: {findings.spread(summary['margins'])}"] * bool(summary["by_seat"])
        yield from _table(findings.category_rows(summary))
        yield from _paragraph(*map(" ".join, findings.first_questions(summary)))
        for cards in findings.by_kind(summary["cards"]):
            yield from _table(findings.card_rows(cards))
        yield from _paragraph(findings.card_key(summary)) if summary["cards"] else ()
        yield from _paragraph(*findings.verdicts(summary))
    yield from _paragraph(CAUTION)


def league_lines(leagues: Sequence[League], seed: int) -> Iterator[str]:
    first = leagues[0]
    yield f"{first['game']}: {first['games']:,} games a pair, changing seats, seed {seed}. A draw counts half."
    if first["games"] < first["planned"]:
        yield f"It was stopped before its {first['planned']:,} games a pair."
    if first["sides"] > 2:
        yield f"The two bots of a pair take alternate seats, of {first['sides']}."
    if len(leagues) == 1:
        yield from _table(findings.league_rows(first))
        yield from _paragraph(findings.league_verdict(first))
    else:
        yield from _table(findings.search_rows(leagues))
        yield from _paragraph(
            "The leader is the hardest bot to beat. Wins are against its closest rival: nearer 50% is more even."
        )
    yield from _paragraph(CAUTION)


def report_lines(report: people.Report) -> Iterator[str]:
    if not report["games"]:
        yield f"No game of {report['title']} has been finished here. 'referee history' lists those that have."
        return
    yield f"{report['title']}: {counted(report['games'], 'finished game')}"
    for version in report["versions"]:
        yield from _paragraph(people.headline(version), *people.cautions(version))
        for size in version["by_players"]:
            yield from ("", *columns(people.size_rows(size)))
        yield from _paragraph(people.rating_line(version), *(f"“{note}”" for note in version["notes"]))
    yield from _paragraph(people.KEY, *report["about_bots"].split("\n"))


def _comparison(first: Summary, second: Summary) -> Iterator[str]:
    yield from (f"First:  {findings.headline(first)}", f"Second: {findings.headline(second)}")
    yield from findings.size_notes(first)
    yield from _table(findings.change_rows(first["changes"]))
    if rows := findings.card_change_rows(first, second):
        yield from _table(rows)
        yield from _paragraph(findings.card_key(first))
    for name, summary in (("First", first), ("Second", second)):
        yield from _paragraph(f"{name}:", *findings.verdicts(summary))


def _paragraph(*sentences: str) -> list[str]:
    return ["", *(line for sentence in sentences for line in wrap(sentence, _WIDTH))] if sentences else []


def _table(rows: findings.Rows) -> list[str]:
    return ["", *columns(rows, right=range(1, len(rows[0])))] if rows else []
