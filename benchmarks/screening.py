"""Measure what accuracy it costs to choose a large node's column on a sample. Nothing is timed.

The default is compared with plain Hellinger trees that are given the same axes.
"""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from sklearn.metrics import average_precision_score, roc_auc_score

from benchmarks.results import Filters, command_line, record
from benchmarks.scale_tables import rare_table
from benchmarks.shapes import Arrays, simulate
from benchmarks.studies.ablation import OnAxes
from benchmarks.studies.models import rfq
from rose_rfq.metrics import gmean_score

ROWS, COLUMNS, TREES, SEEDS = 300_000, 20, 100, 5


def sorted_table(seed: int) -> Arrays:
    """The rare table, in the order of its strongest column."""
    X, y = rare_table(ROWS, COLUMNS, seed)
    order = X[:, 0].argsort()
    return X[order], y[order]


def band_table(seed: int) -> Arrays:
    """Half of the rows in a band that holds 0.1% of one column are rare, and a few others."""
    rng = np.random.default_rng(seed)
    X = rng.random((ROWS, COLUMNS))
    chance = np.where(abs(X[:, 0] - 0.5) < 0.0005, 0.5, 0.0002)
    return X, (rng.random(ROWS) < chance).astype(np.int32)


TABLES: dict[str, Callable[[int], Arrays]] = {
    "0.3% rare": partial(rare_table, ROWS, COLUMNS),
    "0.3% rare, sorted": sorted_table,
    "10% rare": partial(simulate, ROWS, COLUMNS),
    "narrow band": band_table,
}
FILTERS: Filters = {"table": list(TABLES)}


def scores(table: str, seed: int) -> Iterator[dict[str, Any]]:
    (X, y), (X_new, y_new) = TABLES[table](seed), TABLES[table](SEEDS + seed)
    forests: dict[str, Any] = {
        "a sample": rfq(seed, n_estimators=TREES),
        "all rows": OnAxes(seed, criterion="hellinger", n_estimators=TREES),
    }
    for search, forest in forests.items():
        proba = forest.fit(X, y).predict_proba(X_new)[:, 1]
        yield {
            "table": table,
            "rows": ROWS,
            "trees": TREES,
            "seed": seed,
            "search": search,
            "gmean": gmean_score(y_new, forest.predict(X_new)),
            "auc": roc_auc_score(y_new, proba),
            "average_precision": average_precision_score(y_new, proba),
        }


def main() -> None:
    options = command_line(__doc__, FILTERS).parse_args()
    rows = (row for name in options.table for seed in range(SEEDS) for row in scores(name, seed))
    record("screening", rows, options, FILTERS)


if __name__ == "__main__":
    main()
