"""A character's pronouns, from how people write them: `she/her`, `she/they`, `xe/xem`."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from cardgen.text import comparable


class Pronouns(NamedTuple):
    they: str
    them: str
    their: str
    theirs: str
    themself: str
    is_plural: bool = False


FORMS = Pronouns._fields[:5]
THEY = Pronouns("they", "them", "their", "theirs", "themself", is_plural=True)
USUAL = (
    "he/him/his/his/himself",
    "she/her/her/hers/herself",
    "it/it/its/its/itself",
    "xe/xem/xyr/xyrs/xemself",
    "ze/hir/hir/hirs/hirself",
    "ze/zir/zir/zirs/zirself",
    "ey/em/eir/eirs/emself",
    "e/em/eir/eirs/emself",
    "fae/faer/faer/faers/faerself",
    "ve/ver/vis/vis/verself",
)


@lru_cache(maxsize=256)
def spelt_out(text: str) -> Pronouns | None:
    """From five forms, and "plural" after them for a set that takes "are"."""
    words = [word.strip() for word in text.split("/")]
    is_plural = comparable(words[-1]) == "plural"
    if len(words) - is_plural != len(FORMS):
        return None
    they, them, their, theirs, themself, *_ = words
    is_they = comparable(they) == THEY.they
    return Pronouns(they, them, their, theirs, themself, is_plural or is_they)


def pronouns_from(text: str, own_sets: Iterable[Pronouns]) -> Pronouns | None:
    """The first that is named counts. With none, or any, it is "they"."""
    first, second, *_ = [*re.findall(r"[\w'’]+", comparable(text)), "", ""]
    if first in ("", "any", "all"):
        return THEY
    known = [*own_sets, THEY, *filter(None, map(spelt_out, USUAL))]
    fitting = [pronouns for pronouns in known if comparable(pronouns.they) == first]
    fitting.sort(key=lambda pronouns: comparable(pronouns.them) != second)
    return spelt_out(text) or next(iter(fitting), None)
