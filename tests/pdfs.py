"""Reads PDFs as a printer, a phone and a nosy player would. Lengths are in millimetres from the top left."""

import re
from typing import NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw
import zxingcpp
from PIL import ImageFilter

import cardgen

MM = 72 / 25.4


class Letter(NamedTuple):
    text: str
    page: int
    left: float
    top: float
    right: float
    bottom: float
    points: float
    # Clockwise quarter turns.
    turns: int


def built(game, out=None, **options):
    """Builds a game that must have no problems, and gives the output folder."""
    out = out or game.parent / "out"
    result = cardgen.build(game, out, **options)
    assert not result.diagnostics, "\n".join(map(str, result.diagnostics))
    return out


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().replace("\x02", "-").split()) for page in pdf]


def text_of(path):
    return " ".join(page_texts(path))


def images_of(path, dpi=150):
    with pypdfium2.PdfDocument(path) as pdf:
        return [page.render(dpi / 72).to_pil().convert("RGB") for page in pdf]


def find_codes(image, blur=0):
    grey = image.convert("L").filter(ImageFilter.GaussianBlur(blur))
    return zxingcpp.read_barcodes(grey, zxingcpp.QRCode)


def decode_codes(path, dpi=200, blur=0):
    return [code.text for image in images_of(path, dpi) for code in find_codes(image, blur)]


def letters_of(path):
    found = []
    with pypdfium2.PdfDocument(path) as pdf:
        for number, page in enumerate(pdf):
            text, height, matrix = page.get_textpage(), page.get_height(), pypdfium2.raw.FS_MATRIX()
            for index in range(text.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
                if not letter.isspace():
                    left, bottom, right, top = text.get_charbox(index)
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    points = pypdfium2.raw.FPDFText_GetFontSize(text, index) * abs(complex(matrix.a, matrix.b))
                    turns = [matrix.a > 0.01, matrix.b < -0.01, matrix.a < -0.01, True].index(True)
                    box = left / MM, (height - top) / MM, right / MM, (height - bottom) / MM
                    found.append(Letter(letter, number, *box, points, turns))
    return found


def occurrences(letters, word):
    """The letters of each place where a word stands, even if a line or a card ends within it."""
    text = "".join(letter.text for letter in letters)
    return [letters[match.start() : match.end()] for match in re.finditer(re.escape(word.replace(" ", "")), text)]


def drawn(path):
    """For each page: the box of every face ("form") and QR code ("qr"), and every "line", as placed."""
    with pikepdf.open(path) as pdf:
        return [list(_drawn(page)) for page in pdf.pages]


def _drawn(page):
    height = float(page.MediaBox[3])
    matrices, start = [pikepdf.Matrix()], None

    def box(x1, y1, x2, y2):
        (left, right), (bottom, top) = map(
            sorted, zip(*(matrices[-1].transform(p) for p in [(x1, y1), (x2, y2)]), strict=True)
        )
        return left / MM, (height - top) / MM, right / MM, (height - bottom) / MM

    for operands, operator in pikepdf.parse_content_stream(page):
        match str(operator):
            case "q":
                matrices.append(matrices[-1])
            case "Q":
                matrices.pop()
            case "cm":
                matrices[-1] = pikepdf.Matrix(*map(float, operands)) @ matrices[-1]
            case "m":
                start = list(map(float, operands))
            case "l":
                yield "line", box(*start, *map(float, operands))
            case "Do":
                thing = page.Resources.XObject[operands[0]]
                yield ("qr", box(0, 0, 1, 1)) if "/ImageMask" in thing else ("form", box(*map(float, thing.BBox)))


def bookmarks_of(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return [item.title for item in outline.root]


def pictures_in(path):
    """Every bitmap in the file, drawn or not, apart from QR codes."""
    with pikepdf.open(path) as pdf:
        streams = [thing for thing in pdf.objects if isinstance(thing, pikepdf.Stream)]
        images = [one for one in streams if one.get("/Subtype") == "/Image" and "/ImageMask" not in one]
        return [pikepdf.PdfImage(image).as_pil_image().convert("RGB") for image in images]
