"""Whatever is in printed.json or releases.json, a command uses it or names it, and loses nothing."""

import json
import shutil

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from generator.printing import release
from generator.printing.paper import A4
from tests.support.pnp import pnp
from tests.support.workshop import contents, make_game

FEW = settings(max_examples=settings.default.max_examples // 4)
LAYOUTS = {side: [{"rect": [5, 5, "card.cost", 5]}] for side in ("card", "back")}
JSON_TEXTS = ["", "{", "[]", "7", "null", '{"cost": [null]}', r'{"cost": "\ud800"}', "[" * 2000]
VALUES = st.sampled_from([*JSON_TEXTS, None, 0, -1, 10**9, [], {}, "cards", "box", "moon"])


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """A game that was built and released, and then edited."""
    home = tmp_path_factory.mktemp("built")
    game = make_game(home / "game", [{"name": "Guard", "cost": 3}], LAYOUTS, version="1")
    assert pnp("build", game, "--out", home / "out").code == pnp("release", game, "--out", home / "out").code == 0
    make_game(game, [{"name": "Guard", "cost": 4}], LAYOUTS, version="2")
    return home


def places_in(data):
    """Each list or dict in it, with each of its keys."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from places_in(data[key])


def damaged_copy(built, home, name, place, value):
    """Places are counted from the end of the file, where a card's fields are."""
    shutil.copytree(built, home, dirs_exist_ok=True)
    record = json.loads((file := home / "out/game" / name).read_bytes())
    places = list(places_in(record))[::-1]
    holder, key = places[place % len(places)]
    holder[key] = value
    file.write_text(json.dumps(record))
    return home / "game", "--out", home / "out"


@pytest.mark.slow
@FEW
@given(st.integers(0, 21), VALUES)
@example(2, "{")
@example(2, "[]")
def test_any_print_record(built, tmp_path_factory, place, value):
    arguments = damaged_copy(built, home := tmp_path_factory.mktemp("any"), "printed.json", place, value)
    before = contents(home)
    for command in (["diff"], ["build", "--changed"]):
        result = pnp(*command, *arguments)
        if result.code:
            assert "printed.json is" in result.err
            assert contents(home) == before
    assert result.code or (home / "out/game/changed.pdf").is_file(), "the edited card is printed"
    assert contents(home)["out/game/cards.pdf"] == before["out/game/cards.pdf"]
    assert pnp("build", *arguments).code == 0
    assert pnp("diff", *arguments, "--json").json() == {"added": [], "removed": [], "changed": []}


@pytest.mark.slow
@FEW
@given(st.integers(0, 10), VALUES)
@example(3, "{")
@example(3, "7")
def test_any_record_of_releases(built, tmp_path_factory, place, value):
    arguments = damaged_copy(built, home := tmp_path_factory.mktemp("any"), "releases.json", place, value)
    before = contents(home)
    with pytest.MonkeyPatch.context() as patch:  # only for speed
        patch.setattr(release, "_PAPERS", [A4])
        patch.setattr(release, "_COVER_PIXELS", (40, 30))
        result = pnp("release", *arguments)
    if result.code:
        assert "releases.json is damaged" in result.err
        assert contents(home) == before
    else:
        earlier, now = (json.loads(files["out/game/releases.json"])["releases"] for files in (before, contents(home)))
        assert now.keys() == {*earlier, "2"}
        assert contents(home)["out/game-1.zip"] == before["out/game-1.zip"]
