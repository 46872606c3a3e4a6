"""Time each related method, with its default settings, on simulated tables."""

from argparse import Namespace
from collections.abc import Iterator
from importlib.metadata import version
from sys import executable
from typing import Any

from benchmarks.measure import measure
from benchmarks.results import Filters, command_line, record
from rose_rfq import baselines

FILTERS: Filters = {"method": baselines.__all__, "shape": ["1000x10", "5000x30"]}


def time_methods(options: Namespace) -> Iterator[dict[str, Any]]:
    for shape in options.shape:
        for method in options.method:
            command = [executable, "-m", "benchmarks.baselines_worker", method, *shape.split("x")]
            result = measure(command, threads=1, cap=120, budget=1)
            yield {"method": method, "shape": shape, **result, "version": version("rose_rfq")}


def main() -> None:
    options = command_line(__doc__, FILTERS).parse_args()
    record("baselines", time_methods(options), options, FILTERS)


if __name__ == "__main__":
    main()
