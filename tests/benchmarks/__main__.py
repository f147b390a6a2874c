"""Times cardgen beside its peers, and on games of other shapes. See docs/speed.md."""

import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

from cardgen.paths import DATA
from tests.benchmarks import games
from tests.benchmarks.preview_latency import edit_to_screen

PEERS = Path(__file__).with_name("peers.py")
CARDGEN = Path(sys.executable).with_name("cardgen")
# A small process of its own, so that the largest child it reports is one of the command's.
MEASURE = """
import resource, subprocess, sys, time
start = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=subprocess.DEVNULL)
print(time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
EDITS = count()


def measured(*command):
    """Seconds, and the megabytes of its largest process."""
    done = subprocess.run([sys.executable, "-c", MEASURE, *command], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return tuple(map(float, done.stdout.split()))


def cold(game):
    shutil.rmtree("output", ignore_errors=True)
    return measured(CARDGEN, "build", game)


def after_an_edit(game, file):
    text = (game / file).read_text()
    (game / file).write_text(text.replace("description: ", f"description: Edit {next(EDITS)} ", 1))
    return measured(CARDGEN, "build", game)


def medians(jobs, runs):
    """The jobs take turns, so that a busy moment falls on all alike."""
    rounds = [{name: job() for name, job in jobs.items()} for _ in range(runs)]
    return {
        name: [statistics.median(one[name][part] for one in rounds) for part in (0, 1)]
        for name in jobs
    }


def against_peers(seed, runs):
    game = games.armoury(Path("deck"), games.weapons(500, seed))
    pythons = dict.fromkeys(["weasyprint", "chromium", "typst"], sys.executable)
    pythons |= {"protograf": python} if (python := os.environ.get("PROTOGRAF_PYTHON")) else {}
    ours = {
        "Cold build": lambda: cold(game),
        "Rebuild after editing one card": lambda: after_an_edit(game, "weapons.yaml"),
        "Rebuild, nothing changed": lambda: measured(CARDGEN, "build", game),
        "`check`": lambda: measured(CARDGEN, "check", game),
    }
    peers = {
        name: lambda name=name: measured(pythons[name], PEERS, name, game / ".peers.json")
        for name in pythons
    }
    seconds = {name: result[0] for name, result in medians(ours | peers, runs).items()}
    seconds["Preview: save to screen"] = statistics.median(edit_to_screen(game, 9))
    print(
        "| 500 cards | Seconds |",
        " | ".join(f"{name}, {seconds[name]:.2f} s" for name in peers),
        "|",
    )
    for name in [name for name in seconds if name not in peers]:
        ratios = " | ".join(f"{seconds[peer] / seconds[name]:.2f}x" for peer in peers)
        print(f"| {name} | {seconds[name]:.2f} | {ratios} |")
    print(f"cards.pdf: {Path('output/print/cards.pdf').stat().st_size / 1e6:.2f} MB\n")


def other_games(seed, runs):
    weekend = games.weekend(Path("weekend"), 1, seed)
    built = {
        "500 cards": games.armoury(Path("small"), games.weapons(500, seed)),
        "5,000 cards": games.armoury(Path("large"), games.weapons(5000, seed)),
        "500 cards from a CSV": games.armoury(
            Path("table"), games.weapons(500, seed), spreadsheet=True
        ),
        "200 cards of 60 to 170 words": games.armoury(
            Path("wordy"), games.weapons(200, seed, (60, 170))
        ),
        "30 cards with 12-megapixel photos": games.photo_album(Path("photos"), 30, seed),
        "data/elysium": DATA / "elysium",
        "data/chantry": DATA / "chantry",
        "A weekend game": weekend,
    }
    tenfold = games.weekend(Path("tenfold"), 10, seed)
    jobs = {f"{name}, cold": lambda game=game: cold(game) for name, game in built.items()} | {
        "The same, one item edited": lambda: after_an_edit(weekend, "items.yaml"),
        "The same, nothing changed": lambda: measured(CARDGEN, "build", weekend),
        "The same, through `cardgen.build`": lambda: measured(
            sys.executable, "-c", "import cardgen; assert cardgen.build('weekend').ok"
        ),
        "The same, `--only` one location": lambda: measured(
            CARDGEN, "build", weekend, "--only", "Room 1"
        ),
        "The same, `audit`": lambda: measured(CARDGEN, "audit", weekend),
    }
    results = medians(jobs, runs)
    tenfold_jobs = {
        "Ten weekend games in one, cold": lambda: cold(tenfold),
        "Ten in one, one item edited": lambda: after_an_edit(tenfold, "items.yaml"),
        "Ten in one, `audit`": lambda: measured(CARDGEN, "audit", tenfold),
    }
    print("| Work | Seconds | Against 500 cards | Largest process, MB |")
    for name, (seconds, megabytes) in (results | medians(tenfold_jobs, 1)).items():
        print(
            f"| {name} | {seconds:.2f} | {seconds / results['500 cards, cold'][0]:.2f} | {megabytes:.0f} |"
        )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=["peers", "games"])
    parser.add_argument("--seed", type=int, default=int(time.time()) % 1000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    print(f"seed {options.seed}, median of {options.runs}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        (against_peers if options.part == "peers" else other_games)(options.seed, options.runs)


main()
