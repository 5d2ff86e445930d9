"""Making an Edition from a game that has been read. It is apart from the Edition, which must be quick to import."""

import re
from pathlib import Path
from typing import Any

from generator.common.problems import Place, Problems, UserError
from generator.source.files.locate import bundled_games, find_file, is_markdown, read_text
from generator.source.files.located import place_of
from generator.source.files.yaml_file import read_yaml
from generator.source.model.components import Board
from generator.source.model.game import Deck, Game
from generator.source.model.records import validate
from generator.source.templating.fill_ins import filled_in
from referee.edition import SUMMARY_TITLE, Edition, RuleText, Script, source_of


def make_edition(game: Game, chosen: dict[str, bool | int | str], board: Board | None = None) -> Edition:
    game = filled_in(game, Problems(), chosen)  # 'pnp check' reports a fill-in that has no value
    board = board or game.played_board()
    edition = Edition(
        name=game.name,
        title=game.title,
        source=source_of(game.file),
        lineage=[_kept_under(each) for each in game.lineage()],
        settings=dict(game.referee),
        house=chosen,
        cards=[card for each in game.lineage() for deck in each.decks for card in _played_cards(deck, game, chosen)],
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
                headings=list(rule.headings),
                terms=list(rule.terms),
            )
            for rule in game.played_rules(chosen)
        ],
        glossary=[
            term.model_dump(mode="json") for each in game.lineage() if each.rules for term in each.rules.glossary
        ],
        summary=_summary(game),
        version=game.version,
        language=game.language,
    )
    return edition | {"script": _script(game)} if game.referee.get("script") else edition


def other_board(game: Game, path: str, is_typed: bool) -> Board:
    """Read the board that a house rule names. Only a typed path may start from the current folder."""
    if is_typed:
        file = next((folder / path for folder in (Path(), game.file.parent) if (folder / path).is_file()), None)
        if file is None:
            raise UserError(f"The board file '{path}' is missing.")
    else:
        file = find_file(path, Place(game.file))
    problems = Problems()
    with problems.gathering():
        board = validate(Board, read_yaml(file, problems), Place(file))
    problems.stop_on_errors()
    return board


def _kept_under(game: Game) -> str:
    """The name that a game's rulings are kept under. A designer's game never gets a bundled game's."""
    if is_markdown(game.file):
        return f"./{game.title}"
    return f"{'./' * (bundled_games().get(game.name, game.file) != game.file)}{game.name}"


def _summary(game: Game) -> list[str]:
    """The booklet's summary, without what only print can show: pointers to rules, and icons beside their names."""
    if not game.rulebook or any(rule.headings for rule in game.played_rules({})):  # Markdown's is among its rules
        return []
    blocks = next((chapter.blocks for chapter in game.rulebook.chapters if SUMMARY_TITLE.search(chapter.title)), ())
    texts = (re.sub(r" ?\(\[rule:[^()]*\]\)", "", block.text) for block in blocks if block.text)
    texts = (re.sub(r"(?i)\b((\w+?)s?\**) \[\2\]", r"\1", text) for text in texts)
    return [re.sub(r" ?\[([\w-]+)\]", r" \1", text) for text in texts]


def _script(game: Game) -> Script:
    """Read the game's script as text, without running any of it."""
    owner = next(each for each in reversed(game.lineage()) if "script" in (each.referee_block or ()))
    file = find_file(game.referee["script"], place_of(owner.referee_block, "script", default=Place(owner.file)))
    text = "\n".join(re.split(r"\r\n?", read_text(file)))
    pairs = (pair for each in game.lineage() for deck in each.decks for pair in deck.columns)
    columns = {heading: key.rpartition(":")[2] for key, heading in pairs}
    return Script(folder=str(owner.file.parent.resolve()), file=str(file), text=text, columns=columns)


def _played_cards(deck: Deck, game: Game, chosen: dict[str, bool | int | str]) -> list[dict[str, Any]]:
    """A card that a house rule leaves out keeps its place, with no copies."""
    cards = [{**card.values(), "deck": deck.name, "where": str(card.place())} for card in deck.cards]
    for field in (rule.only for rule in game.house_rules if rule.only and chosen.get(rule.name)):
        marked = [str(card.get(field) or "no").casefold() not in ("no", "false") for card in cards]
        if any(marked):
            cards = [card if is_kept else card | {"copies": 0} for card, is_kept in zip(cards, marked, strict=True)]
    return cards
