"""`start`, `legal` and `apply`. Nothing here is random: a shuffle is an action, like any other."""

from collections.abc import Callable

from generator.source.problems import UserError
from referee.games.godslayer import turn
from referee.games.godslayer.cards import Card, Effect
from referee.games.godslayer.config import Box
from referee.games.godslayer.effects import REFILL
from referee.games.godslayer.payment import can_buy
from referee.games.godslayer.questions import answer, answers, settle
from referee.games.godslayer.state import Action, Player, Side, State, Step
from referee.games.refusal import IllegalAction

_WITH_A_CARD: dict[str, Callable[[State, Player, Card], None]] = {
    "play": turn.play,
    "use": turn.use,
    "buy": turn.buy,
    "gift": turn.gift,
    "defeat": turn.defeat,
}


def bare_table(box: Box, sides: int) -> State:
    """The seats, the pool and the side piles, with no other card dealt."""
    size = box.team_size
    teams = [Side(tuple(range(index * size, (index + 1) * size))) for index in range(sides)]
    players = [Player(seat, side, seat ^ 1 if size == 2 else None) for side in teams for seat in side.seats]
    piles = {card: card.copies for card in box.cards if card.deck == "supply"}
    return State(box, teams, players, box.pool(sides), piles, active=teams[0].seats)


def start(box: Box, sides: int) -> State:
    """A game that waits for its first shuffles."""
    if not box.fewest_sides <= sides <= box.most_sides:
        raise UserError(f"{box.title} is for {box.fewest_sides} to {box.most_sides} sides, not {sides}.")
    state = bare_table(box, sides)
    state.void = box.deck("centre")
    for player in state.players:
        player.discard = box.starting_deck()
        state.waiting.append(Step(Effect("draw", box.hand_size), player.seat))
    state.waiting.append(Step(REFILL, 0))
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
        unused = [card for ability, card in player.ready if ability.event == "each_turn"]
        actions += [Action("play", seat, card) for card in dict.fromkeys(player.hand)]
        actions += [Action("use", seat, card) for card in dict.fromkeys(unused)]
        for card in on_offer:
            if card.type == "monster" and card.cost <= player.strength:
                actions.append(Action("defeat", seat, card))
            elif can_buy(state, player, card):
                actions.append(Action("buy", seat, card))
                if card.type != "banner" and turn.may_gift(player):
                    actions.append(Action("gift", seat, card))
    return [*actions, Action("end", state.active[0])]


def apply(state: State, action: Action) -> None:
    """Change the state in place, or raise IllegalAction and leave it as it was."""
    verb, seat, card, _, _ = action
    if state.waiting:
        answer(state, action)
    elif state.over:
        raise IllegalAction("godslayer/game-end-trigger", "The game is over.")
    elif seat not in state.active:
        raise IllegalAction("godslayer/own-turn-only", "It is not that player's turn.")
    elif card and verb in _WITH_A_CARD:
        _WITH_A_CARD[verb](state, state.players[seat], card)
    elif verb == "end":
        turn.end(state)
    elif verb == "banish":
        raise IllegalAction("godslayer/banish-needs-effect", "No effect allows a card to be banished now.")
    else:
        raise IllegalAction("godslayer/turn-steps", f"No effect allows a player to {verb} now.")
    if state.waiting:
        settle(state)


def scores(state: State) -> list[int]:
    """Each side's crystals and stars."""
    return [
        side.honour
        + sum(card.points for seat in side.seats for card in state.players[seat].cards())
        + sum(banner.points for banner in side.banners)
        for side in state.sides
    ]


def winners(state: State) -> list[int]:
    totals = scores(state)
    tied = [side for side, total in enumerate(totals) if total == max(totals)]
    return tied if state.box.shared_win else tied[-1:]
