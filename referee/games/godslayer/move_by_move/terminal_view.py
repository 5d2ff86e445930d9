"""A state as the position that a terminal shows."""

from collections.abc import Iterator, Mapping, Sequence

from generator.common.wording import counted, listed
from referee.games.godslayer import narration, play
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.move_by_move.menu import MOVE_WORDS, card_list
from referee.games.godslayer.state import Player, State
from referee.games.position import CardOnOffer, Position

Texts = Mapping[GameCard, str]


def position(state: State, names: Sequence[str], texts: Texts, chooser: int, shown: int | None) -> Position:
    """`shown` is the side whose hands are named."""
    turn = state.active[0] // state.config.team_size
    within_reach = {action.card for action in play.legal(state) if action.verb in ("buy", "defeat")}
    return Position(
        side=chooser,
        question=question(state, names, texts),
        summary=list(_summary(state, names, shown)),
        holdings=[
            listed([counted(len(state.players[seat].cards()), "card") for seat in side.seats]) for side in state.sides
        ],
        cards=[CardOnOffer(card.name, price(card), _text(card, texts), card in within_reach) for card in state.line],
        rest_of_round=range(turn, len(state.sides)),
        move_words=MOVE_WORDS,
    )


def question(state: State, names: Sequence[str], texts: Texts) -> str:
    """In mid-effect, the card's own words come first."""
    asked = narration.question(state, names)
    source = state.waiting[-1].source if state.waiting else None
    if source and (text := texts[source]):
        return f'{source.name} says: "{" ".join(text.split())}" {asked.removeprefix(f"{source.name}: ")}'
    return asked


def price(card: GameCard) -> str:
    if card.type == "banner":
        return f"{card.cost}+{card.ally_cost} runes"
    return f"{card.cost} strength" if card.type == "monster" else counted(card.cost, "rune")


def purse(player: Player) -> str:
    restricted = [f"{counted(left, 'rune')} for {kind}" for kind, left in player.restricted.items() if left]
    return listed([counted(player.runes, "rune"), *restricted, f"{player.strength} strength"])


def _text(card: GameCard, texts: Texts) -> str:
    stars = f" ({counted(card.points, 'star')})" if card.points else ""
    return f"{'(Not followed) ' * (not card.is_understood)}{' '.join(texts[card].split())}{stars}"


def _summary(state: State, names: Sequence[str], shown: int | None) -> Iterator[str]:
    if piles := [f"{card.name} ({price(card)})" for card, left in state.piles.items() if left]:
        yield f"Side piles: {', '.join(piles)}."
    for player in state.players:
        if kept := [*player.constructs, *(player.side.banners if player.seat == player.side.seats[0] else ())]:
            yield f"{names[player.seat]} has in play: {card_list(kept)}."
    seen = () if shown is None else state.sides[shown].seats
    for seat in sorted({*state.active, *seen}):
        player = state.players[seat]
        hand = card_list(player.hand) if seat in seen else counted(len(player.hand), "card")
        has = [f"holds {hand}"] * bool(player.hand) + [f"has {purse(player)} to spend"] * (seat in state.active)
        if has:
            yield f"{names[seat]} {', and '.join(has)}."
