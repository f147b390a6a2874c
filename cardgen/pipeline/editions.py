"""The documents of a full build and of a reprint."""

from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import TypeVar

from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.model.game import Game
from cardgen.press.document import Document, paper_for
from cardgen.press.documents import copies_in_order, player_documents, print_documents
from cardgen.render.booklet import booklet, runs_of
from cardgen.render.cache import Cache
from cardgen.render.letters import missing_letter_errors
from cardgen.render.props import props_of
from cardgen.render.typesetter import Composing, Typesetter, both, together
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
    return _edition(game, pieces, cache, "print", "storyteller/binder.pdf", binder_sections(game, pieces))


def reprint(game: Game, pieces: list[Piece], slip: list[Section], cache: Cache) -> Composing[Outcome[Document]]:
    return _edition(game, pieces, cache, "reprint", "reprint/slip.pdf", slip)


def _edition(
    game: Game, pieces: list[Piece], cache: Cache, folder: str, booklet_path: str, sections: Sequence[Section]
) -> Composing[Outcome[Document]]:
    settings, title = game.printing[""], game.words(PurePosixPath(booklet_path).stem)
    (props, problems), runs = yield from both(props_of(game, pieces, cache), runs_of(sections, settings))
    if problems:
        return [], problems
    copies, is_full = copies_in_order(game, props), folder == "print"
    jobs = [print_documents(game, copies, folder), player_documents(game, copies if is_full else [])]
    bound = booklet(title, [run for run in runs if run], {prop.piece: prop for prop in props}, settings)
    (printed, sent), made = yield from both(together(jobs), bound)
    if not (made and all(runs)):
        hint = "look for a fixed width or height in the game's binder templates and styles, or choose a larger paper"
        return [], [error(f"some text of {booklet_path} does not fit its page", Place("game.yaml"), hint)]
    documents = [*printed, *sent]
    # A reprint has a slip only if something changed.
    if sections or is_full:
        documents.append(Document(booklet_path, f"{game.name}: {title}", *made, *paper_for(settings)))
    return documents, []
