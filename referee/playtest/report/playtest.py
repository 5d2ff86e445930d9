"""The PDF that `referee simulate --report` writes."""

from collections.abc import Iterator, Sequence
from math import ceil

from generator.drawing.shapes import Rect
from generator.drawing.text.flow import FlowItem
from generator.printing.document import to_pdf
from referee.playtest import findings
from referee.playtest.report import charts, rows
from referee.playtest.report.page import (
    MUTED,
    NAVY,
    WIDTH,
    beside,
    heading,
    label,
    paginate,
    paragraph,
    stacked,
    title,
)
from referee.playtest.summary import CAUTION, Summary

_LONGEST_VERDICT = 2000


def playtest_report(summary: Summary) -> bytes:
    versions = [summary, *([summary["against"]] if "against" in summary else [])]
    tags = ["First version: ", "Second version: "] if len(versions) > 1 else [""]
    name = f"{summary['title']}: playtest"
    blocks = [
        title(name),
        *(paragraph(tag + findings.headline(each), 10.5) for tag, each in zip(tags, versions, strict=True)),
        *(paragraph(note, colour=MUTED) for note in findings.size_notes(summary)),
        *(paragraph(f"Bot {name}: {plan}", colour=MUTED) for name, plan in summary["bots"].items()),
        paragraph(CAUTION, colour=MUTED),
        FlowItem([], 2),
        *(_changes(*versions) if len(versions) > 1 else [_tiles(summary), *_questions(summary)]),
        *(_wins(each, tag) for tag, each in zip(tags, versions, strict=True) if each["by_seat"]),
        _spreads(versions),
        *(block for each in versions for block in rows.table(findings.category_rows(each), (60, 88, 116))),
        *(_findings(each, tag) for tag, each in zip(tags, versions, strict=True) if [*findings.verdicts(each)]),
        *(block for tag, each in zip(tags, versions, strict=True) for block in _cards(each, tag)),
    ]
    return to_pdf(paginate(blocks, f"{findings.headline(summary)}. Bots are not people."), name)


def _tiles(summary: Summary) -> FlowItem:
    length, scores, seats = summary["length"], summary["scores"], summary["by_seat"]
    return charts.tiles(
        [
            *([(findings.share(seats[0]["win"]), "won by the first seat")] if seats else []),
            *([(f"{summary['draws'] / summary['games']:.1%}", "drawn")] if seats else []),
            *([(f"{summary['stopped']:,}", "cut off")] if summary["stopped"] else []),
            *([(f"{length['mean']:.1f}", "turns a game")] if length else []),
            *([(f"{scores['mean']:.1f}", "scored by a side")] if scores else []),
        ]
    )


def _questions(summary: Summary) -> Iterator[FlowItem]:
    for question, answer in findings.first_questions(summary):
        asked = FlowItem(label(question, Rect(0, 0, 50, 4.4), 9.5, colour=NAVY, bold=True), 5)
        yield beside([asked, paragraph(answer[:_LONGEST_VERDICT], width=WIDTH - 52)], 52)


def _changes(first: Summary, second: Summary) -> Iterator[FlowItem]:
    note = "Each game is paired with the one on the same seed. A change in a share is in points, with its 95% margin."
    cells = findings.change_rows(first["changes"])
    yield stacked(heading("What changed"), *rows.table(cells, (60, 88, 116, 146, WIDTH)), paragraph(note, 8.5, MUTED))
    if cells := findings.card_change_rows(first, second):
        yield from rows.table(cells, (44, 64, 79, 109, 133, 148, WIDTH))


def _wins(summary: Summary, tag: str) -> FlowItem:
    even = (1 - (summary["draws"] + summary["stopped"]) / summary["games"]) / len(summary["wins"])
    note = "Whiskers are 95% confidence intervals. The dashed line is a seat's even share of the games that were won."
    return stacked(
        heading(f"{tag}Who wins"), charts.win_bars(findings.sides(summary), even), paragraph(note, 8.5, MUTED)
    )


def _spreads(versions: Sequence[Summary]) -> FlowItem:
    spreads = {
        "Turns in a game": [each["length"] for each in versions],
        "A side's score": [each["scores"] for each in versions],
        "Winning margin": [each["margins"] for each in versions],
    }
    if not all(each["length"] for each in versions):
        return stacked(heading("Length and scores"), paragraph("No game finished, so there is nothing to measure."))
    histograms = [charts.histogram(name, [*filter(None, each)], 53) for name, each in spreads.items() if any(each)]
    row = beside(histograms, (WIDTH - 53) / 2)
    key = [paragraph("Bars are the first version, and the line is the second.", 8.5, MUTED)] * (len(versions) > 1)
    return stacked(heading("Length and scores"), row, *key)


def _findings(summary: Summary, tag: str) -> FlowItem:
    lines = [
        line if len(line) < _LONGEST_VERDICT else f"{line[:_LONGEST_VERDICT]}…" for line in findings.verdicts(summary)
    ]
    compared = next(iter(findings.by_kind([card for card in summary["cards"] if card["edge"]])), [])
    scatter = [charts.cost_scatter(compared)] if len({card["cost"] for card in compared}) > 1 else []
    return stacked(heading(f"{tag}Cards to look at"), *(paragraph(line, 10.5) for line in lines), *scatter)


def _cards(summary: Summary, tag: str) -> Iterator[FlowItem]:
    largest = max((abs(card["edge"]["value"]) for card in summary["cards"] if card["edge"]), default=0)
    reach = 0.05 * max(2, ceil(largest / 0.05 + 0.5))
    opening = [heading(f"{tag}Card by card"), paragraph(findings.card_key(summary), 8.5, MUTED)]
    for cards in findings.by_kind(summary["cards"]):
        first, *rest = rows.card_table(cards, reach)
        yield from (stacked(*opening, first), *rest)
        opening = []
