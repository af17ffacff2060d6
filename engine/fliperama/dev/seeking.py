"""Moving through a replay."""

import time
from typing import Any

from fliperama.app.scene import Scene
from fliperama.app.session import Session

_SECONDS_A_FRAME = 0.2


class Seeker:
    """Going back plays the match again from its start: Bullet's state cannot be restored."""

    def __init__(self, scene: Scene, session: Session[Any], length: int) -> None:
        self.scene, self.session, self.length = scene, session, length
        self.goal: int | None = None
        """The later tick that it is hurrying on to."""

    @property
    def place(self) -> int:
        return self.session.match.tick if self.goal is None else self.goal

    def follow(self, session: Session[Any]) -> None:
        """The scene may have started the replay again by itself."""
        if session is not self.session:
            self.session, self.goal = session, None

    def seek(self, tick: int) -> None:
        tick, old = min(max(tick, 0), self.length), self.session
        old.resume()
        if tick < old.match.tick:
            old.restart()
            self.session = self.scene.session or old
            self.session.pace = old.pace
        self.goal = tick if tick > self.session.match.tick else None

    def update(self) -> None:
        """Play part of the way, unseen and unheard. Call it before the scene's own update."""
        session, goal = self.session, self.goal
        session.pace.seeking = goal is not None
        if goal is None or session.paused:
            return
        match, deadline = session.match, time.perf_counter() + _SECONDS_A_FRAME
        session.skip(lambda: match.tick >= goal - 1 or time.perf_counter() > deadline)
        if session.running and match.tick == goal - 1:
            session.play_tick()
        if not session.running or match.tick >= goal:  # one that has gone astray may end early
            self.goal = None
