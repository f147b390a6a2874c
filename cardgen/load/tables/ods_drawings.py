"""The pictures and shapes on a tab of an ods file."""

import io
import re
import warnings
from collections.abc import Iterable, Mapping
from xml.etree.ElementTree import Element

from cardgen.load.tables.drawings import COVERED, Axis, Drawing, Extent
from cardgen.load.tables.ods_styles import DRAW, FO, SVG, Styles, points
from cardgen.model.entries import Embedded

HREF = "{http://www.w3.org/1999/xlink}href"
# The dots to the inch of a picture that does not say.
USUAL_RESOLUTION = 96


def drawings_in(
    anchors: Iterable[tuple[Element, int, int]],
    rows: Axis,
    columns: Axis,
    styles: Styles,
    parts: Mapping[str, bytes],
) -> list[Drawing]:
    """From the back to the front. `anchors` hold drawings, and come with their row and column."""
    drawings = []
    for anchor, row, column in anchors:
        for element in (child for child in anchor if child.tag.startswith(DRAW)):
            # A group or a link has its place only on what it holds.
            placed = next(
                (child for child in element.iter() if f"{SVG}width" in child.attrib), element
            )
            x, y, width, height = (
                points(placed.get(SVG + name)) for name in ("x", "y", "width", "height")
            )
            if moved := re.search(
                r"translate ?\((\S+) (\S+)\)", placed.get(f"{DRAW}transform", "")
            ):
                x, y = map(points, moved.groups())
            drawing = Drawing(
                Extent(columns.start_of(column) + x, width),
                Extent(rows.start_of(row) + y, height),
                _picture(element, styles, parts),
                COVERED * (element.tag == f"{DRAW}g"),
            )
            depth = int(element.get(f"{DRAW}z-index") or placed.get(f"{DRAW}z-index", "0"))
            drawings.append((depth, drawing))
    return [drawing for _, drawing in sorted(drawings, key=lambda pair: pair[0])]


def _picture(element: Element, styles: Styles, parts: Mapping[str, bytes]) -> Embedded | None:
    for frame in element.iter(f"{DRAW}frame"):
        # A chart has a picture of itself, and an SVG is followed by a copy of itself in pixels.
        if frame.find(f"{DRAW}object") is None and (images := frame.findall(f"{DRAW}image")):
            member = images[-1].get(HREF, "").removeprefix("./")
            content = parts.get(member, b"")
            clip = styles.of("graphic", frame.get(f"{DRAW}style-name")).get(f"{FO}clip", "")
            return Embedded.cropped(member, content, _crop(clip, content))
    return None


def _crop(clip: str, content: bytes) -> tuple[float, ...]:
    """`clip` measures from the top, right, bottom and left of the picture at its natural size."""
    edges = [points(length) for length in re.findall(r"[-\w.]+", clip)[1:]]
    if not any(edges):
        return ()
    from PIL import Image

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(io.BytesIO(content)) as image:
            resolution = image.info.get("dpi", (0, 0))
            width, height = (
                pixels * 72 / float(dots or USUAL_RESOLUTION)
                for pixels, dots in zip(image.size, resolution, strict=True)
            )
    except (OSError, Image.DecompressionBombError):
        # The check of all pictures reports this.
        return ()
    top, right, bottom, left = edges
    return left / width, top / height, right / width, bottom / height
