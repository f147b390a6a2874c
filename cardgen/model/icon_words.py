"""The icon that an English name calls for, by the tables of words in data/icons."""

import re
from collections.abc import Iterator
from functools import lru_cache

from cardgen.icons import read_table
from cardgen.model.entries import Card, Entry, Handout, Obstacle
from cardgen.text import comparable

# Each kind's tables, in the order in which they are asked. Other kinds have only "things".
TABLES = {
    "weapon": ("weapon", "things"),
    "power": ("power", "vague"),
    "obstacle": ("obstacle", "things", "vague"),
}
# These are named for what they do, so any word may be the telling one: "Eyes of the Night".
ANY_WORD_KINDS = ("power", "obstacle")
# In a table, this stands for a word that must get no icon.
NO_ICON = "none"
LONGEST_PHRASE, SHORTEST_PART = 4, 4
# Parts of words such as "Stormaxe" and "Holomap" that are too short, or are in no table.
SHORT_PARTS = ("axe", "bow", "gun", "key", "map", "bot", "box", "bag")
PREFIXES = ("auto", "chrono", "cryo", "electro", "holo", "hyper", "micro", "mini", "mono", "nano")

# What follows one of these only says more about the thing: "Vial of Blood", "Key to the Crypt".
AFTERTHOUGHT = re.compile(
    r" (?:of|to|for|from|with|in|on|at|by|under|behind|about|against|marked|no\.|#"
    r"|named|called|labell?ed|containing|that|which|who|like|without|inside|across|near|between"
    r"|through|is|are|will not|won't|\w{3,}ing (?:an?|the))(?= |\d).*"
    r"| ?[(,:–—].*| - .*"
)
# In "Bundle of Letters" the thing comes second.
AMOUNT = re.compile(
    r"^(?:(?!(?:from|with|in|for|to) )\S+ )*"
    r"(?:pair|bundle|set|stack|roll|box|case|pack|packet|stick|handful|wad|sheaf|string"
    r"|copy|piece|lock|sprig|bunch|tin|slice|coil|length|brace|pile|half|suit|dose|fragment|scrap"
    r"|collection|lump|chunk|can|bar|block|sheet|pinch|plate|bowl|tray|cache|stash|swarm"
    r"|ft|feet|foot|yard|metre|meter|pound|ounce|gram|kilo|gallon|litre|liter|tube|strip|bolt|bit"
    r"|spool|reel|ball|batch|supply|pallet|cube|slab|strand|sliver|pad|herd|flock"
    # Nor is a "Guild of Engineers Medallion" a guild.
    r"|guild|ministry|department|society|league)s? of "
    r"|^(?:.* )?ring of (?=.*keys$)"
)
# These endings do not say what the thing is: "Longsword +1", "Blaster Mk II", "Map Fragment".
EMPTY_ENDING = re.compile(
    r"(?: (?:[+#]?\d+|[ivx]+|[a-z]|mk\.?|mark|set|kit|case|collection|fragment|piece|half|stash"
    r"|supplies|bundle|replica|prototype|unit|pack|stubs?|x\d+"
    # "Letter Signed by the Duke" has lost its afterthought by now.
    r"|\w{3,}ed|written|made|found|stolen|torn|taken|full))+$"
)
# In "Whisper, the Assassin's Knife" the weapon comes after its own name.
NICKNAME = re.compile(r"[^,]+, (?:the|an?) ((?:(?! of ).)+).*")
# "Cure Poison" is about curing, and a picture of poison would say the opposite.
TELLING_VERB = re.compile(
    r"(cure|heal|resist|withstand|endure|dispel|negate|nullify|deflect|dodge|evade|escape|repair"
    r"|detect|identify|smell|track|hack|disarm) "
)
POSSESSIVE = re.compile(r"'s\b|(?<=s)'|[\"“”!?]")
# Each ending with what replaces it.
PLURALS = (
    ("s", ""),
    *((f"{end}es", end) for end in ("s", "x", "ch", "sh", "o")),
    *(("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man")),
)
# With these, "healing" and "healer" count as "heal", and "evasive" as "evasion".
DERIVED = (
    *((ending, stem) for ending in ("ing", "ed", "er", "ers", "ion", "ive") for stem in ("", "e")),
    *((ending, "") for ending in ("ness", "ful", "ment", "ance", "ous", "al", "ic", "ly", "y")),
    ("ive", "ion"),
)


def automatic_icon(entry: Entry, language: str) -> str:
    """The name of the icon that an entry gets without asking, or ""."""
    has_room = isinstance(entry, Card | Handout | Obstacle) and not entry.image
    # "Gift" is poison in German.
    is_english = language.partition("-")[0] == "en"
    may_have_one = has_room and is_english and entry.icon is None
    return icon_for_name(entry.name, entry.kind) if may_have_one else ""


@lru_cache(maxsize=4096)
def icon_for_name(name: str, kind: str) -> str:
    """Empty if no icon is sure to fit."""
    tables = TABLES.get(kind, ("things",))
    phrases = list(_phrases(name, kind))
    if kind in ANY_WORD_KINDS:
        # The sort is stable, so it only moves the vague words to the end.
        phrases.sort(key=lambda phrase: bool(_look_up(phrase, ("vague",))))
    refused: set[str] = set()
    for phrase in phrases:
        if phrase in refused:
            continue
        icon = _look_up(phrase, tables)
        if not icon and kind in ANY_WORD_KINDS:
            # Not among things, as a ruined reputation is no ruin.
            icon = _look_up(phrase, (kind, "vague"), DERIVED)
        if icon == NO_ICON:
            # A golf club is not a club.
            refused.update(phrase.split(), _compound_endings(phrase))
        elif icon:
            return icon
    return ""


def icon_for_word(word: str) -> str:
    """For a word that an author gives as the name of an icon."""
    plain = re.sub("[-_]", " ", comparable(word))
    icon = _look_up(plain, ("former-words", "things"))
    return "" if icon == NO_ICON else icon


def _phrases(name: str, kind: str) -> Iterator[str]:
    """The parts of a name that may choose its icon, with the most telling first."""
    whole = POSSESSIVE.sub("", comparable(name))
    if kind == "weapon" and (nicknamed := NICKNAME.fullmatch(whole)):
        yield from _endings(_words(nicknamed[1]))
    head = AFTERTHOUGHT.sub("", AMOUNT.sub("", whole, count=1))
    # "Deck of Cards" is one thing, and "Bow Tie" another than "Tie".
    words, head_words = _words(whole), _words(EMPTY_ENDING.sub("", head))
    yield from (phrase for phrase in _endings(words) if " of " in phrase or words == phrase.split())
    if kind == "power" and (verb := TELLING_VERB.match(whole)):
        yield verb[1]
    yield from _endings(_words(head))
    yield from _endings(head_words)
    if kind in ANY_WORD_KINDS:
        for end in range(len(words), 0, -1):
            yield from _endings(words[:end])
    if head_words:
        yield from _compound_endings(head_words[-1])


def _compound_endings(word: str) -> Iterator[str]:
    """What follows a known word within a longer one: "blade" in "Frostblade"."""
    for cut in range(SHORTEST_PART, len(word)):
        start, end = word[:cut], word[cut:]
        if (len(end) >= SHORTEST_PART or end in SHORT_PARTS) and (
            start in PREFIXES or _look_up(start, ("things", "power", "vague"))
        ):
            yield end


def _words(text: str) -> list[str]:
    return re.findall(r"[\w.'&]+", text)


def _endings(words: list[str]) -> list[str]:
    """Longest first."""
    words = words[-LONGEST_PHRASE:]
    return [" ".join(words[start:]) for start in range(len(words))]


def _look_up(
    phrase: str, tables: tuple[str, ...], endings: tuple[tuple[str, str], ...] = PLURALS
) -> str:
    stems = [
        phrase.removesuffix(old) + new
        for old, new in endings
        # A short stem is too often another word: "caper" is not from "cap".
        if phrase.endswith(old)
        and ((old, new) in PLURALS or len(phrase) - len(old) >= SHORTEST_PART)
    ]
    found = (read_table(table).get(form) for form in (phrase, *stems) for table in tables)
    return next(filter(None, found), "")
