"""Finds the headings, labels and bracketed asides of a text that are meant for the staff."""

import re
from collections.abc import Iterator
from functools import cached_property

from cardgen.load.secrets.note import Note, Span
from cardgen.load.secrets.staff_phrases import (
    is_aside_for_staff,
    is_bare_name,
    is_heading_for_staff,
    is_label_for_staff,
    is_label_of_an_aside,
    is_remark_for_staff,
    is_title,
    is_title_of_a_note,
)
from cardgen.load.secrets.staff_words import StaffWords

PARAGRAPH = re.compile(r".+(?:\n.+)*")
HEADING = re.compile(
    r"""
    ^[ >]*(?:
        (?P<level>\#{1,6}) .{1,120}
      | (?P<mark>\*\*|__|==|--|~~|'''|\*|_) .{1,80} (?<![.!?]) (?P=mark) [*_=~-]*
      | [^\w\s"“'‘(\[|-]{1,4} [ ] .{1,80} [ ] [^\w\s.|]{1,4}
      | (?!STAFF[ ]ONLY$) [A-Z][A-Z '’-]{1,60}
      | h[1-6]\.[ ] .{1,120}
      | .{1,80} (?=\n[=-]{3,}$)
    )$
    """,
    re.MULTILINE | re.VERBOSE,
)
# The brackets of a reference or a picture hold a name, and no aside.
BRACKETS = re.compile(
    r"\([^()]{1,1000}\)|(?<![\[!])\[[^\[\]]{1,1000}\]|\{[^{}]{1,1000}\}|<[^<>@]{1,1000}>"
    r"|[（【][^（）【】]{1,1000}[）】]"
)
# The words up to the next punctuation. A colon or a dash after them makes them a label.
CLAUSE = re.compile(
    r"""
    (?P<words>
        [*_]*+ \w
        (?: [^\n:：;,.!?()\[\]{}<>|=→—–-]
          | (?<=\w)[-.](?=\w) | (?<=\.\w)\. | (?<=\d),-    # as in "SL-Info", "G.M." and "50,- DM"
        )*+
    )
    (?: \( [^()\n]{1,30} \) [ *_]* (?=[:：]) )?
    (?: (?P<colon>[:：](?!//)) | (?P<dash>[;→—–>=] | -+>?(?!\d) | \|(?=.*\n[ |:-]{3})) )?
    """,
    re.VERBOSE,
)
# Capitals mark a label as well as a colon does: "GM NOTE it is poisoned".
CAPITALS = re.compile(r"\b[A-ZÀ-Þ][A-ZÀ-Þ'’]+\b(?:[ -][A-ZÀ-Þ'’]+\b){0,6}")
# So do symbols on both sides of a word: "!! GM !!".
FLAGGED = re.compile(
    r"(?<![^\s.])((?<=[.!?] )\*\*|[^\w\s\"“'‘*_(\[|.,-]{1,4}) ?(?P<words>\w[\w ]{1,30}?) ?\1"
)
# As in "(ST: 12)", "ST: 14 (strong)" or "ST: 12, DX: 10".
RATING = re.compile(
    r" ?(?:[-+]?\d{1,2}|[●•]+)(?: \(\w+\))?(?:[,;| ]+\w{1,5}:? ?[-+]?\d+){0,20}\.?(?:[)\]}]|$)",
    re.MULTILINE,
)
SPEAKER = re.compile(r"^[*_]*(\w[\w '’-]{0,30})(?:\([\w ]{1,30}\))?[*_]*:", re.MULTILINE)
UNFINISHED_SENTENCE = re.compile(r"[\w' ’]+[ \n*_]+\Z")
ENDS_MID_SENTENCE = re.compile(r"[\w,] ?\Z")
SENTENCE_START = re.compile(r"(?:\A|[.!?]\s|\n\n)\s*\Z")
ONLY_NAMES = re.compile(
    r"[ *_]+[A-Z][\w.'’-]*(?:,? (?:\w{1,3} )?[A-Z][\w.'’-]*){1,6}$", re.MULTILINE
)
IN_LOWER_CASE = re.compile(r"[ *_]*[a-z]")
MAY_GO_ON = tuple("tAEFK")
CONTEXT = 60


def staff_notes_in(text: str, words: StaffWords, *, is_prose: bool) -> Iterator[Note]:
    """Outside prose a dash ends no label: a player may be "GM - Bob"."""
    finder = _Finder(text, words, is_prose)
    has_telltale = words.may_be_in(text)
    # "(Secret: he lies)" names nobody.
    without_references = text.replace("[[", "")
    has_brackets = any(bracket in without_references for bracket in "([{<（【")
    for paragraph in PARAGRAPH.finditer(text) if has_telltale or has_brackets else ():
        yield from finder.asides_in(paragraph.span()) if has_brackets else ()
        if has_telltale and words.may_be_in(paragraph[0]):
            yield from finder.headings_and_labels_in(paragraph.span())


class _Finder:
    def __init__(self, text: str, words: StaffWords, is_prose: bool) -> None:
        self.text, self.words, self.spelling, self.is_prose = text, words, words.spelling, is_prose

    def asides_in(self, paragraph: Span) -> Iterator[Note]:
        for aside in BRACKETS.finditer(self.text, *paragraph):
            if self._is_aside(aside):
                is_only_a_tag = self._is_tag(aside[0])
                whole = self._around(aside.span(), paragraph) if is_only_a_tag else aside.span()
                yield Note(aside.span(), whole)

    def headings_and_labels_in(self, paragraph: Span) -> Iterator[Note]:
        for heading in self._worth_a_look(HEADING, paragraph):
            if self._is_heading(heading[0]):
                end = self._end_of_section(heading.end(), len(heading["level"] or "#"))
                yield Note(heading.span(), (heading.start(), end))
        for clause in self._worth_a_look(CLAUSE, paragraph):
            if self._before(clause.start()).endswith("[[") and " " not in clause[0]:
                continue  # It is a reference.
            if self._is_label(clause):
                yield Note(clause.span(), self._after(clause.span(), paragraph))
            elif self._is_remark(clause):
                yield Note(clause.span("words"), self._around(clause.span(), paragraph))
        for capitals in self._worth_a_look(CAPITALS, paragraph):
            if self._is_remark(capitals):
                yield Note(capitals.span(), self._around(capitals.span(), paragraph))
        for flagged in self._worth_a_look(FLAGGED, paragraph):
            if self._is_tag(flagged["words"]):
                yield Note(flagged.span(), self._around(flagged.span(), paragraph))

    def _worth_a_look(self, pattern: re.Pattern[str], paragraph: Span) -> Iterator[re.Match[str]]:
        found = pattern.finditer(self.text, *paragraph)
        return (match for match in found if self.words.may_be_in(match[0]))

    def _is_heading(self, heading: str) -> bool:
        is_tagged = any(
            is_title(self.spelling(bracketed)) for bracketed in BRACKETS.findall(heading)
        )
        return is_tagged or is_heading_for_staff(self.spelling(heading))

    def _is_aside(self, aside: re.Match[str]) -> bool:
        first = CLAUSE.search(self.text, *aside.span())
        if not first or not (first["colon"] or first["dash"] or self.words.may_be_in(aside[0])):
            return False
        if first["colon"] and RATING.match(self.text, first.end()):
            return False
        opening, spelling = self.spelling(first["words"]), self.spelling(aside[0])
        has_label = opening != spelling and (first["colon"] or first["dash"])
        if has_label and is_label_of_an_aside(opening):
            return True
        # In "Sam (GM)" and "a Storyteller (GM)" it only says who that is.
        if is_bare_name(spelling) and aside[0].startswith("(") and self._is_mid_sentence(aside):
            sentence = self.spelling(self._sentence_before(aside.start()))
            is_in_a_label = self.text.startswith(":", aside.end())
            return is_in_a_label and is_heading_for_staff(f"{sentence}S")
        is_a_tag = is_bare_name(spelling) and aside[0].startswith("[")
        return (is_a_tag and not self._is_script) or is_aside_for_staff(spelling)

    def _is_label(self, clause: re.Match[str]) -> bool:
        spelling = self._spelling_in_context(clause)
        if spelling == "S9" or (spelling == "S" and RATING.match(self.text, clause.end())):
            return False
        if "S" not in spelling and is_bare_name(spelling):
            return bool(clause["colon"]) and not self._is_a_characters_label(clause)
        if clause["colon"]:
            return is_label_for_staff(spelling)
        if clause["dash"]:
            return is_title_of_a_note(spelling) or (self.is_prose and is_title(spelling))
        # "Storytellers, it is poisoned."
        is_called = self.is_prose and self.text.startswith(",", clause.end()) and is_title(spelling)
        return is_called and bool(SENTENCE_START.search(self._before(clause.start())))

    def _is_a_characters_label(self, label: re.Match[str]) -> bool:
        """Such as "Keeper: Tom Marsh", or a line in a script."""
        if ONLY_NAMES.match(self.text, label.end()):
            return True
        return self._is_script and not IN_LOWER_CASE.match(self.text, label.end())

    def _is_remark(self, words: re.Match[str]) -> bool:
        return is_remark_for_staff(self._spelling_in_context(words))

    def _spelling_in_context(self, words: re.Match[str]) -> str:
        """With the start of its sentence, if that plainly leads up to it: "ask the ..."."""
        own = words.groupdict().get("words") or words[0]
        before = self.spelling(self._sentence_before(words.start()))
        is_continued = before.endswith(MAY_GO_ON) or own[0].islower()
        return before * is_continued + self.spelling(own)

    def _before(self, position: int) -> str:
        return self.text[max(position - CONTEXT, 0) : position]

    def _sentence_before(self, position: int) -> str:
        found = UNFINISHED_SENTENCE.search(self._before(position))
        return found[0] if found and "\n\n" not in found[0] else ""

    def _is_mid_sentence(self, found: re.Match[str]) -> bool:
        return bool(ENDS_MID_SENTENCE.search(self._before(found.start())))

    def _is_tag(self, aside: str) -> bool:
        """One such as "(GM only)" holds no secret itself, but marks the words around it."""
        spelling = self.spelling(aside)
        return "9" not in spelling and (is_title(spelling) or is_title_of_a_note(spelling))

    @cached_property
    def _is_script(self) -> bool:
        """In one, the narrator speaks first or others speak too."""
        speakers = SPEAKER.finditer(self.text)
        return any(speaker.start() == 0 or self.spelling(speaker[1]) != "C" for speaker in speakers)

    def _after(self, label: Span, paragraph: Span) -> Span:
        """A label holds to the end of its brackets, or else up to the next heading."""
        for aside in BRACKETS.finditer(self.text, *paragraph):
            if aside.start() < label[0] < aside.end():
                return aside.span()
        # Half a table is no table.
        is_in_a_table = self.text.startswith("|", paragraph[0])
        return paragraph if is_in_a_table else (label[0], self._end_of_section(label[1]))

    def _around(self, remark: Span, paragraph: Span) -> Span:
        """The secret may stand on either side of "(GM only)", unless that starts a line."""
        line_start = self.text.rfind("\n", 0, remark[0]) + 1
        if self.text[line_start : remark[0]].strip(" *_=>#-"):
            return paragraph
        _, end = self._after(remark, paragraph)
        has_words_after = any(map(str.isalnum, self.text[remark[1] : end]))
        is_about_what_went_before = self._is_tag(self.text[slice(*remark)]) and not has_words_after
        return 0 if is_about_what_went_before else line_start, end

    def _end_of_section(self, position: int, level: int = 6) -> int:
        heading = re.compile(rf"\n+#{{1,{level}}} ").search(self.text, position)
        return heading.start() if heading else len(self.text)
