"""Browsers treat loopback as they treat HTTPS, so the service worker runs here as it does on a real
host.
"""

import os
import shutil

import pytest

from cardgen.rules import D6, MET
from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Ways
from tests.rules.shorthand import challenge
from tests.site.hosting import bare_game

DOOR = Ways((challenge("Physical", "Security", 8),))


def visit(phone, link):
    phone.open(link)
    phone.wait_until_kept()


@pytest.mark.parametrize(
    "trouble", ["no signal", "a signal too weak to answer", "the site taken down"]
)
def test_after_one_visit_a_new_code_resolves_without_the_host(new_phone, host, trouble):
    phone, site = new_phone(), host.publish(bare_game(MET), "my game/rules")
    visit(phone, site)
    if trouble == "no signal":
        host.stop()
    elif trouble == "the site taken down":
        shutil.rmtree(host.folder)
    else:
        host.signal.clear()
    phone.context.new_cdp_session(phone.page).send("Network.clearBrowserCache")
    phone.scan(site, DOOR)
    phone.rate(Physical=4, Security=5)
    phone.tap("Win")
    assert phone.verdict == "Exceptional success"


def test_a_republished_site_shows_at_once_and_is_the_one_kept(new_phone, host):
    phone, site = new_phone(), host.publish(bare_game(MET, {"site_title": "Old"}), "rules")
    # A host notices a change by the file's time, to the second.
    os.utime(host.folder / "rules" / "index.html", (1e9, 1e9))
    visit(phone, site)
    phone.open(site)
    host.publish(bare_game(MET, {"site_title": "New"}), "rules")
    phone.open(site)
    assert phone.page.title() == "New"
    host.stop()
    phone.open(f"{site}index.html")
    assert phone.page.title() == "New"


def test_two_games_on_one_host_keep_their_own_rules(new_phone, host):
    phone, outer, inner = (
        new_phone(),
        host.publish(bare_game(MET), "club"),
        host.publish(bare_game(D6), "club/mages"),
    )
    visit(phone, inner)
    visit(phone, outer)
    host.stop()
    for site, topic in ((outer, "Trying again"), (inner, "Three speeds")):
        phone.open(site)
        assert topic in phone.text


def test_a_scan_into_an_open_tab_brings_republished_rules(new_phone, host):
    phone, site = new_phone(), host.publish(bare_game(MET, {"site_title": "Old"}), "rules")
    os.utime(host.folder / "rules" / "index.html", (1e9, 1e9))
    visit(phone, site)
    host.publish(bare_game(MET, {"site_title": "New"}), "rules")
    phone.page.goto(f"{site}#{encode(DOOR)}")
    phone.page.get_by_role("heading", name="New").wait_for()
    assert "Physical + Security" in phone.text
    host.stop()
    phone.follow(encode(DOOR._replace(success_fold=True)))
    assert "Physical + Security" in phone.text
