"""What effects do by themselves. Those that ask a question wait on the state's stack."""

from collections.abc import Callable

from referee.games.godslayer.cards import Effect, Effects, GameCard
from referee.games.godslayer.state import Pending, Player, State

BANISH_FROM = {"banish_own": ("hand", "discard"), "banish_discard": ("discard",), "banish_line": ("line",)}
SHUFFLE_OWN, SHUFFLE_VOID, REFILL = Effect("shuffle_own"), Effect("shuffle_void"), Effect("refill")


def gain(state: State, player: Player, effects: Effects, source: GameCard | None) -> None:
    """Give the plain gains now, and stack the rest so that it happens in the order written."""
    runes, strength, honour, others = effects
    player.runes += runes
    player.strength += strength
    if honour:
        player.side.honour += honour
        state.pool -= honour
    if others:
        state.waiting += [Pending(effect, player.seat, source) for effect in reversed(others)]


def ready_abilities(state: State, player: Player, card: GameCard) -> None:
    """Make a construct or Banner work for this turn. An ability that asks a question waits until it is used."""
    for ability in card.abilities:
        if ability.event == "each_turn" and all(effect.name in AUTOMATIC for effect in ability.effects.others):
            gain(state, player, ability.effects, card)
        else:
            player.ready.append((ability, card))


def trigger(state: State, player: Player, event: str, faction: str | None = None) -> None:
    """Set off the abilities that wait for an event. Given a faction, those of other factions go on waiting."""
    for entry in player.ready[::-1]:
        ability, card = entry
        if ability.event == event and (faction is None or card.faction in ("", faction)):
            player.ready.remove(entry)
            gain(state, player, ability.effects, card)


def refill(state: State) -> None:
    line, centre, size = state.line, state.centre, state.config.line_size
    while centre and len(line) < size:
        line.append(centre.pop())
        state.revealed.append(line[-1])
    if len(line) < size and state.void:
        state.waiting += [Pending(REFILL, 0), Pending(SHUFFLE_VOID, 0)]


def draw(state: State, player: Player, count: int) -> None:
    drawn = player.deck[: -count - 1 : -1]
    del player.deck[-count:]
    player.hand += drawn
    if len(drawn) < count and player.discard:
        state.waiting += [Pending(Effect("draw", count - len(drawn)), player.seat), Pending(SHUFFLE_OWN, player.seat)]


def _ally_draws(state: State, player: Player, step: Pending) -> None:
    if player.ally is not None:
        draw(state, state.players[player.ally], step.effect.amount)


def _runes_for(state: State, player: Player, step: Pending) -> None:
    player.restricted[step.effect.kind] = player.restricted.get(step.effect.kind, 0) + step.effect.amount


def _runes_per_construct(state: State, player: Player, step: Pending) -> None:
    player.runes += step.effect.amount * len(player.constructs)


def _strength_per_construct(state: State, player: Player, step: Pending) -> None:
    player.strength += step.effect.amount * len(player.constructs)


def _honour_per_faction(state: State, player: Player, step: Pending) -> None:
    factions = {card.faction for card in player.constructs if card.faction}
    gain(state, player, Effects(honour=step.effect.amount * len(factions)), step.source)


def _opponents_destroy(state: State, player: Player, step: Pending) -> None:
    clockwise = state.players[player.seat :] + state.players[: player.seat]
    for other in reversed(clockwise):
        if other.side is not player.side:
            state.waiting.append(Pending(Effect("destroy", step.effect.amount), other.seat, step.source))


def _share_rewards(state: State, player: Player, step: Pending) -> None:
    player.shared_rewards += 1


def _begin_turn(state: State, player: Player, step: Pending) -> None:
    state.active = player.side.seats
    for seat in reversed(state.active):
        each = state.players[seat]
        for card in (*each.constructs, *each.side.banners):
            ready_abilities(state, each, card)


AUTOMATIC: dict[str, Callable[[State, Player, Pending], None]] = {
    "draw": lambda state, player, step: draw(state, player, step.effect.amount),
    "ally_draws": _ally_draws,
    "runes_for": _runes_for,
    "runes_per_construct": _runes_per_construct,
    "strength_per_construct": _strength_per_construct,
    "honour_per_faction": _honour_per_faction,
    "opponents_destroy": _opponents_destroy,
    "share_rewards": _share_rewards,
    "refill": lambda state, player, step: refill(state),
    "begin_turn": _begin_turn,
}
