"""Turns faces into art: from the cache where it can, and otherwise in batches on the workers."""

import math
from collections import defaultdict
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from functools import partial
from typing import Any, TypeVar

from cardgen.diagnostics import Diagnostic, Place, has_errors, warning
from cardgen.text import digest
from cardgen.typeset.cache import Cache
from cardgen.typeset.face import Batch, Face, FacePage, Pages
from cardgen.typeset.render_style import RenderStyle
from cardgen.typeset.workers.pool import WorkerPool
from cardgen.typeset.workers.worker import lay_out, lay_out_draft

T = TypeVar("T")
U = TypeVar("U")
# Work that stops to ask for faces and goes on with their pages. Many such run side by side, so that
# each can be written as if it were alone while all their faces are laid out together.
Composing = Generator[Sequence[Face], Sequence[Pages], T]
Progress = Callable[[int, int], None]

# Estimated milliseconds. Batches follow from the faces alone, never from the machine, so that
# builds give the same bytes everywhere.
BATCH_COST, SPLIT_COST = 450, 40
WORKER_START_COST, DRAWING_COST = 350, 10


def together(jobs: Iterable[Composing[T]]) -> Composing[list[T]]:
    running = dict(enumerate(jobs))
    results: dict[int, T] = {}
    answers: dict[int, Sequence[Pages]] = {}
    while running:
        asked: dict[int, Sequence[Face]] = {}
        for number, job in list(running.items()):
            try:
                asked[number] = job.send(answers[number]) if number in answers else next(job)
            except StopIteration as stop:
                results[number] = stop.value
                del running[number]
        if asked:
            pages = iter((yield [face for faces in asked.values() for face in faces]))
            answers = {number: [next(pages) for _ in faces] for number, faces in asked.items()}
    return [results[number] for number in sorted(results)]


def in_colour(job: Composing[T], accent: str) -> Composing[T]:
    """The same work, with this accent on every face."""
    try:
        faces = next(job)
        while True:
            faces = job.send((yield [face._replace(accent=accent) for face in faces]))
    except StopIteration as stop:
        result: T = stop.value
        return result


def both(one: Composing[T], other: Composing[U]) -> Composing[tuple[T, U]]:
    jobs: list[Composing[Any]] = [one, other]
    first, second = yield from together(jobs)
    return first, second


class Typesetter:
    def __init__(
        self,
        render_style: RenderStyle,
        cache: Cache,
        workers: WorkerPool,
        progress: Progress | None = None,
        *,
        is_draft: bool = False,
    ) -> None:
        self._lay_out = lay_out_draft if is_draft else lay_out
        self.render_style, self.cache, self.workers, self.progress = (
            render_style,
            cache,
            workers,
            progress,
        )
        # A stylesheet's warnings come with layout, which a cached build skips.
        self._warnings = f"warnings:{render_style.fingerprint}"
        self.problems = [
            warning(message, Place(*place)) for message, place in cache.get(self._warnings) or ()
        ]
        self.missing_letters: set[str] = set()
        self._pages: dict[Face, Pages] = {}
        self._done = self._total = 0

    def run(self, job: Composing[T]) -> T | None:
        """The job's result, or None if layout found errors: see `problems`."""
        try:
            faces = next(job)
            while True:
                self._typeset([face for face in dict.fromkeys(faces) if face not in self._pages])
                if has_errors(self.problems):
                    return None
                faces = job.send([self._pages[face] for face in faces])
        except StopIteration as stop:
            result: T = stop.value
            return result

    def _typeset(self, faces: list[Face]) -> None:
        keys = {
            face: digest(f"{self.render_style.fingerprint}{tuple(face)}".encode()) for face in faces
        }
        for face, key in keys.items():
            if (found := self.cache.get(key)) and (not found[1] or self.cache.has_batch(found[0])):
                self._pages[face] = _art(face, *found)
        missing = [face for face in faces if face not in self._pages]
        jobs = _batches(missing)
        self._total += len(missing)
        self.workers.grow_to(int(sum(map(_cost, missing)) / WORKER_START_COST))
        for job, batch in zip(jobs, self._laid_out(jobs) if jobs else (), strict=True):
            name = self.cache.add_batch(batch.pdf)
            self.problems = list(dict.fromkeys([*self.problems, *batch.problems]))
            self.cache.put(
                self._warnings,
                [
                    (problem.message, problem.place)
                    for problem in batch.problems
                    if problem.severity == "warning"
                ],
            )
            self.missing_letters |= batch.missing_letters
            for face, pages in zip(job, batch.pages, strict=True):
                parts = [(number, height, batch.drawings[number]) for number, height in pages]
                self._pages[face] = _art(face, name, parts)
                if not has_errors(batch.problems) and not batch.missing_letters:
                    self.cache.put(keys[face], (name, parts))

    def _laid_out(self, jobs: list[list[Face]]) -> Iterator[Batch]:
        def advance(finished: int | None) -> None:
            self._done += 0 if finished is None else len(jobs[finished])
            if self.progress:
                self.progress(self._done, self._total)

        answers = self.workers.run(
            [partial(self._lay_out, self.render_style, job) for job in jobs], advance
        )
        for job, answer in zip(jobs, answers, strict=True):
            yield Batch.failed(job, answer) if isinstance(answer, Diagnostic) else answer


def _art(face: Face, batch: str, parts: Sequence[tuple[int, float, str]]) -> Pages:
    areas = [face.area] + [face.more or face.area] * len(parts)
    return tuple(
        FacePage(batch, number, area.width, height, drawing)
        for (number, height, drawing), area in zip(parts, areas, strict=False)
    )


def _cost(face: Face) -> float:
    return (DRAWING_COST if face.is_drawing else 0.5) + len(face.data) / 110


def _batches(faces: list[Face]) -> list[list[Face]]:
    by_audience: dict[str, list[Face]] = defaultdict(list)
    for face in faces:
        by_audience[face.audience].append(face)
    batches: list[list[Face]] = []
    for group in by_audience.values():
        total = sum(map(_cost, group))
        # An even number, so that two cores finish together.
        share = total / (2 * math.ceil(total / BATCH_COST / 2) if total > SPLIT_COST else 1)
        split: dict[int, list[Face]] = defaultdict(list)
        so_far = 0.0
        for face in group:
            split[int(so_far / share)].append(face)
            so_far += _cost(face)
        batches += split.values()
    return sorted(batches, key=lambda batch: -sum(map(_cost, batch)))
