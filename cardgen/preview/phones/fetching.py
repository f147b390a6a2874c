"""Asks an address which rules it serves, as a phone would."""

import ssl
import time
from concurrent.futures import Future
from http.client import HTTPException
from threading import Thread
from typing import NamedTuple
from urllib.error import URLError
from urllib.parse import urljoin
from urllib.request import HTTPHandler, HTTPSHandler, OpenerDirector, ProxyHandler

from cardgen.preview.phones.addresses import WrongAddress, is_nearby, web_address
from cardgen.site.files import edition_of

SECONDS, MOST_BYTES, MOST_REDIRECTS = 10, 2_000_000, 5
REDIRECTS, NEEDS_LOGIN, NOT_FOUND = (301, 302, 303, 307, 308), (401, 403), (404, 410)
HEADERS = [("User-Agent", "cardgen"), ("Accept", "text/html, */*"), ("Cache-Control", "no-cache")]
MAKE_PUBLIC = "Check the address, and that the site is public, so that it needs no login."


class Published(NamedTuple):
    # After any redirects.
    address: str
    edition: str
    has_offline_file: bool


class Reply(NamedTuple):
    status: int
    location: str
    is_page: bool
    content: bytes


def published_at(address: str) -> Published:
    """Raises `WrongAddress` unless some game's rules site is there."""
    result: Future[Published] = Future()
    deadline = time.monotonic() + SECONDS

    def fetch() -> None:
        try:
            result.set_result(_fetch_site(address, deadline))
        except Exception as failure:
            result.set_exception(failure)

    # A socket's own time limit does not cover looking up a name, or a host that answers slowly.
    Thread(target=fetch, daemon=True).start()
    try:
        return result.result(SECONDS)
    except (OSError, HTTPException, ValueError) as failure:
        raise _no_answer(address, failure) from None


def _fetch_site(pasted: str, deadline: float) -> Published:
    address = pasted
    for _ in range(MOST_REDIRECTS + 1):
        reply = _get(address, deadline)
        if reply.status not in REDIRECTS:
            break
        try:
            address = web_address(urljoin(address, reply.location))
        except (WrongAddress, ValueError):
            message = "That address sends phones on to one that they cannot open."
            raise WrongAddress(message, MAKE_PUBLIC) from None
    else:
        raise WrongAddress("That address sends phones round in a circle.", MAKE_PUBLIC)
    if reply.status in NOT_FOUND:
        raise WrongAddress(
            "The host says that there is no page at that address.",
            "A new site on GitHub Pages takes a minute to appear, and sometimes ten. If it stays "
            "missing, check the address, and that you uploaded the two files and not their folder.",
        )
    if reply.status in NEEDS_LOGIN:
        raise WrongAddress("That address asks for a login, which players do not have.", MAKE_PUBLIC)
    if reply.status != 200:
        raise WrongAddress("The host has a fault at the moment.", "Try again in a few minutes.")
    if not (edition := edition_of(reply.content)):
        verb = "shows" if address == pasted else "sends phones on to"
        message = f"That address {verb} a login page or another site, and not your rules."
        raise WrongAddress(message, MAKE_PUBLIC)
    if not reply.is_page:
        hint = "Paste the address at which your browser shows the rules."
        raise WrongAddress(
            "That address gives phones the site’s file, but does not show it as a web page.", hint
        )
    has_offline_file = _get(urljoin(address, "offline.js"), deadline).status == 200
    return Published(address, edition, has_offline_file)


def _get(address: str, deadline: float) -> Reply:
    # With only these handlers it follows no redirect by itself, and opens no file or FTP site.
    opener = OpenerDirector()
    for handler in (ProxyHandler(), HTTPHandler(), HTTPSHandler()):
        opener.add_handler(handler)
    opener.addheaders = HEADERS
    with opener.open(address, timeout=SECONDS) as response:
        content = bytearray()
        while response.status == 200 and (chunk := response.read1(MOST_BYTES)):
            content += chunk
            if len(content) > MOST_BYTES:
                message = "That address gives something far too large to be your rules."
                raise WrongAddress(message, "Check the address.")
            if time.monotonic() > deadline:
                raise TimeoutError
        is_page = response.headers.get_content_type() == "text/html"
        return Reply(response.status, response.headers.get("location", ""), is_page, bytes(content))


def _no_answer(address: str, failure: Exception) -> WrongAddress:
    if isinstance(failure, URLError) and isinstance(failure.reason, ssl.SSLError):
        return WrongAddress(
            "cardgen could not make a secure connection to that address.",
            "Check its spelling. A new site may need some time to get its security certificate.",
        )
    hint = "Check its spelling, and that this computer is on the internet."
    if is_nearby(address):
        hint = (
            "Check that the computer with that address is serving, and is on this network. "
            "A computer may get another address when it joins another network."
        )
    return WrongAddress("Nothing answered at that address.", hint)
