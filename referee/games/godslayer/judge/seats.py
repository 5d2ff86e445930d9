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
        self.notes, self.doubts = reading.notes, reading.doubts
        acting = [step for step in reading.steps if step.verb != "destroy"]
        steps = [*acting, *reading.standing, *reading.steps]
        typed = list(dict.fromkeys(name for step in steps for name in step.who if name not in _ROLES))
        seated = [player for team in teams for player in team]
        self._full = {name.casefold(): self._full_name(name, seated) for name in reversed(typed)}
        everyone = list(dict.fromkeys(self._full[name.casefold()] for name in typed))
        actors = {self._full.get(name.casefold(), name) for step in acting for name in step.who}
        self._check_spelling([name for name in everyone if name not in ("I", *seated)], len(everyone))
        self._is_opponents_turn = bool(acting) and acting[0].who == ("opponent",)
        self.names = self._side(everyone, actors, teams)

    def _full_name(self, name: str, seated: list[str]) -> str:
        """A player at the table may be called by the start of their name."""
        same = [player for player in seated if player.casefold() == name.casefold()]
        fitting = same or [player for player in seated if player.casefold().startswith(name.casefold())]
        if name == "I" or len(fitting) != 1:
            return name
        if not same:
            self.notes.append(f"Read '{name}' as {fitting[0]}.")
        return fitting[0]

    def _check_spelling(self, names: list[str], players: int) -> None:
        """Two names that are much alike are taken for two players only while the side has room for both."""
        for index, name in enumerate(names):
            earlier = names[:index]
            alike = [other for other in earlier if name.casefold()[: len(other)] == other.casefold()[: len(name)]]
            meant = nearest(name, earlier) or next(iter(alike), None)
            if meant and meant[0].casefold() == name[0].casefold():
                if players > self.team_size:
                    raise UserError(f"'{name}' makes more players than one side has. Did you mean '{meant}'?")
                self.notes.append(f"Took {meant} and {name} for two players.")

    def _side(self, everyone: list[str], actors: set[str], teams: Sequence[Sequence[str]]) -> list[str]:
        """The names on the side whose turn it is."""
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

    def owner(self, who: Sequence[str], card: GameCard) -> int:
        """The seat that has a card said to be in play. A Banner is the whole side's."""
        seats = self.of(who)
        if card.type != "banner" and (len(seats) > 1 or (not who and len(self.names) > 1)):
            name = self.names[-1] if self.names else "Ann"
            raise UserError(f'Whose is {card.name}? Say so, as in "{name} has {card.name} in play".')
        return seats[0]

    def is_own(self, name: str, seat: int) -> bool:
        """Whether a card bought for `name` stays with the player in `seat`."""
        own = self.names[seat].casefold() if seat < len(self.names) else ""
        if name in ("I", "she", "they", "we"):
            return self.team_size == 1 or name == "we" or (name == "I" and (own == "i" or "I" not in self.names))
        return name not in _ROLES and own == self._full.get(name.casefold(), name).casefold()

    def label(self, who: Sequence[str]) -> str:
        """Who takes a step, as in 'Ann: ', unless that is plain."""
        seats = self.of(who)
        if self.team_size == 1 and seats == (0,):
            return ""
        names = [*self.names, *["I", "ally"][len(self.names) :]]
        return "+".join(names[seat] if seat < self.team_size else who[-1] for seat in seats) + ": "
