"""Fit 10,000,000 x 30 from Parquet on two workers of 1 GB, and compare with a fit in memory.

It needs 3 GB of disk, and about 6 GB of memory for the comparison. The cluster is local.
"""

import logging
import os
import signal
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from typing import Any

import dask.dataframe as dd
import numpy as np
import pandas as pd
from distributed import Client, LocalCluster

from benchmarks.measure import _megabytes
from benchmarks.results import command_line, record
from benchmarks.scale_tables import rare_table
from rose_rfq import RFQClassifier
from rose_rfq.distributed import fit_dask

N_FILES, N_COLUMNS, WORKER_MB = 100, 30, 1000
NAMES = [f"x{i}" for i in range(N_COLUMNS)]
SETTINGS: dict[str, dict[str, Any]] = {
    "100 trees, majority_ratio=5": {"n_estimators": 100, "majority_ratio": 5},
    "default": {},
}
COMPARED = next(iter(SETTINGS))


def new_model(settings: str) -> RFQClassifier:
    return RFQClassifier(**SETTINGS[settings], random_state=0, verbose=False)


def table(n_rows: int, seed: int) -> pd.DataFrame:
    X, y = rare_table(n_rows, N_COLUMNS, seed)
    return pd.DataFrame(X, columns=NAMES).assign(y=y)


def kill_a_busy_worker(client: Any, finished: Event) -> None:
    """Kill one of this cluster's workers while it grows trees. Dask starts an empty one."""
    pids = client.run(os.getpid)
    while not finished.wait(0.02):
        for address, keys in client.processing().items():
            if any(str(key).startswith("grow") for key in keys):
                os.kill(pids[address], signal.SIGKILL)
                return


def on_cluster(folder: Path, settings: str, lose_worker: bool) -> tuple[Any, dict[str, Any]]:
    """Fit on a new cluster. The peak is the largest whole process among the workers left."""
    with (
        LocalCluster(  # type: ignore[no-untyped-call]
            n_workers=2,
            threads_per_worker=1,
            memory_limit=WORKER_MB * 10**6,
            host="127.0.0.1",
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
            silence_logs=logging.CRITICAL,
        ) as cluster,
        Client(cluster) as client,  # type: ignore[no-untyped-call]
        ThreadPoolExecutor(1) as watcher,
    ):
        before, finished = set(client.run(os.getpid).values()), Event()
        if lose_worker:
            watcher.submit(kill_a_busy_worker, client, finished)
        try:
            model = fit_dask(new_model(settings), dd.read_parquet(folder), "y")
        finally:
            finished.set()
        after = set(client.run(os.getpid).values())
        peak = max(_megabytes(pid, "VmHWM") for pid in after)
    return model, {"workers_lost": len(before - after), "worker_peak_mb": peak}


def runs(folder: Path, n_rows: int) -> Iterator[dict[str, Any]]:
    for number in range(N_FILES):
        part = table(n_rows // N_FILES, seed=number)
        part.to_parquet(folder / f"{number:03}.parquet", compression=None, use_dictionary=False)
    held_out = table(n_rows // 10, seed=N_FILES)

    def describe(fit: str, settings: str, model: RFQClassifier) -> dict[str, Any]:
        return {
            "fit": fit,
            "settings": settings,
            "rows": n_rows,
            "columns": N_COLUMNS,
            "held_out_rows": len(held_out),
            "trees": model.n_estimators_,
            "prevalence": model.threshold_,
            "oob_gmean": model.oob_score_,
            "gmean": model.score(held_out[NAMES], held_out["y"]),
            "worker_limit_mb": WORKER_MB,
            "dask": version("dask"),
        }

    calm, figures = on_cluster(folder, COMPARED, lose_worker=False)
    yield describe("dask", COMPARED, calm) | figures
    shaken, figures = on_cluster(folder, COMPARED, lose_worker=True)
    same = all(map(np.array_equal, calm.trees_, shaken.trees_))
    yield describe("dask, worker killed", COMPARED, shaken) | figures | {"same_trees": same}
    default, figures = on_cluster(folder, "default", lose_worker=False)
    yield describe("dask", "default", default) | figures
    whole = pd.read_parquet(folder)
    labels = whole.pop("y")
    yield describe("in memory", COMPARED, new_model(COMPARED).fit(whole, labels))


def main() -> None:
    parser = command_line(__doc__, {})
    parser.add_argument("--rows", type=int, default=10_000_000)
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        record("scale_dask", runs(Path(folder), options.rows), options, {})


if __name__ == "__main__":
    main()
