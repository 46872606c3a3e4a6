"""Cross-validate a model, pool its held-out predictions, and score them."""

import warnings
from collections.abc import Callable
from time import process_time
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from sklearn.metrics import average_precision_score, roc_auc_score
from sklearn.model_selection import StratifiedKFold

from rose_rfq.metrics import gmean_score

N_FOLDS = 5


class HeldOut(NamedTuple):
    """Each row's score and call from a model that never saw it, and the CPU time of all folds."""

    scores: NDArray[np.float64]
    calls: NDArray[Any]
    seconds: float


def fold_numbers(y: NDArray[Any], seed: int) -> NDArray[np.int64]:
    """Return the fold in which each row is held out."""
    with warnings.catch_warnings():
        # One set has four minority rows. A fold without any is harmless, since the folds are pooled.
        warnings.filterwarnings("ignore", "The least populated class")
        splits = list(StratifiedKFold(N_FOLDS, shuffle=True, random_state=seed).split(y, y))
    folds = np.empty(len(y), np.int64)
    for number, (_, test) in enumerate(splits):
        folds[test] = number
    return folds


def training_prevalence(y: NDArray[Any], seed: int) -> NDArray[np.float64]:
    """Return, for each row, the minority's share of the rows that its model is trained on."""
    folds = fold_numbers(y, seed)
    return np.array([y[folds != number].mean() for number in range(N_FOLDS)])[folds]


def minority_scores(model: Any, X: Any) -> NDArray[np.float64]:
    """Return the probability of class 1 or, from a model that has none, its margin."""
    if hasattr(model, "predict_proba"):
        return np.asarray(model.predict_proba(X)[:, 1])
    return np.asarray(model.decision_function(X))


def cross_validate(make: Callable[[], Any], X: NDArray[Any], y: NDArray[Any], seed: int) -> HeldOut:
    """Fit a new model on each fold's other rows. The time covers `fit` and `predict`."""
    folds, scores, calls, seconds = fold_numbers(y, seed), np.empty(len(y)), np.empty_like(y), 0.0
    for number in range(N_FOLDS):
        test, start = folds == number, process_time()
        model = make().fit(X[~test], y[~test])
        calls[test] = model.predict(X[test])
        seconds += process_time() - start
        scores[test] = minority_scores(model, X[test])
    return HeldOut(scores, calls, seconds)


def score(y: Any, held_out: HeldOut) -> dict[str, float]:
    """Return the figures that every study reports."""
    return {
        "gmean": gmean_score(y, held_out.calls),
        "auc": float(roc_auc_score(y, held_out.scores)),
        "average_precision": float(average_precision_score(y, held_out.scores)),
        "cpu_seconds": held_out.seconds,
    }
