"""What the modules that make pieces share."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any, TypedDict, TypeVar

from cardgen.icons import library_url
from cardgen.model.authored import shown_fields
from cardgen.model.entries import Entry
from cardgen.model.fields import Audience
from cardgen.model.game import Game
from cardgen.model.icon_words import automatic_icon
from cardgen.pieces.pictures import picture_urls
from cardgen.pieces.piece import OPEN, SEALED, Piece
from cardgen.pieces.piece_type import PieceType
from cardgen.pieces.view import EntryView, Row, View, rows
from cardgen.rules.mechanics import Mechanics, has_mechanics
from cardgen.rules.payload import payload

E = TypeVar("E", bound=Entry)


class CommonFields(TypedDict):
    """Those of an `EntryView`."""

    kind: str
    name: str
    code: str
    description: str
    image: str
    extras: tuple[Row, ...]


class PieceMaker:
    def __init__(self, game: Game, only: Collection[Entry] | None = None) -> None:
        """With `only`, it makes the pieces of just those entries."""
        self._only = only
        self.game, self.words, self.rules = game, game.words, game.rules
        self.pictures = picture_urls(game)
        self.qr = cache(self._payload)

    def entries(self, kind: type[E]) -> list[E]:
        """Those of this kind whose pieces are wanted."""
        return [entry for entry in self.game.all(kind) if self._only is None or entry in self._only]

    def common_fields(self, entry: Entry) -> CommonFields:
        return CommonFields(
            kind=entry.kind,
            name=entry.name,
            code=entry.code,
            description=entry.description,
            image=self.pictures.get(entry.id, ""),
            extras=rows(*entry.extras.items()),
        )

    def main_piece(
        self,
        piece_type: PieceType,
        entry: Entry,
        view: EntryView,
        also_from: Sequence[object] = (),
        **more: Any,
    ) -> Piece:
        """The piece that shows an entry itself. `also_from` is what it takes from other entries."""
        prose = entry.prose(Audience.OPEN, Audience.HOLDER)
        usual = {
            "title": entry.name,
            "made_from": (shown_fields(entry), *also_from),
            "audience": SEALED if self.game.readers.is_secret(entry) else OPEN,
            "printed_as": entry.kind,
            "name": entry.name,
            "letters": len(entry.name) + sum(len(text) for _, text in prose),
            "has_picture": entry.id in self.pictures,
            "icon": self.icon(entry) if piece_type.has_icon else "",
        }
        return self.piece(piece_type, entry, view, **usual | more)

    def piece(self, piece_type: PieceType, entry: Entry, view: View, **more: Any) -> Piece:
        """A piece that goes wherever its entry does."""
        usual: dict[str, Any] = {
            "key": f"{piece_type.name}/{entry.id}",
            "twins": self.game.family[entry].name,
            "holders": self.game.holders(entry) if entry.copies != 0 else {},
        }
        if "title" not in more:
            usual["title"] = self.title(piece_type, entry)
        return Piece(type=piece_type, entry=entry, view=view, **usual | more)

    def title(self, piece_type: PieceType, entry: Entry) -> str:
        return f"{self.words(piece_type.name)}: {entry.name}"

    def icon(self, entry: Entry) -> str | None:
        """Its address; "" for its kind's ornament, and None for neither."""
        if entry.icon is not None:
            return entry.icon or None
        name = automatic_icon(entry, self.game.language)
        return name and library_url(name)

    def _payload(self, mechanics: Mechanics) -> str:
        if not self.rules.resolves and not has_mechanics(mechanics):
            return ""
        return payload(mechanics, self.game.reference_url, self.rules, self.words)
