"""Every word and mark of generated prose prints, apart from the markup that the manual lists.

Each fragment is made as a pair: what is typed, and what the manual says that it prints. So the
judge needs no parser, and shares nothing with cardgen's.
"""

import json
import random
import re
from html import unescape

from cardgen.typeset.prose.blocks import prose
from tests.pdfs import built, text_of

WORDS = ["ash", "bell", "cellar", "door", "glass", "iron", "lantern", "night", "oath", "river"]
AS_TYPED = re.findall(
    r"\S+",
    r"""
    1887. 2d6*2 ****-1234 #7 C# a_b 50% <q> R&D `code` ~old~ [x](y) (a) +4 -2 3/4 a|b ```x```
    C:\dir C:\*.txt \\server\*share a\b \_ \# well-known "so" it's --
    """,
)


def word(rng):
    plain, mark = rng.choice(WORDS), rng.choice(AS_TYPED)
    marked = [(f"*{plain}*", plain), (f"**{plain}**", plain), (f"{plain}\\*", f"{plain}*")]
    return rng.choice([(plain, plain), (plain, plain), (mark, mark), rng.choice(marked)])


def joined(pairs, between):
    typed, printed = zip(*pairs, strict=True)
    return between.join(typed), " ".join(printed)


def line(rng, start="", prints_as=None, count=3):
    first = rng.choice(WORDS).title()
    shown = start if prints_as is None else prints_as
    return joined([(start + first, shown + first), *(word(rng) for _ in range(count))], " ")


def wrapped(rng):
    end, start, whole = rng.choice(
        [("pre-", "and post-war", "pre- and post-war"), ("well-", "known", "well-known")]
    )
    (typed, printed), last = line(rng, count=16), rng.choice(WORDS)
    return f"{typed} {end}\n{start} {last}", f"{printed} {whole} {last}"


def fenced(rng):
    first, last = (rng.choice(["", "SECRET", " two words", "c++"]) for _ in range(2))
    inside = line(rng, rng.choice(["", "# ", "- "]))[0]
    return f"```{first}\n{inside}\n```{last}", f"{first} {inside} {last}"


def table(rng):
    rows = [joined([line(rng, count=0), line(rng, count=0)], " | ") for _ in range(2)]
    return joined([rows[0], ("--|--:", ""), rows[1]], "\n")


def paragraph(rng):
    bullet = rng.choice(["- ", "* ", "• "])
    kinds = [
        [line(rng), line(rng, rng.choice(["", "# ", "> ", "+ ", "$ ", "12. ", "-", "#"]))],
        [line(rng, rng.choice(["# ", "## ", "### "]), "", count=1), line(rng)],
        [line(rng, "# "), line(rng, "# ")],
        [line(rng, bullet, "• "), line(rng, f"{bullet}2 ", "• 2 ")],
        [line(rng, "+ 2 "), line(rng, "- 1 ")],
        [joined([line(rng), line(rng)], "<br>")],
        *([make(rng)] for make in (wrapped, fenced, table)),
    ]
    return joined(rng.choice(kinds), "\n")


def text(seed):
    rng = random.Random(seed)
    return joined([paragraph(rng) for _ in range(4)], "\n\n")


def test_generated_prose_keeps_every_word_and_mark():
    for typed, printed in map(text, range(500)):
        html = re.sub("</?(?:em|strong)>", "", prose(typed))
        assert unescape(re.sub("<[^>]*>", " ", html)).split() == printed.split(), typed


def test_generated_prose_reaches_the_paper(make_game):
    texts = [text(seed) for seed in range(500, 520)]
    handouts = [{"name": f"H{n}", "text": typed} for n, (typed, _) in enumerate(texts)]
    game = make_game(handouts=json.dumps(handouts))
    paper = text_of(built(game, only=["handouts"]) / "reprint/handouts.pdf")
    # pdfium gives a code of its own for a hyphen at the end of a line.
    paper = paper.replace("\ufffe", "-").replace(" ", "")
    paper = paper.translate(str.maketrans("“”’", '""\''))
    for typed, printed in texts:
        assert printed.replace(" ", "") in paper, typed


def test_a_fold_and_its_envelope_both_say_when_to_open_them(make_game):
    items = """
    - name: Box
      id: full
      sealed:
        - {when: "you meet [[ada]]", text: First., contains: [Coin]}
        - {when: you meet Ada Flint, text: Second., contains: [Ring]}
        - {when: "you find the :key:", text: Third., contains: [Pin], opens: [Hall]}
    - {name: Box, id: twin, sealed: {when: you meet ada flint, text: Fourth.}}
    - {name: Coin}
    - {name: Ring}
    - {name: Pin, location: Hall}
    """
    out = built(make_game(characters="{name: Ada Flint, id: ada}", items=items))
    for file in ("sealed.pdf", "labels.pdf"):
        paper = text_of(out / "print" / file)
        assert paper.count("Open when you meet Ada Flint") == 4
        assert paper.count("Open when you find the :key:") == 2
