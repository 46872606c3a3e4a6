"""Measure how stable and how right the importance is, for each block size. Nothing is timed."""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score

from benchmarks.results import command_line, record
from rose_rfq import RFQClassifier
from rose_rfq.importance import variable_importance

ROWS = {0.2: 300, 0.05: 1200, 0.005: 8000}
TREES, TABLES = 600, 6
SHIFTS = np.r_[np.linspace(0.8, 0.3, 6), np.zeros(10)]
BLOCKS = [1, 3, 10, 30, 100, TREES]


def simulate(share: float, seed: int) -> tuple[Any, Any]:
    """Draw six shifted columns, five independent noise columns and five correlated ones."""
    rng, n_rows = np.random.default_rng(seed), ROWS[share]
    y = np.arange(n_rows) < share * n_rows
    X = rng.normal(size=(n_rows, len(SHIFTS))) + np.outer(y, SHIFTS)
    X[:, -5:] += 2 * rng.normal(size=(n_rows, 1))
    return X, y


def compare_seeds(share: float, table: int) -> Iterator[dict[str, Any]]:
    """Grow two forests on one table, and compare their rankings with each other and the truth."""
    X, y = simulate(share, table)
    forests = [
        RFQClassifier(n_estimators=TREES, criterion="gini", random_state=seed, verbose=False)
        for seed in (0, 1)
    ]
    for forest in forests:
        forest.fit(X, y)
    for block in BLOCKS:
        first, second = (
            variable_importance(forest, X, y, block_size=block, random_state=seed, verbose=False)[
                "importance"
            ].reindex(forest.schema_.names)
            for seed, forest in enumerate(forests)
        )
        yield {
            "block_size": block,
            "rank_correlation": first.corr(second, method="spearman"),
            "signal_auc": np.mean([roc_auc_score(SHIFTS > 0, run) for run in (first, second)]),
        }


def summarise(share: float) -> Iterator[dict[str, Any]]:
    """Average over the tables."""
    runs = pd.DataFrame(row for table in range(TABLES) for row in compare_seeds(share, table))
    for block, rows in runs.groupby("block_size", sort=False):
        scores = rows[["rank_correlation", "signal_auc"]]
        facts = {"share": share, "rows": ROWS[share], "trees": TREES, "tables": TABLES}
        yield (
            facts
            | {"block_size": block}
            | dict(scores.mean())
            | dict(scores.sem().add_suffix("_se"))
        )


def main() -> None:
    options = command_line(__doc__, {}).parse_args()
    record("block_size", (row for share in ROWS for row in summarise(share)), options, {})


if __name__ == "__main__":
    main()
