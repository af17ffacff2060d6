"""The racer's car. Its paint is white, so that an entity's color shows."""

import math

from fliperama.mesh import join, rgb, solids
from fliperama.mesh.color import WHITE
from fliperama.mesh.mesh import Mesh
from fliperama.templates import kit

_DARK, _GLASS, _METAL = rgb(0x2A2838), rgb(0x3C4A70), rgb(0xE4E6F0)
_RADIUS = 0.44


def car() -> kit.Scene:
    scene = kit.Scene()
    scene.add("body", _body())
    lights = solids.box((0.42, 0.1, 0.16), rgb(0xFFE9B0), 0.04)
    both_ends = join(lights.placed((0.55, -1.83, 0.66)), lights.placed((0.55, 1.78, 0.8)))
    scene.add("lights", both_ends.symmetric(), glows=True)
    for end, y in (("front", -1.15), ("back", 1.1)):
        for side, x in (("left", 0.88), ("right", -0.88)):
            scene.add(f"wheel-{end}-{side}", _wheel(), (x, y, _RADIUS))
    return scene


def _body() -> Mesh:
    side = [(-1.85, 0.35), (1.8, 0.35), (1.8, 1), (0.9, 1.05), (-0.7, 0.98), (-1.8, 0.78)]
    cabin = [(-0.75, 0.95), (1.15, 0.95), (0.75, 1.48), (-0.2, 1.48)]
    strut = solids.box((0.1, 0.2, 0.4), _DARK, 0.02).placed((0.55, 1.6, 1.15))
    arches = solids.sphere((0.26, 0.6, 0.3), WHITE, 10)
    pipe = solids.cylinder(0.1, 0.3, _METAL, 8).placed((0.3, 1.88, 0.45), pitch=math.pi / 2)
    return join(
        solids.extrusion(side, 1.7, WHITE, 0.14).placed(heading=math.pi / 2),
        solids.extrusion(cabin, 1.36, _GLASS, 0.1).placed(heading=math.pi / 2),
        solids.box((1.3, 1.05, 0.12), WHITE, 0.05).placed((0, 0.28, 1.5)),
        solids.box((0.34, 1.07, 0.13), _DARK, 0.03).placed((0, 0.28, 1.505)),
        solids.box((1.9, 0.48, 0.09), WHITE, 0.04).placed((0, 1.68, 1.38), pitch=0.15),
        solids.box((0.5, 0.6, 0.2), _DARK, 0.06).placed((0, -1.1, 0.95)),
        *(solids.box((1.8, 0.3, 0.2), _DARK, 0.07).placed((0, y, 0.42)) for y in (-1.8, 1.72)),
        join(strut, pipe, *(arches.placed((0.78, y, 0.76)) for y in (-1.15, 1.1))).symmetric(),
    )


def _wheel() -> Mesh:
    tread = [(0, -0.17), (0.36, -0.2), (_RADIUS, -0.12), (_RADIUS, 0.12), (0.36, 0.2), (0, 0.17)]
    spokes = solids.box((0.26, 0.09, 0.43), _METAL).placed((0.13, 0, 0)).radial(5)
    return join(solids.lathe(tread, _DARK, 16), spokes).placed(roll=math.pi / 2)
