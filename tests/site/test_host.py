import re
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager
from http.client import HTTPConnection
from pathlib import Path

import pytest
import zxingcpp
from click import unstyle
from click.testing import CliRunner
from PIL import Image

from cardgen.cli.host import announcement, host
from cardgen.paths import DATA
from cardgen.site.network import best_first, own_addresses

GAME = str(DATA / "chantry")
CARDGEN = "from cardgen.cli.main import main; main()"
ENDLESS_STREAM = """
import asyncio
from starlette.responses import StreamingResponse
from cardgen.cli.serve import listen, serve

async def ticks():
    while True:
        yield "tick"
        await asyncio.sleep(0.1)

async def app(scope, receive, send):
    if scope["type"] == "http":
        await StreamingResponse(ticks())(scope, receive, send)

sock = listen("127.0.0.1", 0)
print(f"http://127.0.0.1:{sock.getsockname()[1]}/ Ctrl-C", flush=True)
serve(app, sock)
"""


@contextmanager
def running(program, *arguments):
    """Yields what the program announced and a way to GET from it; then Ctrl-C must stop it quietly."""
    # A test run started in the background inherits an ignored Ctrl-C.
    program = f"import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n{program}"
    command = [sys.executable, "-X", "utf8", "-c", program, *arguments]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, encoding="utf-8"
    ) as process:
        try:
            said = ""
            while "Ctrl-C" not in said:
                said += process.stdout.readline() or pytest.fail(f"it stopped early: {said}")
            port = int(re.search(r"127\.0\.0\.1:(\d+)", said)[1])

            def get(path):
                connection = HTTPConnection("127.0.0.1", port, timeout=20)
                connection.request("GET", path)
                return connection.getresponse()

            yield said, get
            process.send_signal(signal.SIGINT)
            assert (process.wait(timeout=20), process.stdout.read()) == (0, "")
        finally:
            process.kill()


def scan_terminal(text):
    lines = [line for line in unstyle(text).splitlines() if line and set(line) <= set(" ▄▀█")]
    rows = [
        [0 if cell in dark else 255 for cell in line] for line in lines for dark in ("▀█", "▄█")
    ]
    image = Image.frombytes("L", (len(rows[0]), len(rows)), b"".join(map(bytes, rows)))
    return zxingcpp.read_barcode(
        image.resize((image.width * 6, image.height * 6), Image.Resampling.NEAREST)
    ).text


def test_host_serves_the_site_alone_at_the_address_it_shows(phone):
    with running(CARDGEN, "host", GAME, "--bind", "127.0.0.1", "--port", "0") as (said, get):
        url = scan_terminal(said)
        assert f"--url {url}" in said
        assert "Only this computer" in said
        phone.open(f"{url}#1Y02P2P3ki")
        phone.rate(Larceny=2)
        assert phone.verdict == "You succeed"
        assert get("/offline.js").getheader("Content-Type").startswith("text/javascript")
        assert {
            get(path).status for path in ("/game.yaml", "/../game.yaml", "/storyteller/binder.pdf")
        } == {404}


def test_ctrl_c_stops_a_server_with_a_stream_open():
    with running(ENDLESS_STREAM) as (_, get):
        stream = get("/")
        assert stream.read(4) == b"tick"


def test_a_taken_port_is_a_plain_error():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        result = CliRunner().invoke(host, [GAME, "--bind", "127.0.0.1", "--port", port])
    assert result.exit_code == 1
    assert f"port {port} is already in use" in result.output


def test_a_game_with_errors_is_not_served(make_game):
    result = CliRunner().invoke(
        host, [str(make_game("name: Trial\nruleset: chess")), "--bind", "127.0.0.1"]
    )
    assert result.exit_code == 1
    assert "chess" in result.output


@pytest.mark.parametrize(
    "virtual",
    [
        *["bridge100", "docker0", "br-5f1c", "virbr0", "vboxnet0", "vmnet8", "lxdbr0", "podman0"],
        *["utun4", "tun0", "tap0", "wg0", "tailscale0", "ztabcdef", "ppp0"],
        *["vEthernet (WSL)", "Hyper-V Virtual Ethernet Adapter", "TAP-Windows Adapter V9"],
    ],
)
@pytest.mark.parametrize("real", ["en0", "wlp3s0", "Intel(R) Wi-Fi 6 AX201 160MHz"])
def test_a_real_network_comes_before_a_virtual_one(real, virtual):
    adapters = [(virtual, "192.168.64.1"), (real, "10.0.0.7")]
    assert best_first(adapters) == ["10.0.0.7", "192.168.64.1"]


def test_the_address_phones_are_likeliest_to_reach_comes_first():
    adapters = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("eth0", "169.254.3.4"),
        ("wlan0", "10.0.0.7"),
    ]
    said = announcement(Path("my game"), best_first(adapters), 8080)
    assert scan_terminal(said) == "http://10.0.0.7:8080/"
    assert 'cardgen build "my game" --url http://10.0.0.7:8080/' in said
    assert "try http://172.17.0.1:8080/\n" in said
    assert best_first(adapters[:1]) == ["127.0.0.1"]
    assert "127.0.0.1" in [address for _, address in own_addresses()]
