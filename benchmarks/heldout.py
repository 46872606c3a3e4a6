"""Compare our held-out AUC with scikit-learn's, for the forests that the fit benchmark times.

Out-of-bag AUC is not quite comparable: we sample rows within each class, which lifts it on small
tables. Here both libraries are trained and scored on the same rows. Nothing is timed.
"""

from importlib.metadata import version
from typing import Any

import numpy as np
from joblib import Parallel, delayed
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import StratifiedKFold

from benchmarks.forests import FORESTS
from benchmarks.results import Filters, command_line, record
from benchmarks.shapes import SHAPES, simulate

FILTERS: Filters = {"shape": list(SHAPES), "library": ["rose_rfq", "scikit-learn"]}
# How many numbers a simulated test table holds.
TEST_CELLS = 10_000_000


def score(name: str, library: str, seed: int) -> dict[str, Any]:
    """Score a real table by pooled five-fold cross-validation, and a simulated one on new rows."""
    shape = SHAPES[name]
    forest = FORESTS[library](shape.trees, shape.variables_a_split, threads=1, seed=seed)
    X, y = shape.arrays()
    if shape.load is None:
        X_new, y_new = simulate(TEST_CELLS // shape.columns, shape.columns, seed=1)
        auc = roc_auc_score(y_new, forest.fit((X, y)).predict_proba(X_new)[:, 1])
    else:
        proba = np.empty(len(y))
        for train, test in StratifiedKFold(5, shuffle=True, random_state=seed).split(X, y):
            proba[test] = forest.fit((X[train], y[train])).predict_proba(X[test])[:, 1]
        auc = roc_auc_score(y, proba)
    row = {"shape": name, "library": library, "seed": seed, "auc": float(auc)}
    return row | {"version": version(forest.distribution)}


def main() -> None:
    parser = command_line(__doc__, FILTERS)
    parser.add_argument("--seeds", type=int, default=3, help="a million rows get only one")
    options = parser.parse_args()
    # The largest table goes first, so that the others fill the remaining cores meanwhile.
    jobs = [
        delayed(score)(name, library, seed)
        for name in sorted(options.shape, key=lambda name: -SHAPES[name].rows)
        for library in options.library
        for seed in range(1 if name == "million" else options.seeds)
    ]
    record("heldout", Parallel(n_jobs=-1, return_as="generator")(jobs), options, FILTERS)


if __name__ == "__main__":
    main()
