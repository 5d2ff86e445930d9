"""The `hard` bot: what to play next, and when to stop playing and spend."""

from random import Random

from referee.games.godslayer.bots.bot import Planner, best_answer
from referee.games.godslayer.bots.spending import Spending, spend, with_best_owner
from referee.games.godslayer.cards import GameCard, Urgency
from referee.games.godslayer.effect_types import BetterLater
from referee.games.godslayer.rates import Weights
from referee.games.godslayer.state import Action, Player, State, shared_action
from referee.games.godslayer.valuation import Valuation

WEIGHTS = Weights(
    rune_early=2.24,
    rune_late=0.33,
    strength_early=0.98,
    strength_late=1.17,
    card_early=3.09,
    card_late=2.54,
    draw_bonus=0.29,
    thinning=0.14,
    plays=0.17,
    construct_rounds=0.51,
    delay=0.81,
    change=0.14,
    line_card=2.51,
    trade_price=0.59,
    hunt=1.35,
    kin=0.05,
    keeping=0.59,
    patience=0.01,
    denial=0.73,
    crowding=0.14,
)
"""Found by self-play: tests/benchmarks/tuning.py."""
LONGEST_GAME = 1.3
"""Times the usual length."""


class HardBot(Planner):
    """Plays both allies' hands as one, and holds back a card that gains from a purchase or a fight."""

    def values(self, state: State) -> Valuation:
        """Two bots that both waited for a long game would make it endless, so the rounds played count too."""
        sides = len(state.sides)
        longest = LONGEST_GAME * self._rounds_left(state.config.pool(sides), sides)
        rounds = min(self._rounds_left(state.pool, sides), max(1, round(longest) - state.turns // sides))
        return self._valuation(rounds, [card.type for card in state.line].count("monster"), sides)

    def act(self, state: State, seat: int, chance: Random, turns_left: int | None = None) -> Action:
        if state.waiting:
            return with_best_owner(state, best_answer(state, self.values(state)))
        soonest, most, held = None, -1, None
        for seat in state.active:
            player = state.players[seat]
            for card in player.hand:
                if (urgency := card.urgency) > most:
                    if card.effects.others and _gains_by_waiting(state, player, card):
                        held = shared_action("play", seat, card)
                    else:
                        soonest, most = shared_action("play", seat, card), urgency
            for ability, card in player.usable() if player.ready else ():
                if (urgency := ability.effects.urgency) > most:
                    soonest, most = Action("use", seat, card), urgency
        if soonest and most > Urgency.LAST:
            return self.play(state.players[soonest.seat], soonest.target) if soonest.verb == "play" else soonest
        if later := held or soonest:
            return self._in_mid_hand(state, may_buy=later is held) or later
        return spend(state, self.values(state)) or shared_action("end", state.active[0])

    def _in_mid_hand(self, state: State, may_buy: bool) -> Action | None:
        """What it would take even with the rest of its hand played, if it can pay already."""
        values = self.values(state)
        for seat in state.active:
            if action := Spending(state, state.players[seat], values).ahead_of_hand(may_buy):
                return action
        return None


def _gains_by_waiting(state: State, player: Player, card: GameCard) -> bool:
    effects = card.effects.others
    gains = any(isinstance(each, BetterLater) and each.gains_by_waiting(state, player) for each in effects)
    return gains and not any(each.uses_hand for each in effects)
