"""Time a forest's whole fit, with out-of-bag probabilities, in each library."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.fit_worker import FROM_TABLE
from benchmarks.forests import FORESTS
from benchmarks.measure import RSCRIPT, measure
from benchmarks.results import Filters, command_line, record
from benchmarks.shapes import SHAPES

WORKERS: dict[str, list[object]] = {
    **dict.fromkeys([FROM_TABLE, *FORESTS], [sys.executable, "-m", "benchmarks.fit_worker"]),
    **dict.fromkeys(["ranger", "randomForestSRC"], [RSCRIPT, "benchmarks/forests.R"]),
}
FILTERS: Filters = {"shape": list(SHAPES), "library": list(WORKERS), "threads": [1, 2]}


def time_library(library: str, folder: Path, options: Namespace) -> Iterator[dict[str, Any]]:
    """Measure one library on the table in `folder`, with the most threads first."""
    shape = SHAPES[folder.name]
    status = "ok"
    for threads in sorted(options.threads, reverse=True):
        settings = [shape.trees, shape.variables_a_split, threads]
        if status == "ok":
            command = [*WORKERS[library], library, folder, *settings]
            result = measure(command, threads, options.cap, options.budget)
            status = result["status"]
        else:
            result = {"status": "over cap with more threads"}
        yield {"shape": folder.name, "library": library, "threads": threads, **result}


def time_shape(name: str, options: Namespace) -> Iterator[dict[str, Any]]:
    """Write one table where every worker can read it, and measure each library on it."""
    shape = SHAPES[name]
    facts = {"rows": shape.rows, "columns": shape.columns, "trees": shape.trees, "cap": options.cap}
    with TemporaryDirectory() as scratch:
        folder = Path(scratch, name)
        folder.mkdir()
        X, y = shape.arrays()
        X.tofile(folder / "X.bin")
        y.tofile(folder / "y.bin")
        for library in options.library:
            if library != FROM_TABLE or shape.load is not None:
                yield from (row | facts for row in time_library(library, folder, options))


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--cap", type=float, default=45, help="stop a fit after this many seconds")
    parser.add_argument("--budget", type=float, default=1.5, help="seconds to spend on repeats")
    options = parser.parse_args()
    rows = (row for name in options.shape for row in time_shape(name, options))
    record("fit", rows, options, FILTERS)


if __name__ == "__main__":
    main()
