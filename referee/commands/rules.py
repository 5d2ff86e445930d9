"""`referee ask`, `rule` and `ruling`."""

import re
from typing import Annotated

import typer

from referee.commands.options import Json, Language, OtherGame, Root
from referee.commands.reply import Reply
from referee.commands.text import rules as text
from referee.rules.rulings import SavedRulings
from referee.service import rules
from referee.service.translations import rules_in, translated

commands = typer.Typer(rich_help_panel="Settling disputes")
rulings = typer.Typer()
commands.add_typer(rulings, name="ruling")


@commands.command()
def ask(
    words: Annotated[list[str], typer.Argument(metavar="QUESTION", help="In your own words, with or without quotes.")],
    game: OtherGame = None,
    root: Root = None,
    as_json: Json = False,
) -> Reply:
    """Quote the rules that answer a question.

    With no current game and no --game, it looks in every bundled game. Examples:
      referee ask can i split my stack
      referee ask "do runes carry over?" --game godslayer
    """
    question, answer, editions, warnings = rules.ask(" ".join(words), game)
    if as_json:
        return Reply.of_json(text.answer_json(answer), warnings)
    if lines := list(text.answer_lines(answer, editions)):
        return Reply(lines, warnings=warnings)
    refusal, command = text.offer(question, game, editions)
    return Reply([refusal, f"  referee {command}"], [refusal, f"  {command}"], warnings)


@commands.command()
def rule(
    words: Annotated[
        list[str] | None, typer.Argument(metavar="[WHICH]", help="A number, an id, a section, or a word in the rule.")
    ] = None,
    game: OtherGame = None,
    language: Language = None,
    root: Root = None,
    as_json: Json = False,
) -> Reply:
    """Quote a rule with its sub-rules and related rules, or list the sections.

    Examples:
      referee rule 7.5
      referee rule tower/no-unstacking
      referee rule banish --game godslayer
    """
    if not words:
        editions = rules.editions_to_consult(game)
        sections = text.contents(editions if language is None else [translated(each, language) for each in editions])
        return Reply.of_json({"sections": sections}) if as_json else Reply([*text.contents_lines(sections)])
    if re.fullmatch(r"(?i)\s*(r|(table/)?ruling-)[0-9]+\s*", typed := " ".join(words)):
        return _listing(SavedRulings([rules.find_ruling(typed)], []), as_json)
    found, warnings = (rules.look_up(typed, game), []) if language is None else rules_in(language, typed, game)
    if as_json:
        return Reply.of_json(text.found_json(found), warnings)
    return Reply([*text.found_lines(found)], warnings=warnings)


@rulings.callback(invoke_without_command=True)
def ruling(context: typer.Context) -> Reply:
    """Record, list or remove your table's own rulings.

    'ask' finds them in this game and in later ones. Examples:
      referee ruling add "Roll it again." --question "What if a die falls off the table?"
      referee ruling list
      referee ruling remove R1
    """
    return Reply() if context.invoked_subcommand else list_rulings()


@rulings.command()
def add(
    words: Annotated[list[str], typer.Argument(metavar="RULING", help="What the table decided.")],
    question: Annotated[str, typer.Option(metavar="TEXT", help="The question it settles, to help 'ask' find it.")] = "",
    game: OtherGame = None,
    root: Root = None,
    all_games: Annotated[bool, typer.Option("--all-games", help="Make it hold in every game.")] = False,
) -> Reply:
    """Record a ruling for the current game or, if there is none, for every game."""
    saved, title = rules.add_ruling(" ".join(words), question, game, all_games)
    return Reply([f"Saved as ruling R{saved.number}, for {title}."])


@rulings.command("list")
def list_rulings(as_json: Json = False) -> Reply:
    """List the rulings of every game."""
    return _listing(rules.list_rulings(), as_json)


@rulings.command()
def remove(number: Annotated[str, typer.Argument(metavar="NUMBER", help="As listed, such as R1.")]) -> Reply:
    """Remove a ruling."""
    removed = rules.remove_ruling(number)
    return Reply([f"Removed ruling R{removed.number}: {removed.text}"])


def _listing(saved: SavedRulings, as_json: bool) -> Reply:
    if as_json:
        return Reply.of_json(text.rulings_json(saved.rulings), saved.unreadable)
    if saved.rulings:
        return Reply([*text.ruling_lines(saved.rulings)], warnings=saved.unreadable)
    none = "Your table has no rulings. Record one with:"
    return Reply([f"{none} referee {text.ADD_COMMAND}"], [f"{none} {text.ADD_COMMAND}"], saved.unreadable)
