"""The kinds of entry, and the fields of each.

`[ST]` passages are cut out when a source is read and survive only in `Entry.annotated`, so code
that forgets about them cannot leak them.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import ClassVar, NamedTuple

from cardgen.diagnostics import Place, WithFormWording
from cardgen.geometry import Size
from cardgen.model.field_types import Type
from cardgen.model.fields import Audience, declared, prose_fields_of
from cardgen.rules.mechanics import Challenge, Damage, Gate, Gear, Pool
from cardgen.rules.vocabulary import WILLPOWER
from cardgen.text import strings_in

HOLDER, SEALED, STORYTELLER = Audience.HOLDER, Audience.SEALED, Audience.STORYTELLER
# Of an obstacle's outcomes, those to which only a throw leads.
THROWN_OUTCOMES = ("exceptional_success", "critical_failure")
QUALITIES = (
    "Words such as Fast or Heavy. Each prints with its explanation, if the game's glossary has one"
)
ABILITY_SPELLINGS = ("skills", "skill", "ability")


class Reference(NamedTuple):
    """A mention of another entry. `target` is as typed until the game is linked, and then an id."""

    target: str
    place: Place
    times: int = 1


class Embedded(NamedTuple):
    """A picture inside a workbook."""

    # Its name within the workbook's archive.
    member: str
    # Kept only until the picture is checked.
    content: bytes
    # The thousandths that are cut from its left, top, right and bottom, if any are.
    crop: tuple[int, ...] = ()

    @classmethod
    def cropped(cls, member: str, content: bytes, shares: tuple[float, ...]) -> "Embedded":
        crop = tuple(min(max(round(share * 1000), 0), 1000) for share in shares)
        return cls(member, content, crop if any(crop) else ())


class Picture(NamedTuple):
    """An image file. Once checked, `path` is relative to the game's folder and `digest` is set."""

    path: str
    place: Place
    digest: str = ""
    # For a PDF, the size of each page.
    pages: tuple[Size, ...] = ()
    # Set if `path` is a workbook.
    embedded: Embedded | None = None


class Enclosed(NamedTuple):
    """What comes with a fold: things in an envelope, and places that may then be entered."""

    contains: tuple[Reference, ...] = ()
    opens: tuple[Reference, ...] = ()


class Sealed(NamedTuple):
    # What it says outside.
    when: str
    text: str
    enclosed: Enclosed = Enclosed()
    # Whether `when` was given as `outside`, and so prints with nothing before it.
    is_as_typed: bool = False
    # By which prose refers to its page in a booklet.
    id: str = ""


class Trait(NamedTuple):
    name: str
    # A number also gets dots.
    rating: int | str | None = None

    @property
    def number(self) -> int | None:
        """The first in its rating, which may be text such as "3 (Aura)"."""
        found = re.search(r"-?\d{1,9}", str(self.rating))
        return int(found[0]) if found else None


class Bonus(NamedTuple):
    amount: int
    against: tuple[str, ...] = ()


class Way(NamedTuple):
    """One way past an obstacle."""

    test: Challenge | Gate
    # What passing achieves.
    to: str = ""
    # The text of a fold of its own.
    success: str = ""
    secret_difficulty: int | None = None
    enclosed: Enclosed = Enclosed()


def own_fold(number: int) -> str:
    """The name of the outcome that belongs to the way of this number."""
    return f"success-{number}"


@dataclass(kw_only=True, eq=False, repr=False)
class Entry:
    kind: ClassVar[str]
    # The field that the body of a Markdown file fills.
    main_text: ClassVar[str] = "description"
    # Whether it is a thing that one player can hand to another.
    is_prop: ClassVar[bool] = False

    name: str = declared(
        Type.LINE,
        "The name as it is printed. Use it to refer to this entry elsewhere",
        listed=False,
    )
    description: str = declared(
        Type.PROSE,
        WithFormWording(
            "Players can read this, except for any words between [ST] and [/ST]",
            in_forms="Players can read this, except for any words that you hide",
        ),
        listed=False,
    )
    image: Picture | None = declared(
        Type.PICTURE, "A PNG, JPEG, WebP or SVG file. A handout can also use a PDF", None
    )
    # Once checked, its address; or None for the one that its name suggests, or "" for none.
    icon: str | None = declared(
        Type.ICON, 'The name of an icon, or "none"', None, own_field_may_replace=True
    )
    sealed: tuple[Sealed, ...] = declared(
        Type.SEALED_NOTES,
        "Notes that are folded shut. The outside says when a player may open them",
        (),
        audience=SEALED,
    )
    st_notes: str = declared(
        Type.STORYTELLER_NOTES,
        "For Storytellers only",
        audience=STORYTELLER,
        also=("st_note", "storyteller_notes"),
    )
    id: str = declared(
        Type.ID,
        "A short name that tells apart entries with the same name. Players never see it",
        audience=STORYTELLER,
    )
    code: str = declared(
        Type.CODE, "The short code that is printed on it. Leave it empty, and cardgen chooses one"
    )

    copies: int | None = declared(
        Type.COPIES,
        "How many to print in all. Leave it empty for as many as are needed, or write 0 for none",
        None,
        also=("qty", "quantity"),
        own_field_may_replace=True,
    )

    # What comes with each fold, by its seal: the name of an outcome, or `seal_of` a note.
    enclosed: Mapping[str, Enclosed] = field(default_factory=dict)
    # `icon` as it was typed.
    icon_name: str = ""
    # The game's own fields, by the name they were declared with.
    extras: Mapping[str, str] = field(default_factory=dict)
    # For each field that held a passage: its whole text, with `[ST]` and `[/ST]` spelt so.
    annotated: Mapping[str, str] = field(default_factory=dict)
    # Each of its texts that held a reference, as it prints, with the id that was referred to.
    mentions: tuple[tuple[str, str], ...] = ()
    place: Place = field(default_factory=Place)
    places: Mapping[str, Place] = field(default_factory=dict)

    def place_of(self, field_name: str) -> Place:
        return self.places.get(field_name, self.place)

    def prose(self, *audiences: Audience) -> Iterator[tuple[str, str]]:
        """The name and text of each field of prose that is for one of these, and not empty."""
        for name, audience in prose_fields_of(type(self)):
            if audience in audiences and (value := getattr(self, name)):
                yield name, "\n".join(strings_in(value))

    @property
    def outcomes(self) -> dict[str, str]:
        """The texts that print under a fold named for their field."""
        return dict(self.prose(SEALED))


@dataclass(kw_only=True, eq=False, repr=False)
class Character(Entry):
    kind = "character"
    main_text = "background"

    player: str = declared(Type.LINE, "Who plays this character", listed=False)
    concept: str = declared(Type.LINE, "The character in a few words", audience=HOLDER)
    pronouns: str = declared(Type.LINE, "Shown on the sheet and the badge")
    names: Mapping[str, str] = declared(
        Type.NAMES,
        'Other names, such as "disguise: the Grey Lady". They print only where a text asks for one',
        {},
        audience=STORYTELLER,
        own_field_may_replace=True,
    )
    badge: str = declared(
        Type.PROSE,
        "What others see at a glance. If you leave it empty, the character gets no badge",
    )
    npc: bool = declared(
        Type.TRUTH,
        "Whether the staff play this character. If so, they are not counted among those who can "
        "pass obstacles",
        False,
    )
    absent: bool = declared(
        Type.TRUTH,
        "Whether this character misses this game. Nothing is printed for them, and they keep "
        "their things",
        False,
        own_field_may_replace=True,
    )
    groups: tuple[str, ...] = declared(
        Type.LINES,
        "The groups that this character belongs to. You can give a handout to a whole group",
        (),
        audience=HOLDER,
        also=("group",),
    )
    attributes: Mapping[str, int] = declared(
        Type.ATTRIBUTE_RATINGS,
        (
            WithFormWording(
                'Each attribute with its rating. Put any focus in brackets, like "7 (Strength)"',
                in_forms="The rating of each attribute, and its focus if it has one",
            )
        ),
        {},
        audience=HOLDER,
    )
    abilities: Mapping[str, int] = declared(
        Type.ABILITY_RATINGS,
        'Each name with its rating, like "Brawl 2, Stealth 1"',
        {},
        audience=HOLDER,
        also=("skills",),
    )
    willpower: int = declared(
        Type.WILLPOWER, "Leave it empty for the usual amount", 0, audience=HOLDER
    )
    tracks: Mapping[str, int] = declared(
        Type.TRACKS,
        'Rows of boxes to tick during play. "Blood 10" prints ten boxes',
        {},
        audience=HOLDER,
    )
    # By heading; traits listed without one are under "".
    traits: Mapping[str, tuple[Trait, ...]] = declared(
        Type.TRAITS,
        'Anything else for the sheet, under headings, like "Merits: Lucky, Light Sleeper"',
        {},
        audience=HOLDER,
    )
    carries: tuple[Reference, ...] = declared(
        Type.COUNTED_REFERENCES,
        'The weapons and items that they start with, like "Lantern, 3 x Candle"',
        (),
        audience=HOLDER,
        label="equipment",
        refers_to=lambda: CARRIED,
        other_targets=("handout",),
    )
    powers: tuple[Reference, ...] = declared(
        Type.COUNTED_REFERENCES,
        "The names of the powers that they have",
        (),
        audience=HOLDER,
        refers_to=lambda: ("power",),
        other_targets=("handout",),
    )
    background: str = declared(Type.PROSE, "For this character's player only", audience=HOLDER)
    goals: tuple[str, ...] = declared(
        Type.PROSE_LIST,
        WithFormWording(
            "What the character wants to achieve. Write one goal on each line",
            in_forms="What the character wants to achieve",
        ),
        (),
        audience=HOLDER,
        also=("goal",),
    )
    sections: Mapping[str, str] = declared(
        Type.SECTIONS,
        "More text for the sheet, in sections with headings of your own",
        {},
        audience=HOLDER,
        own_field_may_replace=True,
    )
    contacts: Mapping[str, str] = declared(
        Type.CONTACTS,
        "The people they know, and what they know about each",
        {},
        audience=HOLDER,
        own_field_may_replace=True,
    )

    # What stood in parentheses after an attribute's or a track's number, by its name.
    focuses: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    track_notes: Mapping[str, str] = field(default_factory=dict)

    @property
    def ratings(self) -> tuple[tuple[str, int], ...]:
        """Those that the rules name."""
        return (*self.attributes.items(), *self.abilities.items(), (WILLPOWER, self.willpower))

    def other_ratings(self, health: Mapping[str, int]) -> tuple[tuple[str, int], ...]:
        """Tracks and traits. A trait with no number counts as 1."""
        traits = (trait for group in self.traits.values() for trait in group)
        numbers = ((trait.name, 1 if trait.number is None else trait.number) for trait in traits)
        return (*{**health, **self.tracks}.items(), *numbers)


@dataclass(kw_only=True, eq=False, repr=False)
class Container(Entry):
    contains: tuple[Reference, ...] = declared(
        Type.COUNTED_REFERENCES,
        'The things that are inside it, like "10 x Lily, Maze Puzzle"',
        (),
        audience=HOLDER,
        refers_to=lambda: CONTENTS,
        own_field_may_replace=True,
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Placed(Container):
    """An entry that can be put somewhere at the venue."""

    location: tuple[Reference, ...] = declared(
        Type.REFERENCES,
        ("Where it is when the game starts. You can name several places"),
        (),
        refers_to=lambda: ("location",),
        listed=False,
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Card(Entry):
    """An entry that prints as a card, with its open lines and prose as they are declared."""

    is_prop = True

    back: str = declared(
        Type.PROSE,
        "Text for the back of the card, for the player who has it",
        audience=HOLDER,
        own_field_may_replace=True,
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Equipment(Card, Placed):
    carried_by: tuple[Reference, ...] = declared(
        Type.REFERENCES,
        "Who has it when the game starts. You need not repeat characters who already list it "
        "among what they carry",
        (),
        audience=STORYTELLER,
        refers_to=lambda: ("character",),
        own_field_may_replace=True,
    )

    # For armour, the attacks against which its bonus counts.
    against: tuple[str, ...] = ()
    # Each kind declares this where it belongs among its own fields.
    qualities: tuple[str, ...] = ()

    @property
    def gear(self) -> Gear:
        raise NotImplementedError


@dataclass(kw_only=True, eq=False, repr=False)
class Weapon(Equipment):
    kind = "weapon"

    bonus: int | None = declared(Type.BONUS, 'Such as +1, or for armour "+2 vs Melee"', None)
    abilities: tuple[str, ...] = declared(
        Type.ABILITIES, "What the bonus applies to", (), also=ABILITY_SPELLINGS
    )
    damage: Damage | None = declared(
        Type.DAMAGE, "How much damage it does, and of which type", None
    )
    range: str = declared(Type.RANGE, "How far it reaches")
    durability: tuple[Damage, ...] = declared(
        Type.DURABILITY, "The damage it takes before it breaks", ()
    )
    uses: int | None = declared(
        Type.USES,
        "How many times it can be used, such as its shots. Each use prints as a box to tick",
        None,
        own_field_may_replace=True,
    )
    qualities: tuple[str, ...] = declared(Type.LINES, QUALITIES, ())

    @cached_property
    def gear(self) -> Gear:
        stats = self.bonus, self.abilities, self.damage, self.range, self.durability
        return Gear(True, *stats, self.uses, against=self.against)


@dataclass(kw_only=True, eq=False, repr=False)
class Item(Equipment):
    kind = "item"

    bonus: int | None = declared(Type.BONUS, 'Such as +1, or for armour "+2 vs Melee"', None)
    abilities: tuple[str, ...] = declared(
        Type.ABILITIES, "What the bonus applies to", (), also=ABILITY_SPELLINGS
    )
    durability: tuple[Damage, ...] = declared(
        Type.DURABILITY, "The damage it takes before it breaks", ()
    )
    uses: int | None = declared(
        Type.USES, "How many times it can be used. Each use prints as a box to tick", None
    )
    qualities: tuple[str, ...] = declared(Type.LINES, QUALITIES, (), own_field_may_replace=True)

    @cached_property
    def gear(self) -> Gear:
        return Gear(
            False,
            self.bonus,
            self.abilities,
            durability=self.durability,
            uses=self.uses,
            against=self.against,
        )


@dataclass(kw_only=True, eq=False, repr=False)
class Obstacle(Placed):
    kind = "obstacle"

    challenge: tuple[Way, ...] = declared(
        Type.CHALLENGES,
        (
            WithFormWording(
                'A test to get past: the ratings to add up, "vs" and the difficulty, then what '
                'passing does, as in "... vs 8 to open"',
                in_forms="A test to get past. Choose the ratings that players add up, and the "
                "difficulty",
            )
        ),
        (),
        also=("challenges",),
    )
    requires: tuple[Way, ...] = declared(
        Type.GATES,
        (
            "A rating, item or power that gets a player past with no test, then what it lets them "
            'do, as in "... 2 to open"'
        ),
        (),
    )
    success: str = declared(
        Type.OUTCOME, "What players read when they pass. It prints under a fold", audience=SEALED
    )
    failure: str = declared(
        Type.OUTCOME, "What players read when they fail. It prints under a fold", audience=SEALED
    )
    exceptional_success: str = declared(
        Type.OUTCOME,
        "What players read when they pass a challenge exceptionally well. It prints under a fold",
        audience=SEALED,
    )
    critical_failure: str = declared(
        Type.OUTCOME,
        "What players read when they fail a challenge critically. It prints under a fold",
        audience=SEALED,
    )
    automatic_success: bool = declared(
        Type.TRUTH, "Whether a large enough pool passes without a test", False
    )

    @property
    def ways(self) -> tuple[Way, ...]:
        """In the order in which they are printed and numbered."""
        return self.challenge + self.requires

    @property
    def outcomes(self) -> dict[str, str]:
        own = {own_fold(n): way.success for n, way in enumerate(self.ways, 1) if way.success}
        return dict(self.prose(SEALED)) | own


@dataclass(kw_only=True, eq=False, repr=False)
class Power(Card):
    kind = "power"
    main_text = "effect"
    is_prop = False

    cost: str = declared(Type.LINE, "What it costs to use. It prints exactly as you type it")
    pool: str = declared(
        Type.LINE,
        "The ratings to add up when using it. It prints as you type it, and each sheet shows that "
        "character's total",
        label="power_pool",
    )
    effect: str = declared(Type.PROSE, "What it does")
    shown: str = declared(
        Type.PROSE,
        "Text to show to the player it is used on. It prints by itself on the back of the card",
        audience=HOLDER,
        own_field_may_replace=True,
    )
    granted_by: tuple[Gate, ...] = declared(
        Type.GRANTS,
        'A rating, such as "Auspex 2". Every character who has it gets this power',
        (),
        audience=STORYTELLER,
        own_field_may_replace=True,
    )

    # The ratings that `pool` starts with, if it does.
    own_pool: Pool = ()


@dataclass(kw_only=True, eq=False, repr=False)
class Handout(Placed):
    kind = "handout"
    main_text = "text"
    is_prop = True

    # Once linked: one reference per character, with groups spread out.
    to: tuple[Reference, ...] = declared(
        Type.REFERENCES,
        'The characters or groups who get it, or "everyone"',
        (),
        refers_to=lambda: ("character",),
        listed=False,
    )
    text: str = declared(Type.PROSE, "What it says", audience=HOLDER)
    type: str = declared(
        Type.LINE,
        "A heading such as Letter, or one of the types of handout in the game's settings",
        own_field_may_replace=True,
    )
    size: str = declared(
        Type.PAGE_SHARE,
        "The smallest share of a page that it takes. Longer text gets more room",
        own_field_may_replace=True,
    )
    booklet: bool = declared(
        Type.TRUTH,
        "Whether its sealed notes print as numbered pages, to staple into a booklet",
        False,
        own_field_may_replace=True,
    )
    covers: Reference | None = declared(
        Type.REFERENCE,
        "The handout or obstacle that is hidden under this one",
        None,
        refers_to=lambda: ("handout", "obstacle"),
        own_field_may_replace=True,
    )


@dataclass(kw_only=True, eq=False, repr=False)
class Location(Container):
    kind = "location"

    # False for a place that entries name but no locations file describes. It gets no sign.
    is_described: bool = True


# Every class above that names its kind, in the order in which they are written.
KINDS: tuple[type[Entry], ...] = tuple(
    kind
    for kind in list(globals().values())
    if isinstance(kind, type) and issubclass(kind, Entry) and "kind" in vars(kind)
)
CARDS = tuple(kind.kind for kind in KINDS if issubclass(kind, Card))
CARRIED: tuple[str, ...] = tuple(
    kind.kind for kind in KINDS if issubclass(kind, Card) and kind.is_prop
)
# What can lie inside something else.
CONTENTS: tuple[str, ...] = (*CARDS, Handout.kind, Obstacle.kind)
