"""Run studies in parallel, one (data set, method, repetition) at a time, and keep what is done."""

# mypy: disable-error-code="import-untyped"

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

import pandas as pd
from joblib import Parallel, delayed
from threadpoolctl import threadpool_limits
from tqdm import tqdm

RESULTS = Path(__file__).parents[1] / "results"
CHECKPOINTS = Path(__file__).parents[2] / "build" / "studies"

Row = dict[str, Any]


class Unit(NamedTuple):
    """The smallest piece of work. The repetition is also its seed."""

    dataset: str
    method: str
    repetition: int


KEYS = list(Unit._fields)


@dataclass(frozen=True)
class Study:
    """A grid of units, and `measure(dataset, method, seed)`, which gives one unit's rows."""

    name: str
    datasets: Sequence[str]
    methods: Sequence[str]
    measure: Callable[[str, str, int], list[Row]]
    repetitions: int = 1

    def units(self) -> list[Unit]:
        grid = product(range(self.repetitions), self.methods, self.datasets)
        return [Unit(dataset, method, repetition) for repetition, method, dataset in grid]


def _checkpoint(study: Study, unit: Unit, folder: Path) -> Path:
    return folder / study.name / quote(",".join(map(str, unit)) + ".json", safe=" ,=+")


def _measure(study: Study, unit: Unit, path: Path) -> None:
    with threadpool_limits(1):
        rows = [unit._asdict() | row for row in study.measure(*unit)]
    path.parent.mkdir(parents=True, exist_ok=True)
    # The rename is atomic, so an interruption never leaves half a checkpoint.
    draft = path.with_suffix(".part")
    draft.write_text(json.dumps(rows))
    draft.replace(path)


def run(
    study: Study, checkpoints: Path = CHECKPOINTS, *, jobs: int = 1, progress: bool = False
) -> pd.DataFrame:
    """Measure the units that have no checkpoint, and return the rows of them all."""
    paths = {unit: _checkpoint(study, unit, checkpoints) for unit in study.units()}
    tasks = [delayed(_measure)(study, u, path) for u, path in paths.items() if not path.exists()]
    finished = Parallel(jobs, batch_size=1, return_as="generator_unordered")(tasks)
    done = len(paths) - len(tasks)
    for _ in tqdm(finished, study.name, len(paths), initial=done, disable=not progress):
        pass
    return pd.DataFrame([row for path in paths.values() for row in json.loads(path.read_text())])


def forget(study: Study, checkpoints: Path = CHECKPOINTS) -> None:
    """Delete the study's checkpoints, so that its next run measures afresh."""
    for unit in study.units():
        _checkpoint(study, unit, checkpoints).unlink(missing_ok=True)


def read(name: str, results: Path = RESULTS) -> pd.DataFrame:
    """Return a study's stored rows."""
    return pd.read_csv(results / f"study_{name}.csv")


def store(study: Study, rows: pd.DataFrame, results: Path = RESULTS) -> None:
    """Write the rows in place of the stored ones of the same data sets and methods."""
    path = results / f"study_{study.name}.csv"
    if path.exists():
        old = read(study.name, results)
        rerun = old["dataset"].isin(study.datasets) & old["method"].isin(study.methods)
        rows = pd.concat([old[~rerun], rows])
    results.mkdir(parents=True, exist_ok=True)
    rows.sort_values(KEYS).to_csv(path, index=False, float_format="%.5g")
