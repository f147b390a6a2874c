"""The most a game may hold. docs/limits.md states each of these."""

FILE_BYTES = 20_000_000
NESTING = 50
ENTRIES = 20_000
COPIES = 1_000
PIECES = 50_000
FIELD_CHARACTERS = 100_000
PIXELS = 100_000_000
SHEET_CELLS = 2_000_000
# Of anything that prints as a row of dots or boxes.
BOXES = 100

FILE_SIZE = f"{FILE_BYTES // 1_000_000} MB"
PDF_PAGES = 50
