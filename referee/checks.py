"""All that the referee would refuse in a game's files, for `pnp` to report too."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import create_model

from generator.common.names import suggestion
from generator.common.problems import ContentError, Place, Problem, Problems, UserError, error_at
from generator.source.files.located import Entries, place_of
from generator.source.model.game import Game
from generator.source.model.house import choose_house_rules
from generator.source.model.records import Record, validate
from generator.source.templating.fill_ins import filled_in
from referee.cards.rewards import differ_at_the_table
from referee.games.refusal import Unplayable
from referee.games.registry import ENGINES, ruleset_class, ruleset_of
from referee.make_edition import make_edition, other_board
from referee.settings import Settings

_TAKES = {"pool": ("number",), "time-limit": ("time", "number"), "board": ("file",)}
"""The house rules that the referee itself reads a value from."""


def with_settings(game: Game) -> Game:
    """The game with its engine's defaults filled in, or a ContentError for its `referee:` block."""
    base = game.base and with_settings(game.base)
    engine, written = game.referee.get("engine"), game.referee_block
    if engine is not None and engine not in list(ENGINES):
        place = place_of(written, "engine", default=Place(game.file))
        raise error_at(place, f"'engine' cannot be '{str(engine)[:60]}'. {suggestion(str(engine), ENGINES)}")
    record = ruleset_class(engine).settings_record
    given = {key: value for key, value in game.referee.items() if value is not None}
    if written:
        block = Entries(written.place)  # with what it inherits, since one key may depend on another
        for key, value in given.items():
            block.put(key, written.get(key, value), written.at(key))
        # Another engine's key does no harm to a game that has always held it, so only `refusals` reports that.
        if any(key not in record.model_fields for key in block):
            validate(settings_records()[None], block, block.place)
        settings = validate(record, block.only(record.model_fields), block.place)
        # Layouts and fill-ins get these as the referee reads them, however they were typed.
        given |= {key: getattr(settings, key) for key in ("wins", "categories", "tie_break") if key in given}
    usual = {key: field.default for key, field in Settings.model_fields.items()}
    defaults = {key: field.default for key, field in record.model_fields.items() if field.default != usual.get(key)}
    return replace(
        game,
        base=base,
        referee={key: list(value) if isinstance(value, tuple) else value for key, value in (defaults | given).items()},
    )


def settings_records() -> dict[str | None, type[Record]]:
    """The record for the `referee:` block under each engine. An expansion names none, so None takes all their keys."""
    records: dict[str | None, type[Record]] = {name: ruleset_class(name).settings_record for name in ENGINES}
    fields: dict[str, Any] = {
        key: (field.annotation, field)
        for record in records.values()
        for key, field in record.model_fields.items()
        if key not in Settings.model_fields
    }
    return {None: create_model("RefereeSettings", __base__=Settings, **fields), **records}


def refusals(game: Game) -> Iterator[Problem]:
    """What would stop the game being played or counted, though it could be printed."""
    if misread := [*_idle_keys(game), *_house_rule_problems(game)]:
        yield from misread
        return
    has_engine = game.referee.get("engine")
    found = list(_engine_problems(game))
    yield from found
    if has_engine or game.referee.get("pool_per_player"):
        places = {problem.place for problem in found}
        yield from (problem for card_place, problem in _card_problems(game) if card_place not in places)


def _idle_keys(game: Game) -> Iterator[Problem]:
    used, written = ruleset_class(game.referee.get("engine")).settings_record.model_fields, game.referee_block
    for key in written or ():
        if key not in used:
            owners = [
                f"'engine: {name}'" for name in ENGINES if key in ruleset_class(name).settings_record.model_fields
            ]
            message = f"'{key}' has an effect only with {' or '.join(owners)}. Remove it."
            yield Problem(place_of(written, key, default=Place(game.file)), message)


def _house_rule_problems(game: Game) -> Iterator[Problem]:
    for rule in game.house_rules:
        if rule.takes not in (wanted := _TAKES.get(rule.name, (rule.takes,))):
            message = f"the referee reads a value from the house rule '{rule.name}'. Write 'takes: {wanted[0]}'."
            yield Problem(rule.place("takes"), message)


def _engine_problems(game: Game) -> Iterator[Problem]:
    house = choose_house_rules(game.house_rules, game.house)
    designs = [design for each in game.lineage() for design in each.designs()]
    block = game.referee_block.place if game.referee_block else Place(game.file)
    try:
        board = other_board(game, str(house["board"]), is_typed=False) if "board" in house else None
        designs += [board] if board else []
        ruleset_of(make_edition(game, house, board)).check()
    except ContentError as error:
        yield from error.problems
    except Unplayable as error:
        places = {str(design.place()): design.place() for design in designs}  # an edition holds places as text
        yield from (Problem(places.get(where, block), message) for where, message in error.faults)
    except UserError as error:
        yield Problem(block, str(error))


def _card_problems(game: Game) -> Iterator[tuple[Place, Problem]]:
    """What would stop the table naming a card to count or defeat it. Each problem comes with its card's place."""
    firsts: dict[str, Any] = {}
    for card in (card for each in filled_in(game, Problems()).lineage() for card in each.cards() if card.copies):
        fields, first = card.values(), firsts.setdefault(card.name.casefold(), card)
        if first is not card and differ_at_the_table(first.values(), fields):
            message = f"the card at {first.place()} is also called '{card.name}'. Rename one, to tell them apart."
            yield card.place(), Problem(card.place("name"), message)
        if not isinstance(fields.get("points", 0), int):
            message = f"the referee counts whole stars, so 'points' cannot be {fields['points']}. Write a whole number."
            yield card.place(), Problem(card.place("points"), message)
