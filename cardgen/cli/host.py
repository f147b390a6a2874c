"""`cardgen host`: the reference site, and nothing else, on the venue's network."""

from pathlib import Path

import click

from cardgen.cli.options import game_argument
from cardgen.site.network import EVERY_ADDRESS, USUAL_PORT, reachable_addresses, url_at


@click.command()
@game_argument
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    default=USUAL_PORT,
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

    files = site_files(load_or_exit(game))
    sock = listen(bind, port)
    bound, port = sock.getsockname()[:2]
    click.echo(announcement(game, reachable_addresses(bound), port))
    serve(site_app(lambda: files), sock)


def announcement(game: Path, addresses: list[str], port: int) -> str:
    from ipaddress import ip_address

    url, *others = (url_at(address, port) for address in addresses)
    folder = f'"{game}"' if " " in str(game) else game
    lines = [terminal_qr(url), f"Serving the rules at {url}"]
    if ip_address(addresses[0]).is_loopback:
        lines.append(
            "Only this computer can open that address. To let phones in, connect this computer to "
            "their network, and run cardgen host again with no --bind."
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
