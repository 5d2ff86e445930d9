"""An edition's search index, built once for its rules."""

from collections.abc import Iterable
from pathlib import Path

from generator.common.cache import Stamp, stamp
from referee.cache import cached_json
from referee.edition import Edition
from referee.rules.search.index import Index, Progress, build_index
from referee.rules.search.words import Vocabulary


def index_of(edition: Edition, on_progress: Progress = lambda done, total: None) -> Index:
    """`on_progress` is called only if the index has to be built."""

    def build() -> tuple[Index, Iterable[Stamp]]:
        sources = [stamp(_vocabulary_file())]
        return build_index(edition, vocabulary(), on_progress), sources

    cards = [(card["name"], card.get("type")) for card in edition["cards"]]
    return cached_json(["index", edition["rules"], edition["glossary"], cards], build)


def vocabulary() -> Vocabulary:
    from generator.common.problems import Problems
    from generator.source.files.yaml_file import read_yaml

    loaded: Vocabulary = read_yaml(_vocabulary_file(), Problems())
    return loaded


def _vocabulary_file() -> Path:
    from importlib.resources import files

    return Path(str(files("pnp_content"))) / "vocabulary.yaml"
