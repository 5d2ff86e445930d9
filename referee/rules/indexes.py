"""An edition's search indexes, built once for its rules."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from generator.common.cache import Stamp, stamp
from referee.cache import cached_json
from referee.edition import Edition
from referee.rules import search_model
from referee.rules.search.index import Index, Progress, build_index
from referee.rules.search.words import Vocabulary

if TYPE_CHECKING:
    from referee.rules.search.meaning import Meanings


def index_of(edition: Edition, on_progress: Progress = lambda done, total: None) -> Index:
    """`on_progress` is called only if the index has to be built."""

    def build() -> tuple[Index, Iterable[Stamp]]:
        sources = [stamp(_vocabulary_file())]
        return build_index(edition, vocabulary(), on_progress), sources

    cards = [(card["name"], card.get("type")) for card in edition["cards"]]
    return cached_json(["index", edition["rules"], edition["glossary"], cards, edition.get("language")], build)


def meanings_of(edition: Edition, on_progress: Progress = lambda done, total: None) -> "Meanings | None":
    if not (lacks_examples(edition) and (encoder := search_model.load())):
        return None
    from referee.rules.search.meaning import Meanings

    return Meanings(edition["rules"], encoder, on_progress)


def lacks_examples(edition: Edition) -> bool:
    """Rules that have example questions are found well by their words, so they do not wait for the model."""
    return 2 * sum(bool(rule["questions"]) for rule in edition["rules"]) < len(edition["rules"])


def vocabulary() -> Vocabulary:
    from generator.common.problems import Problems
    from generator.source.files.yaml_file import read_yaml

    loaded: Vocabulary = read_yaml(_vocabulary_file(), Problems())
    return loaded


def _vocabulary_file() -> Path:
    from importlib.resources import files

    return Path(str(files("pnp_content"))) / "vocabulary.yaml"
