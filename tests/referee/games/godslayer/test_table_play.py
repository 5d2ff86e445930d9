"""What a person at the table is offered and told: copies of one card, the rival's cards, and every point of honour."""

import re

import pytest

from referee.games.godslayer.effects.removing import Discard
from referee.games.godslayer.state import Pending
from referee.games.registry import engine_of
from referee.games.scene import MenuEntry, Viewer
from referee.table.move_by_move.followed import unpack
from referee.table.move_by_move.follower import Follower
from tests.support.godslayer import design, edition, with_cards
from tests.support.table import play
from tests.support.tapping import unsaved_match

HONOUR = re.compile(r"(?:wins|winning|scores) (\d+)|(\d+) honour from")
TEAMS = [["Ann"], ["Rival"]]


class Alone:
    """Ann's turn against the rival, with these cards in the line from its far end."""

    def __init__(self, *line):
        self.engine = engine_of(edition("godslayer"), is_alone=True)
        self.state = self.engine.start(TEAMS, "1")
        while self.engine.awaited_chance(self.state):
            self.engine.apply(self.state, self.engine.seeded_chance(self.state, "1"))
        self.card = {card.name: card for card in self.state.config.cards}
        self.state.line[:] = [self.card[name] for name in line]
        self.ann = self.state.players[0]

    def zone(self, area):
        view = self.engine.view(self.state, 0)
        actions = self.engine.legal(view, 0)
        self.menu = [MenuEntry(action, self.engine.describe(view, action)) for action in actions]
        self.scene = self.engine.scene(view, Viewer(TEAMS, 0, self.menu))
        return next(zone for zone in self.scene.zones if zone.area == area)

    def tap(self, place):
        (move,) = self.zone("offer").items[place].moves
        action = next(action for action, choice in self.menu if choice.text == move.choice)
        self.engine.narrated(self.state, action, TEAMS)


@pytest.mark.parametrize("tapped", [0, 2, 4])
@pytest.mark.parametrize("twin", ["Wind Tyrant", "Avatar Golem", "Library Cat"], ids=["defeat", "buy", "buy a hero"])
def test_alone_the_copy_that_was_tapped_is_the_one_that_goes(twin, tapped):
    line = [twin, "Thunder Spire", twin, "Corrosive Widow", twin, "Masked Arbiter"]
    game = Alone(*line)
    game.ann.runes = game.ann.strength = 20
    game.tap(tapped)
    assert [card.name for card in game.state.line[:5]] == line[:tapped] + line[tapped + 1 :]


def test_alone_a_later_copy_can_be_banished_and_is_named_at_the_shell():
    play("new godslayer Ann --moves --seed 1", "try wind tyrant --line", "try wind tyrant --line", "adjust Ann 1 line")
    assert re.search(r"Wind Tyrant.* \(card 6 from the far end\)", play("status"))


def test_alone_the_line_is_a_queue_and_the_rivals_stars_are_open():
    game = Alone("Avatar Golem", "Wind Tyrant", "Library Cat")
    game.engine.apply(game.state, game.engine.pass_action(game.state))
    game.engine.apply(game.state, *game.engine.legal(game.state, 1))
    assert game.zone("offer").is_queue
    rivals = game.scene.holdings[1]
    assert rivals.brief == f"+{game.card['Avatar Golem'].points} on cards"
    assert [edition("godslayer")["cards"][item.card]["name"] for item in rivals.zones[0].items] == ["Avatar Golem"]


def test_cards_to_discard_show_how_many_there_are_of_each():
    game = Alone("Library Cat")
    game.ann.hand[:] = [game.card[name] for name in ["Apprentice"] * 3 + ["Militia"] * 2 + ["Mystic"]]
    game.state.waiting.append(Pending(Discard(1), 0))
    assert [item.count for item in game.zone("answers").items] == [3, 2, 1]


@pytest.mark.slow
@pytest.mark.parametrize(("game", "teams"), [("godslayer", ["A", "B", "C"]), ("alliances", ["AB", "CD"])])
def test_the_log_adds_up_to_the_score(game, teams):
    """The extra cards pay as a turn begins, after a draw that may need a shuffle, and as an extra turn is earned."""
    often = {"copies": 15, "points": 3}
    cards = [
        design("Clock", {"linkage": {"honour": 1}}, "construct", **often),
        design("Scout", {"draw": 2, "truce": 1, "kinship": {"honour": 1}}, faction="Lifebound", **often),
        design("Hourglass", {"extra_turn": 1, "honour": 1}, "monster", copies=8),
    ]
    bots = dict.fromkeys("".join(teams), "easy")
    log = ""
    for seed in range(3):
        engine, match = unsaved_match(with_cards(game, *cards), [list(team) for team in teams], bots, seed)
        told = [0] * len(teams)
        while True:
            for step in unpack(match.tally.play["steps"]):
                told[step.side] += sum(int(won or named) for won, named in HONOUR.findall(step.text))
            assert told == match.tally.points, log[-1000:]
            if match.tally.over:
                break
            log += Follower(engine, match).take(lambda _: None)
    assert "as the turn begins" in log
