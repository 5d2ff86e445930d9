"""The only module that names a game. Engines are imported when they are needed, so that a score is entered at once."""

from importlib import import_module
from typing import Any

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.protocol import Engine, Ruleset

ENGINES = {
    "tower": "referee.games.tower.engine:TowerEngine",
    "godslayer": "referee.games.godslayer.engine:GodslayerEngine",
}


def ruleset_class(engine: str | None) -> type[Ruleset]:
    if engine is None:
        return Ruleset
    module, _, name = ENGINES[engine].partition(":")
    found: type[Ruleset] = getattr(import_module(module), name)
    return found


def ruleset_of(edition: Edition) -> Ruleset:
    return ruleset_class(edition["settings"].get("engine"))(edition)


def engine_of(edition: Edition) -> Engine[Any, Any]:
    if isinstance(ruleset := ruleset_of(edition), Engine):
        return ruleset
    engines = " or ".join(f"'engine: {name}'" for name in ENGINES)
    raise UserError(
        f"{edition['title']} has no rules that bots can play. They play games whose game.yaml has {engines} "
        "under 'referee'. To start one: pnp new my-game --from godslayer"
    )
