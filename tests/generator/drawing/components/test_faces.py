"""The built-in card, finished pictures and words on backs, measured on the printed page."""

import pytest
from PIL import Image

from tests.support.pnp import pages, pnp, write
from tests.support.sheets import fields, listing, refusal, save_book, workbook

RED, GREEN, BLUE = (200, 0, 0), (0, 160, 0), (0, 0, 200)


def build(game, *options):
    result = pnp("build", game, "--out", game.parent / "out", *options)
    assert result.code == 0, result.err
    return pages(game.parent / "out" / game.stem / "cards.pdf"), result.err


def picture(file, colour, size=(744, 1039), mark=None):
    image = Image.new("RGB", size, colour)
    if mark:
        image.paste(GREEN, mark)
    file.parent.mkdir(parents=True, exist_ok=True)
    image.save(file)


def colour_beside(page, words):
    box = page.find(words)[0].box
    return page.colour_at(box.x - 2, box.y)


def test_short_numbers_stand_in_a_row_under_their_labels(tmp_path):
    (page, _), _ = build(write(tmp_path / "a.csv", "Name,Text,Attack,Health,Home\nOgre,Smash.,77,+88,The bog\n"))
    attack, health, label = (page.find(words)[0] for words in ("77", "88", "Attack"))
    assert attack.box.y == pytest.approx(health.box.y, abs=0.5)
    assert health.box.x - attack.box.x > 15
    assert label.box.y < attack.box.y
    assert attack.points > 1.5 * label.points
    assert "Home: The bog" in page.text


@pytest.mark.parametrize("size", ["mini", "poker", "tarot", "square", "88x63"])
def test_every_field_prints_at_every_size(tmp_path, size):
    text = "Name,Type,Cost,Points,ID,Text,Rarity,Attack,Health,Speed\nOgre,Foe,11,22,33,Smash.,Rare,44,55,66\n"
    (page, _), told = build(write(tmp_path / "a.csv", text), "--size", size)
    assert all(word in page.text for word in text.split()[1].split(","))
    assert "warning" not in told


def test_size_is_for_a_bare_file(tmp_path):
    (page, _), _ = build(write(tmp_path / "a.csv", "Name,Colour\nOgre,#c80000\n"), "--size", "50x70")
    assert page.patch(RED)[2:] == pytest.approx((50, 70), abs=0.5)
    assert "--size must be like" in refusal(listing(tmp_path / "a.csv", "--size", "huge"))
    assert "set 'card_size'" in refusal(listing("tower", "--size", "poker"))


def test_each_type_has_a_colour_of_its_own(tmp_path):
    cards = {"Ogre": "Foe", "Wolf": "foe", "Axe": "Loot", "Cave": "Place", "Rain": "Event"}
    text = "Name,Type,Text\n" + "".join(f"{name},{kind},Go.\n" for name, kind in cards.items())
    (page, _), _ = build(write(tmp_path / "a.csv", text))
    colours = [colour_beside(page, name) for name in cards]
    assert colours[0] == colours[1]
    assert len(set(colours)) == 4


def test_each_sheet_has_a_colour_on_both_sides(tmp_path):
    book = workbook(Foes=[["Name", "Text"], ["Ogre", "Go."]], Loot=[["Name", "Text"], ["Axe", "Go."]])
    (front, back), _ = build(save_book(tmp_path / "a.xlsx", book))
    assert colour_beside(front, "Ogre") == colour_beside(back, "FOES") != colour_beside(front, "Axe")
    assert colour_beside(front, "Axe") == colour_beside(back, "LOOT")


def test_what_a_card_has_no_room_for_is_left_out_and_named(tmp_path):
    headings = ["Name", "Link", *(f"Note {n}" for n in range(40)), "Attack"]
    cells = ["Ogre", "https://example.invalid/" + "a" * 90, *["Some words"] * 40, "77"]
    (page, _), told = build(write(tmp_path / "a.csv", f"{','.join(headings)}\n{','.join(cells)}\n"))
    assert "Note 0:" in page.text and "77" in page.text and "example" not in page.text
    assert all((f"Note {n}:" in page.text) != (f"'Note {n}'" in told) for n in range(40))
    assert "'Link' names pictures or long web addresses" in told
    assert "card.yaml" not in told


def test_a_card_typed_in_yaml_loses_no_field(tmp_path):
    card = {"name": "Ogre", **{f"note {n}": "Some words" for n in range(40)}}
    assert "Shorten it" in refusal(pnp("check", write(tmp_path / "a.yaml", [card])))


def test_a_sheet_that_came_without_its_art_prints_but_one_missing_picture_does_not(tmp_path):
    file = write(tmp_path / "a.csv", "Name,Art\nOgre,ogre.png\nWolf,wolf.png\n")
    assert "print without them" in build(file)[1]
    assert "placeholder stands in" in build(file, "--placeholders")[1]
    picture(tmp_path / "ogre.png", RED)
    assert "'wolf.png' is missing" in refusal(pnp("check", file))


def test_each_answer_is_behind_its_question(tmp_path):
    (front, back), _ = build(write(tmp_path / "a.csv", "Front,Back\nPeru?,Lima\nChad?,Ndjamena\nFiji?,Suva\n"))
    for question, answer in ("Peru?", "Lima"), ("Fiji?", "Suva"):
        asked, answered = front.find(question)[2].box, back.find(answer)[2].box
        assert answered.x == pytest.approx(front.width - asked.x, abs=5)
        assert answer not in front.text


def test_a_layout_that_reads_a_side_draws_it_itself(tmp_path):
    picture(tmp_path / "game/red.png", RED)
    elements = [
        {"picture": "{{ card.front }}", "box": [5, 5, 20, 20]},
        {"text": "{{ card.back_text }}", "box": [5, 40, 50, 9]},
    ]
    write(tmp_path / "game/layouts/own.yaml", {"elements": elements})
    cards = [{"name": "Ogre", "front": "red.png", "back_text": "Grr"}]
    write(tmp_path / "game/game.yaml", {"decks": [{"name": "main", "layout": "own", "cards": cards}]})
    (front, back), _ = build(tmp_path / "game")
    assert front.patch(RED)[2:] == pytest.approx((20, 20), abs=0.5)
    assert "Grr" in front.text and "Grr" not in back.text


def test_a_finished_picture_needs_no_name(tmp_path):
    picture(tmp_path / "red.png", RED)
    (page, _), _ = build(write(tmp_path / "a.yaml", "- front: red.png"))
    assert page.patch(RED)[2:] == pytest.approx((63, 88), abs=0.5)


def test_a_shops_bleed_is_trimmed_and_not_shrunk(tmp_path):
    picture(tmp_path / "faces/a.png", RED, (822, 1122), mark=(111, 111, 711, 1011))
    (page, _), _ = build(tmp_path / "faces", "--size", "poker")
    assert page.patch(GREEN)[2:] == pytest.approx((50.8, 76.2), abs=0.4)


def test_a_landscape_picture_is_turned(tmp_path):
    picture(tmp_path / "faces/a.png", RED, (1039, 744), mark=(20, 20, 1019, 138))
    (page, _), told = build(tmp_path / "faces")
    assert page.patch(GREEN)[2:] == pytest.approx((10, 84.6), abs=0.5)
    assert "warning" not in told


def test_a_picture_of_another_shape_gets_a_warning(tmp_path):
    picture(tmp_path / "faces/a.png", RED, (900, 900))
    assert "28% of it is cut off" in build(tmp_path / "faces")[1]


def test_the_names_in_a_folder_give_backs_copies_and_decks(tmp_path):
    names = ["back", "card10", "card2 x3", "Ogre-front", "ogre_back", "Strike back", "Wolf[face,2]", "loot/2x Axe"]
    for name in names:
        picture(tmp_path / f"faces/{name}.png", BLUE if name == "back" else RED, (372, 520))
    expected = [
        ("faces", "card2", 3, "back.png"),
        ("faces", "card10", 1, "back.png"),
        ("faces", "Ogre", 1, "ogre_back.png"),
        ("faces", "Strike back", 1, "back.png"),
        ("faces", "Wolf", 2, "back.png"),
        ("loot", "Axe", 2, "../back.png"),
    ]
    assert fields(listing(tmp_path / "faces"), "deck", "name", "copies", "back") == expected
    assert build(tmp_path / "faces")[0][1].patch(BLUE)
    assert pnp("new", tmp_path / "game", "--from", tmp_path / "faces").code == 0
    assert fields(listing(tmp_path / "game"), "deck", "name", "copies") == [card[:3] for card in expected]
    assert pnp("check", tmp_path / "game").code == 0


def test_a_folder_of_pictures_reads_nothing_outside_it(tmp_path):
    picture(tmp_path / "private.png", RED)
    (tmp_path / "faces").mkdir()
    (tmp_path / "faces/a.png").symlink_to(tmp_path / "private.png")
    assert "--root" in refusal(pnp("check", tmp_path / "faces"))


def test_art_beside_a_card_file_is_not_taken_for_cards(tmp_path):
    picture(tmp_path / "ogre.png", RED)
    write(tmp_path / "cards.csv", "Name\nOgre\n")
    assert "Name a card file in it" in refusal(listing(tmp_path))


def test_two_folders_of_one_name_do_not_share_an_output_folder(tmp_path):
    for game in "dragons/faces", "pirates/faces":
        picture(tmp_path / game / "1.png", RED)
    write(tmp_path / "faces.csv", "Name\nOgre\n")
    for first, out in ("dragons/faces", "a"), ("faces.csv", "b"):
        assert pnp("build", tmp_path / first, "--out", tmp_path / out).code == 0
        assert pnp("build", tmp_path / first, "--out", tmp_path / out).code == 0
        assert "--out" in refusal(pnp("build", tmp_path / "pirates/faces", "--out", tmp_path / out))
