"""Actions and questions in words. Nothing here names a card that stays hidden, so every player may hear it."""

import re
from collections import Counter
from collections.abc import Sequence

from generator.common.wording import counted, listed
from referee.games.godslayer.abilities import last_stand_honour, truce_honour
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.options import ability_of
from referee.games.godslayer.questions import asked
from referee.games.godslayer.state import Action, State
from referee.games.godslayer.turn import delivery_for

_DELIVERED = {"play": ", straight into play", "hand": ", into the hand", "deck": ", onto the deck"}


def describe(state: State, action: Action) -> str:
    """A menu line for a legal action. Allies act in one turn, so their menu needs the name of action.seat too."""
    return _capitalised(_words(state, action))


def question(state: State, names: Sequence[str]) -> str:
    """What the game waits for. `names` are the players', by seat."""
    if state.over:
        return "The game is over."
    if not state.waiting:
        extra = "extra " if state.is_extra_turn else ""
        return f"It is {listed([names[seat] for seat in state.active])}'s {extra}turn."
    step = state.waiting[-1]
    effect, seat, source = step.effect, step.seat, step.source
    if isinstance(effect, Shuffle):
        return f"{effect.subject(names[seat])} must be shuffled."
    sentence = f"{names[seat]} {'may' if asked(state).is_optional else 'must'} {effect.words()}."
    return f"{source.name}: {sentence}" if source else sentence


def narrate(state: State, action: Action, names: Sequence[str]) -> str:
    """One sentence for a legal action that is about to be applied."""
    if state.waiting and isinstance(effect := state.waiting[-1].effect, Shuffle):
        return f"{effect.subject(names[state.waiting[-1].seat])} is shuffled."
    if action.verb == "end" and len(state.active) > 1:
        return f"{listed([names[seat] for seat in state.active])} {_words(state, action)}."
    verb, _, rest = _words(state, action).partition(" ")
    return f"{names[action.seat]} {_third_person(verb)} {rest}."


def _words(state: State, action: Action) -> str:
    """They start with a verb."""
    if not state.waiting:
        return _turn_words(state, action)
    effect = state.waiting[-1].effect
    if isinstance(effect, Shuffle):
        return effect.words()
    return f"decline to {effect.words()}" if action.verb == "skip" else asked(state).answer_words(action)


def _turn_words(state: State, action: Action) -> str:
    if action.verb == "end":
        return _end_words(state)
    if action.verb == "play basics":
        basics = Counter(card.name for card in state.players[action.seat].basics())
        return f"play {listed([name if copies == 1 else f'{name} x{copies}' for name, copies in basics.items()])}"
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


def honour_for_ending(state: State) -> dict[str, int]:
    """What ending the turn would pay, by the keyword that pays it."""
    players = [state.players[seat] for seat in state.active]
    truce = sum(map(truce_honour, players))
    last_stand = sum(last_stand_honour(state, player) for player in players) if state.pool <= truce else 0
    return {"Truce": truce, "Last Stand": last_stand}


def _end_words(state: State) -> str:
    results = [f"{honour} honour from {name}" for name, honour in honour_for_ending(state).items() if honour]
    results += ["an extra turn"] * bool(state.extra_seats)
    return f"end the turn, for {listed(results)}" if results else "end the turn"


def _third_person(verb: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
