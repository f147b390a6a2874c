"""game.yaml: everything about a game but its entries."""

import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, TypeVar

from cardgen.diagnostics import WithFormWording
from cardgen.load.fields.field_reader import Field, FieldReader, key_of
from cardgen.load.fields.kinds import NUMBERED_SUCCESSES, entry_readers
from cardgen.load.fields.phrases import Phrases
from cardgen.load.fields.short_names import TERMS
from cardgen.load.fields.values import (
    LINE,
    TRUTH,
    ValueReader,
    as_pairs,
    as_text,
    choice,
    list_of,
    one_line,
    scalar,
    whole,
)
from cardgen.load.finding import KIND_NAMED, Assigned
from cardgen.load.nodes import Node, Pairs, Text, as_plain_data
from cardgen.load.prose.pronouns import Pronouns, spelt_out
from cardgen.load.prose.vault import OTHER_LINKS
from cardgen.load.report import Mistake, Report, quoted
from cardgen.load.secrets.decisions import FOR_PLAYERS, StaffNoteCheck
from cardgen.load.secrets.names import FOR_STAFF_HINT, HIDDEN
from cardgen.load.settings.colours import COLOURS
from cardgen.load.settings.house_rules import read_house_rules
from cardgen.load.settings.labels import read_labels
from cardgen.load.settings.language import printed_words, shipped_words, with_spellings
from cardgen.load.settings.printing import override_node, print_as_written, read_printing
from cardgen.load.settings.stocks import Catalogue, built_in
from cardgen.load.settings.theme import THEME
from cardgen.load.tables.headings import Columns, read_columns
from cardgen.model.entries import KINDS, THROWN_OUTCOMES, Character, Entry, Handout
from cardgen.model.fields import fields_of
from cardgen.model.game import HandoutType
from cardgen.model.settings import Theme
from cardgen.rules import RULESETS
from cardgen.rules.ruleset import Ruleset
from cardgen.rules.words import Words
from cardgen.text import comparable

T = TypeVar("T")
URL = re.compile(
    r"https?://(?:[\w.-]+|\[[0-9a-f:]+\])(?::[0-9]{1,5})?(?:/[^\s?#\"<>\\]*)?", re.IGNORECASE
)


def _url(node: Text) -> str:
    if not URL.fullmatch(node.text):
        hint = (
            "write the web address of your published rules site. It must start with https:// and "
            'have no space, "?" or "#" in it'
        )
        raise Mistake(f"{quoted(node.text)} cannot be the address in a QR code", node.place, hint)
    return node.text


def _language(node: Text) -> str:
    if not re.fullmatch(r"[A-Za-z]{2,3}(?:[-_][A-Za-z0-9]{2,8}){0,3}", node.text):
        raise Mistake(
            f"{quoted(node.text)} is not a language code",
            node.place,
            "write it like en, de or pt-BR",
        )
    language, *rest = re.split("[-_]", node.text)
    return "-".join([language.lower(), *rest])


def _glossary(node: Node, report: Report) -> dict[str, str]:
    texts = (
        (name, report.attempt(as_text, value))
        for name, value in as_pairs(node, "Fast: Strikes first.")
    )
    return {one_line(name): text.text for name, text in texts if text and text.text}


def _pronouns(node: Text) -> Pronouns:
    if not (pronouns := spelt_out(node.text)):
        hint = 'write it like "ne/nem/nir/nirs/nemself", and add "/plural" if it takes "are"'
        raise Mistake(
            f"{quoted(node.text)} does not list the five forms of a pronoun", node.place, hint
        )
    return pronouns


def _types(node: Node, report: Report) -> dict[str, HandoutType]:
    types = {}
    for key, value in as_pairs(node, "greensheet: {label: Greensheet, colour: green}"):
        name, given = one_line(key), {} if value.blank else HANDOUT_TYPE.read(value, report).values
        label = given.get("label", name[:1].upper() + name[1:])
        types[comparable(name)] = HandoutType(name, label, given.get("colour", ""))
    return types


def _sources(node: Node, report: Report) -> Assigned:
    singular = {kind.kind: name for name, kind in KIND_NAMED.items()}
    kind = choice('a kind of entry or "ignore"', [*KIND_NAMED, "ignore"], singular)
    pairs = as_pairs(node, "Actions: powers")
    return {
        comparable(key.text): KIND_NAMED.get(report.attempt(kind.read, value, report) or "")
        for key, value in pairs
    }


HANDOUT_TYPE = FieldReader(
    "a type of handout",
    {
        "label": Field(LINE, "Its heading"),
        "colour": Field(LINE, "The colour of the paper to print it on", also=("color",)),
    },
)
# These are read later, once what they depend on is known.
SECTION: ValueReader[Node] = ValueReader(lambda node, _: node, {"type": "object"})
# Without quotes, YAML reads "Head GM: Sam" as a field and its value.
WORDING = ValueReader(lambda node, _: node.spelt_out(), LINE.schema)
FIELD_NAMES = list_of(ValueReader(lambda node, _: as_text(node), LINE.schema))
OWN_FIELDS = FieldReader(
    "fields:", {f"{kind.kind}s": Field(FIELD_NAMES, also=(kind.kind,)) for kind in KINDS}
)
GAME = FieldReader(
    "game.yaml",
    {
        "name": Field(LINE, "The game's title"),
        "ruleset": Field(choice("a ruleset", RULESETS), "The rules that the game uses"),
        "date": Field(LINE, "When the game is played. It prints exactly as you type it"),
        "glossary": Field(
            ValueReader(_glossary, {"type": "object"}),
            "What each quality of a weapon or item means",
        ),
        "terms": Field(
            TERMS,
            "Words, times or numbers that you write once and use in many texts. For example, "
            "[[curfew]] prints the term called curfew",
        ),
        OTHER_LINKS: Field(
            choice("a way to print them", ("text",)),
            'For Markdown notes. Set it to "text", and a link to a note that is not part of the '
            "game prints as plain words",
        ),
        "colours": Field(
            COLOURS,
            "Colours cards by one of their fields, such as navy for every card whose Rarity is "
            "Rare",
            also=("colors",),
        ),
        "portraits": Field(
            TRUTH, "Whether a sheet shows pictures of the people that the character knows"
        ),
        "reference_url": Field(
            scalar(_url),
            "The web address where you published the site folder. QR codes then link to it",
        ),
        "language": Field(
            scalar(_language),
            "The language of cardgen's own printed words, such as en, de, fr, es or it",
        ),
        "names_on_badges": Field(TRUTH, "Whether badges show characters' names"),
        "players_on_badges": Field(TRUTH, "Whether badges show players' names"),
        "large_codes_on_badges": Field(
            TRUTH, "Whether the code on a badge is large enough to read from a distance"
        ),
        "stat_cards": Field(
            TRUTH, "Whether each character also gets a pocket card with their ratings"
        ),
        "pool_table": Field(
            TRUTH, "Whether sheets have a table that adds up each attribute with each skill"
        ),
        "types": Field(
            ValueReader(_types, {"type": "object"}),
            ("Types of handout, with their headings and paper"),
        ),
        "pronouns": Field(
            list_of(scalar(_pronouns)),
            "Pronouns that cardgen does not know, with all five forms, such as "
            "ne/nem/nir/nirs/nemself",
        ),
        FOR_PLAYERS: Field(
            list_of(WORDING, whole),
            "Wording that looks like a note to the staff but is meant to print",
        ),
        "staff_words": Field(list_of(LINE), "This game's own words for its staff, such as Marshal"),
        "name_on_cards": Field(TRUTH, "Whether cards show the game's name and date"),
        "sources": Field(
            ValueReader(_sources, {"type": "object"}),
            'What each file or tab lists, such as "Actions: powers". Write "ignore" to skip one',
        ),
        "theme": Field(THEME, "The look"),
        "print": Field(SECTION, "Paper, card size and backs"),
        "stocks": Field(
            SECTION, "Sheets of pre-cut cards that cardgen does not know, with their measurements"
        ),
        "rules": Field(SECTION, "House rules"),
        "fields": Field(
            OWN_FIELDS.value_reader,
            "Fields of your own, for each kind of entry. Players can read them",
        ),
        "labels": Field(SECTION, "Your own words for anything printed"),
        "columns": Field(
            SECTION,
            'Which field each spreadsheet column holds, such as "Schaden: damage". Write "ignore" '
            "to skip one",
        ),
        "nameless_rows": Field(
            choice('"skip"', ["skip"]),
            'Set it to "skip" to leave out spreadsheet rows that have no name',
        ),
    },
    required=("name", "ruleset"),
)


class Settings(NamedTuple):
    rules: Ruleset
    # Those under `labels`.
    own_words: Words
    phrases: Phrases
    staff_notes: StaffNoteCheck
    # `rules.pools`, which are read after the characters.
    pools: Pairs | None
    pronouns: tuple[Pronouns, ...]
    terms: Mapping[str, str]
    prints_other_links: bool
    assigned: Assigned
    field_readers: Mapping[type[Entry], FieldReader]
    own_fields: Mapping[str, list[str]]
    columns: Mapping[type[Entry], Columns]
    catalogue: Catalogue
    # Arguments for Game.
    game: dict[str, Any]


def read_settings(node: Node, overrides: Mapping[str, str], report: Report) -> Settings | None:
    """None if the ruleset is unknown, as no entry can be checked then."""
    values, nodes = GAME.read(node, report)
    staff_notes = StaffNoteCheck(values.get("staff_words", ()), values.get(FOR_PLAYERS, ()))
    for printed in values.keys() & {"name", "date", "glossary", "terms"}:
        staff_notes.check(nodes[printed], report)

    def section(name: str, read: Callable[[Node], T], usual: T) -> T:
        return (name in values and report.attempt(read, values[name])) or usual

    as_written = {"url": values.get("reference_url", ""), **print_as_written(values.get("print"))}
    if "url" in overrides:
        typed = override_node("url", overrides, report)
        values["reference_url"] = "" if typed.blank else report.attempt(_url, typed)
    catalogue = section("stocks", lambda node: built_in().with_stocks(node, report), built_in())
    printing = read_printing(values.get("print"), catalogue, overrides, report)
    if "ruleset" not in values:
        return None
    base = RULESETS[values["ruleset"]]
    by_the_book: tuple[Ruleset, Pairs | None] = base, None
    rules, pools = section("rules", lambda node: read_house_rules(base, node, report), by_the_book)
    own_words = section("labels", lambda node: read_labels(node, rules, report), Words({}, {}))
    language = values.get("language", "en")
    shipped = shipped_words(language, rules, own_words)
    words = printed_words(language, rules, own_words)
    rules = with_spellings(rules, own_words, shipped)
    phrases = Phrases(rules, own_words, shipped)
    field_readers = entry_readers(phrases, {}, staff_notes)
    declared = values["fields"].values if "fields" in values else {}
    own_fields = _own_fields(declared, field_readers, staff_notes, report) if declared else {}
    field_readers = entry_readers(phrases, own_fields, staff_notes) if own_fields else field_readers
    columns = read_columns(
        values.get("columns"),
        field_readers,
        rules,
        report,
        skips_nameless_rows="nameless_rows" in values,
    )
    game: dict[str, Any] = {
        name: values[name]
        for name in (
            "reference_url",
            "language",
            "names_on_badges",
            "date",
            "glossary",
            "types",
            "name_on_cards",
            "players_on_badges",
            "large_codes_on_badges",
            "stat_cards",
            "pool_table",
            "portraits",
            "colours",
        )
        if name in values
    }
    game |= {"name": values.get("name", ""), "theme": values.get("theme", Theme())}
    game |= {"rules": rules, "words": words, "printing": printing, "as_written": as_written}
    game["settings"] = {
        name: as_plain_data(value_node)
        for name, value_node in nodes.items()
        if not value_node.blank
    }
    return Settings(
        rules,
        own_words,
        phrases,
        staff_notes,
        pools,
        values.get("pronouns", ()),
        _plain_terms(values, nodes, report),
        OTHER_LINKS in values,
        values.get("sources", {}),
        field_readers,
        own_fields,
        columns,
        catalogue,
        game,
    )


def _plain_terms(values: dict[str, Any], nodes: dict[str, Node], report: Report) -> dict[str, str]:
    terms: dict[str, str] = values.get("terms", {})
    for name in (name for name, text in terms.items() if "[[" in text):
        message = f"the term {quoted(name)} has [[...]] in it, but a term can only be plain text"
        report.error(
            message,
            nodes["terms"].place,
            "take the [[...]] out of the term, and write it in each text that uses the term",
        )
    return terms


def _own_fields(
    declared: Mapping[str, tuple[Text, ...]],
    field_readers: Mapping[type[Entry], FieldReader],
    staff_notes: StaffNoteCheck,
    report: Report,
) -> dict[str, list[str]]:
    own_fields = {}
    for kind, field_reader in field_readers.items():
        names: dict[str, str] = {}
        for name in declared.get(f"{kind.kind}s", ()):
            built_in = field_reader.find(name.text)
            # Games declared these before they were built in. They are sealed all the same.
            if built_in in (*THROWN_OUTCOMES, *NUMBERED_SUCCESSES):
                continue
            if built_in and not fields_of(kind)[built_in].own_field_may_replace:
                message = f"{field_reader.what} already has a field called {quoted(name.text)}"
                hint = WithFormWording(
                    "remove it here. If you want a spreadsheet column with this heading to print "
                    'as plain text, give the field another name here, and add "columns: '
                    f'{{{name.text}: that name}}"',
                    in_forms="give your own field another name",
                )
                report.error(message, name.place, hint)
            else:
                _check_openness(name, kind, field_reader, staff_notes, report)
                names.setdefault(key_of(name.text), name.text)
        own_fields[kind.kind] = list(names.values())
    return own_fields


def _check_openness(
    name: Text,
    kind: type[Entry],
    field_reader: FieldReader,
    staff_notes: StaffNoteCheck,
    report: Report,
) -> None:
    message = f"{quoted(name.text)} would print openly, for players to read"
    if staff_notes.undecided_in(f"{name.text}:"):
        hint = WithFormWording(
            'remove it here, and put that text in "st_notes", which only Storytellers see. '
            f"If players are meant to read it, list its name under {FOR_PLAYERS} in game.yaml",
            in_forms="remove it, and keep that text in the Storyteller's notes. If players are "
            'meant to read it, add its name to "Wording allowed for players"',
        )
        report.error(message, name.place, hint)
    # A sheet or a handout is its holder's alone, and may well have a line headed "Secret".
    elif kind not in (Character, Handout) and HIDDEN.search(key_of(name.text)):
        report.warn(
            message, name.place, field_reader.secret_field_hint(name.text) or FOR_STAFF_HINT
        )
