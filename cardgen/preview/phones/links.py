"""What the Phones view asks for. No address is fetched unless the user asks for a check."""

import asyncio
import io
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any, NamedTuple
from uuid import uuid4
from zipfile import ZIP_DEFLATED, ZipFile

from starlette.routing import Route

from cardgen.compose.qr import make_qr
from cardgen.diagnostics import Place
from cardgen.edit.settings import SettingsFile
from cardgen.load.fixes import Fix
from cardgen.load.report import Mistake
from cardgen.model.game import Game
from cardgen.paths import state_file, write_state
from cardgen.pipeline.reprints.record_file import FILE
from cardgen.preview.editing import Editing
from cardgen.preview.json_routes import json_route
from cardgen.preview.listing import Json
from cardgen.preview.phones.addresses import WrongAddress, is_nearby, is_only_here, port_of, tidied
from cardgen.preview.phones.fetching import published_at
from cardgen.preview.phones.venue import Venue
from cardgen.rules.payload import page_at
from cardgen.site.files import edition_of, site_files
from cardgen.typeset.cache import Cache

SETTING = "reference_url"


class Checked(NamedTuple):
    address: str
    remarks: list[str]


class PhoneLinks:
    def __init__(self, editing: Editing, venue: Venue) -> None:
        self.editing, self.live, self.venue = editing, editing.live, venue
        self._site: tuple[Game, dict[str, bytes]] | None = None
        self._notes_file = state_file(self.live.folder, ".phones")

    def routes(self) -> list[Route]:
        async def then_save(check: Callable[[], Any]) -> object:
            # Typing is still saved while a slow host is waited for.
            checked = await asyncio.to_thread(check)
            await self.editing.in_turn(lambda: self._save(checked.address))
            return checked.remarks

        return [
            json_route("/phones", asyncio.to_thread, self.status),
            json_route("/phones/site.zip", asyncio.to_thread, self.archive),
            json_route("/phones/link", then_save, self.check, pasted=str),
            json_route("/phones/check", asyncio.to_thread, self.check_again),
            json_route("/phones/unlink", self.editing.in_turn, lambda: self._save("")),
            json_route("/phones/serve", asyncio.to_thread, self.serve, is_wanted=bool),
        ]

    def status(self) -> Json:
        address, urls = self._address(), self.venue.urls
        return {
            "standing": self._standing(address, urls),
            "link": _with_code(address) if address else None,
            "isPrinted": (self.live.folder / FILE).exists(),
            "venue": [_with_code(url) | {"isOnlyHere": is_only_here(url)} for url in urls],
        }

    def archive(self) -> bytes:
        self._game()
        with ZipFile(content := io.BytesIO(), "w", ZIP_DEFLATED) as archive:
            for name, file in self._files().items():
                archive.writestr(name, file)
        return content.getvalue()

    def check(self, pasted: str) -> Checked:
        """Refuses an address that does not serve the game's present rules."""
        self._game()
        address, remarks = tidied(pasted)
        if address in self.venue.urls:
            return Checked(address, remarks)
        try:
            published = published_at(address)
        except WrongAddress:
            self._note(address, "")
            raise
        # A phone keeps its offline copy under the address that it ends up at. But an address that
        # is in the codes already stays, or they would all be due for a reprint.
        if address != self._address() and (final := tidied(published.address)[0]) != address:
            address = final
            remarks.append(f"That address leads on to {final}, so the codes go straight there.")
        self._note(address, published.edition)
        if published.edition != self._edition():
            raise WrongAddress(
                "That address serves older rules, or those of another game.",
                "Download the site again and upload both files over the old ones. The host may "
                "take up to ten minutes to show them.",
            )
        if not published.has_offline_file:
            remarks.append("The file offline.js is missing there. Upload it too, and check again.")
        if not (published.has_offline_file and address.startswith("https:")):
            remarks.append("Phones cannot keep a copy of this site, so each scan needs a signal.")
        return Checked(address, remarks)

    def check_again(self) -> list[str]:
        return self.check(self._address()).remarks

    def serve(self, is_wanted: bool) -> None:
        if is_wanted:
            address = self._game().reference_url
            self.venue.start(self._files, port_of(address) if is_nearby(address) else None)
        else:
            self.venue.close()
        self._tell_pages()

    def _standing(self, address: str, venue_urls: list[str]) -> str:
        if not self.live.current().game:
            return "broken"
        if not address:
            return "text"
        if is_only_here(address):
            return "unreachable"
        if address in venue_urls:
            return "served"
        edition = self._notes().get(address)
        if not edition:
            return "unserved" if is_nearby(address) else "failed" if edition == "" else "unchecked"
        return "good" if edition == self._edition() else "old"

    def _save(self, address: str) -> None:
        if address == self._address():
            return
        if "url" in self.live.overrides:
            message = "cardgen was started with --url, and uses that address instead of this one."
            raise Mistake(message, Place(), "Start cardgen again without --url.")
        settings = SettingsFile.of(self.live.current())
        content = settings.with_fixes([Fix((SETTING,), address)])
        label = f"Turn {'on' if address else 'off'} phone links"
        self.editing.editor.write(label, {settings.file: content})
        self.editing.announce()

    def _address(self) -> str:
        """As the codes hold it. In a game with errors it is as written, and may be the error."""
        snapshot = self.live.current()
        if snapshot.game:
            return snapshot.game.reference_url and page_at(snapshot.game.reference_url)
        return str(SettingsFile.of(snapshot).value_at((SETTING,))) if snapshot.is_editable else ""

    def _game(self) -> Game:
        if not (game := self.live.current().game):
            raise Mistake("The game has errors. Fix them first.", Place())
        return game

    def _files(self) -> dict[str, bytes]:
        """While the game has errors, phones keep getting the last good site."""
        game = self.live.current().game or (self._site[0] if self._site else self._game())
        if not (self._site and self._site[0] is game):
            self._site = game, site_files(game)
        return self._site[1]

    def _edition(self) -> str:
        return edition_of(self._files()["index.html"])

    def _notes(self) -> dict[str, str]:
        """The edition that each address served when it was last checked, or "" for none."""
        with suppress(OSError, ValueError, TypeError):
            return dict(json.loads(self._notes_file.read_bytes()))
        return {}

    def _note(self, address: str, edition: str) -> None:
        write_state(self._notes_file, json.dumps(self._notes() | {address: edition}).encode())
        self._tell_pages()

    def _tell_pages(self) -> None:
        self.live.events.post("phones", uuid4().hex)


def _with_code(address: str) -> Json:
    code = make_qr(address, Cache())
    return {"address": address, "rows": code.rows if code else []}
