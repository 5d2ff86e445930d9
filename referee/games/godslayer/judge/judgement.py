"""Was that turn legal? `judge` is the package's one entrance."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.edition import Edition, RuleText, own_id
from referee.games.godslayer.effects.removing import without_attacks
from referee.games.godslayer.judge.interpretation import Totals
from referee.games.godslayer.judge.notes import doubts_about, remarks
from referee.games.godslayer.judge.reader import read_turn
from referee.games.godslayer.judge.reordering import legal_order, was_told_in_order
from referee.games.godslayer.judge.replay import Circumstances, NoSuchChoice, Replay, Replayed
from referee.games.godslayer.judge.seats import TurnSeats
from referee.games.godslayer.judge.steps import Step
from referee.games.godslayer.judge.timing import with_free_timing
from referee.games.godslayer.reading import read_config
from referee.games.refusal import IllegalAction

_FAR_BEHIND = 10**9


class ReadStep(NamedTuple):
    text: str
    """The teller's words."""
    read_as: str


class Judgement(NamedTuple):
    players: list[str]
    in_play: list[str]
    """As read."""
    steps: list[ReadStep]
    """In the order judged."""
    totals: tuple[Totals, ...]
    """At the start, then after each legal step. So an illegal step's number is their count."""
    refusal: IllegalAction | None
    rule: RuleText | None
    """The one that was broken."""
    notes: list[str]
    skipped: list[str]
    """Words that the judge does not know."""
    is_sure: bool


def judge(
    edition: Edition,
    turn: str,
    teams: Sequence[Sequence[str]] = (),
    *,
    in_play: Sequence[str] = (),
    behind: int | None = None,
) -> Judgement:
    """Raises a UserError for a turn that cannot be read.

    `teams` are the table's players, side by side; a single side is playing alone. `behind` is how far the side's
    crystals trailed the leader's when the turn began, if the table has said.
    """
    if edition["settings"].get("engine") != "godslayer":
        raise UserError(f"Only turns of Godslayer and Alliances can be judged. For {edition['title']}, try 'ask'.")
    config = with_free_timing(read_config(without_attacks(edition) if len(teams) == 1 else edition))
    reading = read_turn(turn, in_play, config, [player for team in teams for player in team])
    seats = TurnSeats(reading, config.team_size, teams)

    def replay(given: Circumstances) -> Replay:
        return Replay(config, reading.standing, seats, given, count())

    usual = Circumstances(behind or 0)
    outcome, given, doubts = replay(usual).of(reading.steps), usual, []
    if any(
        card.abilities or card.effects.others for step in (*reading.standing, *reading.steps) for card in step.cards
    ):
        for other in [usual._replace(is_generous=True), *([Circumstances(_FAR_BEHIND)] if behind is None else [])]:
            alternative = replay(other).of(reading.steps)
            if (alternative.done, alternative.honour) != (outcome.done, outcome.honour):
                # The player gets the benefit of the doubt.
                outcome, given = (alternative, other) if alternative.done > outcome.done else (outcome, given)
                doubts.append(_what_it_depends_on(other, is_assumed=given == other))
    if outcome.refusal and (reordered := legal_order(replay(given), outcome)):
        outcome, doubt = _with_other_order(outcome, reordered)
        doubts.append(doubt)
    if isinstance(outcome.refusal, NoSuchChoice):
        raise UserError(f"'{outcome.steps[outcome.done].reading()}': {outcome.refusal.reason}")

    def read_as(step: Step) -> str:
        label = seats.label(step.who)
        return f"{label}: {step.reading()}" if label else step.reading()

    doubts = [*reading.doubts, *seats.doubts, *doubts, *doubts_about(outcome, reading)]
    broken = own_id(outcome.refusal.rule) if outcome.refusal else None
    return Judgement(
        players=seats.names,
        in_play=[read_as(step).replace("in play ", "", 1) for step in reading.standing],
        steps=[ReadStep(" ".join(turn[step.start : step.end].split()), read_as(step)) for step in outcome.steps],
        totals=outcome.interpretations[0].history,
        refusal=outcome.refusal,
        rule=next((rule for rule in edition["rules"] if own_id(rule["id"]) == broken), None),
        notes=list(dict.fromkeys([*doubts, *reading.notes, *seats.notes, *remarks(outcome)])),
        skipped=list(dict.fromkeys(reading.skipped)),
        is_sure=not doubts,
    )


def _what_it_depends_on(other: Circumstances, is_assumed: bool) -> str:
    if other.is_generous:
        return "A card's effect depends on cards that the turn does not name. Check it against the table."
    was = "was" if is_assumed else "was not"
    return f"A card depends on the crystals, and this assumes that the side {was} behind. Say with --behind N."


def _with_other_order(told: Replayed, reordered: Replayed) -> tuple[Replayed, str]:
    """A list of things done may be in any order. One told with 'then' or ';' is judged as it stands."""
    if was_told_in_order(told.steps, reordered.steps):
        order = listed([str(told.steps.index(step) + 1) for step in reordered.steps])
        return told, f"The same steps would be legal in the order {order}."
    assert told.refusal
    return reordered, f"It is legal in the order shown, but not in the order told. {told.refusal.reason}"
