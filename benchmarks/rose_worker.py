"""The worker that resamples a table in Python.

Arguments: table file, label file, library, container, kernel.
"""

import sys
from importlib.metadata import version
from typing import Any

import numpy as np
import pandas as pd
import polars as pl
from imblearn.over_sampling import RandomOverSampler  # type: ignore[import-untyped]

from benchmarks.worker import serve
from rose_rfq import ROSE

CONTAINERS: dict[str, tuple[Any, Any]] = {
    "numpy": (np.asarray, np.asarray),
    "pandas": (pd.DataFrame, pd.Series),
    "polars": (pl.DataFrame, pl.Series),
}


def main(table_file: str, label_file: str, library: str, container: str, kernel: str) -> None:
    labels = np.fromfile(label_file, np.int32)
    as_table, as_column = CONTAINERS[container]
    X, y = as_table(np.fromfile(table_file).reshape(len(labels), -1)), as_column(labels)
    if library == "rose_rfq":
        sampler, kept = ROSE(kernel=kernel, random_state=0), 0
    else:
        # It returns the original rows too, and those are not generated.
        sampler, kept = RandomOverSampler(shrinkage=1, random_state=0), len(labels)

    sampler.fit_resample(X[:500], y[:500])
    serve(
        lambda: sampler.fit_resample(X, y)[0],
        lambda new: {
            "generated": len(new) - kept,
            "output_mb": 8 * new.shape[0] * new.shape[1] / 1e6,
            "tied_columns": len(getattr(sampler, "tied_columns_", [])),
            "version": version(library),
        },
    )


if __name__ == "__main__":
    main(*sys.argv[1:])
