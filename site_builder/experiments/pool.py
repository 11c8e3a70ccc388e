"""Compute many runs on several cores."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor, as_completed
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager

from ..errors import UserError
from ..results.format import Run
from .run import Job, compute


@contextmanager
def computing(jobs: list[Job], workers: int | None) -> Iterator[Iterator[Run]]:
    """Start the jobs and give their runs as they finish. Leaving the block stops the rest."""
    # A forked worker has its imports already, which saves a fifth of a short command.
    context = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    workers = min(workers or os.process_cpu_count() or 1, len(jobs))
    pool = ProcessPoolExecutor(workers, context, initializer=_follow_parent)
    try:
        futures = [pool.submit(compute, job) for job in jobs]
        yield (future.result() for future in as_completed(futures))
        pool.shutdown()
    except BrokenProcessPool:
        raise UserError("a worker was killed, perhaps for lack of memory: try --jobs 1") from None
    finally:
        pool.terminate_workers()


def _follow_parent() -> None:
    """Leave Ctrl-C to the parent, and end with it even if it is killed."""

    def end_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=end_with_parent, daemon=True).start()
