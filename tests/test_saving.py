"""Every save waits for a file that is held open for a moment, as it often is on Windows."""

import os
from collections import Counter

import pytest

from cardgen import saving
from tests.commands import run
from tests.edit.awkward import Desk


@pytest.fixture
def refusals(monkeypatch):
    """Each file is refused twice before it can be replaced. This counts them by name."""
    counts, replace = Counter(), os.replace

    def as_on_windows(source, target):
        counts[os.path.split(target)[1]] += 1
        if counts[os.path.split(target)[1]] % 3:
            raise PermissionError(13, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", as_on_windows)
    monkeypatch.setattr(saving, "PAUSES", (0, 0))
    return counts


def test_an_edit_waits(tmp_path, refusals):
    desk = Desk(tmp_path)
    desk.set("axe", "description", "Sharp.")
    assert "description: Sharp." in desk.text("weapons.yaml")
    assert refusals["weapons.yaml"] == 3


def test_a_build_and_its_record_wait(make_game, tmp_path, refusals):
    game, out = make_game(items="- name: Rope"), tmp_path / "out"
    run("build", game, "-o", out)
    run("printed", game, "-o", out)
    assert (out / "print/cards.pdf").exists() and (game / "printed.json").exists()
    assert refusals["cards.pdf"] == refusals["printed.json"] == 3


def test_a_file_that_stays_open_is_an_error_in_the_end(tmp_path, refusals, monkeypatch):
    monkeypatch.setattr(saving, "PAUSES", (0,))
    with pytest.raises(PermissionError):
        saving.when_free(os.replace, tmp_path / "new", tmp_path / "old")
    assert refusals["old"] == 2
