"""One version of a game as a zip for strangers: its PDFs for each language, paper and ink, and nothing private."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path

from pydantic import BaseModel, Field, ValidationError

from generator.common.problems import Problems, UserError
from generator.common.wording import texts_in
from generator.printing.cover import cover
from generator.printing.exports.file_names import zipped
from generator.printing.kit import Kit, draw_kit
from generator.printing.output.builds import files_of
from generator.printing.output.differences import Entry, compare, entries_of
from generator.printing.output.folder import output_folder
from generator.printing.output.record import fields_of, items_of
from generator.printing.output.writing import write_files
from generator.printing.paper import A4, Backs, Ink, Paper, PrintOptions
from generator.printing.raster import render, to_png
from generator.source.files.locate import names_picture
from generator.source.model.components import Design
from generator.source.model.game import Game
from generator.source.model.markup import parse, unlinked
from generator.source.readers.fields import plain_heading

RELEASES_FILE = "releases.json"
_VERSION = 1
_PAPERS = A4, Paper("letter")
_COVER_PIXELS = 1600, 1200


class _Releases(BaseModel, extra="forbid"):
    version: int = Field(le=_VERSION)
    releases: dict[str, list[Entry]]
    """What each version printed, oldest first."""


def draw_editions(games: Sequence[Game], backs: Backs, problems: Problems) -> dict[str, Kit]:
    """`games` are one game in each of its languages. Each kit is under the name of its folder in the zip."""
    kits = {}
    for game, paper, ink in product(games, _PAPERS, Ink):
        language = f"{game.language}/" if games[1:] else ""
        folder = f"{language}{paper.label}-{'low-ink' if ink == Ink.LOW else 'colour'}"
        kits[folder] = draw_kit(game, PrintOptions(paper, backs, ink=ink), problems)
        problems.stop_on_errors()
    return kits


def write_release(kits: dict[str, Kit], out: Path, may_replace: bool) -> tuple[Path, list[str]]:
    """Returns the zip's path, and the lines of its list of changes."""
    kit = next(iter(kits.values()))
    game, stem = kit.game, f"{kit.game.name}-" + re.sub(r"[^\w.+-]+", "-", kit.game.version).strip(".-")[:60]
    file, printed = out / f"{stem}.zip", entries_of(items_of(kit, partial(_public_fields, kit)))
    with output_folder(out / game.name, game) as folder:
        record = _read_releases(folder.path / RELEASES_FILE)
        folder.adopt(RELEASES_FILE)  # the designer may have kept this file without the manifest
        record.releases[game.version] = printed
        changes = _changes(record.releases, game)
        data = zipped({f"{stem}/{name}": content for name, content in _contents(kits, changes)})
        if file.exists() and file.read_bytes() != data and not may_replace:
            cure = "Give this one a new 'version' in game.yaml or, if nobody has that zip yet, add --replace."
            raise UserError(f"{file} is there already, and is different. {cure}")
        folder.put(RELEASES_FILE, record.model_dump_json().encode())
        write_files({file: data})
        folder.commit()
    return file, changes


def _contents(kits: dict[str, Kit], changes: list[str]) -> Iterator[tuple[str, bytes]]:
    kit = next(iter(kits.values()))
    game, say = kit.game, kit.game.locale.say
    heading = [*filter(None, [game.title, game.tagline, kit.options.byline]), ""]
    folders = [f"{name}/  ({say(f'release.{each.options.ink}')})" for name, each in kits.items()]
    credits = [
        say("sheets.author", author=game.author) if game.author else "",
        "".join(span.text for span in parse(unlinked(game.rulebook.notice), ())) if game.rulebook else "",
        kit.icon_credit,
        say("release.made_with"),
    ]
    texts = {
        "README.txt": [say("release.contents"), "", *folders],
        "CREDITS.txt": [say("release.credits"), "", *filter(None, credits)],
        "CHANGES.txt": changes,
    }
    for name in filter(texts.get, texts):
        yield name, "\r\n".join([*heading, *texts[name], ""]).encode(errors="replace")
    yield "cover.png", to_png(next(render([(cover(kit, _COVER_PIXELS[0] / _COVER_PIXELS[1]), _COVER_PIXELS)])))
    for folder, each in kits.items():
        for part, document in each.documents():
            yield from ((f"{folder}/{name}", side.pdf) for name, side in files_of(f"{part}.pdf", document).items())


def _public_fields(kit: Kit, design: Design) -> str:
    """The fields that a layout reads and that name no file. The others may be the designer's private notes."""
    asked = kit.drawer.checks.asked_of(design) - {"layout", "back"}
    fields = {key: value for key, value in json.loads(fields_of(design)).items() if plain_heading(key) in asked}
    return json.dumps({key: value for key, value in fields.items() if not any(map(names_picture, texts_in(value)))})


def _changes(releases: dict[str, list[Entry]], game: Game) -> list[str]:
    """The lines that list the changes since the release before this one. A first release has none."""
    versions, say = list(releases), game.locale.say
    if not (position := versions.index(game.version)):
        return []
    old, new = (
        [each._replace(name=say(f"parts.{each.part}")) if each.fields is None else each for each in releases[version]]
        for version in versions[position - 1 : position + 1]
    )
    lines = list(compare(old, new, with_looks=True).lines(game.locale))
    return [say("release.changes", version=versions[position - 1]), "", *(lines or [say("release.unchanged")])]


def _read_releases(file: Path) -> _Releases:
    if not file.is_file():
        return _Releases(version=_VERSION, releases={})
    try:
        return _Releases.model_validate_json(file.read_bytes())
    except ValidationError:
        cure = "Move it away to release with no list of changes."
        raise UserError(f"{file} is damaged, or from a later pnp. {cure}") from None
