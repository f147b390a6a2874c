"""What earlier builds laid out. Anything damaged or missing is simply made again.

A build holds what it uses in memory and writes only once it has succeeded, so a failed build
changes nothing and another build cannot pull a file from under it.
"""

import gzip
import json
import zlib
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, TypeVar

from cardgen.saving import when_free
from cardgen.text import digest

T = TypeVar("T")
INDEX = "index.json.gz"


class Cache:
    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder
        self.batches: dict[str, bytes] = {}
        self._values: dict[str, Any] = {}
        self._used: dict[str, Any] = {}
        self._used_batches: set[str] = set()
        self._unsaved: set[str] = set()
        self.is_dirty = False
        if folder:
            # gzip's checksum is what notices a damaged index.
            with suppress(OSError, EOFError, ValueError, zlib.error):
                self._values = dict(json.loads(gzip.decompress((folder / INDEX).read_bytes())))

    def get(self, key: str) -> Any:
        if (value := self._values.get(key)) is not None:
            self._used[key] = value
        return value

    def put(self, key: str, value: Any) -> None:
        self._values[key] = self._used[key] = value
        self.is_dirty = True

    def remember(self, key: str, make: Callable[[], T]) -> T:
        """`make()`, which must give plain JSON data, unless the cache has it."""
        if self.get(key) is None:
            self.put(key, make())
        value: T = self._values[key]
        return value

    def add_batch(self, pdf: bytes) -> str:
        name = digest(pdf)
        self.batches[name] = pdf
        self._used_batches.add(name)
        self._unsaved.add(name)
        return name

    def has_batch(self, name: str) -> bool:
        if name not in self.batches and self.folder and name.isalnum():
            with suppress(OSError):
                if digest(pdf := (self.folder / f"{name}.pdf").read_bytes()) == name:
                    self.batches[name] = pdf
        self._used_batches.add(name)
        return name in self.batches

    def snapshot(self) -> "Cache":
        """A copy that another thread may read."""
        copy = Cache()
        copy._values, copy.batches = dict(self._values), dict(self.batches)
        return copy

    def learn_from(self, other: "Cache") -> None:
        """Takes what only the other has. A full build drops what it does not use."""
        new_batches = other.batches.keys() - self.batches.keys()
        self.is_dirty |= not other._values.keys() <= self._values.keys()
        self._values = other._values | self._values
        self.batches |= other.batches
        self._unsaved |= new_batches

    def forget_unused(self) -> None:
        self.is_dirty |= len(self._used) != len(self._values)
        self._values, self._used = self._used, {}
        self.batches = {
            name: pdf for name, pdf in self.batches.items() if name in self._used_batches
        }
        self._used_batches = set()

    def save(self, *, prune: bool) -> None:
        assert self.folder
        if prune:
            self.forget_unused()
            for path in self.folder.glob("[0-9a-f]" * 32 + ".pdf"):
                if path.stem not in self.batches:
                    when_free(path.unlink)
        for name in self._unsaved & self.batches.keys():
            when_free((self.folder / f"{name}.pdf").write_bytes, self.batches[name])
        if self.is_dirty:
            when_free(
                (self.folder / INDEX).write_bytes,
                gzip.compress(json.dumps(self._values).encode(), 1, mtime=0),
            )
