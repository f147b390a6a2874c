"""The settings that the form offers, by section, in a volunteer's words."""

from collections.abc import Iterator
from dataclasses import replace

from cardgen.edit.forms import dividing
from cardgen.edit.forms.controls import Group, Scalar, Several
from cardgen.edit.forms.fields import LINE, PROSE, short_names
from cardgen.edit.raw_values import RawValue
from cardgen.edit.settings.controls import (
    NAMES,
    Declared,
    Keys,
    Offset,
    Setting,
    amount,
    by_name,
    pairs_in,
    truth,
    with_usual,
)
from cardgen.edit.settings.house_rules import house_rules
from cardgen.edit.settings.labels import labels_control
from cardgen.geometry import Size
from cardgen.load.fields.values import whole
from cardgen.load.settings import theme
from cardgen.load.settings.game_file import GAME, Settings
from cardgen.load.settings.printing import USUAL_CARDS, USUAL_PAPER
from cardgen.load.settings.stocks import Catalogue
from cardgen.model.entries import KINDS, Character, Entry, Handout, Location, Obstacle
from cardgen.model.label_files import LANGUAGES
from cardgen.model.settings import PRINTED_KINDS, PrintSettings, Stock, Theme

THEME_TITLES = {"scifi": "Science fiction"}
LANGUAGE_NAMES = {"de": "German", "es": "Spanish", "fr": "French", "it": "Italian"}
BACKS = {
    "none": "No backs",
    "duplex": "Two-sided printer",
    "fold": "Beside the front, to fold",
}
EDGES = {"long": "The long edge", "short": "The short edge"}
SWITCHES = {
    "names_on_badges": "Names on badges",
    "players_on_badges": "Players' names on badges",
    "large_codes_on_badges": "Large codes on badges",
    "name_on_cards": "The game's name on cards",
    "portraits": "Faces of people you know",
    "stat_cards": "Stat cards",
    "pool_table": "Table of totals",
}
READERS: dict[type[Entry], str] = {
    Character: "They print on the sheet, for that character's player.",
    Handout: "They print on the handout, for whoever holds it.",
    Obstacle: "They print on the outside of the note, where anyone may see them.",
    Location: "They print on the sign, where anyone may see them.",
}
CARD_READERS = "They print on the front of the card, where anyone may see them."


def sections(settings: Settings, labels: RawValue) -> dict[str, list[Setting]]:
    """`labels` are those that the file has."""
    switches = [_as_declared(key, label, truth()) for key, label in SWITCHES.items()]
    return {
        "The game": list(_the_game()),
        "Look": list(_appearance(settings.game["theme"])),
        "Badges, cards and sheets": switches,
        "Printing": list(_printing(settings.catalogue)),
        "House rules": list(house_rules(settings.rules)),
        "Your own fields": list(_own_fields()),
        "Your game's words": list(_words()),
        "Printed wording": list(_wording(settings, labels)),
    }


def _as_declared(key: str, label: str, control: Scalar) -> Setting:
    return Setting((key,), label, control, f"{GAME.fields[key].help}.")


def _options(words: dict[str, str], usual: str) -> Scalar:
    return with_usual("choice", words[usual], options=list(words.items()))


def _the_game() -> Iterator[Setting]:
    yield _as_declared("name", "Name", LINE)
    yield _as_declared("date", "Date", LINE)
    yield Setting(("reference_url",), "Phone links", Scalar(widget="phones-link"), "")


def _appearance(chosen: Theme) -> Iterator[Setting]:
    themes = [theme.completed(Theme(name)) for name in theme.NAMES]
    options = [
        {"name": name, "title": THEME_TITLES.get(name, name.capitalize()), "accent": accent}
        for name, accent, *_ in themes
    ]
    chooser = Scalar(widget="themes", details={"options": options, "usual": Theme().name})
    yield Setting(("theme", "name"), "Theme", chooser, "It sets the frames, ornaments and fonts.")
    usual = theme.completed(Theme(chosen.name))
    for key, label, help in (
        ("accent", "Colour of ornaments", "Pick a colour, or type one such as navy."),
        ("ink", "Colour of text", "A dark colour is easiest to read in a dim room."),
    ):
        colour = Scalar(widget="colour", details={"usual": getattr(usual, key)})
        yield Setting(("theme", key), label, colour, help)
    fonts = sorted({font for each in themes for font in (each.display_font, each.text_font)})
    for key, label in (("display_font", "Font of headings"), ("text_font", "Font of text")):
        font = with_usual("line", getattr(usual, key), options=fonts)
        yield Setting(("theme", key), label, font, "Leave it empty for the theme's own font.")
    help = "It prints on sheets, the backs of cards and the poster."
    yield Setting(("theme", "logo"), "Logo", Scalar(widget="picture"), help)
    values = by_name(LINE, "a value and its colour", "Such as Rare")
    help = "Colours cards by one of their fields. For example, under Rarity, make Rare navy."
    yield Setting(
        ("colours",), "Colours of cards", by_name(values, "a field", "Such as Rarity"), help
    )


def _card_in_words(name: str, card: Size | Stock) -> str:
    words = name.replace("-", " ").title().replace("X", "x")
    return f"{words}, pre-cut" if isinstance(card, Stock) else f"{words} ({card})"


def _printing(catalogue: Catalogue) -> Iterator[Setting]:
    usual = PrintSettings(catalogue.papers[USUAL_PAPER])
    papers = {name: paper.name for name, paper in catalogue.papers.items()}
    cards = {name: _card_in_words(name, card) for name, card in catalogue.cards.items()}
    settings = {
        "paper": ("Paper", _options(papers, USUAL_PAPER), "The paper in your printer."),
        "card": (
            "Cards",
            _options(cards, USUAL_CARDS["item"]),
            "The size of cards for weapons, items and powers.",
        ),
        "large_print": ("Large print", truth(), "Whether all text is printed larger."),
        "backs": ("Backs", _options(BACKS, usual.backs), "How the backs of cards are printed."),
        "flip": (
            "Edge that the printer flips on",
            _options(EDGES, usual.flip),
            "For a two-sided printer. If the backs come out upside down, choose the other edge.",
        ),
        "back_offset": (
            "Move the backs",
            Offset(),
            "For a two-sided printer. Hold a printed page to the light with its back towards you, "
            "and measure how far the backs must move. A minus sign moves them left or up.",
        ),
        "margin": (
            "Margin",
            amount(usual.margin),
            "In millimetres. Make it larger if your printer cuts off the edges.",
        ),
        "gutter": (
            "Space between cards",
            amount(0),
            "In millimetres. With no space, one cut divides two cards.",
        ),
        "bleed": ("Bleed", amount(0), "How many millimetres backgrounds reach past the cut."),
    }
    for key, (label, control, help) in settings.items():
        yield Setting(("print", key), label, control, help)
    for kind in PRINTED_KINDS:
        for key, (label, control, _) in settings.items():
            # What is usual for one kind depends on the settings above.
            plain = replace(control, widget=control.details.get("plain", control.widget))
            keys: Keys = "print", f"{kind}s", key
            help = f"For {kind}s, this replaces the setting above."
            yield Setting(keys, f"{label}, for {kind}s", plain, help, is_offered=False)


def _own_fields() -> Iterator[Setting]:
    for kind in KINDS:
        readers = READERS.get(kind, CARD_READERS)
        control = replace(NAMES, widget="own-fields", details={"kind": kind.kind})
        yield Setting(("fields", f"{kind.kind}s"), f"Fields for {kind.kind}s", control, readers)


def _words() -> Iterator[Setting]:
    yield Setting(
        ("terms",),
        "Terms",
        short_names("a term", "Such as curfew"),
        "Write a time, a price or a password once. Type [[curfew]] in any text to print it.",
    )
    yield Setting(
        ("glossary",),
        "Qualities",
        by_name(PROSE, "a quality", "Such as Fast"),
        "What each quality means. It prints on every card that has that quality.",
    )
    captions = {"label": "Heading, if it is not the name", "colour": "Colour of its paper"}
    parts = Group(
        widget="captioned", parts=dict.fromkeys(captions, LINE), details={"captions": captions}
    )
    details = {"adds": "Add a type of handout", "example": "Such as greensheet"}
    yield Setting(
        ("types",),
        "Types of handout",
        Declared(widget="headed", key=LINE, of=parts, divide=pairs_in, details=details),
        "Once you list any, a handout that has a type must have one of these.",
    )
    yield Setting(
        ("pronouns",),
        "Your own pronouns",
        NAMES,
        "Type all five forms, such as ne/nem/nir/nirs/nemself. "
        "End with /plural if the pronoun takes “are”.",
    )
    yield Setting(
        ("staff_words",),
        "What you call your staff",
        NAMES,
        "Such as Marshal. cardgen then stops a note such as “Marshal: it is a fake” "
        "from printing for players.",
    )
    details = {"adds": "Add wording"}
    yield Setting(
        ("for_players",),
        "Wording allowed for players",
        Several(widget="rows", of=LINE, divide=dividing.listed(whole), details=details),
        "Words that look like a note to the staff, but that players are meant to read. cardgen "
        "prints anything listed here.",
    )


def _wording(settings: Settings, labels: RawValue) -> Iterator[Setting]:
    tags = sorted(file.stem for file in LANGUAGES.glob("*.yaml"))
    languages = {"en": "English"} | {tag: LANGUAGE_NAMES.get(tag, tag) for tag in tags}
    help = "The language of cardgen's own words on paper and phones. Your text is not translated."
    yield Setting(("language",), "Language", _options(languages, "en"), help)
    help = (
        "Type your own words beside any that cardgen prints. Empty a box to use cardgen's words "
        "again."
    )
    yield Setting(("labels",), "Labels", labels_control(settings, labels), help)
