import csv

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.sheets import fields, listing, read_text, refusal, save_csv

ROWS = [["name", "copies", "text"], ["Dragão", 3, 'Deal 2, then say "boo"; draw.'], ["Guard", 1, "One\nTwo"]]
CARDS = [tuple(row) for row in ROWS[1:]]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "cards.csv"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("delimiter", ",;\t")
@pytest.mark.parametrize("above", [[], [["My deck, second try"], []]])
def test_every_way_of_saving_gives_the_same_cards(file, encoding, delimiter, above):
    save_csv(file, [*above, *ROWS[:2], [], ["", "", ""], ROWS[2]], encoding, delimiter=delimiter)
    assert fields(listing(file), "name", "copies", "text") == CARDS


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\nname;copies\nOgre;2\n",
        'name, copies\n "Ogre", 2 \n',
        "name,copies\rOgre,2\r",
        "name|copies\nOgre|2",
        "name,copies,,\nOgre,2,,\n,,,\n",
    ],
)
def test_files_as_people_leave_them(file, text):
    file.write_bytes(text.encode())
    assert fields(listing(file), "name", "copies") == [("Ogre", 2)]


def test_a_tsv_is_split_at_tabs_whatever_its_text_holds(tmp_path):
    result = read_text(tmp_path / "cards.TSV", "name\ttext\nA,b,c\td,e,f\n")
    assert fields(result, "name", "text") == [("A,b,c", "d,e,f")]


@pytest.mark.parametrize("heading", ["name\n", "", "My deck\nName\n"])
def test_a_plain_list_is_not_split_at_spaces_or_hyphens(file, heading):
    names = ["Fire Bolt", "Ice Wall", "Hit-and-run"]
    assert fields(read_text(file, heading + "\n".join(names)), "name") == names


@pytest.mark.parametrize("text", ["No", "010", "1:30", "R&D x<y", "{{ 7*7 }}", "=1+1", "+1 gold", r"2 \* 3", "'Tis"])
def test_text_stays_as_typed(file, text):
    assert fields(read_text(file, f"name,text\nA,{text}\n"), "text") == [text]


@pytest.mark.parametrize("word", ["Café", "it’s", "Niño Señor", "Müller Größe", "2×3", "€5", "Poção"])
def test_western_text_from_excel(file, word):
    save_csv(file, [["name", "copies", "text"], [word, 3, "Deal two"]], "cp1252")
    assert fields(listing(file), "name") == [word]


def test_a_dos_code_page_is_recognised_and_shown(file):
    text = "Le roi français est allé à la forêt où il a été très étonné par la fenêtre du château"
    result = listing(save_csv(file, [["name", "text"], ["Roi", text]], "cp850", delimiter=";"))
    assert fields(result, "text") == [text]
    assert "cards.csv:2: warning: this file is not UTF-8" in result.err
    assert "'français'" in result.err


@pytest.mark.parametrize("text", ["Deal d6+STRENGTH damage.", "Roll d20+Accuracy to hit.", "Say ~{hello~} twice."])
def test_plain_ascii_is_never_taken_for_another_encoding(file, text):
    result = read_text(file, f"Name,Qty,Text\nAxe,2,{text}\nRing,1,Draw a card.\n")
    assert fields(result, "text") == [text, "Draw a card."]


def test_a_close_call_between_code_pages_stops_and_shows_both(file):
    text = "Le joueur pioche une carte et la donne à son voisin de gauche."
    told = refusal(listing(save_csv(file, [["Nom", "Texte"], ["Cadeau", text]], "cp850")))
    assert "cards.csv:2: " in told
    assert "If it says '…', add --encoding cp1252. If it says 'à', add --encoding cp850." in told
    assert fields(listing(file, "--encoding", "cp850"), "text") == [text]


@pytest.mark.parametrize("sign", "½£×°")
def test_a_lone_sign_is_read_rightly_or_offered(file, sign):
    texts = ["Collect $200 from the bank.", "Pay $50.", "Collect $10 from every player.", f"Buy at {sign} price."]
    result = listing(
        save_csv(file, [["Name", "Text"], *zip(["Error", "Fee", "Birthday", "Sale"], texts, strict=True)], "cp1252")
    )
    assert f"If it says '{sign}', add --encoding cp1252." in result.err or fields(result, "text") == texts


def test_a_named_encoding_is_used_without_a_warning(file):
    result = listing(save_csv(file, [["name"], ["Café"]], "cp850"), "--encoding", "cp850")
    assert fields(result, "name") == ["Café"]
    assert "warning" not in result.err


def test_an_accent_far_down_a_long_file(file):
    rows = [["name", "text"], *[["Guard", "Block. " * 100]] * 400, ["Dragão", "Burn."]]
    assert fields(listing(save_csv(file, rows)), "name")[-1] == "Dragão"


@pytest.mark.parametrize(
    ("raw", "options", "message"),
    [
        (b'name,text\nA,"open\nB,x\n', [], ":2: a cell starts with a quote mark"),
        (b"name,text\nA,x\nB,Deal 2, then draw\n", [], ":3: 'then draw' stands beyond the last heading"),
        (b"name,text\nA,x\0y\n", [], "invisible control characters"),
        (b"name,text\nA,x\0y" + b"z" * 900, [], ":2: there is an invisible NUL"),
        (b"name,cost\nA,#REF!\n", [], ":2: cell B2 shows #REF!"),
        (b"", [], ":1: there are no cards here"),
        (b"name,copies\n", [], ":1: there are no cards below the headings"),
        (b"PK\3\4" + bytes(range(256)), [], "rename it to end in .xlsx"),
        (b"name\nCaf\xe9\n", ["--encoding", "utf-8"], ":2: this is not utf-8 text"),
        (b"name\nA\n", ["--encoding", "klingon"], "'klingon' is not an encoding"),
        (b"name\nA\n", ["--encoding", "zlib"], "'zlib' is not an encoding"),
        (b"name\nA\n", ["--sheet", "One"], "only a workbook has sheets"),
    ],
)
def test_refusals_name_the_cause(file, raw, options, message):
    file.write_bytes(raw)
    assert message in refusal(listing(file, *options))


def test_a_line_is_a_row_even_after_a_cell_of_many_lines(file):
    assert "cards.csv:3: 'copies'" in refusal(read_text(file, 'name,copies,text\nA,1,"x\ny\nz"\nB,two,w\n'))


@pytest.mark.parametrize(
    ("written", "texts"),
    [
        (['"Halt!" he said', '"Hear ye!"', '"Stop, thief!"', '"Open', 'Range 12"'], None),
        (['"Hear ye!"'], None),
        (['"Move 6', "Draw", 'Range 12"'], None),
        (
            ['"""Halt!"" he said"', '"One\nTwo"', '"Deal 2, then draw"'],
            ['"Halt!" he said', "One\nTwo", "Deal 2, then draw"],
        ),
        (['"Hear ye!"', '"Say ""boo"""'], ['"Hear ye!"', 'Say "boo"']),
    ],
)
def test_quote_marks_in_a_tsv_print_unless_a_program_added_them(tmp_path, written, texts):
    result = read_text(tmp_path / "cards.tsv", "Name\tText\n" + "".join(f"Guard\t{text}\n" for text in written))
    assert fields(result, "text") == (texts or written)


def test_a_tsv_of_one_column_keeps_its_quote_marks(tmp_path):
    assert fields(read_text(tmp_path / "cards.tsv", 'Name\n"Halt!" he said\n'), "name") == ['"Halt!" he said']


def test_a_tsv_with_every_word_in_quotes(tmp_path):
    file = save_csv(tmp_path / "cards.tsv", ROWS, delimiter="\t", quoting=csv.QUOTE_NONNUMERIC)
    assert fields(listing(file), "name", "copies", "text") == CARDS


@pytest.mark.parametrize("comma", [",", ";", ", "])
def test_an_open_quote_names_the_rows_that_it_swallows(file, comma):
    text = 'Name,Qty,Text\nA,1,"Move 6\nB,2,Draw\nC,3,Range 12"\nD,1,x\n'.replace(",", comma)
    assert "cards.csv:2: warning: rows 2 to 4 are read as one card" in read_text(file, text).err


def test_a_cell_of_several_lines_is_no_open_quote(file):
    rows = [["Name", "Text"], ["Ogre", "Flying, haste\nWhen played, gain 1,000 gold, then draw."]]
    assert "warning" not in listing(save_csv(file, rows)).err


WORDS = st.text('abé ,;"\n\\', min_size=1, max_size=12).map(lambda text: f"a{text}z")


@pytest.mark.slow
@given(st.lists(st.tuples(WORDS, st.integers(0, 9), WORDS), min_size=1, max_size=5), st.sampled_from(",;\t"))
def test_what_a_spreadsheet_saves_is_read_back(tmp_path_factory, cards, delimiter):
    file = save_csv(tmp_path_factory.getbasetemp() / "saved.csv", [ROWS[0], *cards], delimiter=delimiter)
    assert fields(listing(file), "name", "copies", "text") == cards


def test_the_separator_is_the_one_that_gives_known_headings(file):
    text = "My deck, second try\nMonday, late\nname;text\nOgre;Hit, then run\nGuard;Block, then rest\n"
    assert fields(read_text(file, text), "text") == ["Hit, then run", "Block, then rest"]
