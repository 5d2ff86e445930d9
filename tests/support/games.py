"""Every game that the shared tests play. To add one, give it a row in GAMES."""

import json
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import NamedTuple

from referee.games.registry import ENGINES
from tests.support.bids import CARDS


class Game(NamedTuple):
    teams: str
    """As typed after `new`."""
    redeal: Callable = lambda state, seat, rng: None
    """Changes, in place, all that this seat cannot know. It is written from the rules, not from the view."""
    engine: str = ""
    """For a game of the tests' own, its class."""
    settings: Mapping = {}
    cards: tuple = ("Aid",)
    house: tuple = ()
    timed_turns: int | None = None


def redeal_godslayer(state, seat, rng):
    rng.shuffle(state.centre)
    for player in state.players:
        held = 0 if seat in player.side.seats else len(player.hand)
        cards = rng.sample(player.hand[:held] + player.deck, held + len(player.deck))
        player.hand[:held], player.deck = cards[:held], cards[held:]


def redeal_pig(state, seat, rng):
    state["seed"] = str(rng.random())


def redeal_bids(state, seat, rng):
    piles = [pile for name in ("hands", "laid", "stash") for owner, pile in enumerate(state[name]) if owner != seat]
    cards = [card for pile in piles for card in pile]
    rng.shuffle(cards)
    for pile in piles:
        pile[:] = [cards.pop() for _ in pile]


GAMES = {
    "tower": Game("Ann Bob", timed_turns=30),
    "godslayer": Game("Ann Bob Cat", redeal_godslayer, house=("pool=20",)),
    "alliances": Game("Ann+Bob Cat+Dan", redeal_godslayer, house=("pool=20",)),
    "pig": Game("Ann Bob", redeal_pig, "tests.support.pig:Pig", {"players": [2, 4], "goal": 12}),
    "bids": Game(
        "Ann Bob Cat Dan Eve Fay",
        redeal_bids,
        "tests.support.bids:Bids",
        {"players": [2, 6], "wins": "lowest"},
        tuple(CARDS),
    ),
}


def install(name, monkeypatch, folder):
    """Makes the game's name work in commands, and returns its row."""
    game = GAMES[name]
    monkeypatch.chdir(folder)
    if game.engine:
        monkeypatch.setitem(ENGINES, name, game.engine)
        decks = [{"name": "main", "cards": [{"name": card} for card in game.cards]}]
        (folder / name).mkdir()
        written = {"decks": decks, "referee": {"engine": name, **game.settings}}
        (folder / name / "game.yaml").write_text(json.dumps(written), encoding="utf-8")
    return game


def redealt(game, state, seat, rng):
    game.redeal(other := deepcopy(state), seat, rng)
    return other
