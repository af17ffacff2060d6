"""The four creatures. They face right, and one unit is the body's radius."""

import colorsys
import copy
from collections.abc import Callable
from dataclasses import replace
from functools import cache

import numpy as np

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Drawing,
    Gradient,
    Model,
    Move,
    Point,
    Pose,
    Shape,
    Skeleton,
    faded,
    rgb,
    shapes,
    wave,
)

LINE = 0.065
PUPIL = rgb(0x0B1730)
SHINE = faded(WHITE, 0.4)

Swimming = Callable[[float], dict[int, Move]]
"""A pose from the phase of one stroke."""


class Creature:
    """A drawing with its joints, from which come both the model and the legend's icon."""

    def __init__(self, ink: Color) -> None:
        self.ink = ink
        self.art = Drawing()
        self.skeleton = Skeleton()
        self._eye = 0

    def joint(self, name: str, pivot: Point, parent: int = 0) -> int:
        return self.skeleton.add(name, (pivot[0], 0, pivot[1]), parent)

    def line(self, path: list[Point], width: float, color: Color, joint: int = 0) -> None:
        self.art.fill(shapes.stroke(shapes.curve(*path, steps=4), width), color, joint)

    def eye(self, at: Point, radius: float, parent: int = 0) -> None:
        x, y = at
        self._eye = joint = self.joint("eye", at, parent)
        self.art.outlined([shapes.oval(at, radius, 20)], WHITE, self.ink, LINE * 0.6, joint)
        self.art.fill(shapes.oval((x + radius * 0.2, y), radius * 0.64, 18), PUPIL, joint)
        self.art.fill(
            shapes.oval((x + radius * 0.4, y + radius * 0.28), radius * 0.24, 10), WHITE, joint
        )

    def swimming(self, stroke_seconds: float, swim: Swimming) -> "Creature":
        def four_strokes_and_a_blink(phase: float) -> Pose:
            openness = min(1.0, 0.1 + abs(phase - 0.5) * 32)
            return swim(phase * 4) | {self._eye: Move(scale=(1, 1, openness))}

        def startled(phase: float) -> Pose:
            return swim(phase) | {self._eye: Move(scale=1.3)}

        self._clips = (
            Clip("swim", 4 * stroke_seconds, four_strokes_and_a_blink),
            Clip("caught", 0.22, startled),
        )
        return self

    def recolored(self, degrees: float) -> "Creature":
        """The same creature with every hue turned by so much."""

        def turned(color: Color) -> Color:
            hue, lightness, saturation = colorsys.rgb_to_hls(*color[:3])
            return *colorsys.hls_to_rgb((hue + degrees / 360) % 1, lightness, saturation), color[3]

        other = copy.copy(self)
        other.art = Drawing()
        for fill in self.art.fills:
            paint = fill.paint
            if isinstance(paint, Gradient):
                start, end = turned(paint.start_color), turned(paint.end_color)
                paint = replace(paint, start_color=start, end_color=end)
            else:
                paint = turned(paint)
            other.art.fill(fill.shape, paint, fill.joint)
        return other

    def model(self) -> Model:
        return Model(self.art.meshes(dp_a_unit=32), self.skeleton, self._clips, flat=True)


def _fish(
    fish: Creature,
    body: Shape,
    skin: tuple[Color, Color],
    fins: tuple[Color, Color],
    dorsal: Shape,
    stripes: list[tuple[Shape, Color]],
) -> Creature:
    art, ink = fish.art, fish.ink
    tail, back = fish.joint("tail", (-0.7, 0)), fish.joint("dorsal", (0.3, 0.5))
    belly, side = fish.joint("pelvic", (0.15, -0.55)), fish.joint("pectoral", (0.28, -0.2))
    fin_paint, ray = Gradient.vertical(0.7, fins[0], -0.7, fins[1]), faded(ink, 0.28)

    tail_fin = shapes.polygon((-0.55, 0), (-1.52, 0.74), (-1.32, 0), (-1.52, -0.74))
    art.outlined([shapes.rounded(tail_fin, 3, cut=0.14)], fin_paint, ink, LINE, tail)
    for spread in (-0.36, 0, 0.36):
        art.fill(
            shapes.stroke([(-0.95, spread * 0.35), (-1.24 - abs(spread) * 0.1, spread)], 0.05),
            ray,
            tail,
        )
    art.outlined([dorsal], fin_paint, ink, LINE, back)
    pelvic = shapes.blob((0.35, -0.5), (0.05, -0.98), (-0.42, -1.02), (-0.25, -0.45))
    art.outlined([pelvic], fins[1], ink, LINE, belly)

    art.outlined([body], Gradient.vertical(0.7, skin[0], -0.7, skin[1]), ink, LINE)
    for stripe, color in stripes:
        art.fill(shapes.within(stripe, body), color)
    art.fill(shapes.within(shapes.oval((0.1, -1.12), (1.5, 0.72)), body), faded(ink, 0.14))
    art.fill(shapes.stroke(shapes.arc((0.2, 0), (0.86, 0.59), 68, 132, 8), 0.05, 0.11, 0.04), SHINE)

    pectoral = shapes.blob((0.42, -0.12), (-0.12, 0.02), (-0.3, -0.5), (0.15, -0.46))
    art.outlined([pectoral], fin_paint, ink, LINE * 0.7, side)
    art.fill(shapes.oval((0.72, -0.24), (0.14, 0.09), 12), rgb(0xFF6B8B, 0.55))
    fish.line([(0.92, -0.2), (1.03, -0.27), (1.16, -0.22)], 0.055, ink)
    fish.eye((0.76, 0.16), 0.245)

    def swim(phase: float) -> dict[int, Move]:
        return {
            0: Move(scale=(1 + 0.02 * wave(phase), 1, 1 - 0.02 * wave(phase))),
            tail: Move(roll=0.24 * wave(phase), scale=(0.92 + 0.1 * wave(phase, 0.25), 1, 1)),
            back: Move(roll=0.06 * wave(phase, 0.2)),
            belly: Move(roll=0.14 * wave(phase, 0.35)),
            side: Move(roll=0.4 * wave(phase, 0.5)),
        }

    return fish.swimming(0.62, swim)


def _band(x: float, width: float, bow: float) -> Shape:
    return shapes.stroke(
        shapes.curve((x - bow, 1), (x + bow * 0.4, 0), (x - bow, -1), steps=5), width
    )


@cache
def bluefish_design() -> Creature:
    return _fish(
        Creature(rgb(0x0A1F5C)),
        body=shapes.oval((0.2, 0), (1.05, 0.74), 36),
        skin=(rgb(0x6BD8FF), rgb(0x2B7BFF)),
        fins=(rgb(0xB5F3FF), rgb(0x55BFFF)),
        dorsal=shapes.blob((0.8, 0.4), (0.25, 1.02), (-0.62, 1.2), (-0.42, 0.75), (-0.75, 0.2)),
        stripes=[
            (_band(-0.22, 0.42, 0.16), rgb(0x1845C8)),
            (_band(-0.22, 0.2, 0.16), rgb(0xD9FAFF)),
        ],
    )


@cache
def clownfish_design() -> Creature:
    ink, cream = rgb(0x4A1A08), rgb(0xFFF8E8)
    bands = [(0.3, 0.27, 0.2), (-0.42, 0.25, -0.12)]
    return _fish(
        Creature(ink),
        body=shapes.oval((0.2, 0), (1.07, 0.72), 36),
        skin=(rgb(0xFFBE2E), rgb(0xFF6E14)),
        fins=(rgb(0xFFD34D), rgb(0xFF8A1E)),
        dorsal=shapes.blob(
            (0.8, 0.4),
            (0.55, 1.0),
            (0.05, 1.05),
            (-0.12, 0.72),
            (-0.5, 0.98),
            (-0.82, 0.62),
            (-0.6, 0.2),
        ),
        stripes=[
            (_band(x, width + edge, -bow), color)
            for x, width, bow in bands
            for edge, color in ((0.1, ink), (0, cream))
        ],
    )


@cache
def turtle_design() -> Creature:
    turtle = Creature(rgb(0x08301F))
    art, ink = turtle.art, turtle.ink
    skin, far_skin = Gradient.vertical(0.6, rgb(0xA6F078), -0.9, rgb(0x4FC45C)), rgb(0x3FA356)
    freckle = rgb(0x2E9449, 0.55)
    paddle = shapes.blob((0.24, 0.14), (0.22, -0.5), (-0.62, -0.98), (-0.22, -0.35), (-0.24, 0.12))

    def flipper(name: str, at: Point, size: float, turn: float, near: bool) -> int:
        joint = turtle.joint(name, at)
        art.outlined(
            [shapes.moved(paddle, at, scale=size, turn=turn)],
            skin if near else far_skin,
            ink,
            LINE * 0.8,
            joint,
        )
        for spot in ((0.02, -0.3), (-0.13, -0.52)) if near else ():
            art.fill(
                shapes.moved(shapes.oval(spot, 0.06, 8), at, scale=size, turn=turn), freckle, joint
            )
        return joint

    far_front = flipper("far_front", (0.62, -0.18), 0.85, 38, near=False)
    far_back = flipper("far_back", (-0.5, -0.22), 0.62, 12, near=False)
    art.outlined([shapes.blob((-0.9, 0.05), (-1.5, -0.14), (-0.9, -0.32))], skin, ink, LINE * 0.8)

    head = turtle.joint("head", (0.6, 0))
    neck = shapes.stroke([(0.5, -0.08), (0.98, 0.16)], 0.42)
    art.outlined([neck, shapes.oval((1.06, 0.24), (0.42, 0.37))], skin, ink, LINE * 0.8, head)
    art.fill(shapes.oval((1.02, 0.07), (0.1, 0.065), 12), rgb(0xFF8A7A, 0.6), head)
    turtle.line([(1.17, 0.09), (1.28, 0.04), (1.41, 0.1)], 0.045, ink, head)
    turtle.eye((1.13, 0.33), 0.165, head)

    art.outlined([shapes.oval((-0.12, -0.2), (0.86, 0.3))], rgb(0xF3E3A0), ink, LINE * 0.8)
    shell = np.vstack(
        [
            shapes.arc((-0.14, -0.04), (0.96, 0.8), 0, 180, 20),
            shapes.arc((-0.14, -0.04), (0.96, 0.22), 180, 360)[1:-1],
        ]
    )
    art.outlined(
        [shell], Gradient.vertical(0.8, rgb(0x17703F), -0.2, rgb(0x0D5233)), ink, LINE * 0.8
    )
    plates, plate_paint = (
        shapes.grown(shell, -0.07),
        Gradient.vertical(0.8, rgb(0x3DAE5C), -0.1, rgb(0x1F8046)),
    )
    for centre in (
        (-0.14, 0.27),
        (-0.68, 0.12),
        (0.4, 0.12),
        (-0.56, 0.66),
        (0.28, 0.66),
        (-0.14, 0.83),
    ):
        art.fill(
            shapes.within(
                shapes.rounded(shapes.oval(centre, (0.29, 0.27), 6), 2, cut=0.15), plates
            ),
            plate_paint,
        )
    rim = shapes.stroke(shapes.arc((-0.14, 0), (0.95, 0.2), 190, 350), 0.17)
    art.outlined([rim], rgb(0x7CC95A), ink, LINE * 0.6)
    art.fill(
        shapes.stroke(shapes.arc((-0.14, -0.04), (0.8, 0.68), 100, 145, 8), 0.04, 0.09, 0.03), SHINE
    )

    near_front = flipper("near_front", (0.36, -0.27), 0.98, 0, near=True)
    near_back = flipper("near_back", (-0.72, -0.27), 0.64, -30, near=True)

    def swim(phase: float) -> dict[int, Move]:
        return {
            head: Move(roll=0.06 * wave(phase, 0.3), shift=(0.025 * wave(phase, 0.2), 0, 0)),
            near_front: Move(roll=0.5 * wave(phase) - 0.1),
            far_front: Move(roll=0.4 * wave(phase, 0.1)),
            near_back: Move(roll=0.3 * wave(phase, 0.4)),
            far_back: Move(roll=0.3 * wave(phase, 0.55)),
        }

    return turtle.swimming(1.3, swim)


@cache
def seahorse_design() -> Creature:
    horse = Creature(rgb(0x5A3105))
    art, ink = horse.art, horse.ink
    yellow, orange = Gradient.vertical(1.4, rgb(0xFFF27A), -1.4, rgb(0xFFC01E)), rgb(0xFF8F2B)
    head, fin = horse.joint("head", (-0.1, 0.55)), horse.joint("fin", (-0.3, -0.05))
    tail = horse.joint("tail", (-0.12, -0.6))

    fan = shapes.blob((-0.15, 0.1), (-0.9, 0.52), (-1.05, -0.05), (-0.85, -0.55), (-0.15, -0.25))
    art.outlined([fan], rgb(0xFFB057), ink, LINE, fin)
    for y in (0.18, -0.03, -0.24):
        art.fill(shapes.stroke([(-0.5, y * 0.5 - 0.02), (-0.8, y)], 0.05), faded(ink, 0.3), fin)
    for turn in (-8, 32, 72):
        spike = shapes.rounded(shapes.polygon((-0.2, 0.35), (0, 0.84), (0.2, 0.35)), 2, cut=0.2)
        art.outlined([shapes.moved(spike, (0, 0.88), turn=turn)], orange, ink, LINE, head)
    snout = shapes.stroke([(0.3, 0.8), (0.62, 0.72), (0.86, 0.69)], 0.34, 0.22, 0.3)
    art.outlined([snout], orange, ink, LINE, head)

    trunk = shapes.curve((-0.12, 0.7), (-0.06, 0.3), (0.06, -0.15), (-0.12, -0.62), steps=5)
    curl = shapes.curve(
        (-0.12, -0.62),
        (-0.26, -1.05),
        (-0.06, -1.42),
        (0.32, -1.42),
        (0.42, -1.12),
        (0.2, -1.03),
        steps=4,
    )
    body = shapes.stroke(trunk, 0.5, 0.72, 0.98, 0.86, 0.5)
    parts = (
        (shapes.stroke(curl, 0.48, 0.33, 0.24, 0.18, 0.13), tail),
        (body, 0),
        (shapes.oval((0, 0.88), 0.5), head),
    )
    for shape, joint in parts:
        art.fill(shapes.grown(shape, LINE), ink, joint)
    for shape, joint in parts:
        art.fill(shape, yellow, joint)

    belly = shapes.oval((0.25, -0.1), (0.24, 0.42), 20)
    art.fill(belly, rgb(0xFFFAD0))
    for y in (0.12, -0.1, -0.32):
        art.fill(
            shapes.within(shapes.stroke([(0, y + 0.03), (0.55, y - 0.03)], 0.05), belly),
            rgb(0xF0A92A),
        )
    for spot in ((-0.2, 0.1), (-0.22, -0.2), (-0.2, -0.5)):
        art.fill(shapes.oval(spot, 0.055, 8), faded(orange, 0.7))
    art.fill(
        shapes.stroke(shapes.arc((0, 0.88), 0.38, 105, 165, 6), 0.04, 0.1, 0.04),
        faded(WHITE, 0.7),
        head,
    )
    art.fill(shapes.oval((0.03, 0.6), (0.13, 0.08), 12), rgb(0xFF6B5B, 0.55), head)
    horse.eye((0.14, 0.94), 0.21, head)

    def swim(phase: float) -> dict[int, Move]:
        return {
            head: Move(roll=0.09 * wave(phase, 0.2)),
            fin: Move(scale=(0.82 + 0.2 * wave(phase * 2), 1, 1), roll=0.1 * wave(phase * 2, 0.25)),
            tail: Move(roll=0.2 * wave(phase)),
        }

    return horse.swimming(0.9, swim)


DESIGNS = {
    "bluefish": bluefish_design,
    "clownfish": clownfish_design,
    "turtle": turtle_design,
    "seahorse": seahorse_design,
}
HUES = {
    "bluefish": {"violet": 55, "lime": -125},
    "clownfish": {"ruby": -32, "gold": 17},
    "turtle": {"lagoon": 55, "cherry": -150},
    "seahorse": {"rose": -85, "mint": 105},
}
"""Each species' other colours, in degrees from its own."""


def design(species: str, color: str = "") -> Creature:
    return DESIGNS[species]().recolored(HUES[species][color]) if color else DESIGNS[species]()


def creature(species: str, color: str = "") -> Model:
    return design(species, color).model()
