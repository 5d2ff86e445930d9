"""The games that a question is about, and their search indexes."""

from collections.abc import Iterable
from pathlib import Path

from generator.source.locate import bundled_games, find_game
from generator.source.problems import UserError
from referee.edition import Edition, load_edition
from referee.rules.cache import cached, stamp
from referee.rules.search.index import Index, build_index
from referee.table.current import current_edition


def chosen_edition(game: str | None) -> Edition | None:
    """The game named or else the current one. The current game keeps the rules that it started with."""
    current = current_edition(game) if game is None or Path(game).name == game else None
    return current if current or game is None else _edition_in(find_game(game))


def editions_to_consult(game: str | None) -> list[Edition]:
    edition = chosen_edition(game)
    if edition and not edition["rules"]:
        raise UserError(
            f"{edition['title']} has no rules to look in. Name a rules file under 'rules' in its game.yaml."
        )
    return [edition] if edition else bundled_editions()


def bundled_editions() -> list[Edition]:
    """Base games come before their expansions."""
    return sorted(map(_edition_in, bundled_games().values()), key=lambda edition: len(lineage(edition)))


def lineage(edition: Edition) -> set[str]:
    """The names of the game and of those that it expands."""
    return {edition["name"], *(rule["id"].rpartition("/")[0] for rule in edition["rules"])}


def index_of(edition: Edition) -> Index:
    def build() -> tuple[Index, Iterable[tuple[str, str]]]:
        from importlib.resources import files

        from generator.source.problems import Problems
        from generator.source.yaml_file import read_yaml

        file = Path(str(files("pnp_content"))) / "vocabulary.yaml"
        sources = [stamp(file)]
        return build_index(edition, read_yaml(file, Problems())), sources

    cards = [(card["name"], card.get("type")) for card in edition["cards"]]
    return cached(["index", edition["rules"], edition["glossary"], cards], build)


def _edition_in(file: Path) -> Edition:
    def load() -> tuple[Edition, Iterable[tuple[str, str]]]:
        from generator.source.loading import load_game

        # Stamped first, so that an edit made while the edition loads is noticed next time.
        sources = [stamp(source) for source in load_game(str(file)).files]
        return load_edition(str(file)), sources

    return cached(["edition", str(file)], load)
