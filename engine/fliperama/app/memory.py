"""When memory is freed: between scenes and matches, so that play never pays for it."""

import gc

from fliperama.render.display import Display
from fliperama.system import return_free_memory


class MemoryPolicy:
    def __init__(self, display: Display) -> None:
        self._display = display
        self._session: object = None
        self._first_scene = True

    def scene_loaded(self) -> None:
        # Free the last scene now, and spare play the cost of scanning all that has been loaded.
        gc.unfreeze()
        gc.collect(1 if self._first_scene else 2)
        gc.freeze()
        self._display.free_unused()
        return_free_memory()

    def scene_closed(self) -> None:
        self._session, self._first_scene = None, False

    def frame_ended(self, session: object) -> None:
        """Frees the last match once another has taken its place."""
        replaced = self._session is not None and session is not self._session
        self._session = session
        if replaced:
            gc.collect()
            self._display.free_unused()  # a maker's game has a new stage for each match
            return_free_memory()
