"""Traffic and parked cars. They face -Y, with their wheels on z = 0."""

import math

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Skeleton,
    join,
    rgb,
    shapes,
    solids,
    wave,
)
from fliperama_models.horizonte.kit import (
    BLUE,
    CHALK,
    CREAM,
    SLATE,
    STEEL,
    TEAL,
    YELLOW,
    Parts,
    modelled,
    on_wall,
    patch,
    slab,
    stripes,
)  # fmt: skip

WHEEL_RADIUS = 0.42
_AXLES = (-1.3, 1.3)
WINDOW, TYRE, TAIL_LIGHT = rgb(0x2F4D73), rgb(0x232735), rgb(0xFF3B3B)


def _axle(y: float, fine: bool) -> Mesh:
    tyre = solids.cylinder(WHEEL_RADIUS, 0.32, TYRE, 12 if fine else 6).placed(roll=math.pi / 2)
    hub = join(
        patch(shapes.oval((0, 0), 0.24, 8 if fine else 4), STEEL),
        stripes(0, 0, 0.4, 0.07, SLATE, 2),
    )
    return join(tyre, on_wall(hub, 1, 0.15)).placed((0.88, y, WHEEL_RADIUS)).symmetric()


def lights(half_length: float, z: float, fine: bool) -> Mesh:
    head = patch(shapes.oval((0.6, z), 0.19, 8 if fine else 4), CHALK).symmetric().lamp()
    tail = stripes([-0.62, 0.62], z, 0.34, 0.16, TAIL_LIGHT).glowing()
    grille, plate = stripes(0, z - 0.03, 0.6, 0.2, SLATE), stripes(0, z - 0.08, 0.5, 0.18, CHALK)
    if fine:  # rims, or the lights are lost on white or red paint
        head = join(head, patch(shapes.oval((0.6, z), 0.24, 8), SLATE, 0.5).symmetric())
        tail = join(tail, stripes([-0.62, 0.62], z, 0.42, 0.24, SLATE, 0.5))
    parts = [
        on_wall(join(head, grille), 0, half_length),
        on_wall(join(tail, plate), 2, half_length),
    ]
    bumpers = [slab((1.95, 0.22, 0.2), STEEL, 0, y, 0.3, 0.05) for y in (-half_length, half_length)]
    return join(*parts, *bumpers * fine)


def on_sides(outline: Mesh, half_width: float) -> Mesh:
    return on_wall(outline, 1, half_width).symmetric()


def hatchback(paint: Color, fine: bool, *, dyed: bool = False) -> Mesh:
    hull = shapes.polygon(
        (-2.05, 0.3), (2.05, 0.3), (2.05, 0.95), (1.8, 1.08), (-1.0, 1.05), (-2.05, 0.9)
    )
    cabin = shapes.polygon((-1.0, 1.0), (1.8, 1.0), (1.35, 1.72), (-0.4, 1.72))
    shell = join(
        solids.extrusion_x(hull, 1.9, paint, 0.12 * fine),
        solids.extrusion_x(cabin, 1.7, paint, 0.1 * fine),
    )
    panes = join(
        patch(shapes.polygon((-0.72, 1.12), (0.35, 1.12), (0.35, 1.6), (-0.32, 1.6)), WINDOW),
        patch(shapes.polygon((0.47, 1.12), (1.52, 1.12), (1.24, 1.6), (0.47, 1.6)), WINDOW),
    )
    return join(
        shell.dyed() if dyed else shell,
        on_sides(panes, 0.85),
        stripes(0, 0, 1.42, 0.68, WINDOW).placed((0, -0.68, 1.385), pitch=-0.695),
        stripes(0, 0, 1.36, 0.56, WINDOW).placed((0, 1.56, 1.385), pitch=-0.559, heading=math.pi),
        lights(2.05, 0.7, fine),
    )


def kombi(paint: Color, fine: bool, *, dyed: bool = False) -> Mesh:
    """The round-nosed van of every Brazilian market, in two tones."""
    lower = solids.extrusion_x(shapes.rectangle((0, 0.8), (4.1, 1)), 1.9, paint, 0.1 * fine)
    roof = shapes.polygon((-2.05, 1.25), (2.05, 1.25), (2, 2.2), (-1.85, 2.2))
    upper = solids.extrusion_x(
        shapes.rounded(roof, 1, cut=0.07) if fine else roof, 1.86, CREAM, 0.1 * fine
    )
    bib = patch(shapes.polygon((-0.8, 1.3), (0, 0.62), (0.8, 1.3)), CREAM, 0.6)
    screen = stripes([-0.4, 0.4], 0, 0.7, 0.52, WINDOW)
    return join(
        lower.dyed() if dyed else lower,
        upper,
        on_sides(stripes([-1.25, -0.35, 0.5, 1.35], 1.72, 0.68, 0.5, WINDOW), 0.93),
        screen.placed((0, -1.955, 1.72), pitch=-0.207),
        screen.placed((0, 2.03, 1.72), heading=math.pi),
        on_wall(bib, 0, 2.05),
        lights(2.05, 0.75, fine),
    )


def _driven(van: bool) -> Model:
    skeleton = Skeleton()
    body = skeleton.add("body", (0, 0, 0.4))
    axles = [
        skeleton.add(name, (0, y, WHEEL_RADIUS))
        for name, y in zip(("front", "rear"), _AXLES, strict=True)
    ]

    def build(light: bool) -> Mesh:
        shell = (kombi if van else hatchback)(WHITE, not light, dyed=True)
        wheels = (_axle(y, not light).on(joint) for y, joint in zip(_AXLES, axles, strict=True))
        return join(shell.on(body), *wheels)

    def roll(phase: float) -> Pose:
        turning = dict.fromkeys(axles, Move(pitch=math.tau * phase))
        return {body: Move(shift=(0, 0, 0.012 * wave(phase))), **turning}

    return Model(build, skeleton, (Clip("roll", 0.4, roll),), shadow_radius=2.0)


def car() -> Model:
    return _driven(van=False)


def minibus() -> Model:
    return _driven(van=True)


def _parked(shell: Mesh, fine: bool) -> Parts:
    """On the road, which is a kerb's height below the pavement. Its lights are off."""
    return [join(shell, *(_axle(y, fine) for y in _AXLES)).lamp(0).placed((0, 0, -0.15))]


@modelled
def parked_car(fine: bool) -> Parts:
    return _parked(hatchback(CHALK, fine), fine)


@modelled
def taxi(fine: bool) -> Parts:
    band = on_sides(stripes(0, 0.84, 3.7, 0.13, BLUE), 0.95)
    return _parked(
        join(hatchback(YELLOW, fine), band, slab((0.6, 0.26, 0.2), CHALK, 0, 0.3, 1.72)), fine
    )


@modelled
def van(fine: bool) -> Parts:
    return _parked(kombi(TEAL, fine), fine)
