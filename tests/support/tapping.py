"""A person who plays from a scene, as a page would let them, and counts the taps."""

from referee.games.registry import engine_of
from referee.table.match import Match, Tally
from referee.table.move_by_move.follower import Follower, begin
from referee.table.starting import agree_settings


def unsaved_match(edition, teams, bots, seed):
    settings, clock = agree_settings(edition, teams)
    engine, match = engine_of(edition), Match(0, settings, Tally.blank(len(teams)), clock, 0, 0)
    begin(engine, match, bots, str(seed))
    return engine, match


def next_move(follower):
    """Play all where that is offered, and otherwise the hint. Gives the choice, and the taps that it takes."""
    scene = follower.scene(follower.people_to_act[0], follower.people_to_act)
    wanted = next((move.choice for move in scene.buttons if move.label.startswith("Play")), None)
    wanted = wanted or follower.hint().text
    taps = [1 + bool(move.warning) for move in scene.buttons if move.choice == wanted]
    items = [item for zone in scene.zones for item in zone.items]
    taps += [
        1 + (len(each.moves) > 1 or move.needs_reading)
        for each in items
        for move in each.moves
        if move.choice == wanted
    ]
    return wanted, min(taps)


def taps_in_each_turn(engine, match):
    """Plays the match to its end. An extra turn counts with the turn that earned it."""
    turns = {}
    while not match.tally.over:
        follower = Follower(engine, match)
        choice, taps = next_move(follower)
        turns[match.tally.round] = turns.get(match.tally.round, 0) + taps
        follower.take(lambda each, choice=choice: each.choose_for(each.people_to_act, choice, True))
    return list(turns.values())
