"""Whatever a game is started from or renewed with, its cards all arrive, or a message says why not."""

import json
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import pytest
import yaml
from hypothesis import HealthCheck, example, given, settings
from hypothesis import strategies as st

from generator.authoring.pulling import PULLED_FILE, file_address
from generator.common.problems import UserError
from tests.support.pnp import pnp, write
from tests.support.sheets import fields, listing
from tests.support.web import running_site
from tests.support.workshop import contents

SLOW = settings(max_examples=settings.default.max_examples // 3, suppress_health_check=[HealthCheck.too_slow])
FORMATS = {
    ".csv": "name,qty\n{},2\n",
    ".TSV": "name\tqty\n{}\t2\n",
    ".json": '[{{"name": "{}", "qty": 2}}]',
    ".yaml": "- {{name: {}, qty: 2}}\n",
}
STEMS = ["foes", "foes.red", "Gear #2", "no", "a: b", "été", "it's", "x,", "null", "game"]


@pytest.fixture(scope="module")
def site():
    with running_site() as site:
        yield site


@pytest.mark.slow
@SLOW
@given(st.lists(st.tuples(st.sampled_from(STEMS), st.sampled_from([*FORMATS])), min_size=1, max_size=4, unique=True))
@example([("foes", ".csv"), ("foes.red", ".csv"), ("foes", ".json")])
def test_each_file_of_a_folder_is_a_deck_or_is_named(tmp_path_factory, files):
    folder = tmp_path_factory.mktemp("any")
    names = {f"Card{number}": stem + suffix for number, (stem, suffix) in enumerate(files)}
    names = {card: name for card, name in names.items() if name != "game.yaml"} or {"Card": "a.csv"}
    for card, name in names.items():
        write(folder / "old" / name, FORMATS[Path(name).suffix].format(card))
    result = pnp("new", folder / "new", "--from", folder / "old")
    assert result.code == 0, result.err
    cards = fields(listing(folder / "new"), "name")
    assert all(card in cards or f"{name} is taken for a translation" in result.err for card, name in names.items())
    assert all((folder / "new" / name).is_file() for name in names.values())


LINK_PARTS = "https:// docs.google.com /spreadsheets /u/0 /d/ e/ 1a-B /edit /pubhtml ? # & gid=7 @ [ : % é /".split()


@given(st.lists(st.sampled_from([*LINK_PARTS, " ", "\t"]), max_size=9).map("".join), st.sampled_from(["", "https://"]))
def test_any_link_is_refused_or_gives_a_secure_address(rest, start):
    try:
        address = file_address(start + rest)
    except UserError as error:
        assert "not an https:// address" in str(error)
    else:
        assert address.startswith("https://") and "#" not in address
        assert file_address(address) == address


@given(
    st.from_regex(r"[A-Za-z0-9_-]{20,44}", fullmatch=True),
    st.sampled_from(["/edit?gid={}", "/edit#gid={}", "/edit?usp=sharing&gid={0}#gid={0}", "/htmlview#gid={}&range=A1"]),
    st.integers(0, 2**31),
)
def test_a_link_to_a_tab_asks_for_that_tab(sheet, ending, tab):
    parts = urlsplit(file_address(f"https://docs.google.com/spreadsheets/d/{sheet}{ending.format(tab)}"))
    assert (parts.netloc, parts.path) == ("docs.google.com", f"/spreadsheets/d/{sheet}/export")
    assert parse_qs(parts.query) == {"format": ["csv"], "gid": [str(tab)]}


FIRST, MINE = b"name,cost\nGuard,3\n", b"name,cost\nGuard,3\nMine,9\n"
BODY_PARTS = [b"name,cost\n", b"Spy,2\n", b'"', b"\xff", b"\0", b"<html>", b"\xef\xbb\xbf", b"\r", b"PK", b","]
BODIES = st.lists(st.sampled_from(BODY_PARTS), max_size=4).map(b"".join) | st.just(b"name,cost\nSpy,2\n")
RECORDS = st.recursive(
    st.sampled_from([None, 1, "", "ab", "cards.csv"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(["files", "cards.csv"]), inner),
    max_leaves=4,
)


@pytest.mark.slow
@SLOW
@given(BODIES, st.sampled_from([200, 200, 200, 204, 302, 403, 500]), st.booleans(), st.none() | RECORDS, st.booleans())
@example(b"name,cost\nSpy,2\n", 200, True, {"files": [[None, 1], [1, 1]]}, True)
def test_no_reply_and_no_record_loses_an_edit(tmp_path_factory, site, body, status, is_edited, record, may_replace):
    game = tmp_path_factory.mktemp("any") / "game"
    assert pnp("new", game, "--from", site.put("/cards.csv", FIRST)).code == 0
    (game / "cards.csv").write_bytes(MINE if is_edited else FIRST)
    if record is not None:
        write(game / PULLED_FILE, json.dumps(record))
    before = contents(game)
    site.put("/cards.csv", body, status)
    result = pnp("pull", game, *["--replace"] * may_replace)
    if contents(game) == before:
        assert result.code == 1 and result.err.strip()
    else:
        assert (game / "cards.csv").read_bytes() == body and status == 200
        assert not is_edited or (may_replace and (game / "cards-edited-1.csv").read_bytes() == MINE)
        assert "No card has changed" in pnp("pull", game).out or result.code == 1


@pytest.mark.parametrize("text", ["{extends: ../base, title: Mine}", "extends:\n  ../base  # the first\ntitle: Mine\n"])
def test_a_copy_of_an_expansion_changes_only_the_way_to_its_base(tmp_path, text):
    write(tmp_path / "base/game.yaml", {"decks": [{"name": "a", "cards": [{"name": "Buoy"}]}]})
    assert pnp("new", tmp_path / "deep/mine", "--from", write(tmp_path / "more/game.yaml", text).parent).code == 0
    copied = (tmp_path / "deep/mine/game.yaml").read_text(encoding="utf-8")
    assert yaml.safe_load(copied) == {"extends": "../../base", "title": "Mine"}
    assert copied.endswith(text.partition("../base")[2])
