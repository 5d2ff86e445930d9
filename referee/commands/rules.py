"""`referee ask`, `rule`, `ruling`, `card` and `search-model`."""

import re
from pathlib import Path
from typing import Annotated

import typer

from generator.common.problems import UserError
from referee.cards.text import card_lines
from referee.commands.options import Json, Language, OtherGame, Root
from referee.commands.printing import print_indexing
from referee.commands.reply import Hanging, Reply
from referee.commands.text import rules as text
from referee.rules import search_model
from referee.rules.records import Ruling
from referee.service import rules
from referee.service.translations import card_in, rules_in, translated

commands = typer.Typer(rich_help_panel="Settling disputes")
rulings = typer.Typer()
commands.add_typer(rulings, name="ruling")
models = typer.Typer(no_args_is_help=True, help="Get or remove the model that lets 'ask' search by meaning.")
commands.add_typer(models, name="search-model")


@commands.command()
def ask(
    context: typer.Context,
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
    # The live screen shows progress in its own way.
    answered = rules.ask(" ".join(words), game, context.obj or print_indexing)
    rules.note_question(answered)
    question, answer, editions, warnings = answered
    warnings = [*warnings, *filter(None, [rules.advice_on_model(answered, may_suggest=not as_json)])]
    if as_json:
        return Reply.of_json(text.answer_json(answer), warnings)
    lines, steps = list(text.answer_lines(answer, editions)), text.next_steps(question, answer, game)

    def with_steps(program: str) -> list[str]:
        return [*lines, *(line for advice, command in steps for line in (advice, f"  {program}{command}"))]

    return Reply(with_steps("referee "), with_steps(""), warnings)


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
        return _listing(rules.Records([rules.find_ruling(typed)], [], []), as_json)
    found, warnings = (rules.look_up(typed, game), []) if language is None else rules_in(language, typed, game)
    if as_json:
        return Reply.of_json(text.found_json(found), warnings)
    return Reply([*text.found_lines(found)], warnings=warnings)


@rulings.callback(invoke_without_command=True)
def ruling(context: typer.Context) -> Reply:
    """Record your table's own rulings, or pick the rule that settled a question.

    'ask' finds them in this game and in later ones. Examples:
      referee ruling add "Roll it again." --question "What if a die falls off the table?"
      referee ruling pick 6.3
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


@rulings.command()
def pick(
    words: Annotated[list[str], typer.Argument(metavar="RULE", help="Its number or its id.")],
    question: Annotated[str, typer.Option(metavar="TEXT", help="In place of the last question asked.")] = "",
    game: OtherGame = None,
    root: Root = None,
) -> Reply:
    """Say which rule settled the last question. Asked again, that rule comes first."""
    typed = " ".join(words)
    wording, rule = rules.pick_rule(question, typed, game) if question else rules.pick_for_last_question(typed, game)
    saved = f'Saved as wording W{wording.number}. "{wording.question}" now gets:'
    return Reply([saved, Hanging(f"  {rule['number']}  ", marked=rule["text"])])


@rulings.command("list")
def list_rulings(as_json: Json = False) -> Reply:
    """List the rulings and remembered wordings of every game."""
    return _listing(rules.list_records(), as_json)


@rulings.command()
def remove(number: Annotated[str, typer.Argument(metavar="NUMBER", help="As listed, such as R1 or W1.")]) -> Reply:
    """Remove a ruling or a wording."""
    removed = rules.remove_record(number)
    if isinstance(removed, Ruling):
        return Reply([f"Removed ruling R{removed.number}: {removed.text}"])
    return Reply([f"Removed wording W{removed.number}: {removed.question}"])


def _listing(saved: rules.Records, as_json: bool) -> Reply:
    if as_json:
        return Reply.of_json(text.records_json(saved.rulings, saved.wordings), saved.unreadable)
    if lines := [*text.ruling_lines(saved.rulings), *text.wording_lines(saved.wordings)]:
        return Reply(lines, warnings=saved.unreadable)
    none = "Your table has no rulings. Record one with:"
    return Reply([f"{none} referee {text.ADD_COMMAND}"], [f"{none} {text.ADD_COMMAND}"], saved.unreadable)


@commands.command()
def card(
    name: Annotated[list[str], typer.Argument(metavar="NAME", help="Its name, or the start of it.")],
    game: OtherGame = None,
    language: Language = None,
    root: Root = None,
    as_json: Json = False,
) -> Reply:
    """Show a card of the current game, or of any bundled one.

    Example:
      referee card heavy infantry
    """
    typed = " ".join(name)
    found, edition, warnings = (
        (*rules.look_up_card(typed, game), []) if language is None else card_in(language, typed, game)
    )
    return Reply.of_json(found, warnings) if as_json else Reply(card_lines(found, [edition]), warnings=warnings)


@models.command()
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


@models.command("remove")
def remove_model() -> Reply:
    """Delete the model. 'ask' then goes by words alone."""
    return Reply(["Removed the search model." if search_model.remove() else "There is no search model to remove."])
