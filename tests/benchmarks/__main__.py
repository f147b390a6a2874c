"""Times cardgen beside its peers, and on games of other shapes. See docs/speed.md."""

import argparse
import compileall
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import count
from pathlib import Path

import cardgen
from cardgen.paths import DATA
from tests.benchmarks import games
from tests.benchmarks.evening import evening
from tests.benchmarks.features import time_features
from tests.benchmarks.preview_latency import edits_to_screen, start_to_screen

PEERS = Path(__file__).with_name("peers.py")
CARDGEN = Path(sys.executable).with_name("cardgen")
WEASYPRINT = CARDGEN.with_name("weasyprint")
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


def after_an_edit(game, file, field="description"):
    text = (game / file).read_text()
    edited = re.sub(f"{field}: ['\"]?", rf"\g<0>Edit {next(EDITS)} ", text, count=1)
    (game / file).write_text(edited)
    return measured(CARDGEN, "build", game)


def in_the_preview(game, kind):
    """Seconds from each act to the piece on screen."""
    saves, keys = edits_to_screen(game, kind, 9)
    return {
        "Preview: command to first piece": statistics.median(
            start_to_screen(game) for _ in range(3)
        ),
        "Preview: file saved to new face": statistics.median(saves),
        "Preview: keystroke to new face": statistics.median(keys),
    }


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
    seconds |= in_the_preview(game, "weapons")
    _, keys = edits_to_screen(games.saga(Path("saga"), 1, seed), "characters", 9)
    seconds["Preview: keystroke in a sheet of the wordy game"] = statistics.median(keys)
    print(
        "| 500 cards | Seconds |",
        " | ".join(f"{name}, {seconds[name]:.2f} s" for name in peers),
        "|",
    )
    for name in [name for name in seconds if name not in peers]:
        ratios = " | ".join(f"{seconds[peer] / seconds[name]:.2f}x" for peer in peers)
        print(f"| {name} | {seconds[name]:.2f} | {ratios} |")
    print(f"cards.pdf: {Path('output/print/cards.pdf').stat().st_size / 1e6:.2f} MB\n")


def wordy_game(game, runs):
    Path("prose.html").write_text(games.prose_as_html(game))
    jobs = {
        "One plain WeasyPrint pass": lambda: measured(WEASYPRINT, "prose.html", "prose.pdf"),
        "Cold build": lambda: cold(game),
        "Rebuild after editing one sheet": lambda: after_an_edit(
            game, "characters.yaml", "background"
        ),
        "Rebuild, nothing changed": lambda: measured(CARDGEN, "build", game),
        "`check`": lambda: measured(CARDGEN, "check", game),
    }
    seconds = {name: result[0] for name, result in medians(jobs, runs).items()}
    seconds |= in_the_preview(game, "characters")
    print("| Wordy game | Seconds | Times as fast as the cold build |")
    for name, its in seconds.items():
        print(f"| {name} | {its:.2f} | {seconds['Cold build'] / its:.2f}x |")


def growth(seed, _runs):
    """Each job once, on a game and on one ten times as large."""
    makers = {
        "500 cards": lambda folder, times: games.armoury(folder, games.weapons(500 * times, seed)),
        "The wordy game": lambda folder, times: games.saga(folder, times, seed),
        "100 nested boxes": lambda folder, times: games.nested_boxes(folder, 100 * times, seed),
        "A chain of 100 doors": lambda folder, times: games.chain_of_doors(folder, 100 * times),
    }
    jobs = {
        "cold": cold,
        "nothing changed": lambda game: measured(CARDGEN, "build", game),
        "`audit`": lambda game: measured(CARDGEN, "audit", game),
    }
    print("| Work | Seconds | Ten times the game | Ratio | Largest process, MB |")
    for name, make in makers.items():
        small, large = (
            {title: job(game) for title, job in jobs.items()}
            for game in (make(Path(f"{name} {times}"), times) for times in (1, 10))
        )
        for title in jobs:
            (few, _), (many, megabytes) = small[title], large[title]
            print(
                f"| {name}, {title} | {few:.2f} | {many:.2f} | {many / few:.1f} | {megabytes:.0f} |"
            )


def other_games(seed, runs):
    weekend = games.weekend(Path("weekend"), 1, seed)
    built = {
        "500 cards": games.armoury(Path("small"), games.weapons(500, seed)),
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
    for kind in ("png", "tts", "shop"):
        jobs[f"The same, `export --format {kind}`"] = lambda kind=kind: measured(
            CARDGEN, "export", weekend, "--format", kind
        )
    print("| Work | Seconds | Largest process, MB |")
    for name, (seconds, megabytes) in medians(jobs, runs).items():
        print(f"| {name} | {seconds:.2f} | {megabytes:.0f} |")
    long_file = games.armoury(Path("long"), games.weapons(5000 // 6, seed))
    for name, seconds in in_the_preview(long_file, "weapons").items():
        print(f"| A file of 5,000 lines. {name} | {seconds:.2f} | |")


PARTS = {
    "peers": against_peers,
    "evening": lambda seed, runs: wordy_game(evening(Path("evening"), seed), runs),
    "wordy": lambda seed, runs: wordy_game(games.saga(Path("saga"), 1, seed), runs),
    "features": time_features,
    "growth": growth,
    "games": other_games,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("--seed", type=int, default=int(time.time()) % 1000)
    parser.add_argument("--runs", type=int, default=3)
    options = parser.parse_args()
    # An installed cardgen has its bytecode, even if Python was told to keep none.
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)
    print(f"seed {options.seed}, median of {options.runs}")
    with tempfile.TemporaryDirectory() as scratch:
        os.chdir(scratch)
        PARTS[options.part](options.seed, options.runs)


main()
