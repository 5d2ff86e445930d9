"""The part of the protocol that serves people at a table. engine.py adds the rules and the bots."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from generator.common.problems import UserError
from referee.cards import CardFields
from referee.cards.rewards import StarCount
from referee.games import optional
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import DECKS, Config
from referee.games.godslayer.move_by_move import corrections, hidden, menu, telling
from referee.games.godslayer.move_by_move.scene import SceneMaker
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action, State
from referee.games.protocol import Engine
from referee.games.ruleset import Teams
from referee.games.scene import Choice, TableScene, Viewer
from referee.games.steps import Deed, Told


class MoveByMoveEngine(
    Engine[State, State, Action],
    optional.Menus[State, Action],
    optional.TypedMoves[State, Action],
    optional.ScoreCorrections[State],
    optional.CardCorrections[State],
    optional.FinalCounts[State],
    optional.Summaries,
):
    move_words = menu.MOVE_WORDS
    adjustments = corrections.ADJUSTMENTS

    @cached_property
    def config(self) -> Config:
        return read_config(self.edition)

    @cached_property
    def _written(self) -> dict[GameCard, tuple[int, CardFields]]:
        """Each card's place in the edition, and its fields."""
        played = [each for each in enumerate(self.edition["cards"]) if each[1]["deck"] in DECKS and each[1]["copies"]]
        return dict(zip(self.config.cards, played, strict=True))

    def narrated(self, state: State, action: Action, teams: Teams) -> Told:
        face_down, spotlight = hidden.face_down(state), telling.spotlight(state, action)
        sentences = telling.narrated(state, action, _players(teams))
        return Told(state, sentences, spotlight, reveals=hidden.face_down(state) != face_down)

    def view(self, state: State, seat: int | None) -> State:
        return hidden.as_seen_by(state, seat)

    def legal(self, view: State, seat: int) -> list[Action]:
        return self.menu(view, [seat], is_shared=False)

    def describe(self, view: State, action: Action) -> Choice:
        return menu.describe(view, action)

    def scene(self, view: State, viewer: Viewer) -> TableScene:
        return SceneMaker(view, viewer, self._written).scene([each.total - each.shown for each in self.scores(view)])

    def summed_up(self, deeds: Sequence[Deed], teams: Teams) -> list[str]:
        return telling.summed_up(deeds, _players(teams))

    def final_counts(self, state: State) -> list[StarCount]:
        def banners(cards: list[GameCard]) -> dict[str, int]:
            return {card.name: card.points * cards.count(card) for card in cards}

        return [
            StarCount(stars=sum(card.points for card in player.cards()), banners=banners(player.side.banners))
            for player in state.players
        ]

    def menu(self, view: State, seats: Sequence[int], is_shared: bool) -> list[Action]:
        return [action for action in menu.menu(view, is_shared) if action.verb == "end" or action.seat in seats]

    def seat_of(self, action: Action) -> int | None:
        return None if action.verb == "end" else action.seat

    def warning(self, view: State, action: Action, seats: Sequence[int]) -> str:
        return menu.unspent(view, seats) if action.verb == "end" else ""

    def acting_alone(self, view: State, seats: Sequence[int]) -> State:
        return view if view.waiting else replace(view, active=tuple(seats))

    def shortcut(self, view: State, action: Action) -> Action:
        return self.pass_action(view) if action.verb == "end" else menu.shortcut(view, action)

    def spends(self, view: State, action: Action) -> bool:
        return not view.waiting and action.verb not in ("play", "use", menu.PLAY_ALL)

    def with_points(self, state: State, points: list[int]) -> State:
        for side, honour in zip(state.sides, points, strict=True):
            state.pool -= honour - side.honour
            side.honour = honour
        return state

    def adjusted(self, state: State, seat: int, key: str, amount: int, name: str) -> Told:
        face_down, sentence = hidden.face_down(state), corrections.adjust(state, seat, key, amount, name)
        return Told(state, [sentence], reveals=hidden.face_down(state) != face_down)

    def with_card(self, state: State, seat: int, card: str, on_offer: bool, name: str) -> Told:
        if not (found := next((each for each in self.config.cards if each.name == card), None)):
            raise UserError(f"{card} is in a deck that the rules do not use.")
        return Told(state, [corrections.try_card(state, seat, found, on_offer, name)], reveals=False)

    def pass_action(self, view: State) -> Action:
        return Action("end", view.active[0])

    def named_action(self, view: State, typed: str, seats: Sequence[int]) -> Action:
        return menu.named(view, typed, seats)


def _players(teams: Teams) -> list[str]:
    return [player for team in teams for player in team]
