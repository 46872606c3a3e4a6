"""Means with standard errors, and the rule that turns them into a verdict."""

from collections.abc import Iterable
from typing import Any, NamedTuple

import numpy as np
import pandas as pd


class Estimate(NamedTuple):
    """A mean and its standard error. It is clear of zero when it is two of them away."""

    mean: float
    se: float

    @property
    def positive(self) -> bool:
        return self.mean > 2 * self.se

    @property
    def negative(self) -> bool:
        return self.mean < -2 * self.se

    def __str__(self) -> str:
        return f"{self.mean:.3f} ± {self.se:.3f}"


def estimate(values: Any) -> Estimate:
    """Estimate the mean of independent values, such as one for each repetition."""
    values = np.asarray(values, float)
    return Estimate(float(values.mean()), float(values.std(ddof=1) / np.sqrt(len(values))))


def over_sets(values: pd.Series) -> Estimate:
    """Estimate a mean over the public sets that index `values`.

    Sets cut from one source, such as glass2 and glass4, share rows. So the error is cluster-robust,
    and sets whose names start with the same word are one cluster.
    """
    source = values.index.str.extract("([a-z]+)", expand=False)
    sums = (values - values.mean(skipna=False)).groupby(source).sum().to_numpy()
    variance = len(sums) / (len(sums) - 1) * (sums**2).sum() / len(values) ** 2
    return Estimate(float(values.mean(skipna=False)), float(np.sqrt(variance)))


def verdict(parts: Iterable[bool]) -> str:
    """Judge a claim by how many of its parts the results support."""
    supported = list(parts)
    return "holds" if all(supported) else "partly holds" if any(supported) else "does not hold"
