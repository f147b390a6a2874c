"""Names of fields and columns that sound as if players were not meant to read them."""

import re

from cardgen.diagnostics import WithFormWording
from cardgen.load.column_words import has_word, is_word, listed, words_of

STAFF = (
    r"(?:gm|st|dm|sl|story_?teller|games?_?master|narrator|referee|keeper|staff|organi[sz]er)"
    r"(?:'?s)?"
)
FOR_STAFF = re.compile(rf"(?:^|_){STAFF}(?:_|$|note|only|info)")
HIDDEN = re.compile(
    r"(?:not|dont|don't|no)_(?:for_players|show|print)|code_?word|(?:key|pass|door|safe)_?code|keeper|"
    r"secret|hidden|spoiler|solution|outcome|success|failure|^(?:truth|twist)$"
)
FOR_STAFF_HINT = WithFormWording(
    'did you mean "st_notes"? Only Storytellers see that field.',
    in_forms="if it is a secret, keep it in the Storyteller's notes",
)


def sounds_secret(name: str, *, may_be_stat: bool = False) -> bool:
    """With `may_be_stat`, as for a column of numbers, only the plainest words count."""
    if is_word(name, "stat_names"):
        return False
    if FOR_STAFF.search(words_of(name).replace(" ", "_")) or has_word(name, "secret"):
        return True
    is_stat = may_be_stat or has_word(name, "stat")
    return not is_stat and (has_word(name, "secret_unless_stat") or _is_outcome(name))


def _is_outcome(name: str) -> bool:
    first, _, rest = words_of(name).partition(" ")
    return has_word(name, "outcome") or bool(rest and first in listed("outcome_first"))


def secret_field_hint(key: str, outcomes: tuple[str, ...]) -> str:
    """Where such text belongs, or "" if the name sounds harmless.

    `outcomes` are the kind's sealed fields.
    """
    if FOR_STAFF.search(key):
        return FOR_STAFF_HINT
    # A power may well say what it does on an exceptional success.
    if not sounds_secret(key) or ("success" not in outcomes and key in ("exceptional", "critical")):
        return ""
    if _is_outcome(key):
        fields = ", ".join(f'"{name}"' for name in outcomes)
        boxes = ", ".join(f'"{name.replace("_", " ").capitalize()}"' for name in outcomes)
        advice = "to print it under a fold, put it in {}. If only Storytellers may see it, use {}"
        return WithFormWording(
            advice.format(fields, '"st_notes"'),
            in_forms=advice.format(boxes, '"Storyteller\'s notes"'),
        )
    return WithFormWording(
        f'{FOR_STAFF_HINT} For players to find later, use "sealed"',
        in_forms=f"{FOR_STAFF_HINT.in_forms}. For players to find later, add a sealed note",
    )
