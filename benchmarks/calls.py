"""Time the public calls on one thread, through each container, beside the peers that have them."""

import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import pandas as pd
from threadpoolctl import threadpool_limits

import rose_rfq
from benchmarks.forests import FORESTS
from benchmarks.results import Filters, command_line, record
from benchmarks.tables import CONTAINERS, TABLES, Table
from rose_rfq.diagnostics import minority_types
from rose_rfq.metrics import gmean_score

FILTERS: Filters = {"shape": list(TABLES)}
OURS: dict[str, Any] = {"n_jobs": 1, "random_state": 0, "verbose": False}
# The calls that refit many times, or compare rows with rows, get no more rows than this.
MOST_ROWS_TO_REFIT = 5000

Row = dict[str, Any]


def timed(call: str, library: str, run: Callable[[], Any], budget: float = 1) -> tuple[Row, Any]:
    """Return the best time of the runs in `budget` seconds, and the last result.

    One run can be a third off, so a slower call gets three runs, or five times the budget.
    """
    times: list[float] = []
    while sum(times) < budget * (5 if len(times) < 3 else 1) and len(times) < 200:
        start = time.perf_counter()
        result = run()
        times.append(time.perf_counter() - start)
    return {"call": call, "library": library, "amount": min(times)}, result


def our_calls(X: Any, y: Any, target: Any, trees: int, folder: Path) -> Iterator[Row]:
    def run(call: str, function: Callable[..., Any], *arguments: Any) -> Any:
        row, result = timed(call, "rose_rfq", partial(function, *arguments))
        rows.append(row)
        return result

    rows: list[Row] = []
    gini: dict[str, Any] = {"n_estimators": trees, "criterion": "gini", **OURS}
    model = run("fit", rose_rfq.RFQClassifier(**gini).fit, X, y)
    run("default fit", rose_rfq.RFQClassifier(n_estimators=trees, **OURS).fit, X, y)
    if isinstance(X, np.ndarray):
        # The differences from the two fits above leave out the work that is done once a fit.
        for call, criterion in [("fit", "gini"), ("default fit", "auto")]:
            longer = rose_rfq.RFQClassifier(n_estimators=5 * trees, criterion=criterion, **OURS)
            run(f"{call}, 5 times the trees", longer.fit, X, y)
    leaves = run("balanced fit", rose_rfq.BalancedForestClassifier(**gini).fit, X, y).n_leaves_
    rows.append({"call": "balanced leaves", "library": "rose_rfq", "amount": leaves.mean()})
    predicted = run("predict", model.predict, X)
    run("summary", model.summary)
    run("gmean_score", gmean_score, y, predicted)
    run("variable_importance", partial(rose_rfq.variable_importance, verbose=False), model, X, y)
    run("ROSE", rose_rfq.ROSE(random_state=0).fit_resample, X, y)
    run("save", model.save, folder / "model")
    run("load", rose_rfq.load, folder / "model")
    size = (folder / "model").stat().st_size
    rows.append({"call": "saved bytes", "library": "rose_rfq", "amount": size})

    X, y, target = (part[:MOST_ROWS_TO_REFIT] for part in (X, y, target))
    run("minority_types", partial(minority_types, n_jobs=1), X, y)
    regressor = rose_rfq.RFQRegressor(n_estimators=20, max_features="sqrt", **OURS)
    run("regression fit", regressor.fit, X, target)
    run("one row", rose_rfq.RFQClassifier(n_estimators=500, **OURS).fit(X, y).predict, X[:1])
    yield from rows


def peer_calls(X: Any, y: Any, target: Any, table: Table) -> Iterator[Row]:
    variables = int(np.ceil(np.sqrt(table.columns)))
    # oneDAL takes no missing values, and would quietly run scikit-learn's code instead.
    for library in ["scikit-learn", "ydf", *([] if table.missing else ["oneDAL"])]:
        forest = FORESTS[library](table.trees, variables, 1)
        row, model = timed("fit", library, partial(forest.fit, forest.prepare(X, y)))
        yield row
        if library != "ydf":
            yield timed("predict", library, partial(model.predict, X))[0]
        if library == "scikit-learn":
            del model.oob_decision_function_
            yield {"call": "saved bytes", "library": library, "amount": len(pickle.dumps(model))}

    balanced = import_module("imblearn.ensemble").BalancedRandomForestClassifier
    # By default it draws rows as we do. It gives out-of-bag scores only if it also draws a bootstrap
    # from that draw, which leaves fewer distinct rows and so smaller trees.
    for library, oob in [("imbalanced-learn", False), ("imbalanced-learn, with OOB", True)]:
        model = balanced(table.trees, max_features=variables, bootstrap=oob, oob_score=oob)
        yield timed("balanced fit", library, partial(model.fit, X, y))[0]
        leaves = np.mean([tree.get_n_leaves() for tree in model.estimators_])
        yield {"call": "balanced leaves", "library": library, "amount": leaves}

    X, y, target = (part[:MOST_ROWS_TO_REFIT] for part in (X, y, target))
    ensemble = import_module("sklearn.ensemble")
    regressor = ensemble.RandomForestRegressor(20, max_features=variables, oob_score=True)
    yield timed("regression fit", "scikit-learn", partial(regressor.fit, X, target))[0]
    frame = pd.DataFrame(X).add_prefix("x")
    model = ensemble.RandomForestClassifier(500, max_samples=min(len(y), 1000)).fit(frame, y)
    for container, first in [("array", X[:1]), ("pandas", frame[:1])]:
        row, _ = timed("one row", "scikit-learn", partial(model.predict, first))
        yield row | {"container": container}


def time_shape(name: str, folder: Path) -> Iterator[Row]:
    table = TABLES[name]
    X, y, target = table.draw()
    facts = {"shape": name, "rows": table.rows, "columns": table.columns, "trees": table.trees}
    for container in CONTAINERS:
        for row in our_calls(table.contain(X, container), y, target, table.trees, folder):
            yield facts | {"container": container} | row
    for row in peer_calls(X, y, target, table):
        yield facts | {"container": "array"} | row


def main() -> None:
    options = command_line(__doc__, FILTERS).parse_args()
    with (
        TemporaryDirectory() as name,
        threadpool_limits(1),
        warnings.catch_warnings(action="ignore"),
    ):
        list(time_shape("tiny", Path(name)))  # Compiles and imports everything.
        rows = (row for shape in options.shape for row in time_shape(shape, Path(name)))
        record("calls", rows, options, FILTERS)


if __name__ == "__main__":
    main()
