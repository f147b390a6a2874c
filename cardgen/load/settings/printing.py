"""`print:` in game.yaml, and the command line's say over it."""

from collections.abc import Mapping
from typing import Any

from cardgen.diagnostics import Diagnostic, Place
from cardgen.load.fields.field_reader import Field, FieldReader, FilledFields, key_of
from cardgen.load.fields.values import TRUTH, choice
from cardgen.load.nodes import Node, Pairs, Text, text_node
from cardgen.load.report import Report
from cardgen.load.settings.lengths import OFFSET, length
from cardgen.load.settings.stocks import Catalogue, built_in
from cardgen.model.entries import CARDS
from cardgen.model.settings import PRINTED_KINDS, PrintSettings, Stock

USUAL_PAPER = "letter"
USUAL_CARDS = dict.fromkeys(CARDS, "poker") | {"badge": "business"}


def _settings(catalogue: Catalogue) -> dict[str, Field]:
    flips = {f"{edge}{joint}edge": edge for edge in ("long", "short") for joint in " -"}
    return {
        "paper": Field(
            catalogue.paper, "The paper in your printer: a name such as letter or a4, or a size"
        ),
        "card": Field(
            catalogue.card,
            'The size of cards: a name such as poker, a size such as "63 x 88 mm", or pre-cut '
            "sheets such as avery-5371",
        ),
        "backs": Field(
            choice("a way to print backs", ("none", "duplex", "fold"), {"no": "none"}),
            "How the backs of cards print: none, duplex (on a two-sided printer) or fold (beside "
            "the front)",
        ),
        "flip": Field(
            choice("an edge to flip on", ("long", "short"), flips),
            "The edge on which a two-sided printer flips the paper: long or short",
        ),
        "back_offset": Field(
            OFFSET,
            "Millimetres to move the backs right and down, such as [1, -0.5]. Run cardgen "
            "calibrate to measure them",
        ),
        "bleed": Field(length(0, 10), "How far backgrounds reach past the cut"),
        "gutter": Field(length(0, 50), "The space between cards"),
        "margin": Field(
            length(0, 50),
            "The width of the strip at each edge of the paper that your printer cannot print on",
        ),
        "large_print": Field(TRUTH, "Larger text throughout"),
    }


def print_reader(catalogue: Catalogue) -> FieldReader:
    settings = _settings(catalogue)
    for_one_kind = FieldReader("the print settings", settings).value_reader
    kinds = {
        f"{kind}s": Field(for_one_kind, f"Print settings that apply only to {kind}s", also=(kind,))
        for kind in PRINTED_KINDS
    }
    return FieldReader("the print settings", settings | kinds)


def override_node(name: str, overrides: Mapping[str, str], report: Report) -> Text:
    place = Place(file=f"--{name.replace('_', '-')}")
    return report.attempt(text_node, overrides[name], place, report) or Text("", place)


def read_printing(
    node: Node | None, catalogue: Catalogue, overrides: Mapping[str, str], report: Report
) -> dict[str, PrintSettings]:
    field_reader = print_reader(catalogue)
    general = (node and report.attempt(field_reader.read, node, report)) or FilledFields({}, {})
    forced = FilledFields(
        {},
        {
            name: override_node(name, overrides, report)
            for name in overrides
            if name in field_reader.fields
        },
    )
    for name, typed in forced.nodes.items():
        if (
            not typed.blank
            and (
                value := report.attempt(field_reader.fields[name].value_reader.read, typed, report)
            )
            is not None
        ):
            forced.values[name] = value
    return {kind: _for_kind(kind, general, forced, catalogue) for kind in ("", *PRINTED_KINDS)}


def _for_kind(
    kind: str, general: FilledFields, forced: FilledFields, catalogue: Catalogue
) -> PrintSettings:
    own = general.values.get(f"{kind}s", FilledFields({}, {}))
    values: dict[str, Any] = {
        "paper": catalogue.papers[USUAL_PAPER],
        "card": catalogue.cards.get(USUAL_CARDS.get(kind, "")),
    }
    places = {}
    for layer in (general, own, forced):
        for name, value in layer.values.items():
            if name in PrintSettings._fields and (name != "card" or layer is own or kind in CARDS):
                values[name], places[name] = value, layer.nodes[name].place
    if isinstance(card := values["card"], Stock):
        values["paper"] = card.paper
    return PrintSettings(**values, place=places.get("card") or places.get("paper") or Place())


def print_as_written(node: Node | None) -> dict[str, str]:
    """For each setting, all that `print:` says of it."""
    pairs = list(node) if isinstance(node, Pairs) else []
    pairs += [pair for _, value in pairs if isinstance(value, Pairs) for pair in value]
    return {
        name: "; ".join(value.spelt_out() for key, value in pairs if key_of(key.text) == name)
        for name in _settings(built_in())
    }


def read_overrides(overrides: Mapping[str, str]) -> tuple[PrintSettings, list[Diagnostic]]:
    """The settings that the command line gives by itself, for work that has no game."""
    report = Report()
    return read_printing(None, built_in(), overrides, report)[""], report.in_order()
