"""Adds, removes and reorders the members of a YAML list or mapping, and leaves the rest alone."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.edit.writers.matching import unmoved
from cardgen.edit.writers.splices import Range, Splice, Splices
from cardgen.edit.writers.yaml.lines import Lines
from cardgen.edit.writers.yaml.spans import Span, past_space


class KeptMember(NamedTuple):
    """A member that is there already, and the changes within it."""

    position: int
    splices: Sequence[Splice] = ()


class AddedMember(NamedTuple):
    # From its "-" or key on. Further lines are indented.
    text: str
    # With the spaces before it.
    comment: str = ""
    # Whether an empty line sets it apart.
    is_apart: bool = False


class Members:
    def __init__(self, lines: Lines, span: Span) -> None:
        self.lines, self.text, self.span = lines, lines.text, span
        self.ranges = span.member_ranges

    def rearranged(self, wanted: Sequence[KeptMember | AddedMember]) -> Splices:
        """A member that moves is erased and added again, with its comments."""
        kept = [member.position for member in wanted if isinstance(member, KeptMember)]
        staying = set(kept) if kept == sorted(kept) else unmoved(kept)
        above = None
        for count, member in enumerate(wanted, 1):
            has_comma = self.span.is_flow and (count < len(wanted) or self._ends_in_a_comma())
            if isinstance(member, KeptMember) and member.position in staying:
                above = member.position
                yield from member.splices
                yield from self._with_comma(above, has_comma)
            else:
                added = self._moved(member) if isinstance(member, KeptMember) else member
                yield self._added(added, above, "," * has_comma, is_first_kept=0 in staying)
        gone = [index for index in range(len(self.ranges)) if index not in staying]
        yield from self.lines.erased(
            splice
            for index in gone
            for splice in self._to_erase(index, staying, with_comments=index in kept)
        )

    def _added(
        self, added: AddedMember, above: int | None, comma: str, *, is_first_kept: bool
    ) -> Splice:
        span, lines = self.span, self.lines
        if above is not None:
            start, end = self.ranges[above][0], self._past_comma(above)
        else:
            start = self.ranges[0][0] if self.ranges else span.start
            end = span.start + 1 if span.is_flow else span.lead
        if span.is_flow and not (lines.is_first(start) and lines.is_last(end) and self.ranges):
            text = added.text + comma
            return Splice(end, end, f" {text}" if above is not None else text + " " * bool(comma))
        indent = " " * lines.column(start)
        line = added.text + comma + added.comment
        if above is None and not lines.is_first(start):
            # The first member shares its line with the dash of the list around.
            if is_first_kept:
                return Splice(start, start, f"{line}\n{indent}")
            end = self.ranges[0][1]
        end = lines.end(end) if above is None else lines.end_of_comments(end, len(indent))
        gap = "\n" * (added.is_apart and not span.is_flow)
        return Splice(end, end, f"{gap}\n{indent}{line}")

    def _moved(self, member: KeptMember) -> AddedMember:
        (start, end), source = self.ranges[member.position], self.lines.source
        if not self.span.is_flow:
            return AddedMember(source.excerpt(start, self.lines.end(end), member.splices))
        past = self._past_comma(member.position)
        is_alone = self.lines.is_first(start) and self.lines.is_last(past)
        comment = self.text[past : self.lines.end(past)] if is_alone else ""
        return AddedMember(source.excerpt(start, end, member.splices), comment)

    def _to_erase(self, index: int, staying: set[int], *, with_comments: bool) -> Iterator[Range]:
        start, end = self.ranges[index]
        if with_comments:
            yield from self.lines.comments_between(start, end)
        if not self.span.is_flow:
            yield start, end
            return
        # It takes the space before it if it follows another member, and else the space after it.
        line, comma = self.lines.start(start), self._comma(index)
        stop = end if comma is None else comma + 1
        if any(other < index and self.ranges[other][1] > line for other in staying):
            start = line + len(self.text[line:start].rstrip())
        elif comma is not None and not self.lines.is_last(stop):
            stop = past_space(self.text, stop)
        yield start, end
        if comma is not None:
            yield end if self.text[end:comma].strip(" ") == "" else comma, stop

    def _with_comma(self, index: int, is_wanted: bool) -> Splices:
        comma, end = self._comma(index), self.ranges[index][1]
        if is_wanted and comma is None:
            yield Splice(end, end, ",")
        elif comma is not None and not is_wanted:
            yield Splice(comma, comma + 1)

    def _comma(self, index: int) -> int | None:
        if not self.span.is_flow:
            return None
        position = past_space(self.text, self.ranges[index][1])
        return position if self.text[position] == "," else None

    def _past_comma(self, index: int) -> int:
        comma = self._comma(index)
        return self.ranges[index][1] if comma is None else comma + 1

    def _ends_in_a_comma(self) -> bool:
        return bool(self.ranges) and self._comma(len(self.ranges) - 1) is not None
