"""Who is who, in a turn that names its players only as it goes."""

from collections.abc import Sequence

from generator.common.names import nearest
from generator.common.problems import UserError
from referee.games.godslayer.judge.steps import TypedStep

_THE_ALLY = ("ally", "my ally", "the ally", "partner", "my partner")


class TurnSeats:
    """The first names to appear are the side whose turn it is. Any others are opponents."""

    def __init__(self, steps: Sequence[TypedStep], team_size: int) -> None:
        typed = list(dict.fromkeys(name for step in steps for name in step.who))
        apart = {name.casefold() for step in steps if len(step.who) > 1 for name in step.who}
        spelling = {name.casefold(): name for name in reversed(typed)}
        self._full = {}
        for name in spelling:
            longer = [other for other in spelling if other != name and other.startswith(name)]
            # While the side has room for both, Ann and Anna are two players. An initial is no name.
            is_short = len(longer) == 1 and name not in apart and (len(name) == 1 or len(spelling) > team_size)
            self._full[name] = spelling[longer[0] if is_short else name]
        everyone = list(dict.fromkeys(self._full[name.casefold()] for name in typed))
        self.names = everyone[:team_size]
        self.notes = [
            f"Read '{spelling[name]}' as {full}." for name, full in self._full.items() if spelling[name] != full
        ]
        for index, name in enumerate(everyone):
            earlier = everyone[:index]
            meant = nearest(name, earlier) or next((other for other in earlier if _share_start(name, other)), None)
            if meant and meant[0].casefold() == name[0].casefold():
                if len(everyone) > team_size:
                    raise UserError(f"'{name}' makes more players than one side has. Did you mean '{meant}'?")
                self.notes.append(f"Took {meant} and {name} for two players.")
        if team_size > 1 and not steps[0].who:
            raise UserError('Start each step with who does it, as in "North: play CARD; South: buy CARD".')
        self._team_size = team_size

    def of(self, who: Sequence[str]) -> tuple[int, ...]:
        """Each name's seat. An opponent's is past the side's own."""
        full = dict.fromkeys(self._full[name.casefold()] for name in who)
        return tuple(self.names.index(name) if name in self.names else self._team_size for name in full)

    def is_own(self, name: str, seat: int) -> bool:
        """Whether a card bought for `name` stays with the player in `seat`."""
        own = self.names[seat].casefold() if seat < len(self.names) else ""
        name = self._full.get(name.casefold(), name).casefold()
        return name in ("me", "myself", "free") or (name not in _THE_ALLY and own.startswith(name))


def _share_start(first: str, second: str) -> bool:
    shorter, longer = sorted((first.casefold(), second.casefold()), key=len)
    return len(shorter) > 1 and longer.startswith(shorter)
