"""The rival's turn, in a match played alone. Its stars are a count that grows as it takes cards."""

from collections import Counter
from collections.abc import Sequence

from generator.common.problems import UserError
from generator.common.wording import counted, listed
from referee.cards import CardFields
from referee.cards.rewards import StarCount, monster_honour, stars_on, total_stars
from referee.cards.text import copies_listed, is_monster
from referee.edition import Edition
from referee.games.rival import Rival
from referee.table import tally, turns
from referee.table.ending import require_open
from referee.table.match import Match

SEAT = 1


def rival_of(match: Match) -> Rival:
    if not match.settings.rival:
        raise UserError("This game has no rival. To play a game alone, give 'new' only your own name.")
    if match.tally.play:
        raise UserError("In a game that the referee deals, the rival takes its own cards.")
    return match.settings.rival


def take(match: Match, edition: Edition, cards: Sequence[CardFields]) -> str:
    """Score the cards, and pass the turn back."""
    rival, name = rival_of(match), match.settings.sides[SEAT]
    require_open(match)
    if match.has_no_turns_left:
        raise UserError(f"{name} has had its last turn. Count your stars, or undo that turn to correct it.")
    if len(cards) > rival.takes:
        raise UserError(f"{name} takes {counted(rival.takes, 'card')} a turn, not {len(cards)}.")
    kept = stars_on(edition, [(card, 1) for card in cards if not is_monster(card)], 0)[0]
    stars, honour = total_stars(kept), sum(map(monster_honour, filter(is_monster, cards)))
    turns.give_turn(match, SEAT, match.tally.round)
    tally.honour(match, name, honour)
    match.tally.counts[name] = StarCount(stars=match.stars(SEAT) + stars, banners={})
    turns.pass_turn(match)
    copies = Counter(card["name"] for card in cards)
    gains = [f"{honour} honour"] * bool(honour) + [counted(stars, "star")] * bool(stars or not honour)
    return f"{name} gains {listed(gains)} for {copies_listed(copies.items())}"
