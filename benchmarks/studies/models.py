"""The models that more than one study uses. Each runs on one thread."""

from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

from rose_rfq import RFQClassifier


def quiet(seed: int) -> dict[str, Any]:
    """The settings for running any of our forests in a study."""
    return {"n_jobs": 1, "verbose": False, "random_state": seed}


def rfq(seed: int, **settings: Any) -> RFQClassifier:
    return RFQClassifier(**settings, **quiet(seed))


def posts_forest(seed: int) -> RFQClassifier:
    """Gini trees that try ten random cuts of each variable."""
    return rfq(seed, criterion="gini", n_splits=10)


def tree_boost(seed: int) -> Any:
    """Boosted trees with binomial loss."""
    return GradientBoostingClassifier(random_state=seed)


class TreeHBoost:
    """Boosted trees with Huber loss on labels of ±1, whose fit f is read as p = (1 + f) / 2."""

    def __init__(self, seed: int) -> None:
        self.seed = seed

    def fit(self, X: Any, y: Any) -> Self:
        # The loss turns linear at the `alpha` quantile of the residuals, and the fit starts at the
        # median, -1. At the default of 0.9, a minority of a tenth or less puts that quantile at 0,
        # and nothing is learnt. So the quantile is set half-way into the minority.
        alpha = 1 - y.mean() / 2
        self.booster = GradientBoostingRegressor(loss="huber", alpha=alpha, random_state=self.seed)
        self.booster.fit(X, 2 * y - 1)
        return self

    def predict_proba(self, X: Any) -> NDArray[np.float64]:
        # Not clipped to [0, 1], since ties at the ends would cost it AUC.
        share = (1 + self.booster.predict(X)) / 2
        return np.column_stack([1 - share, share])

    def predict(self, X: Any) -> NDArray[np.int64]:
        return np.asarray(self.booster.predict(X) >= 0, np.int64)
