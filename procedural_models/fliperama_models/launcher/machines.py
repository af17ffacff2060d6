"""The hall's machines. Their bodies are dyed, and their lights glow."""

import math

import numpy as np

from fliperama.mesh import (
    WHITE,
    Clip,
    Color,
    Mesh,
    Model,
    Move,
    Pose,
    Shape,
    Skeleton,
    join,
    rgb,
    shapes,
    solids,
    wave,
)

CASE = rgb(0x2A2148)
STEEL = rgb(0xB9B6DC)
PINK, CYAN, GOLD, LIME = rgb(0xFF5DA8), rgb(0x5CE8FF), rgb(0xFFD84A), rgb(0x8CF56E)


def lit(shape: Shape, color: Color, layer: int = 0) -> Mesh:
    """A glowing patch. Higher layers lie in front."""
    return solids.decal(shape, color).glowing().placed((0, -0.006 * layer, 0))


def _marquee(width: float) -> Mesh:
    sign = lit(shapes.rectangle((0, 0), (width, 0.22), 0.04), WHITE).with_gradient(
        2, rgb(0xFFB23E), rgb(0xFFF4B8)
    )
    stars = (
        lit(shapes.star((x * width, 0), size, size * 0.45), rgb(0xE8365D), 1)
        for x, size in ((-0.28, 0.06), (0, 0.095), (0.28, 0.06))
    )
    return join(sign, *stars)


def cabinet() -> Model:
    skeleton = Skeleton()
    monster, ship = skeleton.add("monster", (0, 0, 0)), skeleton.add("ship", (0, 0, 0))
    stick = skeleton.add("stick", (-0.22, -0.48, 0.92))
    flank = shapes.polygon(
        (0.42, 0),
        (0.42, 2.12),
        (-0.42, 2.16),
        (-0.46, 1.84),
        (-0.24, 1.72),
        (-0.34, 1.06),
        (-0.66, 0.94),
        (-0.66, 0.76),
        (-0.42, 0.66),
        (-0.42, 0),
    )
    core = shapes.polygon(
        (0.4, 0),
        (0.4, 2.08),
        (-0.38, 2.1),
        (-0.38, 1.82),
        (-0.1, 1.76),
        (-0.26, 0.96),
        (-0.62, 0.89),
        (-0.62, 0.78),
        (-0.36, 0.68),
        (-0.36, 0),
    )
    side = solids.extrusion_x(flank, 0.09, WHITE, 0.02).placed((0.5, 0, 0)).dyed()
    glass = lit(shapes.rectangle((0, 0), (0.78, 0.62), 0.07), WHITE).with_gradient(
        2, rgb(0x1B6BE0), rgb(0x171560)
    )
    critter = shapes.blob((-0.15, -0.1), (-0.16, 0.13), (0.16, 0.13), (0.15, -0.1))[::3] + (0, 0.13)
    screen = join(
        glass,
        *(
            lit(shapes.oval(spot, 0.012, 4), WHITE, 1)
            for spot in ((-0.3, 0.2), (0.28, 0.05), (-0.2, -0.08), (0.3, 0.24))
        ),
        join(
            lit(critter, LIME, 2),
            *(lit(shapes.oval((x, 0.16), (0.02, 0.035), 6), CASE, 3) for x in (-0.05, 0.05)),
        ).on(monster),
        join(
            lit(shapes.polygon((0, -0.1), (-0.1, -0.25), (0, -0.22), (0.1, -0.25)), WHITE, 2),
            lit(shapes.rectangle((0, -0.03), (0.02, 0.08)), GOLD, 2),
        ).on(ship),
    )
    lever = join(
        solids.cylinder(0.018, 0.14, STEEL, 5),
        solids.sphere(0.055, rgb(0xFF4560), 8).placed((0, 0, 0.09)),
    )
    buttons = (
        solids.dome((0.05, 0.05, 0.035), color, 7).glowing().placed((x, -0.47, 0.92))
        for x, color in ((0.04, GOLD), (0.18, CYAN), (0.32, PINK))
    )
    coin_door = join(
        solids.decal(shapes.rectangle((0, 0.36), (0.42, 0.42), 0.04), rgb(0x463C74)),
        *(lit(shapes.rectangle((x, 0.44), (0.08, 0.11)), rgb(0xFF8A3C), 1) for x in (-0.09, 0.09)),
    )
    mesh = join(
        side,
        side.mirrored(),
        solids.extrusion_x(core, 0.94, CASE, 0),
        solids.decal(shapes.rectangle((0, 0.835), (0.92, 0.09)), WHITE)
        .dyed()
        .glowing()
        .placed((0, -0.625, 0)),
        screen.placed((0, -0.195, 1.37), pitch=-0.197),
        _marquee(0.86).placed((0, -0.39, 1.96)),
        lever.placed((-0.22, -0.48, 0.98)).on(stick),
        *buttons,
        coin_door.placed((0, -0.366, 0)),
    )

    def attract(phase: float) -> Pose:
        return {
            monster: Move(shift=(0.2 * wave(phase), 0, 0)),
            ship: Move(shift=(0.24 * wave(phase, 0.12), 0, 0)),
            stick: Move(roll=0.3 * wave(phase * 3)),
        }

    return Model(mesh, skeleton, (Clip("attract", 3.2, attract),), shadow_radius=0.95)


def pinball() -> Model:
    skeleton = Skeleton()
    ball = skeleton.add("ball", (0, 0, 0))
    slope = 0.19
    field = join(
        lit(shapes.rectangle((0, 0), (0.78, 1.42)), WHITE).with_gradient(
            2, rgb(0x5528B8), rgb(0x1D9AE0)
        ),
        lit(shapes.star((0, -0.12), 0.2, 0.09), GOLD, 1),
        *(
            lit(shapes.stroke([(x * 0.26, -0.48), (x * 0.07, -0.58)], 0.07, 0.04), WHITE, 1)
            for x in (-1, 1)
        ),
    ).placed(pitch=-math.pi / 2)
    bumpers = (
        join(
            solids.cylinder(0.06, 0.08, WHITE, 7),
            solids.dome((0.1, 0.1, 0.06), color, 8).glowing().placed((0, 0, 0.04)),
        ).placed((x, y, 0.04))
        for x, y, color in ((-0.2, 0.42, PINK), (0.2, 0.42, LIME), (0, 0.18, GOLD))
    )
    table = join(
        solids.box((0.94, 1.6, 0.32), WHITE, 0.04).dyed().placed((0, 0, -0.165)),
        field,
        *bumpers,
        solids.sphere(0.04, WHITE, 6).placed((0, -0.1, 0.05)).on(ball),
    )
    backglass = join(
        lit(shapes.rectangle((0, 0.03), (0.8, 0.72), 0.05), WHITE).with_gradient(
            2, rgb(0xFF6A88), rgb(0x4B2BC0)
        ),
        lit(shapes.oval((0, 0.06), 0.22, 16), GOLD, 1),
        lit(
            shapes.polygon(
                (0.05, 0.3), (-0.12, 0.02), (-0.01, 0.02), (-0.05, -0.18), (0.12, 0.1), (0.01, 0.1)
            ),
            CASE,
            2,
        ),
        lit(shapes.rectangle((0, -0.25), (0.56, 0.09)), CASE, 1),
        *(
            lit(shapes.rectangle((x, -0.25), (0.05, 0.055)), rgb(0xFF8A3C), 2)
            for x in np.linspace(-0.2, 0.2, 5)
        ),
    )
    head = join(solids.box((1, 0.24, 0.92), WHITE, 0.05).dyed(), backglass.placed((0, -0.125, 0)))
    legs = (
        solids.cylinder(0.035, 0.7 + y * 0.2, STEEL, 6, 0.055).placed((x, y, 0.35 + y * 0.1))
        for x in (-0.4, 0.4)
        for y in (-0.66, 0.66)
    )
    mesh = join(table.placed((0, 0, 0.96), pitch=slope), head.placed((0, 0.78, 1.56)), *legs)

    def attract(phase: float) -> Pose:
        far = 0.36 * wave(phase * 2, 0.1)
        return {ball: Move(shift=(0.28 * wave(phase * 3), far, far * math.tan(slope)))}

    return Model(mesh, skeleton, (Clip("attract", 4, attract),), shadow_radius=1.05)


def claw_machine() -> Model:
    skeleton = Skeleton()
    claw = skeleton.add("claw", (0, 0, 2))
    posts = (
        solids.cylinder(0.035, 1.1, STEEL, 6).placed((x, y, 1.4))
        for x in (-0.52, 0.52)
        for y in (-0.42, 0.42)
    )

    def toy(x: float, y: float, z: float, color: Color) -> Mesh:
        ear = solids.sphere(0.06, color, 5).placed((0.11, 0, 0.13))
        eye = solids.decal(shapes.oval((0.055, 0.02), 0.02, 6), CASE).placed((0, -0.155, 0))
        return join(solids.sphere(0.16, color, 9), ear, ear.mirrored(), eye, eye.mirrored()).placed(
            (x, y, z), roll=x
        )

    finger = solids.extrusion(
        shapes.stroke([(0.03, 0), (0.13, -0.1), (0.07, -0.22)], 0.035)[::2], 0.04, STEEL
    )
    grab = join(
        solids.cylinder(0.012, 0.4, STEEL, 4).placed((0, 0, 0.2)),
        solids.sphere(0.06, GOLD, 7),
        finger,
        finger.mirrored(),
    )
    mesh = join(
        solids.box((1.2, 1, 0.86), WHITE, 0.06).dyed().placed((0, 0, 0.43)),
        solids.box((1.24, 1.04, 0.36), WHITE, 0.07).dyed().placed((0, 0, 2.1)),
        _marquee(1).placed((0, -0.526, 2.1)),
        lit(shapes.rectangle((0, 1.4), (1.04, 1.1)), WHITE)
        .with_gradient(2, rgb(0x7A52D6), rgb(0xB9F4FF))
        .placed((0, 0.43, 0)),
        solids.decal(shapes.rectangle((-0.24, 0.34), (0.4, 0.36), 0.05), CASE).placed(
            (0, -0.506, 0)
        ),
        lit(shapes.oval((0.28, 0.56), 0.08, 10), GOLD).placed((0, -0.506, 0)),
        *posts,
        toy(-0.3, -0.2, 1, GOLD),
        toy(0.04, -0.24, 1, CYAN),
        toy(0.34, -0.12, 1, LIME),
        toy(-0.1, 0.1, 1.16, PINK),
        grab.placed((0, -0.05, 1.66)).on(claw),
    )

    def attract(phase: float) -> Pose:
        return {claw: Move(shift=(0.28 * wave(phase), 0, 0), roll=0.12 * wave(phase * 3))}

    return Model(mesh, skeleton, (Clip("attract", 6, attract),), shadow_radius=1.1)
