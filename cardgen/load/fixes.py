"""Mistakes that a line in game.yaml would mend, and that line, ready to paste."""

import json
import re
from collections.abc import Iterable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from cardgen.diagnostics import Diagnostic

PLAIN = re.compile(r"-?\w[\w ()+'./-]*")
# Keys that mean the same.
SPELLINGS = {"abilities": "skills", "max": "cap", "min": "lowest"}


# Keys, from the top of game.yaml.
KeyPath = tuple[str, ...]


class Fix(NamedTuple):
    path: KeyPath
    # Names to add to a list, a bound to move this far, or a value to set.
    value: tuple[str, ...] | int | str
    # If the fix lets a doubtful text print: the text to hide instead, should it be a secret.
    or_hide: str = ""


def with_fixes(
    diagnostics: list[Diagnostic],
    fixes: Mapping[Diagnostic, tuple[Fix, ...]],
    settings: Mapping[str, Any],
) -> list[Diagnostic]:
    """Ends each hint with one line that holds all the fixes under its key, and what was there.

    Any one of those lines can be pasted, and the rest are the same. A mistake that is made in many
    entries is told once. A fix that might print a secret is offered alone, each time.
    """
    together = _mended(
        settings, (fix for some in fixes.values() for fix in some if not fix.or_hide)
    )
    result, told = [], set()
    for diagnostic in diagnostics:
        if not (mend := fixes.get(diagnostic)):
            result.append(diagnostic)
        elif mend[0].or_hide or (diagnostic.message, mend) not in told:
            told.add((diagnostic.message, mend))
            mended = _mended(settings, mend) if mend[0].or_hide else together
            keys = list(dict.fromkeys(fix.path[0] for fix in mend))
            taken = " and ".join(f"{key}:" for key in keys if key in settings)
            verb = f"replace {taken} in game.yaml with" if taken else "add to game.yaml"
            lines = [f"{key}: {_in_one_line(mended[key])}" for key in keys]
            block = "\n" + "\n".join(lines) if lines[1:] else f"  {lines[0]}"
            hint = f"{diagnostic.hint}, {verb}:{block}"
            result.append(diagnostic._replace(hint=hint))
    return result


def _mended(settings: Mapping[str, Any], fixes: Iterable[Fix]) -> dict[str, Any]:
    mended = deepcopy(dict(settings))
    for fix in fixes:
        apply_fix(fix, mended)
    return mended


def apply_fix(fix: Fix, settings: dict[str, Any]) -> None:
    *parents, last = fix.path
    for key in parents:
        key = _as_spelt(key, settings)
        if not isinstance(settings.get(key), dict):
            settings[key] = {}
        settings = settings[key]
    last = _as_spelt(last, settings)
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


def _as_spelt(key: str, settings: Mapping[str, Any]) -> str:
    def meaning(typed: str) -> str:
        typed = typed.lower().replace(" ", "_")
        return SPELLINGS.get(typed, typed).removesuffix("s")

    return next((own for own in settings if meaning(own) == meaning(key)), key)


def _in_one_line(value: object) -> str:
    if isinstance(value, dict):
        pairs = (f"{_in_one_line(key)}: {_in_one_line(one)}" for key, one in value.items())
        return f"{{{', '.join(pairs)}}}"
    if isinstance(value, list):
        return f"[{', '.join(map(_in_one_line, value))}]"
    return str(value) if PLAIN.fullmatch(str(value)) else json.dumps(value, ensure_ascii=False)
