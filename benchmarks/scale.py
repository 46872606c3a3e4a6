"""Measure a default fit's peak memory, and how the time for a tree grows with the rows."""

import sys
from collections.abc import Iterator
from typing import Any

from benchmarks.measure import measure
from benchmarks.results import command_line, record

N_COLUMNS, THREADS = 35, 2
# Two forest sizes for each table, so that their difference leaves out the work done once a fit.
RUNS = {
    "memory": [(205_000, "auto")],
    "time": [(100_000, "4"), (100_000, "44"), (1_000_000, "4"), (1_000_000, "24")],
}
FILTERS = {"part": list(RUNS)}


def runs(parts: list[str], shrink: int) -> Iterator[dict[str, Any]]:
    for part in parts:
        for rows, trees in RUNS[part]:
            shape = {"rows": rows // shrink, "columns": N_COLUMNS}
            command = [sys.executable, "-m", "benchmarks.scale_worker", *shape.values(), trees]
            result = measure([*command, THREADS], THREADS, cap=300, budget=4)
            yield {"part": part, **shape, "threads": THREADS, **result}


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--shrink", type=int, default=1, help="divide the rows, for a trial run")
    options = parser.parse_args()
    record("scale", runs(options.part, options.shrink), options, FILTERS)


if __name__ == "__main__":
    main()
