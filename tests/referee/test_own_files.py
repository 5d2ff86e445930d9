"""Whatever trusted.json and not-entered.json hold, they are read rightly or not at all, and keep what is put in."""

import json

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from generator.common.problems import UserError
from referee.home import data_folder
from referee.trust import is_trusted, set_trust
from referee.web.watcher import NotEntered
from tests.support.table import fresh_home

TEXT = st.sampled_from(["/a", "/b", "id"]) | st.text(max_size=3)
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)
TOO_DEEP = b"[" * 100_000


def files(version_key, list_key, items):
    """Sound files, files with one part wrong, and any bytes."""
    listed = st.lists(items, max_size=3) | st.lists(items | JSON, max_size=3) | JSON
    shaped = st.fixed_dictionaries({version_key: st.sampled_from([1, 1, 1, 2, "1"]), list_key: listed})
    return st.one_of(shaped, shaped, JSON).map(lambda value: json.dumps(value).encode()) | st.binary(max_size=9)


@given(files("format", "folders", TEXT), st.booleans())
@example(TOO_DEEP, True)
def test_any_trusted_file_is_refused_and_left_alone_or_keeps_its_other_folders(held, is_allowed):
    with fresh_home():
        (file := data_folder() / "trusted.json").write_bytes(held)
        try:
            set_trust("/a", is_allowed)
        except UserError as error:
            assert str(file) in str(error) and file.read_bytes() == held
            with pytest.raises(UserError):
                is_trusted("/a")
        else:
            assert is_trusted("/a") == is_allowed
            assert set(json.loads(file.read_bytes())["folders"]) - {"/a"} == set(json.loads(held)["folders"]) - {"/a"}


ENTRY = st.fixed_dictionaries({"id": TEXT, "words": TEXT, "reason": TEXT})


@given(files("version", "entries", ENTRY), ENTRY)
@example(TOO_DEEP, {"id": "a", "words": "", "reason": ""})
def test_any_not_entered_file_gives_only_whole_entries_and_takes_another(held, new):
    with fresh_home():
        (data_folder() / "not-entered.json").write_bytes(held)
        earlier = NotEntered().entries
        assert all(type(entry[key]) is str for entry in earlier for key in new)
        others = [entry for entry in earlier if entry["id"] != new["id"]]
        NotEntered().add(new["id"], new["words"], new["reason"])
        assert NotEntered().entries == [*others, new]
        NotEntered().dismiss(new["id"])
        assert NotEntered().entries == others


@given(st.lists(ENTRY, max_size=3), JSON.filter(lambda value: not isinstance(value, dict)))
def test_one_broken_entry_does_not_hide_the_others(entries, broken):
    with fresh_home():
        (data_folder() / "not-entered.json").write_text(json.dumps({"entries": [broken, *entries]}), encoding="utf-8")
        assert NotEntered().entries == entries


def test_only_the_latest_entries_that_were_not_entered_are_kept():
    data_folder().mkdir()
    kept = NotEntered()
    for number in range(201):
        kept.add(str(number), "Ann scores 1", "The game is over.")
    assert [entry["id"] for entry in NotEntered().entries] == [str(number) for number in range(1, 201)]
