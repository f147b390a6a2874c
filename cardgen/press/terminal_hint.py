"""Hints that name a command or an option, and what to say to somebody who has no terminal."""

from cardgen.diagnostics import Diagnostic


class TerminalHint(str):
    on_screen: str

    def __new__(cls, text: str, on_screen: str = "") -> "TerminalHint":
        hint = super().__new__(cls, text)
        hint.on_screen = on_screen
        return hint


def without_terminal(problem: Diagnostic) -> Diagnostic:
    hint = problem.hint
    return problem._replace(hint=hint.on_screen) if isinstance(hint, TerminalHint) else problem
