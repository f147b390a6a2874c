"""Installed outside the checkout, cardgen has all its files and finds its libraries."""

import json
import os
import re
import shutil
import subprocess
import sys
import tarfile
import tomllib
from base64 import b64encode
from hashlib import sha512
from importlib.metadata import packages_distributions
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import click
import pytest

import hatch_build
from cardgen.typeset.workers.pango import pango_variables, why_pango_failed
from hatch_build import ARCHIVE
from tests.pdfs import decode_codes

ROOT = Path(__file__).parents[1]
CARDGEN = [sys.executable, "-m", "cardgen"]


def call(*command, cwd):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def commit_all(folder):
    author = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], [*author, "commit", "-m", "Start"]):
        call("git", *step, cwd=folder)


@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_a_new_game_builds_after_installing(tmp_path, origin):
    source, pip = tmp_path / "source", [sys.executable, "-m", "pip", "--disable-pip-version-check"]
    for name in ("cardgen", "templates", "data"):
        shutil.copytree(ROOT / name, source / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "hatch_build.py", ".gitignore"):
        shutil.copy(ROOT / name, source)
    offline = ["--no-deps", "--no-build-isolation", "--no-index"]
    if origin == "wheel":
        call(*pip, "wheel", *offline, source, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    else:
        # A clone has no icons and would fetch them, but the tests use no network.
        (source / ".gitignore").unlink()
        commit_all(source)
        package = f"git+{source.as_uri()}"
    call(*pip, "install", *offline, "--target", tmp_path / "installed", package, cwd=tmp_path)
    shutil.rmtree(source)

    # -S: the libraries are borrowed from this environment, but not its link to the checkout.
    paths = f"PYTHONPATH={tmp_path / 'installed'}:{Path(click.__file__).parents[1]}"
    cardgen = ["env", paths, sys.executable, "-S", tmp_path / "installed/bin/cardgen"]
    call(*cardgen, "new", "g", cwd=tmp_path)
    call(*cardgen, "build", "g", cwd=tmp_path)
    assert decode_codes(tmp_path / "output/print/cards.pdf")
    assert (tmp_path / "output/site/index.html").exists()
    assert (tmp_path / "installed/cardgen" / ARCHIVE).exists()


def test_a_build_fetches_the_icons_once_and_only_if_they_match_the_hash(tmp_path, monkeypatch):
    icons = json.dumps({"icons": {"dot": {"body": "<path/>"}}}).encode()
    with tarfile.open(fileobj=(tarball := BytesIO()), mode="w:gz") as package:
        (member := tarfile.TarInfo("package/icons.json")).size = len(icons)
        package.addfile(member, BytesIO(icons))
    monkeypatch.setattr(hatch_build, "download", lambda package: tarball.getvalue())
    (tmp_path / ARCHIVE).parent.mkdir(parents=True)

    def hook(integrity):
        config = {"package": "icons@1", "integrity": integrity}
        return hatch_build.IconsHook(str(tmp_path), config, None, None, "", "wheel")

    pinned = hook("sha512-" + b64encode(sha512(tarball.getvalue()).digest()).decode())
    assert pinned.dependencies()
    pinned.initialize("standard", {})
    assert "dot.svg" in ZipFile(tmp_path / ARCHIVE).namelist() and not pinned.dependencies()
    with pytest.raises(SystemExit, match="do not match the hash"):
        hook("sha512-another").initialize("standard", {})


def test_the_scripts_run_from_a_clone_that_asks_for_windows_line_ends(tmp_path):
    source, clone = tmp_path / "source", tmp_path / "clone"
    (source / ".ci").mkdir(parents=True)
    for name in ("run", ".ci/run", ".gitattributes"):
        shutil.copy(ROOT / name, source / name)
    commit_all(source)
    call("git", "clone", "--config", "core.autocrlf=true", source, clone, cwd=tmp_path)
    assert subprocess.run([clone / "run"], capture_output=True).stderr.startswith(b"usage: ./run")
    assert (clone / ".ci/run").read_bytes() == (ROOT / ".ci/run").read_bytes()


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


@pytest.fixture
def conda(tmp_path):
    """The folder of a conda environment that has Pango."""
    (tmp_path / "conda-meta").mkdir()
    (tmp_path / "conda-meta/pango-1.56.4-h0_0.json").touch()
    return tmp_path


@pytest.mark.parametrize(
    ("platform", "variable", "folder"),
    [
        ("win32", "PATH", "Library/bin"),
        ("win32", "WEASYPRINT_DLL_DIRECTORIES", "Library/bin"),
        ("darwin", "DYLD_FALLBACK_LIBRARY_PATH", "lib"),
        ("linux", "LD_LIBRARY_PATH", "lib"),
    ],
)
def test_condas_pango_is_not_mixed_with_another(conda, platform, variable, folder):
    chosen = pango_variables({variable: "/another"}, platform, conda)[variable]
    assert chosen.removesuffix(":/usr/lib") == str(conda / folder)


@pytest.mark.parametrize(
    ("platform", "folder"),
    [("win32", "Library/etc/fonts"), ("darwin", "etc/fonts"), ("linux", "etc/fonts")],
)
def test_condas_font_settings_are_used_unless_the_user_chose_others(conda, platform, folder):
    assert pango_variables({}, platform, conda)["FONTCONFIG_PATH"] == str(conda / folder)
    assert "FONTCONFIG_PATH" not in pango_variables({"FONTCONFIG_PATH": "/own"}, platform, conda)


def test_a_python_with_no_pango_of_its_own_uses_the_systems(tmp_path):
    (tmp_path / "conda-meta").mkdir()
    assert pango_variables({}, "win32", tmp_path) == {}
    assert pango_variables({}, "linux", tmp_path) == {"PATH": ""}
    assert "/opt/homebrew/lib" in pango_variables({}, "darwin", tmp_path).popitem()[1]
    assert pango_variables({"DYLD_FALLBACK_LIBRARY_PATH": "/own"}, "darwin", tmp_path) == {}


@pytest.mark.skipif(sys.platform != "linux", reason="hides a library from Linux's loader")
@pytest.mark.parametrize("file", ["libpangoft2-1.0.so.0", "libfribidi.so.0"])
def test_the_library_that_is_really_broken_is_named(make_game, tmp_path, file):
    (tmp_path / file).write_bytes(b"not a library")
    done = subprocess.run(
        [*CARDGEN, "build", make_game(items="- name: Rope"), "-o", tmp_path / "o"],
        env=os.environ | {"LD_LIBRARY_PATH": str(tmp_path), "LC_MESSAGES": "C"},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert f"{file}: file too short" in " ".join(done.stderr.split())


@pytest.mark.skipif(sys.platform != "linux", reason="needs the other systems' files to be missing")
@pytest.mark.parametrize(
    ("platform", "file"), [("win32", "gobject-2.0-0.dll"), ("darwin", "libgobject-2.0.0.dylib")]
)
def test_a_damaged_conda_install_is_not_sent_to_a_package_manager(conda, platform, file):
    problem = why_pango_failed(OSError(), platform, conda)
    assert f": {file}" in problem.message
    assert str(conda) in problem.hint and "brew" not in problem.hint


def test_redirected_output_is_utf8_whatever_the_code_page(make_game):
    game = make_game("name: Trial\nruleset: met\nlabels: {weapon: Оружие}")
    as_on_windows = "import sys; sys.stdout.reconfigure(encoding='cp1252'); "
    start = "from cardgen.cli.main import main; main()"
    printed = subprocess.check_output(
        [sys.executable, "-c", as_on_windows + start, "labels", game],
        env=os.environ | {"PYTHONIOENCODING": ""},
    )
    assert "Оружие" in printed.decode()
