"""Finds the marks by which other tools hide text. cardgen would print that text."""

import re
from collections.abc import Iterator

from cardgen.load.secrets.note import Note
from cardgen.load.secrets.staff_phrases import is_title_of_a_note
from cardgen.load.secrets.staff_words import StaffWords

# Every mark below holds one of these, which are far quicker to look for.
QUICK_SIGNS = (
    *("<", "[/", "[ /", "[\\", "[!", "[comment]", "%%", "||", ">!", "/*", "{", "\\"),
    *(":::", "```", "@", "???", "!!", "//"),
)
HASHTAG = re.compile(r"#\w")
# Comments and spoilers. One that is never closed runs to the end of the text.
ENCLOSED = re.compile(
    r"""
      (<!--) .*? (?:-->|\Z)                            # HTML
    | (?<![\d%])(%%)(?!%) .*? (?:%%|\Z)                # Obsidian
    | (?<!\|)(\|\|)(?=[^|\n]{0,40}\w) [^|]{1,2000} \|\|(?!\|)  # Discord
    | (>!) .{1,2000}? !<                               # Reddit
    | (?<!\S)(/\*) .{1,2000}? \*/                      # programs
    | (\{\#|\{>>) .{1,2000}? (?:\#|<<)\}               # Jinja and CriticMarkup
    | (\[(?://|comment)\]:) [^\n]*                    # Markdown
    | (\\iffalse\b) .*? (?:\\fi\b|\Z)                  # LaTeX
    """,
    re.DOTALL | re.VERBOSE,
)
TABLE_ROW = re.compile(r" *\|(?!\|)")
# Any pair of tags in square brackets, as on a forum, but for those that only change the look.
CLOSING_TAG = re.compile(
    r"\[ ?[/\\] ?(?!(?i:[bius]|url|size|center|quote|list)\])([^\W\d_][\w -]{0,30})\]"
)
# Obsidian folds a callout away if a dash follows its name.
FOLDED_CALLOUT = re.compile(r"^[ >]*\[![\w -]+\]-|<details\b", re.MULTILINE | re.IGNORECASE)
# These hide text only if their name says so: <secret>, [!gm], ::: spoiler, \gmnote{, #gm-only.
NAMED_TAG = re.compile(
    r"""
      <(?=\w) (?P<html>[^<>@\n]{1,80}) >(?=.{0,2000}?</)
    | (?:^[ >]*)? \[! (?P<callout>[\w -]{1,30}) \]
    | (?::::+|```(?!(?i:secret|hidden))|^\?\?\?|^!!!)[ ]? (?P<block>[\w -]{1,30})
    | (?<!\\)\\(?:begin\{)? (?P<latex>[a-zA-Z]{2,30}) [{}]
    | \{[{%][ \#]* (?P<wiki>[\w -]{1,30})
    | (?<![\w.])[\#@] (?P<hashtag>[\w-]{2,30})
    | (?<!\S)(?://|!!)[ ]? (?P<comment>[\w -]{2,30})
    """,
    re.MULTILINE | re.VERBOSE | re.DOTALL,
)
ALWAYS_HIDING = re.compile(
    r"^comment\b|display: ?none|visibility: ?hidden|^noinclude", re.IGNORECASE
)
CLOSER = re.compile(
    r"</[^<>]{1,30}>|^(?::::+|```) *$|\\end\{\w+\}|\{[{%] ?(?:/|end)[^{}]*\}+", re.MULTILINE
)


def may_have_marks(text: str) -> bool:
    return any(sign in text for sign in QUICK_SIGNS) or bool(HASHTAG.search(text))


def hiding_marks_in(text: str, words: StaffWords) -> Iterator[Note]:
    if not may_have_marks(text):
        return
    for found in ENCLOSED.finditer(text):
        # A table's row may have empty cells.
        is_in_table = found[3] and TABLE_ROW.match(text, text.rfind("\n", 0, found.start()) + 1)
        if not is_in_table:
            yield Note(found.span(found.lastindex or 0), found.span())
    for closing in CLOSING_TAG.finditer(text):
        start = text.lower().rfind(f"[{closing[1].lower()}", 0, closing.start())
        sign = (start, text.index("]", start) + 1) if start >= 0 else closing.span()
        yield Note(sign, (max(start, 0), closing.end()))
    for tag in FOLDED_CALLOUT.finditer(text):
        yield _from_tag(tag)
    for tag in NAMED_TAG.finditer(text):
        name = tag[tag.lastgroup or 0]
        spelling = words.spelling(name)
        if ALWAYS_HIDING.search(name) or is_title_of_a_note(spelling) or set(spelling) & set("SXH"):
            yield _from_tag(tag)


def _from_tag(tag: re.Match[str]) -> Note:
    """It runs to the last closing tag, or else through its paragraph."""
    text = tag.string
    paragraph_end = (text + "\n\n").index("\n\n", tag.end())
    end = max((closer.end() for closer in CLOSER.finditer(text, tag.end())), default=paragraph_end)
    # A hashtag may follow the words that it is about.
    is_trailing = tag.lastgroup == "hashtag" and tag[0].startswith("#")
    start = text.rfind("\n", 0, tag.start()) + 1 if is_trailing else tag.start()
    return Note(tag.span(), (start, end))
