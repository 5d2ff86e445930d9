"""The PDF that `referee report --report` writes."""

from collections.abc import Iterator

from generator.common.wording import counted
from generator.drawing.text.flow import FlowItem
from generator.printing.document import to_pdf
from referee.playtest import people
from referee.playtest.report import charts, rows
from referee.playtest.report.page import MUTED, WIDTH, heading, paginate, paragraph, stacked, title


def people_report(report: people.Report) -> bytes:
    name = f"{report['title']}: playtests by people"
    blocks = [
        title(name),
        paragraph(f"{people.KEY} {report['about_bots']}", colour=MUTED),
        *(block for version in report["versions"] for block in _version(version)),
    ]
    return to_pdf(paginate(blocks, f"{report['title']}: {counted(report['games'], 'game')}"), name)


def _version(version: people.Version) -> Iterator[FlowItem]:
    yield stacked(heading(people.headline(version)), paragraph(" ".join(people.cautions(version)), 10.5))
    for size in version["by_players"]:
        yield stacked(FlowItem([], 2), *rows.table(people.size_rows(size), (56, 117, WIDTH)))
        bars = [
            figures["by_seat"][seat] | {"name": f"Seat {seat + 1}, {who}"}
            for seat in range(len(size["people"]["by_seat"]))
            for who, figures in (("people", size["people"]), ("bots", size["bots"]))
            if figures and figures["by_seat"]
        ]
        if bars:
            yield charts.win_bars(bars, 1 / size["players"])
    yield paragraph(people.rating_line(version), 10.5)
    yield from (paragraph(f"“{note}”") for note in version["notes"])
