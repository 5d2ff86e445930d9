"""The PDFs that `referee simulate --report` and `referee report --report` write."""

from collections.abc import Iterator, Sequence
from math import ceil

from generator.common.wording import counted, shortened
from generator.drawing.shapes import Rect
from generator.drawing.text.flow import FlowItem
from referee.playtest import findings, people
from referee.playtest.report import charts, page
from referee.playtest.report.page import BLUE, MUTED, NAVY, WIDTH, heading, note, paragraph, stacked
from referee.playtest.summary import CAUTION, Summary

_LONGEST_VERDICT = 2000


def playtest_report(summary: Summary) -> bytes:
    second = summary.get("against")
    versions = {"First version: ": summary, "Second version: ": second} if second else {"": summary}
    remarks = [*findings.size_notes(summary), *(f"Bot {name}: {plan}" for name, plan in summary["bots"].items())]
    blocks = [
        *(paragraph(tag + findings.headline(each), 10.5) for tag, each in versions.items()),
        *(paragraph(remark, colour=MUTED) for remark in (*remarks, CAUTION)),
        FlowItem([], 2),
        *(_changes(summary, second) if second else [charts.tiles(_headline_figures(summary)), *_questions(summary)]),
        *(_wins(each, tag) for tag, each in versions.items() if each["by_seat"]),
        _spreads(list(versions.values())),
        *(block for each in versions.values() for block in page.table(findings.category_rows(each), (60, 88, 116))),
        *(_findings(each, tag) for tag, each in versions.items() if [*findings.verdicts(each)]),
        *(block for tag, each in versions.items() for block in _cards(each, tag)),
    ]
    return page.as_pdf(f"{summary['title']}: playtest", blocks, f"{findings.headline(summary)}. Bots are not people.")


def _headline_figures(summary: Summary) -> list[tuple[str, str]]:
    figures = []
    if seats := summary["by_seat"]:
        figures.append((findings.share(seats[0]["win"]), "won by the first seat"))
        figures.append((f"{summary['draws'] / summary['games']:.1%}", "drawn"))
    if summary["stopped"]:
        figures.append((f"{summary['stopped']:,}", "cut off"))
    if (length := summary["length"]) and (scores := summary["scores"]):
        figures += [(f"{length['mean']:.1f}", "turns a game"), (f"{scores['mean']:.1f}", "scored by a side")]
    return figures


def _questions(summary: Summary) -> Iterator[FlowItem]:
    for question, answer in findings.first_questions(summary):
        asked = FlowItem(page.label(question, Rect(0, 0, 50, 4.4), 9.5, colour=NAVY, bold=True), 5)
        yield page.beside([asked, paragraph(answer[:_LONGEST_VERDICT], width=WIDTH - 52)], 52)


def _changes(first: Summary, second: Summary) -> Iterator[FlowItem]:
    key = "Each game is paired with the one on the same seed. A change in a share is in points, with its 95% margin."
    cells = findings.change_rows(first["changes"])
    yield stacked(heading("What changed"), *page.table(cells, (60, 88, 116, 146, WIDTH)), note(key))
    yield from page.table(findings.card_change_rows(first, second), (44, 64, 79, 109, 133, 148, WIDTH))


def _wins(summary: Summary, tag: str) -> FlowItem:
    even = (1 - (summary["draws"] + summary["stopped"]) / summary["games"]) / len(summary["wins"])
    key = "Whiskers are 95% confidence intervals. The dashed line is a seat's even share of the games that were won."
    return stacked(heading(f"{tag}Who wins"), charts.win_bars(findings.sides(summary), even), note(key))


def _spreads(versions: Sequence[Summary]) -> FlowItem:
    spreads = {
        "Turns in a game": [each["length"] for each in versions],
        "A side's score": [each["scores"] for each in versions],
        "Winning margin": [each["margins"] for each in versions],
    }
    if not all(each["length"] for each in versions):
        return stacked(heading("Length and scores"), paragraph("No game finished, so there is nothing to measure."))
    histograms = [charts.histogram(name, [*filter(None, each)], 53) for name, each in spreads.items() if any(each)]
    row = page.beside(histograms, (WIDTH - 53) / 2)
    key = [note("Bars are the first version, and the line is the second.")] * (len(versions) > 1)
    return stacked(heading("Length and scores"), row, *key)


def _findings(summary: Summary, tag: str) -> FlowItem:
    lines = [shortened(line, _LONGEST_VERDICT) for line in findings.verdicts(summary)]
    compared = next(iter(findings.by_kind([card for card in summary["cards"] if card["edge"]])), [])
    scatter = [charts.cost_scatter(compared)] if len({card["cost"] for card in compared}) > 1 else []
    return stacked(heading(f"{tag}Cards to look at"), *(paragraph(line, 10.5) for line in lines), *scatter)


def _cards(summary: Summary, tag: str) -> Iterator[FlowItem]:
    largest = max((abs(card["edge"]["value"]) for card in summary["cards"] if card["edge"]), default=0)
    reach = 0.05 * max(2, ceil(largest / 0.05 + 0.5))
    opening = [heading(f"{tag}Card by card"), note(findings.card_key(summary))]
    for cards in findings.by_kind(summary["cards"]):
        first, *rest = charts.card_table(cards, reach)
        yield from (stacked(*opening, first), *rest)
        opening = []


def people_report(report: people.Report) -> bytes:
    blocks = [paragraph(f"{people.KEY} {report['about_bots']}", colour=MUTED)]
    blocks += [block for version in report["versions"] for block in _version(version)]
    footer = f"{report['title']}: {counted(report['games'], 'game')}"
    return page.as_pdf(f"{report['title']}: playtests by people", blocks, footer)


def _version(version: people.Version) -> Iterator[FlowItem]:
    yield stacked(heading(people.headline(version)), paragraph(" ".join(people.cautions(version)), 10.5))
    for size in version["by_players"]:
        seats, bots = size["people"]["by_seat"], size["bots"]["by_seat"] if size["bots"] else []
        shown = {"people": seats, "bots": bots} if bots else {"people": seats}
        bars = [shown[who][at] | {"name": f"Seat {at + 1}, {who}"} for at in range(len(seats)) for who in shown]
        table = stacked(FlowItem([], 2), *page.table(people.size_rows(size), (56, 117, WIDTH)))
        yield table._replace(keeps=bool(bars))
        if bars:
            key = "Whiskers are 95% confidence intervals. The dashed line is a seat's even share if no game is drawn."
            yield stacked(charts.win_bars(bars, 1 / size["players"], (BLUE, MUTED)[: len(shown)]), note(key))
    yield paragraph(people.rating_line(version), 10.5)
    yield from (paragraph(f"“{text}”") for text in version["notes"])
