"""One thing to print, with only what its audience may see."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from cardgen.model.entries import Entry
from cardgen.model.game import Holder

View = dict[str, Any]
Part = Literal["sheet", "card", "note", "handout", "sign", "badge", "label", "fold", "pocket", "poster"]
# Audiences. OWN is followed by an id, and PRINTER is whoever sorts the paper.
OPEN, OWN, PRINTER, SEALED, STORYTELLER = "open", "own/", "printer", "sealed", "storyteller"


@dataclass(frozen=True, kw_only=True, eq=False)
class Piece:
    # Also the name of its template.
    part: Part
    # Whose print settings apply.
    kind: str
    # Stays the same from one build to the next.
    key: str
    # For lists and bookmarks.
    title: str
    entry: Entry | None
    holders: Mapping[Holder | None, int]
    view: View
    audience: str = OPEN
    # Short labelled lines that sit beside the QR code.
    rows: tuple[View, ...] = ()
    qr: str = ""
    # The same for all folds that must not be told apart, and "" for any other piece.
    twins: str = ""

    @property
    def code(self) -> str:
        return self.entry.code if self.entry else ""

    @property
    def symbol(self) -> str:
        """Which icon and frame it has."""
        return self.entry.kind if self.entry else "rules"


def row(label: str, value: object) -> View:
    return {"label": label, "value": str(value)}


def rows(*pairs: tuple[str, object]) -> list[View]:
    """The rows that have something to say."""
    return [row(label, value) for label, value in pairs if value not in (None, "")]


def times(count: int, name: str) -> str:
    return f"{count} × {name}" if count > 1 else name
