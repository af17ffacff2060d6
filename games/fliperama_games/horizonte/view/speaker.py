"""Plays sounds and throws particles where things happen, as heard from where he is."""

import math
from dataclasses import replace

from fliperama.app import App
from fliperama.audio import Effect
from fliperama.mesh import Vector, rgb
from fliperama.render import Burst
from fliperama_games.horizonte.rules.state import Body
from fliperama_games.horizonte.view.camera import FollowCamera
from fliperama_games.horizonte.view.city import City

DUST = Burst(
    "dot",
    3,
    seconds=(0.25, 0.45),
    size=(0.14, 0.26),
    speed=(0.6, 1.6),
    spread=(1, 1, 0.3),
    acceleration=(0, 0, 1.5),
    drag=4,
    growth=1.8,
    color=rgb(0xFFF6E0, 0.55),
)
SMOKE = replace(DUST, count=2, seconds=(0.5, 0.8), size=(0.3, 0.5), growth=3)
GLITTER = Burst(
    "sparkle",
    22,
    seconds=(0.6, 1.2),
    size=(0.25, 0.55),
    speed=(2.5, 5),
    acceleration=(0, 0, -2),
    drag=3,
    growth=0.2,
    spin=0.5,
    color=rgb(0xFFE27A),
    additive=0.3,
)
SPRAY = Burst(
    "dot",
    2,
    seconds=(0.9, 1.1),
    size=(0.1, 0.2),
    speed=(1.6, 2.3),
    spread=(1, 1, 0.1),
    acceleration=(0, 0, -4.2),
    color=rgb(0xD8F6FF, 0.9),
)
SPLASH = replace(
    SPRAY, count=26, seconds=(0.4, 0.8), speed=(2, 5), spread=(0.6, 0.6, 1), acceleration=(0, 0, -9)
)


class Speaker:
    def __init__(self, app: App, city: City, camera: FollowCamera, body: Body) -> None:
        self._app, self._city, self._camera, self._body = app, city, camera, body

    def play(self, sound: Effect, pitch: float = 1.0) -> None:
        self._app.mixer.play(sound, pitch=pitch)

    def play_from(
        self, sound: Effect, x: float, y: float, heard_within: float, pitch: float = 1.0
    ) -> None:
        volume, side = self._heard(x, y, heard_within)
        if volume:
            self._app.mixer.play_at(sound, side, pitch=pitch, volume=volume)

    def hold(self, sound: Effect, volume: float, pitch: float = 1.0, side: float = 0.0) -> None:
        if volume > 0.01:
            self._app.mixer.hold(sound, sound, pitch=pitch, volume=min(volume, 1), pan=side / 2)

    def hold_from(self, sound: Effect, x: float, y: float, heard_within: float) -> None:
        volume, side = self._heard(x, y, heard_within)
        self.hold(sound, volume, side=side)

    def emit(self, burst: Burst, at: Vector) -> None:
        if burst.count and not self._app.settings.reduce_motion:
            self._city.particles.emit(burst, at)

    def emit_on_him(self, burst: Burst, height: float) -> None:
        body = self._body
        if not self._camera.first_person:
            self.emit(burst, (body.x, body.y, body.z + height))

    def _heard(self, x: float, y: float, heard_within: float) -> tuple[float, float]:
        dx, dy = x - self._body.x, y - self._body.y
        distance, (right_x, right_y) = max(1.0, math.hypot(dx, dy)), self._camera.to_world(1, 0)
        return max(0.0, 1 - distance / heard_within) ** 2, (dx * right_x + dy * right_y) / distance
