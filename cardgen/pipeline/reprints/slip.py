"""The reprint slip, which says what to do with each envelope."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import get_args

from cardgen.compose.formats import settings_of
from cardgen.compose.leaves import leaves_of
from cardgen.compose.tile import Composed
from cardgen.model.entries import Character
from cardgen.model.holding import Envelope, Holder
from cardgen.pieces.binder.blocks import Block, Checklist, Line, Section, listed, plain_lines
from cardgen.pieces.catalogue import TYPES, packets
from cardgen.pieces.view import times
from cardgen.pipeline.inspection import Inspected
from cardgen.pipeline.reprints.booklets import with_whole_booklets
from cardgen.pipeline.reprints.changes import Action, Comparison, Step
from cardgen.pipeline.reprints.envelopes import labels_after, relabelled
from cardgen.pipeline.reprints.record import (
    NO_COPIES,
    NOBODY,
    EnvelopeLabel,
    PieceInEnvelope,
    envelope_id,
)
from cardgen.press.file_names import file_names

ACTIONS = get_args(Action)


def slip_sections(
    inspected: Inspected,
    comparison: Comparison,
    steps: Sequence[Step],
    ready: Mapping[str, Composed],
) -> list[Section]:
    """`ready` has the pieces by their keys."""
    slip, words = _Slip(inspected, comparison, steps, ready), inspected.game.words
    sentences = ["slip_note", "throw_away", *(["left_over"] if comparison.reprinted else [])]
    note = " ".join(words(sentence) for sentence in sentences)
    joined, taken_apart = with_whole_booklets(steps, comparison, words)
    note += f" {words('staple_again')}" if taken_apart else ""
    sections = [
        Section(words("slip"), slip.envelope_blocks(joined), note=note),
        Section(words("send_again"), slip.file_blocks(steps), note=words("send_again_note")),
    ]
    return [section for section in sections if section.blocks]


class _Slip:
    def __init__(
        self,
        inspected: Inspected,
        comparison: Comparison,
        steps: Sequence[Step],
        ready: Mapping[str, Composed],
    ) -> None:
        game, _, pieces = inspected
        self.game, self.words, self.ready = game, game.words, ready
        self.on_paper = comparison.on_paper
        self.holders = {envelope_id(holder): holder for holder in game.all_holders()}
        self.contents, self.relabelled = packets(game, pieces), relabelled(steps)
        self.labels = labels_after(self.on_paper, comparison.wanted, steps)
        self.labels[NOBODY] = EnvelopeLabel(self.words("spare"), "")

    def envelope_blocks(self, steps: Sequence[Step]) -> list[Block]:
        lines: dict[str, list[Line]] = defaultdict(list)
        for step in sorted(steps, key=lambda step: ACTIONS.index(step.action)):
            lines[step.spot.envelope].append(self._line(step))
        giving = {step.spot.envelope for step in steps if step.is_giving_away}
        # Those that others wait for come first, and the rest as their paper comes off the printer.
        envelopes = (
            envelope for envelope in dict.fromkeys([*self.holders, *lines]) if envelope in lines
        )
        return [
            Block(
                Checklist(
                    *self.labels[envelope], lines[envelope], note=" ".join(self._notes(envelope))
                )
            )
            for envelope in sorted(envelopes, key=lambda envelope: envelope not in giving)
        ]

    def file_blocks(self, steps: Sequence[Step]) -> list[Block]:
        players = set(map(self._whose_file, steps))
        lines = []
        for character, file in file_names(self.game.all(Character)).items():
            if character in players and self.game.gets_paper(character):
                player = f" ({character.player})" if character.player else ""
                lines.append(f"{character.name}{player}: players/{file}.pdf")
        return plain_lines(lines)

    def _notes(self, envelope: str) -> Iterator[str]:
        words, holder = self.words, self.holders.get(envelope)
        old = self.on_paper.envelopes.get(envelope)
        if envelope in self.relabelled and old != self.labels[envelope]:
            yield words("was_labelled", label=" ".join(old)) if old else words("new_envelope")
        if not isinstance(holder, Envelope):
            return
        labels, things = [], []
        for piece in self.contents.get(holder, ()):
            if piece.type.goes_in_envelope:
                things.append(times(piece.holders[holder] // holder.count, piece.title))
            else:
                labels.append(
                    self.on_paper.paper.get(PieceInEnvelope(envelope, piece.key), NO_COPIES).number
                )
        if not things:
            yield words("stays_empty")
        elif max([holder.count, *labels]) > 1:
            yield words("several_envelopes", count=holder.count, things=", ".join(things))

    def _line(self, step: Step) -> Line:
        words, copies = self.words, step.copies
        title = copies.title
        if step.action == "lift":
            title = words("no_longer_on", cover=title, covered=copies.lies_on)
        elif copies.lies_on and step.action != "take_out":
            title = words("on_top_of", cover=title, covered=copies.lies_on)
        piece = listed(title, copies.code, step.number)
        if step.leaves is not None:
            return self._line_of_pages(step.spot.key, step.leaves, piece)
        if step.other_envelope is not None:
            remark = "keep_for" if step.is_giving_away else "already_printed"
            piece += f" ({words(remark, holder=self._name_of(step.other_envelope))})"
        return Line(words(step.action), piece)

    def _name_of(self, envelope: str) -> str:
        """With its code, if the name alone does not tell which it is."""
        name, code = self.labels[envelope]
        holder = self.holders.get(envelope)
        entry = holder.entry if isinstance(holder, Envelope) else holder
        return f"{name} {code}" if entry and self.game.family[entry].name else name

    def _line_of_pages(self, key: str, replaced: Sequence[int], piece: str) -> Line:
        composed = self.ready[key]
        leaves = leaves_of(composed, settings_of(composed.piece, self.game))
        pages = [page for number in replaced for page in leaves[number].pages]
        marks = ", ".join(mark for page in pages for mark in composed.versions[page - 1])
        lead, rest = ("replace_pages", "new_pages") if pages[1:] else ("replace_page", "new_page")
        numbers = ", ".join(map(str, pages))
        return Line(self.words(lead, pages=numbers), self.words(rest, piece=piece, marks=marks))

    def _whose_file(self, step: Step) -> Holder | None:
        """The character whose player's file this step puts out of date, if there is one."""
        envelope, types = step.spot.envelope, {piece_type.name: piece_type for piece_type in TYPES}
        piece_type = types.get(step.spot.piece_type)
        if not (piece_type and piece_type.place_in_player_file):
            return None
        entry, holder = self.game.by_id.get(step.copies.entry), self.holders.get(envelope)
        if entry and holder:
            return self.game.readers.player(entry, holder)
        # What the game no longer has was in the file, unless it lay under a seal.
        owner, *inner = envelope.split(">")
        return self.holders.get(owner) if all(part.endswith("/") for part in inner) else None
