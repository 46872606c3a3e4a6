"""Study 5: RFQ against every related method, on the public sets and the same folds."""

# mypy: disable-error-code="import-untyped"

from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from typing import Any

import numpy as np
from imblearn import FunctionSampler
from imblearn.ensemble import (
    BalancedRandomForestClassifier,
    EasyEnsembleClassifier,
    RUSBoostClassifier,
)
from imblearn.over_sampling import SMOTE
from imblearn.pipeline import make_pipeline
from imblearn.under_sampling import OneSidedSelection, TomekLinks
from lightgbm import LGBMClassifier
from sklearn.ensemble import AdaBoostClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

from benchmarks.studies.folds import cross_validate, score, training_prevalence
from benchmarks.studies.harness import Row, Study
from benchmarks.studies.models import TreeHBoost, posts_forest, quiet, rfq, tree_boost
from benchmarks.studies.public_sets import PUBLIC_SETS, load
from benchmarks.studies.r_rfq import cross_validate_in_r
from rose_rfq import ROSE, BalancedForestClassifier, baselines
from rose_rfq.datasets import make_two_class
from rose_rfq.metrics import gmean_score

R_RFQ = "R's RFQ"
R_TREES = 500


def ordinary_forest(seed: int) -> Any:
    return rfq(seed, n_estimators=300, criterion="gini", threshold=0.5)


def scaled(*steps: Any) -> Any:
    """A pipeline that first standardises the columns, as methods that use distances need."""
    return make_pipeline(StandardScaler(), *steps)


def after_rose(model: Any, seed: int) -> Any:
    return make_pipeline(ROSE(random_state=seed), model)


def smote(seed: int) -> Any:
    """SMOTE with five neighbours, or all the other minority rows if a fold has fewer."""

    def resample(X: Any, y: Any) -> Any:
        neighbours = min(5, int(y.sum()) - 1)
        return SMOTE(k_neighbors=neighbours, random_state=seed).fit_resample(X, y)

    return FunctionSampler(func=resample)


class RUSBoost(RUSBoostClassifier):  # type: ignore[misc]
    """imbalanced-learn's, which refuses a first tree no better than chance. This draws again."""

    def fit(self, X: Any, y: Any) -> Any:
        for _ in range(20):
            with suppress(ValueError):
                return super().fit(X, y)
        return super().fit(X, y)


def rusboost(seed: int) -> Any:
    """Ten trees of depth five, as in SMOTEBoost and EUSBoost. Each draw moves the generator on."""
    tree = DecisionTreeClassifier(max_depth=5)
    return RUSBoost(tree, n_estimators=10, random_state=np.random.RandomState(seed))


def lightgbm(seed: int) -> Any:
    return LGBMClassifier(class_weight="balanced", n_jobs=1, verbose=-1, random_state=seed)


MODELS: dict[str, Callable[[int], Any]] = {
    "RFQ": rfq,
    "RFQ, post's forest": posts_forest,
    "BRF": lambda seed: BalancedForestClassifier(**quiet(seed)),
    "Ordinary forest": ordinary_forest,
    "ROSE + forest": lambda seed: after_rose(ordinary_forest(seed), seed),
    "ROSE + tree": lambda seed: after_rose(
        DecisionTreeClassifier(min_samples_split=20, min_samples_leaf=7, random_state=seed), seed
    ),
    "ROSE + logistic": lambda seed: after_rose(scaled(LogisticRegression(max_iter=1000)), seed),
    "SMOTE + forest": lambda seed: scaled(smote(seed), ordinary_forest(seed)),
    "Tomek links + forest": lambda seed: scaled(TomekLinks(), ordinary_forest(seed)),
    "One-sided selection + forest": lambda seed: scaled(
        OneSidedSelection(random_state=seed), ordinary_forest(seed)
    ),
    "imbalanced-learn's BRF": lambda seed: BalancedRandomForestClassifier(random_state=seed),
    "RUSBoost": rusboost,
    "EasyEnsemble": lambda seed: EasyEnsembleClassifier(
        estimator=AdaBoostClassifier(n_estimators=10), random_state=seed
    ),
    "LightGBM": lightgbm,
    "Tree Boost": tree_boost,
    "Tree HBoost": TreeHBoost,
    "Spline Boost": lambda seed: baselines.SplineBoost(),
    "Hellinger tree": lambda seed: baselines.HellingerTree(),
    "Neighbourhood bagging": lambda seed: baselines.NeighbourhoodBalancedBagging(random_state=seed),
    "SMOTEBoost": lambda seed: baselines.SMOTEBoost(random_state=seed),
    "EUSBoost": lambda seed: baselines.EUSBoost(random_state=seed),
    "SHRINK": lambda seed: baselines.Shrink(),
    "Near-Bayesian SVM": lambda seed: baselines.NearBayesianSVM(),
    "Class switching": lambda seed: baselines.ClassSwitchingEnsemble(random_state=seed),
}
# These cut at a half a probability that no resampling or weighting has moved.
ALSO_AT_PREVALENCE = ["Tree Boost", "Tree HBoost", "Spline Boost", "Hellinger tree"]


@cache
def warm_up(method: str) -> None:
    """Load the method's compiled code, so that its first data set is not charged for that."""
    X, y = (np.asarray(part) for part in make_two_class(100, n_linear=0, random_state=0))
    MODELS[method](0).fit(X, y).predict(X)


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    X, y = load(dataset)
    if method == R_RFQ:
        return [score(y, cross_validate_in_r(X, y, seed, R_TREES))]
    warm_up(method)
    held_out = cross_validate(partial(MODELS[method], seed), X, y, seed)
    row = score(y, held_out)
    if method in ALSO_AT_PREVALENCE:
        calls = held_out.scores >= training_prevalence(y, seed)
        row["gmean_at_prevalence"] = gmean_score(y, calls.astype(int))
    return [row]


STUDY = Study("field", PUBLIC_SETS, [R_RFQ, *MODELS], measure)
