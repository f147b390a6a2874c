"""Which props go into which PDF."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from cardgen.diagnostics import Diagnostic, Place, error
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.model.settings import PrintSettings, Size, Stock
from cardgen.press.backs import unfolded_size
from cardgen.press.document import Document, paper_for
from cardgen.press.grid import capacity
from cardgen.press.imposition import Copy, impose
from cardgen.render.formats import as_printed, formats_of, settings_of
from cardgen.render.tile import Prop, Tile
from cardgen.render.typesetter import Composing, together
from cardgen.views.piece import Piece
from cardgen.views.pieces import packets

FILES = {
    "sheet": "sheets",
    "card": "cards",
    "note": "obstacles",
    "fold": "sealed",
    "handout": "handouts",
    "sign": "signs",
    "badge": "badges",
    "label": "labels",
    "pocket": "reference",
    "poster": "reference",
}
# An allow-list: nothing sealed can be sent by e-mail.
SENT_TO_PLAYERS = ("sheet", "handout", "card")
WINDOWS_DEVICE = re.compile(r"con|prn|aux|nul|(com|lpt)\d")
LONGEST_NAME_BYTES = 120
SMALLEST_PAPER = Size(100, 130)

Run = tuple[PrintSettings, list[Copy]]


def copies_in_order(game: Game, props: Sequence[Prop]) -> list[Copy]:
    by_piece = {prop.piece: prop for prop in props}
    return [
        Copy(by_piece[piece], holder)
        for holder, pieces in packets(game, list(by_piece)).items()
        for piece in pieces
        for _ in range(piece.holders[holder])
    ]


def print_documents(game: Game, copies: Sequence[Copy], folder: str) -> Composing[list[Document]]:
    """One file per kind of paper."""
    files: dict[str, list[Run]] = defaultdict(list)
    for settings, run in _runs(game, copies):
        piece = run[0].prop.piece
        name = FILES[piece.part]
        files[f"{name}-{piece.kind}s" if name in files and piece.part == "card" else name].append((settings, run))
    return (yield from together(document(game, f"{folder}/{name}.pdf", runs) for name, runs in files.items()))


def player_documents(game: Game, copies: Sequence[Copy]) -> Composing[list[Document]]:
    held: dict[Character, list[Copy]] = defaultdict(list)
    for copy in copies:
        if isinstance(copy.holder, Character) and copy.prop.piece.part in SENT_TO_PLAYERS:
            held[copy.holder].append(copy)
    names = file_names(game.all(Character))

    def at_home(character: Character) -> list[Run]:
        runs = sorted(_runs(game, held[character]), key=lambda run: SENT_TO_PLAYERS.index(run[1][0].prop.piece.part))
        return [(_on_plain_paper(settings), run) for settings, run in runs]

    return (yield from together(document(game, f"players/{names[one]}.pdf", at_home(one), to=one) for one in held))


def _on_plain_paper(settings: PrintSettings) -> PrintSettings:
    plain = settings._replace(card=settings.trim, backs="none")
    # A stock may reach nearer the paper's edge than plain paper allows.
    return plain if not plain.trim or capacity(plain.trim, plain) else settings._replace(backs="none")


def selection_document(game: Game, copies: Sequence[Copy]) -> Composing[Document]:
    """All the given copies in one file."""
    return document(game, "selection.pdf", _runs(game, copies))


def document(game: Game, path: str, runs: Sequence[Run], to: Character | None = None) -> Composing[Document]:
    imposed = yield from together(impose(run, settings, game.words, legend=not to) for settings, run in runs)
    pages: list[Tile] = []
    bookmarks: dict[object, tuple[str, int]] = {}
    for (_, run), (its_pages, starts) in zip(runs, imposed, strict=True):
        for (prop, holder), start in zip(run, starts, strict=True):
            whose, title = (holder, holder.name) if holder and not to else (prop.piece, prop.piece.title)
            bookmarks.setdefault(whose, (title, len(pages) + start))
        pages += its_pages
    title = f"{game.name}: {to.name if to else path.rpartition('/')[2].removesuffix('.pdf')}"
    return Document(path, title, pages, list(bookmarks.values()), *paper_for(runs[0][0]))


def _runs(game: Game, copies: Sequence[Copy]) -> list[Run]:
    """Copies that can share pages."""
    sharing = {kind: as_printed(one)._replace(place=Place(), large_print=False) for kind, one in game.printing.items()}
    runs: dict[tuple[str, PrintSettings], list[Copy]] = defaultdict(list)
    for copy in copies:
        runs[copy.prop.piece.part, sharing[copy.prop.piece.kind]].append(copy)
    parts, kinds = list(FILES), list(game.printing)

    def order(run: Run) -> tuple[int, int]:
        return parts.index(run[1][0].prop.piece.part), min(kinds.index(copy.prop.piece.kind) for copy in run[1])

    return sorted(((settings, run) for (_, settings), run in runs.items()), key=order)


def file_names(characters: Sequence[Character]) -> dict[Character, str]:
    """Safe on every system, and distinct even where letter case does not count."""

    def safe(text: str) -> str:
        letters = unicodedata.normalize("NFKC", text).casefold()
        words = "".join(letter if unicodedata.category(letter)[0] in "LMN" else " " for letter in letters).split()
        return unicodedata.normalize("NFC", "-".join(words).encode()[:LONGEST_NAME_BYTES].decode(errors="ignore"))

    plain = {character: safe(character.name) for character in characters}
    uses = Counter(plain.values())
    # "_" is in no plain name, and a code's bytes tell it from any other.
    return {
        character: name
        if name and uses[name] == 1 and not WINDOWS_DEVICE.fullmatch(name)
        else f"{name}_{re.sub(r'[^a-z0-9-]', lambda odd: '~' + odd[0].encode().hex(), character.code.lower())}"
        for character, name in plain.items()
    }


def paper_mistakes(game: Game, pieces: Sequence[Piece]) -> Iterator[Diagnostic]:
    for part, settings in dict.fromkeys((piece.part, settings_of(piece, game)) for piece in pieces):
        place = settings.place if settings.place.file else Place("game.yaml")
        if not settings.card:
            if not settings.printable.holds(SMALLEST_PAPER):
                message = f"the paper's printable area, {settings.printable}, is too small for sheets and notes"
                yield error(message, place, f"they need {SMALLEST_PAPER}; set a small paper for cards alone")
            continue
        trim = formats_of(part, settings)[0].size
        size = unfolded_size(trim, settings) if settings.backs == "fold" else trim
        if capacity(size, settings):
            continue
        if isinstance(settings.card, Stock):
            yield error(f"no two cards of {settings.card.name} touch, so none can fold", place, "use backs: duplex")
        else:
            card = f"a card of {trim}" if size == trim else f"a card of {trim} with its folded back, {size},"
            card += f" and {settings.bleed:g} mm of bleed" if settings.bleed else ""
            message = f"{card} does not fit the printable area of {paper_for(settings)[0]}, {settings.printable}"
            yield error(message, place, "choose a smaller card or a larger paper")
