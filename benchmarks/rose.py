"""Time ROSE beside R's and imbalanced-learn's smoothed oversampler, on 30 columns."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from benchmarks.measure import RSCRIPT, measure
from benchmarks.results import Filters, command_line, record
from benchmarks.shapes import Arrays, simulate

COLUMNS = 30
OURS = [
    ("continuous", "gaussian"),
    ("continuous", "auto"),
    ("tied", "auto"),
]
FILTERS: Filters = {
    "rows": [100_000, 1_000_000],
    "library": ["rose_rfq", "imbalanced-learn", "R"],
    "container": ["numpy", "pandas", "polars"],
}


def tie(X: np.ndarray) -> np.ndarray:
    """Turn normal columns into equal numbers of flags, counts, whole amounts and frequent zeros."""
    tied = np.empty_like(X)
    tied[:, 0::4] = X[:, 0::4] > 1
    tied[:, 1::4] = np.floor(np.exp(1 + X[:, 1::4]))
    tied[:, 2::4] = np.floor(np.exp(10 + X[:, 2::4]))
    tied[:, 3::4] = np.maximum(X[:, 3::4], 0)
    return tied


def cases(options: Namespace) -> Iterator[dict[str, str]]:
    """The peers run on continuous columns only, each in its own kind of table."""
    ours = [
        ("rose_rfq", container, table, kernel)
        for container, (table, kernel) in product(FILTERS["container"], OURS)
    ]
    peers = [
        ("imbalanced-learn", "numpy", "continuous", "gaussian"),
        ("R", "data.frame", "continuous", "gaussian"),
    ]
    for case in ours + peers:
        if case[0] in options.library and case[1] in [*options.container, "data.frame"]:
            yield dict(zip(["library", "container", "table", "kernel"], case, strict=True))


def time_cases(data: Arrays, options: Namespace) -> Iterator[dict[str, Any]]:
    X, y = data
    with TemporaryDirectory() as folder:
        X.tofile(Path(folder, "continuous"))
        tie(X).tofile(Path(folder, "tied"))
        y.tofile(Path(folder, "y"))
        for case in cases(options):
            files = [Path(folder, case["table"]), Path(folder, "y")]
            if case["library"] == "R":
                command = [RSCRIPT, "benchmarks/rose.R", *files]
            else:
                settings = [case["library"], case["container"], case["kernel"]]
                command = [sys.executable, "-m", "benchmarks.rose_worker", *files, *settings]
            result = measure(command, 1, options.cap, options.budget)
            yield {"rows": len(X), "columns": COLUMNS, **case, **result}


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--cap", type=float, default=60, help="stop a run after this many seconds")
    parser.add_argument("--budget", type=float, default=2, help="seconds to spend on repeats")
    options = parser.parse_args()
    rows = (row for n in options.rows for row in time_cases(simulate(n, COLUMNS), options))
    record("rose", rows, options, FILTERS)


if __name__ == "__main__":
    main()
