"""From what was pasted to an address that can go into a QR code."""

import re
from contextlib import suppress
from ipaddress import IPv4Address, IPv6Address, ip_address
from socket import inet_aton
from urllib.parse import quote, urlsplit

from cardgen.diagnostics import Place
from cardgen.load.report import Mistake
from cardgen.rules.payload import page_at

LONGEST_ADDRESS = 200
EXAMPLE = "It looks like https://your-name.github.io/rules/"
FILE_ON_DISK = re.compile(r"file:|[a-z]:\\|[/~\\](?!/)", re.IGNORECASE)
HOST_NAME = re.compile(r"[a-z\d_-]+(\.[a-z\d_-]+)*\.?")


class WrongAddress(Mistake):
    def __init__(self, message: str, hint: str = "") -> None:
        super().__init__(message, Place(), hint)


def tidied(pasted: str) -> tuple[str, list[str]]:
    """The address as codes would hold it, and a sentence for each thing that was changed."""
    text, changes = pasted.strip().strip("<>\"'"), []
    if not text:
        raise WrongAddress("Paste the address of your site first.", EXAMPLE)
    if FILE_ON_DISK.match(text):
        hint = "Upload the files, and paste the address that the host gives you."
        raise WrongAddress("That is a file on this computer, which phones cannot open.", hint)
    if re.search(r"\s", text):
        hint = "Open your site, and copy its address from the top of the browser."
        raise WrongAddress("This address has a space in it, and a web address has none.", hint)
    if "://" not in text:
        # A number or a port means a computer nearby, which will have no certificate.
        scheme = "http://" if re.match(r"([\d.]+|[^/]+:\d+)(/|$)", text) else "https://"
        text = scheme + text
        changes.append(f"cardgen put {scheme} in front of the address.")
    text, *ending = re.split("([?#])", text, maxsplit=1)
    if ending:
        changes.append(f"cardgen left off the end of the address, from the “{ending[0]}” on.")
    if text.endswith("/index.html"):
        text = text.removesuffix("index.html")
        changes.append("cardgen left off “index.html”, which the codes do not need.")
    address = page_at(web_address(text))
    if len(address) > LONGEST_ADDRESS:
        raise WrongAddress("This address is too long to go into the codes.", EXAMPLE)
    if repository := re.match(r"https?://(?:www\.)?github\.com/([\w-]+)/([\w.-]+)/", address):
        hint = "The site is probably at https://{}.github.io/{}/".format(*repository.groups())
        raise WrongAddress("That is the page where you upload files, and not your site.", hint)
    return address, changes


def web_address(text: str) -> str:
    """The same address in ASCII. It is refused unless phones could open it."""
    try:
        parts = urlsplit(text)
        host, port = (parts.hostname or "").encode("idna").decode(), parts.port
        path, query = (quote(part, safe="/%:@!$&'()*+,;=") for part in (parts.path, parts.query))
    except ValueError:
        raise WrongAddress("That is not a web address.", EXAMPLE) from None
    if parts.scheme not in ("http", "https"):
        raise WrongAddress("The address must begin with https:// or http://", EXAMPLE)
    if "@" in parts.netloc:
        message = "This address holds a user name or password, which every code would give away."
        raise WrongAddress(message, EXAMPLE)
    if not (HOST_NAME.fullmatch(host) or _number_of(host)):
        raise WrongAddress("That is not a web address.", EXAMPLE)
    if is_only_here(text):
        message = "That address works only on this computer, so phones cannot reach it."
        hint = "Put the site on a host, or press “Start serving” to get an address for phones."
        raise WrongAddress(message, hint)
    netloc = (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    return parts._replace(netloc=netloc, path=path, query=query, fragment="").geturl()


def is_only_here(address: str) -> bool:
    host = _host_of(address)
    if number := _number_of(host):
        return number.is_loopback or number.is_unspecified or number.is_link_local
    return host.rpartition(".")[2] == "localhost"


def is_nearby(address: str) -> bool:
    """Whether it is a computer on a network such as the venue's, and not on the internet."""
    number = _number_of(_host_of(address))
    return bool(number and number.is_private)


def port_of(address: str) -> int | None:
    with suppress(ValueError):
        return urlsplit(address).port
    return None


def _host_of(address: str) -> str:
    with suppress(ValueError):
        return (urlsplit(address).hostname or "").rstrip(".")
    return ""


def _number_of(host: str) -> IPv4Address | IPv6Address | None:
    with suppress(OSError, ValueError):
        if ":" in host:
            return IPv6Address(host).ipv4_mapped or IPv6Address(host)
        return ip_address(inet_aton(host))  # Which also reads short forms, such as 127.1.
    return None
