"""Test whether ROSE's Gaussian kernel draws from the same distribution as R's ROSE.

A control with a quarter more noise shows whether the tests could notice a difference.
"""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from scipy.stats import chi2_contingency, ks_2samp

from benchmarks.measure import ROOT, RSCRIPT
from benchmarks.results import Filters, command_line, record
from rose_rfq import ROSE
from rose_rfq.datasets import load_credit, load_iris_imbalanced

LOADERS = {"iris": load_iris_imbalanced, "credit": load_credit}
# The minority's share, then the majority's and the minority's hmult.
SETTINGS = {"default": (0.5, 1.0, 1.0), "uneven": (0.3, 0.5, 2.0)}
NOISE = {"same": 1, "control": 1.25}
FILTERS: Filters = {"table": list(LOADERS), "settings": list(SETTINGS)}
N_SAMPLES = 100_000
N_DIRECTIONS = 5


def draw_in_r(table: pd.DataFrame, settings: tuple[float, ...]) -> pd.DataFrame:
    with TemporaryDirectory() as folder:
        files = Path(folder, "old.csv"), Path(folder, "new.csv")
        table.to_csv(files[0], index=False)
        command = [RSCRIPT, "benchmarks/rose_agreement.R", *files, N_SAMPLES, *settings]
        subprocess.run(list(map(str, command)), cwd=ROOT, check=True)
        return pd.read_csv(files[1])


def compare_levels(ours: pd.Series, theirs: pd.Series) -> float:
    counts = pd.concat([ours.value_counts(), theirs.value_counts()], axis=1).fillna(0)
    return float(chi2_contingency(counts).pvalue)


def compare_class(ours: pd.DataFrame, theirs: pd.DataFrame) -> Iterator[tuple[str, float]]:
    """A p-value for each column, and for random mixtures of the numeric ones."""
    numeric = ours.select_dtypes("number").columns
    for name in ours:
        if name in numeric:
            yield name, ks_2samp(ours[name], theirs[name]).pvalue
        else:
            yield name, compare_levels(ours[name], theirs[name])
    directions = np.random.default_rng(0).standard_normal((N_DIRECTIONS, len(numeric)))
    for number, weights in enumerate(directions / theirs[numeric].std().to_numpy()):
        mixtures = ours[numeric] @ weights, theirs[numeric] @ weights
        yield f"direction {number}", ks_2samp(*mixtures).pvalue


def compare(name: str, settings: str) -> Iterator[dict[str, Any]]:
    X, y = LOADERS[name]()
    table = X.assign(y=y).dropna()
    theirs = draw_in_r(table, SETTINGS[settings])
    share, majority, minority = SETTINGS[settings]
    for noise, factor in NOISE.items():
        ours, labels = ROSE(
            n_samples=N_SAMPLES,
            class_share=share,
            hmult_majority=factor * majority,
            hmult_minority=factor * minority,
            kernel="gaussian",
            random_state=0,
        ).fit_resample(table[X.columns], table["y"])
        case = {"table": name, "settings": settings, "noise": noise, "n_samples": N_SAMPLES}
        yield case | {"label": "all", "test": "counts", "p": compare_levels(labels, theirs["y"])}
        for label, rows in ours.groupby(labels):
            for test, p in compare_class(rows, theirs[theirs["y"] == label]):
                yield case | {"label": label, "test": test, "p": p}


def main() -> None:
    options = command_line(__doc__, FILTERS).parse_args()
    rows = (row for name in options.table for s in options.settings for row in compare(name, s))
    record("rose_agreement", rows, options, FILTERS)


if __name__ == "__main__":
    main()
