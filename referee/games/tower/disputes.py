"""Disputes about the dice: a fight or a god is played out from typed or rolled dice, or its exact chances are given."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from random import Random
from typing import Any, NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.common.wording import counted
from referee.edition import Edition, cited, own_id
from referee.games.optional import Answers, Dispute, FormField
from referee.games.tower.config import God, Tower
from referee.games.tower.odds import expected_points, fight_endings, fight_win, summit_endings
from referee.games.tower.play import apply, deal, start
from referee.games.tower.state import Action, State, units_on

_BAR = 30
_LONGEST_FRACTION = 20
_NO_GUILD, _ANY_GOD = "None", "Not drawn yet"


class Settlement(NamedTuple):
    facts: dict[str, Any]
    lines: list[str]


class Arrival(NamedTuple):
    """What is known of a stack that has reached the summit."""

    units: int
    tower: Tower
    """Its gods are those that the stack may be facing."""
    guild: str | None
    god_is_known: bool


class DiceDisputes:
    def __init__(self, edition: Edition, tower: Tower) -> None:
        self.edition, self.tower = edition, tower

    def fight(self, attackers: int, defenders: int, typed: list[str]) -> Settlement:
        self._check_stacks(attackers, defenders)
        square, sides = 1, ("the attacker", "the defender")
        state = start(self.tower) | {"side": 0, "phase": "fight", "contested": square}
        state["stacks"] = [[[square, attackers]], [[square, defenders]]]
        pairs = _read(typed, r"([0-9]{1,3}):([0-9]{1,3})", "a pair of rolls. Write the attacker's first, as in 3:2")
        steps = _roll_out(self.tower, state, [{"do": "fight", "rolls": pair} for pair in pairs], sides)
        rolls = [action["rolls"] for action, _ in steps]
        left = [units_on(stacks, square) for stacks in steps[-1][1]["stacks"]]
        lines = [f"{attackers} against {defenders}{'' if pairs else ', with my dice'}."]
        lines += [line[0].upper() + line[1:] for _, after in steps for line in after["events"]]
        rules = ["tie-goes-to-attacker"] if any(attack == defence for attack, defence in rolls) else []
        if all(left):
            lines.append("The fight is not over: both roll again.")
            rules.append("fight-until-one-side-left")
        facts = {"attackers": left[0], "defenders": left[1], "over": not all(left), "rolls": rolls}
        return Settlement(facts, lines + self._cite(*rules))

    def boss(self, arrival: Arrival, typed: list[str]) -> Settlement:
        if not arrival.god_is_known:
            raise UserError("Say which god was drawn: --number N for the number on its card, or --god NAME.")
        tower, (god,) = arrival.tower, arrival.tower.gods
        state = start(tower) | {"side": 0, "phase": "draw", "guilds": [arrival.guild, None]}
        state["stacks"] = [[[tower.summit, arrival.units]], []]
        state = apply(tower, state, {"do": "draw", "god": god})
        rolls = _read(typed, "([0-9]{1,3})", "a roll. Write each as a number, as in 2 6 5")
        if tower.free_pass(arrival.guild, god):
            steps, rule, terms = [], "guild-free-pass", f"has a free pass from {arrival.guild}"
        else:
            steps = _roll_out(tower, state, [{"do": "god", "roll": roll} for (roll,) in rolls], ("The stack", ""))
            state, rule = steps[-1][1], "boss-roll-match"
            terms = f"needs {tower.dice.needed(tower.gods[god].number)}{'' if rolls else ', with my dice'}"
        points, left = state["scores"][0], units_on(state["stacks"][0], tower.summit)
        scored = counted(points, "point") if points else "nothing"
        lines = [f"A stack of {arrival.units} faces {god}, and {terms}.", *(after["events"][0] for _, after in steps)]
        lines.append("It is not over: roll again." if left else f"It scores {scored}.")
        rolled = [action["roll"] for action, _ in steps]
        facts = {"points": points, "over": not left, "units": left or points, "rolls": rolled}
        return Settlement(facts, lines + self._cite(rule))

    def fight_odds(self, attackers: int, defenders: int) -> Settlement:
        self._check_stacks(attackers, defenders)
        win, rows, endings = fight_win(self.tower.dice, attackers, defenders), {}, []
        for (won, held), chance in fight_endings(self.tower.dice, attackers, defenders).items():
            rows[f"{'attacker' if won else 'defender'} keeps {won or held}"] = chance
            endings.append({"attackers": won, "defenders": held, "chance": float(chance)})
        lines = [f"{attackers} against {defenders}: the attacker wins {_chance(win)}.", *_bars(rows)]
        return Settlement({"win": float(win), "exact": {"win": str(win)}, "endings": endings}, lines)

    def boss_odds(self, arrival: Arrival) -> Settlement:
        units, tower, guild, god_is_known = arrival
        endings = summit_endings(tower, guild, units)
        win, points = 1 - endings[0], expected_points(endings)
        god = next(iter(tower.gods)) if god_is_known else "a god from a full pile"
        lines = [
            f"A stack of {units} passes {god} {_chance(win)}.",
            f"It can expect {float(points):.4f} points, {f'as {guild}' if guild else 'free pass aside'}.",
            *_bars({counted(score, "point"): chance for score, chance in endings.items() if chance}),
            *(self._cite("boss-roll-match") if tower.dice.equal_or_higher else ()),
        ]
        facts = {
            "win": float(win),
            "points": float(points),
            "exact": {"win": str(win), "points": str(points)},
            "endings": [{"points": score, "chance": float(chance)} for score, chance in endings.items()],
        }
        return Settlement(facts, lines)

    def arrival(self, units: int, number: int | None, god: str | None, guild: str | None) -> Arrival:
        self._check_stacks(units)
        tower, gods = self.tower, dict(self.tower.gods)
        guild = None if guild is None else match_name(guild, tower.guilds, "guild")
        if god is not None:
            name = match_name(god, gods, "god")
            if number not in (None, gods[name].number):
                raise UserError(f"{name}'s number is {gods[name].number}, not {number}. Give one or the other.")
            gods = {name: gods[name]}
        elif number is not None:
            if not 1 <= number <= tower.dice.god:
                raise UserError(f"A god's number is from 1 to {tower.dice.god}, not {number}.")
            gods = {name: each for name, each in gods.items() if each.number == number}
            if len(gods) > 1 and guild:
                raise UserError(f"{' and '.join(gods)} have the number {number}. Say which with --god.")
            gods = gods if len(gods) == 1 else {"a god": God(number, faction="", copies=1)}
        return Arrival(units, replace(tower, gods=gods), guild, god_is_known=god is not None or number is not None)

    def forms(self) -> list[Dispute]:
        tower, faces = self.tower, self.tower.dice.fight
        sizes = [str(units) for units in range(1, tower.units + 1)]

        def stacks(answers: Answers) -> tuple[int, int]:
            return int(answers["attackers"]), int(answers["defenders"])

        def arrival(answers: Answers) -> Arrival:
            units, god, guild = int(answers["units"]), answers["god"], answers["guild"]
            return self.arrival(units, None, None if god == _ANY_GOD else god, None if guild == _NO_GUILD else guild)

        def face_god(answers: Answers) -> list[str]:
            if answers["god"] == _ANY_GOD:
                raise UserError("Choose the god that was drawn. Until then there are only the odds.")
            return self.boss(arrival(answers), [answers["rolls"]]).lines

        pairs = f"Each pair of d{faces} rolls as attacker:defender, such as {faces}:1 1:{faces}."
        fight = Dispute(
            "Settle a fight",
            [
                FormField("attackers", "Attacking units", sizes),
                FormField("defenders", "Defending units", sizes),
                FormField("rolls", "Your dice", hint=f"{pairs} Leave it empty to have them rolled."),
            ],
            lambda answers: self.fight(*stacks(answers), [answers["rolls"]]).lines,
            lambda answers: self.fight_odds(*stacks(answers)).lines,
        )
        god = Dispute(
            "Face a god",
            [
                FormField("units", "Units in the stack", sizes),
                FormField("god", "The god", [*tower.gods, _ANY_GOD]),
                FormField("guild", "Your guild", [_NO_GUILD, *tower.guilds]),
                FormField("rolls", "Your dice", hint="In order, as in 2 6 5. Leave it empty to have them rolled."),
            ],
            face_god,
            lambda answers: self.boss_odds(arrival(answers)).lines,
        )
        return [fight, god]

    def _check_stacks(self, *sizes: int) -> None:
        for units in sizes:
            if not 1 <= units <= self.tower.units:
                raise UserError(f"A stack has 1 to {self.tower.units} units, not {units}.")

    def _cite(self, *names: str) -> list[str]:
        """Each of these rules that the game has, as this table plays it."""
        rules = {own_id(rule["id"]): rule for rule in self.edition["rules"]}
        return [cited(rules[name]) for name in names if name in rules]


def with_house(current: Edition, chosen: Edition) -> Edition:
    """A match in progress, with the roll against a god as the edition `chosen` has it."""
    if ("equal-or-higher" in chosen["house"]) == ("equal-or-higher" in current["house"]):
        return current
    reworded = {own_id(rule["id"]): rule for rule in chosen["rules"]}["boss-roll-match"]
    rules = [
        rule | {"text": reworded["text"], "house_rule": reworded["house_rule"]}
        if rule["id"].endswith("/boss-roll-match")
        else rule
        for rule in current["rules"]
    ]
    return current | {"house": chosen["house"], "rules": rules}


def _read(typed: list[str], pattern: str, wanted: str) -> list[list[int]]:
    text = re.sub(r" ?: ?", ":", " ".join(unicodedata.normalize("NFKC", " ".join(typed)).split()))
    rolls = []
    for word in re.findall(r"[^ ,;]+", text):
        if not (found := re.fullmatch(pattern, word)):
            raise UserError(f"'{word[:40]}' is not {wanted}.")
        rolls.append([int(roll) for roll in found.groups()])
    return rolls


def _roll_out(tower: Tower, state: State, typed: list[Action], names: Sequence[str]) -> list[tuple[Action, State]]:
    """Each roll with the state that it led to: the typed rolls and no more or, with none typed, rolls to the end."""
    phase, steps = state["phase"], list[tuple[Action, State]]()
    while state["phase"] == phase and (not typed or len(steps) < len(typed)):
        action = typed[len(steps)] if typed else deal(tower, state, Random())
        state = apply(tower, state, action, names)
        steps.append((action, state))
    if len(steps) < len(typed):
        raise UserError(
            f"It was over after {counted(len(steps), 'roll')}, and you gave {len(typed)}. "
            "Check the size of the stacks, or leave off the extra rolls."
        )
    return steps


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
