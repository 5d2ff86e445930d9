"""Fit the constants of `referee ask`, and write them to referee/rules/search/fitted.py. Needs the `bench` extra.

    python tests/benchmarks/fit_search.py [--check]

It learns from the development questions and from nothing else. The bundled games are asked four ways: as they are,
with a quarter of their examples held back and used as the questions, with no examples, and with none on every fourth
rule. Nothing is random, so the same files give the same constants. --check fails if they differ from those in use.
"""

import argparse
import json
import os
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import numpy as np

from referee.edition import Edition
from referee.rules.search.index import Index, build_index
from referee.rules.search.ranking import Signal, grounds, rank, signals_of
from referee.rules.search.spelling import respellings, respelt
from referee.rules.search.words import Reading, read
from referee.service.rules import editions_to_consult

ROOT = Path(__file__).parents[2]
DEVELOPMENT = ROOT / "tests/referee/rules/development"
FITTED = ROOT / "referee/rules/search/fitted.py"
RIGHT_WHEN_SURE = 0.993
"""Higher than the 98% that is wanted, because the development questions are easier than new ones."""
LEAST_SURE = 980
"""In thousandths."""
SHRINKAGE = 0.3
WEIGHT_OF = {"as they are": 1.0, "held back": 0.5, "no examples": 0.2, "some examples": 0.15, "rulebooks": 3.0}
"""How much one question counts. Those on rulebooks are few, and alone show what headings and bold type are worth."""


class Case(NamedTuple):
    way: str
    index: Index
    reading: Reading
    signals: dict[str, Signal]
    right: int | None


def with_examples(edition: Edition, kept: Callable[[int, list[str]], list[str]]) -> Edition:
    rules = [{**rule, "questions": kept(place, rule["questions"])} for place, rule in enumerate(edition["rules"])]
    return {**edition, "rules": rules}


def asked(way: str, edition: Edition, questions: list[tuple[str, str | None]]) -> Iterator[Case]:
    index = build_index(edition)
    places = {rule["id"]: place for place, rule in enumerate(edition["rules"])}
    for typed, rule in questions:
        reading = read(respelt(typed, respellings(typed, [index["lexicon"]])), index["lexicon"])
        yield Case(way, index, reading, signals_of(reading, index), places[rule] if rule else None)


def all_cases() -> Iterator[Case]:
    files = sorted(DEVELOPMENT.glob("*.jsonl"))
    lines = [json.loads(line) for file in files for line in file.read_text("utf-8").splitlines()]
    for game in sorted({line["game"] for line in lines}):
        questions = [(line["question"], line["rule"]) for line in lines if line["game"] == game]
        if (DEVELOPMENT / game).exists():
            yield from asked("rulebooks", editions_to_consult(str(DEVELOPMENT / game))[0], questions)
            continue
        (edition,) = editions_to_consult(game)
        own = [rule for rule in edition["rules"] if rule["id"].startswith(f"{game}/")]
        held = [(question, rule["id"]) for rule in own for question in rule["questions"][::4]]
        yield from asked("as they are", edition, questions)
        yield from asked(
            "held back", with_examples(edition, lambda _, all: [q for n, q in enumerate(all) if n % 4]), held
        )
        yield from asked("no examples", with_examples(edition, lambda _, all: []), questions)
        yield from asked(
            "some examples", with_examples(edition, lambda place, all: all if place % 4 else []), questions
        )


def softmax_regression(choices: list[tuple[np.ndarray, int, float]]) -> np.ndarray:
    """Newton's method. Each choice has a row of values for each option, the right option, and how much it counts."""
    size = choices[0][0].shape[1]
    weights = np.zeros(size)
    for step in range(16):
        slope, curve = SHRINKAGE * weights, SHRINKAGE * np.eye(size)
        for rows, right, counts in choices:
            scores = rows @ weights
            chances = np.exp(scores - scores.max())
            chances /= chances.sum()
            centred = rows - chances @ rows
            slope -= counts * centred[right]
            curve += counts * (centred.T * chances) @ centred
        weights -= min(1, 0.1 * (step + 1)) * np.linalg.solve(curve, slope)  # full steps overshoot at first
    return weights.round(2) + 0.0


def fit_weights(cases: list[Case]) -> dict[str, tuple[float, float]]:
    names, choices = [*cases[0].signals, "constant"], []
    for case in cases:
        places = sorted({place for signal in case.signals.values() for place in signal})
        if case.right in places:
            rows = np.array([[*(signal.get(place, 0) for signal in case.signals.values()), 1] for place in places])
            taught = np.array([[case.index["taught"][place]] for place in places])
            choices.append(
                (np.hstack([rows * (1 - taught), rows * taught]), places.index(case.right), WEIGHT_OF[case.way])
            )
    # No likeness may count against a rule. One that would is only making up for another, and is left out.
    may_be_negative = np.isin(names * 2, ["constant", "text size"])
    kept = np.ones(2 * len(names))
    while True:
        weights = softmax_regression([(rows * kept, right, counts) for rows, right, counts in choices])
        if not (negative := (weights < 0) & ~may_be_negative).any():
            break
        kept[negative] = 0
    without, with_them = weights.reshape(2, -1).tolist()
    return dict(zip(names, zip(without, with_them, strict=True), strict=True))


def fit_trust(cases: list[Case], weights: dict[str, tuple[float, float]]) -> tuple[dict[str, float], float]:
    """The weights of the grounds for trust, and the least trust that is called sure."""
    tried = [
        (case, grounds(case.reading, case.signals, ranked, case.index), ranked[0][0] == case.right)
        for case in cases
        if (ranked := rank(case.signals, case.index, weights))
    ]
    rows = np.array([list(values.values()) for _, values, _ in tried])
    right = np.array([is_right for *_, is_right in tried])
    ways = np.array([case.way for case, *_ in tried])
    fitted = softmax_regression(
        [(np.array([0 * row, row]), int(won), WEIGHT_OF[way]) for row, won, way in zip(rows, right, ways, strict=True)]
    )
    trust = 1 / (1 + np.exp(-rows @ fitted))
    # Held-back examples are left out: one that suits two rules is filed under only one of them.
    counted = np.isin(ways, ["as they are", "no examples", "rulebooks"])
    sure = next(
        n / 1000 for n in range(LEAST_SURE, 1000) if right[counted & (trust >= n / 1000)].mean() >= RIGHT_WHEN_SURE
    )
    for way in WEIGHT_OF:
        covered, is_sure = (
            (ways == way) & [case.right is not None for case, *_ in tried],
            (ways == way) & (trust >= sure),
        )
        print(f"{way:15}first {right[covered].mean():.1%}, sure of {is_sure.sum()} and right {right[is_sure].sum()}")
    return dict(zip(tried[0][1], fitted.tolist(), strict=True)), sure


def as_source(weights: dict[str, tuple[float, float]], trust: dict[str, float], sure: float) -> str:
    def rows(values: dict) -> str:
        return "".join(f'    "{name}": {value},\n' for name, value in values.items())

    return (
        '"""Written by tests/benchmarks/fit_search.py. Run it again after changing a signal."""\n\n'
        f"WEIGHTS: dict[str, tuple[float, float]] = {{\n{rows(weights)}}}\n"
        '"""Of each signal, for a rule without example questions and for a rule with them."""\n'
        f"TRUST = {{\n{rows(trust)}}}\n"
        '"""Of each ground, in the log-odds that the first rule is right."""\n'
        f"SURE = {sure}\n"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--check", action="store_true")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        os.environ["REFEREE_HOME"] = home  # no game in progress
        cases = list(all_cases())
    weights = fit_weights(cases)
    source = as_source(weights, *fit_trust(cases, weights))
    if not options.check:
        FITTED.write_text(source, "utf-8")
    elif source != FITTED.read_text("utf-8"):
        raise SystemExit(f"{FITTED.name} is out of date.")


if __name__ == "__main__":
    main()
