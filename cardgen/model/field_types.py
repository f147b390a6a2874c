"""The types that a field can have, and how the rest of cardgen treats each of them."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from cardgen.text import strings_in


class Printed(Enum):
    # Beside its label, on a card and in the binder.
    AS_A_LINE = auto()
    # In paragraphs, on a card and in the binder.
    AS_PROSE = auto()
    # Only where code in `pieces` draws it, as it draws a bonus in a medallion.
    BY_ITS_OWN_CODE = auto()
    # It says how or whether something else is printed.
    NEVER = auto()


class InACell(Enum):
    """What is taken from a spreadsheet's cell that has a number format or styled text."""

    TEXT = auto()
    STYLED_TEXT = auto()
    NUMBER = auto()
    # The number, unless the format adds a word to it, as in "2 Lethal".
    AMOUNT = auto()


def _as_written(value: object) -> Iterable[str]:
    return [str(value)] if isinstance(value, int | float) else strings_in(value)


@dataclass(frozen=True, eq=False)
class Handling:
    printed: Printed
    # The texts of a value that prints as a line.
    in_words: Callable[[Any], Iterable[str]] = _as_written
    in_a_cell: InACell = InACell.TEXT
    # It holds prose, even though it prints elsewhere.
    holds_prose: bool = False
    has_headings: bool = False
    # It names a picture, so its own letters are never printed.
    is_a_picture: bool = False
    # `colours` and `--only Field=value` can choose entries by it.
    can_be_matched: bool = False
    # It is checked against other entries as it is read.
    names_others: bool = False
    # A stranger's column of plain numbers may be meant for it.
    is_one_number: bool = False
    takes_any_text: bool = False
    # In the starter workbook, it gets a wide column, or is typed with one member on each line.
    is_long: bool = False
    is_line_by_line: bool = False


AS_A_LINE, AS_PROSE = Printed.AS_A_LINE, Printed.AS_PROSE
OWN_CODE, NEVER = Printed.BY_ITS_OWN_CODE, Printed.NEVER
STYLED_TEXT, NUMBER, AMOUNT = InACell.STYLED_TEXT, InACell.NUMBER, InACell.AMOUNT


class Type(Enum):
    """`load/fields/kinds.py` says how each is read, and `edit/forms/fields.py` how it is edited."""

    LINE = Handling(AS_A_LINE, can_be_matched=True, takes_any_text=True)
    LINES = Handling(AS_A_LINE, can_be_matched=True)
    PROSE = Handling(AS_PROSE, in_a_cell=STYLED_TEXT, takes_any_text=True)
    PROSE_LIST = Handling(AS_PROSE, in_a_cell=STYLED_TEXT, is_line_by_line=True)
    # Prose under a fold, which may come with things and open places.
    OUTCOME = Handling(AS_PROSE, in_a_cell=STYLED_TEXT)
    SECTIONS = Handling(AS_PROSE, in_a_cell=STYLED_TEXT, has_headings=True)
    CONTACTS = Handling(AS_PROSE, in_a_cell=STYLED_TEXT, has_headings=True)
    SEALED_NOTES = Handling(OWN_CODE, holds_prose=True)
    STORYTELLER_NOTES = Handling(
        OWN_CODE, in_a_cell=STYLED_TEXT, holds_prose=True, takes_any_text=True, is_long=True
    )
    PICTURE = Handling(OWN_CODE, is_a_picture=True)
    ICON = Handling(OWN_CODE, is_a_picture=True)
    ID = Handling(OWN_CODE)
    CODE = Handling(OWN_CODE)
    NAMES = Handling(NEVER)
    TRUTH = Handling(NEVER, in_a_cell=NUMBER, can_be_matched=True)
    COPIES = Handling(NEVER, in_a_cell=NUMBER)
    PAGE_SHARE = Handling(NEVER)
    REFERENCE = Handling(NEVER)
    REFERENCES = Handling(OWN_CODE)
    COUNTED_REFERENCES = Handling(OWN_CODE, is_long=True)
    ATTRIBUTE_RATINGS = Handling(OWN_CODE, in_a_cell=NUMBER)
    ABILITY_RATINGS = Handling(OWN_CODE, in_a_cell=NUMBER, is_long=True)
    WILLPOWER = Handling(OWN_CODE, in_a_cell=NUMBER, is_one_number=True)
    TRAITS = Handling(OWN_CODE, in_a_cell=NUMBER, is_line_by_line=True)
    TRACKS = Handling(OWN_CODE, in_a_cell=NUMBER)
    BONUS = Handling(OWN_CODE, in_a_cell=NUMBER, can_be_matched=True, is_one_number=True)
    ABILITIES = Handling(OWN_CODE, can_be_matched=True)
    DAMAGE = Handling(OWN_CODE, in_a_cell=AMOUNT, is_one_number=True)
    RANGE = Handling(OWN_CODE, can_be_matched=True)
    DURABILITY = Handling(OWN_CODE, in_a_cell=AMOUNT, is_one_number=True)
    USES = Handling(OWN_CODE, in_a_cell=NUMBER, can_be_matched=True, is_one_number=True)
    CHALLENGES = Handling(OWN_CODE, names_others=True, is_line_by_line=True)
    GATES = Handling(OWN_CODE, names_others=True, is_line_by_line=True)
    GRANTS = Handling(OWN_CODE, names_others=True)
