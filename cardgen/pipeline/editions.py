"""The documents of a full build and of a reprint."""

from collections.abc import Sequence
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
    problems = [*typesetter.problems, *problems, *missing_letter_errors(game, typesetter.missing_letters)]
    return [] if has_errors(problems) else made, problems


def full_set(game: Game, pieces: list[Piece], cache: Cache) -> Composing[Outcome[Document]]:
    sections = binder_sections(game, pieces)
    props, problems = yield from props_of(game, pieces, cache)
    if problems:
        return [], problems
    copies = copies_in_order(game, props)
    jobs = [
        print_documents(game, copies, "print"),
        player_documents(game, copies),
        _booklet(game, "storyteller/binder.pdf", "binder", sections, props),
    ]
    return _gathered((yield from together(jobs)))


def reprint(game: Game, pieces: list[Piece], slip: list[Section], cache: Cache) -> Composing[Outcome[Document]]:
    props, problems = yield from props_of(game, pieces, cache)
    if problems:
        return [], problems
    jobs = [print_documents(game, copies_in_order(game, props), "reprint")]
    if slip:
        jobs.append(_booklet(game, "reprint/slip.pdf", "slip", slip, []))
    return _gathered((yield from together(jobs)))


def _booklet(
    game: Game, path: str, label: str, sections: Sequence[Section], props: Sequence[Prop]
) -> Composing[list[Document]]:
    settings, title = game.printing[""], game.words(label)
    made = yield from booklet(title, sections, {prop.piece: prop for prop in props}, settings)
    return (
        [Document(path, f"{game.name}: {title}", *made, *paper_for(settings))]
        if made
        else [Document(path, "", [], [], "")]
    )


def _gathered(groups: list[list[Document]]) -> Outcome[Document]:
    documents = [document for group in groups for document in group]
    hint = "look for a fixed width or height in the game's binder templates and styles, or choose a larger paper"
    unfit = [document.path for document in documents if not document.pages]
    return documents, [error(f"some text of {path} does not fit its page", Place("game.yaml"), hint) for path in unfit]
