#!/usr/bin/env python3
"""Time each feature through the command line, whole process, at two sizes.

Run from the project's root, perhaps with a word that selects the rows. Prints a Markdown table of medians of three runs.
"""

from __future__ import annotations

import json
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterable
from pathlib import Path

sys.dont_write_bytecode = True
import workloads as make  # noqa: E402

CHESSPATH = str(Path("chesspath").resolve())
PIECES = ["knight", "king", "rook", "camel", "queen"]
rng = random.Random(1)

# Writes an input of the given size into the folder, and returns the arguments that solve it.
Setup = Callable[[Path, int], list[str]]


def square() -> str:
    return rng.choice("abcdefgh") + rng.choice("12345678")


def write(path: Path, lines: Iterable[str], head: str = "", tail: str = "") -> list[str]:
    path.write_text(head + "\n".join(lines) + tail + "\n")
    return ["solve", path.name]


def pairs(*options: str, side: int = 8) -> Setup:
    def place() -> str:
        return square() if side == 8 else f"{rng.randrange(side)},{rng.randrange(side)}"

    return lambda folder, size: [
        *write(folder / "q.txt", (f"{place()} {place()}" for _ in range(size))),
        *("--board", f"{side}x{side}", *options),
    ]


def csv(*options: str, pieces: tuple[str, ...] = ("",)) -> Setup:
    def setup(folder: Path, size: int) -> list[str]:
        rows = (f"q{i},{square()},{square()},{rng.choice(pieces)}" for i in range(size))
        return [*write(folder / "q.csv", rows, "id,from,to,piece\n"), *options]

    return setup


def objects(size: int) -> Iterable[str]:
    return (json.dumps({"id": f"q{i}", "from": square(), "to": square()}) for i in range(size))


def own_boards(folder: Path, size: int) -> list[str]:
    def record() -> str:
        rows = ["".join(rng.choices(".#", (4, 1), k=9)) for _ in range(8)] + ["." * 9]
        return json.dumps({"from": "a1", "to": square(), "board": rows})

    return write(folder / "q.jsonl", (record() for _ in range(size)))


def files(folder: Path, size: int) -> list[str]:
    (folder / "in").mkdir()
    for number in range(size):
        (folder / "in" / f"{number}.in").write_text(f"{square()}\n{square()}\n")
    return ["solve", "in", "--format", "kon", "-o", "answers"]


def maze(folder: Path, side: int, queries: int) -> list[str]:
    grid = make.maze(rng, side, 12, 4, 0.05)
    make.write_map(folder / "maze.map", grid)
    make.write_pairs(folder / "q.txt", rng, grid, queries)
    return ["solve", "q.txt", "--board", "maze.map", "--coordinates", "xy"]


def one_start(folder: Path, size: int) -> list[str]:
    arguments = maze(folder, 1024, size)
    ends = (folder / "q.txt").read_text().split()
    write(folder / "q.txt", (f"{ends[0]} {target}" for target in ends[1::2]))
    return arguments


def distances(report: str) -> Setup:
    def setup(folder: Path, side: int) -> list[str]:
        board = maze(folder, side, 0)[2:]
        return ["distances", f"0,{side - 1}", *board, "--report", report]

    return setup


def check(folder: Path, size: int) -> list[str]:
    subprocess.run([CHESSPATH, *pairs("--paths", "-o", "q.out")(folder, size)], cwd=folder, check=True)
    return ["check", "q.txt", "q.out", "--paths"]


def stress(folder: Path, side: int) -> list[str]:
    (folder / "king.c").write_text(
        "#include <stdio.h>\n#include <stdlib.h>\n"
        'int main(void) { char a[3], b[3]; while (scanf("%2s %2s", a, b) == 2) {'
        ' int x = abs(a[0] - b[0]), y = abs(a[1] - b[1]); printf("%d\\n", x > y ? x : y); } }'
    )
    subprocess.run(["cc", "-O2", "king.c", "-o", "king"], cwd=folder, check=True)
    return ["stress", "--piece", "king", "--board", f"{side}x{side}", "--", "./king"]


def problem(command: str, name: str, case: Callable[[], str]) -> Setup:
    def setup(folder: Path, size: int) -> list[str]:
        write(folder / "q.in", (case() for _ in range(size)), f"{size}\n" if name != "grasshopper" else "")
        return [command, "q.in", "--format", name]

    return setup


def numbers(count: int, least: int, most: int) -> str:
    return " ".join(str(rng.randint(least, most)) for _ in range(count))


def grasshopper() -> str:
    return f"{numbers(2, 50, 100)} {numbers(4, 1, 50)}"


def crazy_king() -> str:
    signs = ["A", "B", *rng.choices(".Z", (9, 1), k=98)]
    rng.shuffle(signs)
    return "\n".join(["10 10", *("".join(signs[at : at + 10]) for at in range(0, 100, 10))])


def stars(count: int) -> list[str]:
    return rng.sample([file + rank for file in "abcdefgh" for rank in "12345678"], count)


def star_records(folder: Path, size: int) -> list[str]:
    records = (json.dumps({"from": square(), "collect": stars(4)}) for _ in range(size))
    return write(folder / "q.jsonl", records)


def safe_starts(folder: Path, pieces: int) -> list[str]:
    """A FEN of 2048 x 2048, and one short query from each white piece."""
    ranks = [["1"] * 2048 for _ in range(2048)]
    places = [(rng.randrange(4, 2044), rng.randrange(4, 2044)) for _ in range(pieces)]
    for number, (x, y) in enumerate(places):
        ranks[-1 - y][x] = "NnRrBbNp"[number % 8]
    (folder / "b.fen").write_text(re.sub("1+", lambda run: str(len(run[0])), "/".join(map("".join, ranks))))
    starts = [(x, y) for x, y in places if ranks[-1 - y][x].isupper()]
    lines = (f"{x},{y} {x + rng.randint(-4, 4)},{y + rng.randint(-4, 4)}" for x, y in starts)
    return [*write(folder / "q.txt", lines), "--board", "b.fen", "--safe"]


def grade(folder: Path, size: int) -> list[str]:
    options = stress(folder, 8)[1:5]
    return ["grade", *options, *["./king"] * size]


def in_rooms(piece: str, *options: str, side: int = 512) -> Setup:
    def setup(folder: Path, size: int) -> list[str]:
        grid = make.rooms(rng, side, 16)
        make.write_map(folder / "rooms.map", grid)
        make.write_pairs(folder / "q.txt", rng, grid, size)
        return ["solve", "q.txt", "--board", "rooms.map", "--coordinates", "xy", "--piece", piece, *options]

    return setup


def nearest_records(folder: Path, size: int) -> list[str]:
    records = (json.dumps({"from": square(), "nearest": stars(4)}) for _ in range(size))
    return write(folder / "q.jsonl", records)


def pawns(folder: Path, size: int) -> list[str]:
    lines = (f"{rng.choice('abcdefgh')}{rng.randint(2, 7)} {square()}" for _ in range(size))
    return [*write(folder / "q.txt", lines), "--piece", "pawn"]


def bishop_groups(folder: Path, size: int) -> list[str]:
    lines = (numbers(4, 1, 10**8) for _ in range(size))
    return [*write(folder / "q.in", lines, f"1\n\n{size}\n{10**8}\n"), "--format", "uva10849"]


def flea_sum(folder: Path, size: int) -> list[str]:
    lines = (numbers(2, 1, 250) for _ in range(size))
    return [*write(folder / "q.in", lines, f"250 250 9 9 {size}\n"), "--format", "fleas"]


def watchers(folder: Path, side: int) -> list[str]:
    signs = rng.choices(".#<>^v", (900, 60, 1, 1, 1, 1), k=side * side)
    signs[0], signs[-1] = "S", "G"
    rows = ("".join(signs[at : at + side]) for at in range(0, side * side, side))
    return [*write(folder / "q.in", rows, f"{side} {side}\n"), "--format", "abc317e"]


def generate(name: str) -> Setup:
    return lambda _, n: ["generate", "--format", name, "--cases", str(n), "-o", "t", "--force"]


MANY = (100_000, 1_000_000)
FEATURES: dict[str, tuple[tuple[int, int], Setup]] = {
    "`pairs` lines, 8x8": (MANY, pairs()),
    "the same with `--paths --count-paths`": (MANY, pairs("--paths", "--count-paths")),
    "`pairs` lines, 100x100": (MANY, pairs(side=100)),
    "the same with `--paths`": (MANY, pairs("--paths", side=100)),
    "`pairs` lines, 10^9 x 10^9": (MANY, pairs(side=10**9)),
    "`csv` records": (MANY, csv()),
    "`csv` records, five pieces mixed": (MANY, csv(pieces=tuple(PIECES))),
    "`csv` records to `csv`": (MANY, csv("--report", "csv")),
    "`csv` records to `json`": (MANY, csv("--report", "json")),
    "`csv` records to `html`": (MANY, csv("--report", "html")),
    "`jsonl` records": (MANY, lambda f, n: write(f / "q.jsonl", objects(n))),
    "`json` records": (MANY, lambda f, n: write(f / "q.json", [",\n".join(objects(n))], "[", "]")),
    "`jsonl` records with a board each": ((10_000, 100_000), own_boards),
    "one-query files, folder to folder, replacing older answers": ((410, 4096), files),
    "maze queries": ((80, 800), lambda f, n: maze(f, 1024, n)),
    "the same with `--paths` ": ((80, 800), lambda f, n: [*maze(f, 1024, n), "--paths"]),
    "the same with `--count-paths`": ((80, 800), lambda f, n: [*maze(f, 1024, n), "--count-paths"]),
    "maze queries, many": ((10_000, 1_000_000), lambda f, n: maze(f, 1024, n)),
    "king paths through 512² of rooms": ((10_000, 100_000), in_rooms("king", "--paths")),
    "maze queries from one square": ((10_000, 100_000), one_start),
    "4 maze queries, by side": ((4096, 16_384), lambda f, n: maze(f, n, 4)),
    "`--safe` from each white piece of a 2048² FEN, pieces": ((400, 4000), safe_starts),
    "`distances` as text, by side": ((1024, 4096), distances("text")),
    "`distances` as `svg`, by side": ((1024, 4096), distances("svg")),
    "`check` of paths, cases": (MANY, check),
    "`stress` of a C program, by side": ((4, 8), stress),
    "`grade` of C programs": ((3, 30), grade),
    "`generate` for `grasshopper`, random files": ((20, 200), generate("grasshopper")),
    "`validate` of `grasshopper` cases": ((1000, 10_000), problem("validate", "grasshopper", grasshopper)),
    "`grasshopper` cases": ((10_000, 100_000), problem("solve", "grasshopper", grasshopper)),
    "`crazy-king` cases, 10x10": ((10_000, 100_000), problem("solve", "crazy-king", crazy_king)),
    "`pairs` lines with `--via`, 8x8": (MANY, pairs("--via", "c3 e5")),
    "`jsonl` records with four stars": ((1000, 100_000), star_records),
    "`route` of a queen, stars": (
        (8, 16),
        lambda _, n: ["route", "a1", "--piece", "queen", "--collect", " ".join(stars(n))],
    ),
    "`route --all` of a king along a rank, files": (
        (10, 16),
        lambda _, n: ["route", "0,0", f"{n - 1},0", "--piece", "king", "--board", "infinite", "--all"],
    ),
    "`puzzles` to a worksheet": (
        (12, 120),
        lambda _, n: ["puzzles", "--kind", "collect", "--piece", "rook", "--count", str(n), "-o", "p.html"],
    ),
    "`pairs` lines to a worksheet": ((60, 3000), pairs("--report", "worksheet")),
    "queen paths through 512² of rooms": ((1000, 100_000), in_rooms("queen", "--paths")),
    "rook counts through 512² of rooms": ((100, 10_000), in_rooms("rook", "--count-paths")),
    "king counts on an open 100x100": ((1000, 100_000), pairs("--piece", "king", "--count-paths", side=100)),
    "pawn queries, 8x8": (MANY, pawns),
    "`slide(rook)` queries, 512² of rooms": ((100, 10_000), in_rooms("slide(rook)")),
    "`grasshopper` piece queries, 128² of rooms": ((100, 10_000), in_rooms("grasshopper", side=128)),
    "`wazir+times(3,knight)` queries, 128² of rooms": ((10, 1000), in_rooms("wazir+times(3,knight)", side=128)),
    "`jsonl` records with `nearest`": ((10_000, 1_000_000), nearest_records),
    "`distances --diameter` of a maze, by side": ((256, 1024), lambda f, n: ["distances", "--diameter", *maze(f, n, 0)[2:]]),
    "`distances --within` on the infinite board, moves": (
        (30, 300),
        lambda _, n: ["distances", "0,0", "--board", "infinite", "--within", str(n)],
    ),
    "`adakng` cases, each with `within(k)`": ((1000, 100_000), problem("solve", "adakng", lambda: numbers(3, 1, 8))),
    "`hidingplaces` cases": ((1000, 100_000), problem("solve", "hidingplaces", square)),
    "`uva10849` queries in one group": ((10_000, 1_000_000), bishop_groups),
    "`fleas` in one sum": ((10_000, 1_000_000), flea_sum),
    "`abc317e`, by side": ((200, 2000), watchers),
    "`generate` for `uva10653`, random files": ((1, 20), generate("uva10653")),
}


def seconds(arguments: list[str], folder: Path) -> float:
    (folder / "output").unlink(missing_ok=True)
    with open(folder / "output", "wb") as sink:
        began = time.perf_counter()
        subprocess.run([CHESSPATH, *arguments], cwd=folder, stdout=sink, stderr=sink, check=True)
        return time.perf_counter() - began


def main() -> None:
    print("| job | small | seconds | large | seconds |\n| --- | --: | --: | --: | --: |")
    for name, (sizes, setup) in FEATURES.items():
        if "".join(sys.argv[1:]) not in name:
            continue
        row = f"| {name.strip()} |"
        for size in sizes:
            with tempfile.TemporaryDirectory() as scratch:
                arguments = setup(Path(scratch), size)
                median = statistics.median(seconds(arguments, Path(scratch)) for _ in range(3))
            row += f" {size:,} | {median:.2f} |"
        print(row, flush=True)


if __name__ == "__main__":
    main()
