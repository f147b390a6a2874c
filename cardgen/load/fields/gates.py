"""Gates as a Storyteller says them: `Vault Key, or Potence 4 and Strength focus to tear it open`.

A name may itself hold "and", "to" or a comma, so the longest one that the game knows is taken.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.load.fields.challenges import BETWEEN_WAYS, OUTSIDE_BRACKETS, PURPOSE
from cardgen.load.fields.names import Names
from cardgen.load.fields.values import NUMBER, phrase, whole_number
from cardgen.load.nodes import Text
from cardgen.load.report import Mistake, Report, quoted, suggestion
from cardgen.model.entries import Way
from cardgen.rules.mechanics import Gate, Need, Wanted

HIGHEST_LEVEL = 9_999
LEAD = re.compile(r"(?:[-*•] *)?(?:(?:requires|needs):? )?", re.IGNORECASE)
AND = re.compile(rf"(?:,? and| &| \+) {OUTSIDE_BRACKETS}", re.IGNORECASE)
NEED_END = re.compile(
    rf"{AND.pattern}|{PURPOSE.pattern}|{BETWEEN_WAYS.pattern}|\.?$", re.IGNORECASE
)
LEVEL = re.compile(rf"(.+?):? ({NUMBER}|[●•]+)(?:\+| or (?:more|higher|better))?", re.IGNORECASE)
FOCUS = re.compile(r"(?:an? )?(?:(.+) focus|focus:? (?:in |on )?(.+))", re.IGNORECASE)
COUNT = re.compile(r"^\d+ ?[x×]? | [x×]? ?\d+$")
ARTICLE = re.compile(r"(?:the|an?) ", re.IGNORECASE)
# Another tier, even one whose name is misspelt. "To open, quietly" is one purpose.
TIER = r"(?:[^\s\d,;]+ ){1,4}[0-9]+\+?"
STARTS_A_TIER = re.compile(rf"{TIER} to |(?![a-z]){TIER}(?: or | and |[,;:]|$)")
LEVEL_IN_TEXT = re.compile(r"(?=\b((?:[^\s\d]+ ){1,3})[0-9])")


class FoundNeed(NamedTuple):
    need: Need
    end: int


class Gates:
    def __init__(self, names: Names) -> None:
        self.names, self.rules = names, names.rules

    def in_line(self, line: Text, _: Report) -> Iterator[Way]:
        typed = phrase(line)
        lead = LEAD.match(typed.text)
        position, is_after_comma = 0 if self._known_at(typed, 0) or not lead else lead.end(), False
        while position < len(typed.text):
            needs, position = self._needs_at(typed, position)
            if is_after_comma and len(needs) > 1:
                hint = (
                    'put "and" between things that are needed together, and "or" between things '
                    "that are each enough alone"
                )
                raise Mistake(
                    f"{quoted(typed.text)} can be read in two ways, because a comma could mean "
                    '"and" or "or"',
                    typed.place,
                    hint,
                )
            purpose, position = self._purpose_at(typed, position)
            yield Way(Gate(tuple(needs)), purpose)
            joint = BETWEEN_WAYS.match(typed.text, position)
            is_after_comma = not purpose and joint is not None and joint[0].strip() == ","
            position = joint.end() if joint else len(typed.text)

    def level(self, name: str, typed: Text) -> Need:
        rules = self.rules
        scale = rules.attributes if name in rules.attributes.names else rules.abilities
        if scale is rules.abilities and not self.names.is_skill(name):
            return Need(Wanted.LEVEL, name, whole_number(typed, "a level", 1, HIGHEST_LEVEL))
        key = "attributes" if scale is rules.attributes else rules.abilities_key
        level = whole_number(typed, "a level", 1, scale.cap, cap=("rules", key, "cap"))
        return Need(Wanted.LEVEL, name, level)

    def _needs_at(self, typed: Text, position: int) -> tuple[list[Need], int]:
        needs = []
        while True:
            need, position = self._known_at(typed, position) or self._unknown_at(typed, position)
            needs.append(need)
            if not (joint := AND.match(typed.text, position)):
                return needs, position
            position = joint.end()

    def _known_at(self, typed: Text, start: int) -> FoundNeed | None:
        ends = [end.start() for end in NEED_END.finditer(typed.text, start)]
        for end in reversed(ends):
            if need := self._known(typed.part(typed.text[start:end])):
                return FoundNeed(need, end)
        return None

    def _known(self, typed: Text) -> Need | None:
        text, names = typed.text, self.names
        if (level := LEVEL.fullmatch(text)) and (name := names.rating(level[1])):
            return self.level(name, typed.part(level[2]))
        if thing := names.thing(text) or names.thing(ARTICLE.sub("", text, count=1)):
            return thing
        if (focus := FOCUS.fullmatch(text)) and (name := names.focus(focus[1] or focus[2])):
            return Need(Wanted.FOCUS, name)
        # "Larceny: 2" is a level, and not a field of Larceny.
        name = (
            None if re.search(r"\d|: ", text) and not names.has_trait(text) else names.rating(text)
        )
        return Need(Wanted.TRAIT, name) if name else None

    def _unknown_at(self, typed: Text, start: int) -> FoundNeed:
        """Raises the mistake, unless the name is translated or may be in an unreadable entry."""
        ends = (end.start() for end in NEED_END.finditer(typed.text, start))
        end = next(end for end in ends if not typed.text.startswith(": ", end))
        part = typed.part(typed.text[start:end])
        if thing := self.names.thing(COUNT.sub("", part.text)):
            hint = (
                'write the name without a number, and say how many after "to", like '
                f'"{thing.name} to pay two"'
            )
            raise Mistake(
                (f"cardgen cannot count how many of {quoted(thing.name)} someone has"),
                part.place,
                hint,
            )
        if (
            not part.text
            or len(re.findall(r" \d", part.text)) > 1
            or re.search(r"\d \w", part.text)
        ):
            raise self._not_a_gate(typed)
        if focus := FOCUS.fullmatch(part.text):
            name = focus[1] or focus[2]
            if translated := self.rules.focuses.find_translated(name):
                return FoundNeed(Need(Wanted.FOCUS, translated), end)
            hint = (
                suggestion(name, self.rules.focuses.names)
                or "give this focus to a character, or remove it here"
            )
            raise Mistake(f"{quoted(name)} is not a focus in this game", part.place, hint)
        level = LEVEL.fullmatch(part.text)
        if level and (translated := self.names.translated_rating(level[1])):
            return FoundNeed(self.level(translated, part.part(level[2])), end)
        name = self.names.required_rating(
            part.part(level[1]) if level else part, or_thing=not level
        )
        return FoundNeed(Need(Wanted.TRAIT, name), end)

    def _purpose_at(self, typed: Text, position: int) -> tuple[str, int]:
        text = typed.text
        if not (start := PURPOSE.match(text, position)):
            return "", position
        joints = BETWEEN_WAYS.finditer(text, start.end())
        end = next(
            (joint.start() for joint in joints if self._starts_a_gate(typed, joint)), len(text)
        )
        purpose = text[start.end() : end]
        if any(self.rules.abilities.find(found[1]) for found in LEVEL_IN_TEXT.finditer(purpose)):
            raise self._not_a_gate(typed)
        return purpose, end

    def _starts_a_gate(self, typed: Text, joint: re.Match[str]) -> bool:
        """Within a purpose. In "to take the Sword or Shield", the shield is no way past."""
        text = typed.text
        if STARTS_A_TIER.match(text, joint.end()):
            return True
        follows_a_name = text[: joint.start()].rpartition(" ")[2][:1].isupper()
        is_capitalised = not text[joint.end() :][:1].islower()
        may_start = is_capitalised and (joint[0][0] in ",;" or not follows_a_name)
        return may_start and self._known_at(typed, joint.end()) is not None

    def _not_a_gate(self, typed: Text) -> Mistake:
        hint = (
            'write what a player needs, then "to" and what it lets them do, like '
            f'"{self.rules.an_ability} 2 to open". If they need two things at once, join them '
            'with "and" before the "to". If any one of several is enough, list each separately'
        )
        return Mistake(
            f"cardgen cannot tell what a player needs from {quoted(typed.text)}", typed.place, hint
        )
