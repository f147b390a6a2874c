"""Checks that a changed file has kept its comments, and every byte outside what was edited."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.diagnostics import Place
from cardgen.edit.raw_values import RawValue
from cardgen.edit.writers.splices import SourceText, Splice, Unwritable
from cardgen.edit.writers.yaml.spans import Comment
from cardgen.load.report import Mistake, quoted


class Extent(NamedTuple):
    """A part of the text that an edit may change, with its value before and after."""

    start: int
    end: int
    old: RawValue = ""
    new: RawValue = ""


class LosesComment(Mistake):
    def __init__(self, comment: str, place: Place) -> None:
        message = f"this change would lose the comment {quoted(comment)}, so it is not saved"
        super().__init__(
            message,
            place,
            "open the file in a text editor, and move that comment or make your change there",
        )


def check_bytes(before: SourceText, after: str, extents: Iterable[Extent]) -> None:
    """All that lies between the extents must still be there, in order."""
    between, done = [], 0
    for start, end in sorted(extent[:2] for extent in extents):
        between.append(before.text[done:start])
        done = max(done, end)
    first, *others = between or [""]
    last = before.text[done:]
    position, limit = len(first), len(after) - len(last)
    for text in others:
        if (position := after.find(text, position, limit)) < 0:
            raise Unwritable
        position += len(text)
    if position > limit or not (after.startswith(first) and after.endswith(last)):
        raise Unwritable


def check_comments(
    before: SourceText,
    after: str,
    extents: Iterable[Extent],
    comments: Iterable[Comment],
    splices: Sequence[Splice],
) -> None:
    """A comment may go only with its own line, and only if the value has lost what that said."""
    changes = [(extent, _words(extent.old) - _words(extent.new)) for extent in extents]
    given_up: Counter[str] = Counter()
    at_risk = []
    for comment in comments:
        text = before.text[comment.start : comment.end]
        lost = [words for extent, words in changes if extent.start <= comment.start < extent.end]
        if lost and _is_removed_with_its_line(before.text, comment, splices):
            said = _words(list(comment.beside))
            # A line with only a bracket or an alias has no words of its own.
            if any(said & words if said else words for words in lost):
                given_up[text] += 1
                continue
        if lost:
            at_risk.append((text, comment.start))
    for text, start in at_risk:
        if after.count(text) < before.text.count(text) - _copies_of(text, given_up):
            line = len(before.text[: start + 1].splitlines())
            raise LosesComment(text.strip(), Place(before.file, line))


def _is_removed_with_its_line(text: str, comment: Comment, splices: Sequence[Splice]) -> bool:
    return not comment.is_alone and any(
        start < comment.start < end and not new and text[start : comment.start].strip()
        for start, end, new in splices
    )


def _copies_of(text: str, comments: Counter[str]) -> int:
    """One comment may be the start of another, as "# act" is of "# act two"."""
    return sum(comment.count(text) * times for comment, times in comments.items())


def _words(value: RawValue) -> Counter[str]:
    """Its keys and texts, line by line, as one text may have taken the place of a list."""
    if isinstance(value, str):
        return Counter(filter(None, (line.strip(" -") for line in value.splitlines())))
    parts = [*value, *value.values()] if isinstance(value, dict) else value
    return sum(map(_words, parts), Counter())
