"""What lies beyond the city: granite hills and clouds."""

import math

from fliperama.mesh import WHITE, Clip, Mesh, Model, Move, join, rgb, shapes, solids
from fliperama_models.horizonte.kit import Parts, modelled


@modelled
def hill(fine: bool) -> Parts:
    """A bare dome of rock with forest round its foot, one unit high."""
    sides = 14 if fine else 8
    profile = shapes.curve((0.62, 0), (0.44, 0.3), (0.33, 0.68), (0.18, 0.94), (0, 1), steps=2)
    rock = solids.lathe(profile, WHITE, sides).with_gradient(2, rgb(0x4E9A62), rgb(0x9A9C9E))
    woods = (
        solids.sphere((size, size * 0.9, size * 0.62), WHITE, sides)
        .with_gradient(2, rgb(0x1F6A44), rgb(0x5CB060))
        .placed((x, y, 0))
        for x, y, size in (
            (0.5, 0.1, 0.5),
            (-0.5, -0.1, 0.44),
            (0, -0.42, 0.36),
            (-0.1, 0.45, 0.42),
        )
    )
    return [rock.placed(roll=0.1).unlined(), *(wood.unlined() for wood in woods)]


def cloud() -> Model:
    """It circles the origin at one unit's distance, very slowly."""
    puffs = (
        (0, 0, 0.062),
        (0.07, -0.012, 0.046),
        (-0.066, -0.014, 0.042),
        (0.122, -0.022, 0.028),
        (-0.112, -0.024, 0.024),
    )

    def build(light: bool) -> Mesh:
        balls = (
            solids.sphere((r * 1.15, r, r * 0.8), WHITE, 7 if light else 12).placed((x, 1, z))
            for x, z, r in puffs
        )
        return join(*balls).with_gradient(2, rgb(0xC9D8F0), WHITE).unlined().glowing().dyed()

    return Model(
        build, clips=(Clip("drift", 1500, lambda phase: {0: Move(heading=math.tau * phase)}),)
    )
