"""Values as the page has them: in their parts, and with names in place of ids.

So the page needs no grammar of its own. "2 x oak-stake" reaches it as a count and a name.
"""

from collections.abc import Iterator
from typing import Any

from cardgen.edit.forms.controls import AsTyped, Control, Group, Named, Scalar, Several, WrongShape
from cardgen.edit.snapshot import GameSnapshot
from cardgen.load.fields.challenges import PLUS, VERSUS
from cardgen.load.fields.numbers import WITH_NOTE
from cardgen.load.fields.values import TRUTHS
from cardgen.load.report import Mistake, quoted
from cardgen.text import comparable

# A scalar's parts by name, or its text if it has no parts or says more than they can.
PageScalar = str | dict[str, str]
IN_BRACKETS, ANYWHERE = r"\[\[", r"(?<![\w-])"


class PageValues:
    """For one field."""

    def __init__(self, snapshot: GameSnapshot, control: Control, shown: Any) -> None:
        """`shown` is what the field holds now."""
        self._snapshot, self._names, self.control = snapshot, snapshot.names, control
        # Whatever comes back unchanged stays as the file spells it.
        self._spellings: dict[str, str] = {}
        self.value = control.changed(shown, self._remembered)

    def from_page(self, value: Any, widget: str) -> Any:
        """The page may still have the widget that suited the field's earlier value."""
        drawn = self._drawn_as(widget)
        try:
            shown = drawn.changed(value, self._text)
        except (TypeError, ValueError, LookupError, AttributeError):
            raise WrongShape from None
        # This refuses a value that the widget could not show again.
        as_read = self.control.shown(drawn.written(shown))
        return shown if drawn is self.control else as_read

    def earlier(self, value: Any) -> Any:
        """What the page says that the field held. None if the field can no longer hold that."""
        try:
            return self.from_page(value, self.control.widget)
        except (WrongShape, Mistake):
            return None

    def _drawn_as(self, widget: str) -> Control:
        if isinstance(self.control, AsTyped):
            return (
                self.control
                if widget == AsTyped.widget
                else self.control.instead_of or self.control
            )
        return AsTyped() if widget == AsTyped.widget else self.control

    def parsed(self, path: list[str], typed: str) -> Any:
        """The members in some text that was typed into the list at `path`."""
        control = _inner(self.control, path)
        members = control.changed(control.shown(self._names.with_ids(typed.strip())), _as_offered)
        return control.changed(members, self._parts)

    def left_out(self, value: Any, widget: str) -> list[str]:
        """A sentence for each thing that was typed, but is too unfinished to be written."""
        return list(self._left_out(self._drawn_as(widget), value))

    def _left_out(self, control: Control, value: Any) -> Iterator[str]:
        if isinstance(control, Several):
            for member in value:
                yield from self._left_out(control.of, member)
        elif isinstance(control, Group):
            for name, part in control.parts.items():
                yield from self._left_out(part, value[name])
        elif isinstance(control, Named):
            for name, member in value:
                inner = list(self._left_out(control.of, member))
                is_empty = not control.of.written(control.of.changed(member, self._text))
                may_be_empty = control.names_stand_alone or name in control.details.get(
                    "always", ()
                )
                if is_empty and name.strip() and not may_be_empty and not inner:
                    needs = "a number" if control.of.widget == "dots" else "something under it"
                    yield f"{quoted(name.strip())} will be saved once it has {needs}."
                yield from inner
        elif control.widget == "dots" and isinstance(value, dict):
            note, number = value["note"].strip(), value["number"].strip()
            if note and not number:
                yield f"{quoted(note)} will be saved once it has a number."

    def _remembered(self, scalar: Scalar, text: str) -> Any:
        parts = self._parts(scalar, text)
        self._spellings.setdefault(_key(scalar, parts), text)
        return parts

    def _parts(self, scalar: Scalar, text: str) -> Any:
        if scalar.widget == "dots":
            noted = WITH_NOTE.fullmatch(text) if scalar.details.get("noted") else None
            number, note = noted.groups() if noted else (text, "")
            return {"number": number, "note": note} if number.isdecimal() or not text else text
        if scalar.widget == "truth":
            truth = TRUTHS.get(comparable(text))
            return text if truth is None else "yes" if truth else "no"
        if scalar.widget == "challenge":
            return _challenge(scalar, text)
        if scalar.is_counted:
            name, times = self._snapshot.directory.name_and_times(text)
            return {"name": self._label(scalar, name), "count": str(times)}
        if scalar.is_optional or scalar.is_any_name:
            return self._label(scalar, text)
        if scalar.targets and scalar.widget == "line":
            return self._names.without_ids(text, ANYWHERE)
        return self._names.without_ids(text, IN_BRACKETS) if "[[" in text else text

    def _label(self, scalar: Scalar, text: str) -> str:
        entries = self._names.meanings(text, scalar.targets)
        is_group = comparable(text) in map(comparable, self._snapshot.groups)
        is_one = len(entries) == 1 and not is_group
        return self._names.label(entries[0], scalar.targets) if is_one else text

    def _text(self, scalar: Scalar, value: Any) -> str:
        if (spelling := self._spellings.get(_key(scalar, value))) is not None:
            return spelling
        return self._names.with_ids(value if isinstance(value, str) else _joined(value))


def _key(scalar: Scalar, value: PageScalar) -> str:
    return repr(
        [scalar.widget, scalar.targets, value if isinstance(value, str) else sorted(value.items())]
    )


def _joined(given: dict[str, str]) -> str:
    match {name: text.strip() for name, text in given.items()}:
        case {"number": number, "note": note}:
            return f"{number} ({note})" if number and note else number
        case {"name": name, "count": count}:
            return name if count in ("", "1") else f"{count} x {name}"
        case {"attribute": attribute, "skill": skill, "difficulty": difficulty}:
            pool = " + ".join(filter(None, [attribute, skill]))
            return f"{pool} vs {difficulty}" if pool or difficulty else ""
    raise WrongShape


def _challenge(scalar: Scalar, text: str) -> PageScalar:
    """In parts only if three lists can show it."""
    pool, *difficulties = VERSUS.split(f" {text} ")
    ratings = [name.strip() for name in PLUS.split(pool) if name.strip()]
    attributes = [name for name in ratings if name in scalar.details["attributes"]]
    skills = [name for name in ratings if name in scalar.details["abilities"]]
    difficulty = " vs ".join(difficulties).strip()
    is_simple = (
        bool(difficulties or not text)
        and attributes[:1] + skills[:1] == ratings
        and (difficulty.isalnum() or not difficulty)
    )
    parts = {"attribute": "".join(attributes), "skill": "".join(skills), "difficulty": difficulty}
    return parts if is_simple else text


def _as_offered(scalar: Scalar, text: str) -> str:
    """So "brawl" becomes "Brawl"."""
    options = (option for option in scalar.details.get("options", ()) if isinstance(option, str))
    return next((option for option in options if comparable(option) == comparable(text)), text)


def _inner(control: Control, path: list[str]) -> Control:
    for step in path:
        if isinstance(control, Several | Named) and step == "of":
            control = control.of
        elif isinstance(control, Group) and step in control.parts:
            control = control.parts[step]
        else:
            raise WrongShape
    return control
