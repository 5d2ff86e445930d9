"""The cards that the judge cannot see: stand-ins for them, and the limits of the box and the hand."""

from collections import Counter
from dataclasses import dataclass, field, replace

from generator.common.wording import counted
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.judge.steps import UNSEEN
from referee.games.godslayer.state import Player, State
from referee.games.refusal import IllegalAction

_DECK = 40
_OWNED_STAND_INS = (replace(UNSEEN, type="construct"), UNSEEN)
"""They lie in every discard pile and in the line, so that no question about a type of card lacks an answer."""
_LINE = (replace(UNSEEN, type="monster"), *_OWNED_STAND_INS)


class Unlikely(IllegalAction):
    """A refusal that something rare and untold could overturn."""

    def __init__(self, rule: str, reason: str, unless: str) -> None:
        super().__init__(rule, reason)
        self.unless = unless


def seen(cards: list[GameCard]) -> list[GameCard]:
    return [card for card in cards if card.copies]


@dataclass
class Unseen:
    """Takes the table's word that a card was where a step needs it, for as long as it can have been."""

    copies: Counter[tuple[int, GameCard]] = field(default_factory=Counter)
    """How many of each card the turn has used. A starter is counted for its seat, and any other card under -1."""
    in_void: set[GameCard] = field(default_factory=set)
    draws: Counter[int] = field(default_factory=Counter)
    """How many cards each seat has drawn."""
    on_decks: Counter[int] = field(default_factory=Counter)
    """By seat, how many known cards lie on top of the deck."""
    may_be_drawn: dict[int, Counter[GameCard]] = field(default_factory=dict)
    """By seat, what was known to be in the discard pile at the last draw, which may have needed a shuffle."""
    doubts: list[str] = field(default_factory=list)

    def deal(self, state: State) -> None:
        for player in state.players:
            player.hand = [UNSEEN] * largest_hand(state, player.seat)
            player.deck = [UNSEEN] * _DECK
        self.stock(state)

    def stock(self, state: State) -> None:
        """Count what has been drawn, and fill the places that the judge cannot see."""
        self.in_void.update(state.void)
        state.line, state.centre, state.void = [*_LINE], [UNSEEN] * _DECK, []
        for player in state.players:
            known, on_top = seen(player.discard), seen(player.deck)
            drawn = _DECK - len(player.deck) + max(len(on_top), self.on_decks[player.seat])
            if drawn > 0:
                self.draws[player.seat] += drawn
                self.may_be_drawn[player.seat] = Counter(known)
            self.on_decks[player.seat] = len(on_top)
            player.discard = [*known, *_OWNED_STAND_INS]
            player.deck = [UNSEEN] * _DECK + on_top

    def lay_in_void(self, state: State, seat: int, card: GameCard) -> None:
        if card.can_be_in("line"):
            if card not in self.in_void:
                self.count(state, seat, card)
            state.void.append(card)

    def lay_out(self, state: State, seat: int, card: GameCard, place: str, is_same_copy: bool = False) -> None:
        """Put a card in the place where a step needs it, if it can have been there."""
        player = state.players[seat]
        cards = state.pile(player, place)
        if card in cards or not card.can_be_in(place):
            return
        if place == "hand":
            self._make_room(state, player)
        if place == "hand" and card in player.discard:
            self._bought_and_played(state, player, card, is_same_copy)
        elif is_same_copy:
            raise IllegalAction("godslayer/bought-to-discard", f"That {card.name} is not in the player's hand.")
        elif card.copies:
            self.count(state, seat, card)
        cards.append(card)

    def count(self, state: State, seat: int, card: GameCard) -> None:
        """Count one more copy of a card, or refuse it if there cannot be so many."""
        if self._is_used_up(state, seat, card):
            raise self._too_many(state.config, card)
        if card.deck == "supply":
            state.piles[card] -= 1
        else:
            self.copies[seat if card.deck == "starter" else -1, card] += 1

    def _is_used_up(self, state: State, seat: int, card: GameCard) -> bool:
        if card.deck == "starter":
            return self.copies[seat, card] >= card.copies // state.config.most_sides
        return not state.piles[card] if card.deck == "supply" else self.copies[-1, card] >= card.copies

    def _too_many(self, config: Config, card: GameCard) -> IllegalAction:
        if card.deck == "starter":
            reason = f"A deck holds only {card.copies // config.most_sides} of {card.name}, and no more can be bought."
            return IllegalAction("godslayer/starting-deck", reason)
        rule, reason = "godslayer/components", f"The box holds only {card.copies} of {card.name}."
        if card in self.in_void:
            return Unlikely(rule, reason, "the centre deck ran out in this turn, and the same card came up again")
        return IllegalAction(rule, reason)

    def _make_room(self, state: State, player: Player) -> None:
        if unseen := [card for card in player.hand if not card.copies]:
            player.hand.remove(unseen[0])
            return
        size, draws = largest_hand(state, player.seat), self.draws[player.seat]
        drawn = f" and the {counted(draws, 'card')} drawn" if draws else ", and no card has been drawn"
        rule, reason = "godslayer/draw-five", f"That is more cards than the hand of {size}{drawn}."
        if player.ally is not None:
            raise Unlikely(rule, reason, "a Banner or the ally's hero made the hand larger as the last turn ended")
        raise IllegalAction(rule, reason)

    def _bought_and_played(self, state: State, player: Player, card: GameCard, is_same_copy: bool) -> None:
        if not is_same_copy and not self._is_used_up(state, player.seat, card):
            self.count(state, player.seat, card)
            self.doubts.append(f"The {card.name} from the hand must be another copy: a bought card is discarded.")
        elif card in self.may_be_drawn.get(player.seat, ()):
            self.may_be_drawn[player.seat] = self.may_be_drawn[player.seat] - Counter([card])  # Forks share it.
            player.discard.remove(card)
            self.doubts.append(f"{card.name} reached the hand only if the deck ran out, and it was shuffled and drawn.")
        else:
            reason = f"{card.name} went to the discard pile, and nothing has been drawn since."
            other = "" if is_same_copy else " The box holds no other."
            raise IllegalAction("godslayer/bought-to-discard", reason + other)


def largest_hand(state: State, seat: int) -> int:
    """The size of a new hand, with what the side's Banners add to it."""
    banners = state.players[seat].side.banners
    abilities = [each for banner in banners for each in banner.abilities if each.event == "end of turn"]
    return state.config.hand_size + sum(effect.amount for ability in abilities for effect in ability.effects.others)
