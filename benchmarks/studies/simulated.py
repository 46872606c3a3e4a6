"""Study 2: the ordinary forest, BRF and RFQ on simulated data, changing one thing at a time."""

from benchmarks.studies.harness import Row, Study
from benchmarks.studies.paper_forests import FORESTS, REPETITIONS, TREES, out_of_bag
from rose_rfq.datasets import make_two_class

CENTRE = {"rows": 500, "ratio": 6, "noise": 20}
CHANGES = {"ratio": [2, 20, 50], "rows": [250, 2000], "noise": [0, 200]}
SETTINGS = {"centre": CENTRE} | {
    f"{name}={value}": CENTRE | {name: value} for name in CHANGES for value in CHANGES[name]
}


def measure(dataset: str, method: str, seed: int, trees: int = TREES) -> list[Row]:
    setting = SETTINGS[dataset]
    X, y = make_two_class(
        setting["rows"],
        imbalance_ratio=setting["ratio"],
        n_noise=setting["noise"],
        random_state=seed,
    )
    return [setting | out_of_bag(X, y, method, seed, trees)]


STUDY = Study("simulated", list(SETTINGS), list(FORESTS), measure, REPETITIONS)
