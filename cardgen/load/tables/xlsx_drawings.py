"""The pictures of an xlsx file: those placed in cells, and those that float over them."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from cardgen.load.tables.drawings import (
    COVERED,
    Axis,
    CellPicture,
    Drawing,
    Extent,
    pictures_among,
)
from cardgen.load.tables.xlsx_parts import Parts, link_id
from cardgen.model.entries import Embedded

UNITS_PER_POINT, UNITS_OF_CROP = 12_700, 100_000
# A column's width is counted in digits of the usual font.
POINTS_PER_DIGIT, USUAL_WIDTH, USUAL_HEIGHT = 5.25, 9.14, 15
PICTURE_LINKS, PICTURE_KEY = "xl/richData/richValueRel.xml", "_rvRel:LocalImageIdentifier"


def pictures_in_cells(parts: Parts) -> dict[str, Embedded]:
    """By a cell's `vm`. That leads to a "rich value", one of whose keys leads to the picture."""
    links = parts.links_from(PICTURE_LINKS)
    members = [links.get(link_id(link), "") for link in parts.xml(PICTURE_LINKS)]
    if not members:
        return {}
    structures = parts.xml("xl/richData/rdrichvaluestructure.xml")
    values, metadata = parts.xml("xl/richData/rdrichvalue.xml"), parts.xml("xl/metadata.xml")
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk//{*}rvb")
    pictures = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        value = values[int(blocks[int(record.get("v", 0))].get("i", 0))]
        keys = [key.get("n") for key in structures[int(value.get("s", 0))]]
        if PICTURE_KEY in keys:
            member = members[int(value.findall("{*}v")[keys.index(PICTURE_KEY)].text or "")]
            pictures[str(number)] = Embedded(member, parts.content(member))
    return pictures


def pictures_over_cells(sheet: Element, name: str, parts: Parts) -> Iterator[CellPicture]:
    if (link := sheet.find("{*}drawing")) is None:
        return
    part = parts.links_from(name).get(link_id(link), "")
    links, (rows, columns) = parts.links_from(part), _axes(sheet)
    drawings = [
        Drawing(
            _extent(anchor, "col", "x", columns),
            _extent(anchor, "row", "y", rows),
            _picture(anchor, links, parts),
            COVERED * _is_masked(anchor),
        )
        for anchor in parts.xml(part).iter()
        if anchor.tag.endswith("Anchor") and not _is_hidden(anchor)
    ]
    yield from pictures_among(drawings, rows, columns)


def _axes(sheet: Element) -> tuple[Axis, Axis]:
    usual = next((properties.attrib for properties in sheet.iterfind("{*}sheetFormatPr")), {})
    rows = Axis(float(usual.get("defaultRowHeight", USUAL_HEIGHT)))
    columns = Axis(float(usual.get("defaultColWidth", USUAL_WIDTH)) * POINTS_PER_DIGIT)
    for row in sheet.iterfind("{*}sheetData/{*}row"):
        rows.set_size(int(row.get("r", 0)) - 1, 1, _size(row, "ht", 1))
    for column in sheet.iterfind("{*}cols/{*}col"):
        first, last = int(column.get("min", 0)), int(column.get("max", 0))
        columns.set_size(first - 1, last - first + 1, _size(column, "width", POINTS_PER_DIGIT))
    return rows, columns


def _size(element: Element, attribute: str, points_each: float) -> float | None:
    if element.get("hidden") in ("1", "true"):
        return 0
    return float(size) * points_each if (size := element.get(attribute)) else None


def _extent(anchor: Element, line: str, coordinate: str, axis: Axis) -> Extent:
    """An anchor gives a cell or a position to start at, and then a cell to end at or a size."""

    def corner(name: str) -> float | None:
        if (cell := anchor.find("{*}" + name)) is None:
            return None
        index, offset = (int(cell.findtext("{*}" + tag, "0")) for tag in (line, f"{line}Off"))
        return axis.start_of(max(index, 0)) + offset / UNITS_PER_POINT

    def length(name: str, attribute: str) -> float:
        lengths = (int(element.get(attribute, 0)) for element in anchor.iterfind("{*}" + name))
        return next(lengths, 0) / UNITS_PER_POINT

    start, end = corner("from") or length("pos", coordinate), corner("to")
    return Extent(start, length("ext", f"c{coordinate}") if end is None else end - start)


def _picture(anchor: Element, links: Mapping[str, str], parts: Parts) -> Embedded | None:
    if (blip := anchor.find(".//{*}pic/{*}blipFill/{*}blip")) is None:
        return None
    member = links.get(link_id(blip, "embed"), "")
    edges = next((crop.attrib for crop in anchor.iterfind(".//{*}blipFill/{*}srcRect")), {})
    crop = tuple(_share(edges.get(edge, "0")) for edge in "ltrb")
    return Embedded.cropped(member, parts.content(member), crop)


def _share(typed: str) -> float:
    """Strict files write a percentage."""
    return float(typed[:-1]) / 100 if typed.endswith("%") else int(typed) / UNITS_OF_CROP


def _is_hidden(anchor: Element) -> bool:
    properties = anchor.find(".//{*}cNvPr")
    return properties is not None and properties.get("hidden") in ("1", "true")


def _is_masked(anchor: Element) -> bool:
    is_shaped = any(shape.get("prst") != "rect" for shape in anchor.iterfind(".//{*}prstGeom"))
    return is_shaped or anchor.find("{*}grpSp") is not None
