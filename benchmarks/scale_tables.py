"""Simulated tables with a 0.3% minority, for the benchmarks of size."""

import numpy as np

from benchmarks.shapes import Arrays, simulate

PREVALENCE = 0.003


def rare_table(n_rows: int, n_columns: int, seed: int = 0) -> Arrays:
    """Draw from `simulate`, and drop positives at random until they are rare."""
    X, y = simulate(round(n_rows / 0.9) + 10, n_columns, seed)
    rng, n_rare = np.random.default_rng([seed, 1]), round(PREVALENCE * n_rows)
    kept = [
        rng.choice(np.flatnonzero(y == label), count, replace=False)
        for label, count in enumerate((n_rows - n_rare, n_rare))
    ]
    rows = np.sort(np.concatenate(kept))
    return X[rows], y[rows]
