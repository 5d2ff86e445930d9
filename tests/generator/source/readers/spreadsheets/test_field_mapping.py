import pytest

from generator.common.problems import Problems
from generator.source.readers.cards.files import read_entries
from generator.source.readers.options import ReadingOptions
from tests.support.pnp import pages, pnp, write
from tests.support.sheets import fields, listing, refusal, save_book, workbook


def counted(heading, name="Name"):
    return [[name, heading], ["Ogre", 3], ["Guard", 2], ["Wolf", 3]]


@pytest.mark.parametrize("heading", ["QTY", "Count", "@count"])
def test_copies(read, heading):
    rows = [["name", heading], ["A", 3], ["B", 0], ["C", ""], ["D", "3.0"]]
    assert fields(read(rows), "copies") == [3, 0, 1, 3]
    assert ":6: 'copies' must be a whole number in digits, such as 3, not 'two'" in refusal(read([*rows, ["E", "two"]]))


@pytest.mark.parametrize(
    "heading",
    [
        "Quantity ",
        "Number of copies",
        "# of cards",
        "No. of cards",
        "CardCount",
        "Qty in deck",
        "How many",
        "Anzahl",
        "Quantité",
        "Nombre de cartes",
        "Ilość w talii",
        "Количество",
        "枚数",
    ],
)
def test_other_words_for_copies(read, heading):
    result = read(counted(heading))
    assert fields(result, "copies") == [3, 2, 3]
    assert f"copies from '{heading.strip()}' (B)" in result.err


@pytest.mark.parametrize(("heading", "meant"), [("txet", "text"), ("Cots", "cost"), ("Efects", "effects")])
def test_a_heading_that_is_nearly_ours_prints_with_a_warning(read, heading, meant):
    result = read([["Name", heading], ["Ogre", "Smash."]])
    assert fields(result, heading) == ["Smash."]
    assert f":1: warning: '{heading}' (B) prints under its heading. If it means '{meant}'" in result.err


def test_french_effects_are_the_text(read):
    assert fields(read([["Nom", "Type", "Effets"], ["Corde", "Objet", "Avancez."]]), "text") == ["Avancez."]


@pytest.mark.parametrize(
    ("name", "heading"),
    [
        ("Name", "Amount"),
        ("Name", "#"),
        ("Name", "Num"),
        ("Name", "Duplication"),
        ("Name", "Qty (4p)"),
        ("Ainm", "Líon"),
        ("Carte", "Nombre"),
        ("Name", "copeis"),
        ("Name", "Quantiy"),
    ],
)
def test_a_column_that_may_be_the_copies_needs_an_answer(read, name, heading):
    rows = counted(heading, name)
    assert "may say how many of each card to print" in refusal(read(rows))
    assert fields(read(rows, "--column", "copies=B"), "copies") == [3, 2, 3]
    assert fields(read(rows, "--column", "copies=none"), "copies", heading) == [(1, 3), (1, 2), (1, 3)]


@pytest.mark.parametrize("rows", [counted("Zestaw", "Nazwa"), counted("")[1:]])
def test_small_numbers_under_headings_that_we_cannot_read_get_a_warning(read, rows):
    result = read(rows)
    assert fields(result, "copies") == [1, 1, 1]
    assert "may say how many of each card to print" in result.err


@pytest.mark.parametrize("rows", [counted("Attack"), [["#", "Name"], [1, "A"], [2, "B"], [3, "C"]]])
def test_figures_and_serial_numbers_are_not_copies(read, rows):
    result = read(rows)
    assert fields(result, "copies") == [1, 1, 1]
    assert "warning" not in result.err


@pytest.mark.parametrize("counts", [(1, 2, 3), (1, 0, 1), (3, "two", 120)])
def test_any_numbers_under_a_word_for_quantity_need_an_answer(read, counts):
    assert "may say how many" in refusal(read([["Name", "Amount"], *zip("ABC", counts, strict=True)]))


def test_headings_in_another_language_are_announced_and_can_be_changed(read):
    rows = [["Nr", "Nom", "Texte", "Surnom"], [1, "Ogre", "Frappe.", "Gros"]]
    result = read(rows)
    assert fields(result, "name", "text", "Surnom") == [("Ogre", "Frappe.", "Gros")]
    assert "took name from 'Nom' (B), text from 'Texte' (C)" in result.err
    assert fields(read(rows, "--column", "title=surnom"), "name", "Nom") == [("Gros", "Ogre")]


def test_without_a_name_heading_the_first_words_are_the_name(read):
    assert fields(read([["ID", "Spell", "Qty"], [7, "Bolt", 2]]), "name") == ["Bolt"]
    assert fields(read([["Text", "Qty"], ["Say hello.", 2]]), "name", "text") == [("Say hello.", "")]


@pytest.mark.parametrize("headings", [("Qty", "Qty"), ("Count", "Qty"), ("Text", "text")])
def test_two_columns_for_one_field_need_an_answer(read, headings):
    rows = [["Name", *headings], ["Ogre", 2, 5]]
    field = "text" if "Text" in headings else "copies"
    assert f"--column {field}=B or --column {field}=C" in refusal(read(rows))
    assert str(fields(read(rows, "--column", f"{field}=C"), field)[0]) == "5"


def test_no_column_is_dropped(read):
    rows = [["Name", "Title", "Bonus", "Bonus", "", "Text", "Rules"], ["Ogre", "the Vast", "a", "b", "c", "d", "e"]]
    result = read(rows)
    assert fields(result, "Title", "Bonus", "Bonus (D)", "Column E", "text", "Rules") == [("the Vast", *"abcde")]


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("art", "A red dragon over a town"),
        ("Image", "https://example.com/dragon"),
        ("back", "Paris"),
        ("layout", "Landscape"),
        ("color", "Hearts"),
    ],
)
def test_a_heading_that_means_something_else_is_printed(tmp_path, heading, cell):
    result = pnp("build", write(tmp_path / "cards.csv", f"name,{heading}\nOgre,{cell}\n"), "--out", tmp_path)
    assert "does not hold what" in result.err
    assert f"{heading.title()}:{cell}".replace(" ", "") in pages(tmp_path / "cards/cards.pdf")[0].text.replace(" ", "")


def test_headings_that_mean_what_we_do(read, tmp_path):
    write(tmp_path / "layouts/wide.yaml", "extends: card")
    rows = [["Name", "Image", "Back", "Layout", "Color", "Cost"], ["Ogre", "a.png", "b.jpg", "Wide", "teal", "[6, 6]"]]
    result = read(rows)
    assert fields(result, "art", "back", "layout", "colour", "cost") == [("a.png", "b.jpg", "Wide", "teal", [6, 6])]
    assert "none of the pictures is found beside this file" in result.err


def test_an_effects_column_is_printed(read):
    assert fields(read([["name", "effects"], ["Ogre", "Smash."]]), "text") == ["Smash."]
    assert fields(read([["name", "text", "effects"], ["Ogre", "Big.", "Smash."]]), "Effects") == ["Smash."]


def test_columns_can_be_left_out_or_renamed(read):
    rows = [["Name", "P", "Q", "Notes", "Hit Points", "Cost"], ["Ogre", "p", "q", "todo", 5, 2]]
    result = read(rows, "--column", "skip=B:C, notes", "--column", "hp=Hit Points", "--column", "cost=none")
    assert fields(result, "P", "Q", "Notes", "hp", "cost", "Cost") == [(None, None, None, 5, None, 2)]


@pytest.mark.parametrize(
    ("option", "message"),
    [
        ("copies=Attak", "there is no column 'Attak'. Did you mean 'Attack'?"),
        ("copies=Z", "there is no column 'Z'"),
        ("copeis=B", "'copeis' is not a card field. Did you mean 'copies'?"),
        ("text=A:B", "is more than one column"),
        ("skip=A:B", "no column gives the cards' names"),
    ],
)
def test_a_mistaken_option_is_refused(read, option, message):
    assert message in refusal(read(counted("Attack"), "--column", option))


def test_a_deck_can_keep_a_column_that_looks_like_ours(tmp_path):
    file = write(tmp_path / "cards.csv", "Name,Count,Cots\nOgre,9,2\n")
    cards = read_entries(file, ReadingOptions(own_fields=("count", "cots")), Problems())
    assert cards == [{"name": "Ogre", "count": "9", "cots": "2"}]


def test_a_game_names_a_sheet_for_each_deck(tmp_path):
    save_book(tmp_path / "all.xlsx", workbook(Foes=counted("Amount"), Loot=[["Sword", "Sharp."]]))
    decks = [
        {"name": "foes", "cards": "all.xlsx", "sheet": "foes", "columns": {"copies": "Amount"}},
        {"name": "loot", "cards": "all.xlsx", "sheet": "Loot", "header": False, "defaults": {"copies": 4}},
    ]
    result = listing(write(tmp_path / "game.yaml", {"decks": decks}))
    assert fields(result, "name", "copies") == [("Ogre", 3), ("Guard", 2), ("Wolf", 3), ("Sword", 4)]


def test_a_serial_number_is_no_quantity_and_an_answer_is_no_name(read):
    rows = [["CardID", "Description", "Option1", "Option2"], *([n, "It rains.", "Run", "Wait"] for n in (1, 2, 3))]
    assert fields(read(rows), "name", "copies", "text", "Option1") == [("", 1, "It rains.", "Run")] * 3


def test_figures_under_english_headings_are_not_copies(read):
    assert fields(read([["Beast", "Attack", "Legs"], ["Ogre", 3, 2], ["Wolf", 2, 4]]), "copies") == [1, 1]


def test_a_column_headed_by_about_its_sum_needs_an_answer(read):
    assert "may say how many" in refusal(
        read([["Name", "Text", 21], *([name, "Go.", 7 + n] for n, name in enumerate("ABC"))])
    )


@pytest.mark.parametrize("headings", [("Front", "Back"), ("Question", "Answer"), ("Frage", "Antwort")])
def test_words_for_each_side(read, headings):
    assert fields(read([headings, ["Largest planet?", "Jupiter"]]), "name", "back_text") == [
        ("Largest planet?", "Jupiter")
    ]


@pytest.mark.parametrize("heading", ["Image", "Front", "File name"])
def test_a_column_of_pictures_alone_gives_finished_faces(read, heading):
    result = read([[heading, "Count"], ["faces/ogre.png", 2]])
    assert fields(result, "name", "front", "art", "copies") == [("ogre", "faces/ogre.png", None, 2)]


def test_a_layout_of_your_own_keeps_its_columns_and_gets_no_advice_on_lines(read, tmp_path):
    write(tmp_path / "layouts/card.yaml", "elements: []")
    result = read([["Name", "Question", "Answer", "Main text", *"PQRSTUV"], ["Ogre", "Why?", "So.", "Go.", *"pqrstuv"]])
    assert fields(result, "Answer", "Main text", "back_text") == [("So.", "Go.", None)]
    assert "label" not in result.err


def test_a_front_with_a_name_or_with_styles_is_the_text(read):
    rows = [["Front", "Back"], ["A **crate**?", "box"], ["A hound?", "dog"]]
    assert fields(read(rows), "name", "text", "back_text")[0] == ("", "A **crate**?", "box")
    rows = [["Name", "Question", "Answer"], ["Dogs", "A hound?", "dog"]]
    assert fields(read(rows), "name", "text", "back_text") == [("Dogs", "A hound?", "dog")]


@pytest.mark.parametrize("heading", ["What it does", "What does the card do?", "WHAT HAPPENS"])
def test_a_heading_that_asks_what_a_card_does_gives_its_text(read, heading):
    assert fields(read([["Name", heading], ["Basil", "Draw a card."]]), "text") == ["Draw a card."]
    rows = [["Name", heading, "Text"], ["Basil", "Draws.", "Draw a card."]]
    assert fields(read(rows), "text", heading) == [("Draw a card.", "Draws.")]
