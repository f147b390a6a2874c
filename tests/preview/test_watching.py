import os
import shutil
import signal
import subprocess
import time
from urllib.parse import urlsplit

from PIL import Image
from playwright.sync_api import expect

from cardgen.preview.watching import matters
from tests.pdfs import built, text_of
from tests.preview.running import previewing
from tests.preview.screen import GAME

NOTE_EACH_SOURCE = """image => {
  window.sources = [image.src];
  new MutationObserver(() => sources.push(image.src)).observe(image, {attributeFilter: ["src"]});
}"""


def test_every_kind_of_save_reaches_the_screen(screen):
    page, folder = screen.page, screen.folder
    bow = screen.image("Bow").get_attribute("src")
    screen.expect_new_image(
        "Axe", lambda: screen.edit("weapons.yaml", "Notched by use", "Newly ground")
    )
    expect(page.get_by_role("button", name="Changed: Axe")).to_be_visible()
    expect(page.locator(".changed")).to_have_count(0)
    assert screen.image("Bow").get_attribute("src") == bow

    def save_by_renaming():
        (folder / ".weapons.tmp").write_text(
            GAME["weapons"].replace("st_notes: It", "image: axe.png #")
        )
        (folder / ".weapons.tmp").replace(folder / "weapons.yaml")

    def add_style():
        (folder / "templates").mkdir()
        (folder / "templates/style.css").write_text("section.card * {color: #00f !important}")

    Image.new("RGB", (90, 90), "red").save(folder / "axe.png")
    screen.expect_new_image("Axe", save_by_renaming)
    screen.expect_new_image(
        "Axe", lambda: Image.new("RGB", (90, 90), "green").save(folder / "axe.png")
    )
    screen.expect_new_image("Axe", add_style)
    screen.expect_new_image(
        "Axe", lambda: (folder / "templates/card.html").write_text("<p>{{ name }}</p>")
    )
    written = {path.name for path in folder.iterdir()} - {f"{kind}.yaml" for kind in GAME}
    assert written == {"game.yaml", "axe.png", "templates"}


def test_mistakes_show_over_the_last_good_render_and_stop_printing(screen):
    page, problems = screen.page, screen.page.locator("#problems")
    axe = screen.image("Axe").get_attribute("src")
    page.get_by_role("checkbox", name="Axe", exact=True).check()
    screen.edit("weapons.yaml", "2 Normal", "2 Norml")
    for part in ("weapons.yaml:3", "damage: 2 Norml", 'Did you mean "Normal"', "as it was before"):
        expect(problems).to_contain_text(part)
    page.get_by_role("button", name="Download print-ready PDF").click()
    expect(problems).to_contain_text("would be out of date")
    page.reload()
    assert screen.image("Axe").get_attribute("src") == axe

    # This one is found only by layout.
    screen.edit(
        "weapons.yaml", "2 Norml\n  description: Notched", "2 Normal\n  description: \U0010fffd"
    )
    expect(problems).to_contain_text("No font has")
    assert screen.image("Axe").get_attribute("src") == axe
    screen.edit("weapons.yaml", "\U0010fffd", "Worn")
    expect(problems).to_be_hidden()
    expect(screen.image("Axe")).not_to_have_attribute("src", axe)


def test_a_game_broken_from_the_start_appears_once_mended(own_processes, open_preview, make_game):
    screen = open_preview(make_game(items="- name: Lamp\n  descripton: Dim."))
    expect(screen.page.locator("#problems")).to_contain_text("items.yaml:2")
    screen.edit("items.yaml", "descripton", "description")
    screen.image("Lamp")

    shutil.rmtree(screen.folder)
    screen.await_status("No game yet")
    make_game(items="- name: Rope")
    screen.image("Rope")
    screen.expect_new_image(
        "Rope", lambda: screen.edit("items.yaml", "Rope", "Rope\n  description: Frayed.")
    )

    workers = subprocess.check_output(["pgrep", "-P", str(screen.running.process.pid)]).split()
    for worker in workers:
        os.kill(int(worker), signal.SIGKILL)
    screen.expect_new_image("Rope", lambda: screen.edit("items.yaml", "Frayed", "Sound"))
    screen.await_status("Up to date")

    screen.running.process.send_signal(signal.SIGINT)
    assert screen.running.process.wait() == 0
    assert "Traceback" not in screen.running.process.stdout.read()
    screen.await_status("Stopped")


def test_a_long_list_loads_what_is_near_and_keeps_its_place(open_preview, make_game):
    screen = open_preview(
        make_game(items="".join(f"- name: Coin {number}\n" for number in range(150)))
    )
    screen.await_status("Up to date")
    top = screen.image("Coin 100").bounding_box()["y"]
    assert screen.page.locator(".face img").count() < 75
    screen.image("Coin 100").evaluate(NOTE_EACH_SOURCE)
    screen.expect_new_image(
        "Coin 100", lambda: screen.edit("items.yaml", "Coin 100", "Coin 100\n  description: Bent.")
    )
    assert screen.figure("Coin 100").locator("img").bounding_box()["y"] == top

    screen.await_status("Up to date")
    first, *later = screen.page.evaluate("sources")
    assert first not in later

    (screen.folder / "weapons.yaml").write_text(GAME["weapons"])
    expect(screen.figure("Axe").locator(".face")).to_have_attribute("data-note", "")
    assert abs(screen.figure("Coin 100").locator("img").bounding_box()["y"] - top) <= 1


def test_editors_files_and_built_output_are_not_saves(make_game):
    folder = make_game(items="- name: Lamp")
    output = [path for path in built(folder, folder / "out").rglob("*") if path.is_file()]
    litter = [
        folder / name
        for name in (".items.yaml.swp", "items.yaml~", "#items.yaml#", "~$items.xlsx", ".git/HEAD")
    ]
    sources = [
        folder / name
        for name in ("items.yaml", "images/site/_map.png", "characters/players/ada.yaml")
    ]
    assert output
    assert [path for path in output + litter + sources if matters(path, folder)] == sources


def test_a_folder_that_the_system_spells_another_way_is_still_watched(tmp_path):
    assert matters(tmp_path / "My-Game/items.yaml", tmp_path / "my-game")
    assert not matters(tmp_path / "My-Game/.git/HEAD", tmp_path / "my-game")


def test_a_save_that_first_removes_the_file_shows_only_the_change(open_preview, make_game):
    screen = open_preview(make_game(weapons=GAME["weapons"], items="- name: Lamp"))
    screen.await_status("Up to date")
    screen.page.get_by_label("Kind").select_option("Weapons")
    file = screen.folder / "weapons.yaml"

    def save():
        text = file.read_text()
        file.unlink()
        # The editor takes this long between removing the file and writing it.
        time.sleep(0.03)
        file.write_text(text.replace("Notched", "Worn"))

    screen.expect_new_image("Axe", save)
    screen.expect_titles(["Axe", "Bow"])


def test_what_stops_a_build_is_an_error_here_with_its_place(screen):
    problems = screen.page.locator("#problems")
    screen.edit("weapons.yaml", "gardener", "\U0010fffd")
    expect(problems).to_contain_text("No font has")
    expect(problems).to_contain_text("Axe: Storyteller's notes")
    screen.edit("weapons.yaml", "\U0010fffd", "gardener")
    (screen.folder / "templates").mkdir()
    (screen.folder / "templates/style.css").write_text("\n.card {background: url(gone.png)}")
    expect(problems).to_contain_text("templates/style.css:2")


def test_an_open_page_outlives_a_restart(own_processes, screen):
    page = screen.page
    screen.go_to("Binder")
    screen.image("Page 1")
    screen.running.process.terminate()
    screen.running.process.wait()
    screen.await_status("Stopped")
    with previewing(screen.folder, "--port", str(urlsplit(screen.running.url).port)):
        screen.await_status("Up to date")
        last = page.locator("figure:visible").last
        last.scroll_into_view_if_needed()
        expect(last.locator("img")).not_to_have_js_property("naturalWidth", 0)
        screen.image("Page 1")
        expect(page.locator("#latest, .changed").locator("visible=true")).to_have_count(0)


def test_ticks_and_the_chosen_player_follow_a_rename_in_the_file(screen):
    page = screen.page
    screen.go_to("Players")
    page.get_by_label("Next player").click()
    page.get_by_role("checkbox", name="Character sheet: Bram").check()
    page.get_by_role("checkbox", name="Lamp").check()
    screen.edit("characters.yaml", "name: Bram", "name: Abel")
    expect(page.get_by_role("checkbox", name="Character sheet: Abel")).to_be_checked()
    expect(page.locator("#player-view")).to_contain_text("players/abel.pdf")
    screen.go_to("Pieces")
    page.get_by_role("checkbox", name="Character sheet: Abel").uncheck()
    # Ada has a lamp too, which was not ticked.
    download = page.get_by_role("button", name="Download print-ready PDF")
    assert text_of(screen.download(download)).count("Lamp") == 1
