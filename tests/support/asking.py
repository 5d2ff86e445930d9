"""Asking the real referee about the rules."""

from tests.support.referee import referee

RULES = """\
sections:
  - title: Sailing
    rules:
      - id: wind
        text: A ship sails three squares with the wind, and one against it.
      - id: harbour
        text: A ship in harbour cannot be boarded.
        basis: printed
      - id: cargo
        text: Each ship carries at most two crates of cargo.
glossary:
  - {term: Ship, meaning: Your piece., also: [boat]}
"""


def ask(question, game=None):
    return referee("ask", question, "--json", *(["--game", game] if game else [])).json()


def ids(answer):
    return [rule["id"] for rule in answer["rules"]]


def small_game(parent):
    """A designer's game, with no example questions."""
    (folder := parent / "ships").mkdir()
    (folder / "game.yaml").write_text("rules: rules.yaml\ndecks:\n  - {name: all, cards: [{name: Sloop}]}\n", "utf-8")
    (folder / "rules.yaml").write_text(RULES, "utf-8")
    return folder


def edit(file, old, new):
    text = file.read_text("utf-8")
    assert old in text
    file.write_text(text.replace(old, new), "utf-8")
