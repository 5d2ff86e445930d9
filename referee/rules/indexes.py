"""An edition's search index, built once for its rules."""

from collections.abc import Iterable
from pathlib import Path

from referee.cache import cached, stamp
from referee.edition import Edition
from referee.rules.search.index import Index, build_index


def index_of(edition: Edition) -> Index:
    def build() -> tuple[Index, Iterable[tuple[str, str]]]:
        from importlib.resources import files

        from generator.common.problems import Problems
        from generator.source.files.yaml_file import read_yaml

        file = Path(str(files("pnp_content"))) / "vocabulary.yaml"
        sources = [stamp(file)]
        return build_index(edition, read_yaml(file, Problems())), sources

    cards = [(card["name"], card.get("type")) for card in edition["cards"]]
    code = [stamp(file) for file in sorted(Path(__file__).parent.glob("search/*.py"))]
    return cached(["index", edition["rules"], edition["glossary"], cards, code], build)
