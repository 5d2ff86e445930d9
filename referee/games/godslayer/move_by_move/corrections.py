"""What the table may do outside the rules: follow a card's free text by hand, or put a card in play to try it."""

from collections.abc import Callable

from generator.common.problems import UserError
from generator.common.wording import counted
from referee.games.godslayer.cards import Effect, GameCard
from referee.games.godslayer.dealing import Draw
from referee.games.godslayer.effects.banishing import BanishLine, BanishOwn
from referee.games.godslayer.effects.discarding import Discard
from referee.games.godslayer.questions import settle
from referee.games.godslayer.state import Pending, State
from referee.games.steps import Adjustment

_EFFECTS: dict[str, Callable[[int], Effect]] = {
    "draw": Draw,
    "discard": Discard,
    "banish": BanishOwn,
    "line": BanishLine,
}
ADJUSTMENTS = (
    Adjustment("runes", "Runes", is_signed=True),
    Adjustment("strength", "Strength", is_signed=True),
    Adjustment("draw", "Draw a card"),
    Adjustment("discard", "Discard a card"),
    Adjustment("banish", "Banish from the hand or the discard pile"),
    Adjustment("line", "Banish from the line"),
)
SIGNED = [each.key for each in ADJUSTMENTS if each.is_signed]
MOST = 99


def adjust(state: State, seat: int, what: str, amount: int, name: str) -> str:
    player = state.players[seat]
    if not 0 < abs(amount) <= MOST or (amount < 0 and what not in SIGNED):
        raise UserError(f"Give a number from {-MOST if what in SIGNED else 1} to {MOST}, and not 0.")
    if what in SIGNED:
        if seat not in state.active:
            raise UserError(f"Runes and strength last for one turn, and it is not {name}'s.")
        if (held := getattr(player, what)) + amount < 0:
            raise UserError(f"{name} has only {held}, so cannot lose {-amount}.")
        setattr(player, what, held + amount)
        words = counted(abs(amount), "rune") if what == "runes" else f"{abs(amount)} strength"
        return f"By a correction, {name} {'gains' if amount > 0 else 'loses'} {words}."
    effect = _EFFECTS[what](amount)
    state.waiting.append(Pending(effect, seat))
    settle(state)
    return f"By a correction, {name} is to {effect.words()}."


def try_card(state: State, seat: int, card: GameCard, in_line: bool, name: str) -> str:
    """It is an extra copy, so that nothing is learnt of where the others lie."""
    if not in_line and card.can_be_in("hand"):
        state.players[seat].hand.append(card)
        return f"To try it, {name} takes a copy of {card.name} into the hand."
    if not card.can_be_in("line"):
        raise UserError(f"{card.name} is never in the line{'' if card.can_be_in('hand') else ' or in a hand'}.")
    state.line.append(card)
    if len(state.line) <= state.config.line_size:
        return f"To try it, a copy of {card.name} joins the line."
    state.void.append(gone := state.line.pop(0))
    settle(state)
    return f"To try it, a copy of {card.name} joins the line, and {gone.name} goes to the Void."
