"""A game as one table plays it: plain JSON, so that a saved game can keep its own copy."""

import json
import re
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any, NotRequired, TypedDict
from zlib import crc32

if TYPE_CHECKING:
    from generator.source.model.components import Board
    from generator.source.model.game import Deck, Game


class RuleText(TypedDict):
    id: str
    number: str
    section: str
    text: str
    basis: str
    see: list[str]
    questions: list[str]
    house_rule: str | None
    headings: NotRequired[list[str]]
    """Over a passage of a Markdown rulebook, its chapter's first."""
    terms: NotRequired[list[str]]
    """That passage's words in bold."""


class Script(TypedDict):
    folder: str
    """That of the game that names it, which must be trusted before it runs."""
    file: str
    text: str


class Edition(TypedDict):
    name: str
    title: str
    source: str
    """A bundled game's name, or the whole path of a designer's file."""
    lineage: list[str]
    """What rulings are kept under: a name for each game that this one expands, and then its own."""
    settings: dict[str, Any]
    """The `referee:` block of game.yaml."""
    house: dict[str, bool | int | str]
    """The house rules in force. Times are in seconds."""
    cards: list[dict[str, Any]]
    """Every field of every design, the base game's too, with `deck` and `where` (FILE:LINE) added."""
    board: dict[str, Any] | None
    rules: list[RuleText]
    glossary: list[dict[str, Any]]
    summary: NotRequired[list[str]]
    """The paragraphs of the booklet's chapter that tells the game in brief."""
    script: NotRequired[Script]
    version: NotRequired[str]
    language: NotRequired[str]
    fingerprint: NotRequired[str]
    """A digest of the game under no house rules, so that it changes only when the files do."""


SUMMARY_TITLE = re.compile(r"(?i)overview|summary|in a minute|in brief")


def own_id(rule_id: str) -> str:
    """A rule's id without its game, whose name differs in a designer's copy."""
    return rule_id.rpartition("/")[2]


def rule_with_id(edition: Edition, rule_id: str) -> RuleText | None:
    """In a designer's copy, the rule of that name under the copy's own."""
    named = [rule for rule in edition["rules"] if own_id(rule["id"]) == own_id(rule_id)]
    return next((rule for rule in named if rule["id"] == rule_id), named[-1] if named else None)


def cited(rule: RuleText) -> str:
    from generator.source.model.markup import parse

    source = f"house rule {rule['house_rule']}" if rule["house_rule"] else rule["basis"]
    return f"Rule {rule['number']} ({source}): {''.join(span.text for span in parse(rule['text'], ()))}"


def changed_parts(old: Edition, new: Edition) -> list[str]:
    before, after = (json.loads(json.dumps(_parts(edition))) for edition in (old, new))  # Tuples become lists.
    return [part for part in before if before[part] != after[part]]


def fingerprint(edition: Edition) -> str:
    return f"{crc32(json.dumps(_parts(edition), default=str).encode()):08x}"


def _parts(edition: Edition) -> dict[str, object]:
    """What a player would notice a change in. A card that has only moved in its file is the same card."""
    return {
        "cards": [card | {"where": ""} for card in edition["cards"]],
        "board": edition["board"] and edition["board"] | {"where": ""},
        "rules": [rule["text"] for rule in edition["rules"]],
        "settings": edition["settings"],
        "script": edition["script"]["text"] if "script" in edition else None,
    }


def source_of(file: Path) -> str:
    from generator.source.files.locate import bundled_games

    return next((name for name, bundled in bundled_games().items() if bundled == file), str(file))


def file_of(source: str) -> Path | None:
    """None if it has gone."""
    from generator.common.problems import UserError
    from generator.source.files.locate import bundled_games, find_game

    file = bundled_games().get(source, Path(source))
    with suppress(UserError):
        return find_game(str(file)) if file.is_absolute() else None
    return None


def other_board(game: "Game", path: str, is_typed: bool) -> "Board":
    """The house rule's board. A path that was typed may start from here. One in game.yaml is the game's own file."""
    from generator.common.problems import Place, Problems, UserError
    from generator.source.files.locate import find_file
    from generator.source.files.yaml_file import read_yaml
    from generator.source.model.components import Board
    from generator.source.model.records import validate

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


def _kept_under(game: "Game") -> str:
    """A designer's folder may have a bundled game's name, and many a rulebook is RULES.md. Rulings must not mix."""
    from generator.source.files.locate import bundled_games, is_markdown

    if is_markdown(game.file):
        return f"./{game.title}"
    return f"{'./' * (bundled_games().get(game.name, game.file) != game.file)}{game.name}"


def _summary(game: "Game") -> list[str]:
    """Without what only print can show: pointers to rules, and icons beside their own names."""
    if not game.rulebook or any(rule.headings for rule in game.played_rules({})):  # Markdown's is among its rules
        return []
    blocks = next((chapter.blocks for chapter in game.rulebook.chapters if SUMMARY_TITLE.search(chapter.title)), ())
    texts = (re.sub(r" ?\(\[rule:[^()]*\]\)", "", block.text) for block in blocks if block.text)
    texts = (re.sub(r"(?i)\b((\w+?)s?\**) \[\2\]", r"\1", text) for text in texts)
    return [re.sub(r" ?\[([\w-]+)\]", r" \1", text) for text in texts]


def _script(game: "Game") -> Script:
    """Reading it runs none of it."""
    from generator.common.problems import Place
    from generator.source.files.locate import find_file, read_text
    from generator.source.files.located import place_of

    owner = next(each for each in reversed(game.lineage()) if "script" in (each.referee_block or ()))
    file = find_file(game.referee["script"], place_of(owner.referee_block, "script", default=Place(owner.file)))
    text = "\n".join(re.split(r"\r\n?", read_text(file)))
    return Script(folder=str(owner.file.parent.resolve()), file=str(file), text=text)


def _played_cards(deck: "Deck", game: "Game", chosen: dict[str, bool | int | str]) -> list[dict[str, Any]]:
    """A card that a house rule leaves out keeps its place, with no copies."""
    cards = [{**card.values(), "deck": deck.name, "where": str(card.place())} for card in deck.cards]
    for field in (rule.only for rule in game.house_rules if rule.only and chosen.get(rule.name)):
        marked = [str(card.get(field) or "no").casefold() not in ("no", "false") for card in cards]
        if any(marked):
            cards = [card if is_kept else card | {"copies": 0} for card, is_kept in zip(cards, marked, strict=True)]
    return cards


def make_edition(game: "Game", chosen: dict[str, bool | int | str], board: "Board | None" = None) -> Edition:
    from generator.common.problems import Problems
    from generator.source.templating.fill_ins import filled_in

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
