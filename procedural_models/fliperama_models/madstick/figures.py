"""The parts of a stick figure, each about its own centre, facing +X. Units are metres.

They are alike on both sides, so that a half turn makes them face left.
"""

import math
from collections.abc import Callable

import numpy as np

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Shape,
    Skeleton,
    join,
    rgb,
    shapes,
    solids,
    wave,
)

HEAD_RADIUS = 0.22
INK, STEEL, ORANGE, RED = rgb(0x15161D), rgb(0xB4BFCE), rgb(0xFF8A1F), rgb(0xE5322D)
_CAMOUFLAGE = np.array([rgb(0x6F8046), rgb(0x3C4A2A), rgb(0xA39A63), rgb(0x55663A)])


def _sides(light: bool) -> int:
    return 8 if light else 14


def both_sides(part: Mesh) -> Mesh:
    return join(part, part.placed(scale=(1, -1, 1)))


def _camouflaged(mesh: Mesh) -> Mesh:
    """Each triangle takes one colour, in blotches."""
    corners = mesh.positions[mesh.triangles]
    x, y, z = corners.mean(axis=1).T
    blotch = (np.sin(x * 31 + z * 17) + np.sin(z * 29 - np.abs(y) * 23) + 2).astype(int)
    colors, order = np.repeat(_CAMOUFLAGE[blotch % 4], 3, axis=0), np.arange(3 * len(x))
    normals = mesh.normals[mesh.triangles].reshape(-1, 3)
    return Mesh.of(corners.reshape(-1, 3), normals, colors, order.reshape(-1, 3))


def _limb(
    radius: float, length: float, camouflage: bool, end: Callable[[int], list[Mesh]]
) -> Model:
    def build(sides: int) -> Mesh:
        if not camouflage:
            return join(solids.capsule(radius, length, WHITE, sides).dyed(), *end(sides))
        half, turn = length / 2, radius * 0.7
        shaft = [(radius, z) for z in np.linspace(-half, half, sides // 3 + 1).tolist()]
        profile = [
            (0, -half - radius),
            (turn, -half - turn),
            *shaft,
            (turn, half + turn),
            (0, half + radius),
        ]
        return join(_camouflaged(solids.lathe(profile, WHITE, min(sides, 10))), *end(sides))

    # Limbs are most of what is drawn, and dark enough to do without an outline when light.
    stout = 1.2, 1.2, 1
    return Model(lambda light: build(6).placed(scale=stout).unlined() if light else build(14))


def torso(camouflage: bool = False) -> Model:
    return _limb(0.15, 0.26, camouflage, lambda sides: [])


def limb(camouflage: bool = False) -> Model:
    """A thigh, or scaled down an upper arm."""
    return _limb(0.095, 0.42, camouflage, lambda sides: [])


def forearm(camouflage: bool = False) -> Model:
    def fist(sides: int) -> list[Mesh]:
        return [solids.sphere(0.092, WHITE, sides).dyed().placed((0, 0, -0.17))]

    return _limb(0.068, 0.29, camouflage, fist)


def shin(camouflage: bool = False) -> Model:
    def boot(sides: int) -> list[Mesh]:
        return [solids.sphere((0.165, 0.1, 0.085), WHITE, sides).dyed().placed((0.06, 0, -0.21))]

    return _limb(0.085, 0.42, camouflage, boot)


def head() -> Model:
    """Its clips choose the eyes: a glare, or two crosses."""
    skeleton = Skeleton()
    glare, crosses = (skeleton.add(name, (0, 0, 0)) for name in ("glare", "crosses"))

    def on_face(shape: Shape, turn: float) -> Mesh:
        return both_sides(
            solids.decal(shape, WHITE)
            .glowing()
            .placed((0, -HEAD_RADIUS - 0.004, 0))
            .placed(heading=turn)
        )

    def build(light: bool) -> Mesh:
        eye = shapes.polygon((-0.05, 0.045), (-0.045, -0.04), (0.02, -0.05), (0.05, -0.015))
        cross = [shapes.stroke([(-0.035, z), (0.035, -z)], 0.02)[::2] for z in (-0.035, 0.035)]
        return join(
            solids.sphere(HEAD_RADIUS, WHITE, _sides(light) + 4).dyed(),
            join(on_face(eye, 0.3), on_face(eye * (-0.9, 1), 0.86)).on(glare),
            *(on_face(bar, turn).on(crosses) for bar in cross for turn in (0.2, 0.8)),
        )

    clips = (
        Clip("alive", 1, lambda phase: {crosses: Move(scale=0.01)}),
        Clip("dead", 1, lambda phase: {glare: Move(scale=0.01)}),
    )
    return Model(build, skeleton, clips)


def bandana() -> Model:
    skeleton = Skeleton()
    links = skeleton.chain("tail", [(-0.22 - 0.15 * n, 0, 0.1) for n in range(4)])
    stops = {-0.22 - 0.15 * n: link for n, link in enumerate(links)}
    band = solids.lathe([(0.222, 0.06), (0.228, 0.1), (0.185, 0.155)], WHITE, 14)

    def tail(drop: float, length: float) -> Mesh:
        path = [(-0.22 - length * n / 4, 0.1 - drop * n / 4) for n in range(5)]
        return solids.extrusion(shapes.stroke(path, 0.05, 0.09, 0.02), 0.03, WHITE).bent(0, stops)

    def flutter(phase: float) -> dict[int, Move]:
        return {link: Move(roll=0.3 * wave(phase, 0.22 * n)) for n, link in enumerate(links)}

    def hang(phase: float) -> dict[int, Move]:
        return {link: Move(roll=0.36 + 0.08 * wave(phase, 0.2 * n)) for n, link in enumerate(links)}

    knot = solids.sphere(0.055, WHITE, 6).placed((-0.23, 0, 0.1))
    mesh = join(band, knot, tail(0.02, 0.56), tail(0.16, 0.44)).dyed()
    return Model(mesh, skeleton, (Clip("hang", 1.8, hang), Clip("flutter", 0.34, flutter)))


def vest() -> Model:
    plate = solids.box((0.39, 0.36, 0.44), WHITE, 0.07).dyed().placed((0, 0, -0.04))
    pouches = [
        solids.box((0.1, 0.05, 0.13), rgb(0xB8B8B8), 0.015).dyed().placed((x, -0.19, -0.14))
        for x in (-0.11, 0.02, 0.14)
    ]
    return Model(join(plate, both_sides(join(*pouches))))


def bucket() -> Model:
    profile = [(0.275, 0.05), (0.275, 0.085), (0.255, 0.085), (0.2, 0.4), (0.2, 0.4), (0, 0.4)]
    handle = solids.extrusion(
        shapes.stroke([(0, 0.12), (-0.14, -0.06), (-0.3, -0.08)], 0.025), 0.56, rgb(0x59637A)
    )
    hoop = solids.cylinder(0.238, 0.03, rgb(0x7F8BA0), 12).unlined().placed((0, 0, 0.25))
    return Model(
        join(solids.lathe(profile, STEEL, 12), hoop, handle.placed(scale=(1, 0.96, 1))).placed(
            roll=0.12
        )
    )


def mohawk() -> Model:
    crest = shapes.polygon(
        (0.16, 0.1),
        (0.26, 0.3),
        (0.1, 0.25),
        (0.08, 0.44),
        (-0.03, 0.27),
        (-0.16, 0.4),
        (-0.15, 0.2),
        (-0.34, 0.22),
        (-0.2, 0.02),
    )
    return Model(solids.extrusion(crest, 0.08, ORANGE))


def field_cap() -> Model:
    crown = solids.cylinder(0.215, 0.15, rgb(0x55663A), 10, 0.19).placed((0, 0, 0.17))
    return Model(join(crown, solids.box((0.24, 0.3, 0.03), rgb(0x3C4A2A)).placed((0.26, 0, 0.1))))


def beret() -> Model:
    cloth = solids.sphere((0.27, 0.25, 0.11), rgb(0x8C1D24), 10).placed((-0.04, 0, 0.17), roll=0.25)
    return Model(
        join(
            cloth,
            both_sides(
                solids.decal(shapes.oval((0.08, 0.19), 0.035, 6), rgb(0xFFD24D)).placed(
                    (0, -0.225, 0)
                )
            ),
        )
    )


def topknot() -> Model:
    mask = solids.dome((0.232, 0.232, 0.18), rgb(0xE9EDF4), 10).placed((0, 0, -0.06), pitch=math.pi)
    tail = solids.extrusion(
        shapes.stroke([(-0.08, 0.22), (-0.24, 0.4), (-0.44, 0.3), (-0.52, 0.06)], 0.07, 0.14, 0.02),
        0.08,
        INK,
    )
    return Model(join(mask, tail))


def horns() -> Model:
    horn = solids.extrusion(
        shapes.stroke([(0.16, 0.12), (0.36, 0.22), (0.42, 0.48)], 0.13, 0.08, 0.01),
        0.1,
        rgb(0xF4EBD0),
    )
    jaw = solids.box((0.3, 0.36, 0.13), rgb(0x6B7488), 0.04).placed((0.09, 0, -0.16))
    return Model(join(horn, horn.mirrored(), jaw))


def gas_mask() -> Model:
    snout = solids.cylinder(0.1, 0.2, rgb(0x3A4152), 8, 0.075).placed((0.24, 0, -0.11), roll=-2.0)
    filter_can = solids.cylinder(0.085, 0.07, ORANGE, 8).placed((0, -0.2, -0.12), pitch=math.pi / 2)
    return Model(
        join(
            snout,
            both_sides(filter_can),
            solids.dome((0.24, 0.24, 0.17), RED, 10).placed((0, 0, 0.08)),
        )
    )


def spiked_shoulders() -> Model:
    spikes = (
        solids.cylinder(0.06, 0.2, STEEL, 5, 0).placed((x, -0.16, 0.33), roll=-x * 3)
        for x in (-0.14, 0, 0.14)
    )
    return Model(
        both_sides(
            join(solids.dome((0.25, 0.2, 0.19), rgb(0x59637A), 9).placed((0, -0.14, 0.08)), *spikes)
        )
    )


def ammunition_pack() -> Model:
    drum = solids.cylinder(0.23, 0.34, rgb(0x3A4152), 10).placed((-0.36, 0, 0), pitch=math.pi / 2)
    rounds = (
        solids.decal(
            shapes.oval((-0.36 + 0.14 * math.cos(n), 0.14 * math.sin(n)), 0.04, 6), rgb(0xFFC531)
        )
        for n in np.arange(7) * math.tau / 7
    )
    return Model(join(drum, both_sides(join(*rounds).placed((0, -0.175, 0)))))


def fuel_tanks() -> Model:
    tank = join(
        solids.capsule(0.13, 0.42, RED, 8), solids.cylinder(0.135, 0.08, rgb(0xFFC531), 8).unlined()
    )
    return Model(both_sides(tank.placed((-0.3, -0.12, 0.02))))


def _weapon(*parts: Mesh) -> Model:
    """Drawn pointing along +X from the fist, then laid along the forearm."""
    return Model(join(*parts).placed((0, 0, -0.17), roll=-math.pi / 2))


def _bar(start: float, end: float, thickness: float, z: float, color: Color) -> Mesh:
    return solids.box((end - start, thickness, thickness), color).placed(((start + end) / 2, 0, z))


_GUN, _STOCK = rgb(0x2C3140), rgb(0x8A5730)


def pistol() -> Model:
    return _weapon(
        _bar(-0.06, 0.35, 0.095, 0.1, STEEL),
        solids.box((0.1, 0.08, 0.2), _GUN),
        _bar(0.14, 0.3, 0.05, 0.03, _GUN),
    )


def baton() -> Model:
    return _weapon(solids.cylinder(0.04, 0.85, _STOCK, 7, 0.085).placed((0.12, 0, 0.3), roll=-0.4))


def shotgun() -> Model:
    return _weapon(
        _bar(0, 0.55, 0.08, 0.1, _GUN),
        _bar(0.14, 0.4, 0.1, 0.03, _STOCK),
        _bar(-0.34, 0.02, 0.12, 0.06, _STOCK),
    )


def rifle() -> Model:
    clip = solids.box((0.08, 0.06, 0.24), _GUN).placed((0.2, 0, -0.05), roll=0.3)
    return _weapon(_bar(-0.34, 0.36, 0.115, 0.1, _GUN), _bar(0.3, 0.62, 0.05, 0.11, STEEL), clip)


def sniper() -> Model:
    scope = _bar(0.02, 0.3, 0.075, 0.21, STEEL)
    return _weapon(
        _bar(-0.38, 0.3, 0.11, 0.09, _STOCK),
        _bar(0.2, 0.95, 0.05, 0.11, _GUN),
        scope,
        _bar(0.3, 0.32, 0.06, 0.21, RED).glowing(),
    )


def minigun() -> Model:
    barrels = (_bar(0.2, 0.78, 0.05, z, STEEL) for z in (0.02, 0.09, 0.16))
    return _weapon(
        _bar(-0.25, 0.25, 0.27, 0.09, _GUN),
        *barrels,
        solids.box((0.07, 0.2, 0.24), ORANGE).placed((0.62, 0, 0.09)),
    )


def submachine_gun() -> Model:
    clip = solids.box((0.07, 0.06, 0.34), STEEL).placed((0.02, 0, -0.1))
    return _weapon(_bar(-0.14, 0.3, 0.14, 0.11, _GUN), _bar(0.28, 0.44, 0.055, 0.12, ORANGE), clip)


def launcher() -> Model:
    def tube(radius: float, length: float, x: float, z: float, color: Color) -> Mesh:
        return solids.cylinder(radius, length, color, 8).placed((x, 0, z), roll=math.pi / 2)

    return _weapon(
        tube(0.085, 0.62, 0.3, 0.13, rgb(0x55663A)),
        tube(0.15, 0.22, 0.1, 0.07, _GUN),
        tube(0.105, 0.08, 0.6, 0.13, ORANGE),
        _bar(-0.36, 0, 0.11, 0.08, _STOCK),
    )


def shield() -> Model:
    """It rides on the chest, and is turned a little, so that its face shows."""
    slab = solids.box((0.62, 0.07, 1.62), rgb(0x9FB2CC), 0.03)
    marks = join(
        solids.panes(0, 0.52, 0.42, 0.16, rgb(0x1C2740)),
        solids.panes(0, [0.1, -0.16], 0.56, 0.12, rgb(0xFFC531)),
    ).placed((0, -0.045, 0))
    half = join(slab, marks).placed((0.5, -0.22, -0.3), heading=0.95)
    return Model(both_sides(half))
