"""The reef and what grows on it. Units are dp, and each thing stands on the origin."""

import math
from collections.abc import Iterator

import numpy as np

from fliperama.mesh import (
    WHITE,
    Clip,
    Drawing,
    Gradient,
    Model,
    Move,
    Point,
    Pose,
    Shape,
    Skeleton,
    mix,
    rgb,
    shapes,
    wave,
)
from fliperama.sim import Stream
from fliperama_models.recife.terrain import TILE_WIDTH, ground, height_at, rim

REEF_LEVEL = 78
REEF_WAVES = ((2, 17, 1.2), (5, 11, 0.4), (11, 5, 2.0))
SAND_LEVEL = 30
SAND_WAVES = ((3, 9, 2.6), (7, 5, 0.9))


def reef() -> Model:
    art, random = Drawing(), Stream(3, "reef")
    for x in np.linspace(60, TILE_WIDTH - 70, 11) + random.uniforms(11, -30, 30):
        size, y = random.uniform(20, 40), float(height_at(x, REEF_LEVEL, REEF_WAVES))
        boulder = shapes.blob((-1.3, -1), (-1.1, 0.5), (-0.2, 1), (0.9, 0.7), (1.4, -1))
        paint = Gradient.vertical(y + size, rgb(0x14507A), y - 10, rgb(0x0A3058))
        art.fill(shapes.moved(boulder, (x, y - 4), scale=size), paint)
    art.fill(rim(REEF_LEVEL, REEF_WAVES, 3), rgb(0x1B6A8C))
    art.fill(
        ground(REEF_LEVEL, REEF_WAVES, 14), Gradient.vertical(112, rgb(0x0B3A60), 0, rgb(0x04152E))
    )
    art.fill(rim(SAND_LEVEL, SAND_WAVES, 2, 64), rgb(0x14466A))
    art.fill(
        ground(SAND_LEVEL, SAND_WAVES, -4, 64),
        Gradient.vertical(45, rgb(0x082446), -5, rgb(0x030E22)),
    )
    return Model(art.meshes(), flat=True)


def _swaying(art: Drawing, height: float, lean: float, seconds: float) -> Model:
    """A wave travels up a chain of joints, and the drawing bends with it."""
    skeleton, levels = Skeleton(), np.linspace(0, height, 6).tolist()
    links = skeleton.chain("stem", [(0, 0, level) for level in levels[:-1]])

    def sway(phase: float) -> Pose:
        return {link: Move(roll=lean * wave(phase, 0.14 * n)) for n, link in enumerate(links)}

    stops, meshes = dict(zip(levels, [0, *links], strict=True)), art.meshes()
    clip = Clip("sway", seconds, sway)
    return Model(lambda light: meshes(light).bent(2, stops), skeleton, (clip,), flat=True)


def _ribbon(x: float, height: float, lean: float, ripple: float, phase: float) -> Shape:
    t = np.linspace(0, 1, 22)
    across = x + lean * t * t + ripple * np.sin(t * height / 30 + phase) * np.sqrt(t)
    return np.stack([across, t * height - 12], axis=1)


def kelp() -> Model:
    art = Drawing()
    blades = (
        (-10, 175, -30, 1.0, 0x149A6C),
        (12, 205, 30, 3.4, 0x17A873),
        (0, 270, -4, 0, 0x3AD98A),
    )
    for x, height, lean, phase, tip in blades:
        spine = _ribbon(x, height, lean, 9, phase)
        paint = Gradient.vertical(height, rgb(tip), -12, rgb(0x08474A))
        art.fill(shapes.stroke(spine, 6, 16, 19, 18, 13, 2), paint)
        art.fill(shapes.stroke(spine[3:-3], 1, 2.2, 0.6), rgb(0xB8FFC9, 0.22))
    return _swaying(art, 270, 0.085, 5.2)


def sea_grass() -> Model:
    art = Drawing()
    for n, (lean, height) in enumerate(((-34, 58), (36, 64), (-18, 86), (20, 78), (2, 100))):
        paint = Gradient.vertical(
            height, mix(rgb(0x1FA86E), rgb(0x7BE383), n / 4), -12, rgb(0x08474A)
        )
        art.fill(shapes.stroke(_ribbon(lean / 5, height, lean, 2, n)[::3], 5, 8, 6, 1), paint)
    return _swaying(art, 100, 0.1, 3.6)


def _branches(
    start: Point,
    angle: float,
    length: float,
    width: float,
    forks: int,
    spread: float,
    random: Stream,
) -> Iterator[tuple[Shape, Point, int]]:
    """Each limb of a forking coral, its tip, and how many forks are left beyond it."""

    def along(origin: Point, degrees: float) -> Point:
        turn = math.radians(degrees)
        return origin[0] - math.sin(turn) * length / 2, origin[1] + math.cos(turn) * length / 2

    middle = along(start, angle * 1.25)
    tip = along(middle, angle * 0.65)
    yield shapes.stroke(shapes.curve(start, middle, tip, steps=2), width, width * 0.8), tip, forks
    for side in (-1, 1) if forks else ():
        turn, reach = angle + side * spread * random.uniform(0.7, 1.2), random.uniform(0.62, 0.95)
        yield from _branches(tip, turn, length * reach, width * 0.8, forks - 1, spread, random)


def staghorn() -> Model:
    art, paint = Drawing(), Gradient.vertical(105, rgb(0xFF8FA3), -10, rgb(0x6E2A66))
    for limb, tip, forks in _branches((0, -10), 0, 36, 16, 3, 32, Stream(5, "staghorn")):
        art.fill(limb, paint)
        if not forks:
            art.fill(shapes.oval((tip[0] - 0.6, tip[1]), 1.8, 8), rgb(0xFFDDE0))
    return _swaying(art, 110, 0.012, 4.4)


def sea_fan() -> Model:
    art = Drawing()
    angles = np.linspace(12, 168, 46)
    reach = 62 + 4 * np.abs(np.sin(np.radians(angles) * 7)) + 22 * np.sin(np.radians(angles))
    edge = shapes.arc((0, 0), 1, 12, 168, 45) * reach[:, None] * (0.9, 1) + (0, 16)
    art.fill(np.vstack([edge, [(0, 4)]]), Gradient.vertical(105, rgb(0x9B62E8), 0, rgb(0x35297E)))
    vein = Gradient.vertical(100, rgb(0xE0B8FF), -10, rgb(0x43308F))
    for x, y in edge[3::5].tolist():
        art.fill(
            shapes.stroke(
                shapes.curve((0, -8), (x * 0.25, y * 0.4), (x * 0.9, y * 0.92), steps=3),
                5,
                2.4,
                1.2,
            ),
            vein,
        )
    return _swaying(art, 105, 0.035, 4.8)


def brain_coral() -> Model:
    mound = np.vstack(
        [shapes.arc((0, 0), (40, 38), 0, 180, 18), shapes.arc((0, 0), (40, 7), 180, 360, 6)[1:-1]]
    )
    art = Drawing().fill(mound, Gradient.vertical(38, rgb(0x4FD6C2), -7, rgb(0x115672)))
    for radius, folds in ((31, 7), (21, 5), (10, 2)):
        turn = np.linspace(0, 1, 6 * folds)
        path = shapes.arc((0, 0), 1, 10, 170, len(turn) - 1)
        path *= (radius + 2.4 * np.sin(turn * folds * math.tau))[:, None]
        art.fill(shapes.stroke(path, 2.2), rgb(0x0C4C68, 0.6))
    return Model(art.meshes(), flat=True)


def sponges() -> Model:
    art = Drawing()
    for x, height, width, lean in (
        (-17, 52, 19, -12),
        (16, 62, 20, 11),
        (0, 84, 23, -2),
        (7, 34, 17, 5),
    ):
        path = shapes.curve(
            (x * 0.6, -8), (x + lean * 0.3, height / 2), (x + lean, height - width / 3), steps=3
        )
        paint = Gradient.vertical(height, rgb(0xF2825C), -10, rgb(0x5E2A58))
        art.fill(shapes.stroke(path, width * 0.6, width * 0.95, width), paint)
        art.fill(shapes.stroke(path[2:-1] - (width * 0.24, 0), 1, 3), rgb(0xFFD2B0, 0.3))
        art.fill(shapes.oval((x + lean, height - 2), (width * 0.56, 6), 16), rgb(0xFFB48A))
        art.fill(shapes.oval((x + lean, height - 1.5), (width * 0.36, 3.2), 14), rgb(0x5A1F42))
    return _swaying(art, 90, 0.014, 5.0)


def anemone() -> Model:
    art = Drawing()
    for count, length, tip in ((8, 50, rgb(0xC957B8)), (7, 40, rgb(0xFF8AD8))):
        for angle in np.radians(np.linspace(-68, 68, count)):
            dx, dy = math.sin(angle) * length, math.cos(angle * 0.85) * length
            path = shapes.curve(
                (dx * 0.2, 6), (dx * 0.62, 6 + dy * 0.42), (dx * 0.85, 8 + dy), steps=3
            )
            art.fill(shapes.stroke(path, 8, 6, 5), Gradient.vertical(58, tip, 0, rgb(0x5B2A80)))
            art.fill(shapes.oval(path[-1], 3.4, 10), mix(tip, WHITE, 0.55))
    foot = shapes.blob((-24, -10), (-17, 16), (17, 16), (24, -10))
    art.fill(foot, Gradient.vertical(16, rgb(0x7C3596), -10, rgb(0x2C1F5E)))
    return _swaying(art, 60, 0.09, 3.1)


def sea_lily() -> Model:
    """It opens as the reef blooms. Its petals are pale, to take any tint."""
    art, head = Drawing(), (4.0, 78.0)
    green = Gradient.vertical(80, rgb(0xA8F0C8), -10, rgb(0x2A6A70))
    art.fill(shapes.stroke(shapes.curve((0, -12), (-7, 30), head, steps=4), 6, 4), green)
    for y, turn in ((18, 55), (34, -50)):
        art.fill(shapes.moved(shapes.oval((0, 13), (5, 14), 10), (-5, y), turn=turn), green)
    for length, twist, shade in ((17, 0, rgb(0xC9C2DE)), (12, 22.5, WHITE)):
        for turn in range(0, 360, 45):
            petal = shapes.oval((0, length), (6.5, length * 0.75), 10)
            art.fill(shapes.moved(petal, head, turn=turn + twist), shade)
    art.fill(shapes.oval(head, 8, 12), rgb(0x8A6A9E)).fill(shapes.oval(head, 5, 10), rgb(0xFFF3B0))
    return _swaying(art, 108, 0.06, 3.3)


def sea_plume() -> Model:
    """A tall feather of polyps that the bloom raises. Pale, to take any tint."""
    art, spine = Drawing(), _ribbon(0, 190, 10, 5, 0)
    for n, (x, y) in enumerate(spine[3:].tolist()):
        reach, side = 30 * math.sin(0.5 + n * 0.135), 1 if n % 2 else -1
        barb = shapes.curve(
            (x, y), (x + side * reach * 0.7, y + 6), (x + side * reach, y + 20), steps=2
        )
        art.fill(shapes.stroke(barb, 4, 7, 5), mix(rgb(0x7F7FB0), rgb(0xE6E0F5), n / 18))
        art.fill(shapes.oval(barb[-1], 4, 8), WHITE)
    art.fill(shapes.stroke(spine[::3], 7, 3), Gradient.vertical(190, WHITE, -12, rgb(0x4F5A8C)))
    return _swaying(art, 200, 0.07, 4.1)


def starfish() -> Model:
    art = Drawing().fill(
        shapes.rounded(shapes.star((0, 6), 21, 8), 2, cut=0.22),
        Gradient.vertical(24, rgb(0xF0606E), -12, rgb(0x9C3358)),
    )
    for radius, size in ((6, 1.4), (11, 1.0)):
        for spot in shapes.arc((0, 6), radius, 90, 378, 4):
            art.fill(shapes.oval(spot, size, 6), rgb(0xFFD9C2, 0.85))
    return Model(art.meshes(), flat=True)


def scallop_art() -> Drawing:
    art, shade = Drawing(), rgb(0xC4708F)
    art.fill(shapes.rounded(np.array([(-8.0, -4), (8, -4), (5, 4), (-5, 4)]), 2), shade)
    for turn in (-58, 58, -30, 30, 0):
        rib = shapes.moved(
            shapes.stroke([(0, 0), (0, 9), (0, 17 - abs(turn) / 22)], 2, 7, 10), turn=turn
        )
        art.outlined([rib], Gradient.vertical(22, rgb(0xFFEFE2), 0, rgb(0xF5AFAF)), shade, 0.7)
    return art


def scallop() -> Model:
    return Model(scallop_art().meshes(), flat=True)
