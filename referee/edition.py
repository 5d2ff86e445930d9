"""A game as one table plays it: plain JSON, so that a saved game can keep its own copy."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, TypedDict


class RuleText(TypedDict):
    id: str
    number: str
    section: str
    text: str
    basis: str
    see: list[str]
    questions: list[str]
    house_rule: str | None


class Edition(TypedDict):
    name: str
    title: str
    settings: dict[str, Any]
    """The `referee:` block of game.yaml."""
    house: dict[str, bool | int | str]
    """The house rules in force. Times are in seconds."""
    cards: list[dict[str, Any]]
    """Every field of every design, the base game's too, with `deck` and `where` (FILE:LINE) added."""
    board: dict[str, Any] | None
    rules: list[RuleText]
    glossary: list[dict[str, Any]]


def own_id(rule_id: str) -> str:
    """A rule's id without its game, whose name differs in a designer's copy."""
    return rule_id.rpartition("/")[2]


def cited(rule: RuleText) -> str:
    source = f"house rule {rule['house_rule']}" if rule["house_rule"] else rule["basis"]
    return f"Rule {rule['number']} ({source}): {rule['text']}"


def load_edition(game_name: str, house: Sequence[str] = ()) -> Edition:
    """Read a GAME argument, with house rules as typed after --house."""
    from generator.source.components import Board
    from generator.source.fill_ins import filled_in
    from generator.source.house import choose_house_rules
    from generator.source.loading import load_game
    from generator.source.problems import Place, Problems, UserError
    from generator.source.records import validate
    from generator.source.yaml_file import read_yaml
    from referee.settings import check_settings

    game = load_game(game_name)
    for each in game.lineage():
        check_settings(each.referee, each.file)
    chosen = choose_house_rules(game.house_rules, [*game.house, *house])
    game = filled_in(game, Problems(), chosen)  # 'pnp check' reports a fill-in that has no value
    board = next((each.board for each in reversed(game.lineage()) if each.board), None)
    if "board" in chosen:
        typed = str(chosen["board"])
        # A path in game.yaml starts from its folder. One that is typed may start from here too.
        folders = [Path()] if "board" in choose_house_rules(game.house_rules, house) else []
        file = next((folder / typed for folder in (*folders, game.file.parent) if (folder / typed).is_file()), None)
        if file is None:
            raise UserError(f"The board file '{typed}' is missing.")
        problems = Problems()
        with problems.gathering():
            board = validate(Board, read_yaml(file, problems), Place(file))
        problems.stop_on_errors()
    return Edition(
        name=game.name,
        title=game.title,
        settings=dict(game.referee),
        house=chosen,
        cards=[
            {**card.values(), "deck": deck.name, "where": str(card.place())}
            for each in game.lineage()
            for deck in each.decks
            for card in deck.cards
        ],
        board={**board.values(), "size": list(board.size), "where": str(board.place())} if board else None,
        rules=[
            RuleText(
                id=rule.id,
                number=rule.number,
                section=rule.section,
                text=rule.text,
                basis=rule.basis,
                see=list(rule.see),
                questions=list(rule.questions),
                house_rule=rule.house_rule,
            )
            for rule in game.played_rules(chosen)
        ],
        glossary=[
            term.model_dump(mode="json") for each in game.lineage() if each.rules for term in each.rules.glossary
        ],
    )
