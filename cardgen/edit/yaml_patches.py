"""The least change to a YAML text that turns one value into another."""

import re
from collections.abc import Iterator, Sequence
from typing import TypeGuard

from cardgen.edit import yaml_text
from cardgen.edit.splices import SourceText, Splice, Unwritable
from cardgen.edit.typed import Typed
from cardgen.edit.yaml_spans import Span
from cardgen.edit.yaml_text import Spelt, in_brackets, pair_in_brackets
from cardgen.load.fields.form import key_of

Splices = Iterator[Splice]
BLOCK_HEAD = re.compile(r"[|>][-+0-9]*")
FIRST_INDENT = re.compile(r"[\r\n]( *)\S")


class Patcher:
    """With `plainly`, a value is replaced whole and on one line, which nothing near can upset."""

    def __init__(self, source: SourceText, *, plainly: bool) -> None:
        self.source, self.text, self.plainly = source, source.text, plainly

    def patched(self, span: Span, old: Typed, new: Typed) -> Splices:
        if old == new:
            return
        if not self.plainly and span.kind != "list" and _is_of_one(old) and _is_of_one(new):
            # It was written without brackets, and stays so if it still reads back as one.
            old, new = old[0], new[0]
        if self.plainly:
            yield from self.replaced(span, new)
        elif isinstance(old, list) and isinstance(new, list) and _spells_out(span, old):
            yield from self._patched_list(span, old, new)
        elif isinstance(old, dict) and isinstance(new, dict) and _spells_out(span, old):
            yield from self._patched_mapping(span, old, new)
        else:
            yield from self.replaced(span, new)

    def with_field(self, mapping: Span, key: str, old: Typed, new: Typed) -> Splices:
        """Sets, adds or removes one pair."""
        index = index_of(mapping, key)
        if index is None:
            # With nothing new, this blanks a field that is merged in from an anchor.
            yield self.appended(mapping, key, new or "")
        elif new:
            yield from self.patched(mapping.pairs[index][1], old, new)
        elif self._can_lose(mapping, index):
            yield self.removed(mapping, index, index + 1)
        else:
            yield from self.replaced(mapping.pairs[index][1], "")

    def replaced(self, span: Span, new: Typed) -> Splices:
        head, body = self._spelt(span, new)
        # A comment stays on its line, and lines of the new value go below that.
        below = self.source.line_end(span.lead).start()
        if span.start > below:
            yield Splice(span.lead, span.lead, head and f" {head}")
            yield Splice(below, self.source.line_end(span.end).start(), body)
            return
        block_head = span.style in ("|", ">") and BLOCK_HEAD.match(self.text, span.start)
        end = block_head.end() if block_head else span.end
        if head and span.end > span.start:
            yield Splice(span.start, end, head)
        else:
            yield Splice(span.lead, end, head and f" {head}")
        below = self.source.line_end(end).start()
        if body or block_head:
            yield Splice(below, max(span.end, below), body)

    def appended(self, mapping: Span, key: str, value: Typed) -> Splice:
        if mapping.is_flow:
            return self._in_brackets(mapping, len(mapping.children), pair_in_brackets(key, value))
        indent = self.indent_of(mapping)
        if self.plainly:
            return self.below(mapping, f"\n{' ' * indent}{pair_in_brackets(key, value)}")
        return self.below(mapping, yaml_text.pair_lines(key, value, indent))

    def inserted(self, span: Span, index: int, values: Sequence[Typed], gap: str = "") -> Splice:
        if span.is_flow:
            return self._in_brackets(span, index, ", ".join(map(in_brackets, values)))
        indent = self.indent_of(span)
        lines = "".join(
            f"\n{' ' * indent}- {in_brackets(one)}"
            if self.plainly
            else yaml_text.member_lines(one, indent)
            for one in values
        )
        if index:
            return self.below(span.children[index - 1], gap + lines)
        return Splice(span.start, span.start, f"{lines.lstrip()}\n{' ' * indent}")

    def removed(self, span: Span, first: int, stop: int) -> Splice:
        """Takes out these members of a list, or pairs of a mapping."""
        step = 2 if span.kind == "mapping" else 1
        before, gone = span.children[: first * step], span.children[first * step : stop * step]
        after = span.children[stop * step :]
        if span.is_flow and after:
            return Splice(gone[0].lead, after[0].lead)
        if span.is_flow:
            return Splice(before[-1].end if before else gone[0].lead, gone[-1].end)
        start = gone[0].dash if span.kind == "list" else gone[0].lead
        if not self.text[self.source.line_start(start) : start].strip():
            return self.whole_lines(start, gone[-1].end)
        if not after:
            raise Unwritable
        return Splice(start, after[0].dash)

    def whole_lines(self, start: int, end: int) -> Splice:
        return Splice(self.source.line_start(start), self.source.line_end(end).end())

    def below(self, span: Span, lines: str) -> Splice:
        end = self.source.line_end(span.end).start()
        return Splice(end, end, lines)

    def indent_of(self, collection: Span) -> int:
        return collection.start - self.source.line_start(collection.start)

    def _spelt(self, span: Span, new: Typed) -> Spelt:
        assert span.parent
        is_in_brackets, indent = span.parent.is_flow, self.indent_of(span.parent)
        if not new and span.parent.kind == "mapping" and not is_in_brackets:
            return Spelt("")
        if isinstance(new, str) and not (self.plainly or is_in_brackets):
            own_indent = FIRST_INDENT.search(self.text, span.start, span.end)
            if span.style in ("|", ">") and own_indent and yaml_text.can_be_a_block(new):
                return yaml_text.block(new, len(own_indent[1]))
            if "\n" in new:
                return yaml_text.spelt(new, indent)
        if isinstance(new, str):
            return Spelt(yaml_text.scalar(new, in_brackets=is_in_brackets, style=span.style))
        if self.plainly or is_in_brackets or span.is_flow:
            return Spelt(in_brackets(new))
        if span.parent.kind == "list" and isinstance(new, dict):
            head, newline, rest = yaml_text.member_lines(new, indent)[1:].partition("\n")
            return Spelt(head[indent + len("- ") :], newline + rest)
        return yaml_text.spelt(new, indent)

    def _patched_list(self, span: Span, old: list[Typed], new: list[Typed]) -> Splices:
        shorter = min(len(old), len(new))
        same_at_end = next((n for n in range(shorter) if old[-1 - n] != new[-1 - n]), shorter)
        paired = shorter - same_at_end
        for child, before, after in zip(span.children, old[:paired], new, strict=False):
            yield from self.patched(child, before, after)
        if len(new) > len(old):
            yield self.inserted(span, paired, new[paired : len(new) - same_at_end])
        elif len(new) < len(old):
            yield self.removed(span, paired, len(old) - same_at_end)

    def _patched_mapping(self, span: Span, old: dict[str, Typed], new: dict[str, Typed]) -> Splices:
        gone, added = [key for key in old if key not in new], [key for key in new if key not in old]
        if len(gone) == len(added) == 1 and list(old).index(gone[0]) == list(new).index(added[0]):
            key, value = span.pairs[index_of(span, gone[0]) or 0]
            yield Splice(key.start, key.end, in_brackets(added[0]))
            yield from self.patched(value, old[gone[0]], new[added[0]])
            old, new = old | {added[0]: new[added[0]]}, new | {gone[0]: old[gone[0]]}
        for name in old | new:
            if name not in old or old[name] != new.get(name):
                yield from self.with_field(span, name, old.get(name, ""), new.get(name, ""))

    def _can_lose(self, mapping: Span, index: int) -> bool:
        """Not if that would lose a comment, or bring back a field that is merged in."""
        value = mapping.pairs[index][1]
        around = [(value.lead, value.start), (value.end, self.source.line_end(value.end).start())]
        if value.style in ("|", ">"):
            around.append((value.start, self.source.line_end(value.start).start()))
        if index == 0 and len(mapping.pairs) > 1:
            around.append((value.end, mapping.pairs[1][0].start))
        is_commented = any("#" in self.text[start:end] for start, end in around)
        return not is_commented and index_of(mapping, "<<") is None

    def _in_brackets(self, span: Span, index: int, text: str) -> Splice:
        at = span.children[index - 1].end if index else span.start + 1
        return Splice(at, at, f", {text}" if index else text + ", " * bool(span.children))


def index_of(mapping: Span, key: str) -> int | None:
    keys = [one.text for one in mapping.children[::2]]
    alike = (n for n, one in enumerate(keys) if key_of(one) == key_of(key))
    return keys.index(key) if key in keys else next(alike, None)


def _is_of_one(value: Typed) -> TypeGuard[list[Typed]]:
    return isinstance(value, list) and len(value) == 1


def _spells_out(span: Span, value: list[Typed] | dict[str, Typed]) -> bool:
    """Whether the span has a child for each part of the value."""
    if isinstance(value, list):
        return span.kind == "list" and len(span.children) == len(value)
    return span.kind == "mapping" and all(index_of(span, key) is not None for key in value)
