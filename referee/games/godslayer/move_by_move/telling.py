"""A person's view of what happened: each action with its result, and a whole turn in a sentence."""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import groupby

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.games.godslayer import narration, play
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.move_by_move.menu import card_list
from referee.games.godslayer.play import PLAY_ALL, plain_cards, play_all
from referee.games.godslayer.state import Action, State
from referee.games.steps import Deed, Spotlight

_UNFOLLOWED = "has text that the referee does not follow. Carry it out with a correction."
_TAKING = {"buy": "buys", "gift": "buys the ally", "defeat": "defeats", "hunt": "hunts", "banish": "banishes"}
_SETS_OFF_TEXT = ("play", "defeat", "hunt", "rebuild", "copy")


def narrated(state: State, action: Action, names: Sequence[str]) -> list[str]:
    """Applies the action."""
    side = state.players[action.seat].side
    # The sentence that ends a turn names that honour itself.
    named = sum(narration.honour_for_ending(state).values()) if action.verb == "end" else 0
    before = side.honour
    if action.verb == PLAY_ALL:
        told = [f"{names[action.seat]} plays {card_list(play_all(state, action.seat))}."]
    else:
        if action not in play.legal(state):
            play.apply(deepcopy(state), action)  # This raises the refusal, which names the rule.
            raise UserError("That is not one of the choices.")
        told = [narration.narrate(state, action, names)]
        play.apply(state, action)
    if gained := side.honour - before - named:
        told.append(f"That wins {gained} honour.")
    card = action.card
    if card and not card.is_understood and (action.verb in _SETS_OFF_TEXT or card.type == "banner"):
        told.append(f"{card.name} {_UNFOLLOWED}")
    return told


def spotlight(state: State, action: Action) -> Spotlight:
    cards = plain_cards(state.players[action.seat]) if action.verb == PLAY_ALL else filter(None, [action.card])
    return Spotlight([card.name for card in cards])


def summed_up(deeds: Sequence[Deed], names: Sequence[str]) -> list[str]:
    """What one side took, and the honour that it won. The cards played are left to the log."""
    if len(deeds) == 1:
        return deeds[0].sentences
    by_seat = groupby(sorted((deed.action for deed in deeds), key=lambda each: each.seat), lambda each: each.seat)
    clauses = [f"{names[seat]} {listed(taken)}" for seat, actions in by_seat if (taken := list(_taken(list(actions))))]
    honour = sum(deed.points for deed in deeds)
    if not clauses:
        notable = [*(deed for deed in deeds[:-2] if deed.points), *deeds[-2:]]
        return [sentence for deed in notable for sentence in deed.sentences]
    notes = dict.fromkeys(sentence for deed in deeds for sentence in deed.sentences if sentence.endswith(_UNFOLLOWED))
    return [f"{'; '.join(clauses)}{f', winning {honour} honour' if honour else ''}.", *notes]


def _taken(actions: list[Action]) -> Iterator[str]:
    def cards(verb: str) -> list[GameCard]:
        return [action.target for action in actions if action.verb == verb]

    if constructs := [card for card in cards("play") if card.type == "construct"]:
        yield f"builds {card_list(constructs)}"
    for verb, words in _TAKING.items():
        if taken := cards(verb):
            yield f"{words} {card_list(taken)}"
