"""Run notebooks as tests: all of nbs/, or the files and folders given as arguments."""

import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from joblib import cpu_count

NBDEV_TEST = Path(sys.executable).with_name("nbdev-test")


def find(path: Path) -> list[Path]:
    """List a folder's notebooks. Anything else stands for itself, and fails if it cannot run."""
    if not path.is_dir():
        return [path]
    return sorted(nb for nb in path.rglob("*.ipynb") if ".ipynb_checkpoints" not in nb.parts)


def passes(notebook: Path) -> bool:
    """Run one notebook in a process of its own, so that no state leaks between notebooks."""
    start = time.perf_counter()
    result = subprocess.run([NBDEV_TEST, notebook], capture_output=True, text=True)
    # nbdev-test also exits with 0 when it finds nothing to run.
    passed = result.returncode == 0 and "Success." in result.stdout
    line = f"{'ok' if passed else 'FAILED':6} {notebook} ({time.perf_counter() - start:.0f} s)\n"
    print(line if passed else line + result.stdout + result.stderr, end="", flush=True)
    return passed


def main() -> int:
    notebooks = [notebook for path in sys.argv[1:] or ["nbs"] for notebook in find(Path(path))]
    with ThreadPoolExecutor(cpu_count()) as pool:
        results = list(pool.map(passes, notebooks))
    if not results:
        print("No notebook was found.")
    print(f"{results.count(True)} passed, {results.count(False)} failed")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
