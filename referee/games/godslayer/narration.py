"""Actions and questions in words. Nothing here names a card that stays hidden, so every player may hear it."""

import re
from collections.abc import Sequence

from generator.common.wording import counted, listed
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.questions import asked
from referee.games.godslayer.state import Action, State


def describe(state: State, action: Action) -> str:
    """A menu line for a legal action. Allies act in one turn, so their menu needs the name of action.seat too."""
    return _capitalised(_words(state, action))


def question(state: State, names: Sequence[str]) -> str:
    """What the game waits for. `names` are the players', by seat."""
    if state.over:
        return "The game is over."
    if not state.waiting:
        return f"It is {listed([names[seat] for seat in state.active])}'s turn."
    effect, seat, source = state.waiting[-1]
    if isinstance(effect, Shuffle):
        return f"{effect.subject(names[seat])} must be shuffled."
    sentence = f"{names[seat]} {'may' if asked(state).is_optional else 'must'} {effect.words()}."
    return f"{source.name}: {sentence}" if source else sentence


def narrate(state: State, action: Action, names: Sequence[str]) -> str:
    """One sentence for a legal action that is about to be applied."""
    if state.waiting and isinstance(effect := state.waiting[-1].effect, Shuffle):
        return f"{effect.subject(names[state.waiting[-1].seat])} is shuffled."
    if action.verb == "end" and len(state.active) > 1:
        return f"{listed([names[seat] for seat in state.active])} end the turn."
    verb, _, rest = _words(state, action).partition(" ")
    return f"{names[action.seat]} {_third_person(verb)} {rest}."


def _words(state: State, action: Action) -> str:
    """They start with a verb."""
    if not state.waiting:
        return _turn_words(action)
    effect = state.waiting[-1].effect
    if isinstance(effect, Shuffle):
        return effect.words()
    return f"decline to {effect.words()}" if action.verb == "skip" else asked(state).answer_words(action)


def _turn_words(action: Action) -> str:
    if action.verb == "end":
        return "end the turn"
    card = action.target
    price = counted(card.cost, "rune")
    match action.verb:
        case "buy" if card.type == "banner":
            return f"buy {card.name} for {price}, with {card.ally_cost} more from the ally"
        case "buy":
            return f"buy {card.name} for {price}"
        case "gift":
            return f"buy the ally {card.name} for {price}"
        case "defeat":
            return f"defeat {card.name} with {card.cost} strength"
    return f"{action.verb} {card.name}"


def _third_person(verb: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", verb) + ("es" if verb.endswith(("s", "sh", "ch", "x")) else "s")


def _capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]
