"""A workbook keeps `50%` as 0.5 and `007` as 7. This turns such cells into the text they show."""

import re
from decimal import ROUND_HALF_UP, Decimal
from html import escape
from xml.etree import ElementTree

XLSX_STYLES = "xl/styles.xml"
BUILT_IN_FORMATS = {"9": "0%", "10": "0.00%"}
LITERAL = r"""
      "([^"]*)" | \\(.)            # quoted words, or an escaped letter
    | \[\$([^\]-]*)[^\]]*\]        # a currency, as in [$€-407]
    | \[[A-Za-z]+\] | [_*].        # a colour or padding, which gives no text
    | ([^\w\#?.,;@"\\\[*])         # a mark, such as %
"""
# Digits between literals. Dates, fractions and the like do not match, and stay as they are.
FORMAT = re.compile(
    rf"""(?P<before>(?:{LITERAL})*) (?P<whole>[\#0][\#0,]*) (?:\.(?P<decimals>[0\#]*))?
         (?P<after>(?:{LITERAL})*) (?:;.*)?""",
    re.VERBOSE,
)
# It says no more than its value, which is read more surely.
PLAIN = re.compile(r"[-+]?(?!0\d)[\d.,'\s]*")
XLSX_CELL = re.compile(
    rb'<c (r="\w+") s="(\d{1,9})"(?: t="n")?>(?:<f[^<>]*/>|<f[^<>]*>[^<]*</f>)?'
    rb"<v>(-?\d{1,15}(?:\.\d{1,20})?(?:[Ee]-\d\d?)?)</v>"
)
ODS_CELL = re.compile(rb"(<table:table-cell\s[^<>]*>)(?=\s*<text:p>([^<]*)</text:p>)")
ODS_VALUE = re.compile(rb'\soffice:value="[^"]*"')
ODS_TYPE = re.compile(rb'(?<=office:value-type=")\w+')


def shown_in_ods(content: bytes) -> bytes:
    def as_text(cell: re.Match[bytes]) -> bytes:
        tag, shown = cell.groups()
        if not ODS_VALUE.search(tag) or PLAIN.fullmatch(shown.decode()):
            return tag
        return ODS_TYPE.sub(b"string", ODS_VALUE.sub(b"", tag))

    return ODS_CELL.sub(as_text, content)


def formats_in(styles: bytes) -> dict[int, re.Match[str]]:
    """The number format of each xlsx style that has one."""
    root = ElementTree.fromstring(styles)
    own = {
        one.get("numFmtId", ""): one.get("formatCode", "")
        for one in root.iterfind("{*}numFmts/{*}numFmt")
    }
    codes = BUILT_IN_FORMATS | own
    return {
        style: match
        for style, one in enumerate(root.iterfind("{*}cellXfs/{*}xf"))
        if (match := FORMAT.fullmatch(codes.get(one.get("numFmtId", ""), "")[:255]))
    }


def shown_in_xlsx(sheet: bytes, formats: dict[int, re.Match[str]]) -> bytes:
    def as_text(cell: re.Match[bytes]) -> bytes:
        position, style, value = cell.groups()
        number_format = formats.get(int(style))
        shown = _formatted(Decimal(value.decode()), number_format) if number_format else ""
        if PLAIN.fullmatch(shown):
            return cell[0]
        return b'<c %s t="str"><v>%s</v>' % (position, escape(shown, quote=False).encode())

    return XLSX_CELL.sub(as_text, sheet) if formats else sheet


def _formatted(value: Decimal, number_format: re.Match[str]) -> str:
    before, after = (
        re.findall(LITERAL, number_format[side], re.VERBOSE) for side in ("before", "after")
    )
    if any(mark == "%" for *_, mark in before + after):
        value *= 100
    whole, decimals = number_format["whole"], (number_format["decimals"] or "")[:9]
    rounded = abs(value).quantize(Decimal(10) ** -len(decimals), ROUND_HALF_UP)
    units, _, fraction = f"{rounded:{',' if ',' in whole else ''}f}".partition(".")
    fraction = fraction.rstrip("0").ljust(decimals.count("0"), "0")
    digits = units.zfill(whole.count("0")) + ("." + fraction if fraction else "")
    prefix, suffix = ("".join(map("".join, literals)) for literals in (before, after))
    return ("-" + prefix.lstrip("+") if value < 0 else prefix) + digits + suffix
