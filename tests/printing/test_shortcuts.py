"""What is done only for speed changes no page."""

import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest

from cardgen.pipeline.building import Request, build_game
from cardgen.typeset.workers import pool
from cardgen.typeset.workers.pango import pango_variables
from tests.pdfs import IS_THOROUGH, built, letters_of, problems_of, text_of, use_new_workers
from tests.printing.samples import GAME

# A layout process runs this before it starts. Each name must exist, or its shortcut would stay on.
NO_SHORTCUTS = """
from cardgen.typeset.shortcuts import deferring
from cardgen.typeset.layout import fitting
from cardgen.typeset.html import markup
from cardgen.typeset.shortcuts import needless_work
for module, name, nothing in [
    (deferring, "defer_font_tools", lambda: None),
    (needless_work, "take_shortcuts", lambda: None),
    (markup, "without_space_after_blocks", lambda html: html),
    (fitting, "_seems_long", lambda face, area: False),
]:
    assert hasattr(module, name), name
    setattr(module, name, nothing)
"""
# Most are short and narrow, so that a line holds many letters. The longest are hyphenated.
WORDS = {
    "en": "You have ruled for years, and it is still a little ill lit if the sea keeps out of it.",
    "de": "Es ist still, sie eilt in die alte Stille mit ihr zur Haftpflichtversicherungspolice.",
    "fr": "Il lit ici, et si elle rit il le lui dit à l’instant anticonstitutionnellement.",
}


@pytest.fixture(scope="module")
def slow_workers():
    with pytest.MonkeyPatch.context() as patch:
        path, worker = pool.START.split("; from ")
        patch.setattr(pool, "START", f"{path}\n{NO_SHORTCUTS}\nfrom {worker}")
        use_new_workers(patch)
        patch.setattr(pool, "MOST_WORKERS", 1)
        workers = pool.WorkerPool()
    # One process is enough, and a second would start with its shortcuts.
    workers.grow_to = lambda count: None
    with workers:
        yield workers


@pytest.mark.parametrize("language", WORDS if IS_THOROUGH else ["de"])
def test_a_build_draws_the_same_pages_without_shortcuts(make_game, slow_workers, language):
    rng, words = random.Random(1), WORDS[language].split()

    def text(letters):
        paragraphs = []
        while sum(map(len, paragraphs)) < letters:
            paragraphs.append(
                rng.choice(["{}", "*{}*"]).format(
                    " ".join(rng.choices(words, k=rng.randint(8, 40)))
                )
            )
        return "\n\n".join(paragraphs)

    # From a line or two, through texts that shrink, to those of two and of many cards.
    lengths = [*range(50, 1300, 125), 1600, 2100, 2600]
    powers = [{"name": f"Power {letters}", "effect": text(letters)} for letters in lengths]
    kinds = GAME if language == "en" else {}
    game = make_game(
        f"name: T\nruleset: met\ntheme: plain\nlanguage: {language}",
        files={"powers/more.yaml": json.dumps(powers)},
        **kinds,
    )
    only, folder = ((), "print") if kinds else (("cards",), "reprint")
    quick, slow = built(game, only=only), game.parent / "slow"
    result = build_game(Request(game, slow, {}, only, False, None), slow_workers, None)
    assert problems_of(result) == ""
    for path in quick.glob(f"{folder}/*.pdf"):
        assert letters_of(path) == letters_of(slow / folder / path.name), path.name
    cards = text_of(quick / folder / "cards.pdf")
    assert "3/3" in cards
    # pdfium gives this code for a hyphen at the end of a line.
    assert ("\ufffe" in cards) == (language != "en")


def test_random_documents_give_the_same_pdfs_byte_for_byte():
    script = Path(__file__).with_name("random_documents.py")
    done = subprocess.run(
        [sys.executable, script, "1", os.environ.get("CARDGEN_DOCUMENTS", "12")],
        env=os.environ | pango_variables(os.environ),
        capture_output=True,
        text=True,
    )
    assert done.returncode == 0, done.stderr
    differences, shares_of_work_left = json.loads(done.stdout)
    assert not differences
    assert max(shares_of_work_left.values()) < 0.75, "a shortcut was hardly taken"
