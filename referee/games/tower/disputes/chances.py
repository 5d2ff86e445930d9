"""Exact chances, laid out for the table."""

from fractions import Fraction

from generator.common.wording import counted
from referee.games.tower.disputes.conditions import Conditions, Meeting, Settlement
from referee.games.tower.odds import expected_points, fight_endings, fight_win, summit_endings

_BAR = 30
_LONGEST_FRACTION = 20


def fight_odds(conditions: Conditions, attackers: int, defenders: int) -> Settlement:
    conditions.check_stack(attackers)
    conditions.check_stack(defenders)
    endings = fight_endings(conditions.tower.dice, attackers, defenders)
    win = fight_win(conditions.tower.dice, attackers, defenders)
    rows = {
        f"{'attacker' if won else 'defender'} keeps {won or held}": chance for (won, held), chance in endings.items()
    }
    facts = {
        "win": float(win),
        "exact": {"win": str(win)},
        "endings": [
            {"attackers": won, "defenders": held, "chance": float(chance)} for (won, held), chance in endings.items()
        ],
    }
    return Settlement(facts, [f"{attackers} against {defenders}: the attacker wins {_chance(win)}.", *_bars(rows)])


def boss_odds(conditions: Conditions, units: int, meeting: Meeting) -> Settlement:
    conditions.check_stack(units)
    tower, guild = meeting.tower, meeting.guild
    endings = summit_endings(tower, guild, units)
    win, points = 1 - endings[0], expected_points(endings)
    god = next(iter(tower.gods)) if meeting.god_is_known else "a god from a full pile"
    lines = [
        f"A stack of {units} passes {god} {_chance(win)}.",
        f"It can expect {float(points):.4f} points, {f'as {guild}' if guild else 'free pass aside'}.",
        *_bars({counted(score, "point"): chance for score, chance in endings.items() if chance}),
        *(conditions.cite("boss-roll-match") if tower.dice.equal_or_higher else ()),
    ]
    facts = {
        "win": float(win),
        "points": float(points),
        "exact": {"win": str(win), "points": str(points)},
        "endings": [{"points": score, "chance": float(chance)} for score, chance in endings.items()],
    }
    return Settlement(facts, lines)


def _percent(chance: Fraction) -> str:
    """Never 0% or 100% for what is merely very rare or very likely."""
    shown = f"{float(chance):.2%}"
    return shown if chance in (0, 1) else {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)


def _chance(chance: Fraction) -> str:
    exact = f" ({chance})" if chance != 1 and len(str(chance)) <= _LONGEST_FRACTION else ""
    return f"{_percent(chance)} of the time{exact}"


def _bars(rows: dict[str, Fraction]) -> list[str]:
    width = max(map(len, rows))
    return [
        f"  {label:<{width}} {_percent(chance):>7} {'#' * round(chance * _BAR)}".rstrip()
        for label, chance in rows.items()
    ]
