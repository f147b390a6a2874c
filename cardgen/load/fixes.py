"""Mistakes that a line in game.yaml would mend, and that line, ready to paste."""

import json
import re
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic, WithFormWording, in_forms

PLAIN = re.compile(r"-?\w[\w ()+'./-]*")
# Keys that mean the same.
BOUNDS = {"max": "cap", "min": "lowest"}
SPELLINGS = {"abilities": "skills", **BOUNDS}


# Keys, from the top of game.yaml.
KeyPath = tuple[str, ...]


class Fix(NamedTuple):
    path: KeyPath
    # Names to add to a list, a bound to move this far, or a value to set.
    value: tuple[str, ...] | int | str
    # If the fix lets a doubtful text print: the text to hide instead, should it be a secret.
    or_hide: str = ""


def with_fixes(
    diagnostics: list[Diagnostic], fixes: Mapping[Diagnostic, tuple[Fix, ...]]
) -> list[Diagnostic]:
    """Ends each hint with a line for each of its keys, which holds all the fixes under that key.

    Any one of those lines can be pasted, and the rest are the same. A mistake that is made in many
    entries is told once. A fix that might print a secret is offered alone, each time.
    """
    together = as_lines(fix for some in fixes.values() for fix in some if not fix.or_hide)
    result, told = [], set()
    for diagnostic in diagnostics:
        if not (mend := fixes.get(diagnostic)):
            result.append(diagnostic)
        elif mend[0].or_hide or (diagnostic.message, diagnostic.hint, mend) not in told:
            told.add((diagnostic.message, diagnostic.hint, mend))
            by_key = as_lines(mend) if mend[0].or_hide else together
            lines = [by_key[key] for key in dict.fromkeys(fix.path[0] for fix in mend)]
            block = "\n" + "\n".join(lines) if lines[1:] else f"  {lines[0]}"
            is_shared = set(lines) != set(as_lines(mend).values())
            check = "check what follows, which covers other errors too, and " * is_shared
            button = (
                'press "It is for players"'
                if mend[0].or_hide
                else 'press "Do that for me" to change the settings'
            )
            hint = WithFormWording(
                f"{diagnostic.hint}, {check}add to game.yaml:{block}",
                in_forms=f"{in_forms(diagnostic.hint)}, {button}",
            )
            result.append(diagnostic._replace(hint=hint))
    return result


def as_lines(fixes: Iterable[Fix]) -> dict[str, str]:
    """By their key. They say only what is new, as a key that is written twice adds to itself."""
    settings: dict[str, Any] = {}
    for fix in fixes:
        apply_fix(fix, settings)
    return {key: f"{key}: {_in_one_line(value)}" for key, value in settings.items()}


def apply_fix(fix: Fix, settings: dict[str, Any]) -> None:
    *parents, last = fix.path
    for key in parents:
        # A column that is headed "Item" is not the section for items.
        sections = (
            own for own, value in settings.items() if not (value and isinstance(value, str))
        )
        key = _as_spelt(key, sections)
        if not isinstance(settings.get(key), dict):
            settings[key] = {}
        settings = settings[key]
    last = _as_spelt(last, settings, has_text=isinstance(fix.value, str))
    old = settings.get(last)
    if isinstance(fix.value, str):
        settings[last] = fix.value
    elif isinstance(fix.value, int):
        is_further = not isinstance(old, int) or abs(fix.value) > abs(old)
        settings[last] = fix.value if is_further else old
    else:
        names = old if isinstance(old, list) else [old] if old else []
        if isinstance(old, str) and not fix.or_hide:
            names = re.split(", ?", old)
        settings[last] = [*filter(None, names), *(new for new in fix.value if new not in names)]


def is_same_key(one: str, other: str, has_text: bool) -> bool:
    """A key with text for its value may be a heading, and "Note" is not the column "Notes"."""

    def meaning(typed: str) -> str:
        typed = typed.lower().replace(" ", "_")
        if has_text:
            return BOUNDS.get(typed, typed)
        return SPELLINGS.get(typed, typed).removesuffix("s")

    return meaning(one) == meaning(other)


def _as_spelt(key: str, keys: Iterable[str], *, has_text: bool = False) -> str:
    return next((own for own in keys if is_same_key(own, key, has_text)), key)


def _in_one_line(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_in_one_line(key)}: {_in_one_line(member)}" for key, member in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_in_one_line, value))}]"
    is_plain = PLAIN.fullmatch(text := str(value)) and text.count("(") == text.count(")")
    return text if is_plain and text != "null" else json.dumps(value, ensure_ascii=False)
