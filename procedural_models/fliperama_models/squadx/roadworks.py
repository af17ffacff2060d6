"""What each world's mechanic puts on the road, and the barricades beyond the finish."""

from fliperama.mesh import WHITE, Clip, Mesh, Model, Move, Shape, Skeleton, join, rgb, shapes, wave
from fliperama_models.squadx.kit import GOLD, GUNMETAL, INK, STEEL, Kit, detailed, patch, sticker

WALL_LENGTH = 2.0
BARRICADE_WIDTH = 3.0

_ORANGE, _CONCRETE, _BASALT = rgb(0xFF7A2B), rgb(0xDCD8EC), rgb(0x6B5A73)
_WOOD, _SAND = rgb(0xB87C4B), rgb(0xE3C88F)


def windsock() -> Model:
    """It streams towards +X."""
    skeleton = Skeleton()
    sock = skeleton.add("sock", (0, 0, 2.9))

    def build(kit: Kit) -> Mesh:
        bands = (
            kit.drum(
                (0.4 * n, 0, 2.9), (0.4 * n + 0.4, 0, 2.9), 0.4 - 0.06 * n, color, 0.34 - 0.06 * n
            )
            for n, color in enumerate((_ORANGE, WHITE, _ORANGE, WHITE, _ORANGE))
        )
        return join(kit.limb((0, 0, 0), (0, 0, 3.3), 0.07, STEEL), join(*bands).on(sock))

    def flutter(phase: float) -> dict[int, Move]:
        return {sock: Move(heading=0.2 * wave(phase), roll=0.08 * wave(phase * 2))}

    return Model(detailed(build, 0.4), skeleton, (Clip("flutter", 0.7, flutter),))


def fork_wall() -> Model:
    """One length of the wall down the middle of a fork."""

    def build(kit: Kit) -> Mesh:
        profile = [
            (-0.3, 0),
            (0.3, 0),
            (0.3, 0.2),
            (0.14, 0.5),
            (0.14, 1),
            (-0.14, 1),
            (-0.14, 0.5),
        ]
        return join(
            kit.slab([*profile, (-0.3, 0.2)], WALL_LENGTH - 0.08, _CONCRETE),
            kit.block((0, 0, 0.85), (0.34, WALL_LENGTH / 2, 0.36), _ORANGE),
            kit.ball((0, 0, 1.13), 0.12, GOLD).glowing(),
        )

    return Model(detailed(build, 0.4))


def fork_sign() -> Model:
    """It stands at the wall's nose, and points to both sides."""

    def build(kit: Kit) -> Mesh:
        arrow = shapes.polygon((0.08, 0.3), (0.08, -0.3), (0.46, 0))
        return join(
            kit.drum((0, 0, 0), (0, 0, 0.9), 0.36, GOLD),
            kit.drum((0, 0, 0.3), (0, 0, 0.55), 0.375, INK).unlined(),
            kit.block((0, 0, 1.3), (1.1, 0.1, 0.8), GOLD),
            sticker((0, -0.06, 1.3), arrow, INK).symmetric(),
        )

    return Model(detailed(build, 0.5), shadow_radius=0.6)


def loose_stone() -> Model:
    """A unit square of road that is about to fall, with its top at z = 0.1."""

    def build(kit: Kit) -> Mesh:
        top = [
            (-0.46, -0.4),
            (0.05, -0.48),
            (0.47, -0.42),
            (0.43, 0.44),
            (-0.1, 0.48),
            (-0.45, 0.4),
        ]
        split = shapes.stroke(
            [(-0.3, -0.35), (0, -0.05), (-0.05, 0.1), (0.25, 0.4)], 0.01, 0.05, 0.01
        )
        return join(
            kit.slab(top, 0.3, _BASALT).placed((0, 0, -0.05), pitch=-1.5708),
            patch(split, 0.11, _ORANGE).glowing(),
        )

    return Model(detailed(build, 0.4))


def lava_pit() -> Model:
    """A unit square where the road has fallen."""
    skeleton = Skeleton()
    bubbles = skeleton.add("bubbles", (0, 0, 0))

    def build(kit: Kit) -> Mesh:
        def pool(size: float, points: int) -> Shape:
            teeth = shapes.star((0, 0), 1, 0.93, points)
            squared: Shape = teeth / abs(shapes.star((0, 0), 1, 1, points)).max(axis=1)[:, None]
            return squared * size

        spots = (-0.22, 0.2), (0.2, -0.25), (0.15, 0.28), (-0.18, -0.15)
        boils = (kit.dome((x, y, 0.04), (0.08, 0.06, 0.2), rgb(0xFFE873)) for x, y in spots)
        lava = join(
            patch(pool(0.47, 11), 0.03, rgb(0xF5341B)),
            patch(pool(0.38, 7), 0.04, _ORANGE),
            patch(shapes.oval((0, 0), (0.22, 0.28), 9), 0.05, rgb(0xFFB43D)),
            join(*boils).unlined().on(bubbles),
        )
        return join(patch(pool(0.53, 13), 0.02, INK), lava.glowing())

    boil = Clip("boil", 0.9, lambda phase: {bubbles: Move(scale=(1, 1, 0.8 + 0.6 * wave(phase)))})
    return Model(detailed(build, 1.5), skeleton, (boil,))


def barricade() -> Model:
    """A third of the road's width: sandbags under boards that take the tint."""

    def build(kit: Kit) -> Mesh:
        bags = (
            kit.ball((x + 0.25 * row, -0.3, 0.17 + 0.27 * row), (0.38, 0.26, 0.18), _SAND)
            for row in range(2)
            for x in (-1.15, -0.45, 0.25, 0.95)
        )
        stripe = shapes.polygon((-0.3, -0.17), (0, -0.17), (0.3, 0.17), (0, 0.17))
        boards = (
            join(
                kit.block((0, 0, z), (BARRICADE_WIDTH - 0.06, 0.12, 0.38), WHITE).dyed(),
                *(sticker((x, -0.07, z), stripe, GUNMETAL) for x in (-1.0, 0, 1.0)),
            )
            for z in (0.85, 1.35)
        )
        return join(
            *bags, *boards, kit.block((1.2, 0.12, 0.85), (0.2, 0.2, 1.7), _WOOD).symmetric()
        )

    return Model(detailed(build, 0.4))
