"""All that cardgen assumes about WeasyPrint's output.

- A translucent element is written as a form XObject, and drawn right after its opacity is set.
  Faces have one opacity, by which their forms are found in the order of their elements.
- A page keeps its boxes. Faces are measured there and not by anchors, because an element with
  an id shares no computed style with another, and nor does anything within it.
- Missing letters, unloadable fonts and undrawable SVGs are told of only in the log.
- A font subset's tag follows from the font's name, so different subsets get the same one.
"""

import hashlib
import logging
import re
import zlib
from collections.abc import Collection, Iterator, Mapping
from string import ascii_uppercase
from typing import Any

import pydyf

from cardgen.typeset.face import form_name
from cardgen.typeset.layout.drawings import Drawings

# No stylesheet would choose this.
OPACITY = 0.43210001
# A face whose text flows round something shares a <div> with the floats that make it do so.
FACES = "body > section, body > div > section"
MARKING_RULE = f"{FACES} {{opacity: {OPACITY} !important}}"
POSITION = "data-cardgen-face"
FORM_DRAWN = re.compile(rb"/(\S+) gs\s+/(\S+) Do")
SUBSET_TAG_LENGTH, COMPRESSION_LEVEL = 6, 3


class FaceLost(Exception):
    """On the page of the face at `number`, not every face is one form of its own."""

    def __init__(self, number: int) -> None:
        self.number = number


class Log(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.records: list[logging.LogRecord] = []
        logging.getLogger("weasyprint").addHandler(self)

    def emit(self, record: logging.LogRecord) -> None:
        self.records.append(record)

    def take(self) -> list[logging.LogRecord]:
        taken, self.records = self.records, []
        return taken


LOG = Log()


def missing_letters(records: list[logging.LogRecord]) -> set[str]:
    undrawn = (record.args for record in records if ".notdef" in record.msg)
    return {str(arguments[0]) for arguments in undrawn if isinstance(arguments, tuple)}


def is_font_failure(record: logging.LogRecord) -> bool:
    return "cannot be loaded" in record.msg


def is_fetch_failure(record: logging.LogRecord) -> bool:
    return "Failed to load" in record.msg


def is_svg_failure(record: logging.LogRecord) -> bool:
    return "Failed to render" in record.msg


def faces_on(page: Any) -> dict[int, float]:
    """For the face at each position in the document, how far down this page it reaches."""
    return {
        position: box.border_box_y() + box.border_height()
        for body in _bodies(page)
        for outer in body.children
        for position, box in _faces_in(outer).items()
    }


def _bodies(page: Any) -> Any:
    (html,) = (box for box in page._page_box.children if box.element_tag == "html")
    return html.children


def _faces_in(outer: Any) -> dict[int, Any]:
    """By its position, the face that is this child of the body or lies directly in it."""
    boxes = outer.children if outer.element_tag == "div" else [outer]
    return {int(position): box for box in boxes if (position := box.element.get(POSITION))}


def _drop_other_faces(page: Any, positions: Collection[int]) -> None:
    """Those were tries that did not fit, and drawing them would be wasted."""
    for body in _bodies(page):
        body.children = [outer for outer in body.children if _faces_in(outer).keys() & positions]


def write_forms(
    document: Any, numbers: Mapping[Any, Mapping[int, int]]
) -> tuple[bytes, dict[int, str]]:
    """A PDF that draws only faces, each as the form that `form_name` gives for its number.

    `numbers` has, for each page, the number of the face at each position. By those numbers,
    a digest of what each form draws comes with the PDF.
    """
    digests = {}
    for page, positions in numbers.items():
        _drop_other_faces(page, positions)

    def finish(finished: Any, pdf: Any) -> None:
        drawings = Drawings(finished, pdf)
        for written, page in zip(_objects_of_type(pdf, "/Page"), numbers, strict=True):
            forms = _keep_only_faces(pdf, written, numbers[page])
            digests.update({number: drawings.of_form(form) for number, form in forms.items()})
        _name_subsets_by_content(pdf)
        _compress(pdf)

    written: bytes = document.copy(list(numbers)).write_pdf(finisher=finish, uncompressed_pdf=True)
    return written, digests


def _keep_only_faces(pdf: Any, page: Any, numbers: Mapping[int, int]) -> dict[int, Any]:
    resources, contents = _follow(pdf, page["Resources"]), _follow(pdf, page["Contents"])
    drawn = FORM_DRAWN.findall(b"\n".join(contents.stream))
    states, objects = resources["ExtGState"], resources["XObject"]
    forms = [form.decode() for state, form in drawn if states[state.decode()].get("ca") == OPACITY]
    if len(forms) != len(numbers):
        raise FaceLost(min(numbers.values()))
    contents.stream.clear()
    for (_, number), form in zip(sorted(numbers.items()), forms, strict=True):
        objects[form_name(number)] = objects[form]
        contents.draw_x_object(form_name(number))
    return {number: _follow(pdf, objects[form_name(number)]) for number in numbers.values()}


def _name_subsets_by_content(pdf: Any) -> None:
    """Batches end up in one file, where ISO 32000 forbids two subsets of one name."""
    renamed = {}
    for descriptor in _objects_of_type(pdf, "/FontDescriptor"):
        old = descriptor["FontName"]
        file = _follow(pdf, descriptor.get("FontFile2") or descriptor["FontFile3"])
        digest = hashlib.sha256(b"".join(file.stream)).digest()
        tag = "".join(ascii_uppercase[byte % 26] for byte in digest[:SUBSET_TAG_LENGTH])
        descriptor["FontName"] = renamed[old] = b"/" + tag.encode() + old[1 + SUBSET_TAG_LENGTH :]
    for font in _objects_of_type(pdf, "/Font"):
        font["BaseFont"] = renamed.get(font["BaseFont"], font["BaseFont"])


def _compress(pdf: Any) -> None:
    """WeasyPrint's own level takes a twentieth of a build, and saves a few per cent."""
    for member in pdf.objects:
        if isinstance(member, pydyf.Stream) and "Filter" not in member.extra:
            content = b"\n".join(
                part if isinstance(part, bytes) else str(part).encode() for part in member.stream
            )
            member.stream, member.compress = [zlib.compress(content, COMPRESSION_LEVEL)], False
            member.extra["Filter"] = "/FlateDecode"


def _objects_of_type(pdf: Any, name: str) -> Iterator[Any]:
    return (
        member for member in pdf.objects if isinstance(member, dict) and member.get("Type") == name
    )


def _follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
