"""What the judge cannot know about a turn, put into words."""

import itertools
from collections.abc import Iterator, Sequence

from referee.games.godslayer.abilities import WithThePoolEmpty
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.interpretation import Totals
from referee.games.godslayer.judge.replay import Replayed
from referee.games.godslayer.judge.steps import Claim, Step, ToldTurn
from referee.games.godslayer.judge.unseen import Unlikely
from referee.games.godslayer.state import Player


def doubts_about(outcome: Replayed, reading: ToldTurn) -> Iterator[str]:
    """What could change the judgement."""
    judged = [*reading.standing, *outcome.steps[: outcome.done + 1]]
    for card in (card for step in judged for card in step.cards if not card.is_understood):
        yield f"The judge cannot follow all the text of {card.name}. Allow for the rest yourselves."
    if len({each.history[-1].honour for each in outcome.interpretations}) > 1:
        yield "The honour depends on a choice. Say which, as in 'choose honour' after the card."
    first = outcome.interpretations[0]
    yield from first.unseen.doubts
    yield from (f"The turn is taken to {words}, which it needs but does not tell." for words in first.supplied)
    for question in first.untold_questions():
        if question.step.source:
            yield f"The turn does not say whether {question.step.source.name} was used to {question.effect.words()}."
    for option in () if outcome.refusal else first.options():
        if any(each.event == option.verb and each.effects.honour for each in option.target.abilities):
            yield f"The turn does not say that {option.target.name}'s {option.verb.title()} was used, so it was not."
    if outcome.refusal and first.state.extra_seats:
        yield "The turn earns an extra one. Tell each turn apart."
    if isinstance(outcome.refusal, Unlikely):
        yield f"The step may be legal if {outcome.refusal.unless}."
    if outcome.refusal and outcome.steps[outcome.done].verb in ("buy", "defeat"):
        if not (reading.standing or any(step.verb in ("play", "gain") for step in reading.steps)):
            yield "The turn plays no card. Say which cards paid."
        yield from (f"The judge counted nothing for '{words}'." for words in reading.loose_ends)
    if outcome.refusal:
        yield from _may_be_misread(outcome.refusal.rule, outcome.steps[: outcome.done + 1])
    for step in outcome.steps:
        is_joint = step.who == ("we",) and step.verb in ("buy", "defeat") and not outcome.refusal
        if is_joint and any(card.type != "banner" for card in step.cards):
            yield f"Took one ally alone to {step.reading()}, since allies cannot pay together."
        is_overload = any(each.event == "overload" for card in step.cards for each in card.abilities)
        if (
            step.verb == "destroy"
            and not is_overload
            and not any("destroy" in _words(card) for each in judged for card in each.cards)
        ):
            yield f"No card of this turn seems to let anyone {step.reading()}."
    histories = [each.history for each in outcome.interpretations]
    costs = {card.cost for step in reading.steps for card in step.cards}
    for claim in reading.claims:
        meanings = [claim] if claim.resource else [claim._replace(resource=each) for each in ("runes", "strength")]
        if not claim.resource and (not outcome.refusal or claim.amount in costs):
            continue
        if not any(_is_borne_out(each, histories, reading.steps, not outcome.refusal) for each in meanings):
            amount = f"{claim.amount} {claim.resource}".strip()
            yield f"The turn speaks of {amount}, which its cards do not come to."


def _words(card: GameCard) -> str:
    return " ".join(effects.words() for effects in (card.effects, *(each.effects for each in card.abilities)))


def _may_be_misread(rule: str, steps: Sequence[Step]) -> Iterator[str]:
    """Refusals that a wrong guess by the reader would also give. The last step is the illegal one."""
    plays = [step for step in steps if step.verb == "play"]
    if rule.endswith(("draw-five", "starting-deck", "components")) and steps[-1] in plays:
        is_one_list = len(plays) == 1 and (len(set(plays[0].cards)) == 1 or plays[0].cards[-1].deck == "starter")
        if any(step.is_implied for step in plays) and not is_one_list:
            yield "Some cards were taken as played, though no verb says so. Check the steps as they were read."
    if rule.endswith("own-turn-only") and not steps[-1].is_named:
        yield "The step names no player, so it was taken for the last one named."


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
    return any(claim.amount <= sum(max(b - a, 0) for a, b in itertools.pairwise(each)) for each in amounts)


def _last_stand(player: Player, plays_again: bool) -> str:
    """A told turn does not say how many are playing."""
    waiting = [ability for ability, _ in player.ready if isinstance(ability, WithThePoolEmpty)]
    plain, each = (
        sum(one.effects_for(1, plays_again).honour for one in waiting if one.is_per_opponent is is_per_opponent)
        for is_per_opponent in (False, True)
    )
    return ", plus ".join([f"{plain} honour"] * bool(plain) + [f"{each} honour for each opponent"] * bool(each))


def remarks(outcome: Replayed) -> Iterator[str]:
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
        if plays_again := player.seat in interpretation.state.extra_seats:
            yield "One extra turn follows, however many cards give one, unless this was itself an extra turn."
        if honour := _last_stand(player, plays_again):
            yield f"Last Stand adds {honour} if the pool is empty as the turn ends."
    played = set()
    for step in outcome.steps[: outcome.done]:
        for card in step.cards:
            yield from filter(None, (effect.judge_note(step.verb, card) for effect in card.effects.others))
            if step.verb == "banish" and card in played and step.detail != "line":
                yield f"The banished {card.name} must be another copy: a played card cannot be banished."
            if step.verb == "play":
                played.add(card)
