"""All that cardgen assumes about WeasyPrint's output.

- A translucent element is written as a form XObject, and drawn right after its opacity is set.
  Each face has an opacity of its own, by which its form is found.
- Missing letters, unloadable fonts and undrawable SVGs are told of only in the log.
- A font subset's tag follows from the font's name, so different subsets get the same one.
"""

import hashlib
import logging
import re
from collections.abc import Iterator, Mapping
from string import ascii_uppercase
from typing import Any

from cardgen.typeset.face import form_name

# No stylesheet would choose these.
FIRST_OPACITY, OPACITY_STEP = 0.43210001, 0.00001
FORM_DRAWN = re.compile(rb"/(\S+) gs\s+/(\S+) Do")
SUBSET_TAG_LENGTH = 6


class FaceLost(Exception):
    """The face at `number` is not in the output as one form of its own."""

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


def marking_style(position: int) -> str:
    """The style by which the face at this position on its page is recognised."""
    return f"opacity:{_opacity(position)}!important"


def _opacity(position: int) -> float:
    return round(FIRST_OPACITY + position * OPACITY_STEP, 8)


def write_forms(document: Any, numbers: Mapping[Any, Mapping[int, int]]) -> bytes:
    """A PDF that draws only faces, each as the form that `form_name` gives for its number.

    `numbers` has, for each page, the number of the face at each position.
    """

    def finish(_document: object, pdf: Any) -> None:
        for page, wanted in zip(_objects_of_type(pdf, "/Page"), numbers.values(), strict=True):
            _keep_only_faces(pdf, page, wanted)
        _name_subsets_by_content(pdf)

    written: bytes = document.copy(list(numbers)).write_pdf(finisher=finish)
    return written


def _keep_only_faces(pdf: Any, page: Any, numbers: Mapping[int, int]) -> None:
    resources, contents = _follow(pdf, page["Resources"]), _follow(pdf, page["Contents"])
    by_opacity: dict[float, list[str]] = {}
    for state, form in FORM_DRAWN.findall(b"\n".join(contents.stream)):
        opacity = resources["ExtGState"][state.decode()].get("ca")
        by_opacity.setdefault(opacity, []).append(form.decode())
    contents.stream.clear()
    for position, number in numbers.items():
        forms = by_opacity.get(_opacity(position), [])
        if len(forms) != 1:
            raise FaceLost(number)
        resources["XObject"][form_name(number)] = resources["XObject"][forms[0]]
        contents.draw_x_object(form_name(number))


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


def _objects_of_type(pdf: Any, name: str) -> Iterator[Any]:
    return (one for one in pdf.objects if isinstance(one, dict) and one.get("Type") == name)


def _follow(pdf: Any, reference: bytes) -> Any:
    return pdf.objects[int(reference.split()[0])]
