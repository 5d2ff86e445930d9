"""Godslayer alone. The rival is a second side with no cards of its own to draw."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from random import Random

from generator.common.wording import counted
from referee.cards.rewards import StarCount
from referee.edition import Edition
from referee.games.godslayer import turn
from referee.games.godslayer.config import HOUSE_RULES, Config
from referee.games.godslayer.dealing import Draw, Refill, refill
from referee.games.godslayer.effects.attacks import without_attacks
from referee.games.godslayer.engine import GodslayerEngine
from referee.games.godslayer.move_by_move.menu import card_list
from referee.games.godslayer.play import empty_state
from referee.games.godslayer.questions import settle
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action, Pending, State
from referee.games.protocol import CardsTaken, Teams
from referee.games.refusal import IllegalAction
from referee.games.rival import RIVAL, Rival
from referee.games.scene import TableScene, Viewer
from referee.games.steps import Spotlight

_SEAT = 1
_TAKE = Action("take", _SEAT)


class SoloEngine(GodslayerEngine):
    house_rules = (*HOUSE_RULES, "level")

    def __init__(self, edition: Edition, rival: Rival) -> None:
        super().__init__(edition)
        self._rival = rival

    @cached_property
    def config(self) -> Config:
        return replace(read_config(without_attacks(self.edition)), house_pool=self._rival.pool)

    def start(self, sides: int) -> State:
        state = empty_state(self.config, 2)
        state.void, state.players[0].discard = self.config.deck("centre"), self.config.starting_deck()
        state.waiting += [Pending(Draw(self.config.hand_size), 0), Pending(Refill(), 0)]
        settle(state)
        return state

    def legal(self, state: State) -> list[Action]:
        return [_TAKE] if _is_rivals_turn(state) else super().legal(state)

    def apply(self, state: State, action: Action) -> State:
        if not _is_rivals_turn(state):
            return super().apply(state, action)
        if action != _TAKE:
            raise IllegalAction("godslayer/rival-takes", "The rival only takes cards from the end of the line.")
        # New cards join the end of the list, so its start is the far end of the line.
        for card in state.line[: self._rival.takes]:
            state.line.remove(card)
            state.taken.append((_SEAT, card))
            (state.void if card.type == "monster" else state.out_of_game).append(card)
            if card.type == "monster":
                state.sides[_SEAT].honour += card.effects.honour
                state.pool -= card.effects.honour
        turn.end(state)
        if not state.over:
            refill(state)
            settle(state)
        return state

    def scores(self, state: State) -> list[int]:
        own, crystals = super().scores(state)
        stars = sum(card.points for side, card in state.taken if side == _SEAT and card.type != "monster")
        return [own, crystals + stars]

    def stars(self, state: State) -> list[StarCount]:
        return [
            super().stars(state)[0],
            StarCount(stars=self.scores(state)[_SEAT] - state.sides[_SEAT].honour, banners={}),
        ]

    def narrated(self, state: State, action: Action, teams: Teams) -> tuple[State, list[str]]:
        if not _is_rivals_turn(state):
            return super().narrated(state, action, teams)
        cards, before = card_list(state.line[: self._rival.takes]) or "nothing", state.sides[_SEAT].honour
        gained = self.apply(state, action).sides[_SEAT].honour - before
        return state, [f"{teams[_SEAT][0]} takes {cards}{f', winning {gained} honour' if gained else ''}."]

    def scene(self, state: State, viewer: Viewer) -> TableScene:
        scene = super().scene(state, viewer)
        for item in next(zone for zone in scene.zones if zone.area == "offer").items[: self._rival.takes]:
            item.caption = f"{RIVAL}'s next"
        return scene

    def spotlight(self, state: State, action: Action) -> Spotlight:
        taken = [card.name for card in state.line[: self._rival.takes]]
        return Spotlight(taken) if action == _TAKE else super().spotlight(state, action)

    def cards_taken(self, state: State) -> CardsTaken:
        """The rival does not choose, so what it takes says nothing about a card."""
        (own, _), offered = super().cards_taken(state)
        return CardsTaken([own, Counter()], offered)

    @property
    def bots(self) -> Mapping[str, str]:
        plan = f"Takes {counted(self._rival.takes, 'card')} from the far end of the line after each turn."
        return {**super().bots, RIVAL: plan}

    def bot_action(self, bot: str, state: State, rng: Random, turns_left: int | None) -> Action:
        return _TAKE if bot == RIVAL else super().bot_action(bot, state, rng, turns_left)


def _is_rivals_turn(state: State) -> bool:
    return state.active == (_SEAT,) and not (state.waiting or state.over)
