"""Finds words meant for Storytellers that are not in an `[ST]` passage, and so would print for players."""

import re
from itertools import islice

from cardgen.sources.nodes import Items, Node, Text
from cardgen.sources.passages import CLOSE, MARKER, OPEN
from cardgen.sources.report import Report, quoted

# "St" is a saint or a street.
ONE_STAFF = (
    r"(?:(?-i:ST|st|S\.T\.)|GM|G\.M\.|DM|SL|story[ -]?teller|(?:games?|dungeon)[ -]?master|spielleit(?:er|ung))"
    r"(?:['’]?s|['’])?"
)
STAFF = rf"{ONE_STAFF}(?:[ ]?[/&][ ]?{ONE_STAFF})?"
# These are people in stories too, so it takes more than the word and a colon.
ANY_STAFF = rf"(?:{STAFF}|(?:narrator|referee|organi[sz]er|facilitator|game[ ]?runner|plot[ ]team)(?:['’]?s)?)"
NOTE = r"(?:notes?|info(?:rmation)?|secrets?|reminder|instructions?|comments?|hint|tip|aside|memo|section|text)"
ONLY = r"(?:(?:eyes|use|info)[ _-])?only"
ADDRESSED = rf"(?:(?:{NOTE}|message|warning|only)[ ])?(?:to|for|attn:?)[ ](?:the[ ]|all[ ])?"
TITLE = rf"{ANY_STAFF}[ _-](?:{ONLY}(?:[ ]{NOTE})?|(?:secret[ ])?{NOTE})"
# A small number with no words after it is a rating, as in "(ST: 12)" or "ST: 12, DX: 10".
RATING = r"[ ]?(?:[-+]?\d{1,2}(?!\d)|[●•]+)(?-i:[^a-z\n)\]}]*)(?:[)\]}]|$)"
COLON = rf"[*_)\]]{{0,3}}[ ]?[:：](?!{RATING})"
COLON_OR_DASH = rf"(?:{COLON}|[*_]{{0,3}}(?:[ ][-–=>]{{1,2}}[ ]|[ ]?—))"
# In "ask the GM: they know" the name is part of a sentence, even where the line ends before it.
MID_SENTENCE = "".join(rf"(?<!\b{word}\n)" for word in ("the", "a", "an", "your", "any", "ask", "see"))
START = rf"(?<![^\W_])(?<![^\W_][ ])(?<![^\W_][ ]\*)(?<![^\W_][ ]\*\*)(?<![^\W_]['’/]){MID_SENTENCE}"
ASIDE = re.compile(
    rf"""
      \[ [ ]?[/\\][ ]? [^\W\d_][\w -]{{0,30}} \]                     # [/secret] ends any pair of tags
    | [<({{] / (?:{STAFF}|secret) [>)}}]                             # </GM>
    | [\[<{{] (?:GM|DM) [\]>}}]                                      # [GM] he lies
    | (?<!ST[ ]|GM[ ]) [\[({{<] [ *]* (?:{ADDRESSED})? {TITLE} \b     # (GM only)
    | [\[({{<] [ *]* {ANY_STAFF} {COLON}                             # (Narrator: he lies)
    | (?<![^\W_]) {TITLE} {COLON_OR_DASH}                            # GM note: he lies
    | {START} (?:{ADDRESSED})? {TITLE} [ *_#=-]* (?:[.!]|$)          # For GM eyes only
    | (?<![^\W_]) (?-i:(?:GM|DM|STORYTELLER)S?[ ](?:EYES[ ])?ONLY)   # GM ONLY he lies
    | {START} {ADDRESSED} {ANY_STAFF} {COLON_OR_DASH}                # For the ST: he lies
    | {START} {NOTE} [ ](?:to|for)[ ](?:the[ ])? {STAFF} (?:[,.]|$)  # Note to the ST, he lies
    | {START} {STAFF} {COLON_OR_DASH}                                # Storyteller: he lies
    | <!--
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# Every aside holds one of these, and this is far quicker to look for.
TELLTALE = re.compile(
    r"[\[<]|/secret|\b(?:s\.?t|g\.?m|dm|sl)s?(?![a-z])|teller|master|spiell|narrat|refer|organi|facil|runner|team"
)
MOST_IN_ONE_TEXT = 10


def check_for_asides(node: Node, report: Report) -> None:
    if isinstance(node, Text):
        _check_text(node, report)
    elif isinstance(node, Items):
        for member in node.members:
            check_for_asides(member, report)
    else:
        for key, value in node:
            before = len(report)
            check_for_asides(value, report)
            # Among traits, YAML takes "GM note: he lies" for a heading and its value.
            if len(report) == before:
                words = value.text if isinstance(value, Text) else ""
                check_for_asides(Text(f"{key.text}: {words}", key.place), report)


def _check_text(node: Text, report: Report) -> None:
    # A marker that is still in the text has been reported as faulty.
    if not TELLTALE.search(node.text.lower().replace("_", " ")) or MARKER.search(node.text):
        return
    hint = f'write {OPEN}the secret{CLOSE}, or move it to "st_notes". If it is meant for players, reword it'
    # Line by line as typed, since YAML may have joined a line that reads "GM ONLY" to its neighbours.
    lines = node.open_lines()
    text = "\n".join(line.text for line in lines)
    asides = [lines[text.count("\n", 0, found.start())].part(found[0]) for found in _first_asides(text)]
    for aside in asides or [node.part(found[0]) for found in _first_asides(node.text)]:
        report.error(f"{quoted(aside.text)} does not hide text: players would read it", aside.place, hint)


def _first_asides(text: str) -> list[re.Match[str]]:
    """A closing tag belongs to the aside before it."""
    found = list(islice(ASIDE.finditer(text), MOST_IN_ONE_TEXT))
    return [*found[:1], *(one for one in found[1:] if one[0][1:2] not in "/\\")]
