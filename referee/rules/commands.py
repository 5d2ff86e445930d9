"""`referee ask`, `rule` and `ruling`."""

import re
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from generator.console import say, say_json
from referee.options import Json

commands = typer.Typer()
rulings = typer.Typer()
commands.add_typer(rulings, name="ruling")
GameOption = Annotated[
    str | None, typer.Option("--game", metavar="GAME", help="A game's name or folder, in place of the current game.")
]


@commands.command()
def ask(
    words: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In your own words, with or without quotes.")],
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    """Quote the rules that answer a question.

    With no current game and no --game, it looks in every bundled game. Examples:
      referee ask can i split my stack
      referee ask "do runes carry over?" --game godslayer
    """
    from referee.rules import report
    from referee.rules.asking import Adviser
    from referee.rules.editions import editions_to_consult
    from referee.rules.rulings import tidied

    question = tidied(" ".join(words), "question")
    editions = editions_to_consult(game)
    answer = Adviser(editions).answer(question)
    if as_json:
        say_json(report.answer_json(answer))
    else:
        say("\n".join(report.answer_lines(answer, editions)) or report.offer(question, game, editions))


@commands.command()
def rule(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WHICH]", help="A number, an id, a section, or a word in the rule.")
    ] = None,
    game: GameOption = None,
    as_json: Json = False,
) -> None:
    """Quote a rule with its sub-rules and related rules, or list the sections.

    Examples:
      referee rule 7.5
      referee rule tower/no-unstacking
      referee rule banish --game godslayer
    """
    from referee.rules import report
    from referee.rules.editions import editions_to_consult
    from referee.rules.lookup import look_up
    from referee.rules.rulings import find_ruling, tidied

    if not words:
        sections = report.contents(editions_to_consult(game))
        _show({"sections": sections} if as_json else report.contents_lines(sections))
    elif re.fullmatch(r"(?i)(r|(table/)?ruling-)[0-9]+", typed := tidied(" ".join(words), "rule")):
        saved = [find_ruling(typed)]
        _show(report.rulings_json(saved) if as_json else report.ruling_lines(saved))
    else:
        found = look_up(typed, game)
        _show(report.found_json(found) if as_json else report.found_lines(found))


@rulings.callback(invoke_without_command=True)
def ruling(context: typer.Context) -> None:
    """Record, list or remove your table's own rulings.

    'ask' finds them in this game and in later ones. Examples:
      referee ruling add "Roll it again." --question "What if a die falls off the table?"
      referee ruling list
      referee ruling remove R1
    """
    if context.invoked_subcommand is None:
        list_rulings()


@rulings.command()
def add(
    words: Annotated[list[str], typer.Argument(metavar="RULING", help="What the table decided.")],
    question: Annotated[str, typer.Option(metavar="TEXT", help="The question it settles, to help 'ask' find it.")] = "",
    game: GameOption = None,
    all_games: Annotated[bool, typer.Option("--all-games", help="Make it hold in every game.")] = False,
) -> None:
    """Record a ruling for the current game or, if there is none, for every game."""
    from generator.source.problems import UserError
    from referee.rules.editions import chosen_edition
    from referee.rules.rulings import save_ruling

    if game and all_games:
        raise UserError("Give --game or --all-games, but not both.")
    edition = None if all_games else chosen_edition(game)
    saved = save_ruling(" ".join(words), question, edition["name"] if edition else "")
    say(f"Saved as ruling R{saved.number}, for {edition['title'] if edition else 'every game'}.")


@rulings.command("list")
def list_rulings(as_json: Json = False) -> None:
    """List the rulings of every game."""
    from referee.rules.report import ruling_lines, rulings_json
    from referee.rules.rulings import saved_rulings

    _show((rulings_json if as_json else ruling_lines)(saved_rulings()))


@rulings.command()
def remove(number: Annotated[str, typer.Argument(metavar="NUMBER", help="As listed, such as R1.")]) -> None:
    """Remove a ruling."""
    from referee.rules.rulings import remove_ruling

    removed = remove_ruling(number)
    say(f"Removed ruling R{removed.number}: {removed.text}")


def _show(output: dict[str, Any] | Iterator[str]) -> None:
    if isinstance(output, dict):
        say_json(output)
    else:
        say("\n".join(output))
