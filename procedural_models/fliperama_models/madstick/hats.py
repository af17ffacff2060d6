"""The hero's hats and masks, each about the centre of his head. A tint dyes them."""

import math

from fliperama.mesh import WHITE, Model, join, rgb, shapes, solids
from fliperama_models.madstick.figures import INK, RED, both_sides

_BONE = rgb(0xF4EBD0)


def top_hat() -> Model:
    crown = solids.cylinder(0.18, 0.46, WHITE, 12, 0.21).placed((0, 0, 0.4))
    brim = solids.cylinder(0.34, 0.04, WHITE, 12).placed((0, 0, 0.17))
    band = solids.cylinder(0.192, 0.09, RED, 12).unlined().placed((0, 0, 0.24))
    return Model(join(join(crown, brim).dyed(), band).placed(roll=0.12))


def lampiao() -> Model:
    """The half-moon of leather that the outlaws of the backlands wore."""
    moon = shapes.polygon(*shapes.arc((0, 0.12), (0.52, 0.46), 0, 180, 10).tolist())
    stars = (
        solids.decal(shapes.star((x, z), 0.09, 0.04), rgb(0xFFD24D)).placed((0, -0.16, 0))
        for x, z in ((-0.27, 0.26), (0, 0.38), (0.27, 0.26))
    )
    return Model(join(solids.extrusion(moon, 0.3, WHITE).dyed(), both_sides(join(*stars))))


def viking() -> Model:
    path = shapes.stroke([(0.18, 0.16), (0.42, 0.26), (0.44, 0.58)], 0.15, 0.1, 0.01)
    horn = solids.extrusion(path, 0.1, _BONE)
    cap = solids.dome((0.245, 0.245, 0.22), WHITE, 12).dyed().placed((0, 0, 0.08))
    return Model(join(cap, horn, horn.mirrored()))


def crown() -> Model:
    points = [(0.27 - 0.09 * n, 0.3 if n % 2 else 0.52) for n in range(7)]
    band = solids.extrusion(shapes.polygon((-0.2, 0.14), (0.2, 0.14), *points), 0.36, WHITE).dyed()
    gem = solids.decal(shapes.oval((0, 0.24), 0.055, 4), RED).placed((0, -0.19, 0))
    return Model(join(band, both_sides(gem)))


def beak() -> Model:
    bill = shapes.polygon((0.12, 0.02), (0.46, -0.03), (0.72, -0.26), (0.4, -0.18), (0.1, -0.2))
    return Model(solids.extrusion(bill, 0.2, WHITE, 0.04).dyed())


def fox() -> Model:
    snout = solids.cylinder(0.13, 0.3, WHITE, 8, 0.03).placed((0.3, 0, -0.09), roll=-math.pi / 2)
    ear = solids.extrusion(shapes.polygon((-0.1, 0.14), (0.12, 0.14), (0.03, 0.52)), 0.07, WHITE)
    ears = both_sides(join(ear.placed((0.06, -0.1, 0)), ear.placed((-0.1, -0.04, 0), roll=0.3)))
    nose = solids.sphere(0.05, INK, 6).placed((0.46, 0, -0.09))
    return Model(join(join(snout, ears).dyed(), nose))


def beard() -> Model:
    hair = shapes.polygon(
        (0.27, -0.05), (0.36, -0.3), (0.27, -0.28), (0.24, -0.62), (0.1, -0.4), (0.02, -0.46),
        (-0.08, -0.06),
    )  # fmt: skip
    return Model(solids.extrusion(hair, 0.46, WHITE, 0.04).dyed())
