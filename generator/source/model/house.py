"""House rules: named options that change a game's rules."""

import re
from collections.abc import Iterable, Sequence
from typing import Literal

from pydantic import Field

from generator.common.names import match_name
from generator.common.problems import UserError
from generator.source.model.records import Record, british

HouseValue = bool | int | str
_SWITCH = {"": True, "yes": True, "on": True, "true": True, "no": False, "off": False, "false": False}
_TIME = re.compile(r"([0-9]{1,3})(?::([0-5][0-9]))?")


class HouseRule(Record):
    name: str
    summary: str
    takes: Literal["nothing", "number", "time", "file"] = "nothing"
    least: int = 1
    most: int = 9999
    changes: dict[str, str] = Field({}, description="The new wording for each rule id. VALUE stands for the value.")
    only: str = Field("", description="A card field. A deck in which some cards have it is played with only those.")
    includes: tuple[str, ...] = Field((), description="Makes this a variant: the house rules that it turns on.")

    def parse(self, typed: str) -> HouseValue:
        """True, a number, seconds or a path; False when it is switched off."""
        if self.takes == "nothing" or typed.lower() in ("no", "off", "false"):
            if typed.lower() in _SWITCH:
                return _SWITCH[typed.lower()]
            raise UserError(f"The house rule '{self.name}' is either on or off. Write {self.name} or {self.name}=no.")
        if self.takes == "number" and re.fullmatch("[0-9]{1,9}", typed) and self.least <= int(typed) <= self.most:
            return int(typed)
        time = _TIME.fullmatch(typed)
        if self.takes == "time" and time and (seconds := int(time[1]) * 60 + int(time[2] or 0)):
            return seconds
        if self.takes == "file" and typed:
            return typed
        wanted = {"number": f"N, from {self.least} to {self.most}", "time": "MM:SS", "file": "FILE"}[self.takes]
        raise UserError(f"The house rule '{self.name}' needs a value: {self.name}={wanted}.")

    def shown(self, value: HouseValue) -> HouseValue:
        return f"{value // 60}:{value % 60:02}" if self.takes == "time" and isinstance(value, int) else value

    def wording(self, rule_id: str, value: HouseValue) -> str:
        return self.changes[rule_id].replace("VALUE", str(self.shown(value)))


class HouseRules(Record):
    house_rules: tuple[HouseRule, ...]


def choose_house_rules(offered: Sequence[HouseRule], typed: Iterable[str]) -> dict[str, HouseValue]:
    """The house rules in force after each NAME or NAME=VALUE in turn, with variants written out."""
    by_name = {rule.name: rule for rule in offered}
    chosen: dict[str, HouseValue] = {}

    def choose(setting: str) -> HouseRule:
        if not by_name:
            raise UserError(f"This game has no house rules, so '{setting}' cannot be set.")
        name, _, value = setting.partition("=")
        rule = by_name[match_name(british(name.strip().lower().replace("_", "-")), by_name, "house rule")]
        chosen[rule.name] = rule.parse(value.strip())
        return rule

    for setting in typed:
        variant = choose(setting)
        for included in variant.includes:
            choose(included if chosen[variant.name] else f"{included.partition('=')[0]}=no")
    return {name: value for name, value in chosen.items() if value is not False}
