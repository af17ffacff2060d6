"""The grey-blue city: the street that repeats along X, and three depths of skyline."""

import math
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from engine.mesh.colour import WHITE, Colour, mix, rgb
from engine.mesh.drawing import Drawing, vertical, wash
from engine.mesh.mesh import Mesh, join
from engine.mesh.model import Model
from engine.mesh.polygon import anticlockwise
from engine.mesh.shapes import Shape, arc, oval, polygon, rectangle, stroke
from engine.mesh.solids import box, cylinder, decal, extrusion, panes, shaded
from engine.sim.stream import Stream

TILE = 36
BACK = 4.2
"""Where the concrete ends in a low wall."""

_SHADE = rgb(0x1E2A44)


@dataclass(frozen=True)
class Palette:
    zenith: Colour
    haze: Colour
    sun: Colour
    stone: Colour
    """The nearest skyline. The further ones fade from it into the haze."""


PALETTES = {
    "docks": Palette(rgb(0x7FA3CC), rgb(0xE3ECF4), rgb(0xFFFFFF), rgb(0x7F97B8)),
    "works": Palette(rgb(0x6C86A6), rgb(0xDFE0DC), rgb(0xFFF0D2), rgb(0x758CA6)),
    "downtown": Palette(rgb(0x34508A), rgb(0xB9C3DE), rgb(0xFFDFAE), rgb(0x6480B0)),
}


def sky(district: str = "docks") -> Model:
    """Two units wide about the origin, and from the horizon at z = 0 up to 1."""
    palette = PALETTES[district]
    rows = (
        (-1, palette.haze),
        (0.02, palette.haze),
        (0.45, mix(palette.haze, palette.zenith, 0.55)),
        (1, palette.zenith),
        (5, palette.zenith),
    )
    points = np.array([[(-1, z), (1, z)] for z, _ in rows], float)
    return Model(wash(points, np.array([[colour] * 2 for _, colour in rows])), flat=True)


def _lattice(
    start: tuple[float, float], end: tuple[float, float], width: float, bays: int
) -> list[Shape]:
    a, b = np.array(start), np.array(end)
    side = (b - a)[::-1] * (1, -1) / np.linalg.norm(b - a) * width / 2
    zigzag = [a + (b - a) * n / bays + side * (-1) ** n for n in range(bays + 1)]
    struts = [(a + side, b + side), (a - side, b - side), *pairwise(zigzag)]
    return [stroke(np.array(strut), 0.07)[[0, 1, 7, 8]] for strut in struts]


def _landmark(district: str, x: float, chance: Stream) -> list[Shape]:
    """What tells one district from another: a gantry crane, a works, or a mast and a billboard."""
    height = chance.uniform(5.6, 7.2)
    if district == "docks":
        legs = [
            part for dx in (-1, 1) for part in _lattice((x + dx, -1), (x + dx, height), 0.3, 12)
        ]
        cabin, hook = (
            rectangle((x + 0.2, height + 0.5), (1.5, 0.7)),
            rectangle((x - 3.6, height - 1.2), (0.05, 2.2)),
        )
        return [
            *legs,
            *_lattice((x - 4.6, height), (x + 2.4, height), 0.4, 14),
            cabin,
            hook,
            rectangle((x - 3.6, height - 2.6), (1.5, 0.65)),
        ]
    if district == "works":
        stacks = [
            polygon(
                (x + dx - 0.4, -1),
                (x + dx + 0.4, -1),
                (x + dx + 0.22, height - dx),
                (x + dx - 0.22, height - dx),
            )
            for dx in (0, 1.2)
        ]
        smoke = [
            oval((x - 0.5 * n * n * 0.4, height + 0.4 + 0.5 * n), 0.25 + 0.13 * n, 12)
            for n in range(4)
        ]
        return [
            *stacks,
            *smoke,
            oval((x - 2.4, 2.6), 1.3, 18),
            *_lattice((x - 2.4, -1), (x - 2.4, 1.6), 1.8, 3),
        ]
    board = rectangle((x + 2.2, height - 1.4), (2.6, 1.2))
    return [
        *_lattice((x, -1), (x, height + 2), 0.35, 16),
        board,
        *_lattice((x + 2.2, -1), (x + 2.2, height - 2), 1.2, 5),
    ]


def skyline(district: str = "docks", depth: int = 0) -> Model:
    """One tile, in the metres that it covers on screen, with the horizon at z = 0."""
    palette, chance, art = PALETTES[district], Stream(depth, district), Drawing()
    colour = mix(palette.stone, palette.haze, (0.1, 0.42, 0.68)[depth])
    paint = vertical(5, colour, -2.5, mix(colour, palette.haze, 0.55))
    tallest = (2.6, 4.6, 6.6)[depth] * (1.3 if district == "downtown" else 1)
    lights, x = [], 0.0
    while x < TILE - 1:
        width, top = min(chance.uniform(1.5, 3.4), TILE - x), tallest * chance.uniform(0.15, 1)
        left, right, roof = x, x + width, chance.below(4)
        crown = {
            0: [(right, top), (left, top)],
            1: [
                (right, top - 0.6),
                (right - 0.4, top - 0.6),
                (right - 0.4, top),
                (left + 0.4, top),
                (left + 0.4, top - 0.6),
                (left, top - 0.6),
            ],
            2: [(right, top - 0.7), (left, top)],
            3: [
                (right, top),
                (x + width / 2 + 0.08, top),
                (x + width / 2, top + 1.4),
                (x + width / 2 - 0.08, top),
                (left, top),
            ],
        }[roof]
        art.fill(polygon((left, -14), (right, -14), *crown), paint)
        across, up = np.meshgrid(
            np.arange(left + 0.4, right - 0.25, 0.5), np.arange(top - 1.1, -2.6, -0.6)
        )
        lit = chance.uniforms(across.size) < 0.5 - 0.2 * depth
        lights.append(
            panes(across.ravel()[lit], up.ravel()[lit], 0.24, 0.3, mix(colour, palette.sun, 0.5))
        )
        x = right + chance.uniform(0, 0.7) * (depth < 2)
    for place in (7, 24) if depth == 0 else (15,) * (depth == 1):
        for shape in _landmark(district, place, chance):
            art.fill(anticlockwise(shape - (0, 1.4)), paint)
    windows = replace(
        join(*lights), normals=np.zeros((sum(len(each.positions) for each in lights), 3))
    )
    meshes = art.meshes(dp_a_unit=60)
    return Model(lambda light: join(meshes(light), windows), flat=True)


def _street_furniture(district: str, iron: Colour) -> list[Mesh]:
    def stand(mesh: Mesh, x: float, y: float = BACK - 0.6) -> Mesh:
        return mesh.placed((x, y, 0))

    def slab(
        width: float, height: float, colour: Colour, x: float = 0, z: float = 0, depth: float = 0.3
    ) -> Mesh:
        return box((width, depth, height), colour).placed((x, 0, z + height / 2))

    pale = mix(iron, WHITE, 0.35)
    arm = extrusion(
        stroke([(0, 0), (0, 5), *arc((0.7, 5), 0.7, 170, 70, 4).tolist()], 0.14, 0.08), 0.1, iron
    )
    lamp = join(
        arm, slab(0.7, 0.14, iron, 1.15, 5.56), slab(0.5, 0.07, rgb(0xFFF4D0), 1.2, 5.5).glowing()
    )
    mesh_x = np.linspace(-2.9, 2.9, 16)
    fence = join(
        panes(mesh_x, 1.6, 0.025, 1.8, pale),
        panes(0, np.linspace(0.9, 2.4, 5), 6, 0.025, pale),
        *(slab(0.09, 2.6, iron, x, depth=0.09) for x in (-3, 0, 3)),
    )
    skip = join(
        extrusion(polygon((-0.9, 0.1), (0.9, 0.1), (1.15, 1.1), (-1.15, 1.1)), 1, iron),
        slab(2.4, 0.12, pale, z=1.1, depth=1.1),
    )
    cone = join(
        cylinder(0.2, 0.6, pale, 6, 0.04).placed((0, 0, 0.3)), slab(0.5, 0.06, iron, depth=0.5)
    )
    sign = join(
        slab(0.07, 2.4, iron, depth=0.07),
        extrusion(oval((0, 2.5), 0.48, 4), 0.12, pale),
        decal(polygon((-0.14, 2.3), (0.22, 2.5), (-0.14, 2.7)), iron).placed((0, -0.07, 0)),
    )
    tyres = join(
        *(
            cylinder(0.42, 0.24, iron, 8).placed((0.06 * (n % 2), 0, 0.13 + 0.26 * n))
            for n in range(3)
        )
    )
    own = {
        "docks": join(
            cylinder(0.22, 0.6, iron, 8).placed((0, 0, 0.3)),
            cylinder(0.32, 0.14, iron, 8).placed((0, 0, 0.64)),
        ),
        "works": join(
            *(
                cylinder(0.42, 1.2, pale, 10).placed((x, 0, z), pitch=math.pi / 2)
                for x, z in ((-0.44, 0.42), (0.44, 0.42), (0, 1.14))
            )
        ),
        "downtown": join(
            slab(3.4, 0.14, pale, z=2.5, depth=1),
            *(slab(0.1, 2.5, iron, x, depth=0.1) for x in (-1.5, 1.5)),
            slab(2.2, 0.1, iron, z=0.55),
            slab(0.9, 1.4, pale, 0.9, 0.9, 0.05),
        ),
    }[district]
    return [
        stand(lamp, 4), stand(lamp, 22), stand(fence, 11, BACK), stand(skip, 18), stand(sign, 1),
        stand(cone, 25.5), stand(cone, 26.6), stand(tyres, 15.4), stand(own, 30.5), stand(own, 7),
    ]  # fmt: skip


def street(district: str = "docks") -> Model:
    """One tile of concrete. What stands on it lies behind the plane of play, and is unlined."""
    stone = PALETTES[district].stone
    floor, iron = mix(stone, rgb(0x8C95A6), 0.7), mix(stone, _SHADE, 0.12)
    joint, chance = mix(floor, _SHADE, 0.25), Stream(1, district)
    ground = shaded(
        panes(TILE / 2, BACK / 2 - 13, TILE, BACK + 26, WHITE),
        2,
        mix(floor, _SHADE, 0.75),
        mix(floor, WHITE, 0.35),
    )
    cracks = [
        decal(
            stroke(
                [(x, y), (x + 0.5, y - 0.7), (x + 0.3, y - 1.5), (x + 1.1, y - 2.6)],
                0.03,
                0.07,
                0.01,
            ),
            joint,
        )
        for x, y in zip(chance.uniforms(5, 1, TILE - 2), chance.uniforms(5, -8, 3), strict=True)
    ]
    drains = [
        join(
            decal(oval((x, -4.4), 0.75, 14), mix(floor, _SHADE, 0.45)),
            panes(x + np.linspace(-0.42, 0.42, 5), -4.4, 0.09, 0.9, _SHADE).placed((0, -0.005, 0)),
        )
        for x in (10.5, 28.5)
    ]
    layers = (
        ground,
        join(
            panes(np.arange(0, TILE, 3), -10, 0.04, 2 * BACK + 20, joint),
            panes(TILE / 2, [-11, -6.5, -2, 2.2], TILE, 0.09, joint),
            *cracks,
        ),
        join(panes(np.arange(1.5, TILE, 4.5), -8.6, 2.4, 0.55, mix(floor, WHITE, 0.4)), *drains),
    )
    paving = join(*(layer.placed((0, -0.01 * n, 0)) for n, layer in enumerate(layers))).placed(
        pitch=-math.pi / 2
    )
    wall = [
        box((5.9, 0.4, 0.75), mix(stone, WHITE, 0.2), 0.08).placed((x, BACK, 0.37))
        for x in range(3, TILE, 6)
    ]
    return Model(join(paving, *wall, *_street_furniture(district, iron)).unlined())
