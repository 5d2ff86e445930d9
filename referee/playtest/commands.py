"""`referee simulate`, `league` and `bots`."""

from pathlib import Path
from typing import Annotated

import typer

from generator.console import say, say_json, warn
from generator.source.problems import UserError
from referee.alignment import columns
from referee.options import House, Json

commands = typer.Typer()

Game = Annotated[str, typer.Argument(metavar="GAME", help="tower, godslayer, alliances, or a folder with their rules.")]
Seed = Annotated[int, typer.Option(metavar="S", min=0, help="The same seed gives the same games.")]
Jobs = Annotated[int | None, typer.Option(metavar="J", min=1, help="Processes to use. Default: every core.")]
Turns = Annotated[
    int | None,
    typer.Option(metavar="N", min=1, max=10_000, help="Tower: turns in all. Default: one for each ten seconds."),
]


@commands.command()
def simulate(
    game: Game,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="How many games to play.")] = 1000,
    seed: Seed = 1,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B", help="One bot a side, in turn order. Default: best,best.")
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
    json: Json = False,
) -> None:
    """Playtest a game with bots: who wins, how long it takes, and which cards stand out.

    Examples:
      referee simulate godslayer --games 2000 --report playtest.pdf
      referee simulate tower --bots eights,hunter --rotate
      referee simulate godslayer --against my-godslayer
      referee simulate tower --against-house exact-roll
    """
    from referee.playtest.batches import Match, play_matches
    from referee.playtest.printout import print_summary
    from referee.playtest.summary import compare, summarise
    from referee.playtest.variant import load_version

    _check_file(report, "--report", ".pdf")
    versions = [load_version(game, house or [], turns)]
    if against or against_house:
        if games < 2:
            raise UserError("A comparison needs at least two --games.")
        versions.append(load_version(against or game, [*(house or []), *(against_house or [])], turns))
    matches = [Match(version, version.seat(bots), rotate) for version in versions]
    if matches[0].bots != matches[-1].bots:
        raise UserError("The two versions would seat different bots. Name the same ones in full with --bots.")
    results = play_matches(matches, games, seed, jobs)
    summary = summarise(versions[0], results[0], seed)
    if len(versions) > 1:
        summary["against"], summary["changes"] = summarise(versions[1], results[1], seed), compare(*results)
    if json:
        say_json(summary)
    else:
        print_summary(summary)
    if report:
        from referee.playtest.report.playtest import playtest_report

        _write(report, playtest_report(summary), json)


@commands.command()
def league(
    game: Game,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Games for each pair of bots.")] = 400,
    seed: Seed = 1,
    bots: Annotated[
        str | None, typer.Option(metavar="A,B,C", help="Who takes part. Default: the simple plans.")
    ] = None,
    house: House = None,
    search: Annotated[
        list[str] | None, typer.Option(metavar="RULE,RULE", help="Try every set of these house rules.")
    ] = None,
    turns: Turns = None,
    chart: Annotated[Path | None, typer.Option(metavar="FILE.png", help="Also draw the results.")] = None,
    jobs: Jobs = None,
    json: Json = False,
) -> None:
    """Play every plan against every other, to see whether one dominates.

    Examples:
      referee league godslayer
      referee league tower --bots best,eights,hunter --chart league.png
      referee league tower --search exact-roll,no-yellow-stacking
    """
    from referee.playtest.league import enter_leagues, play_leagues
    from referee.playtest.printout import print_leagues
    from referee.playtest.summary import CAUTION
    from referee.playtest.variant import listed_in

    _check_file(chart, "--chart", ".png")
    entries = enter_leagues(game, house or [], listed_in(",".join(search or [])), turns)
    leagues = play_leagues(entries, bots, games, seed, jobs)
    if json:
        say_json({"seed": seed, "leagues": leagues, "caution": CAUTION})
    else:
        print_leagues(leagues, seed)
    if chart:
        from referee.playtest.report.league import league_chart

        _write(chart, league_chart(leagues), json)


@commands.command("bots")
def list_bots(game: Game, json: Json = False) -> None:
    """List the bots that can play a game.

    Example:
      referee bots tower
    """
    from referee.playtest.variant import load_version

    bots = load_version(game, [], None).simulator().bots
    if json:
        say_json(bots)
    else:
        say("\n".join(columns(list(bots.items()))))


def _check_file(file: Path | None, option: str, suffix: str) -> None:
    """Before the games, which may take minutes, and so that a slip cannot overwrite a card file."""
    if file and (file.suffix.lower() != suffix or file.is_dir()):
        raise UserError(f"{option} needs the name of a {suffix} file, not '{file}'.")


def _write(file: Path, data: bytes, json: bool) -> None:
    from generator.printing.output import write_files

    write_files({file: data})
    (warn if json else say)(f"Wrote {file}.")
