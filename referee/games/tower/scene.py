"""A state as the table that a screen shows. Nothing in Tower is hidden."""

from collections import Counter
from collections.abc import Iterator
from math import isfinite
from typing import Any

from generator.common.wording import counted
from referee.edition import Edition
from referee.games.refusal import IllegalAction
from referee.games.scene import (
    ROLL,
    Holding,
    Landing,
    OfferedMove,
    Refusal,
    ShownBoard,
    ShownCard,
    ShownPiece,
    Square,
    TableScene,
    Viewer,
    Zone,
)
from referee.games.tower import narration
from referee.games.tower.config import Tower
from referee.games.tower.moves import RESERVE, chosen_move, reserve
from referee.games.tower.play import AWAITED
from referee.games.tower.state import State

_YELLOW, _BLUE, _PURPLE = "#8a6d14", "#27476e", "#6d3fa8"


class SceneMaker:
    def __init__(self, edition: Edition, tower: Tower, state: State, viewer: Viewer) -> None:
        self.edition, self.tower, self.state, self.viewer = edition, tower, state, viewer
        self.names = ["+".join(team) for team in viewer.teams]
        self.places = {card["name"]: place for place, card in enumerate(edition["cards"]) if card["copies"]}

    def scene(self) -> TableScene:
        tower, state, viewer, gods = self.tower, self.state, self.viewer, self.state["gods"]
        board, who = self._board(), self.names[state["side"]]
        is_moving = viewer.menu and state["phase"] == "move"
        buttons = [OfferedMove.of(choice) for _, choice in viewer.menu if is_moving and not board.is_drawn]
        pile = Counter([*gods["shuffled"], *gods["bottom"]])
        return TableScene(
            situation=narration.question(tower, state, who),
            prompt=f"**{who} rolled {state['roll']}.** Tap a unit, then where it lands." if is_moving else "",
            buttons=[OfferedMove(ROLL, self._roll_words(), is_main=True)] if viewer.may_roll else buttons,
            zones=list(self._zones()),
            holdings=[
                Holding(
                    f"{reserve(tower, stacks)} in reserve",
                    [f"{counted(reserve(tower, stacks), 'unit')} in reserve."],
                    [Zone("aside", "Guild", [self._item(guild)] if guild else [])],
                )
                for stacks, guild in zip(state["stacks"], state["guilds"], strict=True)
            ],
            shared=Holding(
                facts=["The most points when the time is up wins."],
                zones=[Zone("aside", "Still in the god pile", [self._item(*each) for each in sorted(pile.items())])],
            ),
            board=board,
            lessons=list(narration.lessons(tower, state, [entry.action for entry in viewer.menu], viewer.may_roll)),
        )

    def _roll_words(self) -> str:
        words = {"fight": "Fight", "draw": "Draw a god", "god": "Face the god"}
        return words.get(self.state["phase"], f"Roll the d{self.tower.dice.move}")

    def _zones(self) -> Iterator[Zone]:
        state = self.state
        if state["phase"] == "guild":
            items = {guild: self._item(guild) for guild in self.tower.guilds}
            for action, choice in self.viewer.menu:
                items[action["guild"]].moves = [OfferedMove.of(choice, f"Lead {action['guild']}")]
            for name, guild in zip(self.names, state["guilds"], strict=True):
                if guild:
                    items[guild].caption = name
                    items[guild].refusal = self._refusal("guild-choice", f"{name} leads that guild.")
            yield Zone("offer", "The guilds", [*items.values()], is_told=False)
        elif god := state["gods"]["top"]:
            yield Zone("aside", "The god", [self._item(god)])

    def _item(self, name: str, count: int = 1) -> ShownCard:
        place = self.places[name]
        return ShownCard(place, count, is_unfollowed=not self.tower.follows(self.edition["cards"][place]))

    def _board(self) -> ShownBoard:
        board, tower, state = self.edition["board"] or {}, self.tower, self.state
        squares = [
            Square(_YELLOW if number <= tower.yellow else _BLUE if number < tower.summit else _PURPLE, _centre(square))
            for number, square in enumerate(board["track"], 1)
        ]
        pieces = [
            self._piece(side, square, units)
            for side, stacks in enumerate(state["stacks"])
            for square, units in [*stacks, (RESERVE, reserve(tower, stacks))]
            if state["phase"] != "guild"
        ]
        unchosen = self._refusal("choose-any-unit", "First tap one of your units, or your reserve.")
        refusal = self._why_not_now() or unchosen if self.viewer.can_tap else None
        return ShownBoard(tuple(board["size"]), squares, pieces, refusal)

    def _piece(self, side: int, square: int, units: int) -> ShownPiece:
        where = f"on square {square}" if square else "in reserve"
        piece = ShownPiece(side, units, f"{self.names[side]}: {units} {where}", square)
        piece.landings = [
            Landing(range(square + 1 if square else action["to"], action["to"] + 1), OfferedMove.of(choice))
            for action, choice in self.viewer.menu
            if side == self.state["side"] and action.get("from", RESERVE) == square
        ]
        if self.viewer.can_tap and piece.landings:
            piece.barred = [self._why_not_move(square, to) for to in range(1, self.tower.summit + 1)]
        elif self.viewer.can_tap:
            piece.refusal = self._why_not_now() or self._why_not_piece(side, square)
        return piece

    def _why_not_now(self) -> Refusal | None:
        state = self.state
        if not (self.viewer.menu or self.viewer.may_roll):
            return self._refusal("turns-alternate", f"It is {self.names[state['side']]}'s turn.")
        if state["phase"] != "move":
            rule, reason = AWAITED[state["phase"]]
            return self._refusal(rule, f"First tap {self._roll_words()}." if self.viewer.may_roll else reason)
        return None

    def _why_not_piece(self, side: int, square: int) -> Refusal | None:
        name, roll = self.names[self.state["side"]], self.state["roll"] or 0
        if side != self.state["side"]:
            return self._refusal("choose-any-unit", f"That is {self.names[side]}'s. {name} moves only {name}'s units.")
        return self._why_not_move(square, min(square + roll, self.tower.summit))

    def _why_not_move(self, square: int, to: int) -> Refusal | None:
        state = self.state
        action = {"do": "move", "from": square, "to": to} if square else {"do": "spawn", "to": to}
        try:
            chosen_move(self.tower, state["stacks"][state["side"]], state["roll"] or 0, action)
        except IllegalAction as refusal:
            return Refusal(refusal.reason, refusal.rule)
        return None

    def _refusal(self, rule: str, reason: str) -> Refusal:
        return Refusal(reason, self.tower.refusal(rule, reason).rule)


def _centre(square: dict[str, Any]) -> tuple[float, float] | None:
    match square.get("at"):
        case [int() | float() as x, int() | float() as y, *_] if isfinite(x + y):
            return x, y
    return None
