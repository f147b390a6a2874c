"""A small game, and the preview's page as a user works it."""

import io
import os
import re
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image
from playwright.sync_api import Page, expect

from cardgen.load.game import load
from tests.preview.running import Running
from tests.site.accessibility import axe_results

PATIENCE_MS = int(os.environ.get("CARDGEN_PATIENCE_MS", "60000"))
GAME = {
    "characters": """
        - name: Ada
          attributes: {Physical: 3, Social: 5, Mental: 7}
          skills: {Security: 3}
          background: Ada forged the will.
          carries: [Axe, Lamp]
        - name: Bram
          attributes: {Physical: 7, Social: 5, Mental: 3}
          background: Bram saw her do it.
          carries: [Lamp]
        """,
    "weapons": """
        - name: Axe
          damage: 2 Normal
          description: Notched by use.
          sealed: {when: you clean it, text: The blood is fresh.}
          st_notes: It belongs to the gardener.
        - name: Bow
          damage: 1 Normal
          description: Strung with gut.
          location: Cellar
        """,
    "items": "- name: Lamp",
    "obstacles": "- {name: Safe, location: Cellar, requires: Security 2}",
}


class Screen(NamedTuple):
    page: Page
    folder: Path
    running: Running

    def await_status(self, text):
        expect(self.page.get_by_role("status")).to_contain_text(text)

    def go_to(self, view):
        self.page.get_by_role("link", name=view, exact=True).click()
        expect(self.page.get_by_role("region", name=view)).to_be_visible()

    def figure(self, title):
        named = self.page.get_by_role(
            "button", name=re.compile(f"^(Edit|Enlarge) {re.escape(title)}$")
        )
        return self.page.locator("figure:visible").filter(has=named).first

    def image(self, title):
        self.figure(title).scroll_into_view_if_needed()
        image = self.figure(title).locator("img").first
        expect(image).not_to_have_js_property("naturalWidth", 0)
        return image

    def pixels(self, image):
        response = self.page.request.get(self.running.url + image.get_attribute("src"))
        return Image.open(io.BytesIO(response.body())).convert("RGB")

    def expect_titles(self, titles):
        expect(self.page.locator("figure:visible .title")).to_have_text(titles)

    def edit(self, file, old, new):
        text = (self.folder / file).read_text()
        assert old in text
        # Saved in one step, so that the server cannot find the file empty for a moment.
        (draft := self.folder / ".edit.tmp").write_text(text.replace(old, new, 1))
        draft.replace(self.folder / file)

    def expect_new_image(self, title, change):
        image = self.image(title)
        source, before = image.get_attribute("src"), self.pixels(image)
        change()
        # A save that takes several steps may first bring a new image that looks the same.
        while True:
            expect(image).not_to_have_attribute("src", source)
            source = image.get_attribute("src")
            if self.pixels(image) != before:
                return

    def download(self, button):
        with self.page.expect_download() as download:
            button.click()
        return download.value.path()

    def open(self, name):
        self.go_to("Write")
        self.page.locator("#outline").get_by_role(
            "link", name=re.compile(f"{re.escape(name)}$")
        ).click()
        expect(self.page.locator("#entry-name")).to_have_text(name)

    def box(self, label):
        return self.page.locator(":is(input, select, textarea):visible").and_(
            self.page.get_by_label(label, exact=True)
        )

    def field(self, label):
        return self.page.locator(
            ".field", has=self.page.get_by_role("group", name=label, exact=True)
        )

    def press(self, button):
        self.page.get_by_role("button", name=button, exact=True).locator(
            "visible=true"
        ).last.click()

    def expect_in_file(self, file, text):
        path, deadline = self.folder / file, time.monotonic() + PATIENCE_MS / 1000
        while not (path.exists() and text in path.read_text()) and time.monotonic() < deadline:
            self.page.wait_for_timeout(20)
        assert text in path.read_text()

    def paste(self, text):
        self.page.context.grant_permissions(["clipboard-read", "clipboard-write"])
        self.page.evaluate("text => navigator.clipboard.writeText(text)", text)
        self.page.keyboard.press("Control+v")

    def game(self):
        game, problems = load(self.folder)
        assert game, problems
        return game

    def expect_accessible(self):
        result = axe_results(self.page)
        assert not result.violations_count, result.generate_report()
