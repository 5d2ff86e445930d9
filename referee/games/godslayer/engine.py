"""Godslayer and Alliances behind the protocol that every game shares."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import ClassVar

from generator.common.problems import UserError
from generator.common.wording import listed
from referee.cards import CardFields
from referee.games.godslayer import play, saving
from referee.games.godslayer.bots.bot import Bot, RandomBot
from referee.games.godslayer.bots.hard import WEIGHTS, HardBot
from referee.games.godslayer.bots.normal import EasyBot, NormalBot
from referee.games.godslayer.config import HOUSE_RULES
from referee.games.godslayer.move_by_move.engine import MoveByMoveEngine
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.settings import GodslayerSettings
from referee.games.godslayer.state import Action, State
from referee.games.godslayer.valuation import Valuation
from referee.games.judged_turn import JudgedTurn
from referee.games.protocol import CardsTaken, Engine, Json, Ruleset
from referee.games.rival import Rival


class GodslayerEngine(MoveByMoveEngine):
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

    def check(self) -> None:
        self.start(self.settings.players[0])

    def rival(self) -> Rival | None:
        pools = self.settings.solo_pools
        if not pools or self.settings.team_size > 1:
            return None
        level = self._house_number("level") or len(pools) // 2 + 1
        if not 1 <= level <= len(pools):
            raise UserError(f"There is no level {level}. {self.edition['title']} has levels 1 to {len(pools)}.")
        return Rival(level, self._house_number("pool") or pools[level - 1], self.settings.rival_takes, "centre")

    def alone(self) -> Engine[State, Action]:
        from referee.games.godslayer.solo import SoloEngine

        return SoloEngine(self.edition, rival) if (rival := self.rival()) else super().alone()

    def set_up(self, teams: Sequence[Sequence[str]]) -> Iterator[str]:
        """From the cards as written, since a table can score a game that the engine cannot play."""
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

    def judge_turn(self, text: str, teams: Sequence[Sequence[str]]) -> JudgedTurn:
        from referee.games.godslayer.judge import judgement, output

        return output.as_json(judgement.judge(self.edition, text, teams))

    def start(self, sides: int) -> State:
        return play.start(self.config, sides)

    def to_act(self, state: State) -> int | None:
        if not state.waiting:
            return state.active[0] // state.config.team_size
        return None if play.awaits_shuffle(state) else state.waiting[-1].seat // state.config.team_size

    def legal(self, state: State) -> list[Action]:
        return play.legal(state)

    def chance(self, state: State, rng: Random) -> Action:
        return play.shuffle(state, rng.random)

    apply = staticmethod(play.apply)

    def is_over(self, state: State) -> bool:
        return state.over

    def scores(self, state: State) -> list[int]:
        return play.scores(state)

    def turns(self, state: State) -> int:
        return state.turns

    def whose_turn(self, state: State) -> int:
        return state.active[0] // state.config.team_size

    def to_json(self, state: State) -> Json:
        return saving.to_json(state)

    def from_json(self, saved: Json) -> State:
        return saving.from_json(self.config, saved)

    def values(self, state: State) -> Valuation:
        return self._hard.values(state)

    @cached_property
    def _hard(self) -> HardBot:
        return HardBot(self.config, WEIGHTS)

    @cached_property
    def _bots(self) -> dict[str, tuple[Bot, str]]:
        config, hard = self.config, self._hard
        bots: dict[str, tuple[Bot, str]] = {
            "random": (RandomBot(), "Takes any legal action, and ends its turn when there is no other."),
            "easy": (EasyBot(config, Weights()), "Fights the strongest monster that it can, and buys on a whim."),
            "normal": (NormalBot(config, Weights()), "Plays its whole hand, then takes what adds most to its score."),
            "hard": (hard, "Plans its whole turn, buys and fights in mid-hand, and works with its ally."),
            "best": (hard, "Another name for hard, which plans its whole turn."),
        }
        for faction in dict.fromkeys(card.faction for card in self.config.cards if card.faction):
            plan = f"Like hard, but doubles the worth of {faction.title()} cards and halves the others'."
            bots.setdefault("-".join(faction.split()), (HardBot(config, WEIGHTS, faction), plan))
        return bots

    @property
    def bots(self) -> Mapping[str, str]:
        return {name: plan for name, (_, plan) in self._bots.items()}

    def bot_action(self, bot: str, state: State, rng: Random, turns_left: int | None) -> Action:
        return self._bots[bot][0].act(state, rng)

    def random_sources(self, seed: int) -> tuple[Random, Random]:
        """One for both: after the first purchase that differs, two versions shuffle different cards anyway."""
        rng = Random(seed)
        return rng, rng

    def cards_taken(self, state: State) -> CardsTaken:
        sides = range(len(state.sides))
        taken = [Counter([card.name for taker, card in state.taken if taker == side]) for side in sides]
        return CardsTaken(taken, Counter([card.name for card in (*state.piles, *state.revealed)]))

    def unfollowed_cards(self) -> list[str]:
        return [*(card.name for card in self.config.cards if not card.is_understood), *self.config.left_out]

    def card_kind(self, card: CardFields) -> str:
        """Heroes and constructs are bought with the same runes, so they compete. Other types do not."""
        if self.is_always_on_offer(card):
            return "side piles"
        kind = super().card_kind(card)
        return "heroes and constructs" if kind in ("heros", "constructs") else kind

    def is_always_on_offer(self, card: CardFields) -> bool:
        return bool(card["deck"] == "supply")
