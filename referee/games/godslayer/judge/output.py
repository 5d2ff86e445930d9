"""A judgement on a turn, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from referee.alignment import columns
from referee.edition import Edition, RuleText, cited, own_id
from referee.games.godslayer.judge.interpretation import Totals
from referee.games.godslayer.judge.replay import Judgement


def _broken_rule(judgement: Judgement, edition: Edition) -> RuleText | None:
    broken = own_id(judgement.refusal.rule) if judgement.refusal else None
    return next((rule for rule in edition["rules"] if own_id(rule["id"]) == broken), None)


def as_json(judgement: Judgement, edition: Edition) -> dict[str, Any]:
    rule, refusal = _broken_rule(judgement, edition), judgement.refusal
    return {
        "legal": refusal is None,
        "step": len(judgement.steps) if refusal else None,
        "rule": rule["id"] if rule else refusal and refusal.rule,
        "honour": judgement.totals[-1].honour,
        "reason": refusal and refusal.reason,
        "number": rule and rule["number"],
        "text": rule and rule["text"],
        "sure": judgement.is_sure,
        "notes": judgement.notes,
        "players": judgement.players,
        "steps": [
            {"text": text, **totals._asdict()}
            for text, totals in zip(judgement.steps, judgement.totals[1:], strict=False)
        ],
    }


def as_lines(judgement: Judgement, edition: Edition) -> Iterator[str]:
    yield from _table(judgement)
    yield ""
    honour, unless = judgement.totals[-1].honour, "" if judgement.is_sure else ", as far as the judge can tell"
    if judgement.refusal is None:
        yield f"Legal{unless}. The turn earns {honour} honour."
    else:
        yield f"Illegal at step {len(judgement.steps)}{unless}. {judgement.refusal.reason}"
        if rule := _broken_rule(judgement, edition):
            yield cited(rule)
        if honour:
            yield f"The steps before it earn {honour} honour."
    for note in judgement.notes:
        yield f"Note: {note}"


def _table(judgement: Judgement) -> Iterator[str]:
    start = judgement.totals[0]
    rows = [["", "Step", "Runes", "Strength", "Honour"]]
    if len(start.runes) > 1:
        allies = " / ".join([*judgement.players, "ally"][:2])
        rows.append(["", "", allies, allies, ""])
    if any((*start.runes, *start.restricted, *start.strength, start.honour)):
        rows.append(["", "cards in play", *_figures(start)])
    for number, text in enumerate(judgement.steps, 1):
        figures = _figures(judgement.totals[number]) if number < len(judgement.totals) else ["illegal", "", ""]
        rows.append([str(number), text, *figures])
    yield from columns(rows)
    if kinds := dict.fromkeys(kind for totals in judgement.totals for runes in totals.restricted for kind in runes):
        yield f"{' ' * len(rows[-1][0])}  * only for {' or '.join(kinds)}"


def _figures(totals: Totals) -> list[str]:
    runes = [
        f"{free}+{sum(restricted.values())}*" if restricted else str(free)
        for free, restricted in zip(totals.runes, totals.restricted, strict=True)
    ]
    return [" / ".join(runes), " / ".join(map(str, totals.strength)), str(totals.honour)]
