"""The command line and the Python interface."""

import json
import os
import pty
import shlex
import subprocess
import sys

import pytest

import cardgen
from cardgen.pipeline.result import as_options
from tests.commands import run

CARDGEN = [sys.executable, "-m", "cardgen"]


def test_check_reports_every_problem_and_exits_with_1(make_game):
    game = make_game(
        items="- name: Rope\n  bonsu: 1", obstacles="- name: Door\n  requires: Securty 2"
    )
    output = run("check", game, code=1).stderr
    assert (
        "items.yaml:2:3: error:" in output
        and 'did you mean "Security"' in output
        and output.endswith("2 errors.\n")
    )
    answer = json.loads(run("check", game, "--json", code=1).stdout)
    assert [(one["file"], one["line"]) for one in answer["diagnostics"]] == [
        ("items.yaml", 2),
        ("obstacles.yaml", 2),
    ]


def test_a_wrong_call_exits_with_2_and_a_missing_game_with_1(tmp_path):
    run("build", "--colour", code=2)
    assert "error" in run("build", tmp_path / "nowhere", "-o", tmp_path / "out", code=1).output
    assert not (tmp_path / "out").exists()


def test_the_summary_names_each_file_and_its_paper(make_game, tmp_path):
    game = make_game(characters="- name: Ann", items="- name: Rope")
    output = " ".join(
        run(
            "build", game, "-o", tmp_path / "o", "--backs", "duplex", "--paper", "a4"
        ).output.split()
    )
    assert "cards.pdf 2 pages A4, two-sided, flip on the long edge" in output
    assert "The QR codes hold plain text" in output and "--url" in output
    assert (
        "link to https://example.org/g"
        in run("build", game, "-o", tmp_path / "o", "--url", "https://example.org/g").output
    )


def test_a_terminal_gets_a_progress_bar(make_game, tmp_path):
    ours, theirs = pty.openpty()
    command = [
        *CARDGEN,
        "build",
        make_game(items="- name: Rope"),
        "-o",
        tmp_path / "o",
        "--only",
        "Rope",
    ]
    subprocess.run(command, stderr=theirs, check=True, env=os.environ | {"TERM": "xterm"})
    assert b"Laying out" in os.read(ours, 10_000)


def test_names_survive_an_ascii_terminal(make_game):
    environment = os.environ | {"PYTHONIOENCODING": "ascii"}
    done = subprocess.run(
        [*CARDGEN, "check", make_game(items="- {name: Ä, Größe: 1}")],
        capture_output=True,
        env=environment,
    )
    assert done.returncode == 1 and b"error" in done.stderr and b"Traceback" not in done.stderr


def test_python_callers_get_results_and_no_printing(make_game, tmp_path, capfd):
    game = make_game(items="- name: Rope")
    result = cardgen.build(
        str(game), tmp_path / "o", only="Rope", backs="duplex", back_offset=(1, -0.5)
    )
    assert result.ok and [(pdf.path, pdf.pages) for pdf in result.files] == [
        (tmp_path / "o/reprint/cards.pdf", 2)
    ]
    (problem,) = cardgen.check(game, paper="a44").diagnostics
    assert problem.severity == "error" and "a4" in problem.hint
    assert capfd.readouterr() == ("", "")
    with pytest.raises(TypeError, match="papre"):
        cardgen.check(game, papre="a4")


@pytest.mark.skipif(sys.platform != "linux", reason="hides Pango from Linux's loader")
def test_without_pango_check_works_and_build_says_what_to_install(make_game, tmp_path):
    for name in ("libpango-1.0.so.0", "libpango-1.0.so", "pango-1.0"):
        (tmp_path / name).write_bytes(b"not a library")
    environment, game = (
        os.environ | {"LD_LIBRARY_PATH": str(tmp_path)},
        make_game(items="- name: Rope"),
    )
    subprocess.run([*CARDGEN, "check", game], env=environment, check=True)
    done = subprocess.run(
        [*CARDGEN, "build", game, "-o", tmp_path / "o"],
        env=environment,
        capture_output=True,
        text=True,
    )
    assert (
        done.returncode == 1
        and done.stderr.count("apt install libpango") == 1
        and "Traceback" not in done.stderr
    )


def test_settings_are_shown_as_they_can_be_typed():
    options = as_options({"paper": "200 x 280 mm", "backs": "duplex", "large_print": "True"})
    assert shlex.split(options) == ["--paper", "200 x 280 mm", "--backs", "duplex", "--large-print"]
