"""The documents of a full build and of a reprint."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeVar

from cardgen.diagnostics import Diagnostic, Place, error, has_errors
from cardgen.model.game import Game
from cardgen.pipeline.record import Record, record_of
from cardgen.press.document import Document, paper_for
from cardgen.press.documents import copies_in_order, player_documents, print_documents
from cardgen.render.booklet import Run, booklet, runs_of
from cardgen.render.cache import Cache
from cardgen.render.letters import missing_letter_errors
from cardgen.render.props import props_of
from cardgen.render.tile import Prop
from cardgen.render.typesetter import Composing, Typesetter, both, together
from cardgen.views.binder import binder_sections
from cardgen.views.piece import Piece
from cardgen.views.section import Section

T = TypeVar("T")
Outcome = tuple[list[T], list[Diagnostic]]


class Edition(NamedTuple):
    documents: list[Document]
    # What is on paper once they are printed, or None if they are only extra copies.
    record: Record | None


def typeset(game: Game, job: Composing[Outcome[T]], typesetter: Typesetter) -> Outcome[T]:
    """Runs a job. With any error there is nothing else."""
    made, problems = typesetter.run(job) or ([], [])
    pictures = {entry.image.path: entry.image.place for entry in game.entries if entry.image}
    layout_problems = (one._replace(place=pictures.get(one.place.file, one.place)) for one in typesetter.problems)
    problems = [*layout_problems, *problems, *missing_letter_errors(game, typesetter.missing_letters)]
    return [] if has_errors(problems) else made, problems


def full_set(
    game: Game, pieces: list[Piece], cache: Cache, overrides: Mapping[str, str]
) -> Composing[Outcome[Edition]]:
    sections = binder_sections(game, pieces)
    (props, problems), runs = yield from both(props_of(game, pieces, cache), runs_of(sections, game.printing[""]))
    if problems:
        return [], problems
    copies = copies_in_order(game, props)
    jobs = together([print_documents(game, copies, "print"), player_documents(game, copies)])
    (printed, sent), (binder, problems) = yield from both(jobs, _bound(game, "storyteller", "binder", runs, props))
    return [Edition([*printed, *sent, *binder], record_of(game, props, overrides))], problems


def reprint(game: Game, props: list[Prop], slip: list[Section]) -> Composing[Outcome[Document]]:
    printed = print_documents(game, copies_in_order(game, props), "reprint")
    documents, runs = yield from both(printed, runs_of(slip, game.printing[""]))
    bound, problems = (yield from _bound(game, "reprint", "slip", runs, props)) if slip else ([], [])
    return documents + bound, problems


def _bound(
    game: Game, folder: str, name: str, runs: Sequence[Run | None], props: Sequence[Prop]
) -> Composing[Outcome[Document]]:
    """A Storyteller's document. `name` is its file's, and the key of its title."""
    settings, title, path = game.printing[""], game.words(name), f"{folder}/{name}.pdf"
    made = yield from booklet(title, [run for run in runs if run], {prop.piece: prop for prop in props}, settings)
    if not (made and all(runs)):
        hint = "look for a fixed width or height in the game's binder templates and styles, or choose a larger paper"
        return [], [error(f"some text of {path} does not fit its page", Place("game.yaml"), hint)]
    return [Document(path, f"{game.name}: {title}", *made, *paper_for(settings))], []
