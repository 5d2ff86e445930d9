"""Games that 0.2.0 was dealing when it saved them."""

import json
import lzma
from pathlib import Path

from tests.support.referee import referee
from tests.support.table import play, scores, status

SAMPLES = Path(__file__).parent / "stores"


def test_they_play_on_as_they_did_in_that_release(referee_home):
    """The store holds Godslayer in mid-question, Alliances with a move undone, Tower after a corrected turn, and
    Godslayer alone. dealt.json has commands for each, and where they led in 0.2.0."""
    referee_home.mkdir()
    (referee_home / "games.sqlite").write_bytes(lzma.decompress((SAMPLES / "dealt-format-2.sqlite.xz").read_bytes()))
    for commands, expected in json.loads((SAMPLES / "dealt.json").read_text(encoding="utf-8")):
        play(*commands)
        log = [entry["text"].replace("\n", " ") for entry in referee("log", "--json").json()]
        assert {"scores": scores(), "round": status()["round"], "last": log[-1], "entries": len(log)} == expected
