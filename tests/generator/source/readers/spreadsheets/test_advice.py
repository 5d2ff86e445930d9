"""Each test takes the options out of a message, and runs them as a shell would."""

import random
import re
import shlex

import pytest
import yaml

from tests.support.pnp import pnp, write
from tests.support.sheets import fields, listing, save_book, save_csv, workbook

QUIZ = [["Amount", "Question", "A", "B", "C"], [2, "Legs of a spider?", 8, 6, 10], [1, "Sides of a cube?", 12, 6, 5]]


def suggested(result):
    found = re.findall(r'--no-header|--(?:column|sheet|encoding) (?:"[^"]*"|\S*[^\s.,])', result.err)
    return [shlex.split(option) for option in found if "COLUMN" not in option]


def test_a_heading_that_is_a_letter_is_not_taken_for_the_copies(read):
    *_, counted, once = suggested(read(QUIZ))
    for option in counted, ["--column", "copies=A"], ["--column", "copies=A:A"]:
        assert fields(read(QUIZ, *option), "copies", "A") == [(2, 8), (1, 12)]
    assert fields(read(QUIZ, *once), "copies", "A") == [(1, 8), (1, 12)]
    assert fields(read(QUIZ, *once, "--column", "cost=A"), "cost") == [8, 12]


@pytest.mark.parametrize("seed", range(12))
def test_rival_columns_are_told_apart_whatever_the_other_headings(tmp_path, seed):
    columns = [("Name", "Ogre"), ("Qty", 2), ("qty", 3), *((heading, 9) for heading in "AbCDe")]
    random.Random(seed).shuffle(columns)
    file = save_csv(tmp_path / "cards.csv", zip(*columns, strict=True))
    assert sorted(fields(listing(file, *option), "copies") for option in suggested(listing(file))[:2]) == [[2], [3]]


def test_many_columns_are_listed_with_a_sample_and_none_is_picked(read):
    rows = [["Name", "Sort key", *(f"Stat {n}" for n in range(7)), "Text"], ["Ogre", 400, *"abcdefg", "Smash."]]
    result = read(rows)
    assert suggested(result) == []
    assert "B  Sort key: '400'" in result.err and "I  Stat 6: 'g'" in result.err


def test_none_of_several_columns_is_picked_for_the_copies(read):
    result = read([["カード名", "並び", "棚", "ルールテキスト"], ["猫", 4, 7, "引く。"], ["鳥", 2, 3, "捨てる。"]])
    assert suggested(result) == [["--column", "copies=none"]]
    assert fields(result, "text") == ["引く。", "捨てる。"]


@pytest.mark.slow
@pytest.mark.parametrize("heading", ["Hund", "L'animal", "Der Hund", "B", "$HOME", "A heading " * 5 + "too long"])
def test_both_answers_about_a_doubtful_first_row(read, heading):
    rows = [[heading, "$x"], ["Katze", "Cat"]]
    card, headings = suggested(read(rows))
    assert fields(read(rows, *card), "name") == [heading, "Katze"]
    assert fields(read(rows, *headings), "name") == ["Katze"]


@pytest.mark.parametrize("rows", [[["EU", 2020], ["Peru", 330]], [["Land"], ["Peru"]]])
def test_headings_that_were_taken_for_a_card(read, rows):
    assert fields(read(rows, *suggested(read(rows))[0]), "name") == ["Peru"]


@pytest.mark.parametrize(("heading", "cell"), [("Ratio", "#REF!"), ("Art", "ogre.png")])
def test_leaving_out_a_column_leaves_out_no_other(read, heading, cell):
    rows = [["Name", heading, "B"], ["Ogre", cell, "kept"]]
    (option,) = suggested(read(rows))
    result = read(rows, *option)
    assert fields(result, "B") == ["kept"]
    assert cell not in result.out


def test_a_hidden_column_of_copies_can_be_read(tmp_path):
    book = workbook(Cards=[["Name", "Qty"], ["Ogre", 3]])
    book["Cards"].column_dimensions["B"].hidden = True
    file = save_book(tmp_path / "cards.xlsx", book)
    assert fields(listing(file), "copies") == [1]
    assert fields(listing(file, *suggested(listing(file))[0]), "copies") == [3]


@pytest.mark.parametrize("title", ["Loot", "Big loot", 'The "$5" deck', "a=b"])
def test_advice_on_one_sheet_leaves_the_others_alone(tmp_path, title):
    sheets = {"Foes": [["Name", "Attack", "Qty"], ["Ogre", 9, 2]], title: [["Name", "Amount"], ["Axe", 3]]}
    file = save_book(tmp_path / "cards.xlsx", workbook(**sheets))
    alone, counted, _ = suggested(listing(file))
    assert fields(listing(file, *alone), "name") == ["Ogre"]
    assert fields(listing(file, *counted), "deck", "copies") == [("Foes", 2), (title, 3)]


def test_a_new_game_keeps_the_options_that_it_was_told_to_add(tmp_path):
    file = save_book(tmp_path / "all.xlsx", workbook(Foes=[["Name", "Notes"], ["Ogre", "x"]], Quiz=QUIZ))
    command = ["new", tmp_path / "game", "--from", file, "--sheet", "Foes", "--sheet", "2", "--column", "skip=Notes"]
    assert pnp(*command, *suggested(pnp(*command))[0]).code == 0
    cards = fields(listing(tmp_path / "game"), "deck", "copies", "Notes")
    assert cards == [("Foes", 1, None), ("Quiz", 2, None), ("Quiz", 1, None)]


def test_a_game_is_given_keys_for_its_deck_and_no_options(tmp_path):
    save_book(tmp_path / "all.xlsx", workbook(**{"Quiz 1": QUIZ, "Loot": [["Name"], ["Axe"]]}))
    deck = {"name": "quiz", "cards": "all.xlsx"}

    def follow(**keys):
        result = listing(write(tmp_path / "game.yaml", {"decks": [deck | keys]}))
        assert suggested(result) == []
        return yaml.safe_load([key for key in re.findall("`(.*?)`", result.err) if "FIELD" not in key][:2][-1])

    assert follow() == {"sheet": "Quiz 1"}
    deck |= {"sheet": "Quiz 1"} | follow(sheet="Quiz 1")
    assert fields(listing(write(tmp_path / "game.yaml", {"decks": [deck]})), "copies") == [2, 1]


@pytest.mark.parametrize("field", ["type", "skip"])
def test_a_column_given_before_its_field_is_explained(read, field):
    assert "The field comes first" in read([["Name", "Sort"], ["Leek", "Crop"]], "--column", f"Sort={field}").err
