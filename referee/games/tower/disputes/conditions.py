"""The rules that a dispute about dice is settled under."""

from dataclasses import replace
from typing import Any, NamedTuple

from generator.source.names import match_name
from generator.source.problems import UserError
from referee.edition import Edition, cited, load_edition, own_id
from referee.games.tower.config import God, Tower, read_tower
from referee.table.current import current_edition


class Answer(NamedTuple):
    facts: dict[str, Any]
    lines: list[str]


class Meeting(NamedTuple):
    """What is known of a stack's arrival on the summit."""

    tower: Tower
    """Its gods are those that the stack may be facing."""
    guild: str | None
    god_is_known: bool


class DiceTable:
    """The current game if it is Tower and no other is named, else the game named, else Tower as printed."""

    def __init__(self, game: str | None, house: list[str]) -> None:
        current = current_edition(game)
        if current and _is_tower(current):
            self.edition = _with_house(current, house) if house else current
        else:
            self.edition = load_edition(game or "tower", house)
        if not _is_tower(self.edition):
            raise UserError(f"{self.edition['title']} has no dice. These commands are for games with Tower's rules.")
        self.tower = read_tower(self.edition)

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


def _is_tower(edition: Edition) -> bool:
    return edition["settings"].get("engine") == "tower"


def _with_house(current: Edition, typed: list[str]) -> Edition:
    """A saved game keeps no list of the house rules on offer, so those typed are read as Tower's own."""
    kept = ["equal-or-higher"] if "equal-or-higher" in current["house"] else []
    chosen = load_edition("tower", [*kept, *typed])
    if ("equal-or-higher" in chosen["house"]) == bool(kept):
        return current
    reworded = {own_id(rule["id"]): rule for rule in chosen["rules"]}["boss-roll-match"]
    rules = [
        rule | {"text": reworded["text"], "house_rule": reworded["house_rule"]}
        if rule["id"].endswith("/boss-roll-match")
        else rule
        for rule in current["rules"]
    ]
    return current | {"house": chosen["house"], "rules": rules}
