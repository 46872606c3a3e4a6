"""Study 1: G-mean against the threshold, for each way of scoring a split, on the public sets."""

from functools import partial
from typing import Any

from benchmarks.studies.folds import cross_validate, score, training_prevalence
from benchmarks.studies.harness import Row, Study
from benchmarks.studies.models import rfq
from benchmarks.studies.public_sets import PUBLIC_SETS, load
from rose_rfq.metrics import gmean_score

TREES = 500
FORESTS: dict[str, dict[str, Any]] = {
    "default": {},
    "post's forest": {"criterion": "gini", "n_splits": 10},
    "Gini": {"criterion": "gini"},
    "Hellinger": {"criterion": "hellinger"},
    "AUC": {"criterion": "auc"},
}
# A step multiplies the prevalence's odds by √2, so that sets of any rarity share one scale.
STEPS = range(-8, 9)


def shifted(prevalence: Any, step: float) -> Any:
    """Return the threshold whose odds are 2 ** (step / 2) times the prevalence's."""
    odds = prevalence / (1 - prevalence) * 2 ** (step / 2)
    return odds / (1 + odds)


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    X, y = load(dataset)
    held_out = cross_validate(partial(rfq, seed, n_estimators=TREES, **FORESTS[method]), X, y, seed)
    prevalence = training_prevalence(y, seed)
    cuts = {"half": 0.5} | {f"step{step}": shifted(prevalence, step) for step in STEPS}
    curve = {name: gmean_score(y, (held_out.scores >= q).astype(int)) for name, q in cuts.items()}
    return [score(y, held_out) | curve]


STUDY = Study("thresholds", PUBLIC_SETS, list(FORESTS), measure)
