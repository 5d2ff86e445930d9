"""What a scripted game shows and tells."""

import re
from random import Random

import pytest

from referee.games.scene import Choice, numbered
from referee.loading import load_edition
from referee.table.move_by_move.followed import Followed
from referee.table.move_by_move.follower import Follower
from tests.support.scripted import NAMES, copy_example, write_game
from tests.support.table import play
from tests.support.tapping import unsaved_match

CARDS = [{"name": name, "points": points} for points, name in enumerate(["Ant", "Bee", "Cod", "Doe", "Elk", "Fox"], 1)]
DEALT = """
def set_up(table):
    table.pile("deck", table.cards(), seen="none").shuffle()
    for player in table.players:
        table.deck.deal(player.pile("hand", seen="owner"), 2)
        player.coins = 3
    table.order = table.players
"""
GRID = """
def set_up(table):
    table.board = [[None] * 3 for _ in range(2)]

def turn(table, player):
    free = [(row, column) for row in range(2) for column in range(3) if not table.board[row][column]]
    row, column = player.choose("Where?", free)
    table.board[row][column] = player
"""


class Game:
    def __init__(self, folder, players=2, bots=()):
        teams = [[name] for name in NAMES[:players]]
        self.engine, self.match = unsaved_match(load_edition(str(folder)), teams, dict.fromkeys(bots, "random"), 1)

    def choose(self, typed):
        return Follower(self.engine, self.match).take(lambda follower: follower.choose(typed))

    def scene(self, seat):
        return Followed(self.engine, self.match).scene(seat, [] if seat is None else [seat])

    def zone(self, seat, title, owner=None):
        return next(zone for zone in self.scene(seat).zones if (zone.title, zone.seat) == (title, owner))


def dealt(tmp_path, *turn, score=""):
    body = "".join(f"    {line}\n" for line in turn)
    return write_game(tmp_path / "game", f"{DEALT}\ndef turn(table, player):\n{body}\n{score}", CARDS)


def test_a_trick_names_its_players_and_stays_on_show_once_it_is_taken(tmp_path):
    game = Game(copy_example("hearts", tmp_path), 4)
    for _ in range(3):
        game.choose("1")
    laid = [item.card for item in game.zone(None, "Trick").items]
    assert "takes the trick" in game.choose("1")
    trick = game.zone(None, "Trick")
    assert (trick.size, [item.caption for item in trick.items]) == (0, NAMES[:4])
    assert [item.card for item in trick.items[:3]] == laid
    game.choose("1")
    assert len(game.zone(None, "Trick").items) == 1


def test_a_simultaneous_pick_is_shown_to_its_chooser_alone_and_the_round_is_told_briefly(tmp_path):
    game = Game(copy_example("orchard", tmp_path), 3, ["Cat"])
    assert "has chosen" not in game.match.tally.play["summary"]
    assert game.choose("Plum") == "Ann has chosen."
    assert game.scene(0).prompt == "You chose Plum. Waiting for Bob."
    assert [item.caption for item in game.zone(0, "Hand", 0).items if item.caption] == ["Your pick"]
    assert [holding.is_awaited for holding in game.scene(1).holdings] == [False, True, False]
    assert "Your pick" not in repr(game.scene(1)) and "Plum" not in game.scene(1).prompt
    told = game.choose("1")
    assert "Everyone passes 7 cards on." in told and "Passing" not in told
    assert told.count("Ann scores") == 1


def test_players_piles_and_face_down_cards_are_tapped_where_they_lie(tmp_path):
    game = Game(
        dealt(
            tmp_path,
            'player.choose("What?", [player.next, table.deck, "Pass"])',
            'player.choose("Which?", player.next.hand).move(player.hand)',
        )
    )
    scene = game.scene(0)
    assert [[move.choice for move in holding.moves] for holding in scene.holdings] == [[], ["Bob"]]
    assert [move.choice for move in game.zone(0, "Deck").moves] == ["Deck"]
    assert [move.choice for move in scene.buttons] == ["Pass"]
    assert scene.holdings[1].counters == [("Coins", "3"), ("Hand", "2")]
    assert scene.shared.counters == [("Order", "Ann, Bob")]
    game.choose("Pass")
    assert [(item.is_face_down, len(item.moves)) for item in game.zone(0, "Hand", 1).items] == [(True, 1)] * 2
    assert not game.scene(0).buttons


def test_a_look_is_shown_to_one_seat_which_can_find_the_card_again(tmp_path):
    game = Game(dealt(tmp_path, "player.look(table.deck.top)", 'player.choose("Well?", ["Yes", "No"])'))
    [seen] = game.zone(0, "Shown to you").items
    deck = game.zone(0, "Deck")
    assert (deck.known, deck.size, deck.items[0].is_face_down) == ([seen], 2, True)
    assert not game.zone(1, "Deck").known
    assert "Shown to you" not in [zone.title for zone in game.scene(1).zones]


def test_a_list_of_lists_is_a_grid_whose_squares_are_tapped_on_a_shared_device(tmp_path):
    game = Game(write_game(tmp_path / "game", GRID))
    game.choose("1,2")
    scene = Followed(game.engine, game.match).scene(None, [0, 1])
    [grid] = scene.grids
    assert [[cell.seat for cell in row] for row in grid.rows] == [[None] * 3, [None, None, 0]]
    assert [move.choice for move in grid.rows[0][1].moves] == ["0,1"]
    assert not scene.buttons and not scene.shared.counters


@pytest.mark.parametrize(
    ("texts", "numbers"),
    [(["Yes", "No"], [1, 2]), (["3", "0", "5"], [3, 0, 5]), (["Pass", "1", "2"], [3, 1, 2]), (["-1", "0"], [1, 0])],
)
def test_a_choice_that_is_a_number_is_typed_as_that_number(texts, numbers):
    assert [*numbered([Choice(text) for text in texts])] == numbers


def test_the_shell_shows_counters_and_takes_numbers_at_their_word_and_keeps_a_secret_score(tmp_path):
    score = "def score(table, player):\n    return sum(card.points for card in player.hand)"
    folder = dealt(tmp_path, 'player.coins += player.choose("How many?", [2, 3, 4])', score=score)
    assert "  2, 3 or 4" in play(f"new {folder} Ann Bob --moves", "hand")
    shown = play("move 3")
    assert "Ann ? | Bob ?" in shown and "Ann · Coins: 6. Hand: 2." in shown
    assert "'s turn" not in play("status")


@pytest.mark.parametrize("seed", range(3))
def test_every_option_can_be_tapped_in_exactly_one_place(tmp_path, seed):
    folder = dealt(
        tmp_path,
        "cards = [card for pile in (table.deck, player.hand, player.next.hand) for card in pile]",
        "others = [table.deck, player.hand, player.next.hand, *table.players, 1, True, '1', None, (0, 0)]",
        "options = [each for each in [*table.cards(), *others] if table.roll(3) > 1]",
        'chosen = player.choose("Which?", [*options, "Pass", "Wait"])',
        "if chosen in cards: player.look(chosen); chosen.move(table.deck if table.roll(2) == 1 else player.hand)",
        'if table.turns == 8: table.deck.shuffle(); table.pile("deck", seen="top")',
    )
    game, rng = Game(folder), Random(seed)
    for _ in range(16):
        followed = Followed(game.engine, game.match)
        scene, menu = game.scene(followed.to_act[0]), [entry.choice for entry in followed.menu()]
        places = [*scene.holdings, *scene.zones, *(item for zone in scene.zones for item in zone.items)]
        tapped = [*scene.buttons, *(move for place in places for move in place.moves)]
        assert sorted(move.choice for move in tapped) == sorted(choice.text for choice in menu)
        game.choose(str(rng.choice([*numbered(menu)])))


def test_a_square_is_lit_in_the_choosers_own_grid(tmp_path):
    script = """
    def set_up(table):
        for player in table.players:
            player.sheet = [[0, 0], [0, 0]]

    def turn(table, player):
        player.choose("Where?", [(0, 0), (1, 1)])
    """
    game = Game(write_game(tmp_path / "game", script))
    game.choose("0,0")
    assert [bool(grid.rows[1][1].moves) for grid in game.scene(1).grids] == [False, True]


def test_a_look_by_everyone_is_told_once(tmp_path):
    game = Game(
        dealt(tmp_path, 'player.choose("Well?", ["Yes", "No"])', "for each in table.players: each.look(table.deck)")
    )
    assert game.choose("Yes") == "Ann chooses Yes. Ann and Bob look at 2 cards."


def test_the_log_has_a_line_for_each_side_and_does_not_call_a_forced_discard_a_play(tmp_path):
    discard = 'player.next.choose("Discard", player.next.hand).move(table.pile("discard"))'
    game = Game(dealt(tmp_path, 'player.choose("Well?", ["Yes", "No"])', discard), bots=["Bob"])
    own, bots = game.choose("Yes").splitlines()
    assert own == "Ann chooses Yes."
    assert re.fullmatch(r"Bob puts \w+ in Discard\. Bob chooses \w+\.", bots)
