"""One place that the player can be in: the launcher, a title, the gallery."""

from collections.abc import Iterator, Sequence
from typing import Any

from fliperama.app.session import Session
from fliperama.audio.sound import Effect, Tune
from fliperama.input.bindings import ControlSet
from fliperama.render.stage import Stage
from fliperama.ui.theme import Theme


class Scene:
    """A place that the player can be in. Subclass it, and set its `name` and `stage`.

    When it ends, the app closes its session, drops its stage and screens and unloads its sounds.
    """

    name: str
    stage: Stage
    theme = Theme()
    sounds: Sequence[Effect | Tune] = ()
    bindable: Sequence[ControlSet] = ()
    """What the settings offer to rebind from here. Only the set with this scene's name applies."""
    session: Session[Any] | None = None
    """The match in progress, or just ended."""
    problem = ""
    """An error in code that is being edited, to show over everything while it lasts."""

    def load(self) -> Iterator[None]:
        """Slow work that can wait until the scene is on screen. A frame is drawn at each yield."""
        yield from ()

    def update(self, dt: float) -> None:
        """Once a frame: read `app.input`, advance the session, and pose the stage."""

    def targets(self) -> list[dict[str, Any]]:
        """What can be clicked in the world: its kind, and x and y in window pixels."""
        return []

    def close(self) -> None:
        """Free what does not hang from the stage, such as render targets."""
