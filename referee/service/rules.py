"""Questions about the rules, and the table's own rulings."""

from typing import NamedTuple

from generator.common.problems import UserError
from referee.edition import Edition
from referee.rules import rulings
from referee.rules.asking import Adviser, Answer
from referee.rules.indexes import index_of
from referee.rules.lookup import Found, find_rules, no_such_rule
from referee.rules.rulings import Ruling, SavedRulings, tidied
from referee.service.editions import bundled_editions, chosen_edition


class Answered(NamedTuple):
    question: str
    answer: Answer
    editions: list[Edition]
    warnings: list[str]


def editions_to_consult(game: str | None) -> list[Edition]:
    """The game named, or else the current one, or else every bundled one."""
    edition = chosen_edition(game)
    if edition and not edition["rules"]:
        raise UserError(
            f"{edition['title']} has no rules to look in. Name a rules file under 'rules' in its game.yaml."
        )
    return [edition] if edition else bundled_editions()


def ask(question: str, game: str | None = None) -> Answered:
    question, editions, saved = tidied(question, "question"), editions_to_consult(game), rulings.saved_rulings()
    return Answered(question, Adviser(editions, saved.rulings).answer(question), editions, saved.unreadable)


def prepare_to_answer(edition: Edition) -> None:
    """Do now the slow part of the first question."""
    if edition["rules"]:
        index_of(edition)


def look_up(typed: str, game: str | None = None) -> Found:
    """By number, id, section or word."""
    typed, editions = tidied(typed, "rule"), editions_to_consult(game)
    found = find_rules(typed, editions)
    if not found and "/" in typed and not game:  # a full id names its own game
        found = find_rules(typed, editions := bundled_editions())
    if not found:
        raise no_such_rule(typed, editions)
    return found


def add_ruling(text: str, question: str = "", game: str | None = None, all_games: bool = False) -> tuple[Ruling, str]:
    """The ruling, and the title of what it holds for: the game named, the current one, or else every game."""
    if game and all_games:
        raise UserError("Give --game or --all-games, but not both.")
    edition = None if all_games else chosen_edition(game)
    saved = rulings.save_ruling(text, question, edition["lineage"][-1] if edition else "")
    return saved, edition["title"] if edition else "every game"


def list_rulings() -> SavedRulings:
    return rulings.saved_rulings()


def find_ruling(number: str) -> Ruling:
    return rulings.find_ruling(number)


def remove_ruling(number: str) -> Ruling:
    return rulings.remove_ruling(number)
