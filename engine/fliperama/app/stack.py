"""The stack of scenes, and the fade from one to the next."""

from collections.abc import Callable, Iterator, Sequence

from fliperama.app.scene import Scene

_CURTAIN_SECONDS = 0.18


class SceneStack:
    """Only the top scene exists: one below is made anew when the player returns to it."""

    def __init__(
        self,
        *,
        on_open: Callable[[Scene], None],
        on_loaded: Callable[[], None],
        on_close: Callable[[Scene], None],
        on_empty: Callable[[], None],
    ) -> None:
        self._on_open, self._on_loaded = on_open, on_loaded
        self._on_close, self._on_empty = on_close, on_empty
        self._factories: list[Callable[[], Scene]] = []
        self._loading: Iterator[bool] = iter(())
        self.top: Scene | None = None
        self.loading = False
        self.changing = False
        """Whether the top scene is fading out."""
        self.curtain = 0.0
        """How far the window is blacked out, from 0 to 1."""

    def reset(self, factories: Sequence[Callable[[], Scene]]) -> None:
        self._factories = list(factories)
        self._open_top()

    def push(self, factory: Callable[[], Scene]) -> None:
        if not self.changing:
            self._factories.append(factory)
            self.changing = True

    def pop(self) -> None:
        if not self.changing:
            self._factories.pop()
            self.changing = True

    def update(self, dt: float) -> None:
        # The frame that loads a scene is long, and must not use up the whole fade.
        step = min(dt, 0.05) / _CURTAIN_SECONDS
        if not self.changing:
            self.curtain = max(0.0, self.curtain - step)
        elif self.curtain < 1:
            self.curtain = min(1.0, self.curtain + step)
        else:
            self._open_top()
        self.loading = next(self._loading, False)

    def close_top(self) -> None:
        scene, self.top, self._loading = self.top, None, iter(())
        if scene is not None:
            self._on_close(scene)

    def _open_top(self) -> None:
        self.close_top()
        self.changing = False
        if not self._factories:
            self._on_empty()
            return
        self.top = self._factories[-1]()
        self._loading = self._load(self.top)
        self._on_open(self.top)

    def _load(self, scene: Scene) -> Iterator[bool]:
        yield True
        for _step in scene.load():
            yield True
        self._on_loaded()
