"""`referee ask`, `rule`, `ruling`, `card` and `search-model`, and what they print."""

import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from generator.common.problems import UserError
from referee.cards.text import card_lines
from referee.commands.options import Json, Language, OtherGame, Root
from referee.commands.reply import Hanging, Reply, print_indexing
from referee.edition import Edition, RuleText
from referee.rules import search_model
from referee.rules.asking import Answer, respelling_note
from referee.rules.lookup import TABLE, Found, Quote, family, items_under, quote_rule, quote_ruling, section_number
from referee.rules.records import Ruling, Wording
from referee.service import rules
from referee.service.translations import card_in, rules_in, translated

commands = typer.Typer(rich_help_panel="Settling disputes")
rulings = typer.Typer()
commands.add_typer(rulings, name="ruling")
models = typer.Typer(no_args_is_help=True, help="Get or remove the model that lets 'ask' search by meaning.")
commands.add_typer(models, name="search-model")
ADD_COMMAND = 'ruling add "YOUR RULING"'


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
        return Reply.of_json(answer_json(answer), warnings)
    lines, steps = list(answer_lines(answer, editions)), next_steps(question, answer, game)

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
        sections = contents(editions if language is None else [translated(each, language) for each in editions])
        return Reply.of_json({"sections": sections}) if as_json else Reply([*contents_lines(sections)])
    if re.fullmatch(r"(?i)\s*(r|(table/)?ruling-)[0-9]+\s*", typed := " ".join(words)):
        return _listing(rules.Records([rules.find_ruling(typed)], [], []), as_json)
    found, warnings = (rules.look_up(typed, game), []) if language is None else rules_in(language, typed, game)
    if as_json:
        return Reply.of_json(found_json(found), warnings)
    return Reply([*found_lines(found)], warnings=warnings)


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
        return Reply.of_json(records_json(saved.rulings, saved.wordings), saved.unreadable)
    if lines := [*records_lines(saved.rulings, saved.wordings)]:
        return Reply(lines, warnings=saved.unreadable)
    none = "Your table has no rulings. Record one with:"
    return Reply([f"{none} referee {ADD_COMMAND}"], [f"{none} {ADD_COMMAND}"], saved.unreadable)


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


def answer_json(answer: Answer) -> dict[str, Any]:
    found = {"sure": answer.sure, "rules": [quote._asdict() for quote in answer.quotes], "cards": answer.cards}
    found |= {"respelt": answer.respelt} if answer.respelt else {}
    return found if answer.overview is None else found | {"overview": answer.overview}


def answer_lines(answer: Answer, editions: list[Edition]) -> Iterator[str]:
    yield from filter(None, [respelling_note(answer)])
    for card in answer.cards:
        title, *text = card_lines(card, editions)
        yield title
        yield from (Hanging("  ", line) for line in text)
    quoted = [list(_with_its_list(quote, answer.quotes, editions)) for quote in answer.quotes]
    if answer.overview is not None:
        yield "The game in a minute:"
        yield from (Hanging("  ", marked=paragraph) for paragraph in answer.overview)
        yield from ["See also:"] if answer.overview else []
    elif answer.sure:
        yield f"The referee is sure of the {'ruling' if answer.quotes[0].basis == TABLE else 'rule'}:"
        yield from quoted.pop(0)
        yield from ["See also:"] if quoted else []
    elif quoted:
        yield "Not sure. The closest:"
    yield from (line for lines in quoted for line in lines)


def _with_its_list(quote: Quote, quotes: list[Quote], editions: list[Edition]) -> Iterator[str]:
    yield quote_line(quote, editions, indent=2)
    yield from (quote_line(item, [], indent=4) for item in items_under(quote, editions) if item not in quotes)


def next_steps(question: str, answer: Answer, game: str | None) -> list[tuple[str, str]]:
    """Advice, each with a command. A command has plain characters only, so that it is safe to paste into any shell."""
    if answer.sure or answer.overview is not None or (answer.cards and not answer.quotes):
        return []
    plain = " ".join(re.sub(r"[^\w\s,.?'-]", " ", question).split())
    folder = game if game and re.fullmatch(r"[\w ./:\\-]+", game) else "GAME"
    command = f'{ADD_COMMAND} --question "{plain}"' + (f' --game "{folder}"' if game else "")
    if not answer.quotes:
        return [("The referee found none of those words in the rules. Try others, or agree on a ruling:", command)]
    numbers = [quote.number for quote in answer.quotes if quote.basis != TABLE]
    steps = [
        ("Say which rule settled it, and the referee will remember:", f"ruling pick {each}") for each in numbers[:1]
    ]
    return [*steps, ("If none does, agree on a ruling:", command)] if answer.weak else steps


def found_json(found: Found) -> dict[str, Any]:
    below, related = family(found.rules[0], found.editions) if len(found.rules) == 1 else ([], [])
    parts = {"rules": found.rules, "sub_rules": below, "related": related}
    return {key: [quote_rule(rule)._asdict() for rule in rules] for key, rules in parts.items()} | {
        "glossary": found.terms
    }


def found_lines(found: Found) -> Iterator[str]:
    yield from (Hanging(f"{entry['term']}: ", marked=entry["meaning"]) for entry in found.terms)
    if len(set(map(section_number, found.rules))) > 1:
        yield from (quote_line(quote_rule(rule), found.editions, indent=2) for rule in found.rules)
        return
    # One rule, or one number in several games, is shown in full.
    in_full = len({rule["number"] for rule in found.rules}) == 1
    for heading, section in groupby(found.rules, lambda rule: _heading(rule, found.editions)):
        yield heading
        for rule in section:
            below, related = family(rule, found.editions) if in_full else ([], [])
            for each in (rule, *below):
                yield quote_line(quote_rule(each), [], indent=2 * each["number"].count("."))
            if related:
                yield "See also:"
                yield from (quote_line(quote_rule(other), [], indent=2) for other in related)


def contents(editions: list[Edition]) -> list[dict[str, str]]:
    """Every section once, though an expansion holds its base game's too."""
    firsts = {_heading(rule, editions): rule for edition in editions for rule in edition["rules"]}
    return [
        {"game": _title(rule, editions), "number": section_number(rule), "title": rule["section"]}
        for rule in firsts.values()
    ]


def contents_lines(sections: list[dict[str, str]]) -> Iterator[str]:
    for game, own in groupby(sections, lambda section: section["game"]):
        yield game
        yield from (f"{section['number']:>4}  {section['title']}" for section in own)


def records_json(rulings: list[Ruling], wordings: list[Wording]) -> dict[str, Any]:
    return {
        "rules": [ruling._asdict() | quote_ruling(ruling)._asdict() for ruling in rulings],
        "wordings": [wording._asdict() | {"number": f"W{wording.number}"} for wording in wordings],
    }


def records_lines(rulings: list[Ruling], wordings: list[Wording]) -> Iterator[str]:
    for ruling in rulings:
        yield quote_line(quote_ruling(ruling), [])
        yield Hanging(" " * len(f"R{ruling.number}  "), f"For {ruling.game or 'every game'}, {ruling.made}.")
    for wording in wordings:
        label = f"W{wording.number}  "
        yield Hanging(label, f'"{wording.question}" ', wording.text, f" ({wording.rule})")
        yield Hanging(" " * len(label), f"For {wording.game}, {wording.made}.")


def quote_line(quote: Quote, among: list[Edition], indent: int = 0) -> str:
    """A rule on one line, which names its game if more than one was consulted."""
    titles = {edition["name"]: f"{edition['title']} " for edition in among if len(among) > 1}
    basis = "your table's ruling" if quote.basis == TABLE else quote.heading or quote.basis
    source = f"house rule: {quote.house_rule}" if quote.house_rule else basis
    text = f'"{quote.question}" {quote.text}' if quote.question else quote.text
    label = f"{' ' * indent}{titles.get(quote.game, '')}{quote.number}  "
    typed, marked = (text, "") if quote.basis == TABLE else ("", text)
    return Hanging(label, typed, marked, f" ({source})")


def _heading(rule: RuleText, editions: list[Edition]) -> str:
    return f"{_title(rule, editions)}, section {section_number(rule)}: {rule['section']}"


def _title(rule: RuleText, editions: list[Edition]) -> str:
    game = rule["id"].rpartition("/")[0]
    return next((edition["title"] for edition in editions if edition["name"] == game), game.title())
