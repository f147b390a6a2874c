"""Puts some words into a Storyteller passage, in the field where it was typed."""

from collections.abc import Callable
from typing import Any

from cardgen.diagnostics import Place
from cardgen.load.prose.references import REFERENCE
from cardgen.load.report import Mistake
from cardgen.load.secrets.passages import CLOSE, MARKER, OPEN
from cardgen.text import PASSAGE, strings_in


def with_note_hidden(shown: Any, note: str) -> Any:
    """`shown` is a field's value as its form has it, and `note` some of its open text."""
    # A heading is hidden whole, and its words are left alone in the texts beside it.
    is_whole_text = note in strings_in(shown)
    hidden = _with_each_text(
        shown, lambda text: text if is_whole_text and text != note else _hidden(text, note)
    )
    if hidden == shown:
        hint = f"type {OPEN} before the secret and {CLOSE} after it"
        raise Mistake("cardgen cannot hide this text automatically", Place(), hint)
    return hidden


def _with_each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, list):
        return [_with_each_text(member, change) for member in value]
    if isinstance(value, dict):
        return {change(key): _with_each_text(member, change) for key, member in value.items()}
    return change(value) if isinstance(value, str) else value


def _hidden(typed: str, note: str) -> str:
    """The typed text may have other spaces than the open text, and passages of its own."""
    open_text = PASSAGE.sub(lambda passage: " " * len(passage[0]), typed)
    positions = [number for number, letter in enumerate(open_text) if not letter.isspace()]
    letters = "".join(note.split())
    if (first := "".join(open_text.split()).find(letters)) < 0:
        return typed
    return with_part_hidden(typed, positions[first], positions[first + len(letters) - 1] + 1)


def with_part_hidden(typed: str, start: int, end: int) -> str:
    """It takes in the whole of any passage or reference that it cuts through."""
    for found in (*REFERENCE.finditer(typed), *PASSAGE.finditer(typed)):
        if found.start() < end and start < found.end():
            start, end = min(start, found.start()), max(end, found.end())
    return f"{typed[:start]}{OPEN}{MARKER.sub('', typed[start:end])}{CLOSE}{typed[end:]}"
