"""Reads PDFs as a printer, a phone and a nosy player would.

Lengths are in millimetres from the top left.
"""

import atexit
import math
import os
import random
import re
import shutil
import tempfile
from functools import cache
from pathlib import Path
from typing import ClassVar, NamedTuple

import pikepdf
import pypdfium2
import pypdfium2.raw
import pytest
import zxingcpp
from PIL import ImageFilter

from cardgen.pipeline.building import Request, build_game
from cardgen.typeset.face import Batch
from cardgen.typeset.workers import pool
from cardgen.typeset.workers.pool import MOST_WORKERS, Worker, WorkerPool
from cardgen.typeset.workers.worker import lay_out

IS_THOROUGH = bool(os.environ.get("CARDGEN_THOROUGH"))
EXAMPLE_URL = "https://example.org/game"
MM = 72 / 25.4
# A form reaches this far past its face.
OVERHANG = 3.175
USUAL_ENTRIES = {
    "characters.yaml": "{name: Usual One, badge: Tall, carries: [Usual Item, Usual Weapon]}",
    "items.yaml": "{name: Usual Item, sealed: {when: now, text: Run.}}",
    "weapons.yaml": "name: Usual Weapon",
    "powers.yaml": "name: Usual Power",
    "handouts.yaml": "{name: Usual Handout, location: Usual Room}",
    "obstacles.yaml": "{name: Usual Obstacle, requires: Lore 1}",
}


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


def some_of(cases, count, seed):
    """The same few of these cases in every run, or all of them with CARDGEN_THOROUGH=1."""
    return list(cases) if IS_THOROUGH else random.Random(seed).sample(list(cases), count)


class SharedWorker(Worker):
    """A real layout process that waits for the next pool when its own has finished."""

    idle: ClassVar[list] = []
    is_busy = False
    # Many tests start from the same small game, and a batch that is asked for again is the same.
    batches: ClassVar[dict] = {}

    @classmethod
    def borrow(cls, scratch):
        return cls.idle.pop() if cls.idle else cls(scratch)

    @classmethod
    def stop_all(cls):
        while cls.idle:
            Worker.stop(cls.idle.pop())

    def ask(self, call):
        if getattr(call, "func", None) is not lay_out:
            return self._ask_the_process(call)
        render_style, faces = call.args
        key = render_style.fingerprint, *faces
        answer = self.batches.get(key) or self._ask_the_process(call)
        if isinstance(answer, Batch) and not answer.problems:
            self.batches[key] = answer
        return answer

    def _ask_the_process(self, call):
        self.is_busy = True
        answer = super().ask(call)
        self.is_busy = False
        return answer

    def stop(self):
        if self.is_alive and not self.is_busy:
            self.idle.append(self)
        else:
            super().stop()


def use_new_workers(monkeypatch):
    monkeypatch.setattr(pool, "Worker", Worker)
    monkeypatch.setattr(pool, "MOST_WORKERS", MOST_WORKERS)


@cache
def _usual_faces():
    """The output of a small game, with the frames and the rules that most test games share."""
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    for name, text in {"game.yaml": "name: Trial\nruleset: met", **USUAL_ENTRIES}.items():
        (folder / name).write_text(text)
    assert build(folder, folder / "out").ok
    return folder / "out"


def with_faces_of(earlier, out):
    """Gives `out`, with the faces that an earlier build laid out in its cache, and nothing else."""
    only_faces = shutil.ignore_patterns("*.json", "lock")
    shutil.copytree(earlier / ".cache", out / ".cache", ignore=only_faces)
    return out


def build(game, out=None, only=(), changed=False, copies=None, **settings):
    """Builds a game, by default into `out` beside its folder."""
    request = Request(
        game,
        out or game.parent / "out",
        {name: str(value) for name, value in settings.items()},
        tuple(only),
        changed,
        copies,
    )
    with WorkerPool() as workers:
        return build_game(request, workers, None)


def built(game, out=None, **options):
    """Builds a game that must have no problems, and gives the output folder.

    A build into a folder that is given is cold. Any other starts with the usual faces.
    """
    if not out and not (game.parent / "out").exists():
        with_faces_of(_usual_faces(), game.parent / "out")
    assert (problems := problems_of(build(game, out, **options))) == "", problems
    return out or game.parent / "out"


def problems_of(result):
    return "\n".join(map(str, result.diagnostics))


def files_in(folder):
    """Every file's bytes, apart from the cache."""
    paths = (
        path
        for path in sorted(folder.rglob("*"))
        if path.is_file() and ".cache" not in path.relative_to(folder).parts
    )
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def _text_page(page):
    """pdfium jumbles lines that lie on their side, so turn the page if they do."""
    text = page.get_textpage()
    if text.count_chars() and abs(math.sin(pypdfium2.raw.FPDFText_GetCharAngle(text, 0))) > 0.9:
        page.set_rotation(270)
    return page.get_textpage()


def page_texts(path):
    with pypdfium2.PdfDocument(path) as pdf:
        return [
            " ".join(_text_page(page).get_text_range().replace("\x02", "-").split()) for page in pdf
        ]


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
            height, text, matrix = page.get_height(), _text_page(page), pypdfium2.raw.FS_MATRIX()
            for index in range(text.count_chars()):
                letter = chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))
                if not letter.isspace():
                    left, bottom, right, top = text.get_charbox(index)
                    pypdfium2.raw.FPDFText_GetMatrix(text, index, matrix)
                    points = pypdfium2.raw.FPDFText_GetFontSize(text, index) * abs(
                        complex(matrix.a, matrix.b)
                    )
                    turns = [matrix.a > 0.01, matrix.b < -0.01, matrix.a < -0.01, True].index(True)
                    box = left / MM, (height - top) / MM, right / MM, (height - bottom) / MM
                    found.append(Letter(letter, number, *box, points, turns))
    return found


def occurrences(letters, word):
    """The letters of each place where a word stands, even if a line or a card ends within it."""
    text = "".join(letter.text for letter in letters)
    return [
        letters[match.start() : match.end()]
        for match in re.finditer(re.escape(word.replace(" ", "")), text)
    ]


def drawn(path):
    """For each page: the box of every face ("form") and QR code ("qr"), and every "line", as
    placed.
    """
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
                yield (
                    ("qr", box(0, 0, 1, 1))
                    if "/ImageMask" in thing
                    else ("form", box(*map(float, thing.BBox)))
                )


def trims(things, size, bleed=0):
    """Of one page's drawn things, the trimmed edges of each frame of this size, either way up."""
    edge = OVERHANG + bleed
    boxes = [
        (left + edge, top + edge, right - edge, bottom - edge)
        for kind, (left, top, right, bottom) in things
        if kind == "form"
    ]
    return [
        box
        for box in boxes
        if sorted([box[2] - box[0], box[3] - box[1]]) == pytest.approx(sorted(size), abs=0.1)
    ]


def holds(box, letter, slack=0):
    left, top, right, bottom = box
    return (
        left - slack <= letter.left
        and letter.right <= right + slack
        and top - slack <= letter.top
        and letter.bottom <= bottom + slack
    )


def bookmarks_of(path):
    with pikepdf.open(path) as pdf, pdf.open_outline() as outline:
        return [item.title for item in outline.root]


def pictures_in(path):
    """Every bitmap in the file, drawn or not, apart from QR codes."""
    with pikepdf.open(path) as pdf:
        streams = [thing for thing in pdf.objects if isinstance(thing, pikepdf.Stream)]
        images = [
            one for one in streams if one.get("/Subtype") == "/Image" and "/ImageMask" not in one
        ]
        return [pikepdf.PdfImage(image).as_pil_image().convert("RGB") for image in images]
