"""The documents of a full build and of a reprint."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TypeVar

from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.model.game import Game
from cardgen.press.document import Document, paper_for
from cardgen.press.documents import copies_in_order, player_documents, print_documents
from cardgen.render.booklet import booklet
from cardgen.render.cache import Cache
from cardgen.render.letters import missing_letter_errors
from cardgen.render.props import props_of
from cardgen.render.tile import Prop
from cardgen.render.typesetter import Composing, Typesetter, together
from cardgen.views.binder import binder_sections
from cardgen.views.piece import Piece
from cardgen.views.section import Section

T = TypeVar("T")
Outcome = tuple[list[T], list[Diagnostic]]


def typeset(game: Game, job: Composing[Outcome[T]], typesetter: Typesetter) -> Outcome[T]:
    """Runs a job. With any error there is nothing else."""
    made, problems = typesetter.run(job) or ([], [])
    pictures = {entry.image.path: entry.image.place for entry in game.entries if entry.image}
    layout_problems = (one._replace(place=pictures.get(one.place.file, one.place)) for one in typesetter.problems)
    problems = [*layout_problems, *problems, *missing_letter_errors(game, typesetter.missing_letters)]
    return [] if has_errors(problems) else made, problems


def full_set(game: Game, pieces: list[Piece], cache: Cache) -> Composing[Outcome[Document]]:
    sections = binder_sections(game, pieces)
    props, problems = yield from props_of(game, pieces, cache)
    if problems:
        return [], problems
    copies = copies_in_order(game, props)
    printed = [print_documents(game, copies, "print"), player_documents(game, copies)]
    return (yield from _with_booklet(printed, game, "storyteller/binder.pdf", sections, props))


def reprint(game: Game, pieces: list[Piece], slip: list[Section], cache: Cache) -> Composing[Outcome[Document]]:
    props, problems = yield from props_of(game, pieces, cache)
    if problems:
        return [], problems
    printed = [print_documents(game, copies_in_order(game, props), "reprint")]
    return (yield from _with_booklet(printed, game, "reprint/slip.pdf", slip, []))


def _with_booklet(
    jobs: list[Composing[list[Document]]], game: Game, path: str, sections: Sequence[Section], props: Sequence[Prop]
) -> Composing[Outcome[Document]]:
    """The jobs' documents, and a Storyteller's own if there are sections for it."""
    documents = [document for group in (yield from together(jobs)) for document in group]
    if not sections:
        return documents, []
    settings, title = game.printing[""], game.words(PurePosixPath(path).stem)
    if not (made := (yield from booklet(title, sections, {prop.piece: prop for prop in props}, settings))):
        hint = "look for a fixed width or height in the game's binder templates and styles, or choose a larger paper"
        return [], [error(f"some text of {path} does not fit its page", Place("game.yaml"), hint)]
    return [*documents, Document(path, f"{game.name}: {title}", *made, *paper_for(settings))], []
