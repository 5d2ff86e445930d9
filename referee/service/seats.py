"""Taking a seat with a device, giving it up, and recovering it. A seat is guarded only in a dealt game."""

from generator.common.problems import UserError
from referee.service.engines import engine_of
from referee.table.match import Match
from referee.table.storage.store import Store, open_store


def require_one(device: str) -> str | None:
    """The player whose seat a device holds in a game that is dealt, where having none is refused. Otherwise None."""
    with open_store() as store:
        if not ((match := store.latest()) and match.tally.play):
            return None
        if (player := store.seats.player_of(match, device)) is None:
            raise UserError("Take a seat first. Only the players and the host can change a game that is dealt here.")
        return match.settings.players[player]


def take(who: str, device: str) -> str:
    with open_store("write") as store:
        match = store.match()
        player = match.settings.seat_of(who)
        if (name := match.settings.players[player]) in match.bots:
            raise UserError(f"The referee plays {name}.")
        if match.tally.play and store.seats.holders(match).get(player, device) != device:
            raise UserError(
                f"Another device has {name}'s seat. Give it up there, or free it on the computer that runs the referee."
            )
        if (held := store.seats.player_of(match, device)) != player:
            if held is not None and not _are_allies(match, held, player):
                _report_peek(store, match, held)
            store.seats.give(match, player, device, is_unplayed=True)
    return f"You are {name}"


def leave(device: str) -> str:
    with open_store("write") as store:
        if (player := store.seats.player_of(match := store.match(), device)) is not None:
            _report_peek(store, match, player)
            store.seats.free(match, player)
    return "You have no seat"


def free(who: str) -> str:
    """Free anyone's seat. Front ends offer this only on the computer that runs the referee."""
    with open_store("write") as store:
        match = store.match()
        player = match.settings.seat_of(who)
        _report_peek(store, match, player)
        store.seats.free(match, player)
    return f"{match.settings.players[player]}'s seat is free"


def _report_peek(store: Store, match: Match, player: int) -> None:
    """Tell the table if the device that is leaving this seat took it only to look at its hand.

    A device that is passed round plays from each seat that it takes, so it is not reported.
    """
    play, name = match.tally.play, match.settings.players[player]
    if not play or match.tally.over or not store.seats.is_unplayed(match, player):
        return
    people = [each for each, other in enumerate(match.settings.players) if other not in play["bots"]]
    if engine_of(store, match).hides_cards and not all(_are_allies(match, player, each) for each in people):
        line = f"A device took {name}'s seat, where it could see that hand, and left it without playing."
        peeks = max(each["peeks"] for each in (play, *store.undone_plays(match)))
        play.update({"peeks": peeks + 1, "summary": line, "steps": ""})
        store.record(match, line, match.clock)


def _are_allies(match: Match, *players: int) -> bool:
    names = {match.settings.players[player] for player in players}
    return any(names <= set(team) for team in match.settings.teams)
