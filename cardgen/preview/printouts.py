"""Whole documents, worked out only when somebody asks.

Everything here runs on the layout thread.
"""

from collections.abc import Sequence

from cardgen.compose.composing import composed
from cardgen.diagnostics import error, has_errors
from cardgen.model.entries import Character
from cardgen.pieces.catalogue import pieces_on_request
from cardgen.pieces.piece import Piece
from cardgen.pipeline.editions import binder
from cardgen.pipeline.typesetting import Outcome
from cardgen.press.collation import (
    copies_in_order,
    player_documents,
    print_documents,
    selection_documents,
)
from cardgen.press.document import Document
from cardgen.press.imposition import Copy
from cardgen.press.pdf import PdfMaker
from cardgen.preview.images import TileImage
from cardgen.preview.json_routes import Refusal
from cardgen.preview.listing import Json, owner_id
from cardgen.preview.live_game import LaidOutGame, LiveGame
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing


class Printouts:
    def __init__(self, live: LiveGame) -> None:
        self.live = live
        # `Images` forgets a picture that nobody holds.
        self._on_show: dict[tuple[str, str], list[list[TileImage]]] = {}

    def pages(self, view: str, character: str) -> list[Json]:
        """From the game as it last was without errors."""
        laid_out = self.live.laid_out
        documents = self._made(laid_out, _documents(laid_out, view, character)) if laid_out else []
        pictures = self._on_show[view, character] = [
            list(map(self.live.picture, document.pages)) for document in documents
        ]
        return [
            {
                "path": document.path,
                "paper": document.paper,
                "flip": document.flip,
                "pages": [page.as_json() for page in pages],
            }
            for document, pages in zip(documents, pictures, strict=True)
        ]

    def document_pdf(self, view: str, character: str, path: str) -> bytes:
        laid_out = self._fit_to_print()
        documents = self._made(laid_out, _documents(laid_out, view, character))
        return self._pdf(laid_out, [document for document in documents if document.path == path])

    def selection_paths(self, keys: list[str], holders: list[str], one_each: bool) -> list[str]:
        """Each key is wanted for the holder at the same index."""
        laid_out = self._fit_to_print()
        documents = self._made(laid_out, _selection(laid_out, keys, holders, one_each))
        return [document.path for document in documents]

    def selection_pdf(
        self, keys: list[str], holders: list[str], one_each: bool, path: str
    ) -> bytes:
        laid_out = self._fit_to_print()
        documents = self._made(laid_out, _selection(laid_out, keys, holders, one_each))
        return self._pdf(laid_out, [document for document in documents if document.path == path])

    def blank_paths(self) -> list[str]:
        laid_out = self._fit_to_print()
        documents = self._made(laid_out, _blanks(laid_out, self.live.cache))
        return [document.path for document in documents]

    def blank_pdf(self, path: str) -> bytes:
        laid_out = self._fit_to_print()
        documents = self._made(laid_out, _blanks(laid_out, self.live.cache))
        return self._pdf(laid_out, [document for document in documents if document.path == path])

    def is_absent(self, character: str) -> bool:
        entry = self.live.laid_out and self.live.laid_out.inspected.game.by_id.get(character)
        return isinstance(entry, Character) and entry.absent

    def _fit_to_print(self) -> LaidOutGame:
        if has_errors(self.live.problems) or not self.live.laid_out:
            message = "the game has errors, so a PDF would be out of date"
            raise Refusal([error(message, hint="fix the errors first")])
        return self.live.laid_out

    def _made(self, laid_out: LaidOutGame, job: Composing[Outcome[Document]]) -> list[Document]:
        documents, problems = self.live.typeset(laid_out.inspected, job)
        if has_errors(problems):
            raise Refusal(problems)
        return documents

    def _pdf(self, laid_out: LaidOutGame, documents: list[Document]) -> bytes:
        if not documents:
            raise Refusal([error("what you chose is no longer in the game")])
        return PdfMaker(self.live.cache.batches, laid_out.inspected.game.language).write(
            documents[0]
        )


def _documents(laid_out: LaidOutGame, view: str, character: str) -> Composing[Outcome[Document]]:
    game = laid_out.inspected.game
    if view == "binder":
        return (yield from binder(game, laid_out.ready))
    copies = copies_in_order(game, laid_out.ready)
    if view == "player":
        own = [copy for copy in copies if character and owner_id(copy.holder) == character]
        return (yield from player_documents(game, own)), []
    return (yield from print_documents(game, copies, "print")), []


def _blanks(laid_out: LaidOutGame, cache: Cache) -> Composing[Outcome[Document]]:
    game = laid_out.inspected.game
    ready, problems = yield from composed(game, pieces_on_request(game), cache)
    return (yield from selection_documents(game, copies_in_order(game, ready), "blanks")), problems


def _selection(
    laid_out: LaidOutGame, keys: Sequence[str], holders: Sequence[str], one_each: bool
) -> Composing[Outcome[Document]]:
    game, wanted = laid_out.inspected.game, set(zip(keys, holders, strict=False))
    every_copy = copies_in_order(game, laid_out.ready)
    copies = [copy for copy in every_copy if (copy.piece.key, owner_id(copy.holder)) in wanted]
    if one_each:
        firsts: dict[Piece, Copy] = {}
        for copy in copies:
            # One copy of what several hold is a spare.
            if firsts.setdefault(copy.piece, copy).holder != copy.holder:
                firsts[copy.piece] = copy._replace(holder=None)
        copies = list(firsts.values())
    return (yield from selection_documents(game, copies)), []
