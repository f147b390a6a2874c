"""Finds words meant for Storytellers that are in no `[ST]` passage, and so would print."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from string import ascii_lowercase

from cardgen.load.nodes import Items, Node, Text
from cardgen.load.report import Report, quoted
from cardgen.load.secrets.passages import CLOSE, MARKER, OPEN

# "St" is a saint or a street. There are head, assistant and venue Storytellers.
INITIALS = r"(?:(?-i:[HAV]?ST|st|S\.T\.)|GM|G\.M\.)"
ONE_STAFF = (
    rf"(?:{INITIALS}|DM|SL|story[ -]?teller|(?:games?|dungeon)[ -]?master|spielleit(?:er|ung))"
    r"(?:['’]?s|['’])?"
)
STAFF = rf"{ONE_STAFF}(?:[ ]?(?:[/&]|or|and)[ ]?{ONE_STAFF})?"
# These are people in stories too, so it takes more than the word and a colon.
OTHER_STAFF = r"(?:narrator|referee|organi[sz]er|facilitator|game[ ]?runner|plot[ ]team)(?:['’]?s)?"
ANY_STAFF = rf"(?:{STAFF}|{OTHER_STAFF})"
NOTE = (
    r"(?:notes?|info(?:rmation)?|secrets?|reminder|instructions?|comments?|hint|tip|aside|memo"
    r"|section|text|ooc)"
)
ONLY = r"(?:(?:eyes|use|info)[ _-])?only"
TO = rf"(?:(?:{NOTE}|message|warning|only)[ ])?(?:to|for|attn:?)[ ](?:the[ ]|all[ ])?"
TITLE = rf"(?:{ANY_STAFF}[ _-](?:{ONLY}(?:[ ]{NOTE})?|(?:secret[ ])?{NOTE})|staff[ ]notes?)"
# As in "(ST: 12)", "ST: 14 (strong)" or "ST: 12, DX: 10".
RATING = (
    r"[ ]?(?:[-+]?\d{1,2}|[●•]+)(?:[ ]\(\w+\))?(?:[,;]?[ ]+\w{1,5}:?[ ]?\d+){0,20}\.?(?:[)\]}]|$)"
)
REMARK = r"(?:[ ]?\([^()\n]{1,30}\))?"
COLON = rf"{REMARK}[*_)\]]{{0,3}}[ ]?[:：](?!{RATING})"
DASH = r"[*_]{0,3}(?:[ ]?[-–=>]{1,2}[ ]|--|[ ]?—)"
BRACKET = r"[\[({<][ *]*"
WORD_START = r"(?<![^\W_])(?<![^\W_]['’/])"
SENTENCE_START = rf"{WORD_START}(?<![^\W_][ ])(?<![^\W_][ ]\*)(?<![^\W_][ ]\*\*)"
# Left to be compiled when first needed, which in most games is never.
ASIDE = rf"""(?imx)
      \[ [ ]?[/\\][ ]? [^\W\d_][\w -]{{0,30}} \]                      # [/secret]
    | [<({{] / (?:{STAFF}|secret) [>)}}]                              # </GM>
    | [\[<{{] {STAFF} [\]>}}] | {SENTENCE_START} \({INITIALS}\)[ ]\w  # [GM] he lies
    | (?<!ST[ ]|GM[ ]) {BRACKET} (?:{TO})? {TITLE} \b                 # (GM only)
    | {BRACKET} (?:{TO}{STAFF}[)\]] | {INITIALS},[ ])                 # [For GM]
    | {BRACKET} (?:(?:{ANY_STAFF}|staff){COLON} | {STAFF}{DASH})      # (Narrator: he lies)
    | {BRACKET} {INITIALS} [ ](?:it|s?he|they|this)\b                 # (ST it is poison)
    | {WORD_START} {TITLE} (?:{COLON}|{DASH})                         # GM note: he lies
    | {WORD_START} {STAFF} {COLON}                                    # Storyteller: he lies
    | {WORD_START} (?-i:(?:GM|DM|STORYTELLER)S?[ ](?:EYES[ ])?ONLY)   # GM ONLY he lies
    | {SENTENCE_START} (?:
          (?:{TO})? {TITLE} {REMARK} [ *_#=-]* (?:[.!,]|$)            # For GM eyes only
        | (?-i:ST[ ]ONLY)
        | (?:st|keeper(?:['’]?s)?) [ ](?:notes?|{ONLY}) {COLON}       # Keeper's note: he lies
        | {TO} {ANY_STAFF} (?:{COLON}|{DASH}|[ *_#=-]*\n)             # For the ST: he lies
        | {NOTE} [ ](?:to|for)[ ](?:the[ ])? {STAFF} (?:[,.]|$)       # Note to the ST, he lies
        | {INITIALS} [ ](?-i:[a-z]+) {COLON}                          # GM background: he lies
        | (?P<dashed>(?:{INITIALS}|story[ ]?teller) {DASH})           # GM - he lies
        | (?P<speaker>narrators? {COLON})                             # A key. Narrator: he lies
        | (?:not[ ]for|do(?:[ ]not|n['’]t)[ ](?:show|read)(?:[ ]to)?)
          [ ](?:the[ ])?players? [ ]?[:)\]]                           # Not for players: he lies
      )
    | ^ [#*=_-]+ [ ]? {STAFF} [ *_#=-]* $                             # a heading
    | <!--
"""
# In "ask the GM: they know" the name is part of a sentence, and in "MAIN ST: closed" of an address.
LEADS_UP_TO_A_NAME = re.compile(
    r"(?:\b(?:an?|the|your|our|my|any|each|every|another|other|one|no|nearest|friendly|local|"
    r"ask|tell|see|find|call|fetch|show|consult|contact|by|with|from|of))"
    r"\s+\**\Z",
    re.IGNORECASE,
)
SPEAKER = re.compile(
    r"^[*_]*(?!.{0,30}narrator)\w[\w '’-]{0,30}[*_]*:", re.IGNORECASE | re.MULTILINE
)
UNFINISHED_LINE = re.compile(r"[\w,]\n\Z")
# Every aside holds one of these marks or words, which are far quicker to look for.
TELLTALE_MARKS = (
    *("[", "<", "/secret", "s.t", "g.m", "teller", "master", "spiell", "narrat", "refer"),
    *("organi", "facil", "runner", "keeper", "team", "staff", "player"),
)
TELLTALE_WORDS = {one + s for one in b"st hst ast vst gm dm sl".split() for s in (b"", b"s")}
ONLY_LETTERS = bytes(code if chr(code) in ascii_lowercase else ord(" ") for code in range(256))
MOST_IN_ONE_TEXT, CONTEXT = 10, 20
HINT = (
    f'write {OPEN}the secret{CLOSE}, or move it to "st_notes". '
    "If it is meant for players, reword it"
)


def check_for_asides(node: Node, report: Report, *, is_prose: bool = False) -> None:
    """Outside prose a dash is no sign of one: a player may be "GM - Bob"."""
    if isinstance(node, Text):
        _check_text(node, report, is_prose)
    elif isinstance(node, Items):
        for member in node.members:
            check_for_asides(member, report, is_prose=is_prose)
    else:
        for key, value in node:
            before = len(report)
            check_for_asides(value, report, is_prose=is_prose)
            # Among traits, YAML takes "GM note: he lies" for a heading and its value.
            if len(report) == before:
                words = value.text if isinstance(value, Text) else ""
                check_for_asides(Text(f"{key.text}: {words}", key.place), report)


def _check_text(node: Text, report: Report, is_prose: bool) -> None:
    # A marker that is still in the text has been reported as faulty.
    if not _has_telltale(node.text) or MARKER.search(node.text):
        return
    # Line by line as typed, since YAML may have joined "GM ONLY" to the lines around it.
    lines = node.open_lines()
    text = "\n".join(line.text for line in lines)
    asides = (
        lines[text.count("\n", 0, found.start())].part(found[0])
        for found in _asides_in(text, is_prose)
    )
    as_read = (node.part(found[0]) for found in _asides_in(node.text, is_prose))
    for aside in list(islice(asides, MOST_IN_ONE_TEXT)) or islice(as_read, MOST_IN_ONE_TEXT):
        message = f"{quoted(aside.text)} does not hide text: players would read it"
        report.error(message, aside.place, HINT)


@lru_cache(maxsize=4096)
def _has_telltale(text: str) -> bool:
    # The brackets of a reference open no aside, unless it is [[GM]].
    lowered = text.lower().replace("[[/", "[/").replace("[[", " ")
    words = lowered.encode("ascii", "replace").translate(ONLY_LETTERS).split()
    return any(mark in lowered for mark in TELLTALE_MARKS) or not TELLTALE_WORDS.isdisjoint(words)


def _matches_in(text: str) -> Iterator[re.Match[str]]:
    for line in re.finditer(".+\n?", text):
        if _has_telltale(line[0]):
            yield from re.compile(ASIDE).finditer(text, *line.span())


def _asides_in(text: str, is_prose: bool) -> Iterator[re.Match[str]]:
    any_found, is_script = False, _is_script(text)
    for found in _matches_in(text):
        # A closing tag belongs to the aside before it.
        is_closing = any_found and found[0][1:2] in "/\\"
        is_harmless = (found["dashed"] and not is_prose) or (found["speaker"] and is_script)
        if not (is_closing or is_harmless or _is_mid_sentence(found)):
            any_found = True
            yield found


def _is_script(text: str) -> bool:
    """In one, the narrator speaks first or others speak too."""
    return text.lstrip("*_ \n").lower().startswith("narrator") or bool(SPEAKER.search(text))


def _is_mid_sentence(found: re.Match[str]) -> bool:
    start, first = found.start(), found[0][0]
    before = found.string[max(start - CONTEXT, 0) : start]
    is_street = found[0].startswith("ST") and re.search(r"\b[A-Z]{3,} \Z", before)
    is_wrapped = first.islower() and UNFINISHED_LINE.search(before)
    return first.isalpha() and bool(is_street or is_wrapped or LEADS_UP_TO_A_NAME.search(before))
