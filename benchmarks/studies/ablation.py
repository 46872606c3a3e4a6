"""What each part of the default forest is worth, and what was left out, on the tuning sets."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any, Self

from benchmarks.studies.folds import cross_validate, score
from benchmarks.studies.harness import Row, Study
from benchmarks.studies.models import rfq
from benchmarks.studies.public_sets import TUNING, load
from rose_rfq.axes import find_axes
from rose_rfq.engine.axes import WithAxes
from rose_rfq.schema import learn_schema


class OnAxes:
    """A forest of a named criterion, given the axes that the default finds in its training rows."""

    def __init__(self, seed: int, **settings: Any) -> None:
        self.forest = rfq(seed, **settings)

    def _widen(self, X: Any) -> Any:
        return WithAxes(self.schema.encode(X), self.axes).read(slice(None), slice(None)).T

    def fit(self, X: Any, y: Any) -> Self:
        self.schema, table = learn_schema(X)
        self.axes = find_axes(table, self.schema.n_levels)
        self.forest.set_params(max_features=math.ceil(math.sqrt(X.shape[1]))).fit(self._widen(X), y)
        return self

    def predict_proba(self, X: Any) -> Any:
        return self.forest.predict_proba(self._widen(X))

    def predict(self, X: Any) -> Any:
        return self.forest.predict(self._widen(X))


FIXED: dict[str, Any] = {"n_estimators": 500}
FORESTS: dict[str, Callable[[int], Any]] = {
    "Gini": partial(rfq, criterion="gini", **FIXED),
    "Hellinger": partial(rfq, criterion="hellinger", **FIXED),
    "Hellinger, one random cut": partial(rfq, criterion="hellinger", n_splits=1, **FIXED),
    "Gini + axes": partial(OnAxes, criterion="gini", **FIXED),
    "AUC + axes": partial(OnAxes, criterion="auc", **FIXED),
    "Hellinger + axes": partial(rfq, **FIXED),
    "Hellinger + axes, one random cut": partial(rfq, n_splits=1, **FIXED),
    "Hellinger + axes, majority_ratio=3": partial(rfq, majority_ratio=3, **FIXED),
    "Hellinger + axes, tuned threshold": partial(rfq, threshold="gmean", **FIXED),
    "default": rfq,
}


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    X, y = load(dataset)
    return [score(y, cross_validate(partial(FORESTS[method], seed), X, y, seed))]


STUDY = Study("ablation", TUNING, list(FORESTS), measure, repetitions=3)
