"""Positions in Godslayer and Alliances, set out by name."""

import re
import shutil
from functools import cache
from pathlib import Path
from random import Random

import pytest

from generator.source.files.locate import find_game
from referee.games.godslayer.bots.bot import RandomBot
from referee.games.godslayer.play import apply, empty_state, legal, shuffle, shuffle_name
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action
from referee.games.refusal import IllegalAction
from referee.loading import load_edition

edition = cache(lambda game, *house: load_edition(game, house))


def design(name, effects, type="hero", **fields):
    """A card of a designer's own, as an Edition holds it."""
    usual = {"copies": 2, "cost": [1, 1] if type == "banner" else 1, "deck": "centre", "where": "mine.yaml:1"}
    return {"name": name, "type": type, "effects": effects, **usual, **fields}


def with_cards(game, *designs):
    return {**edition(game), "cards": [*edition(game)["cards"], *designs]}


def editable_copy(folder: Path, file: str, old: str, new: str) -> str:
    """Godslayer's folder, copied, with one edit."""
    shutil.copytree(find_game("godslayer").parent, folder)
    text = (folder / file).read_text(encoding="utf-8")
    assert old in text
    (folder / file).write_text(text.replace(old, new, 1), encoding="utf-8")
    return str(folder)


def plain_designs(edition):
    """The centre designs that only gain, draw, discard or banish, whatever the condition, count or price."""
    plain = re.compile(r"(runes|strength|honour)(_\w+)?|truce|last_(stand|turn)\w*|draw|discard|banish_\w+")

    def is_plain(effects):
        return all(
            plain.fullmatch(key) or (isinstance(value, dict) and is_plain(value)) for key, value in effects.items()
        )

    return [card["name"] for card in edition["cards"] if card["deck"] == "centre" and is_plain(card["effects"])]


def names(cards):
    return [card.name for card in cards]


class Position:
    """The first side's turn. Decks hold Apprentices, and the line and the centre deck hold Avatar Golems."""

    def __init__(self, game="godslayer", *designs, sides=2, house=()):
        self.edition = with_cards(game, *designs) | {"house": edition(game, *house)["house"]}
        self.state = empty_state(read_config(self.edition), sides)
        self.card = {card.name: card for card in self.state.config.cards}
        self.players = self.state.players
        self.me = self.players[0]
        self.set_line()
        self.state.centre = self.cards(*["Avatar Golem"] * 10)
        for player in self.players:
            player.deck = self.cards(*["Apprentice"] * 20)

    def cards(self, *named):
        return [self.card[name] for name in named]

    def set_line(self, *named):
        self.state.line = self.cards(*named, *["Avatar Golem"] * (6 - len(named)))

    def do(self, verb, name=None, detail="", seat=0):
        apply(self.state, Action(verb, seat, self.card[name] if name else None, detail))

    def play(self, *named, seat=0):
        for name in named:
            self.players[seat].hand.append(self.card[name])
            self.do("play", name, seat=seat)

    def take(self, verb, name, seat=0):
        """Buy or defeat a card that is put in the line for the purpose, with just enough to pay."""
        self.set_line(name)
        card, player = self.card[name], self.players[seat]
        if verb == "defeat":
            player.strength += card.cost
        else:
            player.runes += card.cost
            self.players[seat ^ 1].runes += card.ally_cost
        self.do(verb, name, seat=seat)

    def shuffle(self):
        (action,) = legal(self.state)
        assert action.verb == "shuffle"
        apply(self.state, action)

    def end_round(self):
        for _ in self.state.sides:
            self.do("end", seat=self.state.active[0])

    def options(self):
        return {(action.verb, action.card and action.card.name) for action in legal(self.state)}

    def refused(self, *action, **details):
        """The rule that the action breaks, which the rulebook must have. The state may not change."""
        before = repr(self.state)
        with pytest.raises(IllegalAction) as refusal:
            self.do(*action, **details)
        assert repr(self.state) == before
        assert refusal.value.rule in {rule["id"] for rule in self.edition["rules"]}
        return refusal.value.rule


def random_play(state, seed):
    """Legal actions at random, each given just before it is applied. A turn ends when nothing else is left."""
    chance = Random(seed)
    for _ in range(3000):
        if state.over:
            return
        action = shuffle(state, chance) if shuffle_name(state) else RandomBot().act(state, state.active[0], chance)
        yield action
        apply(state, action)
