"""Taking a seat with a device, giving it up, and recovering it."""

from generator.common.problems import UserError
from referee.table.match import Match
from referee.table.storage.store import open_store


def are_guarded(match: Match) -> bool:
    """Where the referee deals, a seat may see what others may not. Otherwise it only signs its entries."""
    return match.tally.play is not None


def take(who: str, device: str) -> str:
    with open_store("write") as store:
        player, name = _player(match := store.match(), who)
        if match.tally.play and name in match.tally.play["bots"]:
            raise UserError(f"The referee plays {name}.")
        if are_guarded(match) and store.seats.holders(match).get(player, device) != device:
            raise UserError(
                f"Another device has {name}'s seat. Give it up there, or free it on the computer that runs the referee."
            )
        store.seats.give(match, player, device)
    return f"You are {name}"


def leave(device: str) -> str:
    with open_store("write") as store:
        if (player := store.seats.player_of(match := store.match(), device)) is not None:
            store.seats.free(match, player)
    return "You have no seat"


def free(who: str) -> str:
    """Only for whoever has the computer."""
    with open_store("write") as store:
        player, name = _player(match := store.match(), who)
        store.seats.free(match, player)
    return f"{name}'s seat is free"


def _player(match: Match, who: str) -> tuple[int, str]:
    _, name = match.settings.find(who)
    if name not in match.settings.players:
        raise UserError("Allies each have a seat of their own. Name one of them.")
    return match.settings.players.index(name), name
