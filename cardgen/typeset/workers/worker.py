"""A process that lays out batches of faces, or makes any other call, until its input closes.

Only this one imports WeasyPrint.
"""

import gc
import os
import pickle
import signal
from collections import deque
from collections.abc import Callable, Sequence
from functools import cache

from cardgen.diagnostics import error
from cardgen.typeset.face import Batch, Face
from cardgen.typeset.render_style import RenderStyle
from cardgen.typeset.shortcuts.deferring import defer_font_tools
from cardgen.typeset.workers.pango import why_pango_failed

Typeset = Callable[[RenderStyle, Sequence[Face]], Batch]
# Layout makes millions of objects in cycles, and looking for garbage among them all the time
# doubles its cost. Nearly all of them are garbage once their call is over.
CALLS_BETWEEN_FULL_COLLECTIONS = 200
# Loading fonts and styles is slow, and the preview goes back and forth among themes and games.
LAYOUTS_KEPT = 8


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # Libraries print, too. Only answers may use the pipe.
    requests, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    defer_font_tools()
    _typesetting()
    gc.freeze()
    while requests.peek(1):
        pickle.dump(pickle.load(requests)(), answers)
        answers.flush()
        gc.collect(2 if gc.get_count()[1] >= CALLS_BETWEEN_FULL_COLLECTIONS else 0)


def lay_out(render_style: RenderStyle, faces: Sequence[Face]) -> Batch:
    """Only for a worker to call."""
    try:
        return _typesetting()(render_style, faces)
    except OSError as failure:
        return Batch.failed(faces, error(f"layout failed: {failure}", hint="is the disk full?"))
    except Exception as failure:  # A stylesheet or an SVG can make WeasyPrint raise anything.
        templates = ", ".join(dict.fromkeys(f"{face.template}.html" for face in faces))
        hint = (
            "if the game has its own styles or templates, take out the one you changed last and "
            "try again. Otherwise please report this"
        )
        return Batch.failed(
            faces, error(f"WeasyPrint failed on {templates}: {failure!r:.200}", hint=hint)
        )


def lay_out_draft(render_style: RenderStyle, faces: Sequence[Face]) -> Batch:
    """The same, for faces that are being edited and so will soon come again, little changed."""
    from cardgen.typeset.shortcuts.known_paragraphs import remembering

    with remembering():
        return lay_out(render_style, faces)


@cache
def _typesetting() -> Typeset:
    try:
        from cardgen.typeset.layout.batches import Layout
    except OSError as failure:
        problem = why_pango_failed(failure)
        return lambda _, faces: Batch.failed(faces, problem)
    layouts: deque[Layout] = deque(maxlen=LAYOUTS_KEPT)

    def typeset(render_style: RenderStyle, faces: Sequence[Face]) -> Batch:
        if layout := next((kept for kept in layouts if kept.render_style == render_style), None):
            layouts.remove(layout)
        layouts.append(layout := layout or Layout(render_style))
        if not render_style.is_customised:
            return layout.typeset(faces)
        from cardgen.typeset.layout.lost_text import proofed

        return proofed(layout.typeset(faces), faces)

    return typeset
