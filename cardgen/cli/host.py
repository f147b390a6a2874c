"""`cardgen host`: the reference site, and nothing else, on the venue's network."""

import re
from pathlib import Path

import click

from cardgen.cli.options import game_argument

EVERY_ADDRESS = "0.0.0.0"
# No system says which adapters are real, but their names do. On Windows the name is a description.
VIRTUAL_ADAPTER = re.compile(
    r"""
    # Bridges to virtual machines and containers.
    ^(br[-\d]|lx[cd]|incus|cni|cali|flannel|veth|vnic|vme?net)
    | bridge | docker | podman | virbr | vbox | vmware | virtual | hyper-v | parallels | wsl
    # Tunnels.
    | ^(u?tun|tap|wg|zt|ppp|ipsec|gpd|cscotun|ham\d|nordlynx|proton)
    | vpn | tunnel | wintun | wireguard | tailscale | zerotier | hamachi | anyconnect | fortinet
    """,
    re.IGNORECASE | re.VERBOSE,
)


@click.command()
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=8080,
    show_default=True,
    help="The port to serve on.",
)
@click.option(
    "--bind",
    default=EVERY_ADDRESS,
    metavar="ADDRESS",
    help="Serve on this address only.  [default: all]",
)
def host(game: Path, port: int, bind: str) -> None:
    """Serve the rules site to phones on this network."""
    from cardgen.cli.report import load_or_exit
    from cardgen.cli.serve import listen, serve
    from cardgen.site.app import site_app
    from cardgen.site.files import site_files

    app = site_app(site_files(load_or_exit(game)))
    sock = listen(bind, port)
    bound, port = sock.getsockname()[:2]
    addresses = best_first(own_addresses()) if bound in (EVERY_ADDRESS, "::") else [bound]
    click.echo(announcement(game, addresses, port))
    serve(app, sock)


def own_addresses() -> list[tuple[str, str]]:
    """Each network adapter's name with each of its IPv4 addresses."""
    import ifaddr

    adapters = ifaddr.get_adapters()
    return [
        (adapter.nice_name, ip.ip)
        for adapter in adapters
        for ip in adapter.ips
        if isinstance(ip.ip, str)
    ]


def best_first(addresses: list[tuple[str, str]]) -> list[str]:
    """The addresses that a phone might reach, likeliest first; or loopback if there are none."""
    from ipaddress import ip_address

    def unlikeliness(named: tuple[str, str]) -> tuple[bool, bool, bool]:
        name, address = named
        virtual = VIRTUAL_ADAPTER.search(name) is not None
        return virtual, not ip_address(address).is_private, not address.startswith("192.168.")

    ranked = [ip_address(address) for _, address in sorted(addresses, key=unlikeliness)]
    return [str(ip) for ip in ranked if not (ip.is_loopback or ip.is_link_local)] or ["127.0.0.1"]


def announcement(game: Path, addresses: list[str], port: int) -> str:
    from ipaddress import ip_address

    url, *others = (
        f"http://{f'[{address}]' if ':' in address else address}:{port}/" for address in addresses
    )
    folder = f'"{game}"' if " " in str(game) else game
    lines = [terminal_qr(url), f"Serving the rules at {url}"]
    if ip_address(addresses[0]).is_loopback:
        lines.append(
            "Only this computer can open that address. For phones, join "
            "a network and serve on its address."
        )
    if others:
        lines.append(f"If a phone cannot open it, try {' or '.join(others)}")
    lines += [
        "To print codes that open it:",
        f"  cardgen build {folder} --url {url}",
        "Press Ctrl-C to stop.",
    ]
    return "\n".join(lines)


def terminal_qr(text: str) -> str:
    import qrcode

    code = qrcode.QRCode()
    code.add_data(text)
    rows = code.get_matrix()
    rows.append([False] * len(rows))
    # Two rows of modules a line, in black on white whatever the terminal's own colours are.
    pairs = (
        zip(upper, lower, strict=True) for upper, lower in zip(rows[::2], rows[1::2], strict=True)
    )
    lines = ("".join(" ▄▀█"[2 * top + bottom] for top, bottom in pair) for pair in pairs)
    return "\n".join(click.style(line, fg=16, bg=231) for line in lines)
