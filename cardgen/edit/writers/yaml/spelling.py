"""Values spelt as YAML, the way a person would write them."""

import json
import re
from typing import NamedTuple

from cardgen.edit.raw_values import RawValue

STEP, LONGEST_IN_BRACKETS = 2, 70
PLAIN = re.compile(r"(?!null$|.*(?:: |:$|#))(?:[\w(]|[+-]\d).*")
PLAIN_IN_BRACKETS = re.compile(r"[^,:?\[\]{}]*")
FIRST_INDENT = re.compile(r"[\r\n]( *)\S")


class YamlText(NamedTuple):
    """What follows a ":" or a "-": the rest of that line, and whole lines, each after a "\\n"."""

    head: str
    body: str = ""


def scalar(text: str, *, in_brackets: bool = False, style: str = "") -> str:
    """On one line, in `style` of quotes if that can hold it."""
    if text.isprintable():
        if style == "'":
            return "'{}'".format(text.replace("'", "''"))
        is_plain = PLAIN.fullmatch(text) and (not in_brackets or PLAIN_IN_BRACKETS.fullmatch(text))
        if is_plain and style != '"':
            return text
    quoted = json.dumps(text, ensure_ascii=False)
    return "".join(letter if letter.isprintable() else f"\\U{ord(letter):08x}" for letter in quoted)


def in_brackets(value: RawValue) -> str:
    if isinstance(value, str):
        return scalar(value, in_brackets=True)
    if isinstance(value, list):
        return f"[{', '.join(map(in_brackets, value))}]"
    return f"{{{', '.join(pair_in_brackets(*pair) for pair in value.items())}}}"


def pair_in_brackets(key: str, value: RawValue) -> str:
    return f"{in_brackets(key)}: {in_brackets(value)}"


def can_be_a_block(text: str) -> bool:
    return bool(text) and re.sub("[\n\t\xa0\u200d]", "", text).isprintable()


def block(text: str, indent: int) -> YamlText:
    lines = (" " * indent + line if line else "" for line in text.split("\n"))
    return YamlText("|", "".join(f"\n{line}" for line in lines))


def spelt(value: RawValue, indent: int) -> YamlText:
    """`indent` is that of the key or "-" which it follows."""
    inner = indent + STEP
    if isinstance(value, str):
        is_block = "\n" in value and can_be_a_block(value)
        return block(value, inner) if is_block else YamlText(scalar(value))
    members = value.values() if isinstance(value, dict) else value
    if all(isinstance(member, str) for member in members):
        line = in_brackets(value)
        if len(line) <= LONGEST_IN_BRACKETS and '"' not in line.replace('""', ""):
            return YamlText(line)
    if isinstance(value, list):
        return YamlText("", "".join(member_lines(member, inner) for member in value))
    return YamlText("", "".join(pair_lines(*pair, inner) for pair in value.items()))


def pair_lines(key: str, value: RawValue, indent: int) -> str:
    head, body = spelt(value, indent)
    return f"\n{' ' * indent}{scalar(key)}: {head}".rstrip(" ") + body


def member_lines(value: RawValue, indent: int) -> str:
    if isinstance(value, dict) and value:
        lines = "".join(pair_lines(*pair, indent + STEP) for pair in value.items())
        return f"\n{' ' * indent}- {lines.lstrip()}"
    head, body = spelt(value, indent)
    return f"\n{' ' * indent}- {head}".rstrip(" ") + body
