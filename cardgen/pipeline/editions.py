"""The documents of a full build and of a reprint."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.compose.composing import composed
from cardgen.compose.sections import SetSection, narrow_pieces, paginated, set_sections
from cardgen.compose.tile import Composed
from cardgen.diagnostics import Place, error
from cardgen.model.game import Game
from cardgen.pieces.binder.blocks import Section, plain_lines
from cardgen.pieces.binder.checklists import checklist_sections, sign_in_sections
from cardgen.pieces.binder.sections import binder_sections
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.preparation import preparation_section
from cardgen.pipeline.reprints.companions import companions_of, to_check_on_return
from cardgen.pipeline.reprints.record import PrintRecord, Proposal
from cardgen.pipeline.reprints.wanted import absent_ids, wanted_paper
from cardgen.pipeline.typesetting import Outcome, texts_of
from cardgen.press.collation import copies_in_order, player_documents, print_documents
from cardgen.press.credit import with_credit
from cardgen.press.document import Document, paper_for
from cardgen.press.imposition import Copy
from cardgen.typeset.cache import Cache
from cardgen.typeset.typesetter import Composing, both


class Edition(NamedTuple):
    documents: list[Document]
    proposal: Proposal


class StorytellerFile(NamedTuple):
    path: str
    # The key of its title.
    label: str


BINDER, SLIP = (
    StorytellerFile("storyteller/binder.pdf", "binder"),
    StorytellerFile("reprint/slip.pdf", "slip"),
)
CHECKLISTS = StorytellerFile("storyteller/checklists.pdf", "checklists")


def full_set(
    inspected: Inspected, cache: Cache, overrides: Mapping[str, str], on_paper: PrintRecord
) -> Composing[Outcome[Edition]]:
    game, render_style, pieces = inspected
    lists = checklist_sections(game, pieces)
    (ready, problems), set_lists = yield from both(
        composed(game, pieces, cache),
        set_sections([*sign_in_sections(game), *lists], game.printing[""]),
    )
    if problems:
        return [], problems
    copies = copies_in_order(game, ready)
    ((printed, checklists), sent), its_binder = yield from both(
        both(_printed_with_checklists(game, copies, set_lists), player_documents(game, copies)),
        _binder(game, ready, lists),
    )
    bound, problems = its_binder[0] + checklists[0], its_binder[1] + checklists[1]
    wanted, absent = wanted_paper(game, render_style, ready, overrides), absent_ids(game)
    wanted.paper.update(to_check_on_return(on_paper, companions_of(game.by_id, game), absent))
    return [Edition([*printed, *sent, *bound], Proposal("full", wanted, absent))], problems


def _printed_with_checklists(
    game: Game, copies: Sequence[Copy], lists: list[SetSection] | None
) -> Composing[tuple[list[Document], Outcome[Document]]]:
    """The checklists open with a page about the files, so those are made first."""
    printed = yield from print_documents(game, copies, "print")
    if lists == []:
        return printed, ([], [])
    first = yield from set_sections([preparation_section(printed, game.words)], game.printing[""])
    sections = first + lists if first and lists else None
    return printed, (yield from _bound(game, CHECKLISTS, sections, ()))


def binder(game: Game, ready: Sequence[Composed]) -> Composing[Outcome[Document]]:
    """The binder alone, for a game whose pieces are all laid out."""
    return _binder(
        game, ready, checklist_sections(game, [ready_piece.piece for ready_piece in ready])
    )


def _binder(
    game: Game, ready: Sequence[Composed], lists: list[Section]
) -> Composing[Outcome[Document]]:
    settings = game.printing[""]
    pieces = [ready_piece.piece for ready_piece in ready]
    contents = binder_sections(game, pieces, narrow_pieces(ready, settings), lists)
    return (yield from _bound(game, BINDER, (yield from set_sections(contents, settings)), ready))


def binder_letters(game: Game) -> Composing[Outcome[Document]]:
    """Sets a word for each unusual letter, which shows any that the binder would lack."""
    texts = (text for entry in game.entries for _, text in texts_of(entry) if not text.isascii())
    words = {letter: word for text in texts for word in text.split() for letter in word}
    unusual = sorted({word for letter, word in words.items() if not letter.isascii()})
    if unusual:
        yield from set_sections([Section("", plain_lines([" ".join(unusual)]))], game.printing[""])
    return [], []


def reprint(game: Game, copies: list[Copy], slip: list[Section]) -> Composing[Outcome[Document]]:
    printing = print_documents(game, copies, "reprint")
    documents, sections = yield from both(printing, set_sections(slip, game.printing[""]))
    bound, problems = (yield from _bound(game, SLIP, sections, ())) if slip else ([], [])
    return documents + bound, problems


def _bound(
    game: Game,
    which: StorytellerFile,
    sections: Sequence[SetSection] | None,
    ready: Sequence[Composed],
) -> Composing[Outcome[Document]]:
    settings, title = game.printing[""], game.words(which.label)
    cards = {ready_piece.piece: ready_piece for ready_piece in ready}
    made = None if sections is None else (yield from paginated(title, sections, cards, settings))
    if not made:
        message = f"some text of {which.path} does not fit its page"
        hint = (
            "look for a fixed width or height in the game's binder templates and styles, "
            "or choose a larger paper"
        )
        return [], [error(message, Place("game.yaml"), hint)]
    if which is BINDER and not game.rules.resolves:
        # There is no poster to bear it.
        made.pages[0] = yield from with_credit(made.pages[0], game.entries, game, settings)
    return [Document(which.path, f"{game.name}: {title}", *made, *paper_for(settings))], []
