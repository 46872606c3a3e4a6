"""Tables of unusual shapes, each as an array, a pandas table and a polars table."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import polars as pl

CONTAINERS = ["array", "pandas", "polars"]


@dataclass(frozen=True)
class Table:
    """`text` columns are categories: integer codes in an array, and text in a table."""

    rows: int
    columns: int
    trees: int
    text: int = 0
    binary: int = 0
    missing: float = 0
    classes: int = 2

    def draw(self) -> tuple[Any, Any, Any]:
        """Return an array with some correlated columns, its labels, and a skewed numeric target."""
        rng = np.random.default_rng([self.rows, self.columns])
        X = rng.standard_normal((self.rows, self.columns))
        X[:, 1::4] += X[:, :-1:4]
        effects = X[:, :12].copy()
        for column in range(self.text):
            n_levels = [4, 7, 20, 60, 150][column % 5]
            n_levels = min(n_levels, self.rows // 20)
            X[:, column] = rng.integers(0, n_levels, self.rows)
            effects[:, column % 12] = rng.standard_normal(n_levels)[X[:, column].astype(int)]
        flags = slice(self.columns - self.binary, self.columns)
        X[:, flags] = X[:, flags] > rng.uniform(0, 2, self.binary)
        risks = effects @ rng.standard_normal((12, self.classes))
        risks += rng.gumbel(size=risks.shape)
        lead = risks[:, 1] - risks[:, 0]
        y = lead > np.quantile(lead, 0.92) if self.classes == 2 else risks.argmax(axis=1)
        X[rng.random(X.shape, np.float32) < self.missing] = np.nan
        return X, y.astype(np.int32), np.exp(0.5 * lead / lead.std())

    def contain(self, X: Any, container: str) -> Any:
        if container == "array":
            return X
        frame = pd.DataFrame(X).add_prefix("x")
        for name in frame.columns[: self.text]:
            frame[name] = "level " + frame[name].astype(int).astype(str)
        return frame if container == "pandas" else pl.from_pandas(frame)


TABLES = {
    "tiny": Table(200, 14, trees=500, text=2),
    "very wide": Table(300, 10_000, trees=500, text=2),
    "mostly binary": Table(25_000, 120, trees=30, text=2, binary=110),
    "mostly categorical": Table(25_000, 22, trees=30, text=18),
    "many missing": Table(25_000, 25, trees=30, missing=0.35),
    "26 classes": Table(20_000, 18, trees=30, text=1, classes=26),
    "million": Table(1_000_000, 16, trees=4, text=2),
}
