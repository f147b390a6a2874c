"""The pieces of one row, laid out as a build would lay them out."""

from collections.abc import Iterator
from functools import cached_property

from cardgen.compose.composing import composed
from cardgen.compose.tile import Composed, Tile
from cardgen.diagnostics import has_errors
from cardgen.edit.importing.trial import Trial
from cardgen.edit.raw_values import fields_in
from cardgen.load.finding import Source
from cardgen.load.game import read_game
from cardgen.load.nodes import Node, Pairs
from cardgen.load.sources import KindAndNode
from cardgen.model.entries import Entry
from cardgen.model.game import Game
from cardgen.pieces.piece import Piece
from cardgen.pipeline.inspection import Inspected, inspect_loaded
from cardgen.pipeline.typesetting import Outcome, typeset
from cardgen.preview.images import Images, TileImage
from cardgen.preview.listing import Json
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Typesetter
from cardgen.typeset.workers.pool import WorkerPool

# To leave out an entry makes a mistake of each reference to it, which is then left out in turn.
MOST_ROUNDS = 6
MOST_PIECES = 6


class SampleLayout:
    """Has a layout process of its own, so that a sample never waits for a large game's pieces."""

    def __init__(self, images: Images) -> None:
        self._images, self._cache, self._workers = images, Cache(), WorkerPool()

    def lay_out(self, inspected: Inspected, pieces: list[Piece]) -> Outcome[Composed]:
        game, typesetter = (
            inspected.game,
            Typesetter(inspected.render_style, self._cache, self._workers),
        )
        return typeset(game, composed(game, pieces, self._cache), typesetter)

    def picture(self, tile: Tile) -> TileImage:
        return self._images.add(tile, self._cache.batches)

    def close(self) -> None:
        self._workers.__exit__()


class Samples:
    def __init__(self, trial: Trial, layout: SampleLayout) -> None:
        self.trial, self.layout = trial, layout
        # A picture is served only while something holds it.
        self._pictures: list[TileImage] = []

    def of(self, handle: str) -> Json:
        place = self.trial.snapshot.find(handle).entry.place
        if not (inspected := self._inspected):
            return _none("A sample will appear here once the mistakes are fixed.")
        game, _, pieces = inspected
        if not (entry := next((entry for entry in game.entries if entry.place == place), None)):
            return _none("A sample of this row will appear here once its mistake is fixed.")
        own = [piece for piece in pieces if piece.entry is entry and piece.holders][:MOST_PIECES]
        # Twins are sized together.
        twins = {piece.twins for piece in own} - {""}
        needed = [piece for piece in pieces if piece in own or piece.twins in twins]
        ready, problems = self.layout.lay_out(inspected, needed)
        if has_errors(problems):
            messages = (problem.message for problem in problems if problem.severity == "error")
            return _none(f"This row cannot be printed: {next(messages)}.")
        figures = []
        for laid_out in (laid_out for laid_out in ready if laid_out.piece in own):
            backs = laid_out.backs if laid_out.piece.has_words_behind else ()
            pictures = list(map(self.layout.picture, (*laid_out.tiles, *backs)))
            self._pictures += pictures
            figures.append(
                {
                    "title": laid_out.piece.title,
                    "sides": [picture.as_json() for picture in pictures],
                }
            )
        return (
            {"figures": figures, "note": ""}
            if figures
            else _none("Nothing is printed for this row.")
        )

    @cached_property
    def _inspected(self) -> Inspected | None:
        return inspect_loaded(self.trial.snapshot.game or self._game_without_mistakes(), [])[0]

    def _game_without_mistakes(self) -> Game | None:
        """One wrong cell must not keep every other from being seen."""
        snapshot = self.trial.snapshot
        omitted: set[tuple[Node, str]] = set()

        def records(_: bytes, source: Source, *__: object) -> Iterator[KindAndNode]:
            file = next(file for file in snapshot.draft.files if file.source == source)
            for kind, record in file.records:
                if record in entries and omitted.isdisjoint([(record, ""), (record, "name")]):
                    yield kind, without_omitted(kind, record)

        def without_omitted(kind: type[Entry], record: Node) -> Node:
            fields = fields_in(record, snapshot.settings.field_readers[kind]).items()
            return Pairs(
                [pair for name, pair in fields if (record, name) not in omitted], record.place
            )

        entries, problems = set(snapshot.draft.entries.values()), snapshot.problems
        for _ in range(MOST_ROUNDS):
            errors = (problem for problem in problems if problem.severity == "error")
            fields = (snapshot.field_at(problem.place) for problem in errors)
            omitted |= {
                (snapshot.source_entries[handle].record, name)
                for handle, name in fields
                if handle in snapshot.source_entries
            }
            problems, _draft, game = read_game(snapshot.folder, {}, records)
            if not has_errors(problems):
                return game
        return None


def _none(note: str) -> Json:
    return {"figures": [], "note": note}
