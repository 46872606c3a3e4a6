"""Fit one related method on request. The arguments are its name, the rows and the columns."""

import sys

from sklearn.metrics import roc_auc_score

from benchmarks.shapes import simulate
from benchmarks.worker import serve
from rose_rfq import baselines


def main(method: str, n_rows: int, n_columns: int) -> None:
    model = getattr(baselines, method)()
    if "random_state" in model.get_params():
        model.set_params(random_state=0)
    X, y = simulate(n_rows, n_columns)
    X_new, y_new = simulate(2000, n_columns, seed=1)
    model.fit(X[:100], y[:100])  # Loads any kernels.
    serve(
        lambda: model.fit(X, y),
        lambda fitted: {"heldout_auc": roc_auc_score(y_new, fitted.decision_function(X_new))},
    )


if __name__ == "__main__":
    main(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
