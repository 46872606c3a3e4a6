"""The default against the post's forest, away from the tuning sets, out of bag."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np
import pandas as pd

from benchmarks.studies.harness import Row, Study
from benchmarks.studies.models import posts_forest, rfq
from rose_rfq import datasets


def _shipped(name: str, random_state: int) -> Any:
    return getattr(datasets, f"load_{name}")()


def _noisy_alzheimer(random_state: int) -> Any:
    X, y = datasets.load_alzheimer()
    noise = np.random.default_rng(random_state).normal(size=(len(X), 500))
    return pd.concat([X, pd.DataFrame(noise).add_prefix("noise")], axis=1), y


SHIPPED = ["breast_prognosis", "alzheimer", "churn", "credit", "lending"]
TABLES: dict[str, Callable[..., Any]] = {
    **{name: partial(_shipped, name) for name in SHIPPED},
    "alzheimer + 500 noise": _noisy_alzheimer,
    "two-class + 500 noise": partial(datasets.make_two_class, 600, n_noise=500),
    "Friedman + 200 noise": partial(datasets.make_friedman, 600, n_noise=200),
    "waveform, 3 classes": partial(datasets.make_waveform, 1000),
    "cassini + 20 noise, 3 classes": partial(datasets.make_cassini, 600, n_noise=20),
}
FORESTS: dict[str, Callable[[int], Any]] = {"default": rfq, "post's forest": posts_forest}


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    model = FORESTS[method](seed).set_params(n_estimators=1000)
    summary = model.fit(*TABLES[dataset](random_state=seed)).summary()
    return [{"gmean": summary["G-mean"], "auc": summary["AUC"]}]


STUDY = Study("elsewhere", list(TABLES), list(FORESTS), measure, repetitions=10)
