"""A state as the table that a page shows. Nothing in Tower is hidden."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import dist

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
    TableScene,
    Viewer,
    Zone,
)
from referee.games.tower import terminal_view
from referee.games.tower.card_text import is_followed
from referee.games.tower.config import Tower
from referee.games.tower.lessons import lessons
from referee.games.tower.moves import RESERVE, chosen_move, reserve
from referee.games.tower.state import State

Point = tuple[float, float]


class SceneMaker:
    def __init__(self, edition: Edition, tower: Tower, state: State, viewer: Viewer) -> None:
        self.edition, self.tower, self.state, self.viewer = edition, tower, state, viewer
        self.names = ["+".join(team) for team in viewer.teams]
        self.places = {card["name"]: place for place, card in enumerate(edition["cards"]) if card["copies"]}

    def scene(self) -> TableScene:
        tower, state, viewer, gods = self.tower, self.state, self.viewer, self.state["gods"]
        board = None if state["phase"] == "guild" else self._board()
        buttons = [OfferedMove.of(choice) for action, choice in viewer.menu if not board and action["do"] != "guild"]
        pile = Counter([*gods["shuffled"], *gods["bottom"]])
        return TableScene(
            prompt=self._prompt(),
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
            lessons=list(lessons(tower, state, [entry.action for entry in viewer.menu], viewer.may_roll)),
        )

    def _prompt(self) -> str:
        state = self.state
        if self.viewer.menu and state["phase"] == "move":
            return f"**{self.names[state['side']]} rolled {state['roll']}.** Tap a unit, then where it lands."
        return terminal_view.question(self.tower, state, self.names[state["side"]])

    def _roll_words(self) -> str:
        words = {"fight": "Fight", "draw": "Draw a god", "god": "Face the god"}
        return words.get(self.state["phase"], f"Roll the d{self.tower.dice.move}")

    def _zones(self) -> Iterator[Zone]:
        state = self.state
        if state["phase"] == "guild":
            moves = {
                action["guild"]: OfferedMove.of(choice, f"Lead {action['guild']}")
                for action, choice in self.viewer.menu
            }
            items = [self._item(guild) for guild in self.tower.guilds]
            for guild, item in zip(self.tower.guilds, items, strict=True):
                item.moves = [moves[guild]] if guild in moves else []
                if guild in state["guilds"]:
                    item.caption = self.names[state["guilds"].index(guild)]
                    item.refusal = self._refusal("guild-choice", f"{item.caption} leads that guild.")
            yield Zone("offer", "The guilds", items)
        elif god := state["gods"]["top"]:
            yield Zone("aside", "The god", [self._item(god)])

    def _item(self, name: str, count: int = 1) -> ShownCard:
        place = self.places[name]
        return ShownCard(place, count, is_unfollowed=not is_followed(self.tower, self.edition["cards"][place]))

    def _board(self) -> ShownBoard | None:
        """None if the track does not say where its squares lie."""
        board, state = self.edition["board"] or {}, self.state
        centres = [centre for square in board["track"] if (centre := terminal_view.centre(square))]
        if len(centres) < self.tower.summit:
            return None
        pieces = [
            self._piece(side, square, units, centres)
            for side, stacks in enumerate(state["stacks"])
            for square, units in [*stacks, (RESERVE, reserve(self.tower, stacks))]
        ]
        return ShownBoard(tuple(board["size"]), max(5, min(dist(*pair) for pair in pairwise(centres))), centres, pieces)

    def _piece(self, side: int, square: int, units: int, centres: Sequence[Point]) -> ShownPiece:
        where = f"on square {square}" if square else "in reserve"
        piece = ShownPiece(side, units, f"{self.names[side]}: {units} {where}", centres[square - 1] if square else None)
        piece.landings = [
            Landing(
                centres[action["to"] - 1],
                list(centres[square : action["to"] - 1] if square else ()),
                OfferedMove.of(choice),
            )
            for action, choice in self.viewer.menu
            if side == self.state["side"] and action.get("from", RESERVE) == square
        ]
        piece.refusal = None if piece.landings or self.viewer.is_past else self._why_not(side, square)
        return piece

    def _why_not(self, side: int, square: int) -> Refusal | None:
        state, name = self.state, self.names[self.state["side"]]
        if not (self.viewer.menu or self.viewer.may_roll):
            return self._refusal("turns-alternate", f"It is {name}'s turn.")
        if side != state["side"]:
            return self._refusal("choose-any-unit", f"That is {self.names[side]}'s. {name} moves only {name}'s units.")
        if state["phase"] != "move":
            rules = {"roll": "movement-die", "fight": "fight-until-one-side-left", "draw": "boss-draw-top-card"}
            return self._refusal(rules.get(state["phase"], "stack-boss-retry"), f"First tap {self._roll_words()}.")
        action = {"do": "move", "from": square} if square else {"do": "spawn", "to": state["roll"]}
        try:
            chosen_move(self.tower, state["stacks"][side], state["roll"] or 0, action)
        except IllegalAction as refusal:
            return Refusal(refusal.reason, refusal.rule)
        return None

    def _refusal(self, rule: str, reason: str) -> Refusal:
        return Refusal(reason, self.tower.refusal(rule, reason).rule)
