"""Each Python library's forest, set to do the same work. forests.R has the R ones.

The work is fully grown Gini trees, with equal trees and variables a split, 63.2% distinct rows a
tree, and out-of-bag probabilities. README.md lists where a library cannot do exactly that.
Libraries are imported on use, so that a worker loads only its own.
"""

import pickle
import warnings
from dataclasses import dataclass
from importlib import import_module
from typing import Any

import numpy as np


def oob_auc(y: Any, proba: Any) -> float:
    """Return the AUC over the rows that were out of bag at least once."""
    from sklearn.metrics import roc_auc_score

    # A row that never was has NaN or zeros, depending on the library.
    scored = proba.sum(axis=1) > 0.5
    return float(roc_auc_score(np.asarray(y)[scored], proba[scored, 1]))


@dataclass
class Forest:
    """The settings that every library gets, and the steps of one measurement."""

    trees: int
    variables: int
    threads: int
    seed: int = 0
    distribution = ""

    def prepare(self, X: Any, y: Any) -> Any:
        """Put the data in the library's own container. This is not timed."""
        return X, y

    def fit(self, data: Any) -> Any:
        raise NotImplementedError

    def describe(self, model: Any, y: Any) -> dict[str, float]:
        """Return at least the out-of-bag AUC and the mean number of leaves."""
        raise NotImplementedError


class RoseRFQ(Forest):
    distribution = "rose_rfq"

    def fit(self, data: Any) -> Any:
        # The default number of variables a split is already the square root, rounded up.
        model = import_module("rose_rfq").RFQClassifier(
            n_estimators=self.trees, criterion="gini", n_jobs=self.threads, random_state=self.seed
        )
        return model.fit(*data)

    def describe(self, model: Any, y: Any) -> dict[str, float]:
        return {
            "oob_auc": oob_auc(y, model.oob_decision_function_),
            "leaves": float(np.mean(model.n_leaves_)),
            "model_mb": len(pickle.dumps(model)) / 1e6,
            "oob_mb": model.oob_decision_function_.nbytes / 1e6,
        }


class ScikitLearn(Forest):
    distribution = "scikit-learn"
    module = "sklearn.ensemble"

    def fit(self, data: Any) -> Any:
        model = import_module(self.module).RandomForestClassifier(
            n_estimators=self.trees,
            max_features=self.variables,
            oob_score=True,
            n_jobs=self.threads,
            random_state=self.seed,
        )
        with warnings.catch_warnings():
            # With ten trees, about one row in a hundred is never out of bag.
            warnings.filterwarnings("ignore", "Some inputs do not have OOB scores")
            return model.fit(*data)

    def describe(self, model: Any, y: Any) -> dict[str, float]:
        leaves = [(tree.tree_.node_count + 1) / 2 for tree in model.estimators_]
        return {
            "oob_auc": oob_auc(y, model.oob_decision_function_),
            "leaves": float(np.mean(leaves)),
        }


class OneDAL(ScikitLearn):
    distribution = "scikit-learn-intelex"
    module = "sklearnex.ensemble"

    def describe(self, model: Any, y: Any) -> dict[str, float]:
        # On input that it does not support, sklearnex quietly runs scikit-learn's code instead.
        if not hasattr(model, "_onedal_estimator"):
            raise RuntimeError("sklearnex fell back to scikit-learn, so this is not oneDAL's time.")
        return super().describe(model, y)


class YDF(Forest):
    distribution = "ydf"

    def prepare(self, X: Any, y: Any) -> Any:
        columns = np.ascontiguousarray(X.T, dtype=np.float32)
        return {f"x{index}": column for index, column in enumerate(columns)} | {"y": y}

    def fit(self, data: Any) -> Any:
        learner = import_module("ydf").RandomForestLearner(
            label="y",
            num_trees=self.trees,
            num_candidate_attributes=self.variables,
            max_depth=-1,
            min_examples=1,
            bootstrap_size_ratio=0.632,
            sampling_with_replacement=False,
            winner_take_all=False,
            # On these shapes this beats both its default presorting and its binning.
            sorting_strategy="IN_NODE",
            num_threads=self.threads,
            random_seed=self.seed,
        )
        return learner.train(data, verbose=0)

    def describe(self, model: Any, y: Any) -> dict[str, float]:
        return {
            "oob_auc": model.self_evaluation().characteristics[0].roc_auc,
            "leaves": (model.num_nodes() / self.trees + 1) / 2,
        }


FORESTS: dict[str, type[Forest]] = {
    "rose_rfq": RoseRFQ,
    "scikit-learn": ScikitLearn,
    "oneDAL": OneDAL,
    "ydf": YDF,
}
