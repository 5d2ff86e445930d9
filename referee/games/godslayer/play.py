"""`start`, `legal` and `apply`. Nothing here is random: a shuffle is an action, like any other."""

from collections.abc import Callable
from functools import partial

from generator.common.problems import UserError
from referee.games.godslayer import options, turn
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.config import Config
from referee.games.godslayer.dealing import Draw, Refill
from referee.games.godslayer.effect_types import AutomaticEffect
from referee.games.godslayer.payment import can_buy
from referee.games.godslayer.questions import answer, answers, settle, to_shuffle
from referee.games.godslayer.state import Action, Pending, Player, SideState, State
from referee.games.refusal import IllegalAction

PLAY_ALL = "play all"
_AT_WILL = ("use", "trade", "overload", "hunt")
_WITH_A_CARD: dict[str, Callable[[State, Player, GameCard], None]] = {
    "play": turn.play,
    "use": options.use,
    "trade": options.trade,
    "overload": options.overload,
    "hunt": options.hunt,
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
    if not config.fewest_sides <= sides <= config.most_sides:
        raise UserError(f"{config.title} is for {config.fewest_sides} to {config.most_sides} sides, not {sides}.")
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
        actions += options.open_options(state, player)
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
    """Returns the cards played. It stops early if one of them sets off a question."""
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
    """In the best order to play them. Those that draw come last, since a shuffle would stop the rest."""
    return sorted(filter(_is_plain, player.hand), key=lambda card: (_draws(card), -card.urgency))


def _draws(card: GameCard) -> bool:
    return any(isinstance(effect, Draw) for effect in card.effects.others)


def shuffle(state: State, ranks: Callable[[], float]) -> Action:
    """The awaited shuffle. Sorting by one random number for each card is twice as fast as Random.shuffle."""
    order = sorted(range(len(to_shuffle(state))), key=lambda _: ranks())
    return Action("shuffle", state.waiting[-1].seat, None, "", order)


def scores(state: State) -> list[int]:
    """Each side's crystals and stars."""
    return [
        side.honour
        + sum([card.points for seat in side.seats for card in state.players[seat].cards()])
        + sum(banner.points for banner in side.banners)
        for side in state.sides
    ]
