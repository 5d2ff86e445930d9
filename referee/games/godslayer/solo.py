"""Godslayer alone. The rival is a second side with no cards of its own to draw."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.cards.rewards import StarCount
from referee.edition import Edition
from referee.games.godslayer import play, turn
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.config import HOUSE_RULES, Config
from referee.games.godslayer.dealing import Draw, Refill, refill
from referee.games.godslayer.effects.removing import without_attacks
from referee.games.godslayer.engine import GodslayerEngine
from referee.games.godslayer.move_by_move.menu import is_on_offer
from referee.games.godslayer.narration import card_list
from referee.games.godslayer.play import settle
from referee.games.godslayer.reading import read_config
from referee.games.godslayer.state import Action, Pending, State
from referee.games.optional import CardsTaken, Solo
from referee.games.protocol import Bot, Score
from referee.games.refusal import IllegalAction
from referee.games.rival import RIVAL, Rival
from referee.games.ruleset import Teams
from referee.games.scene import Choice, Holding, ShownCard, TableScene, Viewer, Zone
from referee.games.steps import Spotlight, Told

_SEAT = 1
_TAKE = Action("take", _SEAT)


@dataclass(slots=True, unsafe_hash=True)
class _OnLaterCopy(Action):
    """An action on a card's second or later copy in the line. Only against the rival does its place matter."""

    place: int = 0


class GodslayerWithSolo(GodslayerEngine, Solo):
    """The engine that the registry names."""

    def rival(self) -> Rival | None:
        pools = self.settings.solo_pools
        if not pools or self.settings.team_size > 1:
            return None
        level = self._house_number("level") or len(pools) // 2 + 1
        if not 1 <= level <= len(pools):
            raise UserError(f"There is no level {level}. {self.edition['title']} has levels 1 to {len(pools)}.")
        return Rival(level, self._house_number("pool") or pools[level - 1], self.settings.rival_takes, "centre")

    def levels(self) -> Sequence[int]:
        return self.settings.solo_pools

    def alone(self) -> "SoloEngine":
        if not (rival := self.rival()):
            raise UserError(f"Bots cannot play {self.edition['title']} alone.")
        return SoloEngine(self.edition, rival)


class SoloEngine(GodslayerEngine):
    house_rules = (*HOUSE_RULES, "level")

    def __init__(self, edition: Edition, rival: Rival) -> None:
        super().__init__(edition)
        self._rival = rival

    @cached_property
    def config(self) -> Config:
        return replace(read_config(without_attacks(self.edition)), house_pool=self._rival.pool)

    def start(self, teams: Teams, seed: str) -> State:
        state = play.empty_state(self.config, 2)
        state.void, state.players[0].discard = self.config.deck("centre"), self.config.starting_deck()
        state.waiting += [Pending(Draw(self.config.hand_size), 0), Pending(Refill(), 0)]
        settle(state)
        return state

    def menu(self, view: State, seats: Sequence[int], is_shared: bool) -> list[Action]:
        if _is_rivals_turn(view):
            return [_TAKE]
        return [each for action in super().menu(view, seats, is_shared) for each in _on_each_copy(view, action)]

    def apply(self, state: State, action: Action) -> State:
        if not _is_rivals_turn(state):
            return super().apply(state, _on_first_copy(state, action))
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

    def scores(self, state: State) -> list[Score]:
        own, rivals = super().scores(state)
        return [own, rivals._replace(total=rivals.shown + _rivals_stars(state))]

    def final_counts(self, state: State) -> list[StarCount]:
        return [super().final_counts(state)[0], StarCount(stars=_rivals_stars(state), banners={})]

    def narrated(self, state: State, action: Action, teams: Teams) -> Told:
        if not _is_rivals_turn(state):
            return super().narrated(state, _on_first_copy(state, action), teams)
        cards, honour, unseen = state.line[: self._rival.takes], state.sides[_SEAT].honour, state.face_down()
        gained = self.apply(state, action).sides[_SEAT].honour - honour
        winning = f", winning {gained} honour" if gained else ""
        told = f"{teams[_SEAT][0]} takes {card_list(cards) or 'nothing'}{winning}."
        return Told(state, [told], Spotlight([card.name for card in cards]), reveals=state.face_down() != unseen)

    def describe(self, view: State, action: Action) -> Choice:
        if action == _TAKE:
            return Choice("Take the cards at the far end")
        choice = super().describe(view, action)
        if isinstance(action, _OnLaterCopy):
            which = f" (card {action.place + 1} from the far end)"
            return choice._replace(text=choice.text + which, brief=choice.brief + which)
        return choice

    def scene(self, view: State, viewer: Viewer) -> TableScene:
        scene = super().scene(view, viewer)
        line = next(zone for zone in scene.zones if zone.area == "offer")
        line.is_queue = True
        later = {choice.text: action.place for action, choice in viewer.menu if isinstance(action, _OnLaterCopy)}
        for place, (card, item) in enumerate(zip(view.line, line.items, strict=True)):
            item.moves = [move for move in item.moves if later.get(move.choice, view.line.index(card)) == place]
            item.caption = f"{RIVAL}'s next" * (place < self._rival.takes)
        scene.holdings[_SEAT] = self._rivals_holding(view)
        return scene

    def _rivals_holding(self, view: State) -> Holding:
        """Everyone saw what the rival took, so its stars are no secret."""
        stars = _rivals_stars(view)
        facts = [
            f"{view.sides[_SEAT].honour}[honour] won so far, in crystals from the pool.",
            f"{stars}[honour] more at the end, from the stars on the cards.",
        ]
        kept = [ShownCard(self._written[card][0], count) for card, count in Counter(_rivals_cards(view)).items()]
        return Holding(f"+{stars} on cards", facts, [Zone("aside", "The cards that it has kept", kept)])

    def cards_taken(self, state: State) -> CardsTaken:
        """The rival does not choose, so what it takes says nothing about a card."""
        (own, _), offered = super().cards_taken(state)
        return CardsTaken([own, []], offered)

    @cached_property
    def bots(self) -> Mapping[str, Bot]:
        plan = f"Takes {counted(self._rival.takes, 'card')} from the far end of the line after each turn."
        return {**super().bots, RIVAL: Bot(plan, lambda *_: _TAKE, is_trusted=True)}


def _on_each_copy(state: State, action: Action) -> list[Action]:
    places = [place for place, card in enumerate(state.line) if card is action.card and is_on_offer(action)]
    later = [_OnLaterCopy(action.verb, action.seat, action.card, action.detail, place=at) for at in places[1:]]
    return [action, *later]


def _on_first_copy(state: State, action: Action) -> Action:
    """The same action as the rules know it. The chosen copy moves to the front, from where they will take it."""
    if not isinstance(action, _OnLaterCopy):
        return action
    plain = Action(action.verb, action.seat, action.card, action.detail)
    if plain in play.legal(state):  # A refused action must leave the line as it was.
        state.line.insert(0, state.line.pop(action.place))
    return plain


def _rivals_cards(state: State) -> list[GameCard]:
    return [card for side, card in state.taken if side == _SEAT and card.type != "monster"]


def _rivals_stars(state: State) -> int:
    return sum(card.points for card in _rivals_cards(state))


def _is_rivals_turn(state: State) -> bool:
    return state.active == (_SEAT,) and not (state.waiting or state.over)
