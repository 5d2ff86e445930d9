"""The panel's choices, with the real readers and files, and no browser."""

import http.client
import json
from contextlib import closing

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from generator.common.problems import UserError
from generator.drawing.components.reuse import KeptDrawings
from generator.preview.choices import ACTIONS, ROLES, Choices
from generator.preview.drafts import PreviewedGame, draft_game
from generator.preview.routes import routes
from generator.preview.state import PreviewState
from generator.printing.paper import PrintOptions
from generator.serving.server import Server
from generator.source.files import versions
from generator.source.model.sizes import CARD_SIZES
from generator.source.readers.options import ReadingOptions
from tests.support.pnp import pnp, write
from tests.support.workshop import contents

SHEET = "Title,Cost,Description,Effect,Pile,A\nAxe,2,A sharp edge.,Cut.,Gear,7\nRat,1,It bites.,Flee.,Foes,9\n"
GAME = "# Mine\ndecks:\n  - name: main  # the only one\n    cards: 'cards.csv'\n"


class Panel:
    """Does what the watcher and the page do."""

    def __init__(self, file):
        reading = ReadingOptions(on_command_line=True)
        self.state = PreviewState("", Choices(PreviewedGame(file, reading, PrintOptions())))
        self.read()

    def show(self, draft):
        self.draft = draft
        self.state.show(draft)

    def read(self):
        self.state.choices.begin()
        with versions.recording():
            draft_game(self.state.choices.subject, KeptDrawings(), self.show)
        self.shown = json.loads(self.state.as_json)["panel"]

    def do(self, action, sheet=0, **details):
        self.state.choices.do(action, json.dumps({"version": self.shown["version"], "sheet": sheet, **details}))
        self.read()

    def answer(self, words, sheet=0):
        questions = self.shown["sheets"][sheet]["questions"]
        answers = ((each["text"], at, answer) for each in questions for at, answer in enumerate(each["answers"]))
        text, at = next((text, at) for text, at, answer in answers if words in answer["label"])
        self.do("answer", sheet, question=text, answer=at)

    def roles(self, sheet=0):
        return {column["name"]: column["role"] for column in self.shown["sheets"][sheet]["columns"]}

    def decks(self):
        assert self.draft.is_sound, self.draft.problems
        return {deck.name: [(card.name, card.copies) for card in deck.cards] for deck in self.draft.kit.game.decks}


@pytest.fixture(params=["cards.csv", "game.yaml"])
def open_panel(request, tmp_path):
    def opened(sheet):
        (tmp_path / "cards.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        if request.param == "game.yaml":
            write(tmp_path / "game.yaml", GAME.replace("main", "cards"))
        return Panel(tmp_path / request.param)

    return opened


@pytest.fixture
def game_file(tmp_path):
    write(tmp_path / "cards.csv", SHEET)
    return write(tmp_path / "game.yaml", GAME)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.lists(st.tuples(st.integers(0, 5), st.sampled_from(ROLES)), min_size=1, max_size=4))
def test_a_column_becomes_what_was_chosen_and_undo_restores_the_file(tmp_path_factory, picks):
    home = tmp_path_factory.mktemp("game")
    write(home / "cards.csv", SHEET)
    panel = Panel(write(home / "game.yaml", GAME))
    for number, role in picks:
        name = list(panel.roles())[number]
        panel.do("column", column=name, role=role)
        assert panel.roles()[name] == role
    for _ in picks:
        panel.do("undo")
    assert (home / "game.yaml").read_text() == GAME
    assert sorted(file.name for file in home.iterdir()) == ["cards.csv", "game.yaml"]


def test_leaving_a_column_out_gives_its_field_to_no_other(open_panel):
    panel = open_panel(SHEET)
    before = panel.roles()
    assert (before["Title"], before["Description"], before["Effect"]) == ("name", "text", "own")
    panel.do("column", column="Description", role="skip")
    panel.do("column", column="Title", role="own")
    assert panel.roles() == before | {"Description": "skip", "Title": "own"}
    panel.do("column")
    assert panel.roles() == before


def test_a_column_divides_the_cards_into_decks(open_panel):
    panel = open_panel(SHEET)
    panel.do("column", column="Pile", role="deck")
    assert panel.decks() == {"Gear": [("Axe", 1)], "Foes": [("Rat", 1)]}
    assert "deck" not in panel.draft.kit.cards[0].card.values()


@pytest.mark.parametrize(
    ("sheet", "answer", "cards"),
    [
        ("Name,Amount\nAxe,3\nBow,2\n", "Amount", [("Axe", 3), ("Bow", 2)]),
        ("Name,Amount\nAxe,3\nBow,2\n", "once", [("Axe", 1), ("Bow", 1)]),
        ("Axe,Sharp\nBow,Long\n", "A card", [("Axe", 1), ("Bow", 1)]),
        ("Tool,Trait\nBow,Long\n", "Headings", [("Bow", 1)]),
        ("name,text\nŁódź,Draw a card.\n".encode("cp1250"), "Łódź", [("Łódź", 1)]),
    ],
)
def test_a_sheet_that_is_refused_asks_a_question(open_panel, sheet, answer, cards):
    panel = open_panel(sheet)
    assert panel.draft.problems
    panel.answer(answer)
    assert (panel.decks(), panel.draft.problems) == ({"cards": cards}, ())


def test_a_column_that_has_gone_from_the_sheet_can_be_chosen_again(game_file):
    panel = Panel(write(game_file, GAME + "    columns: {name: Hero}\n"))
    assert not panel.draft.is_sound
    panel.do("column", column="Pile", role="name")
    assert panel.decks() == {"main": [("Gear", 1), ("Foes", 1)]}


@pytest.mark.slow
def test_a_workbooks_choices_go_into_the_folder_that_is_made(tmp_path):
    book = Workbook()
    for title in ("Foes", "Gear", "Spare"):
        for row in (["Name", "Level"], [f"{title} card", 3]):
            (book[title] if title in book else book.create_sheet(title)).append(row)
    book.save(tmp_path / "all.xlsx")
    panel = Panel(tmp_path / "all.xlsx")
    panel.do("column", 1, column="Level", role="copies", only=True)
    panel.do("column", 2, column="Level", role="skip", only=True)
    panel.do("column", column="Name", role="text")
    assert [panel.roles(sheet)["Name"] for sheet in range(3)] == ["text"] * 3
    panel.do("undo")
    panel.answer("Spare")
    panel.do("look", look="party")
    panel.do("size", size="tarot")
    chosen = {"Foes": [("Foes card", 1)], "Gear": [("Gear card", 3)]}
    assert (panel.decks(), [file.name for file in tmp_path.iterdir()]) == (chosen, ["all.xlsx"])
    (tmp_path / "all").mkdir()
    panel.do("make_folder")
    assert (panel.decks(), panel.shown["is_bare"]) == (chosen, False)
    assert pnp("check", tmp_path / "all-2").code == 0
    panel.do("look", 1, look="modern", only=True)
    assert [(deck.look, deck.size) for deck in panel.draft.kit.game.decks] == [
        ("party", (70, 120)),
        ("modern", (70, 120)),
    ]


def test_an_edit_made_meanwhile_is_never_overwritten(game_file):
    panel = Panel(game_file)
    panel.do("look", look="party")
    edited = write(game_file, game_file.read_text() + "author: Me\n").read_text()
    for action in ("look", "undo"):
        with pytest.raises(UserError, match="meanwhile"):
            panel.do(action, look="modern")
    panel.read()
    with pytest.raises(UserError, match="lose your edit"):
        panel.do("undo")
    assert game_file.read_text() == edited


def test_pointing_finds_the_layouts_line_and_millimetres(game_file):
    layout = "elements:\n  - at: [10, 20]\n    group:\n      - {text: '{{ card.name }}', box: [1, 2, 30, 8]}\n"
    write(game_file.parent / "layouts/card.yaml", layout)
    state = Panel(game_file).state
    [found] = state.origins(json.loads(state.as_json)["sections"][0]["items"][0]["front"])
    assert (found["kind"], found["box"]) == ("text", (11, 22, 30, 8))
    assert found["place"].endswith("card.yaml:4")


@pytest.mark.slow
def test_only_the_previews_own_page_can_write(start_preview, game_file):
    preview = start_preview(game_file.parent)
    state = preview.wait_for(lambda state: state["panel"])

    def post(look="party", method="POST", **headers):
        sent = json.dumps({"version": state["panel"]["version"], "sheet": 0, "look": look})
        with closing(http.client.HTTPConnection("127.0.0.1", preview.port)) as connection:
            connection.request(method, "/do/look", sent, headers)
            return connection.getresponse().status

    token = {"X-Token": state["token"]}
    refused = [post(), post(**{"X-Token": "é"}), post(Origin="null", **token), post(method="GET", **token)]
    assert (refused, post("gothic", **token), game_file.read_text()) == ([403, 403, 403, 405], 400, GAME)
    assert post(**token) == 200
    assert "look: party" in game_file.read_text()


@pytest.mark.parametrize(
    "sheet",
    [
        "Name,Amount\nAxe,3\nBow,2\n",
        "Axe,Sharp\nBow,Long\n",
        "Name,Card art\nAxe,axe.png\n",
        "Name,Text," + ",".join(f"Note {n}" for n in range(30)) + "\nAxe,Cut." + ",A long note on this card." * 30,
        "name,text\nŁódź,Draw a card.\n".encode("cp1250"),
    ],
    ids=["copies", "header", "art", "crowded", "encoding"],
)
def test_the_page_points_to_the_panel_where_the_terminal_names_an_option(tmp_path, sheet):
    (tmp_path / "cards.csv").write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
    panel = Panel(tmp_path / "cards.csv")
    state = json.loads(panel.state.as_json)
    shown = " ".join([*(problem["message"] for problem in state["problems"]), *state["notes"]])
    assert "--" in " ".join(problem.message for problem in panel.draft.problems)
    assert "the Design panel" in shown
    assert "--" not in shown.replace("--placeholders", "")


ODD = st.sampled_from([None, True, -1, 1, 99, 1.5, "", "0", "x: y", "\ud800", [], {}])
USUAL = {
    "sheet": [0],
    "only": [False, True],
    "column": ["Title", "Cost", "Pile", "A"],
    "role": ROLES,
    "question": ["Sheets to print"],
    "answer": [0],
    "look": ["party", "modern"],
    "size": ["tarot", "mini"],
}
BODIES = st.builds(
    lambda usual, odd: usual | odd,
    st.fixed_dictionaries({key: st.sampled_from(values) for key, values in USUAL.items()}),
    st.dictionaries(st.sampled_from([*USUAL, "version", "file"]), ODD, max_size=1),
)


@pytest.mark.slow
@given(
    st.sampled_from([*ACTIONS, "column", "look", "begin"]),
    BODIES | st.sampled_from([b"", b"{", b"\xff", None, [], 1, {}]),
)
@example("look", b"[" * 30_000)
@example("column", {"sheet": -1, "column": "Cost", "role": "points"})
@example("look", {"sheet": 0, "only": "no", "look": "party"})
@settings(max_examples=settings.default.max_examples // 3)
def test_any_request_changes_game_yaml_as_asked_or_changes_nothing(tmp_path_factory, action, sent):
    home = tmp_path_factory.mktemp("game")
    write(home / "cards.csv", SHEET)
    panel = Panel(write(home / "game.yaml", GAME))
    before = contents(home)
    body = {"version": panel.shown["version"], **sent} if isinstance(sent, dict) else sent
    with (
        Server(routes(panel.state), 0, 0) as server,
        closing(http.client.HTTPConnection("127.0.0.1", server.port)) as connection,
    ):
        body = body if isinstance(body, bytes) else json.dumps(body)
        connection.request("POST", f"/do/{action}", body, {"X-Token": panel.state.token})
        response = connection.getresponse()
        status, reply = response.status, response.read()
    if status != 200:
        assert status == 404 if action not in ACTIONS else (status in (400, 409) and reply)
        assert contents(home) == before
        return
    assert contents(home) | {"game.yaml": before["game.yaml"]} == before
    assert set(GAME.splitlines()) <= set((home / "game.yaml").read_text().splitlines())
    assert sent.get("sheet", 0) == 0 and isinstance(sent.get("only", False), bool)
    panel.read()
    if action == "column" and sent.get("column"):
        assert panel.roles()[sent["column"]] == sent["role"]
    elif action in ("look", "size"):
        [deck] = panel.draft.kit.game.decks
        assert deck.look == sent["look"] if action == "look" else deck.size == CARD_SIZES[sent["size"]]
    else:
        assert contents(home) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_choice_keeps_the_encoding_and_line_ends_of_a_file_from_windows(game_file, encoding):
    text = f"title: Café\ncard_size: poker\n{GAME}".replace("\n", "\r\n")
    game_file.write_bytes(text.encode(encoding))
    panel = Panel(game_file)
    panel.do("size", size="tarot")
    panel.do("look", look="party")
    assert game_file.read_bytes() == text.replace("poker", "tarot\r\nlook: party").encode(encoding)


def test_a_game_yaml_in_an_old_code_page_is_left_alone_with_the_reason(game_file):
    game_file.write_bytes(written := f"title: Café\n{GAME}".encode("cp1252"))
    with pytest.raises(UserError, match="Save the file again as UTF-8"):
        Panel(game_file).do("look", look="party")
    assert game_file.read_bytes() == written


def test_the_deck_in_view_gives_up_its_own_look_for_the_games(game_file):
    panel = Panel(write(game_file, f"{GAME}    look: modern\n"))
    panel.do("look", look="party")
    assert [deck.look for deck in panel.draft.kit.game.decks] == ["party"]
