import pytest

from tests.support.sheets import fields, refusal

HEADER, OGRE, GUARD = ["Name", "Qty", "Text"], ["Ogre", 3, "Smash."], ["Guard", 2, "Block."]
DECK = [("Ogre", 3), ("Guard", 2)]


@pytest.mark.parametrize(
    "rows",
    [
        [["My deck"], [], HEADER, OGRE, GUARD],
        [["Title:", "My deck"], ["Version", 2], HEADER, OGRE, GUARD],
        [["Basics", "Basics", "Words"], HEADER, OGRE, GUARD],
        [[], [], ["", *HEADER], [], ["", *OGRE], [" "], ["", *GUARD]],
        [HEADER, OGRE, [], ["NAME", "QTY", "TEXT"], GUARD],
    ],
)
def test_titles_gaps_and_repeated_headings_are_not_cards(read, rows):
    assert fields(read(rows), "name", "copies") == DECK


def test_every_row_that_is_left_out_is_announced(read):
    told = read([["My deck"], HEADER, OGRE, HEADER, GUARD, ["Total", 5]]).err
    assert "title above the headings, 'My deck': row 1." in told
    assert "where they are repeated: row 4." in told
    assert "left out the totals: row 6." in told


def test_cards_may_be_called_what_columns_are(read):
    rows = [["title", "kind", "note"], ["title", "Spell", "x"], ["Count", "Ability", "y"]]
    assert fields(read(rows), "name") == ["title", "Count"]


def test_a_first_row_with_numbers_like_the_others_is_a_card(read):
    result = read([["Steam engine", 1712], ["Writing", -3300], ["Count", 1890]])
    assert fields(result, "name", "Column B") == [("Steam engine", 1712), ("Writing", -3300), ("Count", 1890)]
    assert "found no headings, so row 1 is a card" in result.err


def test_unknown_words_above_numbers_are_headings(read):
    result = read([["Event", "Year"], ["Steam engine", 1712], ["Writing", -3300]])
    assert fields(result, "name", "Year") == [("Steam engine", 1712), ("Writing", -3300)]
    assert "took row 1 for the headings" in result.err


def test_a_first_row_that_could_be_either_needs_an_option(read):
    rows = [["Hund", "Dog"], ["Katze", "Cat"]]
    assert ":1: this row ('Hund', 'Dog') may be headings or a card" in refusal(read(rows))
    assert fields(read(rows, "--no-header"), "name") == ["Hund", "Katze"]
    assert fields(read(rows, "--column", "name=Dog"), "name") == ["Cat"]


def test_naming_a_heading_overrules_a_row_that_looks_like_a_card(read):
    rows = [["Country", 2020], ["Peru", 330]]
    assert fields(read(rows, "--column", "name=Country"), "name", "2020") == [("Peru", 330)]


def test_no_header_takes_columns_by_letter(read):
    result = read([OGRE, GUARD], "--no-header", "--column", "copies=b", "--column", "text=C")
    assert fields(result, "name", "copies", "text") == [tuple(OGRE), tuple(GUARD)]


@pytest.mark.parametrize(
    "headings",
    [
        [["", "Gives", "", "Needs"], ["Name", "Wood", "Stone", "Wood", "Stone", "Note"]],
        [["Name", "Gives", "", "Needs", "", "Note"], ["", "Wood", "Stone", "Wood", "Stone"]],
        [["My deck"], ["", "Gives", "Gives", "Needs", "Needs"], ["Name", "Wood", "Stone", "Wood", "Stone", "Note"]],
    ],
)
def test_headings_in_two_rows_are_joined(read, headings):
    result = read([*headings, ["Mill", 2, 3, 4, 1, "x"]])
    keys = "name", "Gives Wood", "Gives Stone", "Needs Wood", "Needs Stone", "Note"
    assert fields(result, *keys) == [("Mill", 2, 3, 4, 1, "x")]
    assert "together for the headings" in result.err


def test_a_title_is_not_joined_to_the_headings(read):
    rows = [["", "My deck"], ["Name", "Wood", "Stone"], ["Mill", 2, 3]]
    assert fields(read(rows), "Wood", "Stone") == [(2, 3)]


def test_a_second_table_has_its_own_headings(read):
    rows = [["name", "text"], ["Ogre", "Smash."], [], ["Friends"], ["text", "name", "qty"], ["Block.", "Guard", 2]]
    assert fields(read(rows), "name", "text", "copies") == [("Ogre", "Smash.", 1), ("Guard", "Block.", 2)]
    assert fields(read(rows, "--column", "cost=qty"), "cost") == [None, 2]


def test_headings_are_known_by_their_words(read):
    rows = [["Baraja", "Nombre del héroe", "Habilidad"], ["Héroes", "Arquera", "Dispara"]]
    rows += [["Baraja", "Nombre del monstruo", "Main text"], ["Monstruos", "Troll", "Golpea"]]
    assert fields(read(rows), "name", "text") == [("Arquera", "Dispara"), ("Troll", "Golpea")]


def test_headings_down_the_side_are_refused(read):
    assert "Transpose" in refusal(read([["name", "Ogre", "Guard"], ["copies", 3, 2], ["cost", 1, 2]]))
