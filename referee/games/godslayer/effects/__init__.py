"""Every effect and ability, by its key: the final classes of this package's modules, and of those imported here."""

from importlib import import_module
from pkgutil import iter_modules

from referee.games.godslayer import abilities, dealing, turn
from referee.games.godslayer.cards import Ability, Effect

_MODULES = [abilities, dealing, turn, *(import_module(f"{__name__}.{each.name}") for each in iter_modules(__path__))]
_CLASSES = [each for module in _MODULES for each in vars(module).values() if isinstance(each, type)]
_FINAL = [each for each in _CLASSES if "__final__" in vars(each)]
EFFECTS: dict[str, type[Effect]] = {each.key: each for each in _FINAL if issubclass(each, Effect)}
ABILITIES: dict[str, type[Ability]] = {each.key: each for each in _FINAL if issubclass(each, Ability)}
