"""Study 4: three boosters, RFQ and RFQvsel on Friedman's problems with a rare class."""

import warnings
from collections.abc import Callable
from time import process_time
from typing import Any

from sklearn.model_selection import train_test_split

from benchmarks.studies.folds import HeldOut, minority_scores, score
from benchmarks.studies.harness import Row, Study
from benchmarks.studies.models import TreeHBoost, posts_forest, quiet, rfq, tree_boost
from rose_rfq import RFQSelectClassifier
from rose_rfq.baselines import SplineBoost
from rose_rfq.datasets import make_friedman
from rose_rfq.metrics import gmean_score

TRAINING_ROWS, TEST_ROWS, RATIO = 400, 4000, 9
NOISE = {"low": 5, "high": 200}
SETTINGS = {f"Friedman {n}, {dimension}": (n, dimension) for n in (1, 2, 3) for dimension in NOISE}
BOOSTERS: dict[str, Callable[[int], Any]] = {
    "Spline Boost": lambda seed: SplineBoost(),
    "Tree Boost": tree_boost,
    "Tree HBoost": TreeHBoost,
}
MODELS = BOOSTERS | {
    "RFQ": rfq,
    "RFQ, post's forest": posts_forest,
    # Its folds serve only its own out-of-bag report, which a test set replaces here.
    "RFQvsel": lambda seed: RFQSelectClassifier(cv=2, **quiet(seed)),
}


def draw(problem: int, dimension: str, seed: int) -> list[Any]:
    """Return X_train, X_test, y_train and y_test, split from one table so as to share one cut."""
    X, y = make_friedman(
        TRAINING_ROWS + TEST_ROWS,
        problem=problem,
        imbalance_ratio=RATIO,
        n_noise=NOISE[dimension],
        random_state=seed,
    )
    return list(train_test_split(X, y, train_size=TRAINING_ROWS, stratify=y, random_state=seed))


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    problem, dimension = SETTINGS[dataset]
    X, X_test, y, y_test = draw(problem, dimension, seed)
    start = process_time()
    with warnings.catch_warnings():
        # The count of columns kept records this.
        warnings.filterwarnings("ignore", "No column's importance is significant")
        model = MODELS[method](seed).fit(X, y)
    calls, seconds = model.predict(X_test), process_time() - start
    scores = minority_scores(model, X_test)
    row: Row = {"problem": problem, "dimension": dimension}
    row |= score(y_test, HeldOut(scores, calls, seconds))
    if method in BOOSTERS:
        row["gmean_at_prevalence"] = gmean_score(y_test, (scores >= y.mean()).astype(int))
    if method == "RFQvsel":
        row["kept"] = len(model.selected_features_)
        row["noise_kept"] = sum(name.startswith("noise") for name in model.selected_features_)
    return [row]


STUDY = Study("boosting", list(SETTINGS), list(MODELS), measure, repetitions=10)
