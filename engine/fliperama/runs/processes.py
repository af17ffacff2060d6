"""Child processes that end with their parent, however it dies."""

import concurrent.futures
import os
import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from fliperama.errors import UserError

_MOST_WORKERS = 61  # Windows allows a pool no more


@contextmanager
def worker_pool(jobs: int) -> Iterator[concurrent.futures.Executor]:
    """A process for each core, for this many jobs. None outlives this process, even if killed."""
    size = min(jobs, os.cpu_count() or 1, _MOST_WORKERS)
    # This attribute imports multiprocessing, which Android lacks, so nothing names it sooner.
    pool = concurrent.futures.ProcessPoolExecutor(size, initializer=_start_worker)
    try:
        yield pool
    except concurrent.futures.BrokenExecutor as error:
        raise UserError("a worker process was killed, perhaps for lack of memory") from error
    finally:
        pool.shutdown(cancel_futures=True)


def run_child(call: Sequence[str], **options: Any) -> subprocess.CompletedProcess[str]:
    """Run a program whose stdin closes only when this process ends: see `exit_with_parent`."""
    reader, writer = os.pipe()
    try:
        return subprocess.run(call, stdin=reader, text=True, check=False, **options)
    finally:
        os.close(reader)
        os.close(writer)


def exit_with_parent() -> None:
    """For a program that `run_child` started."""
    _exit_after(lambda: os.read(0, 1))


def _start_worker() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        _exit_after(parent.join)


def _exit_after(wait: Callable[[], object]) -> None:
    def watch() -> None:
        wait()
        os._exit(1)

    threading.Thread(target=watch, name="parent watch", daemon=True).start()
