import json
import random
from collections import Counter
from fractions import Fraction
from itertools import combinations

import pytest

from generator.stats.counts import chance_of_any, chances, percent
from tests.support.pnp import pnp, write
from tests.support.workshop import make_game

CARDS = [
    {"name": "Guard", "type": "Hero", "cost": 1, "copies": 4, "tags": ["Wall", "Human"]},
    {"name": "Scout", "type": "hero", "cost": 2, "copies": 2, "tags": ["Human"], "text": "Draw a card."},
    {"name": "Bolt", "type": "Spell", "cost": 4, "copies": 3},
    {"name": "Storm", "type": "Spell", "cost": "X"},
    {"name": "Coin", "copies": 2},
    {"name": "Cut", "type": "Trap", "cost": 9, "copies": 0},
]


@pytest.fixture
def game(tmp_path):
    return make_game(tmp_path, CARDS)


def stats(*arguments):
    result = pnp("stats", *arguments, "--json")
    assert result.code == 0, result.err
    return json.loads(result.out)


def rows(*arguments):
    result = pnp("stats", *arguments)
    assert result.code == 0, result.err
    return [line.replace("█", "").replace("#", "").split() for line in result.out.splitlines()]


def test_counts_are_of_copies_in_any_letter_case(game):
    found = stats(game)
    [deck] = found.pop("decks")
    fields = deck.pop("fields")
    assert (found, deck) == ({}, {"name": "main", "cards": 12, "designs": 5})
    assert fields["type"] == {"Hero": 6, "Spell": 4}
    assert fields["cost"] == {"1": 4, "2": 2, "4": 3, "X": 1}
    assert fields["tags"] == {"Human": 6, "Wall": 4}


def test_chances_are_those_of_counting_every_hand():
    pick = random.Random(1)
    for _ in range(60):
        cards = pick.randint(0, 11)
        wanted, drawn = pick.randint(0, cards), pick.randint(0, cards)
        hands = Counter(sum(card < wanted for card in hand) for hand in combinations(range(cards), drawn))
        expected = [Fraction(hands[hits], hands.total()) for hits in range(drawn + 1)]
        assert chances(cards, wanted, drawn) == expected
        assert chance_of_any(cards, wanted, drawn) == 1 - expected[0]


@pytest.mark.parametrize(
    ("conditions", "names"),
    [
        (["TYPE=HERO"], "Guard Scout"),
        (["type=hero", "type = spell"], "Guard Scout Bolt Storm"),
        (["type=hero", "Cost=2.0"], "Scout"),
        (["cost>=2", "cost<4"], "Scout"),
        (["type!=hero", "name!=coin"], "Bolt Storm"),
        (["type="], "Coin"),
        (["tags=wall"], "Guard"),
        (["text~DRAW"], "Scout"),
        (["type=trap"], ""),
    ],
)
def test_the_command_gives_the_chances_of_every_hand(game, conditions, names):
    deck = [card["name"] in names.split() for card in CARDS for _ in range(card.get("copies", 1))]
    hands = Counter(map(sum, combinations(deck, 5)))
    found = stats(game, "--deck", "MAIN", "--draw", 5, *(f"--where={each}" for each in conditions))
    assert found.pop("chances") == [hands[hits] / hands.total() for hits in range(6)]
    assert found == stats(game)


def test_the_curve_shows_its_gaps_and_each_type_is_split_by_cost(game):
    table = rows(game)
    curve = table[table.index(["cost", "cards", "share", "designs", "in", "5"]) + 1 :][:7]
    assert [row[1] for row in curve[:6]] == ["4", "2", "0", "3", "1", "2"]
    assert " ".join(curve[6]) == "average 2.22, median 2, total 20"
    assert ["Hero", "6", "50%", "2", ">99%", "1.3", "|", "4", "2", ".", ".", "."] in table


def test_where_narrows_the_counts_but_a_share_is_of_the_whole_deck(game):
    assert ["Bolt", "3", "25%", "1", "84%"] in [row[:5] for row in rows(game, "--where=type=spell", "--by=name")]
    assert stats(game, "--where", "type=spell")["decks"][0]["cards"] == 4


def test_many_numbers_fall_into_ranges_and_serial_numbers_get_no_chart(tmp_path):
    lines = "".join(f"Event {n},{n + 1},{n * 37 - 400}\n" for n in range(40))
    table = rows(write(tmp_path / "events.csv", f"Name,Serial,Est. year\n{lines}"))
    assert ["-400", "to", "-301", "3"] in [row[:4] for row in table]
    assert sum(int(row[3]) for row in table if row[1:2] == ["to"]) == 40
    assert not any(row[:1] == ["Serial"] for row in table)


def test_a_spreadsheet_is_read_with_its_options_and_asked_by_its_headings(tmp_path):
    file = write(tmp_path / "deck.csv", "Title;Many;Card Type;Hit Points\nGuard;3;Hero;2\nBolt;1;Spell;\n")
    conditions = "--where", "card type=hero", "--where", "hit_points=2"
    assert stats(file, "--column", "copies=Many", *conditions, "--draw", 1)["chances"] == [0.25, 0.75]


def test_decks_are_drawn_from_alone_or_shuffled_together(tmp_path):
    decks = [{"name": "main", "cards": "cards.yaml"}, {"name": "side", "cards": [{"name": "Ace", "copies": 4}]}]
    question = make_game(tmp_path, CARDS, decks=decks), "--where", "name=ace", "--draw", 1
    assert "--deck: main or side" in pnp("stats", *question).err
    assert stats(*question, "--deck", "side")["chances"] == [0, 1]
    assert stats(*question, "--deck", "side", "--deck", "main")["chances"] == [0.75, 0.25]


def test_effects_count_by_their_keys_and_amounts():
    cards = json.loads(pnp("list", "godslayer", "--json").out)
    [fields] = [deck["fields"] for deck in stats("godslayer", "--deck", "centre")["decks"]]
    drawing = sum(card["copies"] for card in cards if card["deck"] == "centre" and "draw" in card.get("effects", ()))
    assert fields["effects"]["draw"] == sum(fields["effects.draw"].values()) == drawing


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ("--where tpye=hero", "Did you mean 'type'"),
        ("--where hero", "FIELD=VALUE"),
        ("--where cost<cheap", "needs a number"),
        ("--draw 3", "needs --where"),
        ("--where type=hero --draw 13", "more than the 12 cards"),
        ("--deck side", "no deck called"),
    ],
)
def test_a_question_that_has_no_answer_says_why(game, options, message):
    result = pnp("stats", game, *options.split(), "--json")
    assert (result.code, result.out) == (1, "")
    assert message in result.err


def test_a_value_that_no_card_has_is_pointed_out(game):
    assert "Did you mean 'Spell'" in pnp("stats", game, "--where", "type=spel", "--draw", 2).err


def test_a_value_cannot_drive_the_terminal(tmp_path):
    result = pnp("stats", make_game(tmp_path, [{"name": "A", "type": "\x1b[2J\nB"}]), "--by", "type")
    assert "\\x1b[2J B" in result.out


def test_only_what_is_certain_reads_as_certain():
    shares = 0, Fraction(1, 1000), Fraction(999, 1000), 1
    assert [percent(Fraction(share)) for share in shares] == ["0%", "<1%", ">99%", "100%"]


def test_the_note_names_the_column_of_a_deck_that_is_smaller_than_a_hand(tmp_path):
    out = pnp("stats", write(tmp_path / "few.csv", "name,copies\nAce,1\nKing,2\n")).out
    assert "'in 3' is the chance" in out and "in 5" not in out
