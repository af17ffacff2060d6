"""The water and what lies far off in it. Units are dp unless said otherwise."""

import numpy as np

from fliperama.mesh import (
    BLACK,
    WHITE,
    Clip,
    Drawing,
    Gradient,
    Mesh,
    Model,
    Move,
    Pose,
    Shape,
    Skeleton,
    faded,
    mix,
    rgb,
    shapes,
    wave,
)
from fliperama.sim import Stream
from fliperama_models.recife.terrain import TILE_WIDTH, ground, height_at

_DEPTHS = (0.0, 0.17, 0.38, 0.62, 0.85, 1.0)
WATERS = {
    name: tuple(map(rgb, codes))
    for name, codes in {
        "": (0x2FD3D6, 0x17B0CC, 0x0E86BA, 0x0B5CA0, 0x093C7C, 0x072A62),
        "sunset": (0xFFA878, 0xE87F8C, 0xA458A8, 0x5F3F9E, 0x342C7C, 0x201E5E),
        "emerald": (0x7FE6A8, 0x35BF96, 0x0F8F84, 0x0A666E, 0x084658, 0x063044),
        "night": (0x4560C2, 0x2C3F9E, 0x1F2B7C, 0x181E60, 0x12154A, 0x0C0E36),
    }.items()
}
"""Each backdrop's colours at those depths, from the surface (0) to the floor (1)."""

HIDDEN_WATER = 120
"""The far ridge covers at least this much of the bottom, where no water need be drawn."""


def _distant(name: str, top: float, bottom: float, darkness: float) -> Gradient:
    """Distance leaves things only a shade darker than the water at their depth."""
    *_, middle, deep, floor = WATERS[name]
    upper = mix(mix(middle, deep, 0.3), BLACK, darkness)
    return Gradient.vertical(top, upper, bottom, mix(floor, BLACK, darkness))


def water(name: str = "") -> Model:
    """A unit square that hangs from the origin, brightest where the sun comes in."""
    x, depth = np.meshgrid(np.linspace(0, 1, 9), np.linspace(0, 1, 12))
    stops, colors = _DEPTHS, np.array(WATERS[name])
    away_from_sun = 0.12 * (x - 0.36) ** 2
    paint = np.stack([np.interp(depth + away_from_sun, stops, channel) for channel in colors.T], -1)
    sun = np.exp(-((x - 0.3) ** 2) * 14 - depth * 7)[..., None]
    paint += sun * (0.3, 0.14, 0.06, 0)
    return Model(Mesh.color_grid(np.stack([x, -depth], axis=-1), np.minimum(paint, 1)), flat=True)


def blackout() -> Model:
    """A unit square that hangs from the origin."""
    corners = np.array([[(0.0, 0), (1, 0)], [(0, -1), (1, -1)]])
    return Model(Mesh.color_grid(corners, np.tile(BLACK, (4, 1))), flat=True)


def surface() -> Model:
    """One tile of ripples seen from below, hanging from the origin. It drifts by its own width."""
    x = np.linspace(0, TILE_WIDTH, 81)
    edge = -height_at(x, 20, ((6, 5, 0), (11, 3, 1.0)))
    rows = [(0 * x, 0.08), (edge + 2.5, 0.36), (edge, 0.0)]
    points = np.array([np.stack([x, y], axis=1) for y, _ in rows])
    colors = np.array([[rgb(0xE2FFFA, opacity)] * len(x) for _, opacity in rows])
    drifts = (
        Clip("left", 100, lambda phase: {0: Move(shift=(-TILE_WIDTH * phase, 0, 0))}),
        Clip("right", 150, lambda phase: {0: Move(shift=(TILE_WIDTH * (phase - 1), 0, 0))}),
    )
    return Model(Mesh.color_grid(points, colors), clips=drifts, flat=True)


def far_ridge(name: str = "") -> Model:
    """Stacks of rock and an arch."""
    art, waves = Drawing(), ((2, 30, 0.3), (5, 16, 2.2), (9, 7, 0))
    paint = _distant(name, 400, 80, 0.08)
    crag = shapes.polygon(
        (-150, 0),
        (-118, 70),
        (-84, 84),
        (-70, 150),
        (-44, 160),
        (-30, 236),
        (6, 250),
        (22, 196),
        (52, 186),
        (66, 110),
        (104, 92),
        (150, 0),
    )
    for x, scale in ((160, (1.05, 1.0)), (700, (-1.0, 0.5)), (1320, (-0.8, 0.72))):
        art.fill(shapes.moved(shapes.rounded(crag, 2, cut=0.16), (x, 130), scale=scale), paint)
    arch = shapes.polygon(
        (860, 120), (896, 226), (924, 238), (946, 312), (1010, 348), (1060, 338), (1112, 352),
        (1166, 300), (1178, 236), (1214, 214), (1240, 120), (1140, 120), (1128, 232), (1090, 286),
        (1030, 292), (996, 250), (984, 120),
    )  # fmt: skip
    art.fill(shapes.rounded(arch, 2, cut=0.2), paint)
    art.fill(ground(180, waves, 86, 72), paint)
    return Model(art.meshes(), flat=True)


def near_ridge(name: str = "") -> Model:
    """A bank with weed and a wreck on it."""
    level, waves = 122, ((3, 20, 4.0), (7, 10, 1.0), (16, 3, 0))
    art, random = Drawing(), Stream(2, "weed")
    paint = _distant(name, 340, 40, 0.34)
    for piece in _wreck():
        art.fill(shapes.moved(piece, (430, 112), turn=-11), paint)
    for x in (40, 62, 215, 236, 690, 712, 730, 905, 1075, 1098, 1290, 1310, 1334):
        t, height = np.linspace(0, 1, 12), random.uniform(50, 140)
        across = x + 8 * np.sin(t * height / 22 + x) * t
        spine = np.stack([across, height_at(x, level, waves) - 10 + t * height], axis=1)
        art.fill(shapes.stroke(spine, 7, 11, 8, 1), paint)
    return Model(art.fill(ground(level, waves, 42), paint).meshes(), flat=True)


def _wreck() -> list[Shape]:
    hull = shapes.polygon(
        (-135, 96), (-128, 30), (-95, -20), (80, -20), (132, 30), (160, 82),
        (96, 66), (30, 58), (18, 40), (6, 58), (-70, 58), (-74, 90),
    )  # fmt: skip
    sail = shapes.polygon(
        (-72, 172), (-66, 128), (-54, 142), (-44, 112), (-32, 134),
        (-8, 122), (2, 148), (14, 138), (20, 178),
    )  # fmt: skip
    return [
        shapes.rounded(hull, 1, cut=0.08),
        sail,
        shapes.stroke([(-25, 40), (-25, 215)], 8),
        shapes.stroke([(-78, 172), (26, 180)], 5),
        shapes.rectangle((-25, 198), (24, 9), 2),
        shapes.stroke([(70, 50), (70, 140)], 7),
        shapes.stroke([(140, 72), (205, 104)], 5),
        shapes.stroke(shapes.curve((-25, 205), (50, 140), (195, 99)), 1.4),
        shapes.stroke([(-132, 110), (-76, 104)], 3),
        *(shapes.stroke([(x, 88), (x, 106)], 3) for x in (-128, -112, -96, -80)),
    ]


def minnow() -> Model:
    """A speck of a fish for distant schools, one unit long. Too small and dim to aim at."""
    skeleton = Skeleton()
    tail = skeleton.add("tail", (-0.3, 0, 0))
    art = Drawing().fill(shapes.polygon((-0.3, 0), (-0.62, 0.2), (-0.62, -0.2)), WHITE, tail)
    art.fill(shapes.blob((0.62, 0), (0.1, 0.3), (-0.55, 0), (0.1, -0.3))[::3], WHITE)
    swim = Clip("swim", 0.5, lambda phase: {tail: Move(roll=0.4 * wave(phase))})
    return Model(art.meshes(dp_a_unit=12), skeleton, (swim,), flat=True)


def light_shaft() -> Model:
    """Hangs from the origin, one unit long and wide. It widens and dies away downward."""
    across, down = np.meshgrid([-0.5, -0.2, 0.2, 0.5], np.linspace(0, 1, 5))
    colors = np.tile(rgb(0xD2FFF4), (*down.shape, 1))
    colors[..., 3] = (1 - down) ** 1.4 * (0, 1, 1, 0)
    points = np.stack([across * (0.4 + 0.6 * down), -down], axis=-1)

    def waver(phase: float) -> Pose:
        return {
            0: Move(
                roll=0.16 * wave(phase),
                scale=(1 + 0.2 * wave(phase * 2), 1, 1 + 0.1 * wave(phase * 2, 0.3)),
            )
        }

    return Model(Mesh.color_grid(points, colors), clips=(Clip("waver", 19, waver),), flat=True)


def bubble_art() -> Drawing:
    art = Drawing().fill(
        shapes.oval((0, 0), 1, 48), Gradient.vertical(1, faded(WHITE, 0.1), -1, faded(WHITE, 0.32))
    )
    rim = np.vstack(
        [shapes.oval((0, 0), 1, 48), [(1, 0), (0.94, 0)], shapes.oval((0, 0.015), 0.94, 48)[::-1]]
    )
    art.fill(rim, rgb(0xE6FFFF, 0.95))
    return art.fill(
        shapes.moved(shapes.oval((0, 0.6), (0.26, 0.13), 16), turn=40), faded(WHITE, 0.9)
    )
