"""The stage of the city: townscape, sea, sky, lamps and the work rings."""

import math
from collections.abc import Sequence

import numpy as np

from fliperama import ui
from fliperama.mesh import Drawing, Vector, glows, rgb
from fliperama.render import (
    Atlas,
    Crowd,
    Display,
    Particles,
    PerspectiveCamera,
    Piece,
    Scenery,
    Sprites,
    Stage,
)
from fliperama.ui import _
from fliperama_games.horizonte.rules.balance import (
    GLANCE_TICKS,
    WORK_PAY,
    WORK_XP,
    WORKPLACES,
    Workplace,
)
from fliperama_games.horizonte.rules.plan import CLOCK_FACES, SHORE
from fliperama_games.horizonte.rules.state import Clock
from fliperama_games.horizonte.view.daylight import Daylight
from fliperama_games.horizonte.view.style import WORK_COLORS
from fliperama_games.horizonte.view.townscape import lettering
from fliperama_models.horizonte import MODELS, marks

FULL_VIEW, SHORT_VIEW = (55.0, 430.0), (28.0, 115.0)
"""Where the fog begins and ends."""

FIELD_OF_VIEW = 55.0

_SHADOW_REACH = 62
_RING_RADIUS, _SIGN_HEIGHT = 2.6, 3.0
_LIGHT_STEPS_AN_HOUR = 180
_HAND_LENGTHS = 0.68, 1.05
_BOATS = ((-228, -55, 0.3), (-240, 10, 2.6), (-235, 85, 0.9), (-290, -30, -0.4))
_CLOUDS = np.transpose(
    [
        (0, 150 + 85 * math.sin(n * 2.4), n * math.tau / 13, 720 + 90 * math.sin(n * 1.7))
        for n in range(13)
    ]
)


class City:
    def __init__(self, display: Display, pieces: Sequence[Piece]) -> None:
        self.camera = PerspectiveCamera(FIELD_OF_VIEW, near=0.25, far=1100)
        self.stage = stage = Stage(display, self.camera)
        self._sun = stage.cast_shadows(_SHADOW_REACH)
        self.daylight = Daylight(stage)
        self._scenery = Scenery(
            stage, pieces, full_above=0.085, outline_above=0.04, hide_below=0.012, slack=0.12
        )
        self.atlas = Atlas.of(
            {"glow": glows.glow(64), "sparkle": glows.sparkle(64), "dot": glows.dot(64)}
        )
        self._sea = Crowd(stage, MODELS.build("sea"))
        self._sea.draw(SHORE - 1.6, playing=True)
        x, y, heading = np.array(_BOATS).T
        self._boats = Crowd(stage, MODELS.build("sailing_boat"))
        self._boats.draw(x, y, heading=heading, phase=heading, playing=True)
        n = np.arange(12)
        gulls = SHORE + 14 * np.sin(n * 2.3), n * 21 - 115, 11 + 4 * np.sin(n * 5.1)
        Crowd(stage, MODELS.build("gull")).draw(*gulls, heading=n, phase=n * 0.37, playing=True)
        self._clouds = Crowd(stage, MODELS.build("cloud"))
        self._clouds.node.set_shader_input("fog_range", (1e5, 2e5))
        x, y = np.array([(place.x, place.y) for place in WORKPLACES]).T
        rings = Crowd(stage, MODELS.build("work_ring"))
        rings.draw(x, y, 0.07, scale=_RING_RADIUS, tint=WORK_COLORS, playing=True)
        self._plates = Sprites(
            stage, Atlas.of({"plate": Drawing().stamp(marks.plate(), scale=(1, 2)).rasterize(256)})
        )
        self._hands = Crowd(stage, MODELS.build("clock_hand"), sun_shadows=False)
        self.attended: Workplace | None = None
        """Where the player stands. Its sign would fill the view, so the HUD's prompt names it."""
        self.rented = False
        self.signs: list[ui.Sign] = []
        self._sign_painter = ui.Signs(stage)
        self._lettering = {rented: list(lettering(rented=rented)) for rented in (False, True)}
        self.particles = Particles(stage, self.atlas)
        self._chosen_at = -1
        self._lit_for: object = None
        self._worded_for: object = None

    def draw(
        self, clock: Clock, seconds: float, focus: Vector, subject: Vector | None, sight: float
    ) -> None:
        """Call once the camera is in place. Shadows are sharpest around `focus`.

        No treetop hides `subject`. `sight` runs from 0, the short view, to 1, the full one.
        """
        step = math.floor(clock.hour * _LIGHT_STEPS_AN_HOUR)
        if self._lit_for != (step, sight):
            self._lit_for = step, sight
            start, end = np.add(SHORT_VIEW, np.subtract(FULL_VIEW, SHORT_VIEW) * sight).tolist()
            self.daylight.set(step / _LIGHT_STEPS_AN_HOUR, (start, end))
            self._set_hands(clock.hour)
            # To fake a low sun's sky reflected in the water, the sea gets its own, nearer fog.
            night, (near, far) = self.daylight.palette.night, self.stage.light.fog
            mirroring = min(1.0, 4 * night * (1 - night))
            fog = near - (near + 70) * mirroring, far + (min(far, 170) - far) * mirroring
            self._sea.node.set_shader_input("fog_range", fog)
            x, z, heading, size = _CLOUDS
            tint = self.daylight.palette.cloud
            self._clouds.draw(x, 0, z, heading=heading, scale=size, tint=tint, playing=True)
        names = [_(place.name) for place in WORKPLACES]
        if self._worded_for != (names, self.attended, self.rented):
            self._worded_for = names, self.attended, self.rented
            x, y, shown = np.array([(at.x, at.y, at != self.attended) for at in WORKPLACES]).T
            self._plates.draw(
                x, y, _SIGN_HEIGHT, picture=0, width=3.6 * shown, height=1.8, tint=WORK_COLORS
            )
            self.signs = [*self._lettering[self.rented], *self._work_signs(names)]
            self._sign_painter.draw(self.signs)
        self.stage.set_time(seconds)
        self._sun.aim(focus, self.stage.light.towards_sun)
        # In the tick in which neither drivers nor strollers look about.
        if (turn := (clock.tick - 1) // GLANCE_TICKS) != self._chosen_at or self._scenery.is_stale:
            self._chosen_at = turn
            self._scenery.update(subject, vista=sight > 0)

    def _set_hands(self, hour: float) -> None:
        x, y, z, heading = np.repeat(CLOCK_FACES, 2, axis=0).T
        turns, lengths = np.tile([(hour / 12, hour % 1), _HAND_LENGTHS], len(CLOCK_FACES))
        self._hands.draw(x, y, z, heading=heading, roll=-math.tau * turns, stretch=(1, 1, lengths))

    def _work_signs(self, names: list[str]) -> list[ui.Sign]:
        signs, reward = [], f"R$ {WORK_PAY} · {WORK_XP} XP"
        for place, name in zip(WORKPLACES, names, strict=True):
            if place == self.attended:
                continue
            signs.append(
                ui.Sign(name, (place.x, place.y, _SIGN_HEIGHT + 0.27), 0.55, max_width=3.1)
            )
            signs.append(
                ui.Sign(reward, (place.x, place.y, _SIGN_HEIGHT - 0.2), 0.3, rgb(0xFFF6C8))
            )
        return signs
