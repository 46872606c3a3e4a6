"""Time a fit with permutation importance beside randomForestSRC's, and on a large rare table."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.measure import RSCRIPT, measure
from benchmarks.results import Filters, command_line, record
from benchmarks.shapes import SHAPES, Arrays

WORKER = [sys.executable, "-m", "benchmarks.importance_worker"]
# R needs many minutes at the fit benchmark's sizes, so both libraries grow fewer trees here.
TREES = {"breast_prognosis": 3000, "churn": 500, "lending": 100, "wide": 100, "tall": 2}
FILTERS: Filters = {"shape": [*TREES, "large"]}


def large_table() -> Arrays:
    """Draw 200,000 rows of 110 normal columns. Ten are shifted in a minority of 0.3%."""
    rng = np.random.default_rng(0)
    X, y = rng.standard_normal((200_000, 110)), rng.permutation(200_000) < 600
    X[y, :10] += np.linspace(1.5, 0.3, 10)
    return X, y.astype(np.int32)


def compare(name: str, folder: Path, options: Namespace) -> Iterator[dict[str, Any]]:
    """Measure both libraries on one thread, which is all that this build of R's can use."""
    commands = {
        "rose_rfq": [*WORKER, "fit", folder, TREES[name], 1],
        "randomForestSRC": [RSCRIPT, "benchmarks/importance.R", folder, TREES[name]],
    }
    for library, command in commands.items():
        facts = {"library": library, "trees": TREES[name], "threads": 1}
        yield facts | measure(command, 1, options.cap, options.budget)


def scale(folder: Path, options: Namespace) -> Iterator[dict[str, Any]]:
    """Measure the importance alone, as the trees and then the threads grow."""
    for trees, threads in [(20, 1), (20, 2), (80, 2)]:
        facts = {"library": "rose_rfq", "trees": trees, "threads": threads}
        yield facts | measure([*WORKER, "fitted", folder, trees, threads], threads, options.cap, 0)


def time_shape(name: str, options: Namespace) -> Iterator[dict[str, Any]]:
    """Write one table where the workers can read it, and measure them on it."""
    large = name == "large"
    X, y = large_table() if large else SHAPES[name].arrays()
    with TemporaryDirectory() as scratch:
        folder = Path(scratch)
        X.tofile(folder / "X.bin")
        y.tofile(folder / "y.bin")
        facts = {"shape": name, "rows": len(X), "columns": X.shape[1], "cap": options.cap}
        for row in scale(folder, options) if large else compare(name, folder, options):
            yield facts | row


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--cap", type=float, default=90, help="stop a run after this many seconds")
    parser.add_argument("--budget", type=float, default=2, help="seconds to spend on repeats")
    options = parser.parse_args()
    rows = (row for name in options.shape for row in time_shape(name, options))
    record("importance", rows, options, FILTERS)


if __name__ == "__main__":
    main()
