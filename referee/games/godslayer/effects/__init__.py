"""Every effect and ability, by its key. A final class in any module named here is included."""

from types import ModuleType

from referee.games.godslayer import abilities, dealing, turn
from referee.games.godslayer.cards import Ability, Effect
from referee.games.godslayer.effects import (
    allies,
    attacks,
    banishing,
    choosing,
    copying,
    delivering,
    discarding,
    extra_turn,
    gains,
    retrieving,
    taking,
)


def _final_classes(*modules: ModuleType) -> list[type]:
    classes = [each for module in modules for each in vars(module).values() if isinstance(each, type)]
    return [each for each in classes if "__final__" in vars(each)]


_CLASSES = _final_classes(
    *(abilities, allies, attacks, banishing, choosing, copying, dealing, delivering, discarding),
    *(extra_turn, gains, retrieving, taking, turn),
)
EFFECTS: dict[str, type[Effect]] = {each.key: each for each in _CLASSES if issubclass(each, Effect)}
ABILITIES: dict[str, type[Ability]] = {each.key: each for each in _CLASSES if issubclass(each, Ability)}
