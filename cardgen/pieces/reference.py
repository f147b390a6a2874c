"""The rules, on cards for the pocket and on a poster for the wall."""

from collections.abc import Iterable, Iterator

from cardgen.pieces.maker import PieceMaker
from cardgen.pieces.piece import Piece
from cardgen.pieces.piece_type import RULES_AND_LINK, Paper, PieceType
from cardgen.pieces.view import Room, Row, View, rows, view
from cardgen.rules.ruleset import Topic

POCKET = PieceType(
    name="pocket",
    file="reference",
    has_legend=False,
    selector="reference",
    is_exported=True,
    shows_settings=RULES_AND_LINK,
    best_type=11,
    prefers_small_type=True,
    papers=(Paper.QUARTER,),
)
POSTER = PieceType(
    name="poster",
    file="reference",
    has_legend=False,
    selector="reference",
    is_exported=True,
    shows_settings=RULES_AND_LINK,
    papers=(Paper.WHOLE_PAGE,),
    best_type=17,
    has_credit=True,
    # It is scanned from further off.
    qr_share=0.25,
)

POCKET_CARDS = 4
TWO_COLUMNS_FROM = 150


@view
class TopicView(View):
    key: str
    title: str
    text: str


@view
class RulesView(View):
    summary: str
    topics: tuple[TopicView, ...]
    outcomes: list[list[str]]
    # For each kind of challenge, how it works in brief.
    basics: tuple[TopicView, ...]

    def for_room(self, room: Room) -> dict[str, object]:
        return {"columns": 2 if room.width > TWO_COLUMNS_FROM else 1}


@view
class PosterView(RulesView):
    def ways_to_save_room(self) -> list[dict[str, object]]:
        """The text says all that the table does."""
        return [{"outcomes": []}]


@view
class PocketView(RulesView):
    def ways_to_save_room(self) -> list[dict[str, object]]:
        return [{"topics": self.topics[:count]} for count in reversed(range(len(self.topics)))]


def pocket_cards(maker: PieceMaker) -> Iterator[Piece]:
    words, rules = maker.words, maker.rules
    guide = {topic.key: topic for topic in rules.guide(words)}
    topics = (guide[key] for key in rules.pocket_topics if key in guide)
    gates = rows((f"{words('gates_title')}:", words("gates")))
    if rules.resolves:
        yield _piece(POCKET, PocketView, POCKET_CARDS, topics, gates, maker)


def posters(maker: PieceMaker) -> Iterator[Piece]:
    invitation = rows(("", maker.words("scan_for_rules")), ("", maker.game.reference_url))
    if maker.rules.resolves:
        yield _piece(POSTER, PosterView, 1, maker.rules.guide(maker.words), invitation, maker)


def _piece(
    piece_type: PieceType,
    view_type: type[RulesView],
    copies: int,
    topics: Iterable[Topic],
    beside_qr: tuple[Row, ...],
    maker: PieceMaker,
) -> Piece:
    words, rules = maker.words, maker.rules
    shown = tuple(TopicView(*topic) for topic in topics)
    basics = tuple(TopicView(*topic) for topic in rules.sheet_lines(words))
    return Piece(
        type=piece_type,
        key=piece_type.name,
        title=words(piece_type.name),
        name=words("how_it_works"),
        entry=None,
        holders={None: copies},
        view=view_type(rules.summary(words), shown, rules.outcome_table(words), basics),
        rows=beside_qr,
        qr=maker.qr(None),
    )
