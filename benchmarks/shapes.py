"""The tables that the benchmarks run on."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from rose_rfq.datasets import load_breast_prognosis, load_churn, load_lending

Arrays = tuple[NDArray[np.float64], NDArray[np.int32]]


def simulate(n_rows: int, n_columns: int, seed: int = 0) -> Arrays:
    """Draw normal columns, of which ten carry signal, and label the riskiest tenth of the rows."""
    rng = np.random.default_rng(seed)
    X = rng.standard_normal((n_rows, n_columns))
    risk = X[:, :6] @ np.linspace(1.5, 0.25, 6) + X[:, 6] * X[:, 7] + np.sin(2 * X[:, 8])
    risk += np.abs(X[:, 9]) + rng.logistic(size=n_rows)
    return X, (risk > np.quantile(risk, 0.9)).astype(np.int32)


@dataclass(frozen=True)
class Shape:
    """A table and the number of trees to grow on it. A table with no loader is simulated."""

    rows: int
    columns: int
    trees: int
    load: Callable[[], tuple[pd.DataFrame, pd.Series]] | None = None

    @property
    def variables_a_split(self) -> int:
        return math.ceil(math.sqrt(self.columns))

    def arrays(self) -> Arrays:
        """Return the table as floats, with text as integer codes, and 1 for the minority."""
        if self.load is None:
            return simulate(self.rows, self.columns)
        table, labels = self.load()
        for name in table.select_dtypes(exclude="number"):
            table[name] = pd.factorize(table[name], sort=True)[0]
        rare = labels == labels.value_counts().idxmin()
        return np.array(table, dtype=np.float64, order="C"), rare.to_numpy(np.int32)


SHAPES = {
    "breast_prognosis": Shape(194, 32, trees=3000, load=load_breast_prognosis),
    "churn": Shape(3333, 19, trees=500, load=load_churn),
    "lending": Shape(9857, 22, trees=200, load=load_lending),
    "wide": Shape(1000, 1000, trees=500),
    "tall": Shape(100_000, 30, trees=20),
    "million": Shape(1_000_000, 30, trees=10),
}
