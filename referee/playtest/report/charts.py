"""The charts of the reports, and the picture that `referee league --chart` writes."""

from collections import Counter
from collections.abc import Sequence
from itertools import count, cycle
from math import ceil, floor, gcd

from generator.drawing import paths
from generator.drawing.colours import INK, WHITE, Colour
from generator.drawing.shapes import Drawing, Part, Rect, Shape, moved
from generator.drawing.text.flow import FlowItem
from generator.printing.raster import pixels_at, render, to_png
from generator.source.model.sizes import Size
from referee.playtest import findings
from referee.playtest.card_figures import CardFigures
from referee.playtest.league import League, most_even_first
from referee.playtest.report import page
from referee.playtest.report.page import BLUE, MUTED, NAVY, ORANGE, PALE, ROW, WIDTH, box, label, line
from referee.playtest.summary import SideFigures, Spread

_MOST_BARS = 32
_MIDDLE, _HALF = 143, 19
_CELL = Size(14, 9)
_NAMES, _BORDER, _GAP = 20, 7, 10
_DPI, _LONGEST_SIDE = 170, 4000
_VERDICT_COLOURS = {"strong": ORANGE, "weak": BLUE, "ignored": BLUE, None: MUTED}


def tiles(figures: Sequence[tuple[str, str]]) -> FlowItem:
    """Headline figures, each over its caption."""
    pitch, parts = (WIDTH + 3) / len(figures), list[Part]()
    for index, (figure, caption) in enumerate(figures):
        tile = Rect(index * pitch, 0, pitch - 3, 20)
        parts += [box(tile, PALE, 1.5), *label(figure, tile._replace(y=2, height=11), 21, "centre", NAVY, bold=True)]
        parts += label(caption, tile._replace(y=12.5, height=5), 8.5, "centre", MUTED)
    return FlowItem(parts, 23)


def win_bars(sides: Sequence[SideFigures], even: float, colours: Sequence[Colour] = (BLUE,)) -> FlowItem:
    """A bar for each side with a whisker for its interval, against the line of an even share. Colours take turns."""
    left, span, height = 36, 100, 7.5 * len(sides)
    parts: list[Part] = []
    for quarter in range(5):
        x = left + span * quarter / 4
        parts += [line(x, 0, x, height), *label(f"{quarter / 4:.0%}", Rect(x - 6, height, 12, 5), 7.5, "centre", MUTED)]
    for index, (side, colour) in enumerate(zip(sides, cycle(colours))):
        y, win = 7.5 * index, side["win"]
        parts += label(side["name"], Rect(0, y, left - 2, 7.5), 9.5)
        parts.append(box(Rect(left, y + 1.4, span * win["value"], 4.7), colour.towards(WHITE, 0.35)))
        low, high, middle = left + span * win["low"], left + span * win["high"], y + 3.75
        whisker = [((low, middle), (high, middle)), *(((x, middle - 1.1), (x, middle + 1.1)) for x in (low, high))]
        parts.append(Shape(paths.lines(whisker), stroke=NAVY, line=0.35))
        parts += label(findings.share(win), Rect(left + span, y, 14, 7.5), 9.5, "right", bold=True)
        parts += label(findings.interval(win), Rect(WIDTH - 26, y, 26, 7.5), 8.5, "right", MUTED)
    x = left + span * even
    parts.append(Shape(paths.lines([((x, -0.5), (x, height))]), stroke=ORANGE, line=0.4, dash=(1, 0.8)))
    return FlowItem(parts, height + 7)


def histogram(title: str, spreads: Sequence[Spread], width: float) -> FlowItem:
    """The first spread as bars, and a second, if there is one, as an outline over them."""
    # Scores with decimals are counted in hundredths.
    fine = 1 if all(value == int(value) for each in spreads for value, _ in each["counts"]) else 100
    counts = [[(round(value * fine), times) for value, times in each["counts"]] for each in spreads]
    least, most = min(each[0][0] for each in counts), max(each[-1][0] for each in counts)
    # Whole rounds make every length even, say. Bars must hold equally many of the values that can occur.
    unit = gcd(*(value - least for each in counts for value, _ in each)) or 1
    step = unit * ceil((most - least + unit) / unit / _MOST_BARS)
    bars = (most - least) // step + 1
    bins = [Counter[int]() for _ in spreads]
    for heights, each in zip(bins, counts, strict=True):
        for value, times in each:
            heights[(value - least) // step] += times
    pitch, foot = width / max(bars, 5), 34
    left, scale = (width - pitch * bars) / 2, 23 / max(max(heights.values()) for heights in bins)
    parts = label(title, Rect(0, 0, width, 5), 9.5, bold=True)
    averages = " then ".join(f"{each['mean']:.1f}" for each in spreads)
    parts += label(f"average {averages}", Rect(0, 4.5, width, 4), 8.5, colour=MUTED)
    for index, times in bins[0].items():
        bar = Rect(left + (index + 0.08) * pitch, foot - times * scale, 0.84 * pitch, times * scale)
        parts.append(box(bar, BLUE.towards(WHITE, 0.35)))
    for heights in bins[1:]:
        tops = [(left + (at + end) * pitch, foot - heights[at] * scale) for at in range(bars) for end in (0, 1)]
        parts.append(Shape(paths.polyline([(left, foot), *tops, (tops[-1][0], foot)]), stroke=ORANGE, line=0.45))
    parts.append(line(0, foot, width, foot, MUTED))
    for tick in _ticks(least, most):
        x = left + (tick - least + unit / 2) / step * pitch
        parts.append(line(x, foot, x, foot + 0.8, MUTED))
        parts += label(f"{tick / fine:.10g}", Rect(x - 5, foot + 1, 10, 4), 7.5, "centre")
    return FlowItem(parts, foot + 7)


def cost_scatter(cards: Sequence[CardFigures]) -> FlowItem:
    """Takers' wins against cost, which shows the slope that an edge is measured from. Flagged cards are named."""
    dots = [(card["cost"] or 0, card["win"]["value"] * 100, card) for card in cards if card["win"]]
    cheapest, dearest = min(cost for cost, _, _ in dots), max(cost for cost, _, _ in dots)
    low, high = floor(min(win for _, win, _ in dots) / 5) * 5, floor(max(win for _, win, _ in dots) / 5) * 5 + 5
    plot = Rect(10, 7, WIDTH - 10, 38)

    def across(cost: float) -> float:
        return plot.x + plot.width * (cost - cheapest + 0.3) / (dearest - cheapest + 1.3)

    def down(win: float) -> float:
        return plot.bottom - plot.height * (win - low) / (high - low)

    parts = label(f"{cards[0]['kind'].capitalize()}: how often their takers win", Rect(0, 0, WIDTH, 5), 9.5, bold=True)
    for win in _ticks(low, high):
        parts.append(line(plot.x, down(win), plot.right, down(win)))
        parts += label(f"{win}%", Rect(0, down(win) - 2, 8.5, 4), 7.5, "right", MUTED)
    for cost in _ticks(cheapest, dearest, 12):
        parts += label(f"cost {cost}", Rect(across(cost) - 7, plot.bottom + 1, 14, 4), 7.5, "centre", MUTED)
    named: list[tuple[float, float]] = []
    for cost, share, card in sorted(dots, key=lambda dot: bool(dot[2]["verdict"])):
        x, y, colour = across(cost), down(share), _VERDICT_COLOURS[card["verdict"]]
        parts.append(Shape(paths.circle(x, y, 1), fill=colour, opacity=1 if card["verdict"] else 0.35))
        if card["verdict"] and all(abs(x - other_x) > 20 or abs(y - other_y) > 2.8 for other_x, other_y in named):
            parts += label(card["name"], Rect(x + 1.8, y - 1.5, 19, 3), 7.5, colour=colour, bold=True)
            named.append((x, y))
    return FlowItem(parts, plot.bottom + 7)


def _ticks(least: int, most: int, at_most: int = 6) -> range:
    gaps = (gap * 10**power for power in count() for gap in (1, 2, 5))
    gap = next(gap for gap in gaps if most - least < at_most * gap)
    return range(ceil(least / gap) * gap, most + 1, gap)


def card_table(cards: Sequence[CardFigures], reach: float) -> list[FlowItem]:
    """Cards of one kind, with each one's edge drawn on a scale from -reach to +reach."""

    def across(edge: float) -> float:
        return _MIDDLE + _HALF * max(-1, min(1, edge / reach))

    extras: list[list[Part]] = [[]]
    is_compared = any(card["edge"] for card in cards)
    for tick in (-reach, 0, reach) if is_compared else ():
        area = Rect(across(tick) - 5, 0, 10, ROW)
        extras[0] += label(f"{tick * 100:+.0f}" if tick else "0", area, 7.5, "centre", MUTED)
    for card in cards:
        y, colour = ROW / 2, _VERDICT_COLOURS[card["verdict"]]
        parts = label(card["verdict"] or "", Rect(WIDTH - 15, 0, 14, ROW), 8.5, "right", colour, bold=True)
        if is_compared:
            parts.append(line(_MIDDLE, 0, _MIDDLE, ROW, MUTED))
        if edge := card["edge"]:
            parts.append(line(across(edge["low"]), y, across(edge["high"]), y, colour, 0.35))
            parts.append(Shape(paths.circle(across(edge["value"]), y, 1 if card["verdict"] else 0.7), fill=colour))
        extras.append(parts)
    return page.table([row[:-1] for row in findings.card_rows(cards)], (43, 53, 66, 83, 101, 120), extras)


def league_chart(leagues: Sequence[League]) -> bytes:
    """Who beats whom. After a search, the game without its rules stands beside the most even set of them."""
    shown = [leagues[0], *most_even_first(leagues[1:])[:1]]
    pitch = max(80, _NAMES + _CELL.width * len(shown[0]["beats"])) + _GAP
    width = pitch * len(shown) - _GAP
    key = f"How often the row's bot beats the column's, in {shown[0]['games']:,} games a pair. A draw counts half."
    chart = page.stacked(page.beside([_grid(league, pitch - _GAP) for league in shown], pitch), page.note(key, width))
    size = Size(width + 2 * _BORDER, chart.height + 2 * _BORDER - 2)
    (image,) = render([(Drawing(size, (moved(chart.parts, _BORDER, _BORDER),)), pixels_at(size, _DPI, _LONGEST_SIDE))])
    return to_png(image)


def _grid(league: League, width: float) -> FlowItem:
    beats = league["beats"]
    parts = label(league["game"], Rect(0, 0, width, 7), 13, colour=NAVY, bold=True)
    for row, bot in enumerate(beats):
        y = 14 + row * _CELL.height
        parts += label(bot, Rect(_NAMES + row * _CELL.width, 8, _CELL.width - 0.6, 6), 9, "centre")
        parts += label(bot, Rect(0, y, _NAMES - 2, _CELL.height), 9, bold=bot == league["leader"])
        for column, other in enumerate(beats):
            cell = Rect(_NAMES + column * _CELL.width, y, *_CELL).grown(-0.3)
            if other != bot:
                share = beats[bot][other]["value"]
                fill = PALE.towards(ORANGE if share > 0.5 else BLUE, abs(2 * share - 1))
                ink = INK if fill.lightness > 0.56 else WHITE
                parts += [box(cell, fill, 1), *label(f"{share:.0%}", cell, 10, "centre", ink, bold=True)]
    grid = FlowItem(parts, 17 + len(beats) * _CELL.height)
    return page.stacked(grid, page.paragraph(findings.league_verdict(league), width=width))
