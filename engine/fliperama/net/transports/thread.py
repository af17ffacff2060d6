"""The thread on which every socket lives, so that no frame waits for one."""

import asyncio
import logging
import threading
from abc import abstractmethod
from collections.abc import Callable, Coroutine, Iterable
from concurrent.futures import Future
from contextlib import suppress
from typing import Any, TypeVar

from fliperama.net.link import HEARTBEAT_SECONDS, Limits, Link

Result = TypeVar("Result")

CLOSE_SECONDS = 1.0

_log = logging.getLogger("fliperama.net")


class NetworkThread:
    """An asyncio loop on its own thread.

    After `close`, or the main thread's end, it runs only until its links have closed.
    """

    def __init__(self) -> None:
        # Whatever a stranger sends would otherwise end as a traceback on the player's terminal.
        for name in ("websockets", "aioice", "aiortc", _log.name):
            if not (logger := logging.getLogger(name)).handlers:
                logger.addHandler(logging.NullHandler())
        # Windows' default loop stops reading a UDP socket after one "port unreachable", which
        # ICE causes routinely.
        self._loop = asyncio.SelectorEventLoop()
        self._loop.set_exception_handler(lambda loop, context: _log.warning("%s", context))
        self._closing = asyncio.Event()
        self._jobs: list[Future[Any]] = []
        self._links: dict[ThreadedLink, asyncio.Task[None]] = {}
        threading.Thread(target=self._run, name="network").start()

    def start(self, job: Coroutine[Any, Any, Result]) -> Future[Result]:
        future = asyncio.run_coroutine_threadsafe(job, self._loop)
        self._jobs = [*(each for each in self._jobs if not each.done()), future]
        return future

    def call(self, function: Callable[..., object], *arguments: object) -> None:
        with suppress(RuntimeError):  # the loop has ended
            self._loop.call_soon_threadsafe(function, *arguments)

    def adopt(self, link: "ThreadedLink") -> asyncio.Task[None]:
        """Run a link until it closes. Call it on the network thread."""
        self._links[link] = task = asyncio.create_task(link.carry())
        task.add_done_callback(lambda _task: self._links.pop(link))
        return task

    def close(self) -> None:
        self.call(self._closing.set)

    def _run(self) -> None:
        try:
            self._loop.run_until_complete(self._serve())
        finally:
            self._loop.close()

    async def _serve(self) -> None:
        while not self._closing.is_set() and threading.main_thread().is_alive():
            for link in list(self._links):
                link.heartbeat()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._closing.wait(), HEARTBEAT_SECONDS)
        for link in list(self._links):
            link.close()
        await _wait_briefly(self._links.values())
        for job in self._jobs:
            job.cancel()
        await asyncio.sleep(0)
        await _wait_briefly(asyncio.all_tasks() - {asyncio.current_task()})
        for task in (rest := asyncio.all_tasks() - {asyncio.current_task()}):
            task.cancel()
        await _wait_briefly(rest)


async def _wait_briefly(tasks: Iterable[asyncio.Task[Any]]) -> None:
    if waited := list(tasks):
        await asyncio.wait(waited, timeout=CLOSE_SECONDS)


class ThreadedLink(Link):
    """A link whose `write` and `carry` run on the network thread."""

    def __init__(self, thread: NetworkThread, limits: Limits) -> None:
        super().__init__(limits)
        self._thread = thread
        self._disconnected = asyncio.Event()

    @abstractmethod
    def write(self, packet: bytes, reliable: bool) -> None: ...

    @abstractmethod
    async def carry(self) -> None:
        """Move packets until either end closes the link."""

    def _transmit(self, packet: bytes, reliable: bool) -> None:
        self._thread.call(self.write, packet, reliable)

    def _disconnect(self) -> None:
        self._thread.call(self._disconnected.set)
