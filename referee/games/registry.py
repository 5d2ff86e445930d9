"""The only module that names a game. Engines are imported when they are needed, so that a score is entered at once."""

from importlib import import_module

from generator.common.problems import UserError
from referee.edition import Edition
from referee.games.optional import Solo
from referee.games.protocol import AnyEngine, Engine
from referee.games.rival import Rival
from referee.games.ruleset import Ruleset

ENGINES = {
    "tower": "referee.games.tower.engine:TowerEngine",
    "godslayer": "referee.games.godslayer.solo:GodslayerWithSolo",
}


def ruleset_class(engine: str | None) -> type[Ruleset]:
    if engine is None:
        return Ruleset
    if engine not in ENGINES:
        raise UserError(f"This game needs the engine '{engine}', which this version of the referee does not have.")
    module, _, name = ENGINES[engine].partition(":")
    found: type[Ruleset] = getattr(import_module(module), name)
    return found


def ruleset_of(edition: Edition) -> Ruleset:
    if "script" in edition:
        from referee.games.scripted.engine import ScriptEngine

        return ScriptEngine(edition)
    return ruleset_class(edition["settings"].get("engine"))(edition)


def rival_in(edition: Edition) -> Rival | None:
    """What one person plays against, if the game can be played alone."""
    return ruleset.rival() if isinstance(ruleset := ruleset_of(edition), Solo) else None


def engine_of(edition: Edition, is_alone: bool = False) -> AnyEngine:
    if isinstance(ruleset := ruleset_of(edition), Engine):
        return ruleset.alone() if is_alone and isinstance(ruleset, Solo) else ruleset
    raise UserError(
        f"{edition['title']} has no rules that bots can play. Write them in a play.py beside its cards, and put "
        "'script: play.py' under 'referee' in its game.yaml. For an example: pnp new my-game"
    )
