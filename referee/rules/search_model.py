"""The model that search by meaning needs: getting it, checking it and loading it."""

import hashlib
import shutil
from contextlib import suppress
from functools import lru_cache
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING

from generator.common.problems import UserError
from referee.edition import Edition
from referee.home import data_folder
from referee.rules.search.index import Progress

if TYPE_CHECKING:
    from referee.rules.search.meaning import Encoder, Meanings

NAME, REVISION = "intfloat/e5-small-v2", "ffb93f3bd4047442299a41ebb6fa998a38507c52"
CHECKSUMS = {
    "tokenizer.json": "d241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66",
    "model.safetensors": "45bfa60070649aae2244fbc9d508537779b93b6f353c17b0f95ceccb1c5116c1",
}
INSTALL_EXTRA = 'install ascension-pnp again with its extra, as in pip install ".[meaning]"'


def folder() -> Path:
    return data_folder() / "search-model"


def has_extra() -> bool:
    return all(map(find_spec, ("numpy", "tokenizers", "safetensors", "huggingface_hub")))


def get(source: Path | None = None) -> None:
    """Copy it from a folder, or download it. A model that is already here stays until the new one is whole."""
    if not has_extra():
        raise UserError(f"Search by meaning is not installed. First {INSTALL_EXTRA}.")
    if source is None and not _wrong_file(folder()):
        return
    if source and (name := _wrong_file(source)):
        raise UserError(f"{source / name} is missing, or is not that file of {NAME} at revision {REVISION}.")
    data_folder().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="search-model-", dir=data_folder()) as scratch:
        for name in CHECKSUMS:
            shutil.copyfile(source / name, Path(scratch, name)) if source else _download(name, scratch)
        if name := _wrong_file(Path(scratch)):
            raise UserError(f"The model's {name} was damaged on its way here. Try again.")
        folder().mkdir(exist_ok=True)
        for name in CHECKSUMS:
            Path(scratch, name).replace(folder() / name)


def remove() -> bool:
    """Returns whether there was a model to remove."""
    if was_there := folder().exists():
        shutil.rmtree(folder())
    return was_there


def load() -> "Encoder | None":
    """It is None without the extra or a sound model. A running server notices when the model comes or goes."""
    if not (folder().exists() and has_extra()):
        return None
    return _load(folder(), tuple(file.stat().st_mtime_ns for name in CHECKSUMS for file in folder().glob(name)))


def meanings_of(edition: Edition, on_progress: Progress = lambda done, total: None) -> "Meanings | None":
    if not (lacks_examples(edition) and (encoder := load())):
        return None
    from referee.rules.search.meaning import Meanings

    return Meanings(edition["rules"], encoder, on_progress)


def lacks_examples(edition: Edition) -> bool:
    """Rules that have example questions are found well by their words, so they need no model."""
    return 2 * sum(bool(rule["questions"]) for rule in edition["rules"]) < len(edition["rules"])


def advice(may_suggest: bool) -> str:
    """Why a game with no examples was searched by its words alone. The suggestion to get the model is made once."""
    command = "run 'referee search-model get'"
    steps = command if has_extra() else f"{INSTALL_EXTRA}, and {command}"
    if folder().exists():
        return "" if load() or not has_extra() else f"The search model cannot be used. To mend it, {steps}."
    with suppress(OSError):
        if may_suggest:
            (data_folder() / "search-model-suggested").touch(exist_ok=False)
            return f"This game has no example questions, so searching by meaning would do better. To add that, {steps}."
    return ""


@lru_cache(maxsize=1)
def _load(place: Path, _times_written: tuple[int, ...]) -> "Encoder | None":
    try:
        from referee.rules.search.meaning import Encoder
    except ImportError:  # Its libraries are here for some other program, at versions that we cannot use.
        return None
    return None if _wrong_file(place) else Encoder(place)


def _wrong_file(place: Path) -> str:
    for name, checksum in CHECKSUMS.items():
        try:
            with (place / name).open("rb") as file:
                if hashlib.file_digest(file, "sha256").hexdigest() != checksum:
                    return name
        except OSError:
            return name
    return ""


def _download(name: str, into: str) -> None:
    """The hub's own client draws the progress bar."""
    from huggingface_hub import hf_hub_download

    try:
        hf_hub_download(NAME, name, revision=REVISION, local_dir=into, token=False)
    except Exception as error:  # Its errors, and those of the libraries under it, have no other base class.
        reason = str(error).strip().partition("\n")[0]
        raise UserError(f"{NAME} could not be downloaded. With no internet, use --from FOLDER.\n{reason}") from None
