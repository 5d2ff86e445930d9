"""Which parts of a kit --only asks for."""

from collections.abc import Sequence
from dataclasses import replace

from generator.common.names import match_name
from generator.common.translated import id_of
from generator.printing.kit import PARTS, Kit


def select(kits: Sequence[Kit], typed: Sequence[str]) -> list[Kit]:
    """Each name is that of a card, a piece, a board, a deck, a type of card, or a part such as 'board'.

    A translated name may be typed in either language.
    """
    names = [name for kit in kits for card in kit.cards for name in (card.card.name, card.deck.name, card.card.type)]
    names += [piece.name for kit in kits for piece, _, _ in kit.pieces]
    names += [part for part in PARTS if any(kit.part(part) for kit in kits)]
    names += [name for kit in kits if kit.boards[1:] for name in ("boards", *(board.name for board, _ in kit.boards))]
    # 'Guard' and 'guard' are one choice, so that they are not ambiguous with each other.
    choices = {each.casefold(): each for name in reversed(names) if name for each in (name, id_of(name))}
    wanted = {match_name(name, choices.values(), "card, deck or part").casefold() for name in typed}

    def is_wanted(*names: str | None) -> bool:
        return any(each.casefold() in wanted for name in names if name for each in (name, id_of(name)))

    return [
        replace(
            kit,
            cards=[card for card in kit.cards if is_wanted("cards", card.card.name, card.deck.name, card.card.type)],
            boards=[board for board in kit.boards if is_wanted("board", "boards", board[0].name)],
            pieces=[piece for piece in kit.pieces if is_wanted("pieces", piece[0].name)],
            rulebook=kit.rulebook if is_wanted("rulebook") else (),
            box=kit.box if is_wanted("box") else (),
        )
        for kit in kits
    ]
