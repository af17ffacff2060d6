"""The aiming mark for keyboard and pad."""

from fliperama import ui
from fliperama.input import Input
from fliperama.mesh import WHITE, mix
from fliperama.render import Crowd, Stage
from fliperama_games.recife.rules.catching import touched
from fliperama_games.recife.rules.commands import Tap
from fliperama_games.recife.rules.state import World
from fliperama_games.recife.view.style import THEME
from fliperama_models.recife import MODELS

SPEED = 760
# Over a creature the mark slows to this share, so that keys do not overshoot it.
STICKINESS = 0.5


class Cursor:
    def __init__(self, stage: Stage) -> None:
        self._mark = Crowd(stage, MODELS.build("reticle"))
        self._across = self._down = 0.5  # shares of the ocean, so a resize keeps it in view
        self._throttle = self._locked = 0.0

    def tap(self, world: World) -> Tap:
        return Tap(round(self._across * world.ocean.width), round(self._down * world.ocean.height))

    def steer(self, keys: Input, world: World, dt: float) -> None:
        at = self.tap(world)
        on_target = bool((touched(world.creatures, at.x, at.y) & world.creatures.free).any())
        self._locked = ui.approach(self._locked, on_target, 25, dt)
        right, up = keys.direction()
        # It gathers speed, so that a short press is a small step.
        self._throttle = ui.approach(self._throttle, 1, 7, dt) if right or up else 0.25
        step = SPEED * keys.sensitivity * self._throttle * (STICKINESS if on_target else 1) * dt
        self._across = min(1.0, max(0.0, self._across + right * step / world.ocean.width))
        self._down = min(1.0, max(0.0, self._down - up * step / world.ocean.height))
        self._mark.draw(
            self._across * world.ocean.width,
            0,
            -self._down * world.ocean.height,
            roll=0.785 * self._locked,
            scale=1 + 0.25 * self._locked,
            tint=mix(WHITE, THEME.highlight, self._locked),
        )

    def hide(self) -> None:
        self._mark.hide()
