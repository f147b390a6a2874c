"""Words that prose refers to by a short name: a character's `names`, and the game's `terms`."""

import re

from cardgen.load.fields.story import SECTIONS, headed_texts
from cardgen.load.fields.values import ValueReader
from cardgen.load.nodes import Node, Text
from cardgen.load.prose.pronouns import FORMS
from cardgen.load.report import Report, quoted
from cardgen.text import comparable

# These mean something else after the dot of a reference.
TAKEN_PARTS = ("name", "code", "pronouns", "members", *FORMS)
NOT_IN_A_KEY = re.compile(r"[.|/\[\]]")
# A cell may have them all on one line: "first: Ada, disguise: the Grey Lady".
NEXT_ON_THE_LINE = re.compile(r"[,;] +(?=[\w-]+: )")


def _short_names(taken: tuple[str, ...]) -> ValueReader[dict[str, str]]:
    def read(node: Node, report: Report) -> dict[str, str]:
        if isinstance(node, Text):
            node = Text(NEXT_ON_THE_LINE.sub("\n", node.text), node.place, node.whole)
        found: dict[str, str] = {}
        for key, text in headed_texts(node, report):
            if NOT_IN_A_KEY.search(key.text) or comparable(key.text) in taken:
                hint = (
                    'choose another word, such as "disguise" or "curfew", with no dots, slashes, '
                    "bars or square brackets"
                )
                report.error(
                    f"{quoted(key.text)} cannot be used as a short name, because cardgen would "
                    "misread it between [[ and ]]",
                    key.place,
                    hint,
                )
            elif comparable(key.text) in map(comparable, found):
                report.error(f"{quoted(key.text)} is given twice", key.place, "keep one")
            else:
                found[key.text] = " ".join(text.split())
        return found

    return ValueReader(read, SECTIONS.schema)


NAMES, TERMS = _short_names(TAKEN_PARTS), _short_names(())
