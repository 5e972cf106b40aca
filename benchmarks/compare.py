#!/usr/bin/env python3
"""Time chesspath beside the C++ baselines, whole process, and compare their answers.

Run from the project's root, after a build:  benchmarks/compare.py [--seed N] [WORKLOAD...]
Each ratio is the fastest baseline's time over chesspath's (medians), so higher is better.
Exits 1 if an answer differs or a ratio is under its target.
"""

from __future__ import annotations

import argparse
import filecmp
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

sys.dont_write_bytecode = True
import workloads as make  # noqa: E402


def same_bytes(ours: Path, theirs: Path) -> bool:
    return filecmp.cmp(ours, theirs, shallow=False)


def same_moves(ours: Path, theirs: Path) -> bool:
    in_report = re.findall(rb'"moves": ?(\d+)', ours.read_bytes())
    return in_report == re.findall(rb"takes (\d+)", theirs.read_bytes())


@dataclass
class Job:
    options: list[str]
    baselines: list[list[str]]
    agree: Callable[[Path, Path], bool] = same_bytes
    share: int = 1  # the baseline gets the first of so many parts, and its time is multiplied


Setup = Callable[[Path, random.Random], Job]


def uva439(lines: int, baseline: str, report: str = "text") -> Setup:
    def setup(folder: Path, rng: random.Random) -> Job:
        make.write_uva439(folder / "queries", rng, lines)
        agree = same_bytes if report == "text" else same_moves
        return Job(["--format", "uva439", "--report", report], [["./baseline", baseline]], agree)

    return setup


def start_up(folder: Path, _: random.Random) -> Job:
    (folder / "queries").write_text("a1\nb2\n")
    (folder / "Bare.java").write_text(
        "class Bare { public static void main(String[] a) { System.out.println(4); } }"
    )
    subprocess.run(["javac", "Bare.java"], cwd=folder, check=True)
    return Job(["--format", "kon"], [["java", "-cp", ".", "Bare"]])


def same_start(ours: Path, theirs: Path) -> bool:
    return theirs.stat().st_size > 0 and ours.read_bytes().startswith(theirs.read_bytes())


def walls(
    piece: str, queries: int, draw: Callable[[random.Random], make.Grid], share: int = 1
) -> Setup:
    def setup(folder: Path, rng: random.Random) -> Job:
        grid = draw(rng)
        make.write_map(folder / "board.map", grid)
        make.write_pairs(folder / "queries", rng, grid, queries)
        searches = ["bfs"] if piece in ("rook", "queen", "wazir") else ["astar", "bfs"]
        baselines = [["./baseline", search, piece, "board.map"] for search in searches]
        options = ["--piece", piece, "--board", "board.map", "--coordinates", "xy"]
        return Job(options, baselines, same_bytes if share == 1 else same_start, share)

    return setup


def paths(setup: Setup) -> Setup:
    """The baseline still gives the moves alone."""

    def agree(ours: Path, theirs: Path) -> bool:
        with ours.open("rb") as lines:
            return all(len(line.split()) == int(moves) + 2 for moves, line in zip(theirs.read_bytes().split(), lines))

    def changed(folder: Path, rng: random.Random) -> Job:
        job = setup(folder, rng)
        return Job([*job.options, "--paths"], job.baselines, agree, job.share)

    return changed


def counts(setup: Setup) -> Setup:
    def changed(folder: Path, rng: random.Random) -> Job:
        job = setup(folder, rng)
        return Job([*job.options, "--count-paths"], [["./baseline", "count", *job.baselines[0][2:]]])

    return changed


def rooms(rng: random.Random) -> make.Grid:
    return make.rooms(rng, 512, 16)


WORKLOADS: dict[str, tuple[float, Setup]] = {
    "uva439-plain": (8, uva439(10_000_000, "plain")),
    "uva439-table": (0.5, uva439(10_000_000, "table")),
    "json-report": (2, uva439(5_000_000, "plain", "json")),
    "start-up": (0.25, start_up),
    "maze-knight": (5, walls("knight", 800, lambda r: make.maze(r, 1024, 12, 4, 0.05))),
    "maze-king": (5, walls("king", 800, lambda r: make.maze(r, 1024, 12, 4, 0.05))),
    "maze-queen": (4, walls("queen", 800, lambda r: make.maze(r, 1024, 12, 4, 0.05))),
    "large-maze": (3, walls("knight", 50, lambda r: make.maze(r, 4096, 28, 4, 0.1))),
    "dense-knight": (3, walls("knight", 1500, lambda r: make.scattered(r, 1024, 0.5))),
    "sparse-knight": (2, walls("knight", 6000, lambda r: make.scattered(r, 1024, 0.2))),
    "sparse-rook": (5, walls("rook", 500, lambda r: make.scattered(r, 1024, 0.2))),
    "open-knight": (2, walls("knight", 120_000, lambda r: make.scattered(r, 1024, 0.02))),
    "open-king": (2, walls("king", 80_000, lambda r: make.scattered(r, 1024, 0.02))),
    "maze-camel": (2, walls("camel", 3000, lambda r: make.maze(r, 1024, 12, 4, 0.05))),
    "thin-wazir": (4, walls("wazir", 1000, lambda r: make.maze(r, 1024, 1, 1, 0))),
    "serpentine": (2, walls("wazir", 1000, lambda _: make.corridor(2049))),
    "million-rooms": (60, walls("king", 10**6, rooms, 500)),
    "million-thin": (2000, walls("king", 10**6, lambda r: make.maze(r, 1024, 1, 1, 0), 2000)),
    "million-maze": (150, walls("knight", 10**6, lambda r: make.maze(r, 1024, 12, 4, 0.05), 2000)),
    "million-rook": (400, walls("rook", 10**6, rooms, 1000)),
    "million-queen": (100, walls("queen", 10**6, lambda r: make.rooms(r, 256, 16), 500)),
    "paths-rooms": (8, paths(walls("king", 100_000, rooms, 50))),
    "counts-rooms": (3, counts(walls("king", 5000, rooms))),
}


def seconds(command: list[str], folder: Path, output: str, limit: float | None = None) -> float:
    (folder / output).unlink(missing_ok=True)
    with open(folder / "part", "rb") as source, open(folder / output, "wb") as sink:
        began = time.perf_counter()
        subprocess.run(command, cwd=folder, stdin=source, stdout=sink, check=True, timeout=limit)
        return time.perf_counter() - began


def fastest(baselines: list[list[str]], folder: Path) -> list[str]:
    if len(baselines) == 1:
        return baselines[0]
    best, least = baselines[0], seconds(baselines[0], folder, "theirs")
    for other in baselines[1:]:
        try:
            best, least = other, seconds(other, folder, "theirs", least)
        except subprocess.TimeoutExpired:
            continue
    return best


def measure(name: str, target: float, job: Job, folder: Path, runs: int) -> bool:
    command = [str(Path("chesspath").resolve()), "solve", "queries", *job.options]
    queries = (folder / "queries").read_bytes()
    if job.share > 1:
        lines = queries.splitlines(keepends=True)
        queries = b"".join(lines[: len(lines) // job.share])
    (folder / "part").write_bytes(queries)
    baseline = fastest(job.baselines, folder)
    times = [
        (seconds(command, folder, "ours"), seconds(baseline, folder, "theirs")) for _ in range(runs)
    ]
    ours, theirs = (statistics.median(column) for column in zip(*times))
    theirs *= job.share
    agree = job.agree(folder / "ours", folder / "theirs")
    print(
        f"{name}: {theirs / ours:.2f}x (target {target}x); chesspath {ours:.3f} s, "
        f"{' '.join(baseline[:2])} {theirs:.3f} s{'' if agree else '; ANSWERS DIFFER'}",
        flush=True,
    )
    return agree and theirs / ours >= target


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="WORKLOAD", help=", ".join(WORKLOADS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--runs", type=int, default=3)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        source = Path(__file__).with_name("baseline.cpp")
        compile_ = ["g++", "-O3", "-march=native", "-std=c++17", "-o", folder / "baseline", source]
        subprocess.run(compile_, check=True)
        held = []
        for name in arguments.names or WORKLOADS:
            target, setup = WORKLOADS[name]
            job = setup(folder, random.Random(arguments.seed))
            held.append(measure(name, target, job, folder, arguments.runs))
    return 0 if all(held) else 1


if __name__ == "__main__":
    sys.exit(main())
