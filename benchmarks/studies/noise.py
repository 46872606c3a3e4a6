"""Study 3: BRF and RFQ on the Alzheimer and churn data, with growing numbers of noise columns."""

import numpy as np
import pandas as pd

from benchmarks.studies.harness import Row, Study
from benchmarks.studies.paper_forests import FORESTS, REPETITIONS, TREES, out_of_bag
from rose_rfq.datasets import load_alzheimer, load_churn

TABLES = {"alzheimer": (load_alzheimer, "Impaired"), "churn": (load_churn, "yes")}
NOISE = {"alzheimer": [0, 200, 800], "churn": [0, 20, 100]}
SETTINGS = {f"{table}+{count}": (table, count) for table in NOISE for count in NOISE[table]}


def with_noise(table: str, count: int, seed: int) -> tuple[pd.DataFrame, pd.Series]:
    """Return a table with `count` more columns, standard normal, and 1 for its minority."""
    load, minority = TABLES[table]
    X, y = load()
    noise = np.random.default_rng(seed).standard_normal((len(X), count))
    return X.join(pd.DataFrame(noise, X.index).add_prefix("noise")), (y == minority).astype(int)


def measure(dataset: str, method: str, seed: int, trees: int = TREES) -> list[Row]:
    table, count = SETTINGS[dataset]
    X, y = with_noise(table, count, seed)
    return [{"table": table, "noise": count} | out_of_bag(X, y, method, seed, trees)]


STUDY = Study("noise", list(SETTINGS), list(FORESTS), measure, REPETITIONS)
