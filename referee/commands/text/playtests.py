"""A playtest's findings as lines."""

from collections.abc import Iterator, Sequence
from textwrap import wrap

from generator.common.wording import counted
from referee.alignment import columns
from referee.playtest import findings, people
from referee.playtest.league import League
from referee.playtest.summary import CAUTION, Summary

_WIDTH = 100


def summary_lines(summary: Summary) -> Iterator[str]:
    if other := summary.get("against"):
        yield from _comparison(summary, other)
    else:
        yield from (findings.headline(summary), *findings.size_notes(summary))
        yield from _table(findings.win_rows(summary)) if summary["by_seat"] else ()
        yield f"\nTurns:  {findings.spread(summary['length'])}"
        yield f"Scores: {findings.spread(summary['scores'])}"
        yield from [f"Margin: {findings.spread(summary['margins'])}"] * bool(summary["by_seat"])
        yield from _table(findings.category_rows(summary))
        yield from _paragraph(*map(" ".join, findings.first_questions(summary)))
        for cards in findings.by_kind(summary["cards"]):
            yield from _table(findings.card_rows(cards))
        yield from _paragraph(findings.card_key(summary)) if summary["cards"] else ()
        yield from _paragraph(*findings.verdicts(summary))
    yield from _paragraph(CAUTION)


def league_lines(leagues: Sequence[League], seed: int) -> Iterator[str]:
    first = leagues[0]
    yield f"{first['game']}: {first['games']:,} games a pair, changing seats, seed {seed}. A draw counts half."
    if first["games"] < first["planned"]:
        yield f"It was stopped before its {first['planned']:,} games a pair."
    if first["sides"] > 2:
        yield f"The two bots of a pair take alternate seats, of {first['sides']}."
    if len(leagues) == 1:
        yield from _table(findings.league_rows(first))
        yield from _paragraph(findings.league_verdict(first))
    else:
        yield from _table(findings.search_rows(leagues))
        yield from _paragraph(
            "The leader is the hardest bot to beat. Wins are against its closest rival: nearer 50% is more even."
        )
    yield from _paragraph(CAUTION)


def report_lines(report: people.Report) -> Iterator[str]:
    if not report["games"]:
        yield f"No game of {report['title']} has been finished here. 'referee history' lists those that have."
        return
    yield f"{report['title']}: {counted(report['games'], 'finished game')}"
    for version in report["versions"]:
        yield from _paragraph(people.headline(version), *people.cautions(version))
        for size in version["by_players"]:
            yield from ("", *columns(people.size_rows(size)))
        yield from _paragraph(people.rating_line(version), *(f"“{note}”" for note in version["notes"]))
    yield from _paragraph(people.KEY, *report["about_bots"].split("\n"))


def _comparison(first: Summary, second: Summary) -> Iterator[str]:
    yield from (f"First:  {findings.headline(first)}", f"Second: {findings.headline(second)}")
    yield from findings.size_notes(first)
    yield from _table(findings.change_rows(first["changes"]))
    if rows := findings.card_change_rows(first, second):
        yield from _table(rows)
        yield from _paragraph(findings.card_key(first))
    for name, summary in (("First", first), ("Second", second)):
        yield from _paragraph(f"{name}:", *findings.verdicts(summary))


def _paragraph(*sentences: str) -> list[str]:
    return ["", *(line for sentence in sentences for line in wrap(sentence, _WIDTH))] if sentences else []


def _table(rows: findings.Rows) -> list[str]:
    return ["", *columns(rows, right=range(1, len(rows[0])))] if rows else []
