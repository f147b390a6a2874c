"""The pool of layout processes.

They are plain subprocesses: unlike multiprocessing's, they start the same way on every system and
never run a caller's script a second time. They start first, so that WeasyPrint loads while the game
is read.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread
from typing import Self, TypeVar

from cardgen.diagnostics import Diagnostic, error
from cardgen.typeset.workers.pango import pango_variables

T = TypeVar("T")
MOST_WORKERS, SECONDS_TO_DIE = 8, 2
START = (
    "import sys; sys.path[:] = sys.argv[1:]; "
    "from cardgen.typeset.workers.worker import main; main()"
)


def core_count() -> int:
    cores = (
        len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    )
    return min(cores, MOST_WORKERS)


class Worker:
    def __init__(self, scratch: str) -> None:
        # Read only if it dies. A pipe that nobody reads would fill up and stop it.
        self._log = tempfile.TemporaryFile(dir=scratch)  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-c", START, *sys.path],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._log,
            env=_environment(scratch),
        )
        self._death: Diagnostic | None = None

    @property
    def is_alive(self) -> bool:
        return self._process.poll() is None

    def ask(self, call: Callable[[], T]) -> T | Diagnostic:
        """What the call gives in that process, or why the process died."""
        requests, answers = self._process.stdin, self._process.stdout
        assert requests and answers
        try:
            pickle.dump(call, requests)
            requests.flush()
            answer: T = pickle.load(answers)
        except (OSError, EOFError, ValueError, pickle.UnpicklingError):
            self._death = self._death or self._why_it_died()
            self.stop()
            return self._death
        return answer

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        for file in filter(None, (self._process.stdin, self._process.stdout, self._log)):
            with suppress(OSError):
                file.close()

    def _why_it_died(self) -> Diagnostic:
        last_words = ""
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(SECONDS_TO_DIE)
        with suppress(OSError, ValueError, IndexError):
            self._log.seek(0)
            last_words = self._log.read().decode(errors="replace").strip().splitlines()[-1]
        status = self._process.returncode or 0
        cause = signal.strsignal(-status) if status < 0 else f"exit status {status}"
        message = f"a layout process stopped unexpectedly ({cause})"
        if status < 0:
            hint = "the computer may have run out of memory; nothing was changed, so try again"
        else:
            hint = (
                "nothing was changed. Install cardgen again, and if that does not help, please "
                "report this"
            )
        return error(f"{message}: {last_words[:300]}" if last_words else message, hint=hint)


class WorkerPool:
    def __init__(self, count: int = 1) -> None:
        self._scratch = tempfile.TemporaryDirectory(prefix="cardgen-", ignore_cleanup_errors=True)
        self._workers: list[Worker] = []
        self.grow_to(count)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for worker in self._workers:
            worker.stop()
        self._scratch.cleanup()

    def grow_to(self, count: int) -> None:
        self._workers = [worker for worker in self._workers if worker.is_alive]
        while len(self._workers) < min(count, core_count()):
            self._workers.append(Worker(self._scratch.name))

    def run(
        self,
        calls: Sequence[Callable[[], T]],
        on_done: Callable[[int | None], None] = lambda _: None,
    ) -> list[T | Diagnostic]:
        """Starts the calls in order. `on_done` hears None at the start, then each one's index."""
        self.grow_to(1)
        waiting: SimpleQueue[int] = SimpleQueue()
        finished: SimpleQueue[tuple[int, T | Diagnostic]] = SimpleQueue()
        for number in range(len(calls)):
            waiting.put(number)

        def serve(worker: Worker) -> None:
            with suppress(Empty):
                while True:
                    number = waiting.get_nowait()
                    finished.put((number, worker.ask(calls[number])))

        for worker in self._workers[: len(calls)]:
            Thread(target=serve, args=[worker], daemon=True).start()
        on_done(None)
        answers = {}
        for _ in calls:
            number, answer = finished.get()
            answers[number] = answer
            on_done(number)
        return [answers[number] for number in range(len(calls))]


def _environment(scratch: str) -> dict[str, str]:
    # Without UTF-8, WeasyPrint cannot load fonts from a temporary folder whose name is not ASCII.
    environment = os.environ | {"TMPDIR": scratch, "PYTHONHASHSEED": "0", "PYTHONUTF8": "1"}
    return environment | pango_variables(environment)
