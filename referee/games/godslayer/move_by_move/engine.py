"""The part of the protocol that serves people at a table. engine.py adds the rules and the bots."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

from generator.common.problems import UserError
from referee.cards import CardFields
from referee.cards.rewards import StarCount
from referee.cards.text import plain_text
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import DECKS, Config
from referee.games.godslayer.move_by_move import corrections, hidden, hints, menu, telling, terminal_view
from referee.games.godslayer.move_by_move.scene import SceneMaker
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action, State
from referee.games.godslayer.valuation import Valuation
from referee.games.position import Choice, Position
from referee.games.protocol import Engine, Teams
from referee.games.scene import TableScene, Viewer
from referee.games.steps import Deed, Spotlight


class MoveByMoveEngine(Engine[State, Action]):
    hides_cards = True
    players_roll = False
    adjustments = corrections.ADJUSTMENTS

    @cached_property
    def config(self) -> Config:
        return read_config(self.edition)

    @abstractmethod
    def values(self, state: State) -> Valuation:
        """The best bot's."""

    @cached_property
    def _written(self) -> dict[GameCard, tuple[int, CardFields]]:
        """Each card's place in the edition, and its fields."""
        played = [each for each in enumerate(self.edition["cards"]) if each[1]["deck"] in DECKS and each[1]["copies"]]
        return dict(zip(self.config.cards, played, strict=True))

    @cached_property
    def _texts(self) -> dict[GameCard, str]:
        return {card: plain_text(fields) for card, (_, fields) in self._written.items()}

    def describe(self, state: State, action: Action) -> Choice:
        return menu.describe(state, action)

    def narrated(self, state: State, action: Action, teams: Teams) -> tuple[State, list[str]]:
        return state, telling.narrated(state, action, _players(teams))

    def summed_up(self, deeds: Sequence[Deed], teams: Teams) -> list[str]:
        return telling.summed_up(deeds, _players(teams))

    def spotlight(self, state: State, action: Action) -> Spotlight:
        return telling.spotlight(state, action)

    def position(self, state: State, teams: Teams, shown: int | None) -> Position:
        chooser = self.seats_to_act(state)[0] // state.config.team_size
        return terminal_view.position(state, _players(teams), self._texts, chooser, shown)

    def scene(self, state: State, viewer: Viewer) -> TableScene:
        stars = [score - side.honour for score, side in zip(self.scores(state), state.sides, strict=True)]
        return SceneMaker(state, viewer, self._written).scene(stars)

    def points(self, state: State) -> list[int]:
        return [side.honour for side in state.sides]

    def stars(self, state: State) -> list[StarCount]:
        def banners(cards: list[GameCard]) -> dict[str, int]:
            return {card.name: card.points * cards.count(card) for card in cards}

        return [
            StarCount(stars=sum(card.points for card in player.cards()), banners=banners(player.side.banners))
            for player in state.players
        ]

    def seats_to_act(self, state: State) -> Sequence[int]:
        return [state.waiting[-1].seat] if state.waiting else state.active

    def menu(self, state: State, is_shared: bool) -> list[Action]:
        return menu.menu(state, is_shared)

    def seat_of(self, action: Action) -> int | None:
        return None if self.ends_turn(action) else action.seat

    def shortcut(self, state: State, action: Action) -> Action:
        return self.pass_action(state) if self.ends_turn(action) else menu.shortcut(state, action)

    def spends(self, state: State, action: Action) -> bool:
        return not state.waiting and action.verb not in ("play", "use", menu.PLAY_ALL)

    def ends_turn(self, action: Action) -> bool:
        return action.verb == "end"

    def warning(self, state: State, action: Action, seats: Sequence[int]) -> str:
        return menu.unspent(state, seats) if self.ends_turn(action) else ""

    def reason(self, state: State, action: Action) -> str:
        return hints.reason(state, action, self.values(state))

    def as_seen_by(self, state: State, seats: Sequence[int]) -> State:
        return hidden.as_seen_by(state, seats)

    def face_down(self, state: State) -> int:
        return hidden.face_down(state)

    def chance_name(self, state: State) -> str:
        return hidden.shuffle_name(state)

    def seeded_chance(self, state: State, seed: str) -> Action:
        return hidden.seeded_shuffle(state, seed)

    def with_points(self, state: State, points: list[int]) -> State:
        for side, honour in zip(state.sides, points, strict=True):
            state.pool -= honour - side.honour
            side.honour = honour
        return state

    def adjusted(self, state: State, seat: int, key: str, amount: int, name: str) -> tuple[State, str]:
        return state, corrections.adjust(state, seat, key, amount, name)

    def with_card(self, state: State, seat: int, card: str, on_offer: bool, name: str) -> tuple[State, str]:
        if not (found := next((each for each in self.config.cards if each.name == card), None)):
            raise UserError(f"{card} is in a deck that the rules do not use.")
        return state, corrections.try_card(state, seat, found, on_offer, name)

    def pass_action(self, state: State) -> Action:
        return Action("end", state.active[0])

    def named_action(self, state: State, typed: str, seats: Sequence[int]) -> Action:
        return menu.named(state, typed, seats)


def _players(teams: Teams) -> list[str]:
    return [player for team in teams for player in team]
