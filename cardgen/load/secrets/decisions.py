"""Text that seems meant for the staff stops the build until its author decides.

They either hide it in an `[ST]` passage, or list its wording under `for_players` in game.yaml.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import islice
from typing import NamedTuple

from cardgen.diagnostics import WithFormWording
from cardgen.load.fixes import Fix
from cardgen.load.nodes import Items, Node, Text
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.secrets.hiding_marks import hiding_marks_in, may_have_marks
from cardgen.load.secrets.note import Note, Span, merged
from cardgen.load.secrets.passages import CLOSE, MARKER, OPEN
from cardgen.load.secrets.staff_notes import staff_notes_in
from cardgen.load.secrets.staff_words import StaffWords
from cardgen.text import without_style_tags

FOR_PLAYERS = "for_players"
MOST_SIGNS_IN_ONE_TEXT = 30
NEXT_WORD, LAST_WORD = re.compile(r"[^\w\n]*\w+"), re.compile(r"\w+[^\w\n]*\Z")
REST_OF_SENTENCE = re.compile(r"[^\w\n]*\w(?:(?:[^\n.!?]|[.!?](?=\S)){0,80}(?:[.!?]|(?!\S))|\w*)")
START_OF_LINE = re.compile(r"\b\w.*\Z")
MOST_LETTERS_BEFORE = 80
HINT = WithFormWording(
    f'To hide it, write {OPEN}the secret{CLOSE} or move it to "st_notes". '
    "If players are meant to read it",
    in_forms='Hide it, or move it to "Storyteller\'s notes". If players are meant to read it',
)


class PossibleStaffNote(NamedTuple):
    # What shows it to be a note.
    sign: str
    # What to list under `for_players` for it to print.
    wording: str
    # What to put in a passage for it to be hidden.
    whole: str


class StaffNoteCheck:
    def __init__(self, staff_words: Iterable[str] = (), for_players: Iterable[str] = ()) -> None:
        self._words = _words_with(tuple(staff_words))
        self._for_players = list(map(_pattern_for, for_players))

    def check(self, node: Node, report: Report, *, is_prose: bool = False) -> None:
        if isinstance(node, Text):
            self._check_text(node, report, is_prose)
        elif isinstance(node, Items):
            for member in node.members:
                self.check(member, report, is_prose=is_prose)
        else:
            for key, value in node:
                if not self._check_key(key, value, report):
                    self.check(value, report, is_prose=is_prose)

    def names_the_staff(self, name: str) -> bool:
        return "S" in self._words.spelling(name)

    def undecided_in(self, text: str, *, is_prose: bool = False) -> list[PossibleStaffNote]:
        return [_undecided(text, note) for note in self._notes_in(text, is_prose)]

    def _check_key(self, key: Text, value: Node, report: Report) -> bool:
        """A section's heading prints as a label. To hide a key is to hide its value too."""
        text = f"{key.text}: {without_style_tags(value.text) if isinstance(value, Text) else ''}"
        note = next(iter(self._notes_in(text, is_prose=False)), None)
        if not note or note.sign[0] >= len(key.text):
            return False
        _report(_undecided(text, note)._replace(whole=key.text), key, report)
        return True

    def _check_text(self, node: Text, report: Report, is_prose: bool) -> None:
        found = self.undecided_in(without_style_tags(node.text), is_prose=is_prose)
        if (
            not found
            and node.is_indented
            and (may_have_marks(node.text) or self._words.may_be_in(node.text))
        ):
            # YAML may have joined a line such as "GM ONLY" to the lines around it.
            as_typed = "\n".join(line.text for line in node.open_lines())
            found = self.undecided_in(as_typed, is_prose=is_prose) if as_typed != node.text else []
        # A marker that is still in the text has been reported as faulty.
        if found and not MARKER.search(node.text):
            for undecided in found:
                _report(undecided, _where_typed(undecided, node), report)

    def _notes_in(self, text: str, is_prose: bool) -> list[Note]:
        if not _has_signs(text, self._words, is_prose):
            return []
        found = _signs_in(text, self._words, is_prose)
        undecided = (note for note in found if not self._is_for_players(text, note))
        return merged(islice(undecided, MOST_SIGNS_IN_ONE_TEXT), text)

    def _is_for_players(self, text: str, note: Note) -> bool:
        """To list "GM only" is not to decide on "GM only: it is poisoned"."""
        start, end = _with_neighbours(text, note, NEXT_WORD, LAST_WORD)
        letters = [n for n in range(start, end) if text[n].isalnum()] or [start]
        return any(
            listed.start() <= letters[0] and letters[-1] < listed.end()
            for pattern in self._for_players
            for listed in pattern.finditer(text)
        )


# The preview reads the whole game again for each keystroke, and finds nearly all of it as it was.
_words_with = lru_cache(maxsize=4)(StaffWords)


@lru_cache(maxsize=8192)
def _has_signs(text: str, words: StaffWords, is_prose: bool) -> bool:
    return any(_signs_in(text, words, is_prose))


def _signs_in(text: str, words: StaffWords, is_prose: bool) -> Iterator[Note]:
    yield from hiding_marks_in(text, words)
    yield from staff_notes_in(text, words, is_prose=is_prose)


def _pattern_for(wording: str) -> re.Pattern[str]:
    """Finds these words in any letter case, however their lines are broken."""
    return re.compile(r"\s+".join(map(re.escape, wording.split())), re.IGNORECASE)


def _with_neighbours(
    text: str, note: Note, after: re.Pattern[str], before: re.Pattern[str]
) -> Span:
    """The note's sign with the words after it on its line, or if there are none, those before."""
    (start, end), (first, last) = note
    if found := after.match(text, end, max(last, end)):
        return start, found.end()
    found = before.search(text, max(first, start - MOST_LETTERS_BEFORE), start)
    return found.start() if found else start, end


def _undecided(text: str, note: Note) -> PossibleStaffNote:
    wording = text[slice(*_with_neighbours(text, note, REST_OF_SENTENCE, START_OF_LINE))]
    sign, whole = (text[slice(*span)].strip() for span in note)
    return PossibleStaffNote(sign, " ".join(wording.split()), whole)


def _where_typed(undecided: PossibleStaffNote, node: Text) -> Text:
    """The line on which its sign ends."""
    lines = node.open_lines()
    text = "\n".join(line.text for line in lines)
    wording = _pattern_for(undecided.wording).search(text)
    if not (wording and (sign := _pattern_for(undecided.sign).search(text, wording.start()))):
        return node
    return lines[text.count("\n", 0, sign.end())].part(sign[0].rpartition("\n")[2])


def _report(undecided: PossibleStaffNote, where: Text, report: Report) -> None:
    message = (
        f"{quoted(undecided.wording)} looks like a note to the staff, but players would read it"
    )
    fix = Fix((FOR_PLAYERS,), (undecided.wording,), or_hide=undecided.whole)
    report.add(Mistake(message, where.place, HINT, fix))
