"""What the judge cannot know about a turn, put into words."""

from collections import Counter

from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.interpretation import Interpretation
from referee.games.godslayer.judge.steps import TypedStep


def doubts_about(interpretations: list[Interpretation], steps: list[TypedStep]) -> list[str]:
    """What could change the judgement."""
    unclear = dict.fromkeys(card.name for step in steps for card in step.cards if not card.is_understood)
    doubts = [f"The judge cannot follow all the text of {name}. Allow for the rest yourselves." for name in unclear]
    if len({interpretation.history[-1].honour for interpretation in interpretations}) > 1:
        doubts.append("The honour depends on a choice. Add a step such as 'choose honour' after the card.")
    return doubts


def remarks(interpretation: Interpretation, steps: list[TypedStep]) -> list[str]:
    """What the judgement assumes, and what the players must still do."""
    notes = [f"Took the choice on {name} as {option}." for name, option in interpretation.chosen]
    if interpretation.beyond_hand:
        notes.append("Check the hand: these are more cards than one hand and the draws listed would give.")
    for question in (*interpretation.passed_over, *interpretation.open):
        if question.step.source and (note := question.effect.unanswered_note(question.step.source)):
            notes.append(note)
    notes += [
        f"{card.name} joins the ally's next hand." for each in interpretation.state.players for card in each.passing
    ]
    earlier: Counter[tuple[str, GameCard]] = Counter()
    for step in steps:
        for card in step.cards:
            notes += filter(None, (effect.judge_note(step.verb, card) for effect in card.effects.others))
            if step.verb == "banish" and earlier["play", card] and step.detail != "line":
                notes.append(f"The banished {card.name} must be another copy: a played card cannot be banished.")
            if step.verb == "play" and earlier["buy", card]:
                notes.append(f"The {card.name} played must be another copy, or drawn: a bought card is discarded.")
            earlier[step.verb, card] += 1
    for (verb, card), copies in earlier.items():
        if verb == "play" and card.deck == "centre" and copies > card.copies:
            notes.append(f"The turn plays {copies} of {card.name}, but the box holds {card.copies}.")
    return list(dict.fromkeys(notes))
