"""For study 5: each public set's size, and its shares of safe, borderline and rare minority rows."""

from benchmarks.studies.harness import Row, Study
from benchmarks.studies.public_sets import PUBLIC_SETS, load
from rose_rfq.diagnostics import minority_types


def measure(dataset: str, method: str, seed: int) -> list[Row]:
    X, y = load(dataset)
    shares = minority_types(X, y, n_jobs=1).value_counts(normalize=True, sort=False)
    return [{"rows": len(y), "columns": X.shape[1], "minority": int(y.sum()), **shares.to_dict()}]


STUDY = Study("difficulty", PUBLIC_SETS, ["five neighbours"], measure)
