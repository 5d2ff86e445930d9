import json
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from generator.printing.output.differences import Entry, compare
from tests.support.pnp import pnp, write
from tests.support.workshop import make_game

GUARD = {"name": "Guard", "cost": 3, "text": "Block one."}
SCOUT = {"name": "Scout", "copies": 2}
NOTHING = {"added": [], "removed": [], "changed": []}


@pytest.fixture(autouse=True)
def in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def diff(old, new, *options):
    return pnp("diff", write(Path("old.yaml"), old), write(Path("new.yaml"), new), *options)


def test_two_files_differ_by_names_and_fields():
    old, new = [GUARD, SCOUT], [{"name": "Spy"}, {**GUARD, "cost": 4, "text": "", "copies": 2, "Hit Points": 1}]
    fields = {"cost": [3, 4], "text": ["Block one.", None], "copies": [1, 2], "Hit Points": [None, 1]}
    changed = [{"name": "Guard", "fields": fields}]
    assert diff(old, new, "--json").json() == {"added": ["Spy"], "removed": ["Scout"], "changed": changed}
    edits = 'Guard: Hit Points – → 1; cost 3 → 4; copies 1 → 2; text "Block one." → –'
    assert diff(old, new).out.splitlines() == ["Spy: new", "Scout: removed", edits]


def test_neither_order_nor_format_is_a_difference():
    sheet = write(Path("cards.csv"), "Qty,Name,Cost,Text\n2,Scout,,\n1,Guard,3,Block one.\n")
    assert pnp("diff", write(Path("old.yaml"), [GUARD, SCOUT]), sheet, "--json").json() == NOTHING


def test_of_two_cards_with_one_name_the_edited_one_is_found():
    old = [{**GUARD, "cost": cost} for cost in (1, 2, 3)]
    assert diff(old, [old[2], {**GUARD, "cost": 9}, old[0]]).out == "Guard: cost 2 → 9\n"


def test_a_long_text_is_cut_down_to_its_edit():
    words = [f"w{number}" for number in range(60)]
    old, new = ({"name": "A", "text": " ".join([*words[:30], each, *words[30:]])} for each in ("one", "two"))
    assert diff([old], [new]).out == 'A: text "… w27 w28 w29 one w30 w31 w32 …" → "… w27 w28 w29 two w30 w31 w32 …"\n'


def test_pieces_boards_and_moves_between_decks_count_too():
    def game(name, size, *decks):
        decks = [{"name": deck, "cards": cards} for deck, cards in zip("ab", decks, strict=True)]
        return make_game(Path(name), [], decks=decks, pieces=[{"name": "Coin", "size": size}], board={"size": 9 * size})

    assert pnp(
        "diff", game("old", 10, [GUARD, SCOUT], [{"name": "Spy"}]), game("new", 12, [GUARD], [SCOUT, {"name": "Spy"}])
    ).out.splitlines() == [
        "Scout: deck a → b",
        'Coin: size "10 x 10 mm" → "12 x 12 mm"',
        'Board: size "90 x 90 mm" → "108 x 108 mm"',
    ]


def test_one_game_is_compared_with_its_last_build_and_changed_says_the_same():
    game = make_game(Path("game"), [GUARD, SCOUT], pieces=[{"name": "Coin", "size": 20}], box={})
    assert "No build is on record" in pnp("diff", game).err
    pnp("build", game)
    assert pnp("diff", game, "--json").json() == NOTHING
    write(game / "cards.yaml", [{**GUARD, "cost": 4}, SCOUT])
    assert pnp("diff", game).out == "Guard: cost 3 → 4\n"
    assert pnp("build", game, "--changed").out.startswith("Game: edits\n   Guard: cost 3 → 4\nGame: take out")
    assert pnp("diff", game, "--json").json() == NOTHING
    assert "Guard: cost 3 → 4" in pnp("build", game, "--unprinted", 1).out


def test_the_last_build_of_another_game_is_not_compared():
    pnp("build", make_game(Path("a/game"), [GUARD]))
    assert "holds the output of" in pnp("diff", make_game(Path("b/game"), [SCOUT])).err


def test_a_record_of_the_second_format_has_no_fields_to_compare_until_the_next_build():
    game = make_game(Path("game"), [GUARD, SCOUT])
    pnp("build", game)
    record = json.loads((file := Path("output/game/printed.json")).read_bytes())
    assert record["version"] == 3
    states = [[[item[:9], copies] for item, copies in state] for state in record["states"]]
    write(file, json.dumps({"version": 2, "states": states}))
    write(game / "cards.yaml", [{**GUARD, "cost": 4}, {**SCOUT, "copies": 3}])
    result = pnp("diff", game)
    assert result.out == "Scout: copies 2 → 3\n" and "only names and copies" in result.err
    report = pnp("build", game, "--changed").out
    assert report.count("1 x Guard") == 2 and report.count("1 x Scout") == 1
    write(game / "cards.yaml", [{**GUARD, "cost": 5}, {**SCOUT, "copies": 3, "cost": 1}])
    assert pnp("diff", game).out == "Guard: cost 4 → 5\nScout: cost – → 1\n"


DESIGNS = st.tuples(st.sampled_from("ab"), st.sampled_from("ABC"), st.sampled_from(["{}", '{"n": 1}', '{"n": 2}']))
ENTRIES = st.dictionaries(DESIGNS, st.integers(1, 3)).map(
    lambda copies: [Entry("cards", *design, count) for design, count in copies.items()]
)


@given(ENTRIES, ENTRIES)
def test_a_difference_leads_from_the_old_cards_to_the_new(old, new):
    def cards(entries):
        return Counter((entry.name, entry.fields, entry.copies) for entry in entries)

    added, removed, edits = compare(old, new)
    gone, come = [*removed, *(edit.old for edit in edits)], [*added, *(edit.new for edit in edits)]
    assert cards(old) - cards(gone) + cards(come) == cards(new)
    assert compare(new, new[::-1]) == ([], [], [])
