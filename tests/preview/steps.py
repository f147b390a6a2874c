"""Things that a user does on several screens."""

from base64 import b64encode
from zipfile import ZipFile

from playwright.sync_api import expect

DROP = """(target, [name, content]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(content), (c) => c.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def drop(screen, name, content, on="body"):
    screen.page.locator(on).evaluate(DROP, [name, b64encode(content).decode()])


def downloaded_site(screen):
    button = screen.page.get_by_role("button", name="Download the site")
    with ZipFile(screen.download(button)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def expect_step(screen, summary, step=None):
    view = screen.page.get_by_role("region", name="Build")
    expect(view.locator("#build-summary")).to_contain_text(summary)
    expect(view.locator(".primary:visible")).to_have_text([step] if step else [])
    expect(view).not_to_contain_text("cardgen printed")


def follow(screen, summary, step):
    expect_step(screen, summary, step)
    screen.press(step)
