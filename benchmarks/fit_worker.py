"""The worker that fits a Python library's forest.

Arguments: library, data folder, trees, variables a split, threads.
"""

import sys
import warnings
from dataclasses import replace
from importlib.metadata import version
from pathlib import Path

import numpy as np

from benchmarks.forests import FORESTS, RoseRFQ
from benchmarks.worker import serve

FROM_TABLE = "rose_rfq-table"


def main(library: str, folder: Path, settings: list[int]) -> None:
    forest = (RoseRFQ if library == FROM_TABLE else FORESTS[library])(*settings)
    y = np.fromfile(folder / "y.bin", np.int32)
    X = np.fromfile(folder / "X.bin", np.float64).reshape(len(y), -1)
    data = forest.prepare(X, y)
    if library == FROM_TABLE:
        from benchmarks.shapes import SHAPES

        load = SHAPES[folder.name].load
        assert load is not None
        data = load()
        # The model's second column belongs to the label that sorts last.
        y = (data[1] == data[1].max()).to_numpy()

    # numba compiles for the types that the data call for, so our warm-up needs the real table.
    warm_up = data if isinstance(forest, RoseRFQ) else forest.prepare(X[:500], y[:500])
    with warnings.catch_warnings(action="ignore"):
        replace(forest, trees=2).fit(warm_up)
    serve(
        lambda: forest.fit(data),
        lambda model: {**forest.describe(model, y), "version": version(forest.distribution)},
    )


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), [int(value) for value in sys.argv[3:]])
