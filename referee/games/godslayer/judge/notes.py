"""What the judge cannot know about a turn, put into words."""

from collections.abc import Iterator, Sequence

from referee.games.godslayer.judge.interpretation import Totals
from referee.games.godslayer.judge.replay import Outcome
from referee.games.godslayer.judge.steps import Claim, Reading, Step
from referee.games.godslayer.judge.unseen import Unlikely


def doubts_about(outcome: Outcome, reading: Reading) -> Iterator[str]:
    """What could change the judgement."""
    judged = [*reading.standing, *outcome.steps[: outcome.done + 1]]
    for card in (card for step in judged for card in step.cards if not card.is_understood):
        yield f"The judge cannot follow all the text of {card.name}. Allow for the rest yourselves."
    if len({each.history[-1].honour for each in outcome.interpretations}) > 1:
        yield "The honour depends on a choice. Say which, as in 'choose honour' after the card."
    yield from outcome.interpretations[0].unseen.doubts
    if isinstance(outcome.refusal, Unlikely):
        yield f"The step may be legal if {outcome.refusal.unless}."
    for step in outcome.steps:
        if step.who == ("we",) and step.verb in ("buy", "defeat") and not outcome.refusal:
            if any(card.type != "banner" for card in step.cards):
                yield f"Took one ally alone to {step.reading()}, since allies cannot pay together."
    histories = [each.history for each in outcome.interpretations]
    for claim in reading.claims:
        if claim.resource and not _is_borne_out(claim, histories, reading.steps, outcome.done == len(outcome.steps)):
            yield f"The turn speaks of {claim.amount} {claim.resource}, which its cards do not come to."


def _is_borne_out(claim: Claim, histories: list[tuple[Totals, ...]], steps: Sequence[Step], is_legal: bool) -> bool:
    """An amount may be a cost, a part of what was gained, or all of it. One that is more suggests an untold card."""
    cards = [card for step in steps for card in step.cards]
    if claim.resource == "honour":
        stars = sum(card.points for step in steps if step.verb == "buy" for card in step.cards)
        return not is_legal or claim.amount <= max(history[-1].honour for history in histories) + stars
    if any(claim.amount in (card.cost, card.cost + card.ally_cost) for card in cards if is_legal):
        return True

    def held(totals: Totals) -> int:
        restricted = sum(sum(runes.values()) for runes in totals.restricted)
        return sum(totals.strength) if claim.resource == "strength" else sum(totals.runes) + restricted

    amounts = [[0, *map(held, history)] for history in histories]
    return any(claim.amount <= sum(max(b - a, 0) for a, b in zip(each, each[1:], strict=False)) for each in amounts)


def remarks(outcome: Outcome) -> Iterator[str]:
    """What the judgement assumes, and what the players must still do."""
    interpretation = outcome.interpretations[0]
    for source, answer, words in interpretation.assumed:
        if words:
            yield f"Took the choice on {source} as {words if answer.card else answer.detail or words}."
    for name, number in interpretation.timed:
        moment = f"just before step {number}" if number <= len(outcome.steps) else "at the end of the turn"
        yield f"Took {name} to be used {moment}: its owner picks the moment."
    for question in (*interpretation.passed_over, *interpretation.open):
        if question.step.source and (note := question.effect.unanswered_note(question.step.source)):
            yield note
    for player in interpretation.state.players:
        yield from (f"{card.name} joins the ally's next hand." for card in player.passing)
    played = set()
    for step in outcome.steps[: outcome.done]:
        for card in step.cards:
            yield from filter(None, (effect.judge_note(step.verb, card) for effect in card.effects.others))
            if step.verb == "banish" and card in played and step.detail != "line":
                yield f"The banished {card.name} must be another copy: a played card cannot be banished."
            if step.verb == "play":
                played.add(card)
