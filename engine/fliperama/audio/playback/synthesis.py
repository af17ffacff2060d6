"""The thread on which sounds are synthesized."""

import threading
from collections.abc import Iterator

from fliperama.audio.sound import Effect, Tune
from fliperama.system import return_free_memory

_DONE = object()


class SynthesisThread:
    """Renders sounds in the background, in short steps so that any can be dropped or overtaken.

    Effects come first, then the tune that is waited for, then the other tunes as they were asked.
    """

    def __init__(self) -> None:
        self.awaited: Tune | None = None
        self._jobs: dict[Effect | Tune, Iterator[None]] = {}
        self._ended: dict[Effect | Tune, Exception | None] = {}
        self._lock = threading.Lock()
        self._thread: threading.Thread | None = None

    @property
    def busy(self) -> bool:
        with self._lock:
            return bool(self._jobs or self._ended)

    def start(self, jobs: dict[Effect | Tune, Iterator[None]]) -> None:
        with self._lock:
            self._jobs.update(jobs)
            if self._jobs and self._thread is None:
                self._thread = threading.Thread(target=self._work, name="synthesis")
                self._thread.start()

    def cancel(self, sound: Effect | Tune) -> None:
        with self._lock:
            self._jobs.pop(sound, None)
            self._ended.pop(sound, None)

    def collect(self) -> Effect | Tune | None:
        """Take one finished sound, if there is any. A failed synthesis is raised here."""
        if not self._ended:
            return None
        with self._lock:
            sound = next(iter(self._ended))
            error = self._ended.pop(sound)
        if error is not None:
            raise RuntimeError(f"Could not synthesise {sound.name!r}: {error}") from error
        return sound

    def close(self) -> None:
        with self._lock:
            self._jobs.clear()
            self._ended.clear()
            thread = self._thread
        if thread is not None:
            thread.join()

    def _work(self) -> None:
        while (chosen := self._choose()) is not None:
            sound, job = chosen
            error = None
            try:
                if next(job, _DONE) is not _DONE:
                    continue
            except Exception as raised:
                error = raised
            with self._lock:
                if self._jobs.get(sound) is job:
                    del self._jobs[sound]
                    self._ended[sound] = error
            if isinstance(sound, Tune):
                return_free_memory()  # a tune's scratch arrays take more room than the tune

    def _choose(self) -> tuple[Effect | Tune, Iterator[None]] | None:
        with self._lock:
            if not self._jobs or not threading.main_thread().is_alive():
                self._thread = None
                return None
            sound = min(self._jobs, key=lambda it: (isinstance(it, Tune), it != self.awaited))
            return sound, self._jobs[sound]
