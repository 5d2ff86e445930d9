"""Who is who, in a turn that names its players only as it goes."""

from collections.abc import Sequence

from generator.common.names import nearest
from generator.common.problems import UserError
from referee.games.godslayer.cards import GameCard
from referee.games.godslayer.judge.steps import ToldTurn

_ROLES = ("ally", "opponent", "we", "we 1", "we 2")


class TurnSeats:
    """The first to act, and their ally, are the side whose turn it is. Any others are opponents."""

    def __init__(self, reading: ToldTurn, team_size: int, teams: Sequence[Sequence[str]]) -> None:
        self.team_size = team_size
        self.notes: list[str] = []
        self.doubts: list[str] = []
        acting = [step for step in reading.steps if step.verb != "destroy"]
        steps = [*acting, *reading.standing, *reading.steps]
        typed = list(dict.fromkeys(name for step in steps for name in step.who if name not in _ROLES))
        apart = {name.casefold() for step in steps if len(step.who) > 1 for name in step.who}
        self._full = self._full_names(typed, apart, [player for team in teams for player in team])
        everyone = list(dict.fromkeys(self._full[name.casefold()] for name in typed))
        actors = {self._full.get(name.casefold(), name) for step in acting for name in step.who}
        self._check_spelling([name for name in everyone if not any(name in team for team in teams)], len(everyone))
        self._is_opponents_turn = bool(acting) and acting[0].who == ("opponent",)
        self.names = self._side(everyone, actors, teams)

    def _full_names(self, typed: list[str], apart: set[str], seated: list[str]) -> dict[str, str]:
        spelling = {name.casefold(): name for name in reversed(typed)}
        full = {}
        for name, written in spelling.items():
            longer = [other for other in spelling if other != name and other.startswith(name)]
            at_table = [player for player in seated if player.casefold() == name]
            at_table = at_table or [player for player in seated if player.casefold().startswith(name)]
            # While the side has room for both, Ann and Anna are two players. An initial is no name.
            is_short = len(longer) == 1 and name not in apart and (len(name) == 1 or len(spelling) > self.team_size)
            full[name] = at_table[0] if len(at_table) == 1 else spelling[longer[0] if is_short else name]
            if written == "I":
                full[name] = "I"
            elif full[name].casefold() != name:
                self.notes.append(f"Read '{written}' as {full[name]}.")
        return full

    def _check_spelling(self, names: list[str], players: int) -> None:
        for index, name in enumerate(names):
            earlier = names[:index]
            meant = nearest(name, earlier) or next((other for other in earlier if _share_start(name, other)), None)
            if meant and meant[0].casefold() == name[0].casefold():
                if players > self.team_size:
                    raise UserError(f"'{name}' makes more players than one side has. Did you mean '{meant}'?")
                self.notes.append(f"Took {meant} and {name} for two players.")

    def _side(self, everyone: list[str], actors: set[str], teams: Sequence[Sequence[str]]) -> list[str]:
        others = [name for name in everyone if name in actors and name != "I"]
        if self._is_opponents_turn:
            return ["the opponent"]
        if "I" in actors and len(others) >= self.team_size:
            if self.team_size > 1:
                raise UserError(f'Say who does each step, as in "{others[0]} played CARD, {others[1]} bought CARD".')
            self.doubts.append(f"Took 'I' and {others[0]} for two players.")
        if self.team_size > 1 and "I" in everyone and len(others) < self.team_size:
            return ["I", *others]
        if others and "I" not in actors and all(any(name in team for team in teams) for name in others):
            return sorted(next(team for team in teams if others[0] in team), key=lambda name: name != others[0])
        if not actors - set(_ROLES) and self.team_size == 1 and len(everyone) > 1:
            self.doubts.append(f"Took it to be the turn of {everyone[0]}.")
        if any(name.islower() and len(name) > 1 for name in everyone[self.team_size :]):
            self.doubts.append(f"Took '{everyone[-1]}' for the name of another player.")
        return everyone[: self.team_size]

    def of(self, who: Sequence[str]) -> tuple[int, ...]:
        """Each name's seat. An opponent's is past the side's own."""
        if "we" in who:
            return tuple(range(self.team_size))
        return tuple(dict.fromkeys(map(self._seat, who))) or (0,)

    def _seat(self, name: str) -> int:
        if name in _ROLES:
            return {"we 1": 0, "opponent": 0 if self._is_opponents_turn else self.team_size}.get(name, 1)
        full = self._full.get(name.casefold(), name)
        return self.names.index(full) if full in self.names else self.team_size

    def owners(self, who: Sequence[str], card: GameCard) -> tuple[int, ...]:
        """The seats that have a copy of a card said to be in play. A Banner is the whole side's."""
        seats = self.of(who)
        if card.type != "banner" and (len(seats) > 1 or (not who and len(self.names) > 1)):
            name = self.names[-1] if self.names else "Ann"
            raise UserError(f'Whose is {card.name}? Say so, as in "{name} has {card.name} in play".')
        return seats[:1]

    def is_own(self, name: str, seat: int) -> bool:
        """Whether a card bought for `name` stays with the player in `seat`."""
        own = self.names[seat].casefold() if seat < len(self.names) else ""
        if name in ("I", "she", "they", "we"):
            return self.team_size == 1 or name == "we" or (name == "I" and (own == "i" or "I" not in self.names))
        return name not in _ROLES and own.startswith(self._full.get(name.casefold(), name).casefold())

    def label(self, who: Sequence[str]) -> str:
        """Who takes a step, where that is not plain."""
        seats = self.of(who)
        if self.team_size == 1 and seats == (0,):
            return ""
        names = [*self.names, *["I", "ally"][len(self.names) :]]
        return "+".join(names[seat] if seat < self.team_size else who[-1] for seat in seats)


def _share_start(first: str, second: str) -> bool:
    shorter, longer = sorted((first.casefold(), second.casefold()), key=len)
    return len(shorter) > 1 and longer.startswith(shorter)
