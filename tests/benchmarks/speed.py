"""Measure every speed target as a ratio taken in this one run: python tests/benchmarks/speed.py [NAME]... [--cpu]

It needs the `bench` extra, and a system with os.wait4 (Linux or macOS). It exits 1 if a target is missed.
"""

import argparse
import compileall
import json
import logging
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).resolve().parent
SCRIPTS = Path(sys.executable).parent
PLAYING_SECONDS = 3
SIMULATED_GAMES = 10_000
OPTIONS = argparse.Namespace(cpu=False)


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


class Row(NamedTuple):
    work: str
    measured: float
    target: float
    detail: str
    is_floor: bool = False

    @property
    def is_met(self):
        return self.measured >= self.target if self.is_floor else self.measured <= self.target


def run(*command, output=subprocess.DEVNULL):
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=output)
    _, status, usage = os.wait4(process.pid, 0)
    seconds = usage.ru_utime + usage.ru_stime if OPTIONS.cpu else time.perf_counter() - start
    if status:
        sys.exit(f"{command} failed.")
    return Cost(seconds, usage.ru_maxrss / 2 ** (20 if sys.platform == "darwin" else 10))


def compare(ours, theirs, rounds):
    """The median cost of each. They take turns, so that a busy machine slows both alike."""
    return medians([(run(*ours), run(*theirs)) for _ in range(rounds)])


def medians(pairs):
    return [Cost(*map(statistics.median, zip(*costs, strict=True))) for costs in zip(*pairs, strict=True)]


def timed(work, ours, theirs, target):
    return Row(work, ours.seconds / theirs.seconds, target, f"{ours.seconds:.3f} s against {theirs.seconds:.3f} s")


def against_baseline(cards, rounds, *options):
    run(sys.executable, HERE / "decks.py", ".")
    return compare(
        [SCRIPTS / "pnp", "build", f"w{cards}.yaml", "--backs", "none", *options],
        [sys.executable, HERE / "baseline.py", f"w{cards}.csv", "baseline.pdf"],
        rounds,
    )


def small_deck():
    yield timed("200 cards: time / baseline", *against_baseline(200, rounds=11), 1.8)


def looks():
    for look in ("fantasy", "modern", "playing", "party", "picture"):
        yield timed(f"200 in {look}: time / baseline", *against_baseline(200, 5, "--look", look), 4)


def large_deck():
    ours, theirs = against_baseline(2000, rounds=5)
    yield timed("2,000 cards: time / baseline", ours, theirs, 1.4)
    yield Row("2,000 cards: peak MiB", ours.mebibytes, 150, f"the baseline takes {theirs.mebibytes:.0f}")
    size, least = (Path(file).stat().st_size / 1e6 for file in ("output/w2000/cards.pdf", "baseline.pdf"))
    yield Row("2,000 cards: PDF size / baseline", size / least, 2, f"{size:.2f} MB against {least:.2f} MB")


def photographs():
    (first, again, size), (grey_first, grey_again, grey_size) = builds_of_photographs(), builds_of_photographs("grey")
    yield timed("60 photographs: again / first", again, first, 0.4)
    yield timed("60 photographs: black and white / colour", grey_first, first, 1)
    yield timed("60 photographs: the same, again", grey_again, again, 1)
    yield Row("60 photographs: the same, PDF size", grey_size / size, 1, f"{grey_size:.1f} MB against {size:.1f} MB")


def builds_of_photographs(*kind):
    """The cost of a first build, and of another after an edit, and the PDF's megabytes."""
    run(sys.executable, HERE / "photographs.py", ".", *kind)
    file, pairs = Path("photographs.csv"), []
    for edit in range(3):
        for folder in (os.environ["PNP_CACHE"], "output"):
            shutil.rmtree(folder, ignore_errors=True)
        first = run(SCRIPTS / "pnp", "build", file)
        file.write_text(file.read_text().replace("Draw", f"Discard {edit}. Draw", 1))
        pairs.append((first, run(SCRIPTS / "pnp", "build", file)))
    return *medians(pairs), Path("output/photographs/cards.pdf").stat().st_size / 1e6


def laser_printer():
    if not shutil.which("gs"):
        print("The laser printer's rows are left out: they need Ghostscript's gs.")
        return
    converting = []
    for name, options in (("flat", ["--flatten"]), ("plain", [])):
        run(SCRIPTS / "pnp", "build", "godslayer", "--only", "Militia", "--backs", "none", "--out", name, *options)
        sheet = "-dLastPage=1", "-o", f"{name}.pxl", f"{name}/godslayer/cards.pdf"
        converting.append(["gs", "-q", "-sDEVICE=pxlcolor", "-r600", *sheet])
    yield timed("PCL XL time: --flatten / without", *compare(*converting, rounds=3), 0.4)
    flat, plain = (Path(f"{name}.pxl").stat().st_size / 1e6 for name in ("flat", "plain"))
    yield Row("PCL XL size: --flatten / without", flat / plain, 0.4, f"{flat:.0f} MB against {plain:.0f} MB")


def refereeing():
    os.environ["REFEREE_HOME"] = "referee"
    referee = SCRIPTS / "referee"
    run(referee, "new", "godslayer", "North", "South")
    for arguments, target in ((["honour", "North", "1"], 4), (["ask", "do constructs stay in play"], 6)):
        ours, theirs = compare([referee, *arguments], [sys.executable, "-c", "import typer"], rounds=21)
        yield timed(f"referee {arguments[0]} / import typer", ours, theirs, target)


def simulated_turns_a_second():
    """It counts only the turns of the games asked for, but the time of the whole command, with its check of skill."""
    options = "--bots", "normal,normal", "--games", str(SIMULATED_GAMES), "--jobs", "1", "--json"
    with Path("playtest.json").open("w") as output:
        cost = run(SCRIPTS / "referee", "simulate", "godslayer", *options, output=output)
    return json.loads(Path("playtest.json").read_text())["turns"] / cost.seconds


def dominion_turns_a_second():
    from pyminion.bots.examples import BigMoney, BigMoneySmithy
    from pyminion.expansions.base import base_set, smithy
    from pyminion.game import Game

    logging.disable()
    game = Game([BigMoney(), BigMoneySmithy()], [base_set], kingdom_cards=[smithy], log_stdout=False)
    turns, start = 0, time.process_time()
    while (seconds := time.process_time() - start) < PLAYING_SECONDS:
        turns += sum(player.turns for player in game.play().player_summaries)
    return turns / seconds


def playing():
    pairs = [(simulated_turns_a_second(), dominion_turns_a_second()) for _ in range(3)]
    ours, theirs = map(statistics.median, zip(*pairs, strict=True))
    yield Row("Godslayer turns / pyminion's", ours / theirs, 1, f"{ours:,.0f} against {theirs:,.0f} a second", True)


MEASURES = {
    each.__name__.replace("_", "-"): each
    for each in (small_deck, looks, large_deck, photographs, laser_printer, refereeing, playing)
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(MEASURES)}; otherwise all")
    parser.add_argument("--cpu", action="store_true", help="count processor time, which a busy machine disturbs less")
    if unknown := set(parser.parse_args(namespace=OPTIONS).names) - MEASURES.keys():
        parser.error(f"there is no '{min(unknown)}'. Choose from: {', '.join(MEASURES)}.")
    for package in ("generator", "referee"):  # as pip does, and has done for the other side's libraries
        compileall.compile_dir(HERE.parents[1] / package, quiet=1)
    missed = 0
    with tempfile.TemporaryDirectory() as folder:
        os.chdir(folder)
        os.environ["PNP_CACHE"] = str(Path(folder, "cache"))
        for name in OPTIONS.names or MEASURES:
            for row in MEASURES[name]():
                goal = f"at {'least' if row.is_floor else 'most'} {row.target:g}"
                print(f"{row.work:34}{row.measured:7.2f}  {goal:13}{'met' if row.is_met else 'MISSED':8}{row.detail}")
                missed += not row.is_met
        os.chdir(HERE)
    sys.exit(bool(missed))


if __name__ == "__main__":
    main()
