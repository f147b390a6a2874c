"""What the typesetter is asked for, and what it gives back. Lengths are in millimetres."""

import json
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic
from cardgen.geometry import Box, Size

# In points.
SMALLEST_TYPE, LARGE_TYPE = 8.0, 12.0

# A card's template is filled in once for each of its zones. This one holds its prose.
TEXT_ZONE = "text"

# A view within the data is written as its fields.
to_json = json.JSONEncoder(
    separators=(",", ":"), ensure_ascii=False, check_circular=False, default=vars
).encode


class Face(NamedTuple):
    """One template, filled in and laid out at a given width. Equal faces are laid out once."""

    template: str
    data: str
    area: Size
    # Type sizes in points, best first.
    sizes: tuple[float, ...]
    # Faces for different audiences never share a PDF, and so never a font subset either.
    audience: str
    # The area of continuation pages, if the face may have any.
    more: Size | None
    # Where the face's text must not go. Unless the face is a drawing, this lies at the right edge
    # of its first page, and the text flows round it.
    keep_clear: Box | None
    # A drawing fills its area whatever is in it.
    is_drawing: bool
    # Otherwise a `\page` in its text is passed over, as in the binder.
    obeys_page_breaks: bool
    # In place of the theme's.
    accent: str = ""


def face(
    template: str,
    data: Mapping[str, Any],
    area: Size,
    sizes: tuple[float, ...] = (SMALLEST_TYPE,),
    *,
    audience: str,
    more: Size | None = None,
    keep_clear: Box | None = None,
    is_drawing: bool = False,
    obeys_page_breaks: bool = True,
) -> Face:
    return Face(
        template,
        to_json(data),
        area,
        sizes,
        audience,
        more,
        keep_clear,
        is_drawing,
        obeys_page_breaks,
    )


class FacePage(NamedTuple):
    """One page of a face: a form XObject in a batch's PDF, and how much of it is filled."""

    batch: str
    number: int
    width: float
    height: float
    # A digest of all that it draws.
    drawing: str


def form_name(number: int) -> str:
    return f"Face{number}"


# A face's pages, or none if it does not fit.
Pages = tuple[FacePage, ...]


class Batch(NamedTuple):
    """A worker's answer.

    `pages` has, for each face asked for, the number and height of each page.
    """

    pdf: bytes
    pages: list[list[tuple[int, float]]]
    # By those numbers, a digest of all that each page draws.
    drawings: dict[int, str]
    problems: list[Diagnostic]
    missing_letters: set[str]

    @classmethod
    def failed(cls, faces: Sequence[Face], *problems: Diagnostic) -> "Batch":
        return cls(b"", [[] for _ in faces], {}, list(problems), set())
