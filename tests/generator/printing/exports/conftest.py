import csv

import pytest

from tests.support.pnp import pnp
from tests.support.workshop import make_game


class Exporter:
    def __init__(self, root):
        self.game, self.out = root / "game", root / "out"

    def attempt(self, kind, cards, *options, **game):
        self.folder = self.out / "game" / kind
        return pnp("export", kind, make_game(self.game, cards, **game), "--out", self.out, *options)

    def __call__(self, kind, cards, *options, **game):
        result = self.attempt(kind, cards, *options, **game)
        assert result.code == 0, result.err
        return result

    def pictures(self):
        return {file.relative_to(self.folder).as_posix() for file in self.folder.rglob("*.png")}

    def copies(self):
        return list(csv.reader((self.folder / "copies.csv").read_text(encoding="utf-8-sig").splitlines()))[1:]


@pytest.fixture
def export(tmp_path):
    return Exporter(tmp_path)
