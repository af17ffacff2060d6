"""The arcade hall behind the home screen."""

import math
from collections.abc import Callable, Sequence

import numpy as np

from fliperama.mesh import Color, Model, faded, glows, rgb
from fliperama.render import Atlas, Crowd, Display, Light, PerspectiveCamera, Sprites, Stage
from fliperama_models.launcher import MODELS, hall

_PINK, _TEAL, _GOLD = rgb(0xFF4F9A), rgb(0x22C8D8), rgb(0xFFC233)
_VIOLET, _LIME, _ORANGE = rgb(0x9A6BFF), rgb(0x6FDB5A), rgb(0xFF7A3D)

_LIGHT = Light(
    towards_sun=(-0.35, -0.62, 0.7),
    sun=(1.02, 0.96, 0.98, 1),
    shade=(0.5, 0.44, 0.76, 1),
    rim=(0.22, 0.12, 0.1, 1),
    sky=hall.CEILING,
)

# x, y, heading and colour.
_CABINETS = tuple(
    (x, 3.3, 0, (_GOLD, _VIOLET, _TEAL, _PINK, _LIME, _ORANGE)[n % 6])
    for n, x in enumerate(
        (-10.8, -9.5, -8.2, -6.9, -3.9, -2.6, -1.3, 0, 1.3, 2.6, 3.9, 6.9, 8.2, 9.5, 10.8)
    )
)
_PINBALLS = ((-7.3, 0.2, 0.85, _ORANGE), (7.4, 0.3, -0.85, _TEAL))
_CLAWS = ((-5.4, 3.2, 0, _TEAL), (5.4, 3.2, 0, _PINK))
_MACHINES = {
    MODELS["cabinet"]: _CABINETS,
    MODELS["pinball"]: _PINBALLS,
    MODELS["claw_machine"]: _CLAWS,
}

# For each model of kid: x, y, heading, colour and clip.
_KIDS: dict[Callable[[], Model], Sequence[tuple[float, float, float, Color, str]]] = {
    MODELS["cap_kid"]: (
        (-6.5, -0.55, math.pi + 0.85, _TEAL, "play"),
        (2.2, -0.4, 0.5, _LIME, "idle"),
    ),
    MODELS["pigtail_kid"]: (
        (3.6, -0.7, -0.3, _GOLD, "cheer"),
        (-1.3, 2.25, math.pi, _LIME, "play"),
    ),
    MODELS["headphone_kid"]: (
        (-3.9, -0.5, 0.35, _PINK, "idle"),
        (5.4, 2.15, math.pi, _TEAL, "play"),
    ),
}
_STROLL = (5.4, 0.4)  # half the length and width of the walker's round


def hall_stage(display: Display) -> Stage:
    return Stage(display, PerspectiveCamera(33, near=2, far=60), _LIGHT)


class Arcade:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        Crowd(stage, MODELS.build("room")).draw()
        x, y, _, tint = zip(*_CABINETS, *_PINBALLS, *_CLAWS, strict=True)
        pools = Crowd(stage, MODELS.build("light_pool"))
        pools.draw(x, np.subtract(y, 0.9), 0.03, stretch=(1.7, 2.6, 1), tint=tint, opacity=0.42)
        for machine, places in _MACHINES.items():
            x, y, heading, tint = zip(*places, strict=True)
            phase = np.multiply(x, 0.37)
            Crowd(stage, machine()).draw(
                x, y, heading=heading, tint=tint, phase=phase, playing=True
            )
        for kid, people in _KIDS.items():
            crowd = Crowd(stage, kid())
            x, y, heading, tint, names = zip(*people, strict=True)
            clips = [crowd.model.clip_index(name) for name in names]
            crowd.draw(x, y, heading=heading, tint=tint, clip=clips, phase=x, playing=True)
        self._stroller = Crowd(stage, MODELS.build("cap_kid"))
        lights = [
            (x, hall.WALL_Y - 0.5, z, 3.0, faded(tint, 0.5)) for x, z, tint in hall.NEON_SIGNS
        ]
        lights += [(x, y - 0.75, 1.95, 1.5, rgb(0xFFB84A, 0.3)) for x, y, *_ in _CABINETS + _CLAWS]
        x, y, z, size, tint = zip(*lights, strict=True)
        halos = Sprites(stage, Atlas.of({"glow": glows.glow(64)}))
        halos.draw(x, y, z, picture=0, width=size, tint=tint, additive=1)

    def pose(self, seconds: float, *, reduce_motion: bool) -> None:
        drift = 0 if reduce_motion else 0.035 * math.sin(seconds * 0.25)
        # A tall window would show the hall as a thin band: there, come closer.
        tall = min(1.0, max(0.0, (1.2 - self._stage.camera.aspect) / 0.6))
        target = 3.0 * tall, 1, 3.75 + 1.6 * tall
        self._stage.camera.orbit(target, 17 - 4.5 * tall, drift, 0.05)
        self._stage.set_time(seconds)
        turn, (along, across) = seconds * 0.13 + 1.4, _STROLL
        self._stroller.draw(
            along * math.cos(turn),
            0.9 + across * math.sin(turn),
            heading=math.atan2(-along * math.sin(turn), -across * math.cos(turn)),
            tint=_ORANGE,
            playing=True,
        )
