"""The horde. Heads tilt up, because the camera looks down on them."""

from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from fliperama.mesh import WHITE, Clip, Mesh, Model, Move, Pose, Skeleton, join, rgb, shapes, wave
from fliperama_models.squadx import rig
from fliperama_models.squadx.kit import (
    BONE,
    GOLD,
    GUNMETAL,
    INK,
    STEEL,
    Kit,
    detailed,
    distant,
    painted,
    sticker,
)
from fliperama_models.squadx.rig import BODY, HEAD, LEFT_ARM, LEFT_LEG, RIGHT_ARM, RIGHT_LEG

_HIP, _SHOULDER = (0.1, 0.32), (0.21, 0.6)
_RED, _LEATHER = rgb(0xF0383F), rgb(0x5B3A2E)


def _head(z: float, *parts: Mesh) -> Mesh:
    return join(*parts).placed((0, -0.04, z), pitch=-0.3).on(HEAD)


def _zombie(kit: Kit) -> Mesh:
    skin, shirt, skull = rgb(0x8FD15A), rgb(0xB4508F), (0.26, 0.235, 0.245)
    rags = kit.spike((0.14, 0, 0.38), (0.19, 0, 0.22), 0.06, shirt).radial(7)
    brain = [
        kit.ball((x, y, 0.19), 0.075, rgb(0xFF8FAE))
        for x, y in ((0.07, -0.04), (0.14, 0.02), (0.05, 0.06))
    ]
    tear = shapes.polygon((-0.1, -0.1), (0.02, -0.12), (0, -0.05), (0.06, -0.02), (-0.04, 0.06))
    arm = join(
        kit.limb((0.21, 0, 0.58), (0.23, 0, 0.3), 0.052, skin, 0.066),
        kit.trim(kit.limb((0.21, 0, 0.59), (0.22, 0, 0.5), 0.074, shirt)),
    )
    return join(
        kit.ball((0, 0, 0.47), (0.21, 0.17, 0.22), shirt).on(BODY),
        kit.trim(rags, painted((0.21, 0.17, 0.22), (tear, skin)).placed((0, 0, 0.47))).on(BODY),
        _head(
            0.85,
            kit.ball((0, 0, 0), skull, skin),
            rig.eye(kit, skull, (-0.1, 0.035), 0.072, rgb(0xFFF7B0)),
            rig.eye(kit, skull, (0.105, 0.02), 0.046, rgb(0xFFF7B0)),
            rig.maw(kit, skull, -0.115, (0.1, 0.05), 3),
            kit.trim(*brain, kit.ball((0.255, 0, -0.02), 0.05, skin).symmetric()),
        ),
        rig.arms(arm),
        rig.legs(kit, _HIP, 0.07, rgb(0x4B4A7A), skin),
    )


def _shamble(phase: float) -> Pose:
    return rig.stride(phase, 0.7, 0.04, sway=0.12) | {
        BODY: Move(pitch=0.18),
        HEAD: Move(roll=0.18 + 0.16 * wave(phase, 0.15), pitch=-0.15),
        RIGHT_ARM: Move(pitch=-1.6 + 0.22 * wave(phase), heading=-0.2),
        LEFT_ARM: Move(pitch=-1.45 - 0.22 * wave(phase), heading=0.2),
    }


def _sprinter(kit: Kit) -> Mesh:
    skin, vest, skull = rgb(0xF7D154), rgb(0xFF6A2B), (0.19, 0.23, 0.2)
    crest = [
        kit.spike((0, y, 0.13), (0, y * 1.6 + 0.14, 0.45 - y * 0.5), 0.075, _RED)
        for y in (0, -0.11, 0.11)
    ]
    claws = [
        kit.spike((0.24, 0, 0.25), (0.24 + x, -0.03, 0.1), 0.025, BONE) for x in (-0.05, 0, 0.05)
    ]
    return join(
        kit.ball((0, 0, 0.6), (0.155, 0.13, 0.22), vest).on(BODY),
        _head(
            0.94,
            kit.ball((0, 0, 0), skull, skin),
            crest[0],
            kit.gear(
                *crest[1:], kit.spike((0.16, 0, 0), (0.37, 0.12, 0.12), 0.06, skin).symmetric()
            ),
            rig.glare(kit, skull, (0.08, 0.03), 0.048),
            rig.maw(kit, skull, -0.09, (0.09, 0.045), 5),
            kit.trim(kit.limb((0.02, -0.2, -0.11), (0.07, -0.25, -0.22), 0.028, rgb(0xFF6F91))),
        ),
        rig.arms(join(kit.limb((0.17, 0, 0.72), (0.24, 0, 0.28), 0.042, skin), kit.trim(*claws))),
        rig.legs(kit, (0.085, 0.46), 0.055, skin, WHITE),
    )


def _dash(phase: float) -> Pose:
    return rig.stride(phase, 1.25, 0.12) | {
        BODY: Move(pitch=0.7, heading=0.15 * wave(phase)),
        HEAD: Move(pitch=-0.65),
        RIGHT_ARM: Move(pitch=0.7 + 0.2 * wave(phase), roll=-0.7),
        LEFT_ARM: Move(pitch=0.7 - 0.2 * wave(phase), roll=0.7),
    }


def _brute(kit: Kit) -> Mesh:
    skin, skull, chest = rgb(0xB07BDB), (0.25, 0.23, 0.23), (0.5, 0.38, 0.46)
    pad = join(
        kit.dome((0, 0, 0), (0.26, 0.26, 0.2), GUNMETAL),
        kit.spike((0, 0, 0.15), (0, 0, 0.44), 0.085, BONE),
        kit.trim(kit.spike((0.14, 0, 0.1), (0.32, 0, 0.27), 0.055, BONE).radial(4)),
    ).placed((0.5, 0, 1.15), roll=-0.5)
    arm = join(
        kit.limb((0.52, 0, 1.08), (0.66, -0.05, 0.62), 0.14, skin, 0.18),
        kit.trim(kit.drum((0.63, -0.035, 0.74), (0.645, -0.04, 0.66), 0.195, _LEATHER)),
    )
    nails = kit.spike((0.1, 0, 0.72), (0.3, 0, 0.76), 0.05, STEEL).radial(5)
    club = join(kit.limb((0, 0, -0.1), (0, 0, 0.78), 0.06, rgb(0xB9783C), 0.18), kit.trim(nails))
    belly = painted(chest, (shapes.oval((0, -0.1), (0.17, 0.15), 12), rgb(0xD7B3F0))).placed(
        (0, -0.03, 0.85)
    )
    tusk = kit.spike((0.11, -0.22, -0.13), (0.15, -0.28, 0.04), 0.042, BONE)
    return join(
        join(
            kit.ball((0, 0, 0.85), chest, skin),
            kit.gear(pad.symmetric(), kit.drum((0, 0, 0.42), (0, 0, 0.58), 0.36, _LEATHER, 0.39)),
            kit.trim(belly, kit.ball((0, -0.38, 0.52), (0.1, 0.04, 0.085), GOLD)),
        ).on(BODY),
        _head(
            1.36,
            kit.ball((0, 0, 0), skull, skin),
            rig.glare(kit, skull, (0.095, 0.05), 0.05, rgb(0xFFE14A)),
            kit.gear(
                kit.ball((0, -0.09, -0.14), (0.24, 0.18, 0.11), rgb(0x9160BF)), tusk.symmetric()
            ),
        ).placed((0, -0.14, 0)),
        rig.arms(arm),
        club.placed((-0.68, -0.14, 0.56), pitch=0.75, roll=0.25).on(RIGHT_ARM),
        rig.legs(kit, (0.22, 0.48), 0.14, rgb(0x4A3560), _LEATHER),
    )


def _stomp(phase: float) -> Pose:
    return rig.stride(phase, 0.55, 0.07, sway=0.1) | {
        BODY: Move(pitch=0.12, heading=0.25 * wave(phase)),
        HEAD: Move(heading=-0.2 * wave(phase)),
        RIGHT_ARM: Move(pitch=-0.7 - 0.45 * wave(phase)),
        LEFT_ARM: Move(pitch=0.5 * wave(phase)),
    }


def _riot(kit: Kit) -> Mesh:
    armour, skull = rgb(0x34364A), (0.25, 0.24, 0.24)
    outline = [
        (-0.24, -0.28),
        (0, -0.36),
        (0.24, -0.28),
        (0.27, 0.28),
        (0.18, 0.35),
        (-0.18, 0.35),
        (-0.27, 0.28),
    ]
    if not kit.fine:
        outline = [(-0.23, -0.33), (0.23, -0.33), (0.27, 0.33), (-0.27, 0.33)]
    shield = join(
        kit.slab(outline, 0.06, rgb(0xD5DDEB)),
        sticker((0, -0.036, -0.02), shapes.rectangle((0, 0), (0.46, 0.17)), _RED),
        kit.gear(sticker((0, -0.036, 0.21), shapes.rectangle((0, 0), (0.3, 0.09)), INK)),
        kit.trim(sticker((0, -0.042, -0.02), shapes.star((0, 0), 0.11, 0.05), GOLD)),
    )
    visor = painted(
        skull, (shapes.oval((0, -0.01), (0.185, 0.095), 12 if kit.fine else 5), rgb(0x9BD86A))
    )
    return join(
        kit.gear(kit.ball((0, 0, 0.5), (0.25, 0.19, 0.25), armour)).on(BODY),
        kit.trim(kit.ball((0.25, 0, 0.66), (0.11, 0.12, 0.085), STEEL).symmetric()).on(BODY),
        _head(
            0.95,
            kit.ball((0, 0, 0), skull, armour),
            visor.placed((0, -0.05, 0)),
            kit.gear(rig.glare(kit, skull, (0.08, -0.01), 0.04).placed((0, -0.05, 0))),
            kit.gear(kit.ball((0, 0, 0.25), (0.075, 0.075, 0.09), _RED).glowing()),
            kit.trim(kit.ball((0, -0.13, 0.11), (0.22, 0.19, 0.035), STEEL)),
        ),
        kit.gear(rig.arms(kit.limb((0.26, 0, 0.6), (0.3, -0.1, 0.4), 0.068, armour))),
        shield.placed((0.07, -0.3, 0.44), pitch=-0.18).on(LEFT_ARM),
        kit.limb((-0.32, -0.12, 0.38), (-0.42, -0.24, 0.85), 0.035, INK).on(RIGHT_ARM),
        rig.legs(kit, _HIP, 0.08, armour, INK),
    )


def _march(phase: float) -> Pose:
    return rig.stride(phase, 0.6, 0.05) | {
        BODY: Move(pitch=0.06, heading=0.06 * wave(phase)),
        RIGHT_ARM: Move(pitch=-0.3 + 0.5 * wave(phase * 2)),
        LEFT_ARM: Move(shift=(0, 0, 0.02 * wave(phase * 2))),
    }


def _bomber(kit: Kit) -> Mesh:
    skin, skull = rgb(0xF4EAD5), (0.22, 0.21, 0.21)
    sticks = [
        kit.drum((x, -0.27 + x * x * 2.2, 0.3), (x, -0.24 + x * x * 2.2, 0.64), 0.052, _RED)
        for x in (-0.2, -0.1, 0, 0.1, 0.2)
    ]
    clock = join(
        kit.ball((0, -0.32, 0.47), (0.085, 0.035, 0.085), GOLD),
        sticker((0, -0.36, 0.47), shapes.polygon((-0.012, 0), (0.04, -0.02), (0, 0.06)), INK),
    )
    return join(
        kit.ball((0, 0, 0.46), (0.3, 0.26, 0.27), _RED if not kit.fine else GUNMETAL).on(BODY),
        kit.trim(*sticks, clock, kit.drum((0, -0.03, 0.44), (0, -0.03, 0.5), 0.305, INK)).on(BODY),
        _head(
            0.88,
            kit.ball((0, 0, 0), skull, skin),
            rig.eye(kit, skull, (0.09, 0.02), 0.066, rgb(0xFFB13B)).symmetric(),
            rig.maw(kit, skull, -0.11, (0.11, 0.042), 5),
            kit.gear(kit.dome((0, 0.02, 0.09), (0.21, 0.2, 0.16), _RED, pitch=-0.2)),
            kit.trim(kit.limb((0, 0.04, 0.22), (0.05, 0.08, 0.38), 0.02, _LEATHER)),
            kit.ball((0.06, 0.09, 0.42), 0.09, rgb(0xFFE14A)).glowing().unlined(),
        ),
        rig.arms(kit.limb((0.26, 0, 0.6), (0.3, 0, 0.32), 0.048, skin, 0.062)),
        rig.legs(kit, (0.12, 0.26), 0.062, GUNMETAL, _RED),
    )


def _panic(phase: float) -> Pose:
    return rig.stride(phase, 0.9, 0.11, sway=0.2) | {
        HEAD: Move(roll=-0.22 * wave(phase)),
        RIGHT_ARM: Move(roll=-2.2 + 0.45 * wave(phase * 2)),
        LEFT_ARM: Move(roll=2.2 + 0.45 * wave(phase * 2)),
    }


def _shooter(kit: Kit) -> Mesh:
    poncho, skull = rgb(0x1FA58A), (0.21, 0.2, 0.2)
    hat = [(0.0, 0.09), (0.4, 0.1), (0.19, 0.15), (0.15, 0.33), (0.0, 0.34)]
    gun = join(
        kit.limb((0, 0.05, 0), (0, -0.62, 0), 0.034, GUNMETAL),
        kit.trim(
            kit.block((0, -0.05, -0.02), (0.08, 0.36, 0.1), rgb(0xB06A35)),
            kit.drum((0, -0.05, 0.08), (0, -0.25, 0.08), 0.04, GUNMETAL),
            kit.ball((0, -0.26, 0.08), 0.035, _RED).glowing(),
        ),
    )
    return join(
        kit.turned((0, 0, 0), [(0.33, 0.3), (0.1, 0.76)], poncho).on(BODY),
        kit.trim(kit.turned((0, 0, 0), [(0.318, 0.34), (0.285, 0.41)], GOLD).unlined()).on(BODY),
        _head(
            0.88,
            kit.ball((0, 0, 0), skull, BONE),
            rig.glare(kit, skull, (0.085, 0.01), 0.048, rgb(0xFF5A4A)),
            kit.gear(kit.spike((0, -0.06, -0.06), (0, -0.2, -0.3), 0.18, _RED)),
            kit.turned((0, 0, 0), hat[1:] if kit.coarse else hat, rgb(0x6B4330), pitch=-0.3),
        ),
        kit.gear(rig.arms(kit.limb((0.2, 0, 0.58), (0.14, -0.28, 0.52), 0.052, poncho))),
        gun.placed((-0.12, -0.24, 0.57)).on(RIGHT_ARM),
        rig.legs(kit, _HIP, 0.06, _LEATHER, INK),
    )


def _stalk(phase: float) -> Pose:
    return rig.stride(phase, 0.6, 0.02) | {
        BODY: Move(pitch=0.1, heading=0.2 * wave(phase), shift=(0, 0, -0.03)),
        HEAD: Move(heading=-0.3 * wave(phase)),
    }


def _shoot(phase: float) -> Pose:
    """It kicks at 0, then crouches to aim the next shot."""
    kick, aim = 1 - rig.ramp(phase, 0, 0.25), rig.ramp(phase, 0.5, 0.9)
    return {
        BODY: Move(pitch=0.15 * aim - 0.3 * kick, shift=(0, 0, -0.07 * aim)),
        HEAD: Move(roll=0.25 * aim),
        RIGHT_ARM: Move(pitch=-0.5 * kick - 0.15 * aim),
        RIGHT_LEG: Move(roll=-0.3),
        LEFT_LEG: Move(roll=0.3),
    }


@dataclass(frozen=True)
class _Design:
    build: Callable[[Kit], Mesh]
    skeleton: Skeleton
    gait: Callable[[float], Pose]
    stride_seconds: float
    shadow: float = 0.42
    tricks: tuple[Clip, ...] = ()


_PLAIN = rig.biped(_HIP, _SHOULDER, 0.66)
DESIGNS = {
    "zombie": _Design(_zombie, _PLAIN, _shamble, 0.75),
    "sprinter": _Design(_sprinter, rig.biped((0.085, 0.46), (0.17, 0.72), 0.8), _dash, 0.36),
    "brute": _Design(_brute, rig.biped((0.22, 0.48), (0.52, 1.08), 1.2), _stomp, 1.0, 0.8),
    "riot": _Design(_riot, _PLAIN, _march, 0.7, 0.5),
    "bomber": _Design(_bomber, rig.biped((0.12, 0.26), (0.26, 0.6), 0.7), _panic, 0.45),
    "shooter": _Design(_shooter, _PLAIN, _stalk, 0.8, tricks=(Clip("shoot", 1.3, _shoot),)),
}


def enemy(name: str, *, far: bool = False) -> Model:
    design = DESIGNS[name]
    clips = (
        Clip("run", design.stride_seconds, design.gait),
        Clip("die", 0.9, rig.knocked_down, loops=False),
        *design.tricks,
    )

    def build(kit: Kit) -> Mesh:
        mesh = design.build(kit)
        # In a throng it is the heads that must stand apart, and outlines double the cost.
        return replace(mesh, outline=mesh.outline * (mesh.joints == HEAD)) if kit.coarse else mesh

    meshes = (distant if far else detailed)(build)
    return Model(meshes, design.skeleton, clips, shadow_radius=design.shadow)


def buried_enemy(name: str) -> Model:
    """All that shows of one deep in a throng, for when triangles are scarce: no limbs or line."""
    far = enemy(name, far=True)
    mesh = far.light_mesh
    trunk = np.isin(mesh.joints[mesh.triangles[:, 0]], (BODY, HEAD))
    return replace(
        far, meshes=replace(mesh, triangles=mesh.triangles[trunk]).unlined(), shadow_radius=0
    )
