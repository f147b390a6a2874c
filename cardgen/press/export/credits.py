"""The credit that goes with exported faces which show icons of game-icons.net."""

from cardgen.press.export.decks import Files

LINKS = ("https://game-icons.net", "https://creativecommons.org/licenses/by/3.0/")


def credit_files(credit: str) -> Files:
    return {"CREDITS.txt": "\n".join([credit, *LINKS, ""]).encode()}
