"""Actions, questions and whole turns in words. They name no card that stays hidden, so every player may hear them."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from copy import deepcopy
from itertools import groupby

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.games.godslayer import play
from referee.games.godslayer.abilities import last_stand_honour, truce_honour
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.effect_types import QuestionEffect
from referee.games.godslayer.play import PLAY_ALL, asked, plain_cards, play_all
from referee.games.godslayer.state import Action, State
from referee.games.godslayer.turn import ability_of, delivery_for
from referee.games.ruleset import Teams
from referee.games.steps import Deed, Spotlight, Told

_DELIVERED = {"play": ", straight into play", "hand": ", into the hand", "deck": ", onto the deck"}


def describe(state: State, action: Action) -> str:
    """A menu line for a legal action. Allies act in one turn, so their menu needs the name of action.seat too."""
    words = _words(state, action)
    return words[0].upper() + words[1:]


def question(state: State, names: Sequence[str]) -> str:
    """What the game waits for. `names` are the players', by seat."""
    if state.over:
        return "The game is over."
    if not state.waiting:
        extra = "extra " if state.is_extra_turn else ""
        return f"It is {listed([names[seat] for seat in state.active])}'s {extra}turn."
    step = state.waiting[-1]
    is_optional = isinstance(step.effect, QuestionEffect) and step.effect.is_optional
    sentence = f"{names[step.seat]} {'may' if is_optional else 'must'} {step.effect.words()}."
    return f"{step.source.name}: {sentence}" if step.source else sentence


def narrate(state: State, action: Action, names: Sequence[str]) -> str:
    """One sentence for a legal action that is about to be applied."""
    if action.verb == "end" and len(state.active) > 1:
        return f"{listed([names[seat] for seat in state.active])} {_words(state, action)}."
    verb, _, rest = _words(state, action).partition(" ")
    verb = re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")
    return f"{names[action.seat]} {verb} {rest}."


def _words(state: State, action: Action) -> str:
    """An action in words that start with a verb."""
    if state.waiting:
        return f"decline to {asked(state).words()}" if action.verb == "skip" else asked(state).answer_words(action)
    if action.verb == "end":
        results = [f"{honour} honour from {name}" for name, honour in _honour_for_ending(state).items() if honour]
        results += ["an extra turn"] * bool(state.extra_seats)
        return f"end the turn, for {listed(results)}" if results else "end the turn"
    if action.verb == "play basics":
        return f"play {card_list(state.players[action.seat].basics())}"
    card = action.target
    price = counted(card.cost, "rune")
    match action.verb:
        case "buy" if card.type == "banner":
            return f"buy {card.name} for {price}, with {card.ally_cost} more from the ally"
        case "buy":
            delivery = delivery_for(state.players[action.seat], card)
            return f"buy {card.name} for {price}{_DELIVERED[delivery[0]] if delivery else ''}"
        case "gift":
            return f"buy the ally {card.name} for {price}"
        case "defeat":
            return f"defeat {card.name} with {card.cost} strength"
        case "hunt":
            return f"hunt {card.name} in the Void with {card.cost} strength"
        case "trade":
            trade = ability_of(card, "trade")
            return f"pay {trade.price.amounts()} with {card.name} to {trade.effects.words()}"
        case "overload":
            return f"overload {card.name} to {ability_of(card, 'overload').effects.words()}"
        case "use":
            return f"use {card.name} to {ability_of(card, 'use').effects.words()}"
    return f"{action.verb} {card.name}"


def _honour_for_ending(state: State) -> dict[str, int]:
    """What ending the turn would pay, by the keyword that pays it."""
    players = [state.players[seat] for seat in state.active]
    truce = sum(map(truce_honour, players))
    last_stand = sum(last_stand_honour(state, player) for player in players) if state.pool <= truce else 0
    return {"Truce": truce, "Last Stand": last_stand}


def card_list(cards: Iterable[GameCard]) -> str:
    return listed([f"{count} {card.name}" if count > 1 else card.name for card, count in Counter(cards).items()])


_UNFOLLOWED = "has text that the referee does not follow. Carry it out with a correction."
_TAKING = {"buy": "buys", "gift": "buys the ally", "defeat": "defeats", "hunt": "hunts", "banish": "banishes"}
_SETS_OFF_TEXT = ("play", "defeat", "hunt", "rebuild", "copy")


def narrated(state: State, action: Action, teams: Teams) -> Told:
    """Apply an action, and tell it with its result."""
    names, player, face_down = _players(teams), state.players[action.seat], state.face_down()
    shown = plain_cards(player) if action.verb == PLAY_ALL else filter(None, [action.card])
    # The sentence that ends a turn names that honour itself.
    named = sum(_honour_for_ending(state).values()) if action.verb == "end" else 0
    before = player.side.honour
    if action.verb == PLAY_ALL:
        told = [f"{names[action.seat]} plays {card_list(play_all(state, action.seat))}."]
    else:
        if action not in play.legal(state):
            play.apply(deepcopy(state), action)  # This raises the refusal, which names the rule.
            raise UserError("That is not one of the choices.")
        told = [narrate(state, action, names)]
        play.apply(state, action)
    if gained := player.side.honour - before - named:
        told.append(f"That wins {gained} honour.")
    card = action.card
    if card and not card.is_understood and (action.verb in _SETS_OFF_TEXT or card.type == "banner"):
        told.append(f"{card.name} {_UNFOLLOWED}")
    return Told(state, told, Spotlight([each.name for each in shown]), reveals=state.face_down() != face_down)


def summed_up(deeds: Sequence[Deed], teams: Teams) -> list[str]:
    """What one side took, and the honour that it won. The cards played are left to the log."""
    if len(deeds) == 1:
        return deeds[0].sentences
    names = _players(teams)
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


def _players(teams: Teams) -> list[str]:
    return [player for team in teams for player in team]
