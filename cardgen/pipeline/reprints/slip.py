"""The reprint slip, which says what to do with each envelope."""

from collections import defaultdict
from collections.abc import Mapping, Sequence

from cardgen.compose.formats import settings_of
from cardgen.compose.leaves import leaves_of
from cardgen.compose.tile import Composed
from cardgen.model.entries import Character
from cardgen.model.game import Game
from cardgen.model.holding import Envelope
from cardgen.pieces.binder.blocks import Block, Checklist, Line, Section, listed, plain_lines
from cardgen.pieces.catalogue import TYPES
from cardgen.pipeline.reprints.changes import Comparison, Step
from cardgen.pipeline.reprints.record import NOBODY, EnvelopeLabel, envelope_id
from cardgen.press.file_names import file_names

ACTIONS = ("take_out", "replace", "put_in", "lay")


def slip_sections(
    game: Game, comparison: Comparison, steps: Sequence[Step], ready: Mapping[str, Composed]
) -> list[Section]:
    """`ready` has the pieces by their keys."""
    slip, words = _Slip(game, comparison, ready), game.words
    sections = [
        Section(words("slip"), slip.envelope_blocks(steps), note=words("slip_note")),
        Section(words("send_again"), slip.file_blocks(steps), note=words("send_again_note")),
    ]
    return [section for section in sections if section.blocks]


class _Slip:
    def __init__(self, game: Game, comparison: Comparison, ready: Mapping[str, Composed]) -> None:
        self.game, self.words, self.ready = game, game.words, ready
        self.holders = {envelope_id(holder): holder for holder in game.all_holders()}
        self.old_labels = comparison.on_paper.envelopes
        spares = {NOBODY: EnvelopeLabel(self.words("spare"), "")}
        self.labels = self.old_labels | comparison.wanted.envelopes | spares

    def envelope_blocks(self, steps: Sequence[Step]) -> list[Block]:
        lines: dict[str, list[Line]] = defaultdict(list)
        for step in sorted(steps, key=lambda step: ACTIONS.index(step.action)):
            lines[step.spot.envelope].append(self._line(step))
        # In the order in which the new paper comes off the printer.
        envelopes = (one for one in dict.fromkeys([*self.holders, *lines]) if one in lines)
        return [
            Block(Checklist(*self.labels[one], lines[one], note=self._note(one)))
            for one in envelopes
        ]

    def file_blocks(self, steps: Sequence[Step]) -> list[Block]:
        players = set(map(self._whose_file, steps))
        lines = []
        for character, file in file_names(self.game.all(Character)).items():
            if character in players and self.game.gets_paper(character):
                player = f" ({character.player})" if character.player else ""
                lines.append(f"{character.name}{player}: players/{file}.pdf")
        return plain_lines(lines)

    def _note(self, envelope: str) -> str:
        notes, holder, label = [], self.holders.get(envelope), self.labels[envelope]
        if (old := self.old_labels.get(envelope, label)) != label:
            notes.append(self.words("was_labelled", label=" ".join(old)))
        if isinstance(holder, Envelope) and holder.count > 1:
            notes.append(self.words("several_envelopes", count=holder.count))
        return " ".join(notes)

    def _line(self, step: Step) -> Line:
        words, copies = self.words, step.copies
        title = copies.title
        if copies.lies_on and step.action != "take_out":
            title = words("on_top_of", cover=title, covered=copies.lies_on)
        piece = listed(title, copies.code, step.number)
        if step.leaves is not None:
            return self._line_of_pages(step.spot.key, step.leaves, piece)
        if step.other_envelope is not None:
            remark = "keep_for" if step.action == "take_out" else "already_printed"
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

    def _whose_file(self, step: Step) -> object:
        """The character whose player's file this step puts out of date, if there is one."""
        envelope, key = step.spot
        if not any(one.place_in_player_file and key.startswith(f"{one.name}/") for one in TYPES):
            return None
        entry, holder = self.game.by_id.get(step.copies.entry), self.holders.get(envelope)
        if entry and holder:
            return self.game.readers.player(entry, holder)
        # What the game no longer has may have been in the file.
        return self.holders.get(envelope.partition(">")[0])
