"""The rules that a dispute about dice is settled under."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.common.names import match_name
from generator.common.problems import UserError
from referee.edition import Edition, cited, own_id
from referee.games.tower.config import God, Tower


class Settlement(NamedTuple):
    facts: dict[str, Any]
    lines: list[str]


class Meeting(NamedTuple):
    """What is known of a stack's arrival on the summit."""

    tower: Tower
    """Its gods are those that the stack may be facing."""
    guild: str | None
    god_is_known: bool


class Conditions:
    def __init__(self, edition: Edition, tower: Tower) -> None:
        self.edition, self.tower = edition, tower

    def check_stack(self, units: int) -> None:
        if not 1 <= units <= self.tower.units:
            raise UserError(f"A stack has 1 to {self.tower.units} units, not {units}.")

    def meeting(self, number: int | None, god: str | None, guild: str | None) -> Meeting:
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
        return Meeting(replace(tower, gods=gods), guild, god_is_known=god is not None or number is not None)

    def cite(self, *names: str) -> list[str]:
        """Each of these rules that the game has, as this table plays it."""
        return [
            cited(rule)
            for name in names
            for rule in self.edition["rules"]
            if rule["id"] == self.tower.rule_ids.get(name)
        ]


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
