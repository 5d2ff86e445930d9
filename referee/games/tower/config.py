"""The board, cards and house rules of one edition of Tower, checked and ready to play."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from pydantic import Field

from generator.common.names import suggestion
from referee.cards import CardFields
from referee.edition import Edition, own_id
from referee.games.refusal import Fault, IllegalAction, Unplayable
from referee.scoring import Scoring
from referee.settings import EngineSettings

KINDS = ("spawn", "climb", "summit")
HOUSE_RULES = (
    *("spawn-by-roll", "exact-roll", "no-yellow-stacking", "equal-or-higher", "god-stays"),
    *("stop-dead", "time-limit", "next-point-wins", "board"),
)
"""The house rules that the referee follows. A designer's others only change the wording of the rules."""
MOST_SQUARES = 200
_GOD_TEXT = "match score 1 for each unit miss lose a unit and roll again"
_GUILD_TEXT = "free pass when you draw {god} the {faction} god your whole stack scores without a roll"


class TowerSettings(EngineSettings):
    tie_break: tuple[str, ...] = Field(("draw",), description="One of later, earlier, shared, draw or next-point.")
    units: int = Field(8, ge=1, le=40, description="Each player's units.")
    move_die: int = Field(4, ge=2, le=20, description="Faces on the die that moves a unit.")
    fight_die: int = Field(4, ge=2, le=20, description="Faces on the dice that settle a fight.")
    god_die: int = Field(6, ge=2, le=20, description="Faces on the die that is rolled against a god.")


@dataclass(frozen=True)
class Dice:
    """The faces on each die, and what the rolls decide. The engine, the disputes and the odds all ask here."""

    move: int
    fight: int
    god: int
    equal_or_higher: bool

    def passes(self, roll: int, number: int) -> bool:
        """Whether a roll beats the god with this number."""
        return roll >= number if self.equal_or_higher else roll == number

    def needed(self, number: int) -> str:
        return f"{number} or more" if self.equal_or_higher else str(number)

    def attacker_wins(self, attack: int, defence: int) -> bool:
        return attack >= defence


class God(NamedTuple):
    number: int
    faction: str
    copies: int


@dataclass(frozen=True, eq=False)
class Tower:
    yellow: int
    """Squares 1 to this one are spawn squares."""
    summit: int
    units: int
    dice: Dice
    gods: Mapping[str, God]
    guilds: Mapping[str, str]
    """Each guild's faction."""
    house: frozenset[str]
    scoring: Scoring
    rule_ids: Mapping[str, str]

    def free_pass(self, guild: str | None, god: str) -> bool:
        return guild is not None and self.guilds[guild] == self.gods[god].faction

    def passed_by(self, guild: str) -> list[str]:
        """The gods from whom a guild has a free pass."""
        return [god for god in self.gods if self.free_pass(guild, god)]

    def follows(self, card: CardFields) -> bool:
        """Whether a card's text says just what the engine plays."""
        name, said = card["name"], _words(card.get("text") or "")
        if name in self.gods:
            return said in ("", _GOD_TEXT)
        if name not in self.guilds:
            return False
        usual = [_words(_GUILD_TEXT.format(god=god, faction=self.guilds[name])) for god in self.passed_by(name)]
        return said in ("", *usual)

    def merges_on(self, square: int) -> bool:
        return square > self.yellow or "no-yellow-stacking" not in self.house

    def refusal(self, rule: str, reason: str) -> IllegalAction:
        """A designer's copy of the game has its own name in its rule ids."""
        return IllegalAction(self.rule_ids.get(rule, f"tower/{rule}"), reason)


def read_tower(edition: Edition, settings: TowerSettings, scoring: Scoring) -> Tower:
    """The edition as the engine needs it, or a UserError that lists all that stops it being played."""
    gods, guilds = _cards_of(edition, "god"), _cards_of(edition, "guild")
    house = edition["house"]
    needed = settings.move_die if "spawn-by-roll" in house else 1
    if faults := [*_board_problems(edition["board"], needed), *_card_problems(gods, guilds, settings.god_die)]:
        raise Unplayable(*faults)
    kinds = [_kind(square) for square in (edition["board"] or {})["track"]]
    return Tower(
        yellow=kinds.count("spawn"),
        summit=len(kinds),
        units=settings.units,
        dice=Dice(settings.move_die, settings.fight_die, settings.god_die, "equal-or-higher" in house),
        gods={card["name"]: God(card["number"], _faction(card), card["copies"]) for card in gods},
        guilds={card["name"]: _faction(card) for card in guilds},
        house=frozenset(house),
        scoring=scoring,
        rule_ids={own_id(rule["id"]): rule["id"] for rule in edition["rules"]},
    )


def _cards_of(edition: Edition, kind: str) -> list[dict[str, Any]]:
    return [card for card in edition["cards"] if card["copies"] and card.get("type", "").strip().casefold() == kind]


def _words(text: str) -> str:
    """The text without icons, emphasis or punctuation."""
    return " ".join(re.findall(r"\w+", re.sub(r"\[[^\]]*\]", "", text).casefold()))


def _faction(card: dict[str, Any]) -> str:
    return str(card.get("faction", "")).strip().casefold()


def _kind(square: Any) -> str:
    return str(square.get("kind", "")).strip().casefold() if isinstance(square, dict) else ""


def _board_problems(board: dict[str, Any] | None, spawns_needed: int) -> Iterator[Fault]:
    if board is None:
        yield Fault("game.yaml", "the game has no board. Add 'board:' with a 'track' of squares.")
        return
    where, track = board["where"], board.get("track")
    if not isinstance(track, list) or not 2 <= len(track) <= MOST_SQUARES:
        yield Fault(where, f"'track' must list 2 to {MOST_SQUARES} squares, each like {{kind: climb, at: [20, 30]}}.")
        return
    kinds = [_kind(square) for square in track]
    if unknown := [(square, kind) for square, kind in enumerate(kinds, 1) if kind not in KINDS]:
        for square, kind in unknown:
            yield Fault(where, f"square {square} of the track needs a known 'kind'. {suggestion(kind, KINDS)}")
    elif kinds[0] != "spawn" or kinds.count("summit") != 1 or kinds != sorted(kinds, key=KINDS.index):
        yield Fault(where, "the track must have its spawn squares first, then its climb squares, then one summit.")
    elif kinds.count("spawn") < spawns_needed:
        yield Fault(where, f"spawn-by-roll needs {spawns_needed} spawn squares, one for each roll. Add some.")


def _card_problems(gods: list[dict[str, Any]], guilds: list[dict[str, Any]], faces: int) -> Iterator[Fault]:
    for kind, cards in (("god", gods), ("guild", guilds)):
        if not cards:
            yield Fault("game.yaml", f"the game has no {kind}s. Add cards with 'type: {kind}'.")
        names = set()
        for card in cards:
            if card["name"] in names:
                yield Fault(card["where"], f"another {kind} is called '{card['name']}'. Rename one, or use 'copies'.")
            names.add(card["name"])
    for card in gods:
        if type(card.get("number")) is not int or not 1 <= card["number"] <= faces:
            yield Fault(card["where"], f"{card['name']} needs a 'number' from 1 to {faces}, for the d{faces} to match.")
    factions = {_faction(card): card["faction"] for card in gods if _faction(card)}
    for card in guilds:
        if gods and _faction(card) not in factions:
            advice = suggestion(_faction(card), factions.values())
            yield Fault(card["where"], f"{card['name']} needs the 'faction' of a god, for its free pass. {advice}")
