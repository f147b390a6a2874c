"""Which members of a changed list are which members of the old one."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from itertools import product


def origins(old: Sequence[str], new: Sequence[str]) -> list[int | None]:
    """For each new member, the index of the old one that it was, or None if it is added.

    Equal members are the same one, even if it has moved. A member that stands in the place of
    another is that one, reworded.
    """
    found: list[int | None] = [None] * len(new)
    runs = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    for tag, first, stop, new_first, new_stop in runs:
        if tag == "equal":
            found[new_first:new_stop] = range(first, stop)

    def unclaimed(indexes: range) -> list[int]:
        return sorted(set(indexes) - set(found))

    def likeness(pair: tuple[int, int]) -> float:
        return SequenceMatcher(None, old[pair[0]], new[pair[1]]).ratio()

    def claim(pairs: Sequence[tuple[int, int]]) -> None:
        for origin, index in pairs:
            if found[index] is None and origin not in found:
                found[index] = origin

    moves = product(unclaimed(range(len(old))), range(len(new)))
    claim([(origin, index) for origin, index in moves if old[origin] == new[index]])
    for _, first, stop, new_first, new_stop in runs:
        gone = unclaimed(range(first, stop))
        added = [index for index in range(new_first, new_stop) if found[index] is None]
        if len(gone) == len(added):
            claim(list(zip(gone, added, strict=True)))
        else:
            claim(sorted(product(gone, added), key=likeness, reverse=True))
    return found


def unmoved(order: Sequence[int]) -> set[int]:
    """Those that can stay where they are while the others move around them."""
    runs = SequenceMatcher(None, order, sorted(order), autojunk=False).get_matching_blocks()
    return {index for first, _, size in runs for index in order[first : first + size]}
