"""Working down the stack of effects: what may be answered, and what each answer does."""

from dataclasses import replace

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.dealing import Shuffle
from referee.games.godslayer.effect_types import AutomaticEffect, QuestionEffect
from referee.games.godslayer.state import Action, Pending, Player, State, shared_action
from referee.games.refusal import IllegalAction


def settle(state: State) -> None:
    """Work down the stack as far as a shuffle, or a question that has an answer."""
    waiting = state.waiting
    while waiting:
        step = waiting[-1]
        effect, player = step.effect, state.players[step.seat]
        if isinstance(effect, AutomaticEffect):
            waiting.pop()
            effect.happen(state, player, step.source)
        elif isinstance(effect, QuestionEffect) and not any(effect.choices(state, player)):
            waiting.pop()
        else:
            return


def asked(state: State) -> QuestionEffect:
    """The question that waits for a player."""
    effect = state.waiting[-1].effect
    assert isinstance(effect, QuestionEffect)
    return effect


def to_shuffle(state: State) -> list[GameCard]:
    effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
    assert isinstance(effect, Shuffle)
    return effect.piles(state, state.players[seat])[0]


def answers(state: State) -> list[Action]:
    """Every answer to the waiting question. Of a shuffle's many orders, it gives only the unchanged one."""
    effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
    if not isinstance(effect, QuestionEffect):
        return [Action("shuffle", seat, order=range(len(to_shuffle(state))))]
    actions = []
    for verb, card, detail in dict.fromkeys(effect.choices(state, state.players[seat])):
        actions.append(shared_action(verb, seat, card, detail))
    if effect.is_optional:
        actions.append(shared_action("skip", seat))
    return actions


def answer(state: State, action: Action) -> None:
    step = state.waiting[-1]
    effect, seat, source, player = step.effect, step.seat, step.source, state.players[step.seat]
    if not isinstance(effect, QuestionEffect):
        assert isinstance(effect, Shuffle)
        return _shuffle(state, player, effect, action)
    skips = action.verb == "skip" and effect.is_optional
    if action.seat != seat or not (skips or (action.verb, action.card, action.detail) in effect.choices(state, player)):
        if action.verb == "destroy" and action.card and action.card.type == "banner":
            raise IllegalAction("alliances/banner-not-construct", f"{action.card.name} is not a construct.")
        raise effect.refusal(source.name if source else "The effect", action)
    state.waiting.pop()
    if skips:
        return None
    if effect.repeats and effect.amount > 1:
        state.waiting.append(Pending(replace(effect, amount=effect.amount - 1), seat, source))
    return effect.resolve(state, player, action, source)


def _shuffle(state: State, player: Player, shuffle: Shuffle, action: Action) -> None:
    cards, deck = shuffle.piles(state, player)
    if action.verb != "shuffle" or sorted(action.order) != [*range(len(cards))]:
        raise IllegalAction(shuffle.rule, f"First these {len(cards)} cards must all be shuffled.")
    state.waiting.pop()
    deck += [cards[position] for position in action.order]
    cards.clear()
