"""Keeping hidden cards hidden: from bots, and from a player who would undo in order to shuffle again."""

from collections import Counter
from collections.abc import Iterable, Sequence
from copy import deepcopy
from random import Random

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import ShuffleOwn
from referee.games.godslayer.questions import to_shuffle
from referee.games.godslayer.state import Action, State


def as_seen_by(state: State, seats: Sequence[int]) -> State:
    """A copy in which only these seats act, and all that they cannot see lies in the order of the box.

    Every card gained or lost is shown, so anyone may know which cards a hand and a deck hold between them.
    """
    seen, places = deepcopy(state), {card: place for place, card in enumerate(state.config.cards)}

    def in_order(cards: Iterable[GameCard]) -> list[GameCard]:
        return sorted(cards, key=places.__getitem__)

    seen.centre = in_order(seen.centre)
    for player in seen.players:
        if seats[0] in player.side.seats:
            player.deck = in_order(player.deck)
        else:
            cards, held = in_order(player.hand + player.deck), len(player.hand)
            player.hand, player.deck = cards[:held], cards[held:]
    if not seen.waiting:
        seen.active = tuple(seats)
    return seen


def face_down(state: State) -> int:
    return len(state.centre) + sum(len(player.deck) for player in state.players)


def shuffle_name(state: State) -> str:
    effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
    return f"deck {seat}" if isinstance(effect, ShuffleOwn) else "centre"


def seeded_shuffle(state: State, seed: str) -> Action:
    """Each card draws its own place, so neither the order of the pile nor one card more changes the others' order."""
    copies: Counter[str] = Counter()
    ranks = []
    for card in to_shuffle(state):
        copies[card.name] += 1
        ranks.append(Random(f"{seed} {card.name} {copies[card.name]}").random())
    return Action("shuffle", state.waiting[-1].seat, order=sorted(range(len(ranks)), key=ranks.__getitem__))
