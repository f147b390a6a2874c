"""Whether the words of a heading, a label or an aside are meant for the staff.

Every pattern here is over a phrase's spelling, as `staff_words.py` gives it.
"""

import re

# Nothing but a name of the staff and the words of a note: "Notes for the GM".
TITLE = re.compile(r"[NOXFtjA9]*[SC][SCNOXFtj9]*")
# It says more than the name: "for the GM", "GM only", "nota del narrador", "nur SL".
SAYS_IT_IS_A_NOTE = re.compile(r"F[tjA]*[SC]|[SC][tj]*[NOX]|[NX][tjA]*[SC]|O[SC]")
# "The keeper's note" is part of a story, and "only the GM" of a sentence.
PART_OF_A_SENTENCE = re.compile(r"O?[tA]j*(?:C.*|S[Sjt]*)")
# "Ask a GM", "tell the GM" and "at the GM's discretion" are for the player.
FOR_THE_PLAYER = re.compile(r"E.*[SCH]|(?<!n)K(?!O).*[SC]|Aj*[SC]|Y")
STARTS_OR_ENDS_WITH_STAFF = re.compile(r"^j*S|SM?K?$")
ENDS_IN_A_TITLE = re.compile(r"(?:S|^[^tA]*C)[tj]*[NOX]+9?$|[NXO][Ftj]+C$|^C[tj]*[NO]")
# "GM note ...", "GMs should ...", "... is GM knowledge", "only the GM knows ...".
SPEAKS_TO_THE_STAFF = re.compile(
    r"^[jNX]*S[SCt]*[NOXHM]|[^tA]St?[NOX]$|^Ot?S.*K|F[tj]*Sj*O|OF[tj]*S"
)
ADDRESSED_TO_THE_STAFF = re.compile(r"[NOXtj]*F[tjw]{0,2}S")
# "Do not print", "not for players", "hidden from the player", "the players must not know".
KEPT_FROM_PLAYERS = re.compile(
    r"n[Fjt]*(?:D|FP|tP|P[NK])|n[jKFM]*K.{0,3}P|P.{0,4}(?:n[jFM]*K|Kt?n|W)|[WX].{0,4}P|W.{0,4}D"
)
ONLY_THAT = re.compile(r"[NOXFtj]*(?:H|n[Fjt]*D)[NOXFtjCD]*")
# Text for a player says "you", and seldom "the player".
ABOUT_THE_PLAYERS = re.compile(r"[tE]P")
# More words than this are a sentence.
LONGEST_LABEL = 8


def is_title(spelling: str) -> bool:
    return bool(TITLE.fullmatch(spelling)) and not PART_OF_A_SENTENCE.fullmatch(spelling)


def is_bare_name(spelling: str) -> bool:
    return is_title(spelling) and not SAYS_IT_IS_A_NOTE.search(spelling)


def is_title_of_a_note(spelling: str) -> bool:
    """Such as "GM only", "Keeper's notes" or "Do not print"."""
    names_the_staff = is_title(spelling) and not is_bare_name(spelling)
    return names_the_staff or bool(ONLY_THAT.fullmatch(spelling))


def is_remark_for_staff(spelling: str) -> bool:
    """These need no colon or brackets. "Staff only" is not one, as it is what a door says."""
    if re.fullmatch("CO|OF?t?C", spelling):
        return False
    is_kept = "P" in spelling and _is_kept_from_players(spelling)
    is_spoken_to = SPEAKS_TO_THE_STAFF.search(spelling) and not FOR_THE_PLAYER.search(spelling)
    return is_title_of_a_note(spelling) or is_kept or bool(is_spoken_to)


def is_aside_for_staff(spelling: str) -> bool:
    if is_title_of_a_note(spelling) or _is_kept_from_players(spelling):
        return True
    names_them = "S" in spelling or "H" in spelling or ENDS_IN_A_TITLE.search(spelling)
    is_harmless = FOR_THE_PLAYER.search(spelling) or PART_OF_A_SENTENCE.fullmatch(spelling)
    return bool((names_them or ABOUT_THE_PLAYERS.search(spelling)) and not is_harmless)


def is_heading_for_staff(spelling: str) -> bool:
    """A heading such as "For the players" may well name them."""
    return len(spelling) <= LONGEST_LABEL and is_aside_for_staff(
        ABOUT_THE_PLAYERS.sub("wP", spelling)
    )


def is_label_for_staff(spelling: str) -> bool:
    """In "The storyteller whispered: hush" the name is in the middle of a sentence."""
    if is_title(spelling) or is_title_of_a_note(spelling) or _is_kept_from_players(spelling):
        return True
    if ENDS_IN_A_TITLE.search(spelling) or ADDRESSED_TO_THE_STAFF.match(spelling):
        return is_aside_for_staff(spelling)
    is_named = "H" in spelling or STARTS_OR_ENDS_WITH_STAFF.search(spelling)
    return bool(is_named) and is_heading_for_staff(spelling)


def is_label_of_an_aside(spelling: str) -> bool:
    """Within brackets, "Secret:" and "Monster crew:" are no part of the story."""
    return is_title(spelling) or bool(re.fullmatch("N*X+N*|[wj]{0,2}C[wK]?", spelling))


def _is_kept_from_players(spelling: str) -> bool:
    """A player may well be told that "the other players do not know"."""
    return bool(KEPT_FROM_PLAYERS.search(spelling)) and "Y" not in spelling
