"""Curly quotes, in the style of the game's language."""

import re
from typing import NamedTuple


class Quotes(NamedTuple):
    double: tuple[str, str]
    single: tuple[str, str]


ENGLISH = Quotes(("“", "”"), ("‘", "’"))
LOW_AND_HIGH = Quotes(("„", "“"), ("‚", "‘"))
ANGLED = Quotes(("«", "»"), ("“", "”"))
BY_LANGUAGE = {
    **dict.fromkeys(("de", "cs", "sk", "sl", "bg", "is"), LOW_AND_HIGH),
    **dict.fromkeys(("es", "it", "ca", "el", "ru", "uk", "no", "nb", "de-ch"), ANGLED),
    **dict.fromkeys(("pl", "hu", "ro"), Quotes(("„", "”"), ("‚", "’"))),
    **dict.fromkeys(("sv", "fi"), Quotes(("”", "”"), ("’", "’"))),
    "fr": Quotes(("«\xa0", "\xa0»"), ("“", "”")),
}
APOSTROPHE = "’"

MAY_HAVE_QUOTES = re.compile(r"""&#3[49];|>[^<]*["']""")
# What is left as it is: a fenced block, a drawing, or a tag with its attributes.
MARKUP = re.compile(r"(<pre\b.*?</pre>|<svg\b.*?</svg>|<[^>]*>)", re.DOTALL)
# A quotation may run over these tags, and over no others.
WITHIN_A_PARAGRAPH = re.compile(r"</?(?:a|b|i|u|s|em|strong|small|sub|sup|span|br|wbr|img)\b")
# Stand for such a tag while the quotes are chosen: one that ends a line, and any other.
LINE_END, TAG = "\x01", "\x02"
BEFORE_OPENING = " \t\n\xa0\u2002\u2003([{/:=¿¡\x01"
DASHES = "-–—…"
# An apostrophe stands for the start of these.
SHORTENED = re.compile(r"\d\d(?:s|\b)|(?:tis|twas|twere|em|n|til|cause|bout|ere)\b", re.IGNORECASE)
LONGEST_QUOTATION = 2000
CLOSING = {
    '"': re.compile('"'),
    "'": re.compile(r"(?<=\S)'(?!\w)"),
}


def with_curly_quotes(html: str, language: str) -> str:
    if not MAY_HAVE_QUOTES.search(f">{html}"):
        return html
    tag = language.lower()
    quotes = BY_LANGUAGE.get(tag) or BY_LANGUAGE.get(tag.partition("-")[0], ENGLISH)
    done, paragraph, tags = [], "", list[str]()
    for number, part in enumerate([*MARKUP.split(html), ""]):
        if number % 2 == 0:
            paragraph += part.replace("&#34;", '"').replace("&#39;", "'")
        elif WITHIN_A_PARAGRAPH.match(part):
            paragraph += LINE_END if part.startswith("<br") or "verse" in part else TAG
            tags.append(part)
        else:
            done += [_with_tags(_curled(paragraph, quotes), tags), part]
            paragraph, tags = "", []
    return "".join(done)


def _with_tags(text: str, tags: list[str]) -> str:
    waiting = iter(tags)
    return re.sub(f"[{LINE_END}{TAG}]", lambda _: next(waiting, ""), text)


def _curled(text: str, quotes: Quotes) -> str:
    """One paragraph."""
    opened: set[str] = set()
    last_opening = -2

    def curled(found: re.Match[str]) -> str:
        nonlocal last_opening
        mark, start, end = found[0], found.start(), found.end()
        before = text[max(start - 4, 0) : start].replace(TAG, "")[-1:] or " "
        after = text[end : end + 12].replace(TAG, "")
        opening, closing = quotes.double if mark == '"' else quotes.single
        may_open = before in BEFORE_OPENING or last_opening == start - 1
        may_open |= before in DASHES and mark not in opened and after[:1].isalnum()
        if may_open and after[:1].strip():
            if mark == "'" and (SHORTENED.match(after) or not _is_closed_later(found)):
                return APOSTROPHE
            opened.add(mark)
            last_opening = start
            return opening
        # After a digit it means feet or inches, unless nothing else could end the quotation.
        if before.isdigit() and (mark not in opened or _is_closed_later(found)):
            return APOSTROPHE if mark == "'" and after[:1].isalpha() else mark
        if mark == "'" and (mark not in opened or after[:1].isalnum()):
            return APOSTROPHE
        if before.isspace() and mark not in opened:
            return mark
        opened.discard(mark)
        return closing

    return re.sub("[\"']", curled, text)


def _is_closed_later(mark: re.Match[str]) -> bool:
    following = CLOSING[mark[0]].search(mark.string, mark.end(), mark.end() + LONGEST_QUOTATION)
    return following is not None and mark.string[following.start() - 1] not in BEFORE_OPENING
