"""Folds: sealed notes and obstacle outcomes, with the decoys that make twins alike."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.model.entries import Entry, Obstacle
from cardgen.model.twins import NEUTRAL, UNSEALED, Family, notes_by_occasion, seal_of
from cardgen.pieces.description import Description
from cardgen.pieces.maker import Maker
from cardgen.pieces.piece import SEALED, Piece
from cardgen.pieces.view import View, view
from cardgen.rules.words import Words

FOLD = Description(name="fold", file="sealed", selector="sealed", is_folded=True)
IS_A_SENTENCE = re.compile(
    r"(?i:open|read|unfold|do not|don['’]t|never|keep|only open)\b"
    r"|[A-Z].*\b(?:open|read|unfold) (?:this|me|only|when|if|after|at)\b"
    r"|(?:When|If|After|At|Once|Before|On)\b"
)
SAYS_WHEN = re.compile(r"(?:when|whenever|if|after|at|once|before|on|only|as soon as)\b")


@view
class OutsideView(View):
    name: str
    code: str
    lead: str
    when: str


@view
class InsideView(View):
    text: str


class Fold(NamedTuple):
    # The end of its key.
    which: str
    lead: str
    when: str
    text: str


def folds(maker: Maker) -> Iterator[Piece]:
    for entry, family in maker.game.family.items():
        for which, lead, when, text in _folds_of(entry, family, maker.words):
            yield maker.piece(
                FOLD,
                entry,
                OutsideView(entry.name, entry.code, lead, when),
                inside=InsideView(text),
                key=fold_key(entry, which),
                title=f"{entry.name} ({maker.words('sealed')}: {when})",
                audience=SEALED,
                letters=len(text),
                twins=family.name,
            )


def lead_for(when: str, words: Words) -> str:
    """What stands before a `when`, so that the two make a sentence."""
    if IS_A_SENTENCE.match(when):
        return ""
    return words("open" if SAYS_WHEN.match(when) else "open_when")


def outside_of(seal: str, entry: Entry, family: Family, words: Words) -> tuple[str, str]:
    """The lead and the occasion on the fold or envelope with this seal. An open one has neither."""
    if seal == UNSEALED:
        return (
            (words("open_when"), words("once_passed")) if isinstance(entry, Obstacle) else ("", "")
        )
    for occasion, when in family.whens.items():
        if seal_of(occasion) == seal:
            return _outside_of_note(when, words)
    return words("open_on"), words.outcome(seal)


def _outside_of_note(when: str, words: Words) -> tuple[str, str]:
    if when == NEUTRAL:
        return words("open_when"), words("when_told")
    return lead_for(when, words), when


def fold_key(entry: Entry, which: str) -> str:
    return f"{FOLD.name}/{entry.id}/{which}"


def fold_keys(entry: Entry) -> dict[str, str]:
    """Of its own folds, by their seals."""
    notes = {seal_of(one): str(n) for n, one in enumerate(notes_by_occasion(entry), 1)}
    endings = {name: name for name in entry.outcomes} | notes
    return {seal: fold_key(entry, ending) for seal, ending in endings.items()}


def _folds_of(entry: Entry, family: Family, words: Words) -> Iterator[Fold]:
    """In the same order for every twin. An entry's own notes are numbered before its decoys."""
    if not family.folds_each:
        return
    decoy, outcomes = words("decoy"), entry.outcomes
    for name in family.outcomes:
        # A way with no fold of its own leads to the obstacle's success.
        usual = outcomes.get(name.partition("-")[0], decoy)
        yield Fold(name, words("open_on"), words.outcome(name), outcomes.get(name, usual))
    own = notes_by_occasion(entry)
    numbers = {occasion: number for number, occasion in enumerate(own | family.whens, 1)}
    for occasion, when in family.whens.items():
        text = own[occasion].text if occasion in own else decoy
        yield Fold(str(numbers[occasion]), *_outside_of_note(when, words), text)
