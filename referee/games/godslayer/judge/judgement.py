"""Was that turn legal? `Judgement` gives the answer, with notes on all that the judge cannot know or has assumed."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import accumulate, pairwise

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.alignment import columns
from referee.edition import Edition, cited, own_id
from referee.games.godslayer.abilities import WithThePoolEmpty
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import Config
from referee.games.godslayer.effects.removing import without_attacks
from referee.games.godslayer.judge.interpretation import Totals, with_free_timing
from referee.games.godslayer.judge.reader import read_turn
from referee.games.godslayer.judge.replay import NoSuchChoice, Replay, Replayed
from referee.games.godslayer.judge.seats import TurnSeats
from referee.games.godslayer.judge.steps import Claim, Step, ToldTurn
from referee.games.godslayer.judge.unseen import Unlikely
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Player
from referee.games.optional import Json
from referee.games.ruleset import Teams

_FAR_BEHIND = 10**9


class Judgement:
    def __init__(
        self, edition: Edition, turn: str, teams: Teams = (), in_play: Sequence[str] = (), behind: int | None = None
    ) -> None:
        """Raises a UserError for a turn that cannot be read.

        `teams` are the table's players, side by side; a single side is playing alone. `behind` is how far the side's
        crystals trailed the leader's when the turn began, if the table has said.
        """
        if edition["settings"].get("engine") != "godslayer":
            raise UserError(f"Only turns of Godslayer and Alliances can be judged. For {edition['title']}, try 'ask'.")
        config = with_free_timing(read_config(without_attacks(edition) if len(teams) == 1 else edition))
        reading = read_turn(turn, in_play, config, [player for team in teams for player in team])
        seats = TurnSeats(reading, config.team_size, teams)
        outcome = _replayed(config, reading, seats, behind)
        if isinstance(outcome.refusal, NoSuchChoice):
            raise UserError(f"'{outcome.steps[outcome.done].reading()}': {outcome.refusal.reason}")
        doubts = [*reading.doubts, *_doubts_about(outcome, reading)]
        broken = own_id(outcome.refusal.rule) if outcome.refusal else None

        self.players, self.refusal, self.is_sure = seats.names, outcome.refusal, not doubts
        self.rule = next((rule for rule in edition["rules"] if own_id(rule["id"]) == broken), None)
        self.in_play = [seats.label(step.who) + step.reading().removeprefix("in play ") for step in reading.standing]
        self.texts = [" ".join(turn[step.start : step.end].split()) for step in outcome.steps]
        """The teller's words for each step, in the order judged."""
        self.read_as = [seats.label(step.who) + step.reading() for step in outcome.steps]
        self.totals = outcome.interpretations[0].history
        """At the start, then after each legal step. So an illegal step's number is their count."""
        self.notes = list(dict.fromkeys([*doubts, *reading.notes, *_remarks(outcome)]))
        self.skipped = list(dict.fromkeys(reading.skipped))

    def as_json(self) -> Json:
        """`step` is the illegal one, counting from 1. `read_as` has every step, and `steps` only the legal ones."""
        rule, refusal = self.rule, self.refusal
        legal_steps = zip(self.texts, self.read_as, self.totals[1:], strict=False)
        return {
            "legal": refusal is None,
            "step": len(self.totals) if refusal else None,
            "rule": rule["id"] if rule else refusal and refusal.rule,
            "honour": self.totals[-1].honour,
            "reason": refusal.reason if refusal else None,
            "number": rule["number"] if rule else None,
            "text": rule["text"] if rule else None,
            "sure": self.is_sure,
            "notes": self.notes,
            "players": self.players,
            "in_play": self.in_play,
            "read_as": self.read_as,
            "skipped": self.skipped,
            "steps": [{"text": text, "read_as": read_as, **totals._asdict()} for text, read_as, totals in legal_steps],
        }

    def as_lines(self) -> Iterator[str]:
        yield from self._table()
        yield ""
        honour, unless = self.totals[-1].honour, "" if self.is_sure else ", as far as the judge can tell"
        if self.refusal is None:
            yield f"Legal{unless}. The turn earns {honour} honour."
        else:
            yield f"Illegal at step {len(self.totals)}{unless}. {self.refusal.reason}"
            if self.rule:
                yield cited(self.rule)
            if honour:
                yield f"The steps before it earn {honour} honour."
        yield from (f"Note: {note}" for note in self.notes)

    def _table(self) -> Iterator[str]:
        start, illegal = self.totals[0], len(self.totals)
        rows = [["", "Step", "Runes", "Strength", "Honour"]]
        if len(start.runes) > 1:
            allies = " / ".join([*self.players, *["I", "ally"][len(self.players) :]])
            rows.append(["", "", allies, allies, ""])
        for number, cards in enumerate(self.in_play, 1):
            rows.append(["", f"{cards} in play", *(_figures(start) if number == len(self.in_play) else [""] * 3)])
        for number, step in enumerate(self.read_as, 1):
            figures = _figures(self.totals[number]) if number < illegal else ["illegal" * (number == illegal), "", ""]
            rows.append([str(number), step, *figures])
        yield from columns(rows)
        if kinds := dict.fromkeys(kind for totals in self.totals for runes in totals.restricted for kind in runes):
            yield f"{' ' * len(rows[-1][0])}  * only for {' or '.join(kinds)}"


def _replayed(config: Config, reading: ToldTurn, seats: TurnSeats, behind: int | None) -> Replayed:
    """The player gets the benefit of any doubt about the crystals or the order, and the reading gains that doubt."""
    replay = partial(Replay, config, reading.standing, seats)
    told = replay(behind or 0).of(reading.steps)
    if behind is None and any(card.abilities for step in (*reading.standing, *reading.steps) for card in step.cards):
        trailing = replay(_FAR_BEHIND).of(reading.steps)
        if (trailing.done, trailing.honour) != (told.done, told.honour):
            told, behind, was = (trailing, _FAR_BEHIND, "was") if trailing.done > told.done else (told, 0, "was not")
            doubt = f"A card depends on the crystals, and this assumes that the side {was} behind. Say with --behind N."
            reading.doubts.append(doubt)
    if not (told.refusal and (found := replay(behind or 0).legal_order(told))):
        return told
    # A list of things done may be in any order. One told with 'then' or ';' is judged as it stands.
    order = [told.steps.index(step) for step in found.steps]
    stages = list(accumulate(step.is_ordered for step in told.steps))
    if [stages[at] for at in order] != stages:
        reading.doubts.append(f"The same steps would be legal in the order {listed([str(at + 1) for at in order])}.")
        return told
    reading.doubts.append(f"It is legal in the order shown, but not in the order told. {told.refusal.reason}")
    return found


def _figures(totals: Totals) -> list[str]:
    runes = [
        f"{free}+{sum(restricted.values())}*" if restricted else str(free)
        for free, restricted in zip(totals.runes, totals.restricted, strict=True)
    ]
    return [" / ".join(runes), " / ".join(map(str, totals.strength)), str(totals.honour)]


def _doubts_about(outcome: Replayed, reading: ToldTurn) -> Iterator[str]:
    """The things that the judge does not know, and that could change the judgement."""
    judged = [*reading.standing, *outcome.steps[: outcome.done + 1]]
    for card in (card for step in judged for card in step.cards if not card.is_understood):
        yield f"The judge cannot follow all the text of {card.name}. Allow for the rest yourselves."
    if len({each.history[-1].honour for each in outcome.interpretations}) > 1:
        yield "The honour depends on a choice. Say which, as in 'choose honour' after the card."
    first = outcome.interpretations[0]
    yield from first.unseen.doubts
    yield from (f"The turn is taken to {words}, which it needs but does not tell." for words in first.supplied)
    for question in first.untold_questions():
        yield f"The turn does not say whether {question.source} was used to {question.effect.words()}."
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
        if step.verb == "destroy" and not any(_destroys(card) for each in (*judged, step) for card in each.cards):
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


def _destroys(card: GameCard) -> bool:
    """Whether it may destroy a construct, which with Overload is itself."""
    words = " ".join(effects.words() for effects in (card.effects, *(each.effects for each in card.abilities)))
    return "destroy" in words or any(each.event == "overload" for each in card.abilities)


def _may_be_misread(rule: str, steps: Sequence[Step]) -> Iterator[str]:
    """Doubts about a refusal that a wrong guess by the reader would also give. The last step is the illegal one."""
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
    return any(claim.amount <= sum(max(b - a, 0) for a, b in pairwise(each)) for each in amounts)


def _last_stand(player: Player, plays_again: bool) -> str:
    """What Last Stand would add, in words, because a told turn does not say how many are playing."""
    waiting = [ability for ability, _ in player.ready if isinstance(ability, WithThePoolEmpty)]
    plain, each = (
        sum(one.effects_for(1, plays_again).honour for one in waiting if one.is_per_opponent is is_per_opponent)
        for is_per_opponent in (False, True)
    )
    return ", plus ".join([f"{plain} honour"] * bool(plain) + [f"{each} honour for each opponent"] * bool(each))


def _remarks(outcome: Replayed) -> Iterator[str]:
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
