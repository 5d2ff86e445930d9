"""What the table may do outside the rules: follow a card's free text by hand, or put a card in play to try it."""

from generator.common.problems import UserError
from referee.games.godslayer.cards import Effect, Effects, GameCard
from referee.games.godslayer.dealing import Draw
from referee.games.godslayer.effects.removing import BanishLine, BanishOwn, Discard
from referee.games.godslayer.play import settle
from referee.games.godslayer.state import Pending, State
from referee.games.steps import Adjustment, Told

_EFFECTS: dict[str, type[Effect]] = {"draw": Draw, "discard": Discard, "banish": BanishOwn, "line": BanishLine}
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


def adjust(state: State, seat: int, key: str, amount: int, name: str) -> Told:
    player, face_down = state.players[seat], state.face_down()
    if not 0 < abs(amount) <= MOST or (amount < 0 and key not in SIGNED):
        raise UserError(f"Give a number from {-MOST if key in SIGNED else 1} to {MOST}, and not 0.")
    if key in SIGNED:
        if seat not in state.active:
            raise UserError(f"Runes and strength last for one turn, and it is not {name}'s.")
        if (held := getattr(player, key)) + amount < 0:
            raise UserError(f"{name} has only {held}, so cannot lose {-amount}.")
        setattr(player, key, held + amount)
        words = Effects.of(key, abs(amount)).amounts()
        return Told(state, [f"By a correction, {name} {'gains' if amount > 0 else 'loses'} {words}."], reveals=False)
    effect = _EFFECTS[key](amount)
    state.waiting.append(Pending(effect, seat))
    settle(state)
    return Told(state, [f"By a correction, {name} is to {effect.words()}."], reveals=state.face_down() != face_down)


def try_card(state: State, seat: int, card: GameCard, in_line: bool, name: str) -> str:
    """Add an extra copy of the card. Moving a real one would give away where it lay."""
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
