"""Measure a default fit's peak memory, and how the time for a tree grows with the rows."""

import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.measure import measure
from benchmarks.results import command_line, record

N_COLUMNS = 35
# Two forest sizes for each table, so that their difference leaves out the work done once a fit.
TREES = {100_000: (50, 2050), 300_000: (50, 550), 1_000_000: (50, 300)}
RUNS: dict[str, list[tuple[int, int | str, int]]] = {
    "memory": [(205_000, "auto", 2)],
    "time": [(rows, n, threads) for threads in (1, 2) for rows in TREES for n in TREES[rows]],
}
# Memory is that of one fit. Every size gets as many tries at its best time, or the small would gain.
BUDGETS = {"memory": 0, "time": 300}
FILTERS = {"part": list(RUNS)}


def runs(parts: list[str], shrink: int) -> Iterator[dict[str, Any]]:
    for part in parts:
        for rows, trees, threads in RUNS[part]:
            shape = {"rows": rows // shrink, "columns": N_COLUMNS}
            command = [sys.executable, "-m", "benchmarks.scale_worker", *shape.values(), trees]
            result = measure([*command, threads], threads, cap=300, budget=BUDGETS[part])
            yield {"part": part, **shape, "threads": threads, **result}


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--shrink", type=int, default=1, help="divide the rows, for a trial run")
    options = parser.parse_args()
    record("scale", runs(options.part, options.shrink), options, FILTERS)


if __name__ == "__main__":
    main()
