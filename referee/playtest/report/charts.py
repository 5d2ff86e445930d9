"""The report's charts."""

from collections import Counter
from collections.abc import Sequence
from itertools import count
from math import ceil, floor, gcd

from generator.drawing import paths
from generator.drawing.colours import WHITE, Colour
from generator.drawing.shapes import Part, Rect, Shape
from generator.drawing.text.flow import FlowItem
from referee.playtest import findings
from referee.playtest.card_figures import CardFigures
from referee.playtest.report.page import BLUE, MUTED, NAVY, ORANGE, PALE, WIDTH, box, label, line
from referee.playtest.summary import SideFigures, Spread

_MOST_BARS = 32
VERDICT_COLOURS = {"strong": ORANGE, "weak": BLUE, "ignored": BLUE, None: MUTED}


def tiles(figures: Sequence[tuple[str, str]]) -> FlowItem:
    """Headline figures, each over its caption."""
    pitch, parts = (WIDTH + 3) / len(figures), list[Part]()
    for index, (figure, caption) in enumerate(figures):
        tile = Rect(index * pitch, 0, pitch - 3, 20)
        parts += [box(tile, PALE, 1.5), *label(figure, tile._replace(y=2, height=11), 21, "centre", NAVY, bold=True)]
        parts += label(caption, tile._replace(y=12.5, height=5), 8.5, "centre", MUTED)
    return FlowItem(parts, 23)


def win_bars(sides: Sequence[SideFigures], even: float) -> FlowItem:
    """A bar for each side with a whisker for its interval, against the line of an even share."""
    left, span, height = 36, 100, 7.5 * len(sides)
    parts: list[Part] = []
    for quarter in range(5):
        x = left + span * quarter / 4
        parts += [line(x, 0, x, height), *label(f"{quarter / 4:.0%}", Rect(x - 6, height, 12, 5), 7.5, "centre", MUTED)]
    for index, side in enumerate(sides):
        y, win = 7.5 * index, side["win"]
        parts += label(side["name"], Rect(0, y, left - 2, 7.5), 9.5)
        parts.append(box(Rect(left, y + 1.4, span * win["value"], 4.7), BLUE.towards(WHITE, 0.35)))
        parts.append(_whisker(left + span * win["low"], left + span * win["high"], y + 3.75, NAVY))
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
        x, y, colour = across(cost), down(share), VERDICT_COLOURS[card["verdict"]]
        parts.append(Shape(paths.circle(x, y, 1), fill=colour, opacity=1 if card["verdict"] else 0.35))
        if card["verdict"] and all(abs(x - other_x) > 20 or abs(y - other_y) > 2.8 for other_x, other_y in named):
            parts += label(card["name"], Rect(x + 1.8, y - 1.5, 19, 3), 7.5, colour=colour, bold=True)
            named.append((x, y))
    return FlowItem(parts, plot.bottom + 7)


def _ticks(least: int, most: int, at_most: int = 6) -> range:
    gaps = (gap * 10**power for power in count() for gap in (1, 2, 5))
    gap = next(gap for gap in gaps if most - least < at_most * gap)
    return range(ceil(least / gap) * gap, most + 1, gap)


def _whisker(low: float, high: float, y: float, colour: Colour) -> Shape:
    ends = [((x, y - 1.1), (x, y + 1.1)) for x in (low, high)]
    return Shape(paths.lines([((low, y), (high, y)), *ends]), stroke=colour, line=0.35)
