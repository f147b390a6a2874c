"""One message for all of a table's unknown columns, with the settings that would read them."""

from collections.abc import Sequence
from difflib import get_close_matches

from cardgen.load.fields.form import key_of
from cardgen.load.fixes import Fix
from cardgen.load.nodes import Text
from cardgen.load.report import SLIP_LIKENESS, Mistake, quoted
from cardgen.load.tables.headings import Columns


def unknown_columns(headings: Sequence[Text], columns: Columns) -> Mistake:
    """A slip gets its field, what sounds secret goes to the Storytellers, and the rest prints."""
    form, fixes = columns.form, []
    _, kind = form.own_at
    parts = [name for vocabulary in columns.rated.values() for name in vocabulary.names]
    known = {key_of(name): name for name in [*form.offered, *parts]}
    hiding = [name for name, field in form.offered.items() if field.is_sealed and name != "sealed"]
    for heading in (one.text for one in headings):
        sounds_secret = bool(form.steering(heading))
        slip = get_close_matches(
            key_of(heading), hiding if sounds_secret else known, 1, SLIP_LIKENESS
        )
        slip = slip or [name for name in hiding if key_of(heading) == f"{name}_text"]
        if slip or sounds_secret:
            fixes.append(Fix(("columns", kind, heading), known[slip[0]] if slip else "st_notes"))
        else:
            fixes.append(Fix(form.own_at, (heading,)))
    names = ", ".join(quoted(one.text) for one in headings)
    message = (
        f"the columns {names} are not fields"
        if headings[1:]
        else f"the column {names} is not a field"
    )
    choices = '"ignore", "trait", "track"' if columns.rated else '"ignore"'
    warning = "What is under fields: prints openly. " * any(
        fix.path == form.own_at for fix in fixes
    )
    hint = (
        f"{warning}Under columns:, a heading may have {choices} or a field, "
        'and only Storytellers see "st_notes". To read them'
    )
    return Mistake(f"{message} of {form.what}", headings[0].place, hint, *fixes)
