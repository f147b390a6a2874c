"""Names of fields and columns that sound as if players were not meant to read them."""

import re

STAFF = (
    r"(?:gm|st|dm|sl|story_?teller|games?_?master|narrator|referee|keeper|staff|organi[sz]er)"
    r"(?:'?s)?"
)
FOR_STAFF = re.compile(rf"(?:^|_){STAFF}(?:_|$|note|only|info)")
HIDDEN = re.compile(
    r"(?:not|dont|don't|no)_(?:for_players|show|print)|code_?word|(?:key|pass|door|safe)_?code|keeper|"
    r"secret|hidden|spoiler|solution|outcome|success|failure|^(?:truth|twist)$"
)
SECRET = re.compile(
    r"secret|hidden|private|spoiler|confidential|solution|geheim|internal|backstage|"
    r"(?:^|_)(?:notes?|comments?|truth|true|real|really|actual|actually|twist|answers?|plot|passwords?|combination"
    r"|clues?|hints?|culprit|traitor|murderer|killer|poison|poisoned|cursed?|traps?|trapped|fake|forged)(?:_|$)"
)
OUTCOME = re.compile(
    r"succe|fail|outcome|result|consequence|reveal|reward|botch|fumble|triumph|critical|exceptional|seal|"
    r"(?:^|_)(?:crit|win|lose|loss|tie|pass|passed|inside|contents?|loot|opened|unlocked|solved|partial)(?:_|$)|"
    r"^(?:on|if|when|after|once|upon|under)_|prize|penalt|discover|treasure"
)
FOR_STAFF_HINT = 'did you mean "st_notes"? Only Storytellers see that field.'


def steering(key: str, outcomes: tuple[str, ...]) -> str:
    """Where such text belongs, or "" if the name sounds harmless.

    `outcomes` are the kind's sealed fields.
    """
    if FOR_STAFF.search(key):
        return FOR_STAFF_HINT
    # A power may well say what it does on an exceptional success.
    if OUTCOME.search(key) and ("success" in outcomes or key not in ("exceptional", "critical")):
        fields = ", ".join(f'"{name}"' for name in outcomes)
        return (
            f'to print it under a fold, put it in {fields}; for Storytellers alone, in "st_notes"'
        )
    return f'{FOR_STAFF_HINT} For players to find later, use "sealed"' if SECRET.search(key) else ""
