import io
import zipfile

import pytest
from PIL import Image

from tests.load.samples import ods, ods_cell, ods_row, xlsx


def entries(count, more=""):
    return "".join(f"- {{name: n{number}, code: c{number}{more}}}\n" for number in range(count))


def aliases():
    levels = [f"  - &a{level + 1} [{', '.join([f'*a{level}'] * 9)}]\n" for level in range(9)]
    return "name: A\ndescription:\n  - &a0 [lol]\n" + "".join(levels)


def padded_workbook():
    file = io.BytesIO(xlsx(A=[["Name"], ["A"]]))
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/media/a.bin", bytes(20_000_001))
    return file.getvalue()


def picture(side):
    file = io.BytesIO()
    Image.new("1", (side, side)).save(file, "PNG")
    return {"items.yaml": "name: A\nimage: a.png", "a.png": file.getvalue()}


# For each limit: what the message says, and the files of a game that is past it.
PAST = {
    "file": ("20 MB", lambda: {"items.yaml": b"#" * 20_000_001}),
    "workbook": ("20 MB", lambda: {"items.xlsx": padded_workbook()}),
    "filled down": ("20 MB", lambda: {"items.xlsx": xlsx(A=[["Name"], *[["x" * 30_000]] * 700])}),
    "repeated cells": (
        "20 MB",
        lambda: {"items.ods": ods(A=[ods_row(["x" * 9000], numberrowsrepeated=9000)])},
    ),
    "far cell": (
        "2,000,000",
        lambda: {"items.xlsx": xlsx(lambda sheet: sheet.write("ALL90000", "x"), A=[["Name"]])},
    ),
    "far ods cell": (
        "2,000,000",
        lambda: {
            "items.ods": ods(
                A=[ods_row([ods_cell(1, numbercolumnsrepeated=999)], numberrowsrepeated=90_000)]
            )
        },
    ),
    "nesting": ("50 deep", lambda: {"items.yaml": "[" * 100_000}),
    "nesting by aliases": (
        "50 deep",
        lambda: {
            "items.yaml": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}]\n" for n in range(2000))
        },
    ),
    "aliases": ("20 MB", lambda: {"items.yaml": aliases()}),
    "entries": ("20,000", lambda: {"items.yaml": entries(20_001)}),
    "entries in all": (
        "20,000",
        lambda: {"items.yaml": entries(2), "weapons.csv": "Name\n" + "x\n" * 19_999},
    ),
    "copies": ("1,000", lambda: {"items.yaml": "name: A\ncopies: 1001"}),
    "carried copies": (
        "1,000",
        lambda: {"items.yaml": "name: A", "characters.yaml": entries(2, ", carries: 501 x A")},
    ),
    "pieces": ("50,000", lambda: {"items.yaml": entries(51, ", copies: 1000")}),
    "field": ("100,000", lambda: {"items.yaml": "name: A\ndescription: " + "x" * 100_001}),
    "list field": (
        "100,000",
        lambda: {"characters.yaml": "name: A\ngoals:\n" + f"- {'x' * 60_000}\n" * 2},
    ),
    "cell": ("100,000", lambda: {"items.csv": "Name,Description\nA," + "x" * 200_000}),
    "picture": ("100 megapixels", lambda: picture(10_001)),
}


@pytest.mark.parametrize("limit", PAST)
def test_past_a_limit(bad, limit):
    said, files = PAST[limit]
    assert said in bad(files=files()).message


def test_at_the_limits(good):
    assert len(good(items=entries(20_000)).entries) == 20_000
    assert len(good(items=entries(50, ", copies: 1000")).entries) == 50
    assert (
        len(good(items="name: A\ndescription: " + "x" * 100_000).entries[0].description) == 100_000
    )
    assert good(files=picture(10_000)).entries[0].image.digest


def test_too_many_copies_are_refused_before_the_rest_is_read(bad):
    error = bad(items=entries(60, ", Qty: 1000, uses: wrong"), weapons="name: [")
    assert ("50,000" in error.message, error.place.line) == (True, 51)


def test_carried_copies_count_as_pieces(bad):
    cast = "".join(f"- {{name: p{number}, carries: 1000 x n{number}}}\n" for number in range(50))
    assert "50,000" in bad(items=entries(50), characters=cast).message
