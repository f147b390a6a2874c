"""The pool of layout processes.

They are plain subprocesses: unlike multiprocessing's, they start the same way on every system and never
run a caller's script a second time. They start first, so that WeasyPrint loads while the game is read.
"""

import os
import pickle
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import TYPE_CHECKING, Self

from cardgen.diagnostics import error

if TYPE_CHECKING:
    from cardgen.render.face import Batch, Face
    from cardgen.render.look import Look

MOST_WORKERS = 8
START = "import sys; sys.path[:] = sys.argv[1:]; from cardgen.render.worker import main; main()"


def core_count() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


class Workers:
    def __init__(self, count: int = 1) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self._processes: list[subprocess.Popen[bytes]] = []
        self.grow_to(count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for process in self._processes:
            _stop(process)
        self._scratch.cleanup()

    def grow_to(self, count: int) -> None:
        self._processes = [process for process in self._processes if process.poll() is None]
        while len(self._processes) < min(count, core_count()):
            self._processes.append(self._start())

    def _start(self) -> subprocess.Popen[bytes]:
        # Without UTF-8, WeasyPrint cannot load fonts from a temporary folder whose name is not ASCII.
        environment = os.environ | {"TMPDIR": self._scratch.name, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
        if sys.platform == "darwin":  # A Python that is not Homebrew's does not look here.
            environment.setdefault("DYLD_FALLBACK_LIBRARY_PATH", "/opt/homebrew/lib:/usr/local/lib:/usr/lib")
        if sys.platform == "linux":  # Or else cffi asks gcc about each of Pango's Windows and macOS names.
            environment["PATH"] = ""
        return subprocess.Popen(
            [sys.executable, "-c", START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=environment,
        )

    def run(self, look: "Look", jobs: Sequence[Sequence["Face"]], on_done: Callable[[int], None]) -> list["Batch"]:
        """One answer per job. `on_done` hears 0 once the work is under way, then the size of each finished job."""
        self.grow_to(1)
        waiting: SimpleQueue[int] = SimpleQueue()
        finished: SimpleQueue[tuple[int, Batch]] = SimpleQueue()
        for number in range(len(jobs)):
            waiting.put(number)

        def serve(process: subprocess.Popen[bytes]) -> None:
            with suppress(Empty):
                while True:
                    number = waiting.get_nowait()
                    finished.put((number, _ask(process, look, jobs[number])))

        for process in self._processes[: len(jobs)]:
            Thread(target=serve, args=[process], daemon=True).start()
        on_done(0)
        answers = {}
        for _ in jobs:
            number, answer = finished.get()
            answers[number] = answer
            on_done(len(jobs[number]))
        return [answers[number] for number in range(len(jobs))]


def _ask(process: subprocess.Popen[bytes], look: "Look", faces: Sequence["Face"]) -> "Batch":
    from cardgen.render.face import Batch

    assert process.stdin and process.stdout
    try:
        pickle.dump((look, faces), process.stdin)
        process.stdin.flush()
        answer: Batch = pickle.load(process.stdout)
    except (OSError, EOFError, ValueError, pickle.UnpicklingError):
        _stop(process)
        hint = "the computer may have run out of memory; nothing was changed, so try again"
        return Batch.failed(faces, error("a layout process stopped unexpectedly", hint=hint))
    return answer


def _stop(process: subprocess.Popen[bytes]) -> None:
    process.kill()
    process.wait()
    for pipe in filter(None, (process.stdin, process.stdout)):
        with suppress(OSError):
            pipe.close()
