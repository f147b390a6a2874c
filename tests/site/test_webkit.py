"""The main jobs in WebKit, the engine of every iPhone. `./run test-webkit` runs these."""

import shutil

import pytest

from cardgen.rules.fragment import encode
from cardgen.rules.mechanics import Damage, Gear, Sheet, Ways
from tests.rules.shorthand import challenge, gate

pytestmark = pytest.mark.webkit

THIEF = Sheet(
    "THIEF",
    (("Physical", 5), ("Offense", 5), ("Security", 4), ("Melee", 2), ("Willpower", 6)),
    (("Straße", 2),),
)
CLERK = Sheet("CLERK", (("Physical", 3),))
DOOR = Ways((challenge("Physical", "Security", 8),), success_fold=True)
KNIFE = Gear(True, 1, ("Melee",), Damage(1, "Lethal"))


class Tab:
    def __init__(self, driver):
        self.driver = driver

    def scan(self, site, piece):
        self.driver.get(f"{site}#{encode(piece) if piece else ''}")
        self.until("location.hash.endsWith('~')")

    def tap(self, *names):
        for name in names:
            self.until("!document.querySelector('.shield')")
            self.driver.find_element(
                "xpath", f'//button[starts-with(., "{name}") or @aria-label="{name}"]'
            ).click()

    def until(self, condition):
        from selenium.webdriver.support.wait import WebDriverWait

        WebDriverWait(self.driver, 10, 0.05).until(
            lambda _: self.driver.execute_script(f"return {condition}")
        )

    @property
    def verdict(self):
        return "".join(one.text for one in self.driver.find_elements("css selector", ".verdict h3"))


@pytest.fixture(scope="module")
def tab():
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService

    driver = WebKitGTK(
        options=WebKitGTKOptions(), service=WebKitGTKService(shutil.which("WebKitWebDriver"))
    )
    yield Tab(driver)
    driver.quit()


def test_each_sheet_replaces_the_last(tab, met_site):
    for sheet, verdict in (
        (THIEF, "You succeed"),
        (CLERK, "You cannot do this"),
        (THIEF, "You succeed"),
        (None, ""),
    ):
        tab.scan(met_site, sheet)
        tab.scan(met_site, Ways(gates=(gate("STRASSE", 2),)))
        assert tab.verdict == verdict


def test_a_reload_keeps_a_challenge_and_the_same_code_again_starts_anew(tab, met_site):
    tab.scan(met_site, THIEF)
    tab.scan(met_site, DOOR)
    tab.tap("Lose", "Willpower retest", "Tie")
    tab.driver.refresh()
    assert tab.verdict == "Success"
    assert "Willpower 5 of 6" in tab.driver.find_element("css selector", ".character").text
    tab.scan(met_site, DOOR)
    assert tab.verdict == ""
    tab.tap("Win")
    assert tab.verdict == "Exceptional success"


def test_an_attack_under_either_rules(tab, met_site, d6_site):
    for site, taps in (
        (met_site, ["Their pool: more", "Tie", "Accept"]),
        (d6_site, ["Their total: more", "Roll"]),
    ):
        tab.scan(site, THIEF)
        tab.scan(site, KNIFE)
        tab.tap(*taps)
        assert tab.verdict == "You win"


def test_a_menu_and_a_typed_number_keep_their_values_as_the_page_is_redrawn(tab, met_site):
    tab.scan(met_site, THIEF._replace(armour=(("Melee", 2),)))
    tab.tap("Physical defence")
    tab.until("!document.querySelector('.shield')")
    tab.driver.find_element("xpath", '//option[.="Melee"]').click()
    tab.driver.find_element("css selector", '[aria-label="Their pool"]').send_keys("12")
    assert tab.driver.find_element("css selector", ".pool b").text == "Pool 7 vs 12"
