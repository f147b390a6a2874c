"""A Storyteller with scissors, who keeps envelopes of rendered pages and does what the lists say.

It reads only PDFs. Text is compared without its spaces.
"""

import hashlib
import io
import re
from collections import Counter, defaultdict
from typing import NamedTuple

import pikepdf
import pypdfium2

from tests.pdfs import letters_of

CODE = r"[A-Z0-9]{3}-[A-Z0-9]{3}"
ITEM = re.compile(
    rf"(?P<verb>(?:Takeout|Putin)(?P<whole>thewholeenvelope)?|Replacepages?(?P<pages>[\d,]+)of|Replace|Move|Envelope|)"
    rf"(?P<code>{CODE})·(?:(?P<count>\d+)×)?(?P<title>.*)"
)
FILES = {
    "Charactersheet:": "sheets",
    "Envelopelabel:": "labels",
    "Sign:": "signs",
    "Badge:": "badges",
}
SPARES = ("Spare", "", "")


class Leaf(NamedTuple):
    file: str
    code: str
    # What a fold or a label says of when to open it, or which part of a booklet it is.
    when: str
    page: int
    picture: str


def cut_out(folder):
    """Every leaf in the folder's PDFs, counted."""
    pile = Counter()
    for path in sorted(folder.glob("*.pdf")):
        file = path.stem if path.stem in (*FILES.values(), "sealed", "booklets") else "other"
        for text, picture in _pieces_in(path) if path.stem != "slip" else ():
            when = re.search(rf"(?:Openwhen|Openon|{CODE})(you[a-z]+(?:\(\d\))?)", text)
            page = re.search(r"(\d)/\d", text)
            its_when = when[1] if when and file in ("sealed", "labels") else ""
            if file == "booklets":
                its_when = (re.search(r"Page\d", text) or ["cover"])[0]
            code = re.search(CODE, text)[0]
            pile[Leaf(file, code, its_when, int(page[1]) if page else 1, picture)] += 1
    return pile


def _pieces_in(path):
    """Each piece is drawn as one group within its page. Here it gets a page to itself."""
    with pikepdf.open(path) as pdf:
        for page in list(pdf.pages):
            for group in _groups_on(page):
                single = pdf.add_blank_page(page_size=(300, 300))
                single.Resources = page.Resources
                single.Contents = pdf.make_stream(b"1 0 0 -1 0 300 cm " + group)
            del pdf.pages[0]
        pdf.save(singles := io.BytesIO())
    with pypdfium2.PdfDocument(singles.getvalue()) as pdf:
        for page in pdf:
            text = "".join(page.get_textpage().get_text_range().split())
            yield text, hashlib.md5(bytes(page.render(3, grayscale=True).buffer)).hexdigest()


def _groups_on(page):
    depth, group = 0, []
    for instruction in pikepdf.parse_content_stream(page):
        operator = str(instruction.operator)
        depth += operator == "q"
        group += [instruction] * (depth >= 2)
        depth -= operator == "Q"
        if depth == 1 and group:
            # Cut marks draw no face, and the margin's legend only one. The move to its place goes.
            if sum(str(one.operator) == "Do" for one in group) > 1:
                yield pikepdf.unparse_content_stream([group[0], *group[2:]])
            group = []


def read_lists(path):
    """Each heading with its lines to tick, and how far each of those is indented."""
    lines, last = [], None
    for letter in letters_of(path):
        if (
            not last
            or letter.page != last.page
            or (letter.top > last.bottom + 0.8 and letter.left < last.left)
            or letter.bottom < last.top - 3
        ):
            lines.append([])
        lines[-1].append(last := letter)
    lists, is_in_item = [], False
    for letters in lines:
        text, first = "".join(letter.text for letter in letters), letters[0]
        if first.text == "☐" and lists:
            lists[-1][2].append([round(first.left - lists[-1][1]), text.lstrip("☐")])
            is_in_item = True
        elif 11 < first.points < 12:
            lists.append([text, first.left, []])
            is_in_item = False
        elif first.points > 12 or first.points < 9:
            is_in_item = False
        elif is_in_item:
            lists[-1][2][-1][1] += text
    return [(heading, items) for heading, _, items in lists]


def _take(pile, item, envelope):
    """The leaves that a line means, taken from the pile or envelope."""
    title = item["title"]
    file = next((file for start, file in FILES.items() if title.startswith(start)), "other")
    when = envelope[2] if file == "labels" else ""
    if sealed := re.search(r"\(Sealed:(you[a-z]+(?:\(\d\))?)\)", title):
        file, when = "sealed", sealed[1]
    pages = item["pages"] and list(map(int, item["pages"].split(",")))
    meant = [one for one in +pile if one[:3] == (file, item["code"], when)]
    if part := re.search(r"\((Page\d|cover|(\d)-pagebooklet|thewholebooklet)\)", title):
        meant = [one for one in +pile if one[:2] == ("booklets", item["code"])]
        meant = [one for one in meant if part[1] == one.when or "booklet" in part[1]]
        assert not part[2] or len({one.when for one in meant}) == int(part[2]) + 1
    meant = [one for one in meant if not pages or one.page in pages]
    assert meant and len({(one.when, one.page) for one in meant}) == len(meant), (item[0], meant)
    taken = Counter(dict.fromkeys(meant, int(item["count"] or 1)))
    assert taken <= pile, item[0]
    pile -= taken
    return taken


def _label(code):
    return {0: code, "title": "Envelopelabel:", "code": code, "pages": None, "count": None}


def stuffed(out):
    """The envelopes of a full build, each by its owner, its code and when to open it."""
    pile, envelopes = cut_out(out / "print"), defaultdict(Counter)
    for heading, items in read_lists(out / "storyteller/checklists.pdf"):
        top = re.fullmatch(rf"(.*)({CODE})", heading)
        at_indent = {0: (top[1], top[2], "") if top else SPARES}
        if top:
            envelopes[at_indent[0]] += _take(pile, _label(top[2]), at_indent[0])
        for indent, text in items:
            item = ITEM.fullmatch(text)
            envelope = at_indent[max(one for one in at_indent if one <= indent)]
            if item["verb"] == "Envelope":
                when = re.search(r"\((you[a-z]+)", item["title"])
                inner = (envelope[0], item["code"], when[1] if when else "")
                at_indent = {one: its for one, its in at_indent.items() if one <= indent}
                at_indent[indent + 1] = inner
                envelopes[inner] += _take(pile, _label(item["code"]), inner)
            else:
                envelopes[envelope] += _take(pile, item, envelope)
    envelopes[SPARES] += pile
    return envelopes


def follow_slip(out, envelopes):
    """Gives what was printed and not used."""
    pile, kept, slip = cut_out(out / "reprint"), Counter(), out / "reprint/slip.pdf"
    steps = [
        (_envelope_headed(heading), ITEM.fullmatch(text))
        for heading, items in (read_lists(slip) if slip.exists() else ())
        for _, text in items
    ]
    _move_envelopes([step for step in steps if step[1]["whole"]], envelopes)
    steps = [step for step in steps if not step[1]["whole"]]
    for envelope, item in steps:
        if item["verb"].startswith(("Takeout", "Replace")):
            taken = _take(envelopes[envelope], item, envelope)
            kept += taken if "(keepitfor" in item["title"] else Counter()
    for envelope, item in steps:
        if item["verb"].startswith(("Putin", "Replace")):
            source = kept if "(alreadyprinted" in item["title"] else pile
            envelopes[envelope] += _take(source, item, envelope)
    assert not +kept
    return +pile


def _move_envelopes(steps, envelopes):
    in_hand = {}
    for (owner, *_), item in sorted(steps, key=lambda step: step[1]["verb"], reverse=True):
        when = re.search(r"\(Openwhen(you[a-z]+)\)", item["title"])
        which = item["code"], when[1] if when else ""
        if item["verb"].startswith("Takeout"):
            in_hand[which] = envelopes.pop((owner, *which))
        else:
            envelopes[owner, *which] += in_hand.pop(which)
    assert not in_hand


def _envelope_headed(heading):
    if heading == "Spare":
        return SPARES
    path, code = re.fullmatch(rf"(.*)({CODE})", heading).groups()
    when = re.search(r"\(Openwhen(you[a-z]+)\)$", path)
    return path.partition("›")[0], code, when[1] if when else ""
