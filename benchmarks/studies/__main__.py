"""Run the studies and store their rows. After an interruption, give the same command again."""

from argparse import ArgumentParser, Namespace
from dataclasses import replace
from importlib import import_module
from pathlib import Path

from benchmarks.studies.harness import CHECKPOINTS, RESULTS, Study, forget, run, store

# Each is a module of this package that defines STUDY.
NAMES = [
    "thresholds",
    "simulated",
    "noise",
    "boosting",
    "difficulty",
    "field",
    "ablation",
    "elsewhere",
]


def narrow(study: Study, options: Namespace) -> Study:
    """Keep the part of the study that the command line asks for."""
    repeated = study.repetitions > 1 and options.repetitions is not None
    return replace(
        study,
        datasets=[name for name in study.datasets if name in (options.dataset or study.datasets)],
        methods=[name for name in study.methods if name in (options.method or study.methods)],
        repetitions=options.repetitions if repeated else study.repetitions,
    )


def main() -> None:
    parser = ArgumentParser(prog="python -m benchmarks.studies", description=__doc__)
    parser.add_argument("--study", nargs="+", choices=NAMES, default=NAMES)
    parser.add_argument("--dataset", nargs="+", help="only these; other stored rows are kept")
    parser.add_argument("--method", nargs="+", help="only these; other stored rows are kept")
    parser.add_argument("--repetitions", type=int, help="for the studies that repeat")
    parser.add_argument("--jobs", type=int, default=-1, help="processes; by default, one a core")
    parser.add_argument("--results", type=Path, default=RESULTS)
    parser.add_argument("--checkpoints", type=Path, default=CHECKPOINTS)
    options = parser.parse_args()
    if options.repetitions is not None and options.repetitions < 2:
        parser.error("--repetitions must be at least 2, to give a standard error")

    whole = [import_module(f"benchmarks.studies.{name}").STUDY for name in options.study]
    for option in ("dataset", "method"):
        known = {name for study in whole for name in getattr(study, f"{option}s")}
        if unknown := set(getattr(options, option) or []) - known:
            parser.error(f"unknown --{option} {sorted(unknown)}; choose from {sorted(known)}")

    studies = [part for study in whole if (part := narrow(study, options)).units()]
    for study in studies:
        rows = run(study, options.checkpoints, jobs=options.jobs, progress=True)
        store(study, rows, options.results)
    # Only now, so that resuming skips the finished studies too.
    for study in studies:
        forget(study, options.checkpoints)


if __name__ == "__main__":
    main()
