"""Choose what to run from the command line, and store what it measured."""

import os
import platform
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pandas as pd
from llvmlite.binding import get_host_cpu_name

Filters = Mapping[str, Sequence[Any]]


def command_line(description: str | None, filters: Filters) -> ArgumentParser:
    """Make a parser with one option for each filter. Each takes every value by default."""
    parser = ArgumentParser(description=description)
    for name, values in filters.items():
        parser.add_argument(
            f"--{name}", nargs="+", type=type(values[0]), choices=values, default=values
        )
    parser.add_argument(
        "--update",
        action="store_true",
        help="store a filtered run, in place of the matching rows; a full run is always stored",
    )
    parser.add_argument("--results", type=Path, default=Path(__file__).with_name("results"))
    return parser


def machine() -> dict[str, Any]:
    """Describe this run, its hardware and the software under the package."""
    cpu = Path("/proc/cpuinfo").read_text().partition("model name")[2].partition("\n")[0]
    return {
        "started": f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}",
        # A virtual machine can give one name to processors of very different ages.
        "cpu": (cpu.strip("\t :") or platform.machine()) + f" ({get_host_cpu_name()})",
        "cores": len(os.sched_getaffinity(0)),
        "memory_gb": round(os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE") / 1e9),
        "python": platform.python_version(),
        "numpy": version("numpy"),
        "numba": version("numba"),
    }


def record(name: str, rows: Iterable[dict[str, Any]], options: Namespace, filters: Filters) -> None:
    """Print the rows as they arrive, then store them as `name`.csv."""
    context, kept = machine(), []
    for row in rows:
        shown = {key: f"{v:.4g}" if isinstance(v, float) else v for key, v in row.items()}
        print(*(f"{key}={value}" for key, value in shown.items()), flush=True)
        kept.append(row)
    table = pd.DataFrame(kept).assign(**context)

    path = options.results / f"{name}.csv"
    filtered = any(set(getattr(options, key)) != set(values) for key, values in filters.items())
    if filtered and not options.update:
        print(f"This run was filtered, so {path.name} is unchanged. --update stores such a run.")
        return
    if filtered and path.exists():
        old = pd.read_csv(path, dtype={"version": str})
        rerun = old[list(filters)].isin({key: getattr(options, key) for key in filters})
        table = pd.concat([old[~rerun.all(axis="columns")], table])
    path.parent.mkdir(parents=True, exist_ok=True)
    table.to_csv(path, index=False, float_format="%.7g")
    print(f"Wrote {path}")
