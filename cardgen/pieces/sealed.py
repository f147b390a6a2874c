"""Folds: sealed notes, a booklet's pages and outcomes, with the decoys that make twins alike."""

import re
from collections.abc import Iterator
from typing import Any

from cardgen.model.entries import Entry, Handout, Obstacle
from cardgen.model.twins import (
    NEUTRAL,
    UNSEALED,
    Family,
    Outside,
    is_booklet,
    notes_by_key,
    seal_of,
)
from cardgen.pieces.handout import COVER, HandoutStyles, booklet_paper, handouts_without_a_face
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import SEALED, Piece
from cardgen.pieces.piece_type import PieceType
from cardgen.pieces.view import View, view
from cardgen.rules.words import Words
from cardgen.text import words_in

FOLD = PieceType(name="fold", file="sealed", selector="sealed", is_folded=True)
PAGE = PieceType(
    name="page",
    file=COVER.file,
    printed_with=COVER,
    selector=FOLD.selector,
    papers=COVER.papers,
    is_stapled=True,
    is_folded=True,
)
IS_A_SENTENCE = re.compile(
    r"(?i:open|read|unfold|do not|don['’]t|never|keep|only open)\b"
    r"|[A-Z].*\b(?:open|read|unfold) (?:this|me|only|when|if|after|at)\b"
    r"|(?:When|If|After|At|Once|Before|On)\b"
)


@view
class OutsideView(View):
    name: str
    code: str
    lead: str
    when: str
    # An obstacle's outcome is there for the next player too.
    is_put_back: bool
    # The type of a handout that has no face to show it on.
    type: str = ""
    # Its number in a booklet.
    page: int | None = None


@view
class InsideView(View):
    text: str


def folds(maker: PieceMaker) -> Iterator[Piece]:
    game, words = maker.game, maker.words
    styles, faceless = HandoutStyles(game), handouts_without_a_face(game)
    for entry in maker.entries(Entry):
        family = game.family[entry]
        if is_booklet(entry) or not family.folds_each:
            continue
        its_type = styles.heading(entry) if entry in faceless and entry.type else ""
        for seal, text in _texts_under_folds(entry, family):
            lead, when = outside_of(seal, entry, family, words)
            outside = OutsideView(
                entry.name, entry.code, lead, when, seal in family.outcomes, its_type
            )
            title = f"{entry.name} ({words('sealed')}: {when})"
            yield _fold(maker, entry, seal, outside, text, title=title)


def pages(maker: PieceMaker) -> Iterator[Piece]:
    game, words = maker.game, maker.words
    styles = HandoutStyles(game)
    for entry in filter(is_booklet, maker.entries(Handout)):
        family, notes = game.family[entry], notes_by_key(entry)
        for note_key, outside in family.outsides.items():
            lead, when = _in_words(outside, words)
            yield _fold(
                maker,
                entry,
                seal_of(note_key),
                OutsideView(entry.name, entry.code, lead, when, False, page=outside.page),
                notes[note_key].text if note_key in notes else "",
                title=f"{entry.name} ({words('page_number', page=outside.page)})",
                twins=family.name and f"{family.name}/{outside.page}",
                least_paper=booklet_paper(family),
                colour=styles.colour(entry),
            )


def _fold(
    maker: PieceMaker, entry: Entry, seal: str, outside: OutsideView, text: str, **more: Any
) -> Piece:
    inside = text or maker.words("decoy")
    made_from = (entry.name, entry.code, *maker.game.family[entry].written_on(seal), text)
    if outside.page:
        made_from += (more["least_paper"], more["colour"])
    return maker.piece(
        PAGE if outside.page else FOLD,
        entry,
        outside,
        made_from=(*made_from, outside.type) if outside.type else made_from,
        inside=InsideView(inside),
        key=fold_key(entry, seal),
        audience=SEALED,
        letters=len(inside),
        **more,
    )


def lead_for(when: str, words: Words) -> str:
    """What stands before a `when`, so that the two make a sentence."""
    if IS_A_SENTENCE.match(when) or words_in([words("open")]).match(when):
        return ""
    starters = [word.strip() for word in words("words_that_say_when").split(",")]
    return words("open" if words_in(starters).match(when[:1].lower() + when[1:]) else "open_when")


def outside_of(seal: str, entry: Entry, family: Family, words: Words) -> tuple[str, str]:
    """The lead and the occasion on the fold or envelope with this seal. An open one has neither."""
    if seal == UNSEALED:
        return (
            (words("open_when"), words("once_passed")) if isinstance(entry, Obstacle) else ("", "")
        )
    for note_key, outside in family.outsides.items():
        if seal_of(note_key) != seal:
            continue
        lead, when = _in_words(outside, words)
        if outside.page:
            page, said = words("page_number", page=outside.page), f"{lead} {when}".strip()
            return "", f"{page}: {said}" if said else page
        # A second note with the same words gets a number, so that a slip can say which it means.
        is_numbered = note_key[1] > 1 and not outside.is_as_typed
        return lead, f"{when} ({note_key[1]})" if is_numbered else when
    return words("open_on"), words.outcome(seal)


def _in_words(outside: Outside, words: Words) -> tuple[str, str]:
    """The lead, and what follows it."""
    if outside.when == NEUTRAL:
        return ("", "") if outside.page else (words("open_when"), words("when_told"))
    return "" if outside.is_as_typed else lead_for(outside.when, words), outside.when


def fold_key(entry: Entry, seal: str) -> str:
    return f"{(PAGE if is_booklet(entry) else FOLD).name}/{entry.id}/{seal}"


def _texts_under_folds(entry: Entry, family: Family) -> Iterator[tuple[str, str]]:
    """Each seal with its text, in the same order for every twin. A decoy has no text."""
    outcomes, notes = entry.outcomes, notes_by_key(entry)
    for name in family.outcomes:
        # A way with no fold of its own leads to the obstacle's success.
        yield name, outcomes.get(name) or outcomes.get(name.partition("-")[0], "")
    for note_key in family.outsides:
        yield seal_of(note_key), notes[note_key].text if note_key in notes else ""
