"""The street that repeats along X: its concrete, what stands behind it, and what holds it up."""

import math

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, Model, join, mix, rgb, shapes, solids
from fliperama.sim import Stream
from fliperama_models.madstick.sky import LAMP, NEON, PALETTES, SHADE
from fliperama_models.madstick.skyline import TILE

BACK, FRONT = 4.2, -5.6
"""Where the concrete ends: in a low wall, and in a drop."""

_DROP = 30.0
_CONCRETE = {"docks": rgb(0xA9B7CC), "works": rgb(0xA6ACBC), "downtown": rgb(0x7F8FB8)}


def _coats(*layers: Mesh) -> Mesh:
    """Decals, each a little nearer than the one before."""
    return join(*(layer.placed((0, -0.008 * n, 0)) for n, layer in enumerate(layers)))


def _street_furniture(district: str, iron: Color) -> list[Mesh]:
    def stand(mesh: Mesh, x: float, y: float = BACK - 0.6) -> Mesh:
        return mesh.placed((x, y, 0))

    def slab(
        width: float, height: float, color: Color, x: float = 0, z: float = 0, depth: float = 0.3
    ) -> Mesh:
        return solids.box((width, depth, height), color).placed((x, 0, z + height / 2))

    pale = mix(iron, WHITE, 0.35)
    arm = solids.extrusion(
        shapes.stroke(
            [(0, 0), (0, 5), *shapes.arc((0.7, 5), 0.7, 170, 70, 4).tolist()], 0.14, 0.08
        ),
        0.1,
        iron,
    )
    lamp = join(
        arm, slab(0.7, 0.14, iron, 1.15, 5.56), slab(0.5, 0.07, rgb(0xFFF4D0), 1.2, 5.5).glowing()
    )
    mesh_x = np.linspace(-2.9, 2.9, 16)
    fence = join(
        solids.panes(mesh_x, 1.6, 0.025, 1.8, pale),
        solids.panes(0, np.linspace(0.9, 2.4, 5), 6, 0.025, pale),
        *(slab(0.09, 2.6, iron, x, depth=0.09) for x in (-3, 0, 3)),
    )
    skip = join(
        solids.extrusion(
            shapes.polygon((-0.9, 0.1), (0.9, 0.1), (1.15, 1.1), (-1.15, 1.1)), 1, iron
        ),
        slab(2.4, 0.12, pale, z=1.1, depth=1.1),
    )
    cone = join(
        solids.cylinder(0.2, 0.6, pale, 6, 0.04).placed((0, 0, 0.3)),
        slab(0.5, 0.06, iron, depth=0.5),
    )
    sign = join(
        slab(0.07, 2.4, iron, depth=0.07),
        solids.extrusion(shapes.oval((0, 2.5), 0.48, 4), 0.12, pale),
        solids.decal(shapes.polygon((-0.14, 2.3), (0.22, 2.5), (-0.14, 2.7)), iron).placed(
            (0, -0.07, 0)
        ),
    )
    tyres = join(
        *(
            solids.cylinder(0.42, 0.24, iron, 8).placed((0.06 * (n % 2), 0, 0.13 + 0.26 * n))
            for n in range(3)
        )
    )
    own = {
        "docks": join(
            solids.cylinder(0.22, 0.6, iron, 8).placed((0, 0, 0.3)),
            solids.cylinder(0.32, 0.14, iron, 8).placed((0, 0, 0.64)),
        ),
        "works": join(
            *(
                solids.cylinder(0.42, 1.2, pale, 10).placed((x, 0, z), pitch=math.pi / 2)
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


def _paving(district: str, light: bool) -> Mesh:
    palette, floor, chance = PALETTES[district], _CONCRETE[district], Stream(1, district)
    joint, middle, deep = mix(floor, SHADE, 0.28), (BACK + FRONT) / 2, BACK - FRONT
    ground = solids.panes(TILE / 2, middle, TILE, deep, WHITE).with_gradient(
        2, mix(floor, palette.stone, 0.5), mix(floor, palette.haze, 0.5)
    )
    joints = join(
        solids.panes(np.arange(0, TILE, 3), middle, 0.04, deep, joint),
        solids.panes(TILE / 2, [-2.4, 2.2], TILE, 0.09, joint),
    )
    marks = [solids.panes(np.arange(1.5, TILE, 3), -4.1, 1.6, 0.45, mix(floor, LAMP, 0.6))]
    stains = [
        solids.decal(shapes.oval((x, 1.2), (2.1, 2.6), 10 if light else 28), mix(floor, LAMP, 0.45))
        for x in (5.2, 23.2) * palette.night
    ]
    for x, y in zip(chance.uniforms(5, 2, TILE - 2), chance.uniforms(5, -2, 3), strict=True):
        if not light:
            crack = [(x, y), (x + 0.5, y - 0.7), (x + 0.3, y - 1.5), (x + 1.1, y - 2.6)]
            marks.append(solids.decal(shapes.stroke(crack, 0.03, 0.07, 0.01), joint))
    for x in () if light else (10.5, 16, 29):
        for dx, y, radii in ((0, -1.6, (1.2, 0.9)), (0.8, -2.5, (0.8, 0.6))):
            stains.append(
                solids.decal(shapes.oval((x + dx, y), radii, 20), mix(floor, palette.haze, 0.8))
            )
    return _coats(ground, *([join(*stains)] if stains else []), joints, join(*marks)).placed(
        pitch=-math.pi / 2
    )


def _quay(dark: Color, pale: Color, light: bool) -> list[Mesh]:
    fenders, sides = range(3, TILE, 6), 8 if light else 20
    sea, foam = mix(dark, rgb(0x2F7FC4), 0.4), mix(pale, WHITE, 0.3)
    swell = [(x, -1.16 + 0.05 * math.sin(x * math.tau / 2.4)) for x in np.linspace(0, TILE, 121)]
    waves = [] if light else [solids.decal(shapes.polygon((0, -1.3), *swell, (TILE, -1.3)), sea)]
    return [
        solids.panes(np.arange(0, TILE, 1.5), -0.8, 0.05, 1.2, SHADE),
        join(
            solids.panes(fenders, -0.25, 0.05, 0.4, pale),
            *(
                solids.decal(shapes.oval((x, -0.72), 0.33, sides), mix(SHADE, dark, 0.1))
                for x in fenders
            ),
        ),
        join(*(solids.decal(shapes.oval((x, -0.72), 0.16, sides), dark) for x in fenders)),
        join(solids.panes(TILE / 2, -4.2, TILE, 6, WHITE).with_gradient(2, SHADE, sea), *waves),
        join(
            *(
                solids.panes(
                    np.arange(n % 3, TILE, 3), -1.36 - 0.17 * n * n, 0.9 - 0.1 * n, 0.03, foam
                )
                for n in range(2 if light else 5)
            )
        ),
    ]


def _pipework(dark: Color, pale: Color, light: bool) -> list[Mesh]:
    vents, valves = np.arange(2, TILE, 9), () if light else np.arange(6.5, TILE, 9)
    bars = (vents[:, None] + np.linspace(-0.5, 0.5, 6)).ravel()
    return [
        join(
            solids.panes(TILE / 2, -0.62, TILE, 0.4, WHITE).with_gradient(2, SHADE, pale),
            solids.panes(TILE / 2, -1.12, TILE, 0.2, WHITE).with_gradient(2, SHADE, pale),
        ),
        join(
            solids.panes(np.arange(0.5, TILE, 3), -0.62, 0.16, 0.52, mix(dark, pale, 0.6)),
            solids.panes(vents, -0.9, 1.5, 1, SHADE),
            *(
                solids.decal(shapes.oval((x, -0.62), 0.29, 16), mix(dark, NEON, 0.55))
                for x in valves
            ),
        ),
        join(
            solids.panes(bars, -0.9, 0.11, 0.76, WHITE).with_gradient(
                2, NEON, mix(SHADE, NEON, 0.25)
            ),
            *(solids.decal(shapes.oval((x, -0.62), 0.2, 16), dark) for x in valves),
        ),
        solids.panes(np.arange(6.5, TILE, 9), -0.62, 0.46, 0.06, mix(dark, NEON, 0.55)),
    ]


def _viaduct(dark: Color, pale: Color, light: bool) -> list[Mesh]:
    steel, posts = mix(dark, pale, 0.55), range(0, TILE, 3)
    brace = shapes.polygon((0.1, -0.2), (0.32, -0.2), (1.6, -1.2), (1.38, -1.2))
    braces = [solids.decal(brace * (way, 1) + (x, 0), steel) for x in posts for way in (-1, 1)]
    halos = (
        solids.decal(shapes.oval((x + 1.5, -0.5), 0.24, 16), mix(dark, LAMP, 0.2)) for x in posts
    )
    return [
        join(
            *braces,
            solids.panes(TILE / 2, -1.26, TILE, 0.18, steel),
            solids.panes(posts[::4], -1.3 - _DROP / 2, 1.2, _DROP, steel),
            *(() if light else halos),
        ),
        solids.panes(np.add(posts, 1.5), -0.5, 0.2, 0.1, LAMP),
    ]


def _underside(district: str, light: bool) -> Mesh:
    """Dark, so that it frames the fight and the thumbs have something to lie on."""
    palette = PALETTES[district]
    dark, pale = mix(palette.stone, SHADE, 0.66), mix(palette.stone, palette.haze, 0.12)
    fittings = {"docks": _quay, "works": _pipework, "downtown": _viaduct}[district]
    face = join(
        solids.panes(TILE / 2, -1.5, TILE, 3, WHITE).with_gradient(2, SHADE, dark),
        solids.panes(TILE / 2, -3 - _DROP / 2, TILE, _DROP, SHADE),
    )
    kerb = solids.panes(
        np.arange(1.5, TILE, 3), -0.1, 2.96, 0.2, mix(_CONCRETE[district], dark, 0.55)
    )
    return _coats(face, *fittings(dark, pale, light), kerb).placed((0, FRONT, 0)).glowing()


def street(district: str = "docks") -> Model:
    """One tile of concrete. What stands on it lies behind the plane of play, and is unlined."""
    palette = PALETTES[district]
    iron, stone = mix(palette.stone, palette.haze, 0.14), mix(palette.stone, palette.haze, 0.5)

    def build(light: bool) -> Mesh:
        wall = [
            solids.box((5.9, 0.4, 0.6), stone, 0 if light else 0.08).placed((x, BACK, 0.3))
            for x in range(3, TILE, 6)
        ]
        parts = *wall, *_street_furniture(district, iron), _underside(district, light)
        return join(_paving(district, light), *parts).unlined()

    return Model(build)
