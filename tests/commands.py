"""Runs the command line."""

from click.testing import CliRunner

from cardgen.cli.main import commands


def run(*arguments, code=0):
    result = CliRunner().invoke(commands, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result
