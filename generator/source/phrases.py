"""A card's rules text, from its effects and the game's phrases."""

from typing import Any

from generator.source.components import Card
from generator.source.names import suggestion
from generator.source.problems import error_at
from generator.source.records import british, with_numbers
from generator.source.sandbox import FUNCTIONS, template
from generator.source.yaml_file import Entries, place_of


class Phrasebook:
    """One template for each effect. Later files add to earlier ones, as an expansion does to its base game."""

    def __init__(self, files: list[Entries]) -> None:
        self._home = {name: file for file in files for name in file}

    def card_text(self, card: Card) -> str:
        return self._describe(card.effects, card)

    def _describe(self, effects: Any, card: Card) -> str:
        if not isinstance(effects, Entries):
            raise error_at(card.place("effects"), "'effects' must be made of 'effect: amount' lines.")
        sentences = []
        for key, value in effects.items():
            name = british(key)
            if name not in self._home:
                place = place_of(effects, key, default=effects.place)
                raise error_at(place, f"there is no effect called '{key}'. {suggestion(name, self._home)}")
            home = self._home[name]
            names = {**FUNCTIONS, "card": card.values(), "n": with_numbers(value)}
            sentences.append(str(template(home[name])(names, place_of(home, name, default=home.place))))
        return " ".join(sentences)
