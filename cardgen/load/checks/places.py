"""The places of a game that lists no locations: whatever its entries name."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from cardgen.load.identity import code_from, id_from
from cardgen.load.report import Report, quoted
from cardgen.model.entries import Entry, Location, Placed
from cardgen.text import comparable

# Shorter words and numerals differ by a letter on purpose: Hall and Hill, Cell XIII and Cell XVIII.
SHORTEST_MISSPELT = 5
WORD = re.compile(r"\b(?![ivxl]+\b)[^\W\d_]{4,}")
JOINT = re.compile(r"(?<=\D)[ .,'-]+(?=[^\W\d])")
# No venue has more places or longer names, and these bound the work.
MOST_COMPARED, LONGEST_COMPARED = 2_000, 60


def mentioned_locations(entries: Sequence[Entry], report: Report) -> list[Location]:
    taken = {entry.id for entry in entries}
    locations: dict[str, Location] = {}
    mentions: Counter[Location] = Counter()
    for mention in (
        reference for entry in entries if isinstance(entry, Placed) for reference in entry.location
    ):
        name = " ".join(mention.target.split())
        if comparable(name) not in locations:
            # An obstacle may well be named after the room it is in.
            key = id_from(name) if id_from(name) not in taken else f"at {comparable(name)}"
            while key in taken:
                key += "+"
            taken.add(key)
            place = mention.place
            locations[comparable(name)] = Location(
                name=name, id=key, code=code_from(key), place=place, is_described=False
            )
        mentions[locations[comparable(name)]] += 1
    _warn_of_twins([location for location, _ in mentions.most_common(MOST_COMPARED)], report)
    return list(locations.values())


def _warn_of_twins(commonest_first: list[Location], report: Report) -> None:
    """The rarer of two spellings is taken for the slip."""
    seen: dict[str, Location] = {}
    for location in (
        location for location in commonest_first if len(location.name) <= LONGEST_COMPARED
    ):
        blurs = list(_blurs(comparable(location.name)))
        if twin := next((seen[blur] for blur in blurs if blur in seen), None):
            hint = (
                f"did you mean {quoted(twin.name)}? If they really are two places, add every "
                "place to the game as a location, and this warning will stop"
            )
            report.warn(
                f"{quoted(location.name)} is spelt almost like {quoted(twin.name)}, but counts as "
                "a separate place",
                location.place,
                hint,
            )
        else:
            seen |= dict.fromkeys(blurs, location)


def _blurs(name: str) -> Iterator[str]:
    """Names share a blur if only spacing parts them, or one slip past a word's first letter."""
    yield JOINT.sub("", name)
    for word in WORD.finditer(name):
        for at in range(word.start() + 1, word.end() + 1):
            yield f"{name[:at]}\0{name[at:]}"
            if at < word.end() and len(word[0]) >= SHORTEST_MISSPELT:
                yield f"{name[:at]}\0{name[at + 1 :]}"
            if at + 1 < word.end():
                yield f"{name[:at]}\0{''.join(sorted(name[at : at + 2]))}\0{name[at + 2 :]}"
