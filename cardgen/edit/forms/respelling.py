"""A form's new value, spelt as the file spells the old one.

A file may give two skills as `[Brawl 3, Dodge 1]`, as a mapping or as a line of text. The form
shows them all alike, and its own spelling would rewrite members that nobody touched.
"""

from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeGuard

from cardgen.edit.forms.controls import Control, Group, Named, Several, WrongShape, fitted
from cardgen.edit.raw_values import RawValue, on_one_line, tidied
from cardgen.edit.writers.matching import origins
from cardgen.load.fields.field_reader import key_of
from cardgen.load.fields.values import is_bulleted
from cardgen.load.report import Mistake

Listed = Several | Named
# A list or a mapping. A *slice* is one that holds a single member of a longer one.
Collection = list[RawValue] | dict[str, RawValue]


def respelt(control: Control, typed: RawValue, shown: Any) -> RawValue:
    """What `typed` becomes, so that the control shows `shown`."""
    if fitted(control, typed)[1] == shown:
        return typed
    if not (usual := control.written(shown)):
        return "" if typed else typed
    spellings = _spellings(control, typed, shown)
    return next((spelling for spelling in spellings if reads_as(control, spelling, usual)), usual)


def reads_as(control: Control, typed: RawValue, written: RawValue) -> bool:
    control, shown = fitted(control, typed)
    try:
        return (written or "") in (typed, control.written(shown) or "")
    except Mistake:
        return False


def _spellings(control: Control, typed: RawValue, shown: Any) -> Iterator[RawValue]:
    if isinstance(control, Group) and isinstance(typed, dict):
        yield _part_by_part(control, typed, shown)
    elif isinstance(control, Listed) and isinstance(typed, str):
        yield from _as_text(control, typed, shown) if typed else ()
    elif isinstance(control, Listed) and not isinstance(typed, str):
        if isinstance(control.of, Group) and isinstance(typed, dict):
            # It is one member, written without a list around it. It stays so if it can.
            members = _slice_by_slice(control, [typed], shown)
            yield from members if len(members) == 1 else ()
            yield members
        else:
            yield _slice_by_slice(control, typed, shown)


def _part_by_part(control: Group, typed: dict[str, RawValue], shown: dict[str, Any]) -> RawValue:
    """A part that is cleared keeps its key, as a field does."""
    keys = {key_of(key): key for key in typed}
    parts = dict(typed)
    for name, part in control.parts.items():
        key = keys.get(name, name)
        if (value := respelt(part, typed.get(key, ""), shown[name])) or key in typed:
            parts[key] = value
    return parts


def _as_text(control: Listed, typed: str, shown: Any) -> Iterator[str]:
    written = control.written(shown)
    members: list[RawValue] = list(written)
    if isinstance(written, dict):
        members = [{name: value} for name, value in written.items()]
    if len(members) > 1 and len(fitted(control, typed)[1]) == 1:
        return
    between = "\n" if "\n" in typed else "; " if "; " in typed else ", "
    bullet = "- " * is_bulleted(typed)
    texts = list(map(on_one_line, members))
    if isinstance(written, dict) and ": " in typed:
        texts = [f"{name}: {on_one_line(value)}" for name, value in written.items()]
    yield between.join(bullet + text for text in texts)


def _slice_by_slice(control: Listed, typed: Collection, shown: Any) -> Collection:
    """Each slice is respelt by itself, so those whose members are unchanged stay as they are."""
    slices = _slices(control, typed)
    held = [_members(control, _shown(control, part) or []) for part in slices]
    old = [member for members in held for member in members]
    owners = [index for index, members in enumerate(held) for _ in members]
    new = [
        member for member in _members(control, shown) if member in old or control.written([member])
    ]
    found = origins(*([_identity(control, member) for member in each] for each in (old, new)))
    runs = _runs(control, new, [None if match is None else owners[match] for match in found])
    if old != _members(control, _shown(control, typed) or []):
        # The form gathers what the file has in several places. That is no change of order.
        runs.sort(key=lambda run: len(slices) if run[0] is None else run[0])
    for index in (index for index, members in enumerate(held) if not members):
        above = [n for n, (owner, _) in enumerate(runs, 1) if owner is not None and owner < index]
        runs.insert(max(above, default=0), (index, []))

    parts = []
    for owner, members in runs:
        if owner is None:
            parts.append(_new_slice(control, slices[-1] if slices else typed, members))
        elif members == held[owner]:
            parts.append(slices[owner])
        else:
            parts.append(_changed_slice(control, slices[owner], _gathered(control, members)))
    if isinstance(typed, list) or not all(isinstance(part, dict) for part in parts):
        return [member for part in parts for member in (part if isinstance(part, list) else [part])]
    pairs = [pair for part in parts if isinstance(part, dict) for pair in part.items()]
    return dict(pairs) | {key: value for key, value in pairs if value}


def _slices(control: Listed, typed: Collection) -> list[Collection]:
    if isinstance(typed, dict):
        return [{key: value} for key, value in typed.items()]
    slices: list[list[RawValue]] = []
    for member in typed:
        # The parts of a goal may follow it, as a list that means nothing by itself.
        if slices and _shown(control, [member]) is None:
            slices[-1].append(member)
        else:
            slices.append([member])
    return list(slices)


def _runs(
    control: Listed, members: list[Any], owners: list[int | None]
) -> list[tuple[int | None, list[Any]]]:
    """The members of each slice. One that is added under a heading joins that heading's slice."""
    headings = [member[0] if _has_headings(control) else "" for member in members]
    for heading in filter(None, headings):
        under = [index for index, other in enumerate(headings) if other == heading]
        owner = next((owners[index] for index in under if owners[index] is not None), None)
        for index in under:
            owner = owners[index] = owner if owners[index] is None else owners[index]

    def slice_of(index: int) -> tuple[int | None, str | int]:
        is_alone = owners[index] is None and not headings[index]
        return owners[index], index if is_alone else headings[index]

    runs = groupby(range(len(members)), slice_of)
    return [(owner, [members[index] for index in run]) for (owner, _), run in runs]


def _new_slice(control: Listed, neighbour: Collection, members: list[Any]) -> RawValue:
    shown = _gathered(control, members)
    if isinstance(control, Several) and isinstance(neighbour, dict):
        goal, parts = _goal_and_parts(shown[0])
        return _first_that_reads(control, [{goal: list(parts)}], shown)
    if isinstance(control, Several):
        return control.written(shown)
    ((name, value),) = shown
    usual = control.written(shown) if name else control.of.written(value) or ""
    is_among_texts = isinstance(neighbour, list) and all(
        isinstance(member, str) for member in neighbour
    )
    spellings: list[RawValue] = [[on_one_line(usual)]] * is_among_texts
    if isinstance(neighbour, dict) and control.names_stand_alone:
        spellings.append({control.key.written(name): control.of.written(value)})
    return _first_that_reads(control, [*spellings, usual], shown)


def _changed_slice(control: Listed, typed: Collection, shown: list[Any]) -> RawValue:
    return _first_that_reads(control, list(_slice_spellings(control, typed, shown)), shown)


def _slice_spellings(control: Listed, typed: Collection, shown: list[Any]) -> Iterator[RawValue]:
    if isinstance(control, Several):
        yield from _member_spellings(control, typed, shown)
    elif isinstance(typed, list) and isinstance(typed[0], str):
        for text in _as_text(control, typed[0], shown):
            yield [text]
        yield [on_one_line(control.written(shown))]
    elif isinstance(typed, list):
        yield [respelt(control, typed[0], shown)]
    elif len(shown) == 1:
        ((key, old),), ((name, value),) = typed.items(), shown
        was = fitted(control, typed)[1][0][0]
        if key and not (was or name):
            # It is a trait under no heading.
            yield respelt(control.of, typed, value)
        yield {key if name == was else control.key.written(name): respelt(control.of, old, value)}


def _member_spellings(control: Several, typed: Collection, shown: list[Any]) -> Iterator[RawValue]:
    first = typed[0] if isinstance(typed, list) else typed
    if isinstance(control.of, Group):
        yield [respelt(control.of, first, member) for member in shown]
    elif isinstance(typed, list) and isinstance(first, dict):
        yield [_slice_by_slice(control, first, shown)]
    elif len(shown) == 1 and typed != [first]:
        goal, parts = _goal_and_parts(shown[0])
        if isinstance(typed, dict) and parts:
            yield {goal: respelt(control, next(iter(typed.values())), parts)}
        elif isinstance(typed, list) and parts:
            yield [goal, respelt(control, typed[-1], parts)]


def _goal_and_parts(text: str) -> tuple[str, list[str]]:
    """The form shows a goal's parts as bullets in its text."""
    goal, *parts = tidied(text).split("\n- ")
    return goal, [part.replace("\n  ", "\n") for part in parts]


def _first_that_reads(control: Listed, spellings: list[RawValue], shown: list[Any]) -> RawValue:
    usual = control.written(shown)
    return next((spelling for spelling in spellings if reads_as(control, spelling, usual)), usual)


def _shown(control: Listed, typed: RawValue) -> list[Any] | None:
    try:
        return control.shown(typed)
    except (WrongShape, Mistake):
        return None


def _has_headings(control: Listed) -> TypeGuard[Named]:
    return isinstance(control, Named) and isinstance(control.of, Named)


def _members(control: Listed, shown: list[Any]) -> list[Any]:
    """Traits count one by one, each with its heading, as the file need not group them."""
    if _has_headings(control):
        return [[heading, [pair]] for heading, pairs in shown for pair in pairs]
    return shown


def _gathered(control: Listed, members: list[Any]) -> list[Any]:
    if _has_headings(control):
        return [[members[0][0], [pair for _, (pair,) in members]]]
    return members


def _identity(control: Listed, member: Any) -> str:
    """A member with a name stays the same one when its value changes."""
    if _has_headings(control):
        return f"{member[0]}: {member[1][0][0]}"
    return str(member[0] if isinstance(control, Named) else member)
