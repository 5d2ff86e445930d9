"""Every game that the shared tests play. To add one, give it a row in GAMES."""

import json
from collections.abc import Callable, Mapping
from copy import deepcopy
from typing import NamedTuple

from referee.games.registry import ENGINES
from referee.games.scripted.playing import checksum_of
from referee.games.scripted.search import BUDGETS
from tests.support.bids import CARDS
from tests.support.scripted import EXAMPLES, copy_example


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


def redeal_orchard(state, seat, rng):
    """Nobody sees the deck, or what another has just picked. Until hands are passed, nobody sees another's either."""
    piles, is_first = state["now"]["table"]["piles"], state["now"]["table"]["turns"] == 0
    hidden = [
        card for owner, name, _, cards in piles for card in cards if name == "deck" or (is_first and owner != seat)
    ]
    new = dict(zip(hidden, rng.sample(hidden, len(hidden)), strict=True))
    old = {card: before for before, card in new.items()}
    for moment in (state["start"], state["now"]):
        for *_, cards in moment["table"]["piles"]:
            cards[:] = [new.get(card, card) for card in cards]
        moment["groups"] = [[groups[old.get(card, card)] for card in range(len(groups))] for groups in moment["groups"]]
    for asked in state["asked"]:
        asked["options"] = [["card", new.get(card, card)] for _, card in asked["options"]]
        if asked["seat"] != seat and asked["place"] is not None:
            asked["place"] = rng.randrange(len(asked["options"]))
    options = {asked["seat"]: asked["options"] for asked in state["asked"]}
    state.update(seed=str(rng.random()), checksum=checksum_of(state["question"], options))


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
    "orchard": Game("Ann Bob Cat", redeal_orchard),
}


def install(name, monkeypatch, folder):
    """Makes the game's name work in commands, and returns its row."""
    game = GAMES[name]
    monkeypatch.chdir(folder)
    if (EXAMPLES / name).is_dir():
        copy_example(name, folder)
        for level in ("normal", "hard"):
            monkeypatch.setitem(BUDGETS, level, BUDGETS["easy"])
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
