"""Measure `referee ask` on labelled questions.

    python tests/benchmarks/questions.py FILE.jsonl [--misses] [--books FOLDER] [--model FOLDER]

Each line of the file is {"game", "question", "rule"}, where "rule" is an id, or null when no rule covers it.
"also" may list other rules that settle it alone.
"game" is a bundled game, or a folder or rulebook beside the file. Lines with a "kind" are also counted by kind.

For other people's rulebooks, a line is {"repository", "path", "language", "question", "phrases"}. The book is at
REPOSITORY/PATH in the folder of books. A quote is right if it holds one of the phrases, and there are none when no rule
covers the question. Each language is counted apart.
"""

import argparse
import json
import os
import re
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.edition import RuleText
from referee.rules import search_model
from referee.rules.asking import Adviser
from referee.service.rules import editions_to_consult


class Trial(NamedTuple):
    question: str
    rule: str | None
    quoted: list[str]
    sure: bool
    weak: bool
    kind: str
    language: str

    @property
    def is_right(self) -> bool:
        return self.quoted[:1] == ([self.rule] if self.rule else [])


def right_rules(case: dict, rules: list[RuleText]) -> list[str]:
    if "phrases" not in case:
        return [case["rule"], *case.get("also", ())] if case["rule"] else []

    def plain(text: str) -> str:
        return " ".join(re.findall(r"[^\W_]+", text.casefold()))

    right = [rule["id"] for rule in rules if any(plain(each) in plain(rule["text"]) for each in case["phrases"])]
    return right or ["a phrase that no quote holds"] * bool(case["phrases"])


def try_questions(file: Path, books: Path | None = None) -> list[Trial]:
    @cache
    def opened(game: str) -> tuple[Adviser, list[RuleText]]:
        editions = editions_to_consult(str(own) if (own := (books or file.parent) / game).exists() else game)
        return Adviser(editions), editions[0]["rules"]

    trials = []
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        case = json.loads(line)
        adviser, rules = opened(case.get("game") or f"{case['repository']}/{case['path']}")
        answer, wanted = adviser.answer(case["question"]), right_rules(case, rules)
        quoted = [quote.id for quote in answer.quotes]
        right = next((rule for rule in (*quoted, *wanted) if rule in wanted), None)
        kind, language = case.get("kind", ""), case.get("language", "en")
        trials.append(Trial(case["question"], right, quoted, answer.sure, answer.weak, kind, language))
    return trials


def figures(trials: list[Trial]) -> dict[str, tuple[int, int]]:
    """Each measure, as so many out of so many."""

    def tally(results: Iterable[bool]) -> tuple[int, int]:
        listed = list(results)
        return sum(listed), len(listed)

    covered = [trial for trial in trials if trial.rule]
    return {
        "right rule first": tally(trial.is_right for trial in covered),
        **{
            f"  {kind}": tally(trial.is_right for trial in covered if trial.kind == kind)
            for kind in sorted({trial.kind for trial in covered} - {""})
        },
        "right rule in the top three": tally(trial.rule in trial.quoted for trial in covered),
        "covered, but given no rule": tally(not trial.quoted for trial in covered),
        "uncovered, and given no rule": tally(trial.is_right for trial in trials if not trial.rule),
        "uncovered, and a ruling offered": tally(each.weak or not each.quoted for each in trials if not each.rule),
        "sure": tally(trial.sure for trial in trials),
        "right when sure": tally(trial.is_right for trial in trials if trial.sure),
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument(
        "--misses", action="store_true", help="list them; a set whose misses you read is no longer blind"
    )
    parser.add_argument("--books", type=Path, help="the folder of rulebooks, if they are not beside the file")
    parser.add_argument("--model", type=Path, help="search by meaning too, with the model in this folder")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home  # no game in progress and no rulings
        if options.model:
            search_model.get(options.model)
        trials = try_questions(options.file, options.books)
    for trial in trials:
        if options.misses and not trial.is_right:
            print(f"{trial.question}\n    wanted {trial.rule}, {'sure of' if trial.sure else 'got'} {trial.quoted}")
    for language in sorted({trial.language for trial in trials}):
        print(f"Language: {language}")
        for name, (count, total) in figures([trial for trial in trials if trial.language == language]).items():
            print(f"{name:32}{count:5} of {total:<5}{f'{count / total:7.1%}' if total else ''}")


if __name__ == "__main__":
    main()
