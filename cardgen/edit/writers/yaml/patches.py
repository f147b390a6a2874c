"""The least change to a YAML text that turns one value into another."""

from collections.abc import Mapping, Sequence
from textwrap import indent as indented

from cardgen.edit.raw_values import RawValue, is_same
from cardgen.edit.writers.matching import origins
from cardgen.edit.writers.splices import Splice, Splices
from cardgen.edit.writers.yaml import spelling
from cardgen.edit.writers.yaml.lines import Lines
from cardgen.edit.writers.yaml.members import AddedMember, KeptMember, Members
from cardgen.edit.writers.yaml.spans import BLOCK_HEAD, Span
from cardgen.edit.writers.yaml.spelling import FIRST_INDENT, YamlText, in_brackets, pair_in_brackets
from cardgen.edit.writers.yaml.wrapping import reworded
from cardgen.load.fields.field_reader import key_of

MERGE = "<<"


class Patcher:
    """With `plainly`, whatever is new is spelt on one line, which nothing near can upset."""

    def __init__(self, lines: Lines, *, plainly: bool) -> None:
        self.lines, self.text, self.plainly = lines, lines.text, plainly

    def patched(self, span: Span, old: RawValue, new: RawValue) -> Splices:
        if is_same(old, new):
            return
        if span.kind in ("list", "mapping") and not new and not span.is_braceless:
            yield from Members(self.lines, span).rearranged([])
        elif isinstance(old, list) and isinstance(new, list) and span.kind == "list":
            yield from self._patched_list(span, old, new)
        elif isinstance(old, dict) and isinstance(new, dict) and self._can_hold(span, old, new):
            yield from self._patched_mapping(span, old, new)
        elif isinstance(old, dict) and isinstance(new, list) and span.kind == "mapping":
            yield from self._put_in_a_list(span, old, new)
        else:
            yield from self.replaced(span, new)

    def with_fields(
        self, mapping: Span, values: Mapping[str, tuple[RawValue, RawValue]]
    ) -> Splices:
        """Each key with its old and new value. One that is cleared stays, to keep its place."""
        added = []
        for key, (old, new) in values.items():
            if (index := index_of(mapping, key)) is not None:
                yield from self.patched(mapping.pairs[index][1], old, new)
            else:
                # With nothing new, this blanks a field that is merged in from an anchor.
                added.append(self.pair(mapping, key, new))
        yield from self.appended(mapping, added)

    def appended(self, span: Span, added: Sequence[AddedMember]) -> Splices:
        if added:
            members = Members(self.lines, span)
            yield from members.rearranged([*map(KeptMember, range(len(members.ranges))), *added])

    def pair(self, mapping: Span, key: str, value: RawValue) -> AddedMember:
        if mapping.is_flow or self.plainly:
            return AddedMember(pair_in_brackets(key, value))
        return AddedMember(spelling.pair_lines(key, value, self._indent_of(mapping)).lstrip())

    def member(self, span: Span, value: RawValue) -> AddedMember:
        if span.is_flow or self.plainly:
            return AddedMember("- " * (not span.is_flow) + in_brackets(value))
        return AddedMember(spelling.member_lines(value, self._indent_of(span)).lstrip())

    def replaced(self, span: Span, new: RawValue) -> Splices:
        """A comment stays on its line, and lines of the new value go below that."""
        lines, (head, body) = self.lines, self._spelt(span, new)
        is_in_lines = span.kind in ("list", "mapping") and not span.is_flow
        is_below = span.start > lines.end(span.lead) and not (span.parent and span.parent.is_flow)
        if is_below and (is_in_lines or ((body or not head) and not lines.comment(span.end))):
            yield Splice(span.lead, span.lead, head and f" {head}")
            yield Splice(lines.end(span.lead), lines.end(span.lead), body)
            yield from lines.erased([(span.start, span.end)])
            return
        block_head = span.is_block and BLOCK_HEAD.match(self.text, span.start)
        end = block_head.end() if block_head else span.end
        end = lines.end_of_values(span.start) if is_in_lines else end
        if span.end > span.start and (head or is_below):
            yield Splice(span.start, end, head)
        else:
            yield Splice(span.lead, end, ":" * span.lacks_colon + (head and f" {head}"))
        below = lines.end(end)
        if body or block_head:
            yield Splice(below, max(span.end, below) if block_head else below, body)
        if is_in_lines and span.end > below:
            yield from lines.erased([(lines.source.line_end(end).end(), span.end)])

    def _indent_of(self, collection: Span) -> int:
        return self.lines.column(collection.start)

    def _spelt(self, span: Span, new: RawValue) -> YamlText:
        assert span.parent
        is_in_brackets, indent = span.parent.is_flow, self._indent_of(span.parent)
        if not new and span.parent.kind == "mapping" and not is_in_brackets:
            return YamlText("")
        if isinstance(new, str) and not (self.plainly or is_in_brackets):
            if wrapped := reworded(span, self.text, new):
                return wrapped
            own_indent = FIRST_INDENT.search(self.text, span.start, span.end)
            if span.is_block and own_indent and spelling.can_be_a_block(new):
                head = self.text[span.start : span.end].split()[0] if span.style == "|" else "|"
                return spelling.block(new, len(own_indent[1]))._replace(head=head)
            if "\n" in new:
                return spelling.spelt(new, indent)
        if isinstance(new, str):
            return YamlText(spelling.scalar(new, in_brackets=is_in_brackets, style=span.style))
        if self.plainly or is_in_brackets or span.is_flow:
            return YamlText(in_brackets(new))
        if span.parent.kind == "list" and isinstance(new, dict):
            head, newline, rest = spelling.member_lines(new, indent)[1:].partition("\n")
            if not head.endswith("|") or not self.lines.comment(span.end):
                return YamlText(head[indent + len("- ") :], newline + rest)
        return spelling.spelt(new, indent)

    def _patched_list(self, span: Span, old: list[RawValue], new: list[RawValue]) -> Splices:
        if len(span.children) != len(old):
            yield from self.replaced(span, new)
            return
        found = origins(list(map(repr, old)), list(map(repr, new)))
        yield from Members(self.lines, span).rearranged(
            [
                self.member(span, value)
                if index is None
                else KeptMember(index, list(self.patched(span.children[index], old[index], value)))
                for index, value in zip(found, new, strict=True)
            ]
        )

    def _can_hold(self, span: Span, old: dict[str, RawValue], new: dict[str, RawValue]) -> bool:
        """Whether changes to its own pairs can do it. They cannot take out what is merged in."""
        own, gone = set(_keys_of(span)), old.keys() - new.keys()
        if span.kind != "mapping" or not gone <= own <= {*old, MERGE}:
            return False
        # Taking out a pair may uncover a merged one, so the second try writes them all out.
        if MERGE in own:
            return not (gone and self.plainly)
        return not span.is_braceless or len(new) == 1

    def _patched_mapping(
        self, span: Span, old: dict[str, RawValue], new: dict[str, RawValue]
    ) -> Splices:
        own, pairs = _keys_of(span), span.pairs
        # What is merged in from an anchor is written out only if it changes.
        keys = [key for key in new if key in own or key not in old or old[key] != new[key]]
        if MERGE in own:
            keys.insert(own.index(MERGE), MERGE)
        wanted: list[KeptMember | AddedMember] = []
        for index, name in zip(origins(own, keys), keys, strict=True):
            if index is None:
                wanted.append(self.pair(span, name, new[name]))
                continue
            (key, value), splices = pairs[index], []
            if name != own[index]:
                spelt = spelling.scalar(name, in_brackets=span.is_flow, style=key.style)
                splices.append(Splice(key.start, key.end, spelt))
            if name != MERGE:
                splices += self.patched(value, old[own[index]], new[name])
            wanted.append(KeptMember(index, splices))
        yield from Members(self.lines, span).rearranged(wanted)

    def _put_in_a_list(self, span: Span, old: dict[str, RawValue], new: list[RawValue]) -> Splices:
        """A lone mapping gets neighbours, and keeps its own lines."""
        end = span.end if span.is_flow else self.lines.end(span.end)
        column, members = self._indent_of(span), []
        for index, value in zip(origins([repr(old)], list(map(repr, new))), new, strict=True):
            if index is None:
                members.append(self.member(span, value).text)
                continue
            text = self.lines.source.excerpt(span.start, end, self.patched(span, old, value))
            members.append(text if span.is_flow else f"-{indented(text, '  ')[1:]}")
        between = ", " if span.is_flow else "\n" + " " * column
        text = between.join(members)
        yield Splice(span.start, end, f"[{text}]" if span.is_flow else text)


def index_of(mapping: Span, key: str) -> int | None:
    keys = [span.text for span in mapping.children[::2]]
    alike = (n for n, other in enumerate(keys) if key_of(other) == key_of(key))
    return keys.index(key) if key in keys else next(alike, None)


def _keys_of(mapping: Span) -> list[str]:
    return [key.text.strip() for key in mapping.children[::2]]
