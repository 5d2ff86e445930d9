"""Godslayer and Alliances behind the protocol that every game shares."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import ClassVar

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.cards import CardFields
from referee.cards.rewards import StarCount
from referee.games import optional
from referee.games.godslayer import narration, play, saving
from referee.games.godslayer.bots.bot import RandomBot
from referee.games.godslayer.bots.hard import WEIGHTS, HardBot
from referee.games.godslayer.bots.normal import EasyBot, NormalBot
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import DECKS, HOUSE_RULES, Config, GodslayerSettings
from referee.games.godslayer.judge.tapping import turn_steps
from referee.games.godslayer.move_by_move import advice, corrections, menu
from referee.games.godslayer.move_by_move.scene import SceneMaker
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action, State
from referee.games.protocol import Bot, Engine, Score
from referee.games.ruleset import Ruleset, Teams
from referee.games.scene import TableScene, Viewer
from referee.games.steps import Told


class GodslayerEngine(
    Engine[State, State, Action],
    optional.Menus[State, Action],
    optional.TypedMoves[State, Action],
    optional.ScoreCorrections[State],
    optional.CardCorrections[State],
    optional.FinalCounts[State],
    optional.Summaries,
    optional.Saving[State],
    optional.Chance[State, Action],
    optional.CardRecords[State],
    optional.PartlyFollowed,
    optional.Judging,
):
    """The game between two sides or more. solo.py adds play against a rival."""

    settings_record = GodslayerSettings
    settings: GodslayerSettings
    commands = "referee.games.godslayer.commands"
    example_turn = "I played 3 Apprentices and 2 Militia, bought a Mystic and killed the Cultist"
    cited_rules: ClassVar[Mapping[str, Sequence[str]]] = {
        **Ruleset.cited_rules,
        "tie": ["tied-alliances", "tied-score"],
        "time": ["no-time-limit"],
    }
    house_rules: ClassVar[Sequence[str]] = HOUSE_RULES
    move_words = menu.MOVE_WORDS
    adjustments = corrections.ADJUSTMENTS

    # These need nothing but the state, which holds its own config.
    apply = staticmethod(play.apply)
    awaited_chance = staticmethod(play.shuffle_name)
    chance = staticmethod(play.shuffle)
    seeded_chance = staticmethod(play.seeded_shuffle)
    to_json = staticmethod(saving.to_json)
    narrated = staticmethod(narration.narrated)
    summed_up = staticmethod(narration.summed_up)
    describe = staticmethod(menu.describe)
    named_action = staticmethod(menu.named)
    adjusted = staticmethod(corrections.adjust)

    @cached_property
    def config(self) -> Config:
        return read_config(self.edition)

    @cached_property
    def _written(self) -> dict[GameCard, tuple[int, CardFields]]:
        """Each card's place in the edition, and its fields."""
        played = [each for each in enumerate(self.edition["cards"]) if each[1]["deck"] in DECKS and each[1]["copies"]]
        return dict(zip(self.config.cards, played, strict=True))

    def check(self) -> None:
        play.start(self.config, self.settings.players[0])

    def set_up(self, teams: Teams) -> Iterator[str]:
        """It reads the cards as written, since a table can score a game that the engine cannot play."""
        decks: dict[str, list[CardFields]] = {}
        for card in self.edition["cards"]:
            if card["copies"]:
                decks.setdefault(card["deck"], []).append(card)
        starter, supply = decks.pop("starter", []), decks.pop("supply", [])
        seats, players = self.settings.players[1], sum(map(len, teams))
        if starter:
            each = listed([f"{card['copies'] // seats} {card['name']}" for card in starter])
            yield f"Each player shuffles a deck of {each}, and draws {self.settings.hand_size}."
        if starter and players > seats:
            yield f"One box has {seats} such decks: print {players - seats} more."
        if supply:
            piles = listed([f"{card['copies']} {card['name']}" for card in supply])
            yield f"Side piles: {piles}."
        centre = sum(card["copies"] for cards in decks.values() for card in cards)
        yield f"Shuffle the {centre} centre cards and deal {self.settings.line_size} face up."

    def judge_turn(self, text: str, teams: Teams) -> optional.Json:
        from referee.games.godslayer.judge.judgement import Judgement  # Only a judge needs so much code.

        return Judgement(self.edition, text, teams).as_json()

    def turn_steps(self) -> list[optional.TurnStep]:
        return turn_steps(self.edition["cards"])

    def start(self, teams: Teams, seed: str) -> State:
        return play.start(self.config, len(teams))

    def to_act(self, state: State) -> Sequence[int]:
        return () if state.over else (state.waiting[-1].seat,) if state.waiting else state.active

    def scores(self, state: State) -> list[Score]:
        return [Score(total, shown=side.honour) for total, side in zip(play.scores(state), state.sides, strict=True)]

    def turns(self, state: State) -> int:
        return state.turns

    def whose_turn(self, state: State) -> int:
        return state.active[0] // state.config.team_size

    def from_json(self, saved: optional.Json) -> State:
        return saving.from_json(self.config, saved)

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        config, normal, hard = self.config, NormalBot(self.config, Weights()), HardBot(self.config, WEIGHTS)

        def reason(view: State, action: Action) -> str:
            return advice.reason(view, action, hard.values(view))

        def bot(strategy: RandomBot | NormalBot | HardBot, plan: str) -> Bot:
            return Bot(plan, strategy.act, reason, is_trusted=True)

        bots = {
            "random": bot(RandomBot(), "Takes any legal action, and ends its turn when there is no other."),
            "easy": bot(EasyBot(config, Weights()), "Fights the strongest monster that it can, and buys on a whim."),
            "normal": bot(normal, "Plays its whole hand, then takes what adds most to its score."),
            "hard": bot(hard, "Plans its whole turn, buys and fights in mid-hand, and works with its ally."),
            "best": bot(hard, "Another name for hard, which plans its whole turn."),
        }
        for faction in dict.fromkeys(card.faction for card in self.config.cards if card.faction):
            plan = f"Like hard, but doubles the worth of {faction.title()} cards and halves the others'."
            bots.setdefault("-".join(faction.split()), bot(HardBot(config, WEIGHTS, faction), plan))
        return bots

    def random_sources(self, seed: int) -> tuple[Random, Random]:
        """Shuffles and bots share one source. Two versions that buy differently shuffle different cards anyway."""
        rng = Random(seed)
        return rng, rng

    def cards_taken(self, state: State) -> optional.CardsTaken:
        sides = range(len(state.sides))
        taken = [[card.name for taker, card in state.taken if taker == side] for side in sides]
        return optional.CardsTaken(taken, [card.name for card in (*state.piles, *state.revealed)])

    def unfollowed_cards(self) -> list[str]:
        left_out = [card["name"] for card in self.edition["cards"] if card["deck"] not in DECKS]
        return [card.name for card in self.config.cards if not card.is_understood] + left_out

    def card_kind(self, card: CardFields) -> str:
        """Heroes and constructs are bought with the same runes, so they compete. Other types do not."""
        if self.is_always_on_offer(card):
            return "side piles"
        kind = super().card_kind(card)
        return "heroes and constructs" if kind in ("heros", "constructs") else kind

    def is_always_on_offer(self, card: CardFields) -> bool:
        return bool(card["deck"] == "supply")

    def view(self, state: State, seat: int | None) -> State:
        return state.seen_by(seat)

    def legal(self, view: State, seat: int) -> list[Action]:
        return self.menu(view, [seat], is_shared=False)

    def scene(self, view: State, viewer: Viewer) -> TableScene:
        stars = [int(each.total - each.shown) for each in self.scores(view)]
        return SceneMaker(view, viewer, self._written).scene(stars)

    def final_counts(self, state: State) -> list[StarCount]:
        counts = []
        for player in state.players:
            banners = {card.name: card.points * player.side.banners.count(card) for card in player.side.banners}
            counts.append(StarCount(stars=sum(card.points for card in player.cards()), banners=banners))
        return counts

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
        return not view.waiting and action.verb not in ("play", "use", play.PLAY_ALL)

    def with_points(self, state: State, points: list[int]) -> State:
        for side, honour in zip(state.sides, points, strict=True):
            state.pool -= honour - side.honour
            side.honour = honour
        return state

    def with_card(self, state: State, seat: int, card: str, on_offer: bool, name: str) -> Told:
        if not (found := next((each for each in self.config.cards if each.name == card), None)):
            raise UserError(f"{card} is in a deck that the rules do not use.")
        return Told(state, [corrections.try_card(state, seat, found, on_offer, name)], reveals=False)

    def pass_action(self, view: State) -> Action:
        return Action("end", view.active[0])
