"""An edit of a field, and what the writer for each kind of file must do."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from cardgen.edit.forms.controls import Control
from cardgen.edit.forms.respelling import respelt
from cardgen.edit.raw_values import RawValue
from cardgen.edit.writers.losses import Extent
from cardgen.edit.writers.splices import Range, Splices
from cardgen.edit.writers.yaml.spans import Comment
from cardgen.load.nodes import Node


@dataclass(frozen=True)
class Edit:
    """Of one field."""

    # As the file spells it, or should.
    key: str
    control: Control
    # The value as the file has it, and as the form has it now.
    typed: RawValue
    shown: Any

    @cached_property
    def old(self) -> RawValue:
        return self.control.written(self.control.shown(self.typed))

    @cached_property
    def new(self) -> RawValue:
        return self.control.written(self.shown)

    @cached_property
    def respelt(self) -> RawValue:
        """The new value, spelt as the file spells the old one."""
        return respelt(self.control, self.typed, self.shown)


# By the field's own name.
Edits = Mapping[str, Edit]
# The keys that lead to a field, and where it is written.
Fields = Iterator[tuple[tuple[str, ...], Range]]


class Writer(ABC):
    @abstractmethod
    def changed(self, record: Node, edits: Edits) -> Splices: ...

    @abstractmethod
    def without(self, record: Node) -> Splices: ...

    @abstractmethod
    def with_new(self, entries: Sequence[Edits], last: Node | None) -> Splices:
        """After the file's `last` record."""

    @abstractmethod
    def extents(self, record: Node, edits: Edits) -> Iterator[Extent]:
        """The text that these edits may change."""

    @abstractmethod
    def extents_around(self, record: Node | None) -> Iterator[Extent]:
        """The text that may change when this record is removed, or others are added after it."""

    @abstractmethod
    def fields(self, record: Node, *, nested: bool) -> Fields:
        """In the order of the text. With `nested`, the keys within a field count as fields too."""

    def headings(self) -> Fields:
        return iter(())

    def comments(self) -> Iterable[Comment]:
        return ()

    def tidied(self, content: bytes) -> bytes:
        """The changed file, without whatever the changes have left dangling."""
        return content
