"""Folds: sealed notes and obstacle outcomes, with the decoys that make twins alike."""

import re
from collections.abc import Iterator

from cardgen.model.entries import Entry, Obstacle
from cardgen.model.twins import NEUTRAL, UNSEALED, Family, Occasion, notes_by_occasion, seal_of
from cardgen.pieces.description import Description
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import SEALED, Piece
from cardgen.pieces.view import View, view
from cardgen.rules.words import Words
from cardgen.text import words_in

FOLD = Description(name="fold", file="sealed", selector="sealed", is_folded=True)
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


@view
class InsideView(View):
    text: str


def folds(maker: Maker) -> Iterator[Piece]:
    words = maker.words
    for entry, family in maker.game.family.items():
        for seal, text in _texts_under_folds(entry, family) if family.folds_each else ():
            lead, when = outside_of(seal, entry, family, words)
            inside = text or words("decoy")
            yield maker.piece(
                FOLD,
                entry,
                OutsideView(entry.name, entry.code, lead, when, seal in family.outcomes),
                made_from=(entry.name, entry.code, family.when_of(seal), text),
                inside=InsideView(inside),
                key=fold_key(entry, seal),
                title=f"{entry.name} ({words('sealed')}: {when})",
                audience=SEALED,
                letters=len(inside),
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
    for occasion, when in family.whens.items():
        if seal_of(occasion) == seal:
            return _outside_of_note(occasion, when, words)
    return words("open_on"), words.outcome(seal)


def _outside_of_note(occasion: Occasion, when: str, words: Words) -> tuple[str, str]:
    """A second note with the same words gets a number, so that a slip can say which it means."""
    number = f" ({occasion[1]})" if occasion[1] > 1 else ""
    if when == NEUTRAL:
        return words("open_when"), words("when_told") + number
    return lead_for(when, words), when + number


def fold_key(entry: Entry, seal: str) -> str:
    return f"{FOLD.name}/{entry.id}/{seal}"


def _texts_under_folds(entry: Entry, family: Family) -> Iterator[tuple[str, str]]:
    """Each seal with its text, in the same order for every twin. A decoy has no text."""
    outcomes, notes = entry.outcomes, notes_by_occasion(entry)
    for name in family.outcomes:
        # A way with no fold of its own leads to the obstacle's success.
        yield name, outcomes.get(name) or outcomes.get(name.partition("-")[0], "")
    for occasion in family.whens:
        yield seal_of(occasion), notes[occasion].text if occasion in notes else ""
