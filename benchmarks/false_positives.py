"""Count the noise columns, and the real ones, that are called significant. Nothing is timed."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from benchmarks.block_size import ROWS, simulate
from benchmarks.results import command_line, record
from rose_rfq import RFQClassifier
from rose_rfq.intervals import importance_intervals

TABLES = {0.2: 12, 0.05: 8, 0.005: 3}
TREES, SUBSAMPLES = 200, 15
KINDS = np.repeat(["signal", "independent noise", "correlated noise"], [6, 5, 5])


def significant(share: float, criterion: str, first: int, table: int) -> Any:
    """Return whether each column from `first` on is significant, in one simulated table."""
    # The block size was chosen on tables with low seeds.
    X, y = simulate(share, 1000 + 100 * first + table)
    settings: dict[str, Any] = {"n_jobs": 1, "random_state": table, "verbose": False}
    model = RFQClassifier(n_estimators=TREES, criterion=criterion, **settings)
    model.fit(X[:, first:], y)
    found = importance_intervals(model, X[:, first:], y, n_subsamples=SUBSAMPLES, **settings)
    return found["significant"].reindex(model.schema_.names).to_numpy()


def count(share: float, criterion: str, signal: bool) -> Iterator[dict[str, Any]]:
    """Count over several tables, with or without the real columns."""
    first = 0 if signal else int(np.sum(KINDS == "signal"))
    found = np.array([significant(share, criterion, first, t) for t in range(TABLES[share])])
    facts = {"share": share, "rows": ROWS[share], "criterion": criterion, "signal": signal}
    for kind in np.unique(KINDS[first:]):
        own = found[:, KINDS[first:] == kind]
        yield facts | {"kind": str(kind), "significant": int(own.sum()), "columns": own.size}


def main() -> None:
    options = command_line(__doc__, {}).parse_args()
    settings = product(ROWS, ["gini", "auto"], [True, False])
    record("false_positives", (row for s in settings for row in count(*s)), options, {})


if __name__ == "__main__":
    main()
