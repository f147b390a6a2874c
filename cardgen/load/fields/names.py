"""What a gate or a pool may name. It grows as the game's entries are read."""

from collections import defaultdict
from collections.abc import Iterable

from cardgen.load.fixes import Fix
from cardgen.load.identity import meant_by
from cardgen.load.nodes import Text
from cardgen.load.report import Mistake, likely_slip, quoted
from cardgen.model.entries import Card, Character, Entry, Power
from cardgen.rules.mechanics import Need, Wanted
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.vocabulary import WILLPOWER, Vocabulary, covers, name_parts
from cardgen.rules.words import Words
from cardgen.text import comparable


class Names:
    def __init__(self, rules: Ruleset, own: Words, shipped: Words) -> None:
        """`own` has the words that the game gives, and `shipped` those of its language."""
        self.rules, self.translations = rules, shipped.names_by_word()
        # False once some entry could not be read: a name that it may hold is then no mistake.
        self.is_complete = True
        self._willpower = Vocabulary(
            (WILLPOWER,), spellings=own.names_by_word(), translations=self.translations
        )
        self._traits: dict[str, dict[str, None]] = defaultdict(dict)
        self._focuses: dict[str, str] = {}
        self._things: dict[str, list[Entry]] = defaultdict(list)
        self._by_code: dict[str, list[Entry]] = {}
        self._learn_traits(rules.health)

    def learn(self, entry: Entry) -> None:
        if isinstance(entry, Character):
            self._learn_traits(trait.name for group in entry.traits.values() for trait in group)
            self._learn_traits(entry.tracks)
            for focus in (focus for focuses in entry.focuses.values() for focus in focuses):
                self._focuses.setdefault(comparable(focus), focus)
        elif isinstance(entry, Card):
            for key in {comparable(entry.name), entry.id}:
                self._things[key].append(entry)
            self._by_code.setdefault(entry.code, [entry])

    def rating(self, typed: str) -> str | None:
        """The rating's name as the rules or the first sheet to have it spell it."""
        if self._willpower.find(typed):
            return WILLPOWER
        for vocabulary in (self.rules.attributes, self.rules.abilities, self.rules.traits):
            if name := vocabulary.find(typed):
                return name
        held = [
            trait for trait in self._traits.get(name_parts(typed).base, ()) if covers(trait, typed)
        ]
        same = (trait for trait in held if comparable(trait) == comparable(typed))
        return next(same, typed if held else None)

    def translated_rating(self, typed: str) -> str | None:
        vocabularies = (self._willpower, self.rules.attributes, self.rules.abilities)
        names = (vocabulary.find_translated(typed) for vocabulary in vocabularies)
        return next(filter(None, names), None)

    def has_trait(self, typed: str) -> bool:
        """Under just this name."""
        return comparable(typed) in map(comparable, self._traits.get(name_parts(typed).base, ()))

    def is_skill(self, name: str) -> bool:
        return name != WILLPOWER and self.rules.abilities.find(name) is not None

    def focus(self, typed: str) -> str | None:
        return self.rules.focuses.find(typed) or self._focuses.get(comparable(typed))

    def thing(self, typed: str) -> Need | None:
        """By name, any of its twins will do."""
        things = meant_by(typed, self._things.get(comparable(typed), [])) or self._by_code.get(
            typed
        )
        if not things:
            return None
        wanted = Wanted.POWER if all(isinstance(entry, Power) for entry in things) else Wanted.ITEM
        return Need(wanted, things[0].name, ids=frozenset(entry.id for entry in things))

    def required_rating(self, typed: Text, *, or_thing: bool = False) -> str:
        text = typed.text.removesuffix(".")
        if name := self.rating(text) or self.translated_rating(text):
            return name
        if not self.is_complete:
            return text
        rules = self.rules
        known = [*rules.attributes.names, *rules.abilities.names, *rules.traits.names, WILLPOWER]
        known += [name for names in self._traits.values() for name in names]
        known += [things[0].name for things in self._things.values()] if or_thing else []
        what = "a rating, an item or a power" if or_thing else "a rating"
        message = f"{quoted(text)} is not {what} in this game"
        if slip := likely_slip(text, known):
            raise Mistake(message, typed.place, slip)
        hint = (
            "no character has it, and the rules do not list it, so check the spelling. If it is a "
            "trait that nobody has yet"
        )
        raise Mistake(message, typed.place, hint, Fix(("rules", "traits", "add"), (text,)))

    def _learn_traits(self, names: Iterable[str]) -> None:
        for name in names:
            self._traits[name_parts(name).base][name] = None
