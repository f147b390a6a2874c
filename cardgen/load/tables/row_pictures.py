"""Makes the picture in or over a row that row's `image`."""

from cardgen.load.nodes import PictureNode
from cardgen.load.report import Report
from cardgen.load.tables.cell_values import declaration_of
from cardgen.load.tables.headings import IGNORED, Columns
from cardgen.load.tables.table import Row, Table, letters
from cardgen.model.fields import Audience

IMAGE = "image"
FLATTEN = "edit it in a paint program, and insert the result as a plain picture"


def picture_of(
    row: Row, headings: Row, table: Table, columns: Columns, has_image: bool, report: Report
) -> PictureNode | None:
    """`has_image` says that the row names an image file, which comes first."""
    chosen = None
    for picture in row.pictures:
        place = table.place(row, picture.column)
        heading = "".join(headings.cells[picture.column : picture.column + 1]).strip()
        column = columns.at(heading, letters(picture.column))
        if column == IGNORED:
            continue
        if column:
            is_secret = declaration_of(column, columns.field_reader).audience is not Audience.OPEN
        else:
            is_secret = bool(heading and columns.field_reader.secret_field_hint(heading))
        if is_secret:
            why = "is in a column that not every player may read"
            hint = 'if anyone may see it, move it to a column headed "Image"'
        elif picture.fault:
            why, hint = picture.fault, FLATTEN
        elif has_image or chosen:
            why, hint = "is in a row that already has an image", "keep one image to a row"
        else:
            chosen = PictureNode(picture.embedded, place)
            continue
        report.warn(f"this picture is not printed: it {why}", place, hint)
    return chosen
