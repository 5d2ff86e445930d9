"""Keeping hidden cards hidden: from other seats, and from a player who would undo in order to shuffle again."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from random import Random

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import Shuffle, ShuffleOwn
from referee.games.godslayer.questions import to_shuffle
from referee.games.godslayer.state import Action, State


def as_seen_by(state: State, seat: int | None) -> State:
    """A copy in which all that this seat cannot see lies in the order of the box. Allies see each other's hands.

    Every card gained or lost is shown, so anyone may know which cards a hand and a deck hold between them.
    """
    seen, places = deepcopy(state), {card: place for place, card in enumerate(state.config.cards)}

    def in_order(cards: Iterable[GameCard]) -> list[GameCard]:
        return sorted(cards, key=places.__getitem__)

    seen.centre = in_order(seen.centre)
    for player in seen.players:
        if seat in player.side.seats:
            player.deck = in_order(player.deck)
        else:
            cards, held = in_order(player.hand + player.deck), len(player.hand)
            player.hand, player.deck = cards[:held], cards[held:]
    return seen


def face_down(state: State) -> int:
    return len(state.centre) + sum(len(player.deck) for player in state.players)


def shuffle_name(state: State) -> str | None:
    if not state.waiting or not isinstance(effect := state.waiting[-1].effect, Shuffle):
        return None
    return f"deck {state.waiting[-1].seat}" if isinstance(effect, ShuffleOwn) else "centre"


def seeded_shuffle(state: State, seed: str) -> Action:
    """Each card draws its own place, so neither the order of the pile nor one card more changes the others' order."""
    copies: Counter[str] = Counter()
    ranks = []
    for card in to_shuffle(state):
        copies[card.name] += 1
        ranks.append(Random(f"{seed} {card.name} {copies[card.name]}").random())
    return Action("shuffle", state.waiting[-1].seat, order=sorted(range(len(ranks)), key=ranks.__getitem__))
