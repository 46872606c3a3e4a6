"""The Python end of the protocol in measure.py."""

import ctypes
import gc
import json
import sys
import time
from collections.abc import Callable
from typing import Any


def serve(run: Callable[[], Any], report: Callable[[Any], dict[str, Any]]) -> None:
    """Answer requests until the input closes. `report` describes the last run's result."""
    gc.collect()
    # Hand back what the warm-up freed, or a run could reuse it and look smaller than it is.
    ctypes.CDLL(None).malloc_trim(0)
    print("@ready", flush=True)
    result = None
    for request in sys.stdin:
        if request.strip() == "run":
            result = None  # Freeing the last result is no part of this run.
            start = time.perf_counter()
            result = run()
            print(f"@{time.perf_counter() - start}", flush=True)
        else:
            print(f"@{json.dumps(report(result))}", flush=True)
