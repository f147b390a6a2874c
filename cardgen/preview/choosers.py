"""What the page asks in order to offer icons and themes, and to change the game's own fields."""

import asyncio

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from cardgen.edit.settings import own_fields
from cardgen.edit.store import Contents
from cardgen.icons import icon_called, library_svg
from cardgen.load.finding import KIND_NAMED
from cardgen.load.settings.theme import NAMES
from cardgen.model.entries import Entry
from cardgen.preview.editing import Editing, among
from cardgen.preview.icon_search import icon_of, icons_for
from cardgen.preview.json_routes import FOR_EVER, json_route
from cardgen.preview.listing import Json
from cardgen.preview.theme_samples import ThemeSamples


def chooser_routes(editing: Editing) -> list[Route]:
    live, at_once, samples = editing.live, asyncio.to_thread, ThemeSamples(editing.live)

    async def icon_picture(request: Request) -> Response:
        if not (name := icon_called(request.path_params["name"])):
            raise HTTPException(404)
        return Response(library_svg(name, "#222"), media_type="image/svg+xml", headers=FOR_EVER)

    def icon(entry: str, typed: str) -> Json:
        return icon_of(live.current(), entry, typed)

    def icons(entry: str, typed: str) -> Json:
        return icons_for(live.current(), entry, typed)

    def theme(name: str) -> list[Json]:
        return samples.pictures(among(name, NAMES))

    return [
        Route("/icons/{name}.svg", icon_picture),
        json_route("/icon", at_once, icon, entry=str, typed=str),
        json_route("/icons", at_once, icons, entry=str, typed=str),
        json_route("/theme", live.after_layout, theme, name=str),
        *_own_field_routes(editing),
    ]


def _own_field_routes(editing: Editing) -> list[Route]:
    current, in_turn = editing.live.current, editing.in_turn

    def write(label: str, contents: Contents) -> None:
        editing.editor.write(label, contents)
        editing.announce()

    def users(kind: str, name: str) -> list[str]:
        return [user.entry.name for user in own_fields.entries_using(current(), _kind(kind), name)]

    def add(kind: str, new: str) -> None:
        write(f"Add the field {new}", own_fields.with_own_field(current(), _kind(kind), new))

    def rename(kind: str, name: str, new: str) -> None:
        contents = own_fields.with_own_field_renamed(current(), _kind(kind), name, new)
        write(f"Rename the field {name}", contents)

    def remove(kind: str, name: str) -> None:
        contents = own_fields.without_own_field(current(), _kind(kind), name)
        write(f"Remove the field {name}", contents)

    return [
        json_route("/own-fields/users", in_turn, users, kind=str, name=str),
        json_route("/own-fields/add", in_turn, add, kind=str, new=str),
        json_route("/own-fields/rename", in_turn, rename, kind=str, name=str, new=str),
        json_route("/own-fields/remove", in_turn, remove, kind=str, name=str),
    ]


def _kind(name: str) -> type[Entry]:
    return KIND_NAMED[among(f"{name}s", KIND_NAMED)]
