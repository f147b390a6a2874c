"""Installed outside the checkout, cardgen has all its files."""

import re
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

from tests.pdfs import decode_codes

ROOT = Path(__file__).parents[1]


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_new_game_builds_after_installing(tmp_path, origin):
    source, pip = tmp_path / "source", [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    for name in ("cardgen", "templates", "data"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, source)
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if origin == "wheel":
        call(*pip, "wheel", *offline, source, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    else:
        author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
        for step in (["init"], ["add", "."], [*author, "commit", "-m", "Start"]):
            call("git", *step, cwd=source)
        package = f"git+{source.as_uri()}"
    call(*pip, "install", *offline, "--target", tmp_path / "installed", package, cwd=tmp_path)
    shutil.rmtree(source)

    # -S: the libraries are borrowed from this environment, but not its link to the checkout.
    paths = f"PYTHONPATH={tmp_path / 'installed'}:{sysconfig.get_path('purelib')}"
    cardgen = ["env", paths, sys.executable, "-S", tmp_path / "installed/bin/cardgen"]
    call(*cardgen, "new", "g", cwd=tmp_path)
    call(*cardgen, "build", "g", cwd=tmp_path)
    assert decode_codes(tmp_path / "output/print/cards.pdf")
    assert (tmp_path / "output/site/index.html").exists()


def test_every_imported_library_is_declared_with_an_upper_bound():
    def canonical(name):
        return re.split("[<>=]", name)[0].lower().replace("_", "-")

    declared = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [one for one in declared if "<" not in one] == []
    sources = "\n".join(path.read_text() for path in ROOT.glob("cardgen/**/*.py"))
    imported = set(re.findall(r"^ *(?:from (?=\S+ import )|import )(\w+)", sources, re.MULTILINE))
    libraries = packages_distributions()
    needed = {
        canonical(libraries[name][0]) for name in imported - sys.stdlib_module_names - {"cardgen"}
    }
    assert needed <= set(map(canonical, declared))
