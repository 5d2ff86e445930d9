"""A playtest's findings on the terminal."""

from collections.abc import Sequence
from textwrap import fill

from generator.console import say
from referee.alignment import columns
from referee.playtest import findings
from referee.playtest.league import League
from referee.playtest.summary import CAUTION, Summary

_WIDTH = 100


def print_summary(summary: Summary) -> None:
    if other := summary.get("against"):
        _print_comparison(summary, other)
    else:
        say(findings.headline(summary))
        _table(findings.win_rows(summary))
        say(f"\nTurns:  {findings.spread(summary['length'])}")
        say(f"Scores: {findings.spread(summary['scores'])}")
        say(f"Margin: {findings.spread(summary['margins'])}")
        for cards in findings.by_kind(summary["cards"]):
            _table(findings.card_rows(cards))
        _paragraph(findings.CARD_KEY)
        _paragraph(*findings.verdicts(summary))
    _paragraph(CAUTION)


def print_leagues(leagues: Sequence[League], seed: int) -> None:
    first = leagues[0]
    say(f"{first['game']}: {first['games']:,} games a pair, changing seats, seed {seed}. A draw counts half.")
    if len(leagues) == 1:
        _table(findings.league_rows(first))
        _paragraph(findings.league_verdict(first))
    else:
        _table(findings.search_rows(leagues))
        _paragraph(
            "The leader is the hardest bot to beat. Wins are against its closest rival: nearer 50% is more even."
        )
    _paragraph(CAUTION)


def _print_comparison(first: Summary, second: Summary) -> None:
    say(f"First:  {findings.headline(first)}\nSecond: {findings.headline(second)}")
    _table(findings.change_rows(first["changes"]))
    if rows := findings.card_change_rows(first, second):
        _table(rows)
        _paragraph(findings.CARD_KEY)
    for name, summary in (("First", first), ("Second", second)):
        _paragraph(f"{name}:", *findings.verdicts(summary))


def _paragraph(*lines: str) -> None:
    say()
    for line in lines:
        say(fill(line, _WIDTH))


def _table(rows: findings.Rows) -> None:
    say("\n".join(["", *columns(rows, right=range(1, len(rows[0])))]))
