"""Fetching a card file from a web address. Only `pnp new`, `pnp pull` and the preview's button come here."""

import mimetypes
import re
import threading
from concurrent.futures import Future
from contextlib import suppress
from http.client import HTTPException
from ipaddress import ip_address
from pathlib import PurePosixPath
from typing import Any, NamedTuple
from urllib.error import HTTPError
from urllib.parse import parse_qsl, quote, urlencode, urlsplit
from urllib.request import HTTPRedirectHandler, ProxyHandler, Request, build_opener

from generator.common import limits
from generator.common.problems import UserError
from generator.source.files.locate import CARD_FILE_SUFFIXES, SPREADSHEET_SUFFIXES, WORKBOOK_SUFFIXES

SECONDS = 30
_ENOUGH = limits.FILE_BYTES + 1
_GOOGLE_PAGE = re.compile(r"(?:/a/[^/]+)?/spreadsheets(?:/u/\d+)?/d/(e/)?([\w-]+)(?:/(?:edit|\w*view|pubhtml)\b.*|/)?")
_WEB_PAGE = re.compile(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html)", re.IGNORECASE)
_SHARING = "In Google Sheets, choose Share, and let anyone with the link view it. Elsewhere, link to the raw file."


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
    suffix = suffix if suffix in SPREADSHEET_SUFFIXES else ".csv" if "gid" in given else ".xlsx"
    keys = ("resourcekey",) if suffix in WORKBOOK_SUFFIXES else ("gid", "single", "resourcekey")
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
    return Download(data, next((clue for clue in clues if clue in CARD_FILE_SUFFIXES), ""))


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
