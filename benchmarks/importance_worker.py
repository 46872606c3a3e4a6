"""The worker that measures our permutation importance.

Arguments: "fit" to time the fit too or "fitted" not to, data folder, trees, threads.
"""

import sys
from importlib.metadata import version
from pathlib import Path
from typing import Any

import numpy as np

from benchmarks.worker import serve
from rose_rfq import RFQClassifier, variable_importance


def main(mode: str, folder: Path, trees: int, threads: int) -> None:
    y = np.fromfile(folder / "y.bin", np.int32)
    X = np.fromfile(folder / "X.bin", np.float64).reshape(len(y), -1)
    settings: dict[str, Any] = {"n_jobs": threads, "random_state": 0, "verbose": False}

    def fit(trees: int) -> RFQClassifier:
        return RFQClassifier(n_estimators=trees, criterion="gini", **settings).fit(X, y)

    variable_importance(fit(2), X, y, **settings)
    fitted = fit(trees) if mode == "fitted" else None
    serve(
        lambda: variable_importance(fit(trees) if fitted is None else fitted, X, y, **settings),
        lambda table: {"top_column": int(table.index[0][1:]), "version": version("rose_rfq")},
    )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), int(sys.argv[3]), int(sys.argv[4]))
