"""R's RFQ on our folds. `Rscript`, with randomForestSRC, must be on the path."""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd

from benchmarks.studies.folds import HeldOut, fold_numbers
from benchmarks.studies.public_sets import Floats, Labels


def cross_validate_in_r(X: Floats, y: Labels, seed: int, trees: int) -> HeldOut:
    """The time is R's own count for fitting and predicting, without starting R or reading files."""
    with TemporaryDirectory() as folder:
        table, answer = Path(folder, "table.csv"), Path(folder, "answer.csv")
        columns = pd.DataFrame(X).add_prefix("x")
        columns.assign(y=y, fold=fold_numbers(y, seed)).to_csv(table, index=False)
        arguments = [Path(__file__).with_name("rfq.R"), table, answer, trees, seed]
        subprocess.run(["Rscript", *map(str, arguments)], check=True)
        rows = pd.read_csv(answer)
    return HeldOut(
        rows["score"].to_numpy(float), rows["call"].to_numpy(), float(rows["seconds"][0])
    )
