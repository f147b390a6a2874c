"""Who may read each copy of an entry before the game starts. Every output asks this.

A copy is sealed if a player has to do something in play to get at it: open a fold, pass an
obstacle, get into a room that a fold opens, or lift the sign that covers it. Whatever is inside a
sealed copy is sealed too.
"""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache

from cardgen.model.entries import Character, Entry, Handout, Obstacle
from cardgen.model.holding import Envelope, Holder, Holdings, outermost
from cardgen.model.twins import UNSEALED
from cardgen.text import PASSAGE, comparable, words_in

LISTS_OF_THINGS = ("carries", "powers", "contains")


class Readers:
    def __init__(self, entries: Sequence[Entry], holdings: Holdings) -> None:
        self._owners = cache(holdings.owners)
        self._has_only_sealed_copies = cache(self._are_all_copies_sealed)
        folds = (fold for entry in entries for fold in entry.enclosed.values())
        self._locked_rooms = {room.target for fold in folds for room in fold.opens}
        lists = (entry.annotated.get(name, "") for entry in entries for name in LISTS_OF_THINGS)
        self._secret_lists = comparable(" ".join(PASSAGE.findall(" ".join(lists))))
        self._covers: dict[str, list[Handout]] = defaultdict(list)
        for entry in entries:
            if isinstance(entry, Handout) and entry.covers:
                self._covers[entry.covers.target].append(entry)

    def is_sealed(self, entry: Entry, holder: Holder | None) -> bool:
        """Whether only Storytellers may read the copies of this entry that this holder has."""
        if holder is None:
            # A spare copy must not give away what all the others hide.
            is_hidden = entry.id in self._covers or self._is_placed_in_secret(entry)
            return is_hidden or self._has_only_sealed_copies(entry)
        if any(holder in self._owners(cover) for cover in self._covers.get(entry.id, ())):
            return True
        if isinstance(holder, Envelope):
            is_shut = holder.seal != UNSEALED or isinstance(holder.entry, Obstacle)
            return is_shut or self.is_sealed(holder.entry, holder.within)
        return holder.id in self._locked_rooms

    def is_secret(self, entry: Entry) -> bool:
        """Whether no player may read any copy."""
        return self.is_sealed(entry, None) and all(
            self.is_sealed(entry, holder) for holder in self._owners(entry)
        )

    def player(self, entry: Entry, holder: Holder | None) -> Character | None:
        """The character whose player may be shown these copies, if there is one."""
        owner = outermost(holder)
        return owner if isinstance(owner, Character) and not self.is_sealed(entry, holder) else None

    def _is_placed_in_secret(self, entry: Entry) -> bool:
        """Where it goes is said within an `[ST]` passage, which makes it a spare."""
        if not entry.annotated.keys().isdisjoint(["location", "to"]):
            return True
        return bool(self._secret_lists) and bool(
            words_in([comparable(entry.name), entry.id]).search(self._secret_lists)
        )

    def _are_all_copies_sealed(self, entry: Entry) -> bool:
        holders = [holder for holder in self._owners(entry) if holder]
        return bool(holders) and all(self.is_sealed(entry, holder) for holder in holders)
