"""Nothing is lost, whatever happens to a build."""

import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pikepdf
import pytest

import cardgen
from tests.pdfs import build, built, files_in, problems_of, text_of

CAST = "[{name: Ann, carries: [Cup]}, {name: Bob}]"
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="finds processes through /proc")


@pytest.fixture
def game(make_game):
    return make_game(characters=CAST, items="- {name: Cup, description: Tin}")


def start(game, out, **options):
    # Under "python -m", Python may set an exit code of its own after Ctrl-C.
    command = [Path(sys.executable).with_name("cardgen"), "build", game, "-o", out]
    return subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options
    )


def wait_for(condition, process):
    while process.poll() is None and not condition():
        time.sleep(0.001)
    assert condition(), process.stdout.read()


def children_of(pid):
    return {
        int(child)
        for path in Path(f"/proc/{pid}/task").glob("*/children")
        for child in path.read_text().split()
    }


def assert_whole_and_recovers(game, out):
    for path in out.glob("*/*.pdf"):
        with pikepdf.open(path, attempt_recovery=False) as pdf:
            assert len(pdf.pages)
    assert "Gold" in text_of(built(game, out) / "print/cards.pdf")
    assert not list(out.rglob("*edited*"))


def test_a_game_with_errors_leaves_the_output_alone(game, make_game):
    before = files_in(built(game))
    assert not build(make_game(items="- {name: Cup, bonsu: 1}")).ok
    assert files_in(game.parent / "out") == before


def test_building_into_the_game_changes_no_source_and_can_be_repeated(game):
    sources = files_in(game)
    built(game, game)
    assert sources.items() <= files_in(built(game, game)).items()


def test_its_own_stale_files_go_and_all_others_stay(game, make_game):
    out = built(game)
    for name in ("players/mine.pdf", "print/notes.txt", ".cache/other/keep"):
        (out / name).parent.mkdir(exist_ok=True)
        (out / name).write_text("mine")
    built(make_game(characters="- {name: Ann, carries: [Cup]}"))
    assert sorted(path.name for path in (out / "players").iterdir()) == ["ann.pdf", "mine.pdf"]
    assert (out / "print/notes.txt").exists() and (out / ".cache/other/keep").exists()


def test_stale_files_go_even_after_the_cache_is_deleted(game, make_game):
    out = built(game)
    subprocess.run(["rm", "-r", out / ".cache"], check=True)
    built(make_game(characters="- {name: Ann, carries: [Cup]}"))
    assert not (out / "players/bob.pdf").exists()


def test_a_file_it_did_not_write_is_never_replaced(game, tmp_path):
    (tmp_path / "home/site").mkdir(parents=True)
    (tmp_path / "home/site/index.html").write_text("my home page")
    assert "index.html: error: cardgen did not write this file" in problems_of(
        build(game, tmp_path / "home")
    )
    assert files_in(tmp_path / "home") == {"site/index.html": b"my home page"}


def test_a_pdf_annotated_since_is_kept_beside_the_new_one(game):
    out = built(game)
    (out / "print/cards.pdf").write_text("my notes")
    assert 'kept as "cards (edited 1).pdf"' in problems_of(build(game))
    assert (out / "print/cards (edited 1).pdf").read_text() == "my notes" and "Tin" in text_of(
        out / "print/cards.pdf"
    )


def test_a_manifest_cannot_name_a_file_elsewhere(game, tmp_path):
    out = built(game)
    (out / ".cardgen.json").write_text('{"files": {"print/../../game/items.yaml": []}}')
    sources = files_in(game)
    built(game)
    assert files_in(game) == sources


def test_a_file_that_cannot_be_replaced_gets_a_plain_message(game, make_game):
    out = built(game)
    make_game(items="- {name: Cup, description: Gold}")
    (out / "storyteller").rename(out / "aside")
    (out / "storyteller").write_text("in the way")
    assert "error: cannot write" in problems_of(build(game))
    (out / "storyteller").unlink()
    assert_whole_and_recovers(game, out)


def test_a_full_disk_leaves_the_old_files(game, make_game):
    before = files_in(out := built(game))
    make_game(items="- {name: Cup, description: Gold}")
    # Only once the workers run: they need room for their fonts.
    code = (
        "import cardgen, resource, sys; limit = lambda *_: resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000));"
        "print(*cardgen.build(*sys.argv[1:], progress=limit).diagnostics)"
    )
    assert "error: cannot write" in subprocess.check_output(
        [sys.executable, "-c", code, game, out], text=True
    )
    assert files_in(out) == before
    assert_whole_and_recovers(game, out)


@linux_only
def test_ctrl_c_ends_plainly(game, make_game):
    out = built(game)
    make_game("name: Another\nruleset: met", items="- {name: Cup, description: Gold}")
    process = start(game, out, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL))
    wait_for(lambda: children_of(process.pid), process)
    process.send_signal(signal.SIGINT)
    assert (process.communicate()[0].strip(), process.returncode) == ("Aborted!", 1)
    assert_whole_and_recovers(game, out)


def test_a_kill_while_writing_leaves_whole_files(game, make_game):
    manifest = built(game) / ".cardgen.json"
    before = manifest.read_bytes()
    make_game("name: Another\nruleset: met", items="- {name: Cup, description: Gold}")
    process = start(game, manifest.parent)
    wait_for(lambda: manifest.read_bytes() != before, process)
    process.kill()
    process.communicate()
    assert_whole_and_recovers(game, manifest.parent)


@linux_only
def test_a_dead_worker_gets_a_plain_message(own_processes, game, make_game):
    before, others = files_in(out := built(game)), children_of(os.getpid())
    make_game(items="- {name: Cup, description: Gold}")

    def kill_the_workers(done, total):
        for worker in children_of(os.getpid()) - others if not done else ():
            os.kill(worker, signal.SIGKILL)

    assert "stopped unexpectedly (Killed)" in problems_of(
        cardgen.build(game, out, progress=kill_the_workers)
    )
    assert files_in(out) == before
    assert_whole_and_recovers(game, out)


def test_two_builds_at_once_leave_one_whole_set(game, make_game, tmp_path):
    other = make_game(
        folder="other", characters="- name: Cyd", items="- {name: Cup, description: Gold}"
    )
    processes = [start(one, tmp_path / "out") for one in (game, other)]
    assert [(process.communicate()[0], process.returncode)[1] for process in processes] == [0, 0]
    players = sorted(path.stem for path in (tmp_path / "out/players").iterdir())
    assert players == (
        ["cyd"] if "Gold" in text_of(tmp_path / "out/print/cards.pdf") else ["ann", "bob"]
    )
    build(other, tmp_path / "out")
    assert_whole_and_recovers(other, tmp_path / "out")


def test_a_worker_that_cannot_start_says_why(game, tmp_path):
    (tmp_path / "lib").mkdir()
    (tmp_path / "lib/weasyprint.py").write_text("raise ImportError('a part is missing')")
    process = start(game, tmp_path / "out", env=os.environ | {"PYTHONPATH": str(tmp_path / "lib")})
    assert "(exit status 1): ImportError: a part is missing" in process.communicate()[0]
