"""A playtest's findings as sentences and tables, for the terminal and the report alike."""

from collections.abc import Iterator, Sequence
from math import sqrt

from generator.common.wording import as_text, counted, first_few
from referee.playtest.card_figures import CardFigures
from referee.playtest.estimates import Estimate, beyond_chance
from referee.playtest.league import League, most_even_first
from referee.playtest.summary import Difference, Figures, SideFigures, Spread, Summary

Rows = list[list[str]]
"""A table, with its headings first."""

_WIDEST_FAIR_MARGIN = 0.1
_SELDOM = 0.02
VERDICTS = {"strong": "Look too strong", "weak": "Look too weak", "ignored": "Hardly ever taken"}
_CARD_KEY = (
    "A game: how many are taken in an average game. Of offered: how often it is taken when it is on offer. "
    "Takers win: the share of games won by the sides that took the card. Winners take more cards, and dearer ones, "
    "so go by the edge: the points of that share above or below cards of similar cost, with its 95% margin."
)


def card_key(summary: Summary) -> str:
    return _CARD_KEY + " With no opponent, to win is to beat the median score." * (not summary["by_seat"])


def share(estimate: Estimate) -> str:
    return f"{estimate['value']:.1%}"


def interval(estimate: Estimate) -> str:
    return f"{estimate['low'] * 100:.1f} to {estimate['high']:.1%}"


def signed(estimate: Estimate, scale: int = 100) -> str:
    return f"{estimate['value'] * scale:+z.1f} ± {(estimate['high'] - estimate['value']) * scale:.1f}"


def spread(values: Spread | None) -> str:
    if values is None:
        return "no game finished"
    return f"{values['mean']:.1f} on average, from {values['least']:.10g} to {values['most']:.10g}"


def headline(summary: Summary) -> str:
    return f"{summary['game']}: {counted(summary['games'], 'game')}, seed {summary['seed']}"


def size_notes(summary: Summary) -> Iterator[str]:
    if summary["games"] < summary["planned"]:
        yield f"It was stopped after {summary['games']:,} of {summary['planned']:,} games."
    if summary["is_reduced"]:
        bots = " and ".join(summary["bots"])
        yield f"To answer quickly, this run is {summary['planned']:,} games of {bots} bots. See --games and --bots."


def _fairness(summary: Summary) -> str:
    seats, games, (bot,) = summary["by_seat"], summary["games"], summary["bots"]
    if not (even := sum(summary["wins"]) / games / len(seats)):
        return "No game had one winner. The scores decide who wins, so check that they can differ."
    tests, error = len(seats) if len(seats) > 2 else 1, sqrt(even * (1 - 1 / len(seats)) / games)
    number, odd = max(enumerate(seats, 1), key=lambda seat: round(abs(seat[1]["win"]["value"] - even), 3))
    gap, margin = abs(odd["win"]["value"] - even) - 0.5 / games, beyond_chance(tests) * error
    fact = f"With {bot} bots, seat {number} wins {share(odd['win'])}, where an even share is {even:.1%}."
    if gap > beyond_chance(tests, once_in=1000) * error:
        return f"No. {fact}"
    if gap > margin:
        return f"Perhaps not. {fact} Chance alone can do that, so try more --games on another --seed."
    if margin > _WIDEST_FAIR_MARGIN:
        return "These games are too few to tell."
    return f"Yes, as far as these games of {bot} bots can tell, which is to within {margin * 100:.0f} points."


def first_questions(summary: Summary) -> Iterator[tuple[str, str]]:
    """The questions that designers ask first, each with its answer."""
    seats, options = summary["by_seat"], summary["options"]
    if seats and len(summary["bots"]) == 1:
        yield "Are the seats fair?", _fairness(summary)
    if skill := summary["skill"]:
        win, feat = skill["win"], "beat" if seats else "did better than"
        verdict = "Yes" if win["low"] > skill["by_luck"] else "Not clearly"
        record = f"{share(win)} of {skill['games']:,} games ({interval(win)}), where luck gives {skill['by_luck']:.0%}"
        scores = f"It scored {skill['hard_score']:.1f} to {skill['random_score']:.1f}."
        yield "Does skill matter?", f"{verdict}. The hard bot {feat} random play in {record}. {scores}"
    else:
        yield "Does skill matter?", f"That is checked in a whole run of --games {summary['games_for_skill']} or more."
    if led := summary["half_way"]:
        counts = f"{counted(led['games'], 'game')} that one side led"
        yield "Does the leader at half-way win?", f"In {share(led['win'])} of {counts} ({interval(led['win'])})."
    if options:
        seldom = [each for each in options if each["chosen"] < _SELDOM * each["offered"]]
        named = (
            f"'{each['option']}' for '{each['question']}' ({each['chosen']:,} of {each['offered']:,} times)"
            for each in seldom or options[:1]
        )
        opening = "Never or hardly ever:" if seldom else "No. The least chosen is"
        yield "Is any option never chosen?", f"{opening} {first_few(named)}."


def category_rows(figures: Figures) -> Rows:
    rows = [
        [each["name"], f"{each['mean']:.1f}", "" if each["winners"] is None else f"{each['winners']:.1f}"]
        for each in figures["categories"]
    ]
    return [["Category", "Average", "For winners" * any(row[2] for row in rows)], *rows] if rows else []


def sides(summary: Summary) -> list[SideFigures]:
    """The seats, and the bots too unless there is only one, or each has kept to a seat of its own."""
    seats, bots = summary["by_seat"], summary["by_bot"]
    is_repeat = [seat["name"] for seat in seats] == [f"Seat {at} ({bot['name']})" for at, bot in enumerate(bots, 1)]
    return seats if is_repeat or len(bots) == 1 else seats + bots


def win_rows(summary: Summary) -> Rows:
    rows = [["", "Wins", "Share", "95% interval", "Score"]]
    for each in sides(summary):
        win = each["win"]
        rows.append([each["name"], f"{each['wins']:,}", share(win), interval(win), f"{each['score']:.1f}"])
    others = {"Draws": summary["draws"]} | ({"Cut off": summary["stopped"]} if summary["stopped"] else {})
    return rows + [[name, f"{games:,}", f"{games / summary['games']:.1%}", "", ""] for name, games in others.items()]


def card_rows(cards: Sequence[CardFigures]) -> Rows:
    rows = [[cards[0]["kind"].capitalize(), "Cost", "A game", "Of offered", "Takers win", "Edge", "Verdict"]]
    for card in cards:
        offered = "" if card["of_offered"] is None else f"{card['of_offered']:.0%}"
        win, edge = share(card["win"]) if card["win"] else "", signed(card["edge"]) if card["edge"] else ""
        cost, verdict = as_text(card["cost"]), as_text(card["verdict"])
        rows.append([card["name"], cost, f"{card['per_game']:.2f}", offered, win, edge, verdict])
    return rows


def by_kind(cards: Sequence[CardFigures]) -> list[list[CardFigures]]:
    return [[card for card in cards if card["kind"] == kind] for kind in dict.fromkeys(card["kind"] for card in cards)]


def _cut_off(stopped: int) -> Iterator[str]:
    if stopped:
        fact = f"{counted(stopped, 'game')} had to be cut off, and nobody won {'it' if stopped == 1 else 'them'}."
        yield f"{fact} Look for an end that cannot be reached, or for a turn that need never end."


def verdicts(summary: Summary) -> Iterator[str]:
    cards = summary["cards"]
    yield from _cut_off(summary["stopped"])
    for verdict, heading in VERDICTS.items():
        if names := [card["name"] for card in cards if card["verdict"] == verdict]:
            yield f"{heading}: {', '.join(names)}."
    if cards and not any(card["edge"] for card in cards):
        yield "Too few cards were taken often enough to compare them."
    elif cards and not any(card["verdict"] in ("strong", "weak") for card in cards):
        yield "No card stands out from those of similar cost by more than chance. More games can show smaller edges."
    if summary["not_simulated"]:
        yield f"Not simulated: {', '.join(summary['not_simulated'])}."


def change_rows(changes: Sequence[Difference]) -> Rows:
    rows = [["", "First", "Second", "Change", "Beyond chance"]]
    for change in changes:
        form, scale = (".1%", 100) if change["is_share"] else (".1f", 1)
        values = (f"{change['before']:{form}}", f"{change['after']:{form}}", signed(change["change"], scale))
        rows.append([change["figure"], *values, "yes" if change["is_clear"] else "no"])
    return rows


def card_change_rows(first: Summary, second: Summary) -> Rows:
    """The cards that only one version has, or whose cost, verdict or popularity differs."""
    old, new = ({card["name"]: card for card in summary["cards"]} for summary in (first, second))

    def differs(name: str) -> bool:
        if name not in old or name not in new:
            return True
        before, after = old[name], new[name]
        is_shifted = abs(before["taken"] - after["taken"]) > 4 * (before["taken"] + after["taken"]) ** 0.5
        return is_shifted or (before["cost"], before["verdict"]) != (after["cost"], after["verdict"])

    def cells(card: CardFigures | None) -> list[str]:
        if card is None:
            return ["", "absent", ""]
        _, cost, per_game, *_, edge, verdict = card_rows([card])[1]
        return [cost, per_game, f"{edge} {verdict}".strip()]

    rows = [[name, *cells(old.get(name)), *cells(new.get(name))] for name in old | new if differs(name)]
    return [["Card", "First: cost", "a game", "edge", "Second: cost", "a game", "edge"], *rows] if rows else []


def league_rows(league: League) -> Rows:
    beats = league["beats"]
    return [
        ["Row beats column", *beats],
        *([bot, *(share(row[other]) if other in row else "" for other in beats)] for bot, row in beats.items()),
    ]


def league_verdict(league: League) -> str:
    dominance = league["dominance"]
    record = f"against its closest rival, {league['rival']}, it wins {share(dominance)} ({interval(dominance)})"
    return " ".join([f"The hardest to beat is {league['leader']}: {record}.", *_cut_off(league["stopped"])])


def search_rows(leagues: Sequence[League]) -> Rows:
    rows = [["House rules", "Leader", "Rival", "Wins", "95% interval", "Score", "Draws", "Cut off"]]
    for league in most_even_first(leagues):
        rules, wins = ", ".join(league["added"]) or "none", league["dominance"]
        figures = [f"{league['score']:.1f}", f"{league['draws']:.0%}", f"{league['stopped']:,}"]
        rows.append([rules, league["leader"], league["rival"], share(wins), interval(wins), *figures])
    return rows if any(league["stopped"] for league in leagues) else [row[:-1] for row in rows]
