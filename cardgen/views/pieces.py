"""Every piece of a game. Each view here is an allow-list."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from cardgen.model.entries import THROWN_OUTCOMES, Character, Entry, Equipment, Handout, Location, Obstacle, Power
from cardgen.model.game import Game, Holder
from cardgen.rules.mechanics import Mechanics, Ways
from cardgen.rules.payload import payload
from cardgen.views.folds import fold_key, fold_pieces
from cardgen.views.pictures import picture_urls
from cardgen.views.piece import OWN, Part, Piece, View, row, rows
from cardgen.views.sheet import sheet_view
from cardgen.views.stats import challenge_view, gate_view, gear_rows, signed

POCKET_CARDS = 4
FOLD_LABELS = {(True, False): "open_success", (False, True): "open_failure", (True, True): "open_either"}


def pieces_of(game: Game) -> list[Piece]:
    """In the order of the game's entries, each followed by its folds."""
    folds = list(fold_pieces(game))
    maker = _Maker(game, {fold.key for fold in folds})
    pieces = [*(piece for entry in game.entries for piece in maker.pieces(entry)), *folds]
    pieces += [maker.label(holder) for holder in packets(game, pieces) if holder]
    order = {entry: number for number, entry in enumerate(game.entries)}
    return sorted(pieces, key=lambda piece: order[piece.entry] if piece.entry else 0) + list(maker.reference())


def packets(game: Game, pieces: list[Piece]) -> dict[Holder | None, list[Piece]]:
    """What each envelope holds: characters first, then locations, then what goes to nobody."""
    held: dict[Holder | None, list[Piece]] = {
        holder: [] for holder in [*game.all(Character), *game.all(Location), None]
    }
    for piece in pieces:
        for holder in piece.holders:
            held[holder].append(piece)
    return {holder: contents for holder, contents in held.items() if contents}


class _Maker:
    def __init__(self, game: Game, folds: set[str]) -> None:
        self.game, self.words, self.folds = game, game.words, folds
        self.pictures = picture_urls(game)
        self.qr = cache(self._payload)

    def _payload(self, mechanics: Mechanics) -> str:
        return payload(mechanics, self.game.reference_url, self.game.rules, self.words)

    def pieces(self, entry: Entry) -> Iterator[Piece]:
        game, words, own = self.game, self.words, OWN + entry.id
        match entry:
            case Character():
                summary = (row(words("how_it_works"), game.rules.summary(words)),)
                view = self._open(entry) | sheet_view(entry, game)
                yield self._piece("sheet", entry, view, audience=own, rows=summary, qr=self.qr(None))
                name = entry.name if game.names_on_badges else ""
                if name or entry.badge or entry.pronouns:
                    view = {"name": name, "code": entry.code, "badge": entry.badge, "pronouns": entry.pronouns}
                    yield self._piece("badge", entry, view, kind="badge")
            case Equipment(gear=gear):
                facts = rows((words("qualities"), ", ".join(entry.qualities)))
                view = self._card(entry, facts, signed(gear.bonus), game.rules.is_exceptional(gear))
                stats = gear_rows(gear, words, to_tick=True) or [row(words("no_bonus"), "")]
                yield self._piece("card", entry, view, rows=tuple(stats), qr=self.qr(gear))
            case Power():
                facts = rows((words("cost"), entry.cost), (words("power_pool"), entry.pool))
                yield self._piece("card", entry, self._card(entry, facts) | {"effect": entry.effect})
            case Obstacle():
                yield self._note(entry)
            case Handout():
                yield self._piece("handout", entry, self._open(entry) | {"text": entry.text}, audience=own)
            case Location(declared=True):
                yield self._piece("sign", entry, self._open(entry))

    def label(self, holder: Holder) -> Piece:
        player = holder.player if isinstance(holder, Character) else ""
        view = {"name": holder.name, "code": holder.code, "kind": holder.kind, "player": player}
        return self._piece("label", holder, view, kind="")

    def reference(self) -> Iterator[Piece]:
        rules, words = self.game.rules, self.words
        topics = [topic._asdict() for topic in rules.guide(words)]
        view = {"summary": rules.summary(words), "topics": topics, "outcomes": rules.outcome_table(words)}
        shared: dict[str, Any] = {"kind": "", "entry": None, "qr": self.qr(None)}
        pocket = view | {"topics": [topic for topic in topics if topic["key"] in rules.pocket_topics]}
        yield Piece(
            part="pocket",
            key="pocket",
            title=words("pocket"),
            holders={None: POCKET_CARDS},
            view=pocket,
            rows=self._gates(),
            **shared,
        )
        invitation = tuple(rows(("", words("scan_for_rules")), ("", self.game.reference_url)))
        yield Piece(
            part="poster", key="poster", title=words("poster"), holders={None: 1}, view=view, rows=invitation, **shared
        )

    def _gates(self) -> tuple[View]:
        return (row(self.words("gates_title"), self.words("gates")),)

    def _note(self, obstacle: Obstacle) -> Piece:
        game, words = self.game, self.words
        has_fold = [fold_key(obstacle, outcome) in self.folds for outcome in ("success", "failure")]
        ways = Ways(obstacle.challenges, obstacle.gates, obstacle.automatic_success, *has_fold)
        difficulties = {challenge.difficulty for challenge in ways.challenges}
        shared_difficulty = min(difficulties) if len(difficulties) == 1 else None
        folds = FOLD_LABELS.get((ways.success_fold, ways.failure_fold))
        sentences = [words(folds, success=words("success"), failure=words("failure"))] if folds else []
        if thrown := [words(key) for key in THROWN_OUTCOMES if fold_key(obstacle, key) in self.folds]:
            sentences.append(words("open_also", outcomes=f" {words('or')} ".join(thrown)))
        view = self._open(obstacle) | {
            "location": game.by_id[obstacle.location.target].name if obstacle.location else "",
            "challenges": [challenge_view(challenge, ways.automatic_success, game) for challenge in ways.challenges],
            "outcomes": game.rules.outcome_table(words, shared_difficulty) if ways.challenges else [],
            "gates": [gate_view(gate, words) for gate in ways.gates],
            "folds": " ".join(sentences),
        }
        notes = [row(topic.title, topic.text) for topic in game.rules.challenge_notes(words, ways)]
        if ways.gates:
            notes += self._gates()
        return self._piece("note", obstacle, view, rows=tuple(notes), qr=self.qr(ways))

    def _card(self, entry: Entry, facts: list[View], bonus: str = "", exceptional: bool = False) -> View:
        return self._open(entry) | {"facts": facts, "bonus": bonus, "exceptional": exceptional, "effect": ""}

    def _open(self, entry: Entry) -> View:
        return {
            "kind": entry.kind,
            "name": entry.name,
            "code": entry.code,
            "description": entry.description,
            "image": self.pictures.get(entry.id, ""),
            "extras": rows(*entry.extras.items()),
        }

    def _piece(self, part: Part, entry: Entry, view: View, kind: str | None = None, **more: Any) -> Piece:
        is_only_piece = part in ("card", "note", "handout")
        return Piece(
            part=part,
            kind=entry.kind if kind is None else kind,
            key=f"{part}/{entry.id}",
            title=entry.name if is_only_piece else f"{self.words(part)}: {entry.name}",
            entry=entry,
            holders=self.game.holders(entry),
            view=view,
            **more,
        )
