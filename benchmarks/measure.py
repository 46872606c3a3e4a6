"""Time a worker process and read its peak memory. This needs Linux's /proc.

A worker, in any language, loads its data, warms up and answers ``ready``. Then it answers each
``run`` line on its input with the seconds that one run took, and ``report`` with a JSON object.
An answer is a line that starts with ``@``, so that libraries may print what they like.
`worker.serve` and ``worker.R`` are the two ends that exist.
"""

import json
import os
import subprocess
from collections.abc import Sequence
from pathlib import Path
from threading import Event, Timer
from typing import Any

ROOT = Path(__file__).parents[1]
RSCRIPT = ROOT / ".peers" / "r" / "bin" / "Rscript"
THREAD_LIMITS = ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "RF_CORES"]
MOST_RUNS = 7


def _answer(worker: subprocess.Popen[str]) -> str:
    assert worker.stdout is not None
    for line in worker.stdout:
        if line.startswith("@"):
            return str(line[1:].strip())
    raise EOFError(f"{worker.args!r} ended without an answer")


def _ask(worker: subprocess.Popen[str], request: str, cap: float | None = None) -> str:
    """Send a request. Kill the worker and raise TimeoutError if it takes over `cap` seconds."""
    print(request, file=worker.stdin, flush=True)
    if cap is None:
        return _answer(worker)
    expired = Event()

    def expire() -> None:
        expired.set()
        worker.kill()

    timer = Timer(cap, expire)
    timer.start()
    try:
        return _answer(worker)
    finally:
        timer.cancel()
        if expired.is_set():
            raise TimeoutError


def _megabytes(pid: int, field: str) -> float:
    status = Path(f"/proc/{pid}/status").read_text()
    return int(status.split(f"{field}:")[1].split()[0]) * 1024 / 1e6


def measure(command: Sequence[object], threads: int, cap: float, budget: float) -> dict[str, Any]:
    """Return a worker's best time, its peak memory over the baseline, and its report.

    Runs repeat while another fits in `budget` seconds. If the first takes more than `cap`
    seconds it is stopped, and the result holds only that status. A worker that fails raises.
    """
    with subprocess.Popen(
        [str(part) for part in command],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        cwd=ROOT,
        env=os.environ | dict.fromkeys(THREAD_LIMITS, str(threads)),
    ) as worker:
        _answer(worker)
        # Writing 5 resets the worker's high-water mark, so that loading does not count.
        Path(f"/proc/{worker.pid}/clear_refs").write_text("5")
        baseline = _megabytes(worker.pid, "VmRSS")
        try:
            times = [float(_ask(worker, "run", cap))]
        except TimeoutError:
            return {"status": "over cap"}
        peak = _megabytes(worker.pid, "VmHWM") - baseline
        while len(times) < MOST_RUNS and sum(times) + min(times) <= budget:
            times.append(float(_ask(worker, "run")))
        report = json.loads(_ask(worker, "report"))
    return {"status": "ok", "seconds": min(times), "runs": len(times), "peak_mb": peak, **report}
