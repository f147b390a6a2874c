"""Papers, card sizes and pre-cut stocks by name: those in data/stocks.yaml, and a game's own."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import NamedTuple, TypeVar

from cardgen.geometry import Size
from cardgen.load.fields.field_reader import Field, FieldReader, key_of
from cardgen.load.fields.values import ValueReader, as_pairs, number
from cardgen.load.nodes import Node, Text
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.load.settings.lengths import LARGEST_SIDE, SIZE, length, read_size
from cardgen.load.yaml.reader import read_yaml
from cardgen.model.settings import Paper, Stock
from cardgen.paths import DATA

T = TypeVar("T")
# Makers round their figures.
TOLERANCE = 0.05


def _named_or_sized(
    named: Mapping[str, T], what: str, sized: Callable[[Size], T]
) -> ValueReader[T]:
    by_key = {key_of(name).replace("_", ""): value for name, value in named.items()}

    def read(node: Node, report: Report) -> T:
        if isinstance(node, Text):
            if (key := key_of(node.text).replace("_", "")) in by_key:
                return by_key[key]
            if node.text[0] not in "0123456789.":
                hint = suggestion(
                    node.text, named, 'You can also write a size, such as "70 x 120 mm".'
                )
                raise Mistake(f"{quoted(node.text)} is not a known {what}", node.place, hint)
        return sized(read_size(node, report))

    return ValueReader(read, {"anyOf": [{"enum": list(named)}, SIZE.schema]})


class Catalogue(NamedTuple):
    papers: Mapping[str, Paper]
    cards: Mapping[str, Size | Stock]

    @property
    def paper(self) -> ValueReader[Paper]:
        return _named_or_sized(self.papers, "paper", lambda size: Paper(str(size), size))

    @property
    def card(self) -> ValueReader[Size | Stock]:
        return _named_or_sized(self.cards, "card size or pre-cut sheet", lambda size: size)

    @property
    def stock_reader(self) -> FieldReader:
        sizes = {name: card for name, card in self.cards.items() if isinstance(card, Size)}
        fields = {
            "paper": Field(self.paper, "The sheet"),
            "card": Field(_named_or_sized(sizes, "card size", lambda size: size), "One card"),
            "columns": Field(number("columns", 1, 50), "How many cards there are across the sheet"),
            "rows": Field(number("rows", 1, 50), "Cards down"),
            "left": Field(
                length(0, LARGEST_SIDE),
                "The distance from the left edge of the paper to the first card. If you leave it "
                "out, the cards are centred",
            ),
            "top": Field(
                length(0, LARGEST_SIDE),
                "The distance from the top edge of the paper to the first card. If you leave it "
                "out, the cards are centred",
            ),
            "pitch": Field(
                SIZE,
                "The distance across and down from one card's corner to the same corner of the "
                "next. If you leave it out, the cards touch",
            ),
        }
        return FieldReader("a stock", fields, required=("paper", "card", "columns", "rows"))

    def with_stocks(self, node: Node, report: Report) -> "Catalogue":
        field_reader = self.stock_reader
        cards = dict(self.cards)
        for name, described in as_pairs(
            node, "my-stock: {paper: a4, card: 85 x 54 mm, columns: 2, rows: 5}"
        ):
            # A faulty stock keeps its name, so that using it is not a second mistake.
            stock = report.attempt(_stock, name, described, field_reader, report)
            cards[name.text] = stock or cards["poker"]
        return self._replace(cards=cards)


def _stock(name: Text, node: Node, field_reader: FieldReader, report: Report) -> Stock | None:
    if not (values := field_reader.whole(node, report)):
        return None
    card, paper = values["card"], values["paper"].size
    pitch = values.setdefault("pitch", card)
    if not pitch.holds(card):
        raise Mistake(
            f"cards of {card} would overlap, because the pitch (the distance from one card's "
            f"corner to the next one's) is only {pitch}",
            name.place,
        )
    grid = Size(
        pitch.width * (values["columns"] - 1) + card.width,
        pitch.height * (values["rows"] - 1) + card.height,
    )
    left = values.setdefault("left", max(0, paper.width - grid.width) / 2)
    top = values.setdefault("top", max(0, paper.height - grid.height) / 2)
    reach = Size(left + grid.width, top + grid.height)
    if not Size(paper.width + TOLERANCE, paper.height + TOLERANCE).holds(reach):
        raise Mistake(
            f"the cards of {quoted(name.text)} need {reach}, but its paper is only {paper}",
            name.place,
        )
    return Stock(name=name.text, **values)


@cache
def built_in() -> Catalogue:
    report = Report()
    [document] = read_yaml(
        (DATA / "stocks.yaml").read_text(encoding="utf-8"), "stocks.yaml", report
    )
    parts = {
        key.text: as_pairs(value, "name: size") for key, value in as_pairs(document, "papers: ...")
    }
    papers = {
        name.text: Paper(name.text.capitalize(), read_size(size, report))
        for name, size in parts["papers"]
    }
    cards = {name.text: read_size(size, report) for name, size in parts["cards"]}
    catalogue = Catalogue(papers, cards).with_stocks(parts["stocks"], report)
    assert not report, report
    return catalogue
