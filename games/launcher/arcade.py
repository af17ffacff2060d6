"""The arcade hall behind the home screen."""

import math

import numpy as np

from engine.mesh import glows
from engine.mesh.colour import faded, rgb
from engine.render.cameras import PerspectiveCamera
from engine.render.crowd import Crowd
from engine.render.display import Display
from engine.render.sprites import Sprites
from engine.render.stage import Light, Stage
from engine.render.textures import Atlas
from procedural_models.launcher import hall, kids, machines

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
_CABINETS = (
    (-8.2, 3.3, 0, _GOLD), (-6.9, 3.3, 0, _VIOLET), (-5.6, 3.3, 0, _TEAL), (-4.3, 3.3, 0, _PINK),
    (-3.0, 3.3, 0, _GOLD), (-1.3, 3.3, 0, _LIME), (0, 3.3, 0, _PINK), (1.3, 3.3, 0, _TEAL),
    (3.0, 3.3, 0, _ORANGE), (4.3, 3.3, 0, _VIOLET), (7.2, 3.3, 0, _LIME), (8.5, 3.3, 0, _PINK),
)  # fmt: skip
_PINBALLS = ((-4.35, -1.3, 0.85, _ORANGE), (4.45, -1.2, -0.85, _TEAL))
_CLAWS = ((5.75, 3.2, 0, _PINK),)

# For each model of kid: x, y, heading, colour and clip. Those who walk circle about their place.
_KIDS = {
    kids.cap_kid: ((-3.55, -2.05, math.pi + 0.85, _TEAL, "play"), (5.1, 1.7, -0.5, _LIME, "cheer")),
    kids.pigtail_kid: ((2.85, -2.3, -0.3, _GOLD, "cheer"), (-4.3, 2.25, math.pi, _LIME, "play")),
    kids.headphone_kid: (
        (-2.55, -1.3, 0.35, _PINK, "idle"),
        (3.0, 2.25, math.pi, _TEAL, "play"),
        (0, 0.9, 0, _ORANGE, "walk"),
    ),
}
_STROLL = (6.4, 0.45)


class Arcade:
    def __init__(self, display: Display) -> None:
        self.stage = stage = Stage(display, PerspectiveCamera(33, near=2, far=60), _LIGHT)
        Crowd(stage, hall.room()).draw()
        x, y, _, tint = zip(*_CABINETS, *_PINBALLS, *_CLAWS, strict=True)
        pools = Crowd(stage, hall.light_pool())
        pools.draw(x, np.subtract(y, 0.9), 0.03, stretch=(1.7, 2.6, 1), tint=tint, opacity=0.42)
        self._machines = [
            (Crowd(stage, model()), places)
            for model, places in (
                (machines.cabinet, _CABINETS),
                (machines.pinball, _PINBALLS),
                (machines.claw_machine, _CLAWS),
            )
        ]
        self._kids = [(Crowd(stage, model()), places) for model, places in _KIDS.items()]
        lights = [
            (x, hall.WALL_Y - 0.5, z, 3.0, faded(tint, 0.5)) for x, z, tint in hall.NEON_SIGNS
        ]
        lights += [(x, y - 0.75, 1.95, 1.5, rgb(0xFFB84A, 0.3)) for x, y, *_ in _CABINETS + _CLAWS]
        x, y, z, size, tint = zip(*lights, strict=True)
        halos = Sprites(stage, Atlas.of({"glow": glows.glow(64)}))
        halos.draw(x, y, z, picture=0, width=size, tint=tint, additive=1)

    def pose(self, seconds: float, *, calm: bool) -> None:
        drift = 0 if calm else 0.035 * math.sin(seconds * 0.25)
        self.stage.camera.orbit((0, 1, 1.75), 12.6, drift, 0.17)
        for crowd, places in self._machines:
            x, y, heading, tint = zip(*places, strict=True)
            phase = seconds / crowd.model.clips[0].seconds + np.multiply(x, 0.37)
            crowd.draw(x, y, heading=heading, tint=tint, phase=phase)
        for crowd, people in self._kids:
            *columns, tint, names = zip(*people, strict=True)
            place, walking = np.array(columns), np.array(names) == "walk"
            turn = seconds * 0.13 + 2.2
            along, across = _STROLL[0] * math.cos(turn), _STROLL[1] * math.sin(turn)
            facing = math.atan2(-_STROLL[0] * math.sin(turn), -_STROLL[1] * math.cos(turn))
            place[:, walking] += np.array([[along], [across], [facing]])
            clips = [crowd.model.clip_index(name) for name in names]
            lengths = np.array([crowd.model.clips[clip].seconds for clip in clips])
            phase = seconds / lengths + columns[0]
            crowd.draw(place[0], place[1], heading=place[2], tint=tint, clip=clips, phase=phase)
