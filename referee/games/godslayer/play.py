"""`start`, `legal` and `apply`, which works down the stack of effects. A shuffle is an action, like any other."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from itertools import starmap
from operator import attrgetter
from random import Random

from generator.common.problems import UserError
from referee.games.godslayer import turn
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.config import Config
from referee.games.godslayer.dealing import Draw, Refill, Shuffle, ShuffleOwn
from referee.games.godslayer.effect_types import AutomaticEffect, QuestionEffect
from referee.games.godslayer.state import Action, Pending, Player, SideState, State
from referee.games.godslayer.turn import can_buy
from referee.games.refusal import IllegalAction

PLAY_ALL = "play all"
_STARS = attrgetter("points")
_AT_WILL = ("use", "trade", "overload", "hunt")
_WITH_A_CARD: dict[str, Callable[[State, Player, GameCard], None]] = {
    "play": turn.play,
    "use": turn.use,
    "trade": turn.trade,
    "overload": turn.overload,
    "hunt": turn.hunt,
    "buy": turn.buy,
    "gift": partial(turn.buy, for_ally=True),
    "defeat": turn.defeat,
}


def empty_state(config: Config, sides: int) -> State:
    """The seats, the pool and the side piles, with no other card dealt."""
    size = config.team_size
    teams = [SideState(tuple(range(index * size, (index + 1) * size))) for index in range(sides)]
    opponents = (sides - 1) * size
    players = [Player(seat, side, seat ^ 1 if size == 2 else None, opponents) for side in teams for seat in side.seats]
    piles = {card: card.copies for card in config.cards if card.deck == "supply"}
    return State(config, teams, players, config.pool(sides), piles, active=teams[0].seats)


def start(config: Config, sides: int) -> State:
    """A game that waits for its first shuffles."""
    state = empty_state(config, sides)
    state.void = config.deck("centre")
    for player in state.players:
        player.discard = config.starting_deck()
        state.waiting.append(Pending(Draw(config.hand_size), player.seat))
    state.waiting.append(Pending(Refill(), 0))
    settle(state)
    return state


def legal(state: State) -> list[Action]:
    if state.over:
        return []
    if state.waiting:
        return answers(state)
    actions, on_offer = [], state.on_offer()
    for seat in state.active:
        player = state.players[seat]
        unused = [card for _, card in player.usable()]
        actions += [Action("play basics", seat)] * (len(player.basics()) > 1)
        actions += [Action("play", seat, card) for card in dict.fromkeys(player.hand)]
        actions += [Action("use", seat, card) for card in dict.fromkeys(unused)]
        actions += turn.open_options(state, player)
        for card in on_offer:
            if card.type == "monster" and card.cost <= player.strength:
                actions.append(Action("defeat", seat, card))
            elif can_buy(state, player, card):
                actions.append(Action("buy", seat, card))
                if card.type != "banner" and turn.may_gift(player):
                    actions.append(Action("gift", seat, card))
    return [*actions, Action("end", state.active[0])]


def apply(state: State, action: Action) -> State:
    """Change the state in place, or raise IllegalAction and leave it as it was."""
    verb, seat = action.verb, action.seat
    if state.waiting:
        answer(state, action)
    elif state.over:
        raise IllegalAction("godslayer/game-end-trigger", "The game is over.")
    elif seat not in state.active:
        raise IllegalAction("godslayer/own-turn-only", "It is not that player's turn.")
    elif verb in _WITH_A_CARD and (card := action.card):
        _WITH_A_CARD[verb](state, state.players[seat], card)
    elif verb == "play basics":
        turn.play_basics(state, state.players[seat])
    elif verb == "end":
        turn.end(state)
    elif verb == PLAY_ALL:
        play_all(state, seat)
    elif verb == "banish":
        raise IllegalAction("godslayer/banish-needs-effect", "No effect allows a card to be banished now.")
    else:
        rule = "godslayer/finish-effect-first" if verb in ("copy", "recall", "rebuild") else "godslayer/turn-steps"
        raise IllegalAction(rule, f"No effect allows a player to {verb} now.")
    if state.waiting:
        settle(state)
    return state


def play_all(state: State, seat: int) -> list[GameCard]:
    """Play the plain cards, and return those played. It stops early if one of them sets off a question."""
    if state.waiting or seat not in state.active or not (cards := plain_cards(state.players[seat])):
        raise UserError("There are no plain cards to play now.")
    played = []
    for card in cards:
        if not state.waiting:
            apply(state, Action("play", seat, card))
            played.append(card)
    return played


def _is_plain(card: GameCard) -> bool:
    """Whether playing it asks nothing, and does not count the cards played before it."""
    triggered = [each for ability in card.abilities if ability.event not in _AT_WILL for each in ability.effects.others]
    return card.is_understood and all(
        isinstance(effect, AutomaticEffect) and effect.urgency > Urgency.LAST
        for effect in (*card.effects.others, *triggered)
    )


def plain_cards(player: Player) -> list[GameCard]:
    """The hand's plain cards, in the best order. Those that draw come last, since a shuffle would stop the rest."""
    cards = sorted(filter(_is_plain, player.hand), key=lambda card: -card.urgency)
    return sorted(cards, key=lambda card: any(isinstance(effect, Draw) for effect in card.effects.others))


def shuffle(state: State, rng: Random) -> Action:
    """The awaited shuffle. Sorting by one random number for each card is twice as fast as Random.shuffle."""
    ranks = list(starmap(rng.random, [()] * len(to_shuffle(state))))
    return Action("shuffle", state.waiting[-1].seat, None, "", sorted(range(len(ranks)), key=ranks.__getitem__))


def shuffle_name(state: State) -> str | None:
    """A name for the shuffle that the game waits for, if it does."""
    if not state.waiting or not isinstance(effect := state.waiting[-1].effect, Shuffle):
        return None
    return f"deck {state.waiting[-1].seat}" if isinstance(effect, ShuffleOwn) else "centre"


def seeded_shuffle(state: State, seed: str) -> Action:
    """Each card draws its own place, so neither the order of the pile nor one card more changes the others' order."""
    copies: Counter[str] = Counter()
    ranks = []
    for card in to_shuffle(state):
        copies[card.name] += 1
        ranks.append(Random(f"{seed} {card.name} {copies[card.name]}").random())
    return Action("shuffle", state.waiting[-1].seat, order=sorted(range(len(ranks)), key=ranks.__getitem__))


def scores(state: State) -> list[int]:
    """Each side's crystals and stars."""
    totals = [side.honour + sum(map(_STARS, side.banners)) for side in state.sides]
    for player in state.players:
        totals[player.seat // state.config.team_size] += sum(map(_STARS, player.cards()))
    return totals


def settle(state: State) -> None:
    """Work down the stack as far as a shuffle, or a question that has an answer."""
    waiting = state.waiting
    while waiting:
        step = waiting[-1]
        effect, player = step.effect, state.players[step.seat]
        if isinstance(effect, AutomaticEffect):
            waiting.pop()
            effect.happen(state, player, step.source)
        elif isinstance(effect, QuestionEffect) and not any(effect.choices(state, player)):
            waiting.pop()
        else:
            return


def asked(state: State) -> QuestionEffect:
    """The question that waits for a player."""
    effect = state.waiting[-1].effect
    assert isinstance(effect, QuestionEffect)
    return effect


def to_shuffle(state: State) -> list[GameCard]:
    effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
    assert isinstance(effect, Shuffle)
    return effect.piles(state, state.players[seat])[0]


def answers(state: State) -> list[Action]:
    """Every answer to the waiting question. Of a shuffle's many orders, it gives only the unchanged one."""
    effect, seat = state.waiting[-1].effect, state.waiting[-1].seat
    if not isinstance(effect, QuestionEffect):
        return [Action("shuffle", seat, order=range(len(to_shuffle(state))))]
    choices = dict.fromkeys(effect.choices(state, state.players[seat]))
    actions = [Action(verb, seat, card, detail) for verb, card, detail in choices]
    return [*actions, Action("skip", seat)] if effect.is_optional else actions


def answer(state: State, action: Action) -> None:
    step = state.waiting[-1]
    effect, seat, source, player = step.effect, step.seat, step.source, state.players[step.seat]
    if not isinstance(effect, QuestionEffect):
        assert isinstance(effect, Shuffle)
        return _shuffle(state, player, effect, action)
    skips = action.verb == "skip" and effect.is_optional
    if action.seat != seat or not (skips or (action.verb, action.card, action.detail) in effect.choices(state, player)):
        if action.verb == "destroy" and action.card and action.card.type == "banner":
            raise IllegalAction("alliances/banner-not-construct", f"{action.card.name} is not a construct.")
        raise effect.refusal(source.name if source else "The effect", action)
    state.waiting.pop()
    if skips:
        return None
    if effect.repeats and effect.amount > 1:
        state.waiting.append(Pending(replace(effect, amount=effect.amount - 1), seat, source))
    return effect.resolve(state, player, action, source)


def _shuffle(state: State, player: Player, shuffle: Shuffle, action: Action) -> None:
    cards, deck = shuffle.piles(state, player)
    if action.verb != "shuffle" or sorted(action.order) != list(range(len(cards))):
        raise IllegalAction(shuffle.rule, f"First these {len(cards)} cards must all be shuffled.")
    state.waiting.pop()
    deck += map(cards.__getitem__, action.order)
    cards.clear()
