"""A process that lays out batches of faces until its input closes. Only this one imports WeasyPrint."""

import gc
import os
import pickle
import signal
import sys
import traceback

from cardgen.diagnostics import error
from cardgen.render.face import Batch

PANGO_INSTALL = {
    "linux": "sudo apt install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0  (Fedora: sudo dnf install pango)",
    "darwin": "brew install pango",
    "win32": "install MSYS2, then in its shell: pacman -S mingw-w64-ucrt-x86_64-pango",
}
# Layout makes millions of objects in cycles, and looking for garbage among them all the time doubles its cost.
OBJECTS_BETWEEN_COLLECTIONS = 1_000_000


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    gc.disable()
    # Libraries print, too. Only answers may use the pipe.
    requests, answers = os.fdopen(0, "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    try:
        from cardgen.render.layout import Layout

        has_pango = True
    except OSError:
        has_pango = False
    gc.freeze()
    layout = None
    while requests.peek(1):
        look, faces = pickle.load(requests)
        answer: Batch | str
        try:
            if not has_pango:
                hint = PANGO_INSTALL.get(sys.platform, "install Pango with your system's package manager")
                problem = error("printing needs the Pango library, which is not installed", hint=hint)
                answer = Batch(b"", [[] for _ in faces], [problem], set())
            else:
                if layout is None or layout.look != look:
                    layout = Layout(look)
                answer = layout.typeset(faces)
                if look.is_customised:
                    from cardgen.render.proof import proofed

                    answer = proofed(answer, faces)
        except Exception:
            answer = traceback.format_exc()
        pickle.dump(answer, answers)
        answers.flush()
        if gc.get_count()[0] > OBJECTS_BETWEEN_COLLECTIONS:
            gc.collect()
