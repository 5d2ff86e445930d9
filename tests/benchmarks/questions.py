"""Measure `referee ask` on labelled questions.

    python tests/benchmarks/questions.py FILE.jsonl [--misses]

Each line of the file is {"game", "question", "rule"}, where "rule" is an id, or null when no rule covers it.
"also" may list other rules that settle it alone.
"game" is a bundled game, or a folder or rulebook beside the file. Lines with a "kind" are also counted by kind.
"""

import argparse
import json
import os
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from referee.rules.asking import Adviser
from referee.service.rules import editions_to_consult


class Trial(NamedTuple):
    question: str
    rule: str | None
    quoted: list[str]
    sure: bool
    weak: bool
    kind: str

    @property
    def is_right(self) -> bool:
        return self.quoted[:1] == ([self.rule] if self.rule else [])


def try_questions(file: Path) -> list[Trial]:
    adviser = cache(
        lambda game: Adviser(editions_to_consult(str(own) if (own := file.parent / game).exists() else game))
    )
    trials = []
    for line in filter(str.strip, file.read_text(encoding="utf-8").splitlines()):
        case = json.loads(line)
        answer = adviser(case["game"]).answer(case["question"])
        quoted = [quote.id for quote in answer.quotes]
        right = next((rule for rule in quoted if rule in (case["rule"], *case.get("also", ()))), case["rule"])
        trials.append(Trial(case["question"], right, quoted, answer.sure, answer.weak, case.get("kind", "")))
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
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home  # no game in progress and no rulings
        trials = try_questions(options.file)
    for trial in trials:
        if options.misses and not trial.is_right:
            print(f"{trial.question}\n    wanted {trial.rule}, {'sure of' if trial.sure else 'got'} {trial.quoted}")
    for name, (count, total) in figures(trials).items():
        print(f"{name:32}{count:5} of {total:<5}{f'{count / total:7.1%}' if total else ''}")


if __name__ == "__main__":
    main()
