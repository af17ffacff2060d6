"""The skeleton, faces and movements that every two-legged figure shares."""

import math

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, Move, Pose, Skeleton, Vector, join, shapes, wave
from fliperama.sim import Floats
from fliperama_models.squadx.kit import BONE, INK, Kit, painted

BODY, HEAD, RIGHT_ARM, LEFT_ARM, RIGHT_LEG, LEFT_LEG = range(1, 7)


def biped(hip: tuple[float, float], shoulder: tuple[float, float], neck: float) -> Skeleton:
    """`hip` and `shoulder` are the x and z of the left ones."""
    skeleton = Skeleton()
    skeleton.add("body", (0, 0, hip[1]))
    skeleton.add("head", (0, 0, neck), BODY)
    for name, (x, z), parent in (("arm", shoulder, BODY), ("leg", hip, 0)):
        skeleton.add(f"{name}_r", (-x, 0, z), parent)
        skeleton.add(f"{name}_l", (x, 0, z), parent)
    return skeleton


def arms(left: Mesh) -> Mesh:
    return join(left.on(LEFT_ARM), left.mirrored().on(RIGHT_ARM))


def legs(kit: Kit, hip: tuple[float, float], radius: float, cloth: Color, boot: Color) -> Mesh:
    x, z = hip
    foot = (radius * 1.12, radius * 1.65, radius * 0.85)
    left = join(
        kit.limb((x, 0, z), (x, 0, radius * 1.5), radius, cloth),
        kit.gear(kit.ball((x, -radius * 0.45, foot[2]), foot, boot)),
    )
    return join(left.on(LEFT_LEG), left.mirrored().on(RIGHT_LEG))


def eye(
    kit: Kit, skull: Vector, at: tuple[float, float], size: float, white: Color = WHITE
) -> Mesh:
    sides = 12 if kit.fine else 4 if kit.coarse else 6
    layers = [(shapes.oval(at, size * 1.2, sides), INK)] * kit.fine + [
        (shapes.oval(at, size, sides), white)
    ]
    if not kit.coarse:
        layers.append((shapes.oval((at[0] * 0.92, at[1]), size * 0.42, sides), INK))
    return painted(skull, *layers).glowing()


def glare(
    kit: Kit,
    skull: Vector,
    at: tuple[float, float],
    size: float,
    white: Color = WHITE,
    brow: Color = INK,
) -> Mesh:
    """A pair of eyes under frowning brows."""
    frown = shapes.moved(
        shapes.polygon((-1.3, 0.15), (1.4, 1.0), (1.3, 1.7), (-1.4, 0.85)), at, scale=size
    )
    lifted = painted(skull, (frown, brow)).placed(scale=1.04)
    return join(eye(kit, skull, at, size, white), kit.gear(lifted)).symmetric()


def maw(kit: Kit, skull: Vector, z: float, size: tuple[float, float], teeth: int) -> Mesh:
    """An open mouth, with teeth that hang and stand in turn."""
    layers: list[tuple[Floats, Color]] = [(shapes.oval((0, z), size, 12 if kit.fine else 6), INK)]
    width = size[0] * 0.9 / teeth
    for number, x in enumerate(np.linspace(-0.62, 0.62, teeth).tolist() if kit.fine else ()):
        root = size[1] * math.sqrt(1 - x * x) * (-1 if number % 2 else 1)
        x *= size[0]
        layers.append((shapes.polygon((x - width, z + root), (x + width, z + root), (x, z)), BONE))
    mouth = painted(skull, layers[0])
    return kit.gear(mouth, *(painted(skull, tooth).placed(scale=1.015) for tooth in layers[1:]))


def stride(phase: float, reach: float, bounce: float, sway: float = 0.0) -> dict[int, Move]:
    swing = wave(phase)
    return {
        0: Move(shift=(0, 0, bounce * abs(wave(phase, 0.25))), roll=sway * swing),
        RIGHT_LEG: Move(pitch=reach * swing),
        LEFT_LEG: Move(pitch=-reach * swing),
    }


def ramp(phase: float, start: float, end: float) -> float:
    """Eases from 0 to 1 between two phases."""
    along = min(1.0, max(0.0, (phase - start) / (end - start)))
    return along * along * (3 - 2 * along)


def knocked_down(phase: float) -> Pose:
    """Thrown on its back, it bounces once, lies a moment and sinks away."""
    flight, gone = min(1.0, phase / 0.35), ramp(phase, 0.7, 1)
    hop = 2.2 * flight * (1 - flight) + 0.1 * math.sin(math.pi * ramp(phase, 0.35, 0.5))
    flung = ramp(phase, 0, 0.2)
    return {
        0: Move(
            pitch=-1.55 * ramp(phase, 0, 0.33),
            shift=(0, 0.6 * flight, hop + 0.16 * flight - 0.45 * gone),
            scale=1 - 0.45 * gone,
        ),
        HEAD: Move(heading=0.7 * flight),
        RIGHT_ARM: Move(roll=-1.9 * flung),
        LEFT_ARM: Move(roll=1.5 * flung),
        RIGHT_LEG: Move(roll=-0.4 * flung, pitch=-0.9 * hop),
        LEFT_LEG: Move(roll=0.3 * flung, pitch=-1.6 * hop),
    }
