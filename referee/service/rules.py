"""Questions about the rules, and the table's own rulings."""

from collections.abc import Sequence
from typing import NamedTuple

from generator.common.problems import UserError
from referee.advice import AdvisedError
from referee.cards import CardFields
from referee.cards.parsing import find_card
from referee.edition import Edition, RuleText
from referee.rules import records, search_model
from referee.rules.asking import Adviser, Answer
from referee.rules.lookup import Found, find_rules, no_such_rule
from referee.rules.records import RULINGS, WORDINGS, LastQuestion, Ruling, Wording, save_ruling, tidied
from referee.rules.search.index import Progress, index_of
from referee.rules.search_model import lacks_examples, meanings_of
from referee.service.editions import bundled_editions, chosen_edition
from referee.service.matches import edition_played


class Answered(NamedTuple):
    question: str
    answer: Answer
    editions: list[Edition]
    warnings: list[str]


class Records(NamedTuple):
    """The table's rulings and remembered wordings, oldest first."""

    rulings: list[Ruling]
    wordings: list[Wording]
    unreadable: list[str]
    """A message for each file that cannot be read, and is left as it is."""


def editions_to_consult(game: str | None) -> list[Edition]:
    """The editions in which to look up a rule. A game that has no rules is refused."""
    editions = _editions(game)
    if not editions[0]["rules"]:
        raise _no_rules(editions[0])
    return editions


def _editions(game: str | None) -> list[Edition]:
    """The game named, or else the current one, or else every bundled one."""
    return [edition] if (edition := chosen_edition(game)) else bundled_editions()


def _no_rules(edition: Edition) -> UserError:
    reason = f"{edition['title']} has no rules to look in."
    if edition["source"]:
        return UserError(f"{reason} Name a rules file under 'rules' in its game.yaml.")
    return AdvisedError(reason, "'ask' finds your table's rulings, and --game can name a Markdown rulebook.")


def ask(question: str, game: str | None = None, on_progress: Progress = lambda done, total: None) -> Answered:
    """`on_progress` hears of the indexing that a game's first question needs."""
    question, editions, saved = tidied(question, "question"), _editions(game), list_records()
    answer = Adviser(editions, saved.rulings, saved.wordings, on_progress).answer(question)
    if editions[0]["source"] and not (editions[0]["rules"] or answer.quotes or answer.cards):
        raise _no_rules(editions[0])
    return Answered(question, answer, editions, saved.unreadable)


def prepare_to_answer(edition: Edition, on_progress: Progress = lambda done, total: None) -> None:
    """Do now the slow part of the first question."""
    if edition["rules"]:
        index_of(edition, on_progress)
        meanings_of(edition, on_progress)


def advice_on_model(answered: Answered, may_suggest: bool) -> str:
    """`may_suggest` says that a person who can install things will read it."""
    return search_model.advice(may_suggest) if any(map(lacks_examples, answered.editions)) else ""


def pick_rule(
    question: str, rule: str, game: str | None = None, quoted: Sequence[str] = ()
) -> tuple[Wording, RuleText]:
    """Remember that `rule`, a number or an id, settled the question.

    If several games have that number, the one among the `quoted` ids is meant.
    """
    question, rule, editions = tidied(question, "question"), tidied(rule, "rule"), editions_to_consult(game)
    found = find_rules(rule, editions)
    if not found or not found.rules:
        raise no_such_rule(rule, editions)
    meant = [each for each in found.rules if each["id"] in quoted] or found.rules
    if len(meant) > 1:
        ids = ", ".join(each["id"] for each in meant[:4]) + ", ..." * (len(meant) > 4)
        raise UserError(f"'{rule}' could be more than one rule ({ids}). Give its full number or its id.")
    edition = next(edition for edition in editions if meant[0] in edition["rules"])
    return records.save_wording(question, meant[0], edition), meant[0]


def note_question(answered: Answered) -> None:
    """Keep the question on disk, so that a later `ruling pick` in the shell knows what was asked."""
    source = answered.editions[0]["source"] if len(answered.editions) == 1 else ""
    records.note_question(LastQuestion(answered.question, source, [quote.id for quote in answered.answer.quotes]))


def pick_for_last_question(rule: str, game: str | None = None) -> tuple[Wording, RuleText]:
    if not (last := records.last_question()):
        raise UserError("Nothing has been asked yet. Ask the question first, or give it with --question.")
    playing = chosen_edition(None)
    # A match numbers its rules as they were when it started.
    asked_in = None if playing and playing["source"] == last.source else last.source or None
    return pick_rule(last.question, rule, game or asked_in, last.quoted)


def look_up(typed: str, game: str | None = None) -> Found:
    """Find rules by number, id, section or word."""
    typed, is_full_id = tidied(typed, "rule"), "/" in typed and not game
    found = find_rules(typed, editions := _editions(game) if is_full_id else editions_to_consult(game))
    if not found and is_full_id:  # which names its own game
        found = find_rules(typed, editions := bundled_editions())
    if not found:
        raise no_such_rule(typed, editions)
    return found


def look_up_card(typed: str, game: str | None = None) -> tuple[CardFields, Edition]:
    """Look in the game named. Without one, look in the current game and then in every bundled one."""
    editions = _editions(game)
    cards = [card for edition in editions for card in edition["cards"]]
    try:
        card = find_card(cards, typed)
    except UserError:
        if game or any(str(each["name"]).casefold().startswith(typed.casefold()) for each in cards):
            raise
        editions = [*bundled_editions(), *editions]
        card = find_card([card for edition in editions for card in edition["cards"]], typed)
    return card, next(edition for edition in editions if card in edition["cards"])


def add_ruling(text: str, question: str = "", game: str | None = None, all_games: bool = False) -> tuple[Ruling, str]:
    """The ruling, and the title of what it holds for: the game named, the current one, or else every game."""
    if game and all_games:
        raise UserError("Give --game or --all-games, but not both.")
    edition = None if all_games else chosen_edition(game)
    saved = save_ruling(text, question, edition["lineage"][-1] if edition else "")
    return saved, edition["title"] if edition else "every game"


def list_records() -> Records:
    (rulings, bad_rulings), (picked, bad_wordings) = RULINGS.all(), WORDINGS.all()
    return Records(rulings, picked, [*bad_rulings, *bad_wordings])


def table_rulings() -> list[Ruling]:
    """The rulings that hold in the current match."""
    games = ("", *edition_played()["lineage"])
    return [ruling for ruling in RULINGS.all()[0] if ruling.game in games]


def find_ruling(number: str) -> Ruling:
    return RULINGS.find(number)


def remove_record(number: str) -> Ruling | Wording:
    """R1, or a bare number, is a ruling. W1 is a wording."""
    return WORDINGS.remove(number) if number.strip().casefold().startswith("w") else RULINGS.remove(number)
