"""The paper's forests, scored out of bag: Gini, node size 1 and a third of the columns a split."""

from time import process_time
from typing import Any

import numpy as np

from benchmarks.studies.folds import HeldOut, score
from benchmarks.studies.harness import Row
from benchmarks.studies.models import quiet
from rose_rfq import BalancedForestClassifier, RFQClassifier
from rose_rfq.metrics import gmean_score

TREES = 5000
REPETITIONS = 25
FORESTS = {"RFQ": RFQClassifier, "BRF": BalancedForestClassifier}


def out_of_bag(X: Any, y: Any, method: str, seed: int, trees: int) -> Row:
    """Score one forest. RFQ's, cut at a half, is also the ordinary forest. The minority is 1."""
    model = FORESTS[method](n_estimators=trees, criterion="gini", max_features=1 / 3, **quiet(seed))
    start = process_time()
    scores = model.fit(X, y).oob_decision_function_[:, 1]
    calls, rare = (scores >= model.threshold_).astype(int), np.asarray(y) == 1
    row = score(y, HeldOut(scores, calls, process_time() - start))
    row |= {"sensitivity": calls[rare].mean(), "specificity": 1 - calls[~rare].mean()}
    if method == "RFQ":
        row["gmean_at_half"] = gmean_score(y, (scores >= 0.5).astype(int))
    return row
