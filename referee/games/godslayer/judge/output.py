"""A judgement on a turn, as text and as JSON."""

from collections.abc import Iterator

from referee.alignment import columns
from referee.edition import cited
from referee.games.godslayer.judge.interpretation import Totals
from referee.games.godslayer.judge.judgement import Judgement
from referee.games.optional import Json


def as_json(judgement: Judgement) -> Json:
    """`step` is the illegal one, counting from 1. `read_as` has every step, and `steps` only the legal ones."""
    rule, refusal, legal_steps = judgement.rule, judgement.refusal, len(judgement.totals) - 1
    return {
        "legal": refusal is None,
        "step": legal_steps + 1 if refusal else None,
        "rule": rule["id"] if rule else refusal.rule if refusal else None,
        "honour": judgement.totals[-1].honour,
        "reason": refusal.reason if refusal else None,
        "number": rule["number"] if rule else None,
        "text": rule["text"] if rule else None,
        "sure": judgement.is_sure,
        "notes": judgement.notes,
        "players": judgement.players,
        "in_play": judgement.in_play,
        "read_as": [step.read_as for step in judgement.steps],
        "skipped": judgement.skipped,
        "steps": [
            step._asdict() | totals._asdict()
            for step, totals in zip(judgement.steps, judgement.totals[1:], strict=False)
        ],
    }


def as_lines(judgement: Judgement) -> Iterator[str]:
    yield from _table(judgement)
    yield ""
    honour, unless = judgement.totals[-1].honour, "" if judgement.is_sure else ", as far as the judge can tell"
    if judgement.refusal is None:
        yield f"Legal{unless}. The turn earns {honour} honour."
    else:
        yield f"Illegal at step {len(judgement.totals)}{unless}. {judgement.refusal.reason}"
        if judgement.rule:
            yield cited(judgement.rule)
        if honour:
            yield f"The steps before it earn {honour} honour."
    for note in judgement.notes:
        yield f"Note: {note}"


def _table(judgement: Judgement) -> Iterator[str]:
    start, illegal = judgement.totals[0], len(judgement.totals)
    rows = [["", "Step", "Runes", "Strength", "Honour"]]
    if len(start.runes) > 1:
        allies = " / ".join([*judgement.players, *["I", "ally"][len(judgement.players) :]])
        rows.append(["", "", allies, allies, ""])
    for number, cards in enumerate(judgement.in_play, 1):
        rows.append(["", f"{cards} in play", *(_figures(start) if number == len(judgement.in_play) else [""] * 3)])
    for number, step in enumerate(judgement.steps, 1):
        figures = _figures(judgement.totals[number]) if number < illegal else ["illegal" * (number == illegal), "", ""]
        rows.append([str(number), step.read_as, *figures])
    yield from columns(rows)
    if kinds := dict.fromkeys(kind for totals in judgement.totals for runes in totals.restricted for kind in runes):
        yield f"{' ' * len(rows[-1][0])}  * only for {' or '.join(kinds)}"


def _figures(totals: Totals) -> list[str]:
    runes = [
        f"{free}+{sum(restricted.values())}*" if restricted else str(free)
        for free, restricted in zip(totals.runes, totals.restricted, strict=True)
    ]
    return [" / ".join(runes), " / ".join(map(str, totals.strength)), str(totals.honour)]
