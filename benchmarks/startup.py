"""Time a whole process that imports a library and fits a small forest, first and later times."""

import os
import subprocess
import sys
import time
from argparse import Namespace
from collections.abc import Iterator
from importlib.metadata import version
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.results import Filters, command_line, record

IMPORTS = {
    "rose_rfq": "from rose_rfq import RFQClassifier as Forest",
    "scikit-learn": "from sklearn.ensemble import RandomForestClassifier as Forest",
}
SMALL_FIT = """
import numpy as np
X = np.random.default_rng(0).standard_normal((500, 10))
Forest(n_estimators=100, random_state=0).fit(X, X[:, 0] + X[:, 1] > 1.5)
"""
FILTERS: Filters = {"library": list(IMPORTS)}
LATER_RUNS = 5


def run_once(library: str, cache: str) -> dict[str, Any]:
    start = time.perf_counter()
    result = subprocess.run(
        [sys.executable, "-c", IMPORTS[library] + SMALL_FIT],
        env=os.environ | {"NUMBA_CACHE_DIR": cache},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )
    seconds = time.perf_counter() - start
    if result.returncode:
        raise RuntimeError(result.stdout)
    return {"seconds": seconds, "says_compiling": "compil" in result.stdout.lower()}


def time_libraries(options: Namespace) -> Iterator[dict[str, Any]]:
    for library in options.library:
        with TemporaryDirectory() as empty_cache:
            first, *later = (run_once(library, empty_cache) for _ in range(1 + LATER_RUNS))
        best = min(later, key=lambda run: run["seconds"])
        for process, run in [("first", first), ("later", best)]:
            yield {"library": library, "process": process, **run, "version": version(library)}


def main() -> None:
    options = command_line(__doc__, FILTERS).parse_args()
    record("startup", time_libraries(options), options, FILTERS)


if __name__ == "__main__":
    main()
