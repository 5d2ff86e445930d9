import json
import re
import shutil
import tempfile
from collections import Counter
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from generator.drawing.text.fonts import body_file, display_file
from tests.support.pnp import pages, pnp, write
from tests.support.workshop import contents, flat_picture, make_game

GUARD = {"name": "Guard", "copies": 3, "text": "Block one."}
SCOUT = {"name": "Scout", "copies": 2, "text": "Look ahead."}
STRONGER_GUARD = {**GUARD, "text": "Block two."}
FASTER_SCOUT = {**SCOUT, "text": "Run ahead."}


class Designer:
    def __init__(self, folder):
        self.game, self.out = folder / "game", folder / "out"
        self.built = self.out / "game"

    def try_build(self, cards, *options, **game):
        return pnp("build", make_game(self.game, cards, **game), "--out", self.out, *options)

    def build(self, cards, *options, **game):
        result = self.try_build(cards, *options, **game)
        assert result.code == 0, result.err
        return result.out

    def reprinted(self):
        """The copies of each rules text in changed.pdf, or None without that file."""
        file = self.built / "changed.pdf"
        if not file.exists():
            return None
        return Counter(re.findall(r"(?:Block|Look|Run) \w+", " ".join(page.text for page in pages(file))))


def taken_out(report):
    return [line.strip() for line in "".join(re.findall(r"take out of the deck\n((?: .*\n)+)", report)).splitlines()]


@pytest.fixture
def designer(tmp_path):
    return Designer(tmp_path)


@pytest.fixture
def printed(designer):
    designer.build([GUARD, SCOUT])
    return designer


def test_an_edited_card_is_reprinted_and_the_full_pdf_stays(printed):
    full = (printed.built / "cards.pdf").read_bytes()
    report = printed.build([STRONGER_GUARD, SCOUT], "--changed")
    assert printed.reprinted() == {"Block two": 3}
    assert taken_out(report) == ["3 x Guard"]
    assert (printed.built / "cards.pdf").read_bytes() == full


def test_only_added_copies_are_printed_and_removed_ones_are_listed(printed):
    report = printed.build([{**GUARD, "copies": 5}, {**SCOUT, "copies": 1}], "--changed")
    assert printed.reprinted() == {"Block one": 2}
    assert taken_out(report) == ["1 x Scout"]


@pytest.mark.parametrize("cards", [[GUARD], [GUARD, {**SCOUT, "copies": 0}]])
def test_a_removed_card_is_listed_with_nothing_to_print(printed, cards):
    assert taken_out(printed.build(cards, "--changed")) == ["2 x Scout"]
    assert printed.reprinted() is None


def test_a_renamed_card_is_taken_out_under_its_old_name(printed):
    assert taken_out(printed.build([{**GUARD, "name": "Warden"}, SCOUT], "--changed")) == ["3 x Guard"]
    assert printed.reprinted() == {"Block one": 3}


def test_order_and_fields_that_do_not_print_are_no_change(designer):
    look = {"layouts": {"card": [{"text": "{{ card.text }}", "box": [5, 5, 50, 20]}]}}
    designer.build([GUARD, SCOUT], **look)
    report = designer.build([{**SCOUT, "note": "too weak?"}, {**GUARD, "name": "Warden"}], "--changed", **look)
    assert "no card has changed" in report
    assert taken_out(designer.build([SCOUT], "--changed", **look)) == ["3 x Warden"]


def test_a_new_picture_under_the_same_name_changes_a_back(designer):
    cards = [GUARD, {**SCOUT, "back": flat_picture(designer.game / "back.png", "red")}]
    designer.build(cards)
    flat_picture(designer.game / "back.png", "blue")
    assert "no card has changed" in designer.build(cards, "--changed", "--backs", "none")
    designer.build(cards, "--changed")
    assert designer.reprinted() == {"Look ahead": 2}
    assert pages(designer.built / "changed.pdf")[1].patch("blue")


def test_of_two_cards_with_one_name_it_says_which_to_take_out(designer):
    designer.build([GUARD, {**SCOUT, "name": "Guard"}])
    report = designer.build([GUARD, {**FASTER_SCOUT, "name": "Guard"}], "--changed")
    assert taken_out(report) == ["2 x Guard (Look ahead.)"]
    assert designer.reprinted() == {"Run ahead": 2}


def test_changes_from_far_apart_share_a_sheet(designer):
    cards = [{"name": f"Card {number}", "text": "Block one."} for number in range(27)]
    designer.build(cards)
    designer.build(
        [{**card, "text": "Block two."} if at % 3 == 0 else card for at, card in enumerate(cards)], "--changed"
    )
    assert designer.reprinted() == {"Block two": 9}
    assert len(pages(designer.built / "changed.pdf")) == 2


def test_each_run_counts_from_the_last_and_leaves_no_stale_file(printed):
    printed.build([STRONGER_GUARD, SCOUT], "--changed")
    printed.build([STRONGER_GUARD, FASTER_SCOUT], "--changed")
    assert printed.reprinted() == {"Run ahead": 2}
    assert "no card has changed" in printed.build([STRONGER_GUARD, FASTER_SCOUT], "--changed")
    assert printed.reprinted() is None


def test_a_full_build_removes_the_changed_pdf(printed):
    printed.build([STRONGER_GUARD, SCOUT], "--changed")
    printed.build([STRONGER_GUARD, SCOUT])
    assert printed.reprinted() is None


@pytest.mark.parametrize(
    ("scout", "wanted"), [(SCOUT, {"Block two": 3}), (FASTER_SCOUT, {"Block two": 3, "Run ahead": 2})]
)
def test_the_advice_brings_back_changes_that_were_never_printed(printed, scout, wanted):
    printed.build([STRONGER_GUARD, SCOUT], "--changed")
    advice = re.search(r"--unprinted \d", printed.build([STRONGER_GUARD, scout], "--changed"))[0]
    printed.build([STRONGER_GUARD, scout], "--changed", *advice.split())
    assert printed.reprinted() == wanted


def test_a_full_build_by_mistake_can_be_discounted(printed):
    printed.build([STRONGER_GUARD, SCOUT])
    printed.build([STRONGER_GUARD, SCOUT], "--unprinted", 1)
    assert printed.reprinted() == {"Block two": 3}
    assert "by 2 at most" in printed.try_build([GUARD], "--unprinted", 3).err


def test_without_an_earlier_build_it_builds_everything_and_says_so(designer):
    assert "no earlier build" in designer.build([GUARD], "--changed")
    assert set(contents(designer.built)) == {"cards.pdf", "printed.json", ".pnp-output.json"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("record", "cause"),
    [("", "damaged"), ("[1]", "damaged"), ('{"version": 1, "states": [[7]]}', "damaged"), ('{"version": 4}', "later")],
)
def test_a_record_that_cannot_be_read_stops_changed_but_not_a_full_build(printed, record, cause):
    write(printed.built / "printed.json", record)
    before = contents(printed.built)
    result = printed.try_build([STRONGER_GUARD], "--changed")
    assert result.code == 1
    assert cause in result.err
    assert contents(printed.built) == before
    printed.build([STRONGER_GUARD])
    assert "no card has changed" in printed.build([STRONGER_GUARD], "--changed")


def test_a_record_in_the_first_format_opens(designer):
    item = ["cards", "main", "Old Guard", "", ["letter", "fold", "low"], "0" * 24, "1" * 24]
    write(designer.built / "printed.json", json.dumps({"version": 1, "states": [[[item, 4]], []]}))
    assert taken_out(designer.build([SCOUT], "--changed")) == ["4 x Old Guard"]


def test_a_failed_run_is_not_recorded(printed):
    (printed.built / "changed.pdf").mkdir()
    assert printed.try_build([STRONGER_GUARD, SCOUT], "--changed").code == 1
    (printed.built / "changed.pdf").rmdir()
    printed.build([STRONGER_GUARD, SCOUT], "--changed")
    assert printed.reprinted() == {"Block two": 3}


@pytest.mark.parametrize("options", [(), ("--changed",)])
def test_only_records_just_what_it_printed(printed, options):
    printed.build([STRONGER_GUARD, FASTER_SCOUT], "--only", "guard", *options)
    assert printed.reprinted() == ({"Block two": 3} if options else None)
    assert taken_out(printed.build([STRONGER_GUARD, FASTER_SCOUT], "--changed")) == ["2 x Scout"]
    assert printed.reprinted() == {"Run ahead": 2}


@pytest.mark.slow
@pytest.mark.parametrize("swapped", [False, True])
@pytest.mark.parametrize(
    ("options", "mixes"),
    [
        (("--paper", "letter"), False),
        (("--backs", "fold"), False),
        (("--backs", "none"), True),
        (("--ink", "low"), True),
    ],
)
def test_other_print_options_are_not_changes(designer, options, mixes, swapped):
    first, second = (options, ()) if swapped else ((), options)
    designer.build([GUARD, SCOUT], *first, box={"name": "Box"})
    report = designer.build([STRONGER_GUARD, SCOUT], "--changed", *second, box={"name": "Box"})
    assert designer.reprinted() == {"Block two": 3}
    assert ("will mix" in report) == mixes
    assert "--only" not in report
    assert "no card has changed" in designer.build([STRONGER_GUARD, SCOUT], "--changed", *first, box={"name": "Box"})


def test_a_changed_board_or_piece_is_mentioned_until_it_is_built(designer):
    designer.build([GUARD], board={"size": "100 x 100"}, pieces=[{"name": "Coin", "size": "20 x 20"}])
    edited = {"board": {"size": "120 x 100"}, "pieces": [{"name": "Coin", "size": "20 x 20", "copies": 2}]}
    assert re.findall(r"--only (\w+)", designer.build([GUARD], "--changed", **edited)) == ["pieces", "board"]
    designer.build([GUARD], "--only", "board", **edited)
    assert re.findall(r"--only (\w+)", designer.build([GUARD], "--changed", **edited)) == ["pieces"]


_CARDS = st.fixed_dictionaries(
    {"name": st.sampled_from("AB"), "text": st.sampled_from(["Block one", "Block two"]), "copies": st.integers(1, 3)}
)


@pytest.mark.slow
@settings(max_examples=12)
@given(st.lists(st.lists(_CARDS, min_size=1, max_size=4), min_size=2, max_size=3))
def test_each_run_prints_and_withdraws_exactly_the_difference(versions):
    def deck(cards):
        return Counter((card["name"], card["text"]) for card in cards for _ in range(card["copies"]))

    with tempfile.TemporaryDirectory() as folder:
        designer = Designer(Path(folder))
        designer.build(versions[0])
        for old, new in pairwise(versions):
            report = designer.build(new, "--changed")
            assert (designer.reprinted() or {}) == Counter(text for _, text in (deck(new) - deck(old)).elements())
            assert sum(int(line.split()[0]) for line in taken_out(report)) == (deck(old) - deck(new)).total()


def test_an_edited_icon_changes_every_card_that_has_the_same_words(tmp_path):
    designer = Designer(tmp_path)
    cards = [{"name": name, "text": "Block one ♜."} for name in ("Guard", "Wall")]
    designer.build(cards, icons={"ward": {"glyph": "shield", "characters": "♜"}})
    designer.build(cards, "--changed", icons={"ward": {"glyph": "tower", "characters": "♜"}})
    assert designer.reprinted() == {"Block one": 2}


def test_a_placeholder_for_another_picture_is_a_change(designer):
    designer.build([{"name": "Guard", "front": "first.png"}], "--placeholders")
    report = designer.build([{"name": "Guard", "front": "second.png"}], "--placeholders", "--changed")
    assert taken_out(report) == ["1 x Guard"]


def test_a_new_font_changes_a_finished_face_that_is_set_in_it(designer):
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88"><text y="40" font-family="own">Guard</text></svg>'
    )
    write(designer.game / "guard.svg", svg)
    for file, options in ((body_file(), ()), (display_file(), ["--changed"])):
        shutil.copy(file, designer.game / "own.ttf")
        report = designer.build(
            [{"front": "guard.svg"}], "--backs", "none", *options, fonts={"own": {"regular": "own.ttf"}}
        )
    assert taken_out(report) == ["1 x guard"]


def test_a_back_that_only_asks_whether_a_card_has_a_field_follows_that_card(designer):
    layouts = {"back": [{"rect": [0, 0, "width", "height"], "fill": "{{ 'blue' if 'flying' in card else 'red' }}"}]}
    designer.build([GUARD, SCOUT], layouts=layouts)
    designer.build([GUARD, {**SCOUT, "flying": "yes"}], "--changed", layouts=layouts)
    backs = pages(designer.built / "changed.pdf")[1]
    assert backs.patch("blue") and not backs.patch("red")


@pytest.mark.slow
@pytest.mark.parametrize("options", [["--bleed", 3], ["--backs", "separate"], ["--lang", "fr"]], ids=str)
def test_a_finished_face_and_a_markdown_rulebook_are_followed_under_any_options(designer, options):
    cards = [{"name": "Guard", "front": "guard.png"}, SCOUT]

    def build(colour, rule, *more):
        flat_picture(designer.game / "guard.png", colour)
        write(designer.game / "RULES.md", f"## Play\n\n{rule}\n")
        return designer.build(cards, *options, *more, rules="RULES.md", title="Game")

    build("red", "Draw one.")
    assert build("red", "Draw one.", "--changed") == "Game: no card has changed since the last build.\n"
    report = build("blue", "Draw two.", "--changed")
    assert taken_out(report) == ["1 x Guard"] and "The rulebook changed" in report
    [changed] = designer.out.glob("game*/changed.pdf")
    assert pages(changed)[0].patch("blue")
    assert changed.with_name("changed-backs.pdf").exists() == ("separate" in options)
