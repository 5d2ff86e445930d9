"""What the dice decide. The engine, the dice disputes and the odds all ask here."""

from dataclasses import dataclass

from generator.common.problems import UserError


@dataclass(frozen=True)
class Dice:
    move: int
    fight: int
    god: int
    equal_or_higher: bool

    def passes(self, roll: int, number: int) -> bool:
        """Whether a roll beats the god with this number."""
        return roll >= number if self.equal_or_higher else roll == number


def attacker_wins(attack: int, defence: int) -> bool:
    return attack >= defence


def check_roll(roll: object, faces: int) -> int:
    if type(roll) is not int or not 1 <= roll <= faces:
        raise UserError(f"A d{faces} shows 1 to {faces}, not {roll}.")
    return roll
