"""The XML parts of an xlsx file, and how one refers to another."""

import posixpath
from collections.abc import Mapping
from xml.etree.ElementTree import Element, fromstring


class Parts:
    def __init__(self, contents: Mapping[str, bytes]) -> None:
        self._contents = contents
        # Programs differ in the letter case of these names, and some put a slash in front.
        self._names = {name.lower().lstrip("/"): name for name in contents}

    def name(self, name: str) -> str:
        """As the file spells it."""
        return self._names.get(name.lower(), name)

    def content(self, name: str) -> bytes:
        return self._contents.get(self.name(name), b"")

    def xml(self, name: str) -> Element:
        return fromstring(self.content(name) or b"<none/>")

    def links_from(self, name: str) -> dict[str, str]:
        """The names of the parts that this one refers to, by the id that it uses."""
        folder, file = posixpath.split(name)
        return {
            link.get("Id", ""): self.name(
                posixpath.normpath(posixpath.join("/", folder, link.get("Target", ""))).lstrip("/")
            )
            for link in self.xml(f"{folder}/_rels/{file}.rels")
        }


def link_id(element: Element, attribute: str = "id") -> str:
    """Its namespace differs between strict files and the usual ones."""
    return next((value for key, value in element.items() if key.endswith("}" + attribute)), "")
