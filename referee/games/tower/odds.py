"""Exact chances, worked out from the same dice rules that the engine plays."""

from fractions import Fraction
from functools import cache
from itertools import product
from math import comb

from referee.games.tower.config import Dice, Tower


@cache
def fight_endings(dice: Dice, attackers: int, defenders: int) -> dict[tuple[int, int], Fraction]:
    """The chance of each (attackers, defenders) left when the fight is over, the attacker's best first."""
    faces = range(1, dice.fight + 1)
    hit = Fraction(sum(dice.attacker_wins(*rolls) for rolls in product(faces, faces)), dice.fight**2)

    def last_exchange(chance: Fraction, wins: int, losses: int) -> Fraction:
        return comb(wins - 1 + losses, losses) * chance**wins * (1 - chance) ** losses

    won = {(attackers - lost, 0): last_exchange(hit, defenders, lost) for lost in range(attackers)}
    lost = {(0, defenders - lost): last_exchange(1 - hit, attackers, lost) for lost in reversed(range(defenders))}
    return won | lost


def fight_win(dice: Dice, attackers: int, defenders: int) -> Fraction:
    return sum((chance for (left, _), chance in fight_endings(dice, attackers, defenders).items() if left), Fraction())


def _god_endings(dice: Dice, units: int, number: int) -> dict[int, Fraction]:
    """The chance of each score against a god with this number, from the whole stack down to 0."""
    miss = Fraction(sum(not dice.passes(roll + 1, number) for roll in range(dice.god)), dice.god)
    return {units - lost: miss**lost * (1 - miss) for lost in range(units)} | {0: miss**units}


def summit_endings(tower: Tower, guild: str | None, units: int) -> dict[int, Fraction]:
    """The chance of each score against the top card of a full, shuffled pile."""
    cards = sum(god.copies for god in tower.gods.values())
    endings = dict.fromkeys(range(units, -1, -1), Fraction())
    for name, god in tower.gods.items():
        against = {units: Fraction(1)} if tower.free_pass(guild, name) else _god_endings(tower.dice, units, god.number)
        for points, chance in against.items():
            endings[points] += chance * god.copies / cards
    return endings


def expected_points(endings: dict[int, Fraction]) -> Fraction:
    return sum((points * chance for points, chance in endings.items()), Fraction())
