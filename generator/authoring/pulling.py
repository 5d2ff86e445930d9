"""Card files that are copies of a web address: fetching one, and renewing them without losing an edit made here.

Only `pnp new`, `pnp pull` and the preview's button use the network.
"""

import json
import mimetypes
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from http.client import HTTPException
from ipaddress import ip_address
from itertools import count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import parse_qsl, quote, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from generator.common import limits
from generator.common.problems import Problems, UserError, error_at
from generator.printing.output.differences import Entry, compare, entries_in
from generator.printing.output.writing import digest, digest_of, write_files
from generator.refereeing import read_with_settings
from generator.source.files import gate, locate
from generator.source.files.locate import GAME_FILE
from generator.source.model.game_file import DeckEntry
from generator.source.model.locale import Locale
from generator.source.readers.cards.files import read_entries
from generator.source.readers.game_folder import GameFolderReader
from generator.source.readers.options import ReadingOptions
from generator.source.readers.translation.translator import Asked
from generator.source.templating.fill_ins import filled_in

SECONDS = 30
_ENOUGH = limits.FILE_BYTES + 1
_GOOGLE_PAGE = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/(?:edit|\w*view|pubhtml)\b.*|/)?")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_SHARING = "In Google Sheets, choose Share, and let anyone with the link view it. Elsewhere, link to the raw file."
PULLED_FILE = ".pnp-pulled.json"
"""In the game's folder: the digest of each copy as it was fetched, by which a later edit is known."""


class Download(NamedTuple):
    data: bytes
    suffix: str
    """Such as '.csv'. It is empty if neither the address nor the server shows what kind of card file this is."""


def file_address(link: str, suffix: str = "") -> str:
    """Where the file itself is. Only a Google sheet's differs from the link, which leads to a page.

    Such a sheet comes in the format of `suffix`. Without one, a link to a tab gives that tab, and any other gives all.
    """
    link, parts = link.strip(), urlsplit("")
    with suppress(ValueError):
        parts = urlsplit(link)
    if not (parts.hostname and (parts.scheme == "https" or (parts.scheme == "http" and _is_loopback(link)))):
        raise UserError(f"'{link[:200]}' is not an https:// address. Plain http:// is only for this computer.")
    if not (page := _GOOGLE_PAGE.fullmatch(parts.path)):
        return quote(link.partition("#")[0], safe="%/:?&=@+,;[]!$'()*~")
    given = dict([*parse_qsl(parts.query), *parse_qsl(parts.fragment)])
    suffix = suffix if suffix in locate.SPREADSHEET_SUFFIXES else ".csv" if "gid" in given else ".xlsx"
    keys = ("resourcekey",) if suffix in locate.WORKBOOK_SUFFIXES else ("gid", "single", "resourcekey")
    action, key = ("pub", "output") if page[1] else ("export", "format")
    query = urlencode({key: suffix[1:]} | {name: given[name] for name in keys if name in given})
    return f"{parts.scheme}://{parts.netloc}/spreadsheets/d/{page[1] or ''}{page[2]}/{action}?{query}"


def download(address: str) -> Download:
    """`address` is from `file_address`. Raises UserError, whatever goes wrong."""
    result: Future[Download] = Future()

    def fetch() -> None:
        try:
            result.set_result(_fetch(address))
        except Exception as error:
            result.set_exception(error)

    # A socket's timeout starts again with every byte, and does not cover looking up the name.
    threading.Thread(target=fetch, daemon=True).start()
    try:
        return result.result(SECONDS)
    except TimeoutError:
        reason = f"it did not arrive in {SECONDS} seconds. Try again."
    except HTTPError as error:
        error.close()
        advice = f"It may be private, or gone. {_SHARING}" if error.code in (401, 403, 404, 410) else "Try again later."
        reason = f"the server answered with error {error.code}. {advice}"
        reason = "it redirects in a circle, or to something that is not on the web." if error.code < 400 else reason
    except UserError as error:
        reason = str(error)
    except (OSError, HTTPException, ValueError) as error:
        reason = f"the connection failed ({getattr(error, 'reason', error)}). Check the address, and try again."
    raise UserError(f"Cannot fetch {address}: {reason}")


def _fetch(address: str) -> Download:
    opener = build_opener(_CheckedRedirects, ProxyHandler({} if _is_loopback(address) else None))
    with opener.open(Request(address, headers={"User-Agent": "ascension-pnp"}), timeout=2 * SECONDS) as reply:
        if (reply.length or 0) > limits.FILE_BYTES or len(data := reply.read(_ENOUGH)) == _ENOUGH:
            raise UserError(f"it is over the limit of {limits.FILE_BYTES // 10**6} MB. Split it up.")
        if reply.length:
            raise UserError("the reply was cut short. Try again.")
    if (kind := reply.headers.get_content_type()) == "text/html" or _WEB_PAGE.match(data):
        raise UserError(f"it gave a web page, such as one to sign in, so it may be private. {_SHARING}")
    parts = urlsplit(address)
    asked = [f".{value}" for key, value in parse_qsl(parts.query) if key in ("format", "output")]
    named = [PurePosixPath(name).suffix.lower() for name in (reply.headers.get_filename(""), parts.path)]
    clues = [*named, *asked, mimetypes.guess_extension(kind)]
    return Download(data, next((clue for clue in clues if clue in locate.CARD_FILE_SUFFIXES), ""))


class _CheckedRedirects(HTTPRedirectHandler):
    """urllib refuses a redirect to a local file, but by itself it would follow one to FTP or to plain HTTP."""

    def redirect_request(self, request: Request, reply: Any, *details: Any) -> Request | None:
        target = details[-1]
        is_local = request.type == urlsplit(target).scheme == "http" and _is_loopback(target)
        if urlsplit(target).scheme != "https" and not is_local:
            reply.close()
            raise UserError(f"it redirects to {target[:200]}, which is not an https:// address.")
        return super().redirect_request(request, reply, *details)


def _is_loopback(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def pulled_record(digests: dict[str, str]) -> bytes:
    return json.dumps({"version": 1, "files": digests}, indent=2).encode()


def pull(file: Path, tell: Callable[[str], None], may_replace: bool = False) -> None:
    """Renews every copy in a game, or none. `tell` gets each address before it is fetched, and then what changed."""
    if file.name != GAME_FILE or not file.exists():
        raise UserError(f"Only a game with a {GAME_FILE} can be pulled. Start one with: pnp new DIR --from ADDRESS")
    reader, home = GameFolderReader(gate.behind_gate(file), Problems(), Asked()), file.parent
    fetched, before = _fetch_all(reader, tell), _entries(file, Problems())
    digests, files, notes = dict[str, str](), dict[Path, bytes](), []
    with suppress(OSError, ValueError, LookupError, TypeError):  # without a record, every copy counts as edited
        digests = dict(json.loads((home / PULLED_FILE).read_bytes())["files"])
    for name, data in fetched.items():
        copy, found = home / name, digest_of(home / name)
        if found not in (None, digests.get(name), digest(data)):
            if not may_replace and digest(data) == digests.get(name):
                notes.append(f"{name} has nothing new at its source, so the edits that were made here stay.")
                continue
            spare = next(path for n in count(1) if not (path := copy.with_stem(f"{copy.stem}-edited-{n}")).exists())
            if not may_replace:
                fault = f"{copy} is not as it was last fetched, so it may hold edits. Nothing was changed."
                cure = f"Make those edits at its source. Then 'pnp pull --replace' keeps this copy as {spare.name}."
                raise UserError(f"{fault} {cure}")
            write_files({spare: copy.read_bytes()})
            notes.append(f"The edited {name} is now {spare.name}.")
        digests[name] = digest(data)
        files |= {} if found == digests[name] else {copy: data}
    write_files({**files, home / PULLED_FILE: pulled_record(digests)})
    after = _entries(file, problems := Problems())
    if before is None or after is None:
        notes.append("The copy is up to date. What changed is unknown, since the game has or had mistakes.")
    else:
        notes += list(compare(before, after).lines(Locale())) or ["No card has changed."]
    for line in notes:
        tell(line)
    problems.stop_on_errors()


def _fetch_all(reader: GameFolderReader, tell: Callable[[str], None]) -> dict[str, bytes]:
    """What each source gave, by the path of its copy in the game's folder. Several decks may share one workbook."""
    decks = [(_copy_of(deck, reader.file.parent), deck) for deck in reader.entry.decks if deck.source]
    if not decks:
        raise UserError(f"No deck in {reader.file} has a 'source', the web address that its cards come from.")
    addresses: dict[str, str] = {}
    for name, deck in decks:
        address = file_address(deck.source, Path(name).suffix.lower())
        if addresses.setdefault(name, address) != address:
            raise error_at(deck.place("source"), f"{name} has another source already. Give this deck its own file.")
    fetched = {}
    for name, address in addresses.items():
        tell(f"Fetching {name} from {address}")
        fetched[name] = download(address).data
    for name, deck in decks:
        _check_cards(name, fetched[name], reader.sheet_options(deck))
    return fetched


def _copy_of(deck: DeckEntry, home: Path) -> str:
    """A game from a stranger chooses this path, so it may lead only to a card file among the game's own."""
    place = deck.place("cards")
    if isinstance(deck.cards, str) and (path := (home / locate.local_path(deck.cards, place)).resolve()).is_relative_to(
        home
    ):
        name = path.relative_to(home)
        is_hidden = any(part.startswith(".") for part in name.parts)
        if name.suffix.lower() in locate.CARD_FILE_SUFFIXES and name.name.lower() != GAME_FILE and not is_hidden:
            return name.as_posix()
    raise error_at(place, "beside 'source', 'cards' must name a card file in the game's folder, such as cards.csv.")


def _check_cards(name: str, data: bytes, options: ReadingOptions) -> None:
    """Refuses a file with no cards at all. One with a mistake in a cell is kept, and that is reported later."""
    with TemporaryDirectory() as folder:
        (file := Path(folder, Path(name).name)).write_bytes(data)
        with (problems := Problems()).gathering():
            if read_entries(gate.behind_gate(file), options, problems):
                return
    reason = next((f" ({problem.message})" for problem in problems if problem.is_error), "")
    raise UserError(f"No cards could be read from what came for {name}, so nothing was changed.{reason}")


def _entries(file: Path, problems: Problems) -> list[Entry] | None:
    """None if the game has mistakes, since a card that cannot be read would seem to have gone."""
    with problems.gathering():
        entries = entries_in(filled_in(read_with_settings(file, problems, ReadingOptions()), problems))
    return None if any(problem.is_error for problem in problems) else entries
