"""What a sheet says is in its player's envelope."""

from collections import defaultdict

from cardgen.model.entries import Character, Entry, Handout
from cardgen.model.game import Game
from cardgen.model.holding import Holder, outermost
from cardgen.model.twins import is_booklet
from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.view import times

Held = dict[Holder | None, dict[Entry, int]]


def open_things(game: Game) -> Held:
    """For each envelope, what its player may know is in it."""
    held: Held = defaultdict(dict)
    for entry in game.entries:
        for holder, count in game.owners(entry).items():
            if game.readers.player(entry, holder):
                held[holder][entry] = count
    return held


def envelope_facts(held: Held, game: Game) -> dict[Holder | None, list[object]]:
    """For each character, what their list is made from."""
    facts: dict[Holder | None, list[object]] = defaultdict(list)
    for holder, things in held.items():
        facts[outermost(holder)] += [
            (holder and holder.id, entry.name, count, family.folds_each, bool(family.envelopes))
            + (("booklet",) if is_booklet(entry) else ())
            for entry, count in things.items()
            if entry.copies != 0 and (family := game.family[entry])
        ]
    return facts


def envelope_lists(held: Held, maker: PieceMaker) -> dict[Character, list[str]]:
    """Only for those who hold more than the equipment and powers that their sheets list."""
    game = maker.game

    def listed(holder: Holder, copies: int = 1) -> list[str]:
        things = {
            entry: count // copies for entry, count in held[holder].items() if entry.copies != 0
        }
        folds = sum(
            game.family[entry].folds_each * count
            for entry, count in things.items()
            if not isinstance(entry, Handout)
        )
        names = [
            with_contents(entry, count, holder)
            for entry, count in things.items()
            if entry is not holder
        ]
        return names + ([times(folds, maker.words("sealed_note"))] if folds else [])

    def with_contents(entry: Entry, count: int, holder: Holder) -> str:
        envelopes = game.holdings.envelopes_of.get(entry, ())
        own = (envelope for envelope in envelopes if envelope.within is holder)
        inside = [name for envelope in own for name in listed(envelope, envelope.count)]
        # A handout's folds stand with its name, as they may be all that there is of it.
        if isinstance(entry, Handout) and (folds := game.family[entry].folds_each):
            notes = times(folds, maker.words("sealed_note"))
            inside.insert(0, maker.words("booklet_pages", count=folds) if entry.booklet else notes)
        return f"{times(count, entry.name)} ({', '.join(inside)})".removesuffix(" ()")

    def has_more(character: Character) -> bool:
        families = ((entry, game.family[entry]) for entry in held[character])
        return any(
            isinstance(entry, Handout) or its.folds_each or its.envelopes for entry, its in families
        )

    return {
        character: listed(character) for character in game.all(Character) if has_more(character)
    }
