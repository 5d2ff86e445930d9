"""The built-in looks: nothing is lost on awkward decks, one deck has one design, and each is chosen by name."""

import pytest
from pytest import approx

from generator.common.problems import Problems
from generator.drawing.components.drawer import ComponentDrawer
from generator.drawing.components.faces import draw_cards
from generator.drawing.icons.icon_set import IconSet
from generator.drawing.shapes import Group, Shape
from generator.source.files.locate import find_game
from generator.source.model.game_looks import LOOKS, PLAIN
from generator.source.model.sizes import parse_size
from generator.source.readers.loading import read_game
from generator.source.readers.options import ReadingOptions
from tests.support.designs import build, game, refusal
from tests.support.looks import lost, overlaps, placed_words
from tests.support.pnp import pages, pnp, write
from tests.support.workshop import flat_picture

DESIGNED = [look for look in LOOKS if look != PLAIN]
SENTENCE = "Each rival who holds a ticket passes it to the left. "
AWKWARD = [
    {"name": "Ox"},
    {"name": "", "text": "A card with no name.", "type": "Omen"},
    {
        "name": "The Exceedingly Late Express to Kirkwall",
        "type": "Rolling stock",
        "faction": "Northern Line",
        "cost": 12,
    },
    {"name": "Timetable", "text": SENTENCE * 4, "flavour": "Nobody reads it.", "points": 3, "cost": [6, 6]},
    {"name": "Ledger", "Speed": 7, "Weight": "1200.50", "Range": "2d6", "Crew": 41, "Fare": "+9", "Rarity": "Scarce"},
    {"name": "Depot", "art": "art.png", "Home": "Beyond the last bridge", "Note": "Redraw", "ID": "Q77", "points": -2},
    {"name": "Broth", "Icon": "Pot of food", "text": "Warms everyone.", "colour": "yellow", "cost": "X"},
    {"name": "夜行列車", "text": "カードを二枚引く。", "type": "列車"},
    {"name": "Полустанок", "text": "Возьмите две карты.", "back_text": "Zurück"},
    {"name": "רכבת", "text": "קלף", "Rank": 10},
]
UNPRINTED = ("art", "Icon", "colour", "back_text")
UNEVEN = """Name,Suit,Icon,Note,Text
Whelk,Shell,snail,,Gain 1 pearl.
Conch,Shell,spiral-shell,Rare find today,Counts twice.
Crab,Crab,crab-claw,,One claw.
"""


def drawn(source, look=None, size=None, is_low_ink=False):
    problems = Problems()
    read = read_game(find_game(str(source)), problems, ReadingOptions(look=look, size=size))
    cards = draw_cards(ComponentDrawer(read, problems, is_low_ink))
    assert list(problems) == []
    return cards


def words_on(drawing):
    return {words.text.strip(): (words, box) for words, box in placed_words(drawing.shapes)}


def starting(placed, word):
    return next(each for text, each in placed.items() if text.startswith(word))


@pytest.mark.slow
@pytest.mark.parametrize("look", DESIGNED)
def test_no_words_are_lost_or_overlap_at_any_size(tmp_path, look):
    flat_picture(tmp_path / "art.png", "teal")
    file = write(tmp_path / "awkward.yaml", AWKWARD)
    for size in ("poker", "bridge", "mini", "tarot", "square", "88 x 63", "63 x 41"):
        cards = drawn(file, look, parse_size(size), is_low_ink=size == "poker")
        for written, card in zip(AWKWARD, cards, strict=True):
            wanted = [value for key, value in written.items() if key not in UNPRINTED]
            assert (lost(card.front, wanted), overlaps(card.front)) == ([], []), (size, written["name"])
            assert lost(card.back, [written.get("back_text", "awkward")]) == overlaps(card.back) == []


@pytest.mark.parametrize("look", LOOKS)
def test_one_deck_has_one_design_and_a_note_is_no_rule(tmp_path, look):
    whelk, conch, crab = (words_on(card.front) for card in drawn(write(tmp_path / "shore.csv", UNEVEN), look))
    (first, one), (second, other) = starting(whelk, "Gain"), starting(conch, "Counts")
    assert first.points == second.points == starting(crab, "One")[0].points
    assert one.x == approx(other.x) or one.centre[0] == approx(other.centre[0])
    assert starting(conch, "Note")[0].points < second.points
    assert not any("snail" in text for text in whelk)


@pytest.mark.parametrize("look", DESIGNED)
def test_colour_is_never_the_only_sign(tmp_path, look):
    cards = [{"name": "Skip", "text": "Miss a turn.", "colour": colour} for colour in ("red", "green", "blue")]
    fronts = [card.front for card in drawn(write(tmp_path / "cards.yaml", cards), look, is_low_ink=True)]
    outlines = [{part.split("'")[0] for part in repr(front).split("path='")[1:]} for front in fronts]
    assert outlines[0] != outlines[1] != outlines[2] != outlines[0]


def test_a_faction_that_is_named_after_a_colour_has_it(tmp_path):
    cards = [{"name": "Ox", "faction": faction, "type": "Beast"} for faction in ("Crimson", "Jade", "Azure")]
    grounds = [card.front.shapes[0].fill for card in drawn(write(tmp_path / "cards.yaml", cards), "party")]
    assert [ground.index(max(ground)) for ground in grounds] == [0, 1, 2]


def test_playing_cards_show_their_rank_in_a_fanned_hand(tmp_path):
    rows = "Name,Suit,Rank\n10 of hearts,hearts,10\nQueen of spades,spades,12\nAce of clubs,clubs,14\n"
    for card, rank in zip(drawn(write(tmp_path / "pack.csv", rows), "playing"), ("10", "Q", "A"), strict=True):
        (top, corner), (bottom, _) = placed_words(card.front.shapes)
        assert top.text == bottom.text == rank and top.points >= 20
        assert corner.right < 12 and corner.bottom < 12
        assert (top.colour.red > 0.7) == (rank == "10")


def test_a_deck_may_have_another_look_than_its_game_and_the_option_sets_all(tmp_path):
    decks = [{"name": look or "main", "cards": [{"name": "Ox"}], "look": look} for look in (None, "party", PLAIN)]
    folder = game(tmp_path, look="Fantasy", decks=decks)

    def fonts(**options):
        return [words_on(card.front)["Ox"][0].font.partition("-")[0] for card in drawn(folder, **options)]

    assert fonts() == ["Cinzel", "Rubik", "AlegreyaSans"]
    assert fonts(look="picture") == ["RobotoSlab"] * 3


def test_a_misspelt_look_gets_a_suggestion(tmp_path):
    assert "Did you mean 'modern'?" in refusal(game(tmp_path, [{"name": "Ox"}], look="modren"))
    assert "Did you mean 'party'?" in pnp("check", "tower", "--look", "prty").err


@pytest.mark.slow
@pytest.mark.parametrize("look", DESIGNED)
def test_a_look_has_its_own_token_box_and_booklet(tmp_path, look):
    rules = {"sections": [{"title": "Play", "rules": [{"id": "go", "text": "Go on."}]}]}
    pieces = [{"name": "Fare", "size": 20, "cut": cut} for cut in ("circle", "hexagon", "box")]
    keys = {"title": "Night Mail", "tagline": "All aboard.", "box": {"text": "For four."}, "rules": rules}
    folder = game(tmp_path, [{"name": "Ox"}], pieces=pieces, **keys)
    parts = {"pieces": "Fare", "box": "For four.", "rulebook": "All aboard."}
    build(folder)
    plain = {part: pages(tmp_path / "out/game" / f"{part}.pdf")[0].image(1) for part in parts}
    build(folder, "--look", look)
    for part, words in parts.items():
        page = pages(tmp_path / "out/game" / f"{part}.pdf")[0]
        assert words in page.text and page.image(1) != plain[part]


def test_a_look_can_be_extended(tmp_path):
    folder = game(tmp_path, [{"name": "Ox", "text": "Pulls."}], look="modern")
    mine = {"id": "fields", "text": "Mine: {{ card.text }}"}
    write(folder / "layouts/card.yaml", {"extends": "modern/card", "let": {"main": "#ff0000"}, "elements": [mine]})
    page, _ = build(folder)
    assert page.text.count("Pulls.") == 1 and "Mine: Pulls." in page.text
    assert page.patch("#ff0000").width == approx(63, abs=0.3)


@pytest.mark.slow
def test_pnp_looks_shows_the_games_own_cards_in_each_and_keeps_a_file_that_is_not_its_own(tmp_path):
    file, out = write(tmp_path / "shore.csv", UNEVEN), tmp_path / "out"
    assert [pnp("looks", file, "--out", out).code for _ in range(2)] == [0, 0]
    (page,) = pages(out / "looks.pdf")
    assert page.text.count("One claw.") == len(LOOKS) and all(f"look: {look}" in page.text for look in LOOKS)
    write(out / "looks.pdf", "mine")
    assert pnp("looks", file, "--out", out).code == 1 and (out / "looks.pdf").read_text() == "mine"


def outlines(parts):
    for part in parts:
        if isinstance(part, Group):
            yield from outlines(part.shapes)
        elif isinstance(part, Shape):
            yield part.path


@pytest.mark.parametrize("look", ["fantasy", "picture"])
@pytest.mark.parametrize("emblem", [{}, {"emblem": "anvil"}])
def test_scenery_stays_when_other_columns_change(tmp_path, look, emblem):
    def land(**more):
        card = {"name": "Ox", "text": SENTENCE * 2, **emblem, **more}
        return max(outlines(drawn(write(tmp_path / "cards.yaml", [card]), look)[0].front.shapes), key=len)

    assert land() == land(Note="Redraw") == land(Speed=7)


@pytest.mark.parametrize("look", DESIGNED)
def test_a_row_of_icons_stands_at_one_height_and_its_gem_is_cut(tmp_path, look):
    texts, needs = (SENTENCE, "Pass.", ""), ("gem, fish", "gem", ", ".join(["gem"] * 9))
    cards = [{"name": "Ox", "text": text, "needs": icons} for text, icons in zip(texts, needs, strict=True)]
    fronts = [card.front for card in drawn(write(tmp_path / "cards.yaml", cards), look)]
    assert len({round(words_on(front)["NEEDS"][1].y, 1) for front in fronts}) == 1
    assert IconSet().get("diamond").path in outlines(fronts[0].shapes)


@pytest.mark.slow
@pytest.mark.parametrize("look", DESIGNED)
def test_another_tools_code_for_a_new_line_breaks_the_line(tmp_path, look):
    words = words_on(drawn(write(tmp_path / "cards.yaml", [{"name": "Ox", "text": "Up%nDown"}]), look)[0].front)
    assert words["Up"][1].bottom < words["Down"][1].y


def test_a_party_card_with_no_text_has_its_name_largest(tmp_path):
    words = words_on(drawn(write(tmp_path / "cards.yaml", [{"name": "Ox", "Date": "3 May 1983"}]), "party")[0].front)
    assert words["Ox"][0].points > 2 * starting(words, "Date")[0].points
    blank, _ = drawn(write(tmp_path / "cards.yaml", [{"name": "Ox"}, {"name": "Elk", "text": SENTENCE * 5}]), "party")
    assert words_on(blank.front)["Ox"][0].points == words["Ox"][0].points


OTHER_TOOLS = """Name,Text,Front Template,Option1,HitPoints
Warden,Beats any _other_ {{ name }}.,blue frame,Stay by the gate tonight,3
Poacher,Fears the {{ Name #2 }} and {{ name #9 }} or {{ 7*7 }}. Mind snake_case_words.,red frame,Run for the woods,4
"""


def said(source, look):
    problems = Problems()
    read = read_game(find_game(str(source)), problems, ReadingOptions(look=look))
    fronts = [card.front for card in draw_cards(ComponentDrawer(read, problems))]
    texts = [" ".join(" ".join(words.text for words, _ in placed_words(front.shapes)).split()) for front in fronts]
    return texts, " ".join(problem.message for problem in problems)


@pytest.mark.parametrize("look", DESIGNED)
def test_a_look_tidies_a_sheet_made_for_another_tool(tmp_path, look):
    (file := tmp_path / "cards.csv").write_text(OTHER_TOOLS)
    (warden, poacher), warnings = said(file, look)
    assert "Beats any other Warden." in warden
    assert "Fears the Warden and {{ name #9 }} or {{ 7*7 }}. Mind snake_case_words." in poacher
    assert "Option 1:" in warden and "Hit Points" in warden
    assert "frame" not in warden and "'Front Template' seems to be your own working" in warnings


def test_the_plain_look_prints_another_tools_codes_as_typed(tmp_path):
    (file := tmp_path / "cards.csv").write_text(OTHER_TOOLS)
    (warden, _), warnings = said(file, PLAIN)
    assert "_other_ {{ name }}" in warden and "blue frame" in warden and not warnings


@pytest.mark.parametrize("look", DESIGNED)
def test_a_very_wide_sheet_loses_only_what_it_repeats(tmp_path, look):
    steps, traits = [f"Go {each} way" for each in "ABCDEF"], [f"is {each}ish" for each in "ghijklmnopqrstuvwxyz"]
    headings = [*(f"Step {each}" for each in "abcdef"), "Route", *(f"Is {each}" for each in "ghijklmnopqrstuvwxyz")]
    row = [*steps, "/".join(steps), *traits]
    (file := tmp_path / "cards.csv").write_text(f"Name,{','.join(headings)}\nScout,{','.join(row)}\n")
    [text], warnings = said(file, look)
    assert all(each.replace(" ", "") in text.replace(" ", "") for each in row)
    assert "Step" not in text and "'Step f' only repeats" in warnings and "no room" not in warnings


@pytest.mark.parametrize("heading", ["Icon", "Emblem"])
def test_a_look_keeps_private_notes_off_and_names_each_unknown_icon_once(tmp_path, heading):
    rows = ["Crab,crab,2,too good?", "Snail,snail,1,", "Gull,bird,1,", "Kelp,seaweed,-,", "Swell,wave,1,"]
    (file := tmp_path / "cards.csv").write_text("\n".join([f"Name,{heading},Points,My notes", *rows]))
    texts, warnings = said(file, "fantasy")
    assert "too good" not in texts[0] and "'My notes' seems to be your own working" in warnings
    assert "2" in texts[0] and "-" not in texts[3]
    assert warnings.count("'seaweed'") == 1 and "'seaweed'. Type an emoji" in warnings
    assert "'wave'. Did you mean 'water-wave'?" in warnings
