"""The squad's vehicles, each with a soldier aboard, and the enemy's bomber plane."""

import math

from fliperama.mesh import (
    WHITE,
    Clip,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    Vector,
    join,
    rgb,
    shapes,
    wave,
)
from fliperama_models.squadx import soldier, weapons
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, STEEL, Kit, detailed, patch
from fliperama_models.squadx.soldier import BLUE, NAVY

_GLASS, _TYRE, _TAIL_LIGHT = rgb(0x7FDBFF), rgb(0x2B2838), rgb(0xFF5A4A)
_ARMOUR = rgb(0xE6EDF9)
"""Pale, so that a vehicle stands out from the blue squad beside it and from the HUD's panels."""


def _crew(kit: Kit, at: Vector) -> Mesh:
    torso = kit.ball((0, 0, -0.27), (0.2, 0.16, 0.2), NAVY)
    return join(torso, soldier.head(kit)).placed(at, scale=0.85)


def jeep() -> Model:
    skeleton = Skeleton()
    body = skeleton.add("body", (0, 0, 0.3))
    axles = {y: skeleton.add("axle", (0, y, 0.24)) for y in (-0.52, 0.48)}

    def wheel(kit: Kit) -> Mesh:
        treads = kit.block((0.225, 0, 0), (0.05, 0.09, 0.2), _TYRE).unlined().radial(8)
        tyre = kit.drum((0, 0, -0.1), (0, 0, 0.1), 0.23, _TYRE)
        return join(tyre, kit.trim(treads), kit.ball((0, 0, 0.09), (0.12, 0.12, 0.04), STEEL))

    def build(kit: Kit) -> Mesh:
        shell = join(
            kit.block((0, 0.02, 0.42), (0.88, 1.55, 0.3), _ARMOUR),
            kit.block((0, -0.5, 0.6), (0.74, 0.52, 0.14), BLUE),
            patch(shapes.star((0, -0.52), 0.17, 0.075), 0.675, WHITE),
            kit.block((0, -0.22, 0.78), (0.74, 0.05, 0.26), _GLASS, pitch=-0.25),
            kit.block((0, 0.3, 0.56), (0.68, 0.8, 0.06), NAVY).unlined(),
            wheel(kit).placed((0, 0.86, 0.5), pitch=-1.571, scale=0.85),
            _crew(kit, (0, 0.36, 1.02)),
            weapons.minigun(kit).placed((0, 0.02, 0.92), scale=1.2),
            kit.trim(
                kit.ball((0.28, -0.77, 0.52), 0.08, GOLD).glowing().symmetric(),
                kit.block((0.35, 0.8, 0.46), (0.1, 0.04, 0.09), _TAIL_LIGHT).glowing().symmetric(),
                kit.block((0, -0.82, 0.3), (0.95, 0.1, 0.1), STEEL),
                join(
                    *(kit.block((0.48, y, 0.52), (0.24, 0.52, 0.06), BLUE) for y in axles)
                ).symmetric(),
            ),
        )
        wheels = (
            wheel(kit).placed((0.48, y, 0.24), roll=-1.571).symmetric().on(axle)
            for y, axle in axles.items()
        )
        return join(shell.on(body), *wheels)

    def drive(phase: float) -> Pose:
        jolt = Move(roll=0.025 * wave(phase), shift=(0, 0, 0.02 * wave(phase * 2)))
        return {body: jolt} | dict.fromkeys(axles.values(), Move(pitch=math.tau * phase))

    return Model(detailed(build), skeleton, (Clip("drive", 0.6, drive),), shadow_radius=0.95)


def tank() -> Model:
    skeleton = Skeleton()
    turret = skeleton.add("turret", (0, 0.1, 0.7))
    gun = skeleton.add("gun", (0, 0, 0.8), turret)

    def build(kit: Kit) -> Mesh:
        track = join(
            kit.limb((0, -0.62, 0), (0, 0.62, 0), 0.25, _TYRE).placed(
                (0.5, 0, 0.25), scale=(0.75, 1, 1)
            ),
            kit.block((0.5, 0, 0.52), (0.3, 1.3, 0.09), BLUE),
            kit.trim(
                *(
                    kit.ball((0.68, y, 0.24), (0.04, 0.14, 0.14), STEEL)
                    for y in (-0.51, -0.17, 0.17, 0.51)
                )
            ),
            kit.trim(kit.drum((0.22, 0.7, 0.55), (0.22, 0.88, 0.62), 0.07, GUNMETAL)),
        )
        top = join(
            kit.dome((0, 0.08, 0.62), (0.42, 0.46, 0.38), _ARMOUR),
            kit.drum((0, 0.14, 0.9), (0, 0.14, 1.04), 0.23, GOLD),
            _crew(kit, (0, 0.14, 1.2)),
            kit.trim(
                kit.limb((0.33, 0.3, 0.8), (0.38, 0.42, 1.55), 0.012, INK),
                kit.ball((0.38, 0.42, 1.56), 0.045, GOLD),
            ),
        )
        barrel = join(
            kit.drum((0, -0.3, 0.82), (0, -1.4, 1.12), 0.095, GUNMETAL),
            kit.drum((0, -1.3, 1.09), (0, -1.55, 1.16), 0.14, GOLD),
        )
        hull = join(
            kit.block((0, 0, 0.44), (0.85, 1.5, 0.42), _ARMOUR),
            patch(shapes.star((0, 0.64), 0.1, 0.045), 0.655, BLUE),
        )
        return join(hull, track.symmetric(), top.on(turret), barrel.on(gun))

    def drive(phase: float) -> Pose:
        kick = max(0.0, 1 - phase * 4)
        return {
            0: Move(pitch=-0.05 * kick, shift=(0, 0, 0.012 * wave(phase * 6))),
            turret: Move(heading=0.04 * wave(phase)),
            gun: Move(shift=(0, 0.25 * kick, 0)),
        }

    return Model(detailed(build), skeleton, (Clip("drive", 1.0, drive),), shadow_radius=1.1)


def helicopter() -> Model:
    """It hovers above its own origin, so that its shadow stays on the ground."""
    hover = 1.7
    skeleton = Skeleton()
    body = skeleton.add("body", (0, 0, hover))
    rotor = skeleton.add("rotor", (0, 0.1, hover), body)
    tail = skeleton.add("tail", (0.08, 1.3, hover + 0.3), body)

    def build(kit: Kit) -> Mesh:
        skid = join(
            kit.limb((0.32, -0.45, -0.48), (0.32, 0.4, -0.48), 0.03, STEEL),
            kit.trim(kit.limb((0.2, 0, -0.25), (0.32, 0, -0.48), 0.025, STEEL)),
            kit.drum((0.5, 0.25, -0.12), (0.5, -0.25, -0.12), 0.12, GUNMETAL),
            kit.spike((0.5, -0.25, -0.12), (0.5, -0.42, -0.12), 0.1, GOLD),
        )
        cabin = join(
            kit.ball((0, 0, -0.04), (0.42, 0.62, 0.34), _ARMOUR),
            kit.ball((0, -0.42, 0.06), (0.28, 0.24, 0.22), _GLASS),
            _crew(kit, (0, -0.2, 0.33)).placed(scale=0.9),
            kit.limb((0, 0.4, 0.05), (0, 1.25, 0.18), 0.16, BLUE, 0.06),
            kit.block((0, 1.28, 0.3), (0.05, 0.2, 0.42), GOLD, pitch=-0.4),
            kit.block((0, 1.08, 0.16), (0.55, 0.16, 0.04), WHITE),
            kit.drum((0, 0.1, 0.2), (0, 0.1, 0.66), 0.13, NAVY, 0.05),
            skid.symmetric(),
        )
        blade = join(
            kit.block((0.45, 0, 0), (0.9, 0.11, 0.02), GUNMETAL),
            kit.block((0.96, 0, 0), (0.14, 0.11, 0.02), GOLD),
        )
        return join(
            cabin.on(body),
            blade.radial(3).placed((0, 0.1, 0.66)).on(rotor),
            kit.block((0.08, 1.3, 0.3), (0.02, 0.46, 0.06), GUNMETAL).on(tail),
        ).placed((0, 0, hover))

    def fly(phase: float) -> Pose:
        return {
            body: Move(pitch=0.14, roll=0.06 * wave(phase), shift=(0, 0, 0.07 * wave(phase, 0.2))),
            rotor: Move(heading=math.tau * 3 * phase),
            tail: Move(pitch=math.tau * 4 * phase),
        }

    return Model(detailed(build), skeleton, (Clip("drive", 1.1, fly),), shadow_radius=0.8)


def plane() -> Model:
    hull, red = rgb(0x55506B), rgb(0xE8343F)
    skeleton = Skeleton()
    propellers = {x: skeleton.add("propeller", (x, -1.05, 0)) for x in (-1.35, 1.35)}

    def build(kit: Kit) -> Mesh:
        wing = kit.slab([(0, -0.6), (3.1, -0.15), (3.3, 0.15), (3.1, 0.45), (0, 0.65)], 0.16, hull)
        side = join(
            wing.placed(pitch=-1.571),
            wing.placed((0, 2.0, 0.15), pitch=-1.571, scale=0.4),
            patch(shapes.oval((2.4, 0.13), 0.3, 12), 0.09, red),
            patch(shapes.oval((2.4, 0.13), 0.14, 8), 0.1, WHITE),
            kit.limb((1.35, 0.4, 0), (1.35, -0.7, 0), 0.22, red, 0.3),
            kit.block((1.25, 2.05, 0.4), (0.08, 0.5, 0.7), red),
            kit.ball((0.34, -1.45, 0.2), (0.1, 0.17, 0.12), GOLD).glowing(),
        )
        teeth = [
            kit.spike((x, -1.9 + abs(x) * 0.8, -0.02), (x, -1.95 + abs(x) * 0.8, -0.3), 0.08, WHITE)
            for x in (-0.3, -0.15, 0, 0.15, 0.3)
        ]
        blades = kit.block((0.32, 0, 0), (0.64, 0.13, 0.03), STEEL).radial(3).placed(pitch=1.571)
        return join(
            kit.limb((0, -1.1, 0), (0, 2.1, 0.12), 0.55, hull, 0.2),
            kit.ball((0, -1.3, -0.03), (0.48, 0.65, 0.44), red),
            kit.ball((0, -0.6, 0.45), (0.3, 0.55, 0.28), _GLASS),
            side.symmetric(),
            *teeth,
            *(blades.placed((x, -1.05, 0)).on(joint) for x, joint in propellers.items()),
        )

    def fly(phase: float) -> Pose:
        spin = dict.fromkeys(propellers.values(), Move(roll=math.tau * 4 * phase))
        return {0: Move(roll=0.06 * wave(phase))} | spin

    return Model(detailed(build, 0.6), skeleton, (Clip("fly", 1.0, fly),))


VEHICLES = {"jeep": jeep, "tank": tank, "helicopter": helicopter}
