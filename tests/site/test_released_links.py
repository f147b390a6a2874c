"""Each `links.json` in `stored` has the fragments that a release printed for the games beside it."""

import json
from pathlib import Path

import pytest

from cardgen.load.game import load
from cardgen.pieces.catalogue import pieces_of
from tests.site.test_fragments import DECODE

STORED = Path(__file__).parents[1] / "stored"
LINKS = {
    (file.parent / game).relative_to(STORED).as_posix(): fragments
    for file in sorted(STORED.rglob("links.json"))
    for game, fragments in json.loads(file.read_bytes()).items()
}


@pytest.mark.parametrize("name", LINKS)
def test_a_released_link_means_what_its_entry_does_today(phone, shared_host, name):
    game, _ = load(STORED / name, {"url": "https://example.org/a"})
    today = {
        piece.entry.id: piece.qr.partition("#")[2]
        for piece in pieces_of(game)
        if piece.entry and piece.qr
    }
    phone.open(shared_host.publish(game, f"released/{name}"))
    for entry, fragment in LINKS[name].items():
        then, now = phone.page.evaluate(DECODE, [fragment, today[entry]])
        assert then == now and then["kind"]
        phone.follow(fragment)
        assert phone.texts(".notice") == []
