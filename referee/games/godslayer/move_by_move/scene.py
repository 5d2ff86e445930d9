"""One seat's view as the table that a screen shows."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy

from generator.common.wording import counted, listed
from referee.cards import CardFields
from referee.games.godslayer import narration, play
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.move_by_move.advice import lessons
from referee.games.godslayer.move_by_move.menu import FROM_OFFER, is_from_hand, is_on_offer
from referee.games.godslayer.play import PLAY_ALL, asked
from referee.games.godslayer.state import Action, Player, SideState, State
from referee.games.godslayer.turn import prey
from referee.games.refusal import IllegalAction
from referee.games.scene import (
    CardQuestion,
    Holding,
    OfferedMove,
    Purse,
    Refusal,
    Resource,
    ShownCard,
    TableScene,
    Viewer,
    Zone,
)

_AT_WILL = ("use", "trade", "overload")
_PLACES = {"hand": "In hand", "discard": "Discard pile"}


class SceneMaker:
    def __init__(self, state: State, viewer: Viewer, written: Mapping[GameCard, tuple[int, CardFields]]) -> None:
        """`written` gives each card's place in the edition, and its fields."""
        self.state, self.viewer, self.written = state, viewer, written
        self.names = [player for team in viewer.teams for player in team]
        self.me = None if viewer.seat is None else state.players[viewer.seat]
        self.is_asked = bool(state.waiting and viewer.menu)
        self._trial = deepcopy(state) if viewer.can_tap else state
        """A copy on which to try an action, to learn why it is refused."""

    def scene(self, stars: list[int]) -> TableScene:
        """`stars` are each side's."""
        state = self.state
        return TableScene(
            situation=narration.question(state, self.names),
            prompt=self._prompt(),
            buttons=list(self._buttons()),
            zones=list(self._zones()),
            purses=[self._purse(state.players[seat]) for seat in state.active],
            holdings=[self._holding(side, own) for side, own in zip(state.sides, stars, strict=True)],
            shared=Holding(
                facts=[
                    "Honour is paid from the pool. Once it is empty, the round is finished and the stars are counted.",
                    f"The centre deck has {counted(len(state.centre), 'card')}.",
                ],
                zones=[Zone("aside", "The Void", self._stacked(state.void))],
            ),
            question=self._question() if self.is_asked else None,
            lessons=list(lessons(state, self.me, [entry.action for entry in self.viewer.menu])) if self.me else [],
            score_icon="honour",
            ending=[
                f"**{listed(team)}** won {side.honour}[honour] in play, from monsters and from cards' effects, and "
                f"{own}[honour] at the end from the stars on the cards bought: **{side.honour + own}** in all."
                for team, side, own in zip(self.viewer.teams, state.sides, stars, strict=True)
                if state.over
            ],
        )

    def _prompt(self) -> str:
        state, verbs = self.state, {entry.action.verb for entry in self.viewer.menu}
        if self.is_asked:
            return f"You {'may' if asked(state).is_optional else 'must'} {asked(state).words()}."
        if not verbs:
            return ""
        if "play" in verbs:
            return "**Your turn.** Play your cards."
        steps = ["buy with [rune]"] * ("buy" in verbs) + ["fight with [strength]"] * bool(verbs & {"defeat", "hunt"})
        if steps:
            return f"Tap a lit card to {listed(steps, 'or to')}."
        return "Use a lit card, or end your turn." if verbs & {*_AT_WILL} else "Nothing is left to do: end your turn."

    def _question(self) -> CardQuestion:
        if source := self.state.waiting[-1].source:
            place, fields = self.written[source]
            return CardQuestion(place, str(fields.get("text") or ""))
        return CardQuestion(None, "")

    def _buttons(self) -> Iterator[OfferedMove]:
        holds_cards = bool(self.me and self.me.hand)
        for action, choice in sorted(self.viewer.menu, key=lambda entry: entry.action.verb in ("end", "skip")):
            if action.verb == PLAY_ALL:
                is_all = choice.brief.endswith(f" {len(self.state.players[action.seat].hand)} plain cards")
                yield OfferedMove.of(choice, "Play all" if is_all else choice.brief.replace(" all", ""), is_main=True)
            elif action.verb == "end":
                yield OfferedMove.of(choice, "End turn", is_main=not (holds_cards or choice.warning))
            elif action.verb == "skip":
                yield OfferedMove.of(choice, "No, thanks")
            elif not action.card:
                yield OfferedMove.of(choice, choice.text.removeprefix("Choose to ").capitalize(), is_main=True)

    def _zones(self) -> Iterator[Zone]:
        state, me = self.state, self.me
        yield Zone("offer", "The centre line", [self._on_offer(card) for card in state.line])
        piles = [self._on_offer(card) for card in state.piles]
        hunted = [self._item(card, "hunt", caption="Void") for card in dict.fromkeys(prey(state))]
        yield Zone("piles", "Side piles", piles + [item for item in hunted if item.moves])
        yield Zone("played", "In play", list(self._in_play()), is_told=False)
        if answers := self._answers():
            yield Zone("answers", "Pick a card", answers)
        elif me:
            cards = sorted(me.hand, key=lambda card: -self.written[card][0])
            yield Zone("hand", "Your hand", [self._item(card, "play", refused="play") for card in cards], is_told=False)

    def _on_offer(self, card: GameCard) -> ShownCard:
        verb = "defeat" if card.type == "monster" else "buy"
        item = self._item(card, *FROM_OFFER, refused=verb)
        costs = f"{card.cost}+{card.ally_cost}" if card.type == "banner" else card.cost
        item.price = f"{costs}[{'strength' if card.type == 'monster' else 'rune'}]"
        item.worth = counted(card.points, "star") if card.points else ""
        item.caption = "None left" if self.state.piles.get(card) == 0 else ""
        return item

    def _in_play(self) -> Iterator[ShownCard]:
        """Those that can still do something come first."""
        state, items = self.state, []
        for seat in state.active:
            player = state.players[seat]
            kept = [*player.constructs, *(player.side.banners if seat == state.active[0] else ())]
            for card, count in Counter([*kept, *player.played]).items():
                is_mine = player is self.me or card.type == "banner"
                items.append(self._item(card, *(_AT_WILL if is_mine else ()), count=count))
        yield from sorted(items, key=lambda item: not item.moves)

    def _answers(self) -> list[ShownCard]:
        """The cards that answer the question, apart from those that are already shown on offer."""
        items: dict[tuple[GameCard, str], ShownCard] = {}
        for action, choice in dict.fromkeys(self.viewer.menu):
            if self.is_asked and action.card and not is_on_offer(action):
                caption = _PLACES.get("hand" if is_from_hand(action) else action.detail, "")
                item = self._item(action.card, count=max(1, self._source(action).count(action.card)), caption=caption)
                items.setdefault((action.card, action.detail), item).moves.append(OfferedMove.of(choice))
        return list(items.values())

    def _source(self, answer: Action) -> list[GameCard]:
        """The cards that an answer takes its card from. A card that is only copied stays where it is."""
        player = self.state.players[answer.seat]
        if is_from_hand(answer):
            return player.hand
        return {"destroy": player.constructs, "copy": []}.get(answer.verb, player.discard)

    def _item(self, card: GameCard, *verbs: str, refused: str = "", count: int = 1, caption: str = "") -> ShownCard:
        """A card with the viewer's moves of these verbs. If there are none, it says why `refused` is not allowed."""
        item = ShownCard(self.written[card][0], count, caption, is_unfollowed=not card.is_understood, gist=_gist(card))
        for action, choice in dict.fromkeys(self.viewer.menu):
            if action.card is card and (action.verb in verbs or (verbs == FROM_OFFER and is_on_offer(action))):
                item.moves.append(OfferedMove.of(choice, needs_reading=action.verb in ("trade", "overload")))
        item.refusal = self._refusal(refused, card) if refused and not item.moves else None
        return item

    def _refusal(self, verb: str, card: GameCard) -> Refusal | None:
        if not self.me or self.state.over or not self.viewer.can_tap:
            return None
        if not self.viewer.menu:
            rule = "finish-effect-first" if self.me.seat in self.state.active else "own-turn-only"
            return Refusal(f"Not now. {narration.question(self.state, self.names)}", f"godslayer/{rule}")
        try:
            play.apply(self._trial, Action(verb, self.me.seat, card))
        except IllegalAction as refusal:
            advice = " Play the cards in your hand first." * (bool(self.me.hand) and not self.is_asked)
            return Refusal(refusal.reason + advice, refusal.rule)
        self._trial = deepcopy(self.state)
        return None

    def _purse(self, player: Player) -> Purse:
        runes = Resource("rune", player.runes, "rune" if player.runes == 1 else "runes")
        counters = [runes, Resource("strength", player.strength, "strength")]
        counters += [Resource("rune", left, f"for {kind}") for kind, left in player.restricted.items() if left]
        is_obvious = player is self.me and len(self.state.active) == 1
        return Purse(player.seat, "" if is_obvious else self.names[player.seat], counters)

    def _holding(self, side: SideState, stars: int) -> Holding:
        is_own = self.me is not None and self.me.side is side
        facts = [f"{side.honour}[honour] won so far, in crystals from the pool."]
        facts.append(f"{f'{stars}[honour]' if is_own else 'Some'} more at the end, from the stars on the cards.")
        zones = [Zone("played", "Banners", self._stacked(side.banners), side.seats[0])]
        for player in (self.state.players[seat] for seat in side.seats):
            name = self.names[player.seat]
            facts.append(f"{name} holds {counted(len(player.hand), 'card')}, with {len(player.deck)} in the deck.")
            hand = player.hand if is_own else []
            zones += [
                Zone("hand", f"{name}'s hand", self._stacked(hand), player.seat, unseen=len(player.hand) - len(hand)),
                Zone("played", f"{name}'s constructs", self._stacked(player.constructs), player.seat),
                Zone("aside", f"{name}'s discard pile", self._stacked(player.discard)),
            ]
        return Holding(f"+{stars if is_own else '?'} on cards", facts, zones)

    def _stacked(self, cards: Iterable[GameCard]) -> list[ShownCard]:
        return [self._item(card, count=count) for card, count in Counter(cards).items()]


def _gist(card: GameCard) -> str:
    """All that a card does, if that is only to gain."""
    effects = card.effects
    gains = {"rune": effects.runes, "strength": effects.strength, "honour": effects.honour}
    is_whole = card.is_understood and not (effects.others or card.abilities)
    return " ".join(f"+{amount}[{icon}]" for icon, amount in gains.items() if amount and is_whole)
