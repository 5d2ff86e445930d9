import gc
import os
import shutil
import signal

import openpyxl
import pytest

from generator.preview.choices import Choices
from generator.preview.drafts import PreviewedGame
from generator.preview.state import PreviewState, follow
from generator.printing.paper import PrintOptions
from generator.source.readers.options import ReadingOptions
from tests.support.pnp import write
from tests.support.workshop import TAG, bounds_of, flat_picture, make_game, tagged_picture

GUARD, SCOUT = {"name": "Guard", "colour": "red"}, {"name": "<b>Scout</b> & co"}


def shows(preview, side, colour):
    """The state once that side of Guard has the colour."""

    def has_colour(state):
        picture = "Guard" in state["items"] and preview.picture(state["items"]["Guard"][side])
        return picture and not state["errors"] and bounds_of(picture, colour)

    return preview.wait_for(has_colour)


@pytest.mark.slow
def test_a_save_redraws_just_what_changed_and_a_mistake_keeps_the_last_good_pictures(start_preview, tmp_path):
    preview = start_preview(make_game(tmp_path, [GUARD, SCOUT]))
    first = preview.wait_for(lambda state: state["items"])

    write(tmp_path / "draft.tmp", [{**GUARD, "colour": "blue"}, SCOUT]).replace(tmp_path / "cards.yaml")
    good = shows(preview, "front", "blue")
    assert good["items"][SCOUT["name"]] == first["items"][SCOUT["name"]]

    write(tmp_path / "cards.yaml", "- name: Guard\n  copies: many\n")
    broken = preview.wait_for(lambda state: any("cards.yaml:2" in each["place"] for each in state["problems"]))
    assert (broken["errors"], broken["has_good_pictures"], broken["items"]) == (1, True, good["items"])
    assert bounds_of(preview.picture(broken["items"]["Guard"]["front"]), "blue")

    (tmp_path / "game.yaml").unlink()
    assert preview.wait_for(lambda state: "cannot be read" in str(state["problems"]))["items"] == good["items"]

    make_game(tmp_path, [GUARD])
    assert list(preview.wait_for(lambda state: not state["problems"])["items"]) == ["Guard"]


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows does not let a working folder be removed")
def test_it_outlives_its_working_folder(start_preview, tmp_path, monkeypatch):
    folder = make_game(tmp_path / "game", [GUARD])
    with monkeypatch.context() as patch:
        patch.chdir(folder)
        preview = start_preview(".")
    preview.wait_for(lambda state: state["items"])
    shutil.rmtree(folder)
    preview.wait_for(lambda state: state["errors"])
    make_game(folder, [{**GUARD, "colour": "blue"}])
    shows(preview, "front", "blue")


def test_a_page_is_told_of_a_save_before_the_drawing_starts(tmp_path):
    drafts, file = [], make_game(tmp_path, [GUARD]) / "game.yaml"

    def show(draft):
        drafts.append(draft)
        if len(drafts) == 2:
            write(tmp_path / "cards.yaml", [SCOUT])
        elif len(drafts) == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        follow(PreviewState("", Choices(PreviewedGame(file, ReadingOptions(), PrintOptions()))), show)
    gc.unfreeze()
    assert [(bool(draft.kit), draft.is_finished) for draft in drafts] == [(True, False), (True, True), (False, False)]


@pytest.mark.slow
def test_a_game_that_is_broken_from_the_start_shows_why_and_recovers(start_preview, tmp_path):
    preview = start_preview(write(tmp_path / "game.yaml", "title: Mine\ndecks: [\n").parent)
    state = preview.wait_for(lambda state: state["errors"])
    assert "game.yaml:" in state["problems"][0]["place"]
    assert (state["sections"], state["has_good_pictures"]) == ([], False)
    assert "game.yaml:" in preview.process.stderr.readline()

    make_game(tmp_path, [GUARD, {"name": "Lost", "art": "gone.png"}])
    assert preview.wait_for(lambda state: "Guard" in state["items"])["errors"] == 1

    flat_picture(tmp_path / "gone.png", "lime")
    assert preview.wait_for(lambda state: not state["errors"])["has_good_pictures"]


@pytest.mark.slow
def test_new_replaced_and_outside_folders_are_watched(start_preview, tmp_path):
    flat_picture(tmp_path / "art/back.png", "red")
    cards = write(tmp_path / "game/cards.yaml", [{"name": "Guard", "back": "../art/back.png"}])
    preview = start_preview(cards, "--root", str(tmp_path))
    assert shows(preview, "back", "red")

    for colour in ("lime", "blue", "yellow"):
        if colour == "blue":
            shutil.rmtree(tmp_path / "art")
        flat_picture(tmp_path / "art/back.png", colour)
        assert shows(preview, "back", colour)
        write(tmp_path / "game/layouts/card.yaml", {"elements": [{"rect": [0, 0, 63, 88], "fill": colour}]})
        assert shows(preview, "front", colour)


@pytest.mark.slow
def test_the_rulebook_follows_its_rules_and_survives_its_own_mistakes(start_preview, tmp_path):
    def save(text):
        make_game(tmp_path, [GUARD], rules={"sections": [{"title": "Play", "rules": [{"id": "one", "text": text}]}]})

    def words(state):
        return "".join(item["words"] for name, item in state["items"].items() if name.startswith("Page"))

    save("Draw one card.")
    preview = start_preview(tmp_path)
    preview.wait_for(lambda state: "Draw one card." in words(state))
    save("No font has \U00010330.")
    assert "Draw one card." in words(preview.wait_for(lambda state: "character" in str(state["problems"])))
    save("Draw two cards.")
    assert preview.wait_for(lambda state: "Draw two cards." in words(state))["problems"] == []


@pytest.mark.slow
@pytest.mark.skipif(os.name == "nt", reason="Windows cannot send Ctrl-C to one process")
def test_it_takes_spreadsheet_options_and_ends_quietly_on_ctrl_c(start_preview, tmp_path):
    cards = write(tmp_path / "deck.csv", "4,Guard\n2,Scout\n")
    preview = start_preview(cards, "--no-header", "--column", "name=B", "--column", "copies=A")
    assert preview.wait_for(lambda state: state["items"])["items"]["Guard"]["copies"] == 4
    preview.process.send_signal(signal.SIGINT)
    assert "Traceback" not in preview.process.communicate(timeout=30)[1]
    assert preview.process.returncode == 0


@pytest.mark.slow
def test_the_preview_shows_nothing_from_outside_the_game_and_no_tags(start_preview, tmp_path):
    flat_picture(tmp_path / "private/scan.png", "lime")
    cards = write(tmp_path / "game/cards.yaml", [{"name": "Guard", "back": tagged_picture(tmp_path / "game/a.jpg")}])
    preview = start_preview(cards)
    back = preview.wait_for(lambda state: state["items"])["items"]["Guard"]["back"]
    response, png = preview.get(f"/large/{back}.png")
    assert response.status == 200 and TAG.encode() not in png

    (tmp_path / "game/b.png").symlink_to("../private/scan.png")
    write(cards, [{"name": "Guard", "back": "b.png"}])
    state = preview.wait_for(lambda state: "--root" in str(state["problems"]))
    assert state["items"]["Guard"]["back"] == back


@pytest.mark.slow
def test_files_that_only_a_layout_or_an_svg_names_are_watched_however_deep(start_preview, tmp_path):
    deep = tmp_path / "a/b/c/d/e"
    link = '<image href="inner/photo.png" width="63" height="88" preserveAspectRatio="none"/>'
    write(deep / "back.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{link}</svg>')
    flat_picture(deep / "inner/photo.png", "red")
    layouts = {"card": [{"picture": "../a/b/c/d/new/face.png", "box": [0, 0, 63, 88]}]}
    preview = start_preview(make_game(tmp_path, [{"name": "Guard"}], layouts, deck={"back": "a/b/c/d/e/back.svg"}))
    preview.wait_for(lambda state: "is missing" in str(state["problems"]))
    for colour in ("lime", "blue"):
        flat_picture(deep.parent / "new/face.png", colour)
        assert shows(preview, "front", colour)
        flat_picture(deep / "inner/photo.png", colour)
        assert shows(preview, "back", colour)


@pytest.mark.slow
def test_notes_and_mistakes_are_always_current(start_preview, tmp_path):
    cards = write(tmp_path / "deck.csv", "Name,Copies\nGuard,3\nScout,2\n")
    preview = start_preview(cards)
    assert "otal" not in str(preview.wait_for(lambda state: state["items"])["notes"])
    write(cards, "Name,Copies\nGuard,3\nScout,2\nTotal,5\n")
    assert "Total" not in preview.wait_for(lambda state: "otal" in str(state["notes"]))["items"]
    assert next(line for line in preview.process.stderr if "otal" in line)
    write(cards, "Name,Copies\nGuard,3\n")
    assert "otal" not in str(preview.wait_for(lambda state: "Scout" not in state["items"])["notes"])


@pytest.mark.slow
def test_a_mended_rule_is_cleared_while_a_card_is_still_wrong(start_preview, tmp_path):
    def save(colour, text):
        rules = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": text}]}]}
        make_game(tmp_path, [{**GUARD, "colour": colour}], rules=rules)

    save("red", "No font has \U00010330.")
    preview = start_preview(tmp_path)
    preview.wait_for(lambda state: state["errors"] == 1)
    save("rde", "No font has \U00010330.")
    preview.wait_for(lambda state: state["errors"] == 2)
    save("rde", "Draw one card.")
    assert "'rde'" in preview.wait_for(lambda state: state["errors"] == 1)["problems"][0]["message"]


@pytest.mark.slow
def test_boards_backs_of_pieces_the_score_pad_and_a_markdown_rulebook_in_another_language(start_preview, tmp_path):
    write(tmp_path / "RULES.md", "# Mine\n\n## Play\n\nDraw one card.\n")
    make_game(
        tmp_path,
        [{"name": "Guard", "name_fr": "Garde"}],
        languages=["en", "fr"],
        rules="RULES.md",
        boards=[{"name": "Map", "size": "200 x 100"}, {"name": "Mat", "size": "180 x 80", "copies": 4}],
        pieces=[{"name": "Tile", "size": "30", "cut": "hexagon", "text": "1", "back_text": "5"}],
        referee={"categories": ["gold", "land"]},
    )
    preview = start_preview(tmp_path, "--lang", "fr")
    state = preview.wait_for(lambda state: "Page 1" in state["items"])
    counts = [(section["name"], len(section["items"])) for section in state["sections"]]
    assert counts == [("main", 1), ("Pieces", 1), ("Score pad", 1), ("Boards", 2), ("Rulebook", 1)]
    assert state["language"] == "fr" and "Garde" in state["items"]
    assert state["items"]["Tile"]["back"] not in (None, state["items"]["Tile"]["front"])
    for text in ("Piochez une carte.", "Piochez deux cartes."):  # the first makes a file that was only looked for
        write(tmp_path / "RULES.fr.md", f"# Le mien\n\n## Jouer\n\n{text}\n")
        preview.wait_for(lambda state, text=text: text in state["items"]["Page 1"]["words"])


@pytest.mark.slow
def test_a_folder_of_pictures_follows_what_is_added_and_removed(start_preview, tmp_path):
    flat_picture(tmp_path / "Scout.png", "red")
    preview = start_preview(tmp_path)
    assert preview.wait_for(lambda state: state["items"])["items"]["Scout"]["place"] == "Scout.png"
    flat_picture(tmp_path / "heroes/Guard x3.png", "lime")
    assert shows(preview, "front", "lime")["items"]["Guard"]["copies"] == 3
    (tmp_path / "Scout.png").unlink()
    assert preview.wait_for(lambda state: list(state["items"]) == ["Guard"])


@pytest.mark.slow
def test_each_sheet_of_a_workbook_is_a_section(start_preview, tmp_path):
    book = openpyxl.Workbook()
    book.remove(book.active)

    def add(sheet, name):
        rows = book.create_sheet(sheet)
        rows.append(["Name", "Copies"])
        rows.append([name, 2])
        book.save(tmp_path / "deck.xlsx")

    add("Heroes", "Guard")
    preview = start_preview(tmp_path / "deck.xlsx")
    preview.wait_for(lambda state: state["items"])
    add("Items", "Rope")
    state = preview.wait_for(lambda state: "Rope" in state["items"])
    assert [section["name"] for section in state["sections"]] == ["Heroes", "Items"]
    assert state["items"]["Rope"]["place"] == "deck.xlsx:2 (sheet 'Items')"


@pytest.mark.slow
def test_a_page_changes_with_a_card_that_it_pictures_and_not_otherwise(start_preview, tmp_path):
    rules = {"sections": [{"title": "Play", "rules": [{"id": "one", "text": "Draw one card."}]}]}
    preview = start_preview(make_game(tmp_path, [GUARD], rules=rules))
    first = preview.wait_for(lambda state: "Page 1" in state["items"])["items"]["Page 1"]["front"]
    for colour in ("lime", "red"):
        write(tmp_path / "cards.yaml", [{**GUARD, "colour": colour}])
        page = shows(preview, "front", colour)["items"]["Page 1"]["front"]
        assert bounds_of(preview.picture(page), colour) and (page == first) == (colour == "red")
