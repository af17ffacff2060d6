"""THALLISON in each of his uniforms, and the townsfolk. They stand 1.9 units tall."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, Model, join, rgb, shapes, solids
from fliperama.sim import Floats
from fliperama_models.horizonte import gaits
from fliperama_models.horizonte.beach import surfboard
from fliperama_models.horizonte.kit import (
    CHALK,
    CREAM,
    RED,
    WOOD,
    YELLOW,
    Parts,
    darker,
    post,
    slab,
)
from fliperama_models.horizonte.skeleton import (
    ARM_X,
    ARMS,
    BODY,
    HEAD,
    HEAD_Z,
    LEG_X,
    LEGS,
    SKELETON,
)

_DARK = rgb(0x1C1A2E)
_CHEST_Y = -0.205

Extras = Callable[[int], Parts]
"""Hair, hats and whatever is carried, given the number of sides of the head."""


@dataclass(frozen=True)
class Build:
    skin: Color
    top: Color | None
    """None takes the instance's tint."""
    trousers: Color
    shoes: Color = CHALK
    long_sleeves: bool = False
    shorts: bool = False
    girth: float = 1.0


def _face(fine: bool) -> Mesh:
    if not fine:
        return (
            solids.decal(shapes.oval((0.1, 0), (0.04, 0.06), 4), _DARK)
            .placed((0, -0.275, 0))
            .symmetric()
        )
    eye = join(
        solids.decal(shapes.oval((0, 0), (0.056, 0.066), 10), WHITE),
        solids.decal(shapes.oval((-0.008, 0), (0.034, 0.046), 8), _DARK).placed((0, -0.004, 0)),
        solids.decal(shapes.stroke([(-0.05, 0.092), (0.055, 0.1)], 0.028), _DARK).placed(
            (0, 0.008, 0)
        ),
    )
    smile = solids.decal(
        shapes.stroke(shapes.arc((0, 0.05), 0.085, 225, 315, 4), 0.022), rgb(0x6B2A2A)
    )
    return join(
        eye.placed((0.108, -0.266, 0), heading=0.36).symmetric(),
        smile.placed((0, -0.256, -0.135), pitch=0.5),
    )


def _figure(build: Build, extras: Extras, sides: int) -> Mesh:
    fine, limb = sides > 8, max(4, sides * 5 // 9)

    def clothed(mesh: Mesh) -> Mesh:
        return mesh.tinted(build.top) if build.top else mesh.dyed()

    def bone(radius: float, top: float, bottom: float, color: Color, x: float) -> Mesh:
        return solids.capsule(radius, top - bottom, color, limb).placed((x, 0, (top + bottom) / 2))

    chest = shapes.curve(
        (0, 0.72), (0.24, 0.76), (0.27, 1.0), (0.24, 1.23), (0, 1.33), steps=1 + fine
    )
    torso = clothed(solids.lathe(chest, WHITE, sides * 4 // 5)).placed(
        scale=(build.girth, 0.78 * build.girth, 1)
    )
    head = [solids.sphere((0.3, 0.28, 0.29), build.skin, sides), _face(fine)]
    if fine:
        head += [
            solids.sphere((0.04, 0.05, 0.07), build.skin, 6).placed((0.3, 0, -0.02)).symmetric(),
            solids.sphere(0.042, darker(build.skin, 0.06), 6).unlined().placed((0, -0.28, -0.06)),
        ]
    hips = solids.sphere(
        (0.245 * build.girth, 0.19 * build.girth, 0.14), build.trousers, limb + 1
    ).placed((0, 0, 0.74))
    parts = [torso.on(BODY), hips, join(*head).placed((0, 0, HEAD_Z)).on(HEAD)]
    for x, (shoulder, elbow), (thigh, shin) in zip((-1, 1), ARMS, LEGS, strict=True):
        forearm = bone(0.072, 0.97, 0.78, WHITE, x * ARM_X)
        shoe = solids.sphere((0.105, 0.17, 0.09), build.shoes, limb).placed(
            (x * LEG_X, -0.05, 0.08)
        )
        parts += [
            clothed(bone(0.085, 1.19, 0.99, WHITE, x * ARM_X)).on(shoulder),
            (clothed(forearm) if build.long_sleeves else forearm.tinted(build.skin)).on(elbow),
            *[solids.sphere(0.085, build.skin, limb).placed((x * ARM_X, 0, 0.69)).on(elbow)] * fine,
            bone(0.112, 0.68, 0.43, build.trousers, x * LEG_X).on(thigh),
            join(
                bone(0.09, 0.4, 0.17, build.skin if build.shorts else build.trousers, x * LEG_X),
                shoe,
            ).on(shin),
        ]
    return join(*parts, *extras(sides))


class _Person(Model):
    """Everyone moves alike, so the poses are baked once."""

    def baked_poses(self) -> Floats:
        return gaits.baked()


def _person(build: Build, extras: Extras, sides: tuple[int, int] = (14, 7)) -> Model:
    return _Person(
        lambda light: _figure(build, extras, sides[light]),
        SKELETON,
        gaits.CLIPS,
        shadow_radius=0.55,
    )


def _worn(*parts: Mesh) -> Mesh:
    return join(*parts).placed((0, 0, HEAD_Z)).on(HEAD)


def _hair(color: Color, sides: int, tilt: float = -0.6) -> Mesh:
    return solids.dome((0.32, 0.315, 0.32), color, sides).placed((0, 0.01, 0), pitch=tilt)


def _cap(color: Color, peak: Color, sides: int) -> Mesh:
    crown = solids.dome((0.325, 0.315, 0.25), color, sides)
    brim = solids.sphere((0.23, 0.22, 0.03), peak, sides * 2 // 3).placed((0, -0.29, 0.012))
    return join(crown, brim).placed((0, 0.01, 0.115), pitch=-0.16)


@dataclass(frozen=True)
class Uniform:
    jacket: Color
    shirt: Color
    trousers: Color
    cap: Color
    trim: Color


GOLD = rgb(0xFFC533)
OWN_UNIFORM = Uniform(rgb(0x2A2E45), rgb(0x12131F), rgb(0x23263A), rgb(0x2F3350), GOLD)
UNIFORMS = {
    "Civil": Uniform(rgb(0x2EB5A6), CHALK, rgb(0x3D63A8), rgb(0xF2574B), CREAM),
    "Polícia": Uniform(rgb(0x2F56B0), rgb(0xA9CBF2), rgb(0x1B2A5C), rgb(0x1F3580), rgb(0xDDE6F2)),
    "Exército": Uniform(rgb(0x5C7A3A), rgb(0xC2B280), rgb(0x44582E), rgb(0x4E6B32), rgb(0xD9C36A)),
    "Hospital": Uniform(CHALK, rgb(0x4FD0C0), rgb(0x58BFB4), rgb(0xFAFAFA), RED),
    "Prefeitura": Uniform(rgb(0x4FA3F0), CREAM, rgb(0x59627A), rgb(0x2B7FE0), rgb(0xFFE27A)),
    "Privada": Uniform(rgb(0xFF8A24), rgb(0x3A4358), rgb(0x4A4038), rgb(0xFFB52E), rgb(0xE8FF5C)),
    "Admin": Uniform(rgb(0x7A2BC4), rgb(0xE8365D), rgb(0x2E1A4D), GOLD, rgb(0xFFF0A8)),
}


def thallison(uniform: Uniform = OWN_UNIFORM) -> Model:
    def extras(sides: int) -> Parts:
        trim = uniform.trim

        def band(radius: float, height: float, z: float) -> Mesh:
            return post(radius, height, trim, z=z, sides=sides * 4 // 5).unlined()

        front = join(
            solids.decal(shapes.polygon((-0.1, 1.2), (0, 0.98), (0.1, 1.2)), uniform.shirt),
            solids.decal(shapes.star((0.14, 1.06), 0.05, 0.024), trim).placed((0, 0.012, 0)),
            *(solids.decal(shapes.oval((0, z), 0.018, 6), trim) for z in (0.94, 0.87)),
        )
        back = join(
            solids.decal(shapes.star((0, 1.03), 0.125, 0.055), trim),
            solids.decal(shapes.rectangle((0, 1.17), (0.22, 0.028)), trim).placed((0, 0.008, 0)),
        )
        epaulette = slab((0.16, 0.13, 0.04), trim, bevel=0.012).placed((0.26, 0, 1.265), roll=-0.3)
        badge = solids.decal(shapes.star((0, 0), 0.07, 0.034), trim).placed(
            (0, -0.272, 0.285), pitch=-0.72
        )
        cuffs = [
            band(0.082, 0.05, 0.76).placed((x * ARM_X, 0, 0)).on(arm[1])
            for x, arm in zip((-1, 1), ARMS, strict=True)
        ]
        return [
            _worn(
                _hair(rgb(0x2B1D18), sides, -1.25),
                _cap(uniform.cap, trim, sides).placed(scale=1.03),
                badge,
            ),
            join(
                front.placed((0, _CHEST_Y - 0.01, 0)),
                back.placed((0, -_CHEST_Y + 0.01, 0), heading=math.pi),
                epaulette.symmetric(),
                band(0.268, 0.06, 0.77).placed(scale=(1, 0.8, 1)),
            ).on(BODY),
            *cuffs,
        ]

    build = Build(rgb(0xD99A6C), uniform.jacket, uniform.trousers, rgb(0x4A3020), long_sleeves=True)
    return _person(build, extras, sides=(20, 13))


def beachgoer() -> Model:
    def extras(sides: int) -> Parts:
        hair = rgb(0x3A2418)
        hat = join(
            solids.sphere((0.52, 0.52, 0.04), CREAM, sides),
            solids.dome((0.29, 0.29, 0.22), CREAM, sides),
            post(0.295, 0.06, RED, z=0.03, sides=sides).unlined(),
        )
        mane = solids.sphere((0.31, 0.2, 0.38), hair, sides * 2 // 3).placed((0, 0.14, -0.12))
        skirt = post(0.4, 0.42, WHITE, z=0.42, sides=sides, top=0.23).dyed()
        return [_worn(mane, hat.placed((0, 0.02, 0.16), pitch=-0.2)), skirt]

    return _person(
        Build(rgb(0xF2BE96), None, rgb(0xF2BE96), YELLOW, shorts=True, girth=0.92), extras
    )


def surfer() -> Model:
    def extras(sides: int) -> Parts:
        blond = rgb(0xF2C94C)
        tufts = [
            solids.sphere((0.12, 0.16, 0.1), blond, 5).placed((x, -0.14, 0.25), roll=-x * 3)
            for x in (-0.14, 0.02, 0.16)
        ]
        board = surfboard(rgb(0xFF7A3D), sides > 8).placed(
            (0.45, 0, 0.98), roll=math.pi / 2 - 0.12, heading=math.pi / 2, scale=0.9
        )
        return [_worn(_hair(blond, sides), *tufts), board.on(BODY)]

    return _person(Build(rgb(0xC98450), None, rgb(0x22B8B0), rgb(0xC98450), shorts=True), extras)


def grandfather() -> Model:
    def extras(sides: int) -> Parts:
        hat = join(
            solids.sphere((0.42, 0.44, 0.035), rgb(0xD9B77A), sides),
            post(0.28, 0.2, rgb(0xD9B77A), sides=sides, top=0.23),
        )
        moustache = solids.sphere((0.13, 0.05, 0.04), CHALK, 6).placed((0, -0.27, -0.11))
        stick = post(0.025, 0.72, WOOD, -ARM_X, -0.1, sides=4).on(ARMS[0][1])
        return [
            _worn(_hair(CHALK, sides, -1.3), hat.placed((0, 0, 0.17), pitch=-0.12), moustache),
            stick,
        ]

    return _person(Build(rgb(0xE0A57A), None, rgb(0x8A7A66), WOOD, girth=1.18), extras)


def clerk() -> Model:
    def extras(sides: int) -> Parts:
        tie = join(
            solids.decal(shapes.polygon((-0.09, 1.22), (0, 0.95), (0.09, 1.22)), CHALK),
            solids.decal(
                shapes.polygon((0, 1.2), (-0.035, 0.98), (0, 0.9), (0.035, 0.98)), RED
            ).placed((0, -0.005, 0)),
        )
        case = slab((0.12, 0.48, 0.34), rgb(0x6B4226), ARM_X + 0.02, 0, 0.3, 0.02 * (sides > 8))
        return [
            _worn(_hair(_DARK, sides, -0.75)),
            tie.placed((0, _CHEST_Y - 0.01, 0)).on(BODY),
            case.on(ARMS[1][1]),
        ]

    return _person(Build(rgb(0x8F5A3A), None, rgb(0x39405C), _DARK, long_sleeves=True), extras)


def student() -> Model:
    def extras(sides: int) -> Parts:
        curls = solids.sphere((0.41, 0.36, 0.34), rgb(0x2B1A1E), sides).placed((0, 0.11, 0.17))
        pack = slab((0.4, 0.24, 0.46), YELLOW, 0, 0.28, 0.8, 0.07 * (sides > 8))
        return [
            _worn(curls, solids.sphere(0.08, rgb(0xFF6F91), 5).placed((0.28, -0.14, 0.26))),
            pack.on(BODY),
        ]

    return _person(Build(rgb(0x7A4A30), None, rgb(0x4A78C2), girth=0.92), extras)


def runner() -> Model:
    def extras(sides: int) -> Parts:
        hair = rgb(0xB5512A)
        tail = solids.sphere((0.09, 0.11, 0.24), hair, 6).placed((0, 0.4, -0.04), pitch=0.4)
        return [_worn(_hair(hair, sides, -1.1), _cap(CHALK, rgb(0xFF6F91), sides), tail)]

    return _person(Build(rgb(0xFFD3B0), None, _DARK, rgb(0x7BE0FF), shorts=True, girth=0.9), extras)


def seller() -> Model:
    def extras(sides: int) -> Parts:
        scarf = rgb(0xF2574B)
        knot = solids.sphere((0.16, 0.07, 0.09), scarf, 6).placed((0.12, -0.1, 0.38), roll=0.6)
        hoop = solids.sphere((0.025, 0.06, 0.06), GOLD, 5).placed((0.31, 0, -0.13))
        flare = [(0.31, 0.5), (0.28, 0.9), (0.28, 0.9), (0, 0.92)]
        apron = join(
            solids.lathe(flare, CHALK, sides).placed((0, -0.15, 0), scale=(1, 0.52, 1)),
            solids.panes(0, [0.62, 0.72], 0.2, 0.05, scarf).placed((0, -0.31, 0)),
        )
        tie = post(0.335, 0.06, CHALK, z=0.86, sides=sides * 4 // 5).placed(scale=(1, 0.8, 1))
        return [
            _worn(
                _hair(_DARK, sides, -1.3),
                _hair(scarf, sides, -0.45).placed((0, 0, 0.06), scale=1.04),
                join(knot, hoop).symmetric(),
            ),
            join(apron, tie.unlined()).on(BODY),
        ]

    return _person(Build(rgb(0x9A6240), None, rgb(0x4A5A8C), WOOD, girth=1.22), extras)


def child() -> Model:
    """As tall as the others, so that the clips fit: draw it at `CHILD_SCALE`."""

    def extras(sides: int) -> Parts:
        cap = _cap(rgb(0x3FAE5A), YELLOW, sides).placed(heading=2.5)
        ten = join(
            solids.panes(-0.08, 1.02, 0.04, 0.22, CHALK),
            solids.panes([0.0, 0.1], 1.02, 0.04, 0.22, CHALK),
            solids.panes(0.05, [0.93, 1.11], 0.1, 0.04, CHALK),
        )
        return [
            _worn(_hair(rgb(0x5A3420), sides, -1.2), cap),
            ten.placed((0, -_CHEST_Y, 0), heading=math.pi).on(BODY),
        ]

    return _person(Build(rgb(0xD99A6C), None, rgb(0x2B6FE0), RED, shorts=True, girth=0.9), extras)


def driver(shirt: Color, fine: bool) -> Mesh:
    """Fixed at the wheel, to be part of a vehicle."""

    def extras(sides: int) -> Parts:
        moustache = solids.sphere((0.13, 0.05, 0.04), _DARK, 5).placed((0, -0.27, -0.11))
        return [_worn(_hair(_DARK, sides, -1.25), _cap(shirt, CHALK, sides), moustache)]

    mesh = _figure(Build(rgb(0xB9784A), shirt, rgb(0x39405C), girth=1.1), extras, 10 if fine else 6)
    joints = Model(mesh, SKELETON).matrices([gaits.CLIPS[gaits.DRIVE].pose(0)])[0]
    moves = joints[mesh.joints.astype(int), :3]
    return replace(
        mesh.on(0),
        positions=np.einsum("nij,nj->ni", moves[..., :3], mesh.positions) + moves[..., 3],
        normals=np.einsum("nij,nj->ni", moves[..., :3], mesh.normals),
    )


CHILD_SCALE = 0.72
TOWNSFOLK = (beachgoer, surfer, grandfather, clerk, student, runner, seller, child)
