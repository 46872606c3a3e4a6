"""The worker that fits a default forest to a table with a rare class.

Arguments: rows, columns, trees or "auto", threads.
"""

import os
import sys

from benchmarks.measure import _megabytes
from benchmarks.scale_tables import rare_table
from benchmarks.worker import serve
from rose_rfq import RFQClassifier


def main(rows: int, columns: int, trees: str, threads: int) -> None:
    X, y = rare_table(rows, columns)
    model = RFQClassifier(n_estimators=2, n_jobs=threads, random_state=0, verbose=False)
    model.fit(*rare_table(5000, columns))
    model.set_params(n_estimators=trees if trees == "auto" else int(trees))
    serve(
        lambda: model.fit(X, y),
        lambda fitted: {
            "trees": fitted.n_estimators_,
            "leaves": float(fitted.n_leaves_.mean()),
            "process_peak_mb": _megabytes(os.getpid(), "VmHWM"),
        },
    )


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]), sys.argv[3], int(sys.argv[4]))
