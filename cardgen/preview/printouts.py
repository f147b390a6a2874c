"""Whole documents, worked out only when somebody asks. Everything here runs on the studio's thread."""

from collections.abc import Collection

from cardgen.diagnostics import Diagnostic, error, has_errors
from cardgen.pipeline.editions import Outcome, full_set
from cardgen.press.document import Document
from cardgen.press.documents import copies_in_order, player_documents, print_documents, selection_document
from cardgen.press.imposition import Copy
from cardgen.press.pdf import Press
from cardgen.preview.listing import Json
from cardgen.preview.pictures import Picture
from cardgen.preview.studio import Edition, Studio
from cardgen.render.cache import Cache
from cardgen.render.typesetter import Composing


class Refusal(Exception):
    def __init__(self, problems: list[Diagnostic]) -> None:
        self.problems = problems


class Printouts:
    def __init__(self, studio: Studio) -> None:
        self.studio = studio
        # The album forgets a picture that nobody holds.
        self._on_show: dict[tuple[str, str], list[list[Picture]]] = {}

    def pages(self, view: str, character: str) -> list[Json]:
        """From the last good edition."""
        edition = self.studio.edition
        documents = self._made(edition, _documents(edition, view, character, self.studio.cache)) if edition else []
        pictures = self._on_show[view, character] = [list(map(self.studio.picture, one.pages)) for one in documents]
        return [
            {"path": one.path, "paper": one.paper, "flip": one.flip, "pages": [page.as_json() for page in pages]}
            for one, pages in zip(documents, pictures, strict=True)
        ]

    def document_pdf(self, view: str, character: str, path: str) -> bytes:
        edition = self._fit_to_print()
        documents = self._made(edition, _documents(edition, view, character, self.studio.cache))
        return self._pdf(edition, [one for one in documents if one.path == path])

    def selection_pdf(self, keys: Collection[str], one_each: bool) -> bytes:
        edition = self._fit_to_print()
        return self._pdf(edition, self._made(edition, _selection(edition, keys, one_each)))

    def _fit_to_print(self) -> Edition:
        if has_errors(self.studio.problems) or not self.studio.edition:
            raise Refusal([error("the game has errors, so a PDF would be out of date", hint="mend them first")])
        return self.studio.edition

    def _made(self, edition: Edition, job: Composing[Outcome[Document]]) -> list[Document]:
        documents, problems = self.studio.typeset(edition.inspected, job)
        if has_errors(problems):
            raise Refusal(problems)
        return documents

    def _pdf(self, edition: Edition, documents: list[Document]) -> bytes:
        if not documents:
            raise Refusal([error("what you chose is no longer in the game")])
        return Press(self.studio.cache.batches, edition.inspected.game.language).write(documents[0])


def _documents(edition: Edition, view: str, character: str, cache: Cache) -> Composing[Outcome[Document]]:
    game, _, pieces = edition.inspected
    if view == "binder":
        made, problems = yield from full_set(game, pieces, cache, {})
        return [one for full in made for one in full.documents if one.path.startswith("storyteller/")], problems
    copies = copies_in_order(game, edition.props)
    if view == "player":
        own = [copy for copy in copies if copy.holder and copy.holder.id == character]
        return (yield from player_documents(game, own)), []
    return (yield from print_documents(game, copies, "print")), []


def _selection(edition: Edition, keys: Collection[str], one_each: bool) -> Composing[Outcome[Document]]:
    game, props = edition.inspected.game, [prop for prop in edition.props if prop.piece.key in keys]
    copies = copies_in_order(game, props)
    if one_each:  # One copy of what several hold is a spare.
        copies = [
            Copy(prop, next(iter(prop.piece.holders)) if len(prop.piece.holders) == 1 else None) for prop in props
        ]
    return [(yield from selection_document(game, copies))] if copies else [], []
