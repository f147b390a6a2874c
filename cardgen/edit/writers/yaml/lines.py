"""The lines of a YAML text with their comments, and which of them go when a value does."""

import re
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import groupby

from cardgen.edit.writers.splices import Range, SourceText, Splice
from cardgen.edit.writers.yaml.spans import Comment, Span, comments_in, texts_in

COMMENT_LINE = re.compile(r"(?:[ \t]*(?:\r\n?|\n))+([ \t]*)#[^\r\n]*")


class Lines:
    """`yaml` is the whole of the source's text, or the front matter that it starts with."""

    def __init__(self, source: SourceText, yaml: str) -> None:
        self.source, self.text, self.yaml = source, source.text, yaml

    def start(self, position: int) -> int:
        return self.source.line_start(position)

    def end(self, position: int) -> int:
        return self.source.line_end(position).start()

    def column(self, position: int) -> int:
        return position - self.start(position)

    def is_first(self, position: int) -> bool:
        """Whether only spaces come before it on its line."""
        return not self.text[self.start(position) : position].strip()

    def is_last(self, position: int) -> bool:
        """Whether only spaces and a comment follow it on its line."""
        return position >= self.end_of_values(position)

    def comment(self, position: int) -> Comment | None:
        return comments_in(self.yaml).get(self.start(position))

    def end_of_values(self, position: int) -> int:
        """Where its line ends, without any comment and the spaces before that."""
        start, comment = self.start(position), self.comment(position)
        return start + len(
            self.text[start : comment.start if comment else self.end(start)].rstrip()
        )

    def end_of_comments(self, position: int, deeper_than: int = -1) -> int:
        """Where its line ends, or the last of the comments just below it."""
        end = self.end(position)
        while (below := COMMENT_LINE.match(self.yaml, end)) and len(below[1]) > deeper_than:
            end = below.end()
        return end

    def comments_between(self, start: int, end: int) -> Iterator[Range]:
        """Those that have a line to themselves."""
        comments = (self.comment(line) for line, _ in self._line_by_line(start, end))
        return (comment[:2] for comment in comments if comment and comment.is_alone)

    def erased(self, ranges: Iterable[Range]) -> list[Splice]:
        """A line that has nothing left goes, with the comment beside it.

        A comment on a line of its own stays, unless it is itself one of the ranges.
        """
        ranges = set(ranges)
        pieces = sorted(piece for stretch in ranges for piece in self._line_by_line(*stretch))
        splices, emptied = [], []
        for line, on_line in groupby(pieces, lambda piece: self.start(piece[0])):
            cuts, stop = list(on_line), self.end_of_values(line)
            if (comment := self.comment(line)) and comment.is_alone and comment[:2] not in ranges:
                continue
            edges = [line, *(edge for cut in cuts for edge in cut), stop]
            left = "".join(self.text[a:b] for a, b in zip(edges[::2], edges[1::2], strict=True))
            if not left.strip():
                emptied.append(line)
            elif not left.strip(" -"):
                # The dash is that of the list around, which goes on below.
                splices.append(Splice(line + len(left.rstrip()), self.end(line)))
            else:
                splices += [Splice(start, min(end, stop)) for start, end in cuts if start < stop]
        for first, last in self._runs(emptied):
            splices += [self._whole_lines(first, last), *self._outdented(first, last)]
        return splices

    def _line_by_line(self, start: int, end: int) -> Iterator[Range]:
        while (line_end := self.source.line_end(start)).start() < end:
            yield start, line_end.start()
            start = line_end.end()
        yield start, end

    def _runs(self, lines: list[int]) -> list[Range]:
        runs: list[Range] = []
        for line in lines:
            follows = runs and self.source.line_end(runs[-1][1]).end() == line
            runs.append((runs.pop()[0] if follows else line, line))
        return runs

    def _whole_lines(self, first: int, last: int) -> Splice:
        """With the line end above them if that is as good, as new lines go in at a line's end."""
        below = self.source.line_end(last)
        above = next((end for end in ("\r\n", "\n", "\r") if self.text.endswith(end, 0, first)), "")
        if above and below[0] in (above, ""):
            return Splice(first - len(above), below.start())
        return Splice(first, below.end())

    def _outdented(self, first: int, last: int) -> Iterator[Splice]:
        """A comment that comes to stand under a block of text must not become part of it."""
        below = COMMENT_LINE.match(self.yaml, self.end(last))
        if below and (block := self._blocks.get(len(self.text[:first].rstrip()))):
            assert block.parent
            indent = self.column(block.parent.start)
            if len(below[1]) > indent:
                yield Splice(below.start(1) + indent, below.end(1))

    @cached_property
    def _blocks(self) -> dict[int, Span]:
        """By where they end."""
        return {span.end: span for span in texts_in(self.yaml) if span.is_block}
