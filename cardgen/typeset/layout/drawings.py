"""A digest of all that a page of a face draws, taken from the PDF that WeasyPrint is writing."""

import hashlib
from collections.abc import Iterator
from functools import cache
from typing import Any

import pydyf
from weasyprint.text.fonts import get_hb_object_data

from cardgen.text import digest


class Drawings:
    """Equal pages get equal digests, whichever other faces share their batch."""

    def __init__(self, document: Any, pdf: Any) -> None:
        self._objects = pdf.objects
        self._of_object = cache(self._digest_of_object)
        # A batch holds only some of a font's letters, so the whole font stands for it.
        self._fonts = {
            f"/{font.hash} ".encode(): hashlib.sha256(get_hb_object_data(font.hb_face)).digest()
            for font in document.fonts.values()
        }

    def of_form(self, form: Any) -> str:
        drawn = b"\n".join(map(_as_bytes, form.stream))
        fonts = (file for name, file in sorted(self._fonts.items()) if name in drawn)
        return digest(b"".join([drawn, *fonts, *self._parts(form.extra["Resources"])]))

    def _digest_of_object(self, number: int) -> bytes:
        thing = self._objects[number]
        if isinstance(thing, pydyf.Stream) and "Resources" in thing.extra:
            return self.of_form(thing).encode()
        return hashlib.sha256(b"".join(self._parts(thing))).digest()

    def _parts(self, thing: Any) -> Iterator[bytes]:
        """Pictures, gradients and opacities, with each reference followed."""
        if isinstance(thing, pydyf.Stream):
            yield from self._parts([*thing.stream, thing.extra])
        elif isinstance(thing, dict):
            yield from self._parts([pair for pair in thing.items() if pair[0] != "Font"])
        elif isinstance(thing, list | tuple):
            for part in thing:
                yield from self._parts(part)
        elif isinstance(thing, bytes) and thing.endswith(b" 0 R") and thing[:-4].isdigit():
            yield self._of_object(int(thing[:-4]))
        else:
            yield _as_bytes(thing)


def _as_bytes(thing: Any) -> bytes:
    content = thing.data if isinstance(thing, pydyf.Object) else thing
    return content if isinstance(content, bytes) else str(content).encode()
