"""The tabs of an ods file. Each cell stores the text that it shows."""

from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element, fromstring

from cardgen.diagnostics import Place
from cardgen.load.tables.cells import Run, plain_number, text_cell, value_cell
from cardgen.load.tables.drawings import Axis, pictures_among
from cardgen.load.tables.ods_drawings import drawings_in
from cardgen.load.tables.ods_styles import OFFICE, STYLE, TABLE, TEXT, Styles, points
from cardgen.load.tables.size_check import check_extent, check_size
from cardgen.load.tables.table import Grid

CONTENT = "content.xml"
CELL, PARAGRAPH = f"{TABLE}table-cell", f"{TEXT}p"
STYLE_NAME, DEFAULT_STYLE = f"{TABLE}style-name", f"{TABLE}default-cell-style-name"
ROWS_REPEATED, COLUMNS_REPEATED = f"{TABLE}number-rows-repeated", f"{TABLE}number-columns-repeated"
ROWS_SPANNED, VALUE_TYPE = f"{TABLE}number-rows-spanned", f"{OFFICE}value-type"
SPACES = {f"{TEXT}s": " ", f"{TEXT}tab": "\t", f"{TEXT}line-break": "\n"}
USUAL_HEIGHT, USUAL_WIDTH, MOST_COLUMNS = 12.8, 64, 16_384


class OdsFile:
    def __init__(self, parts: Mapping[str, bytes], place: Place) -> None:
        self._parts, self._place = parts, place
        content = fromstring(parts[CONTENT])
        self._styles = Styles(fromstring(parts.get("styles.xml", b"<none/>")), content)
        # Of all the text so far, as a few bytes can repeat a cell or a space without end.
        self._size = 0
        if (body := content.find(f"{OFFICE}body/{OFFICE}spreadsheet")) is None:
            raise ValueError("this is another kind of document")
        self._tables = {
            table.get(f"{TABLE}name", ""): table for table in body.findall(f"{TABLE}table")
        }
        self.tabs = list(self._tables)
        self.hidden = {
            tab
            for tab, table in self._tables.items()
            if self._styles.of("table", table.get(STYLE_NAME)).get(f"{TABLE}display") == "false"
        }

    def grid(self, tab: str) -> Grid:
        table, grid = self._tables[tab], Grid([], [], [], set())
        rows, (columns, column_styles) = Axis(USUAL_HEIGHT), self._columns(table)
        anchors = [(shapes, 0, 0) for shapes in table.findall(f"{TABLE}shapes")]
        top = width = 0
        for row in table.iter(f"{TABLE}table-row"):
            down, left, cells = _count(row, ROWS_REPEATED), 0, list[str]()
            rows.set_size(top, down, self._size_of(row, "table-row", "row-height"))
            for element in row:
                across = _count(element, COLUMNS_REPEATED)
                if any(child.tag != PARAGRAPH for child in element):
                    anchors.append((element, top, left))
                if element.tag == CELL and (len(element) or VALUE_TYPE in element.attrib):
                    style = element.get(STYLE_NAME) or row.get(DEFAULT_STYLE)
                    cell = self._cell(element, style or column_styles.get(left))
                    if (spanned := _count(element, ROWS_SPANNED)) > 1:
                        grid.merged.append(((top, left), (top + spanned - 1, left)))
                    width = max(width, left + across)
                    check_extent(top + down, width, self._place)
                    self._add(len(cell) * across * down)
                    cells += [""] * (left - len(cells)) + [cell] * across
                left += across
            if cells:
                grid.cells.extend([] for _ in range(top - len(grid.cells)))
                grid.cells.extend(cells.copy() for _ in range(down))
                if row.get(f"{TABLE}visibility") == "collapse":
                    grid.hidden_rows.update(range(top, top + down))
            top += down
        drawings = drawings_in(anchors, rows, columns, self._styles, self._parts)
        grid.pictures.extend(pictures_among(drawings, rows, columns))
        return grid

    def _columns(self, table: Element) -> tuple[Axis, dict[int, str | None]]:
        """Their widths, and the style of the cells in each that have none of their own."""
        widths, styles, left = Axis(USUAL_WIDTH), dict[int, str | None](), 0
        for column in table.iter(f"{TABLE}table-column"):
            count = _count(column, COLUMNS_REPEATED)
            widths.set_size(left, count, self._size_of(column, "table-column", "column-width"))
            indexes = range(left, min(left + count, MOST_COLUMNS))
            styles |= dict.fromkeys(indexes, column.get(DEFAULT_STYLE))
            left += count
        return widths, styles

    def _size_of(self, element: Element, family: str, name: str) -> float | None:
        if element.get(f"{TABLE}visibility", "visible") != "visible":
            return 0
        return points(self._styles.of(family, element.get(STYLE_NAME)).get(STYLE + name)) or None

    def _cell(self, element: Element, style_name: str | None) -> str:
        runs: list[Run] = []
        paragraphs = element.findall(PARAGRAPH)
        for paragraph in paragraphs:
            runs += [Run("\n")] * (paragraph is not paragraphs[0])
            runs += self._runs(paragraph, style_name, ())
        kind = element.get(VALUE_TYPE, "string")
        value = _value_of(element, kind)
        # Some scripts store no text. Where there is a format, it is the format that shows none.
        if not paragraphs and not self._styles.has_format(style_name):
            runs = [Run(value, self._styles.text_style(style_name, ()))]
        if kind == "string":
            return text_cell(runs)
        shown, style = "".join(run.text for run in runs), self._styles.text_style(style_name, ())
        return value_cell(shown, value, style, is_date_or_time=kind in ("date", "time"))

    def _runs(self, element: Element, cell: str | None, spans: tuple[str, ...]) -> Iterator[Run]:
        """`cell` and `spans` name the styles around this text, from the outermost."""
        if name := element.get(f"{TEXT}style-name"):
            spans = (*spans, name)
        style = self._styles.text_style(cell, spans)
        if element.text:
            yield Run(element.text, style)
        for child in element:
            if child.tag in SPACES:
                self._add(count := _count(child, f"{TEXT}c"))
                yield Run(SPACES[child.tag] * count, style)
            # Comments and drawings are not the cell's text.
            elif child.tag.startswith(TEXT):
                yield from self._runs(child, cell, spans)
            if child.tail:
                yield Run(child.tail, style)

    def _add(self, characters: int) -> None:
        self._size += characters
        check_size(self._size, self._place)


def _count(element: Element, attribute: str) -> int:
    count = element.get(attribute)
    return max(int(count), 1) if count else 1


def _value_of(element: Element, kind: str) -> str:
    if number := element.get(f"{OFFICE}value"):
        return plain_number(float(number))
    value = element.get(f"{OFFICE}{kind}-value", "")
    return value.upper() if kind == "boolean" else value
