"""The squad's guns. Each points along -Y, with its grip at the origin."""

from collections.abc import Callable

from fliperama.mesh import Mesh, Model, join, rgb
from fliperama_models.squadx.kit import GOLD, GUNMETAL, STEEL, Kit, detailed

_WOOD, _PLASMA = rgb(0xB06A35), rgb(0x5CF6FF)


def _grip(kit: Kit) -> Mesh:
    return kit.trim(kit.block((0, 0.01, -0.02), (0.055, 0.07, 0.14), _WOOD, pitch=0.3))


def pistol(kit: Kit) -> Mesh:
    return join(
        kit.block((0, -0.08, 0.07), (0.07, 0.28, 0.08), STEEL),
        _grip(kit),
        kit.trim(
            kit.drum((0, -0.2, 0.07), (0, -0.26, 0.07), 0.022, GUNMETAL),
            kit.block((0, -0.09, 0.015), (0.06, 0.2, 0.04), GUNMETAL),
            kit.block((0, -0.19, 0.12), (0.015, 0.03, 0.03), GUNMETAL),
        ),
    )


def rifle(kit: Kit) -> Mesh:
    return join(
        kit.block((0, -0.12, 0.07), (0.075, 0.4, 0.1), GUNMETAL),
        kit.gear(kit.drum((0, -0.3, 0.08), (0, -0.55, 0.08), 0.024, STEEL)),
        _grip(kit),
        kit.trim(
            kit.block((0, 0.16, 0.05), (0.06, 0.18, 0.12), _WOOD),
            kit.block((0, -0.3, 0.065), (0.085, 0.16, 0.085), _WOOD),
            kit.block((0, -0.14, -0.04), (0.05, 0.08, 0.17), STEEL, pitch=-0.35),
            kit.drum((0, 0, 0.155), (0, -0.16, 0.155), 0.03, STEEL, 0.04),
        ),
    )


def shotgun(kit: Kit) -> Mesh:
    barrels = [
        kit.drum((x, -0.1, 0.09), (x, -0.48, 0.09), 0.036, STEEL, 0.05) for x in (-0.04, 0.04)
    ]
    return join(
        kit.block((0, -0.08, 0.05), (0.1, 0.46, 0.09), rgb(0xD9542E)),
        kit.gear(*barrels),
        _grip(kit),
        kit.trim(kit.block((0, -0.06, 0.085), (0.14, 0.1, 0.1), GOLD)),
    )


def minigun(kit: Kit) -> Mesh:
    barrels = kit.drum((0.05, 0, 0), (0.05, 0, 0.42), 0.02, STEEL).radial(5)
    cluster = barrels.placed((0, -0.15, 0.07), pitch=1.571)
    if not kit.fine:
        cluster = kit.limb((0, -0.15, 0.07), (0, -0.52, 0.07), 0.055, STEEL)
    return join(
        cluster,
        kit.gear(kit.drum((0, 0.08, 0.07), (0, -0.18, 0.07), 0.095, rgb(0xF5A623))),
        _grip(kit),
        kit.trim(
            kit.drum((0, -0.46, 0.07), (0, -0.51, 0.07), 0.085, GUNMETAL),
            kit.drum((-0.06, -0.09, -0.06), (0.06, -0.09, -0.06), 0.08, GUNMETAL),
        ),
    )


def plasma(kit: Kit) -> Mesh:
    coils = [
        kit.drum((0, y, 0.07), (0, y - 0.03, 0.07), 0.085, rgb(0x8A5CF5))
        for y in (-0.2, -0.28, -0.36)
    ]
    return join(
        kit.gear(kit.ball((0, -0.03, 0.07), (0.085, 0.18, 0.095), rgb(0xF2F5FF))),
        kit.limb((0, -0.15, 0.07), (0, -0.47, 0.07), 0.052, _PLASMA).glowing(),
        _grip(kit),
        kit.trim(*coils, kit.ball((0, -0.02, 0.15), (0.035, 0.08, 0.035), _PLASMA).glowing()),
    )


GUNS: dict[str, Callable[[Kit], Mesh]] = {
    gun.__name__: gun for gun in (pistol, rifle, shotgun, minigun, plasma)
}


def weapon(name: str) -> Model:
    """On its own and side on, about two units long, as a barrel shows it."""

    def build(kit: Kit) -> Mesh:
        gun = GUNS[name](Kit(kit.tolerance, fine=True)).placed(heading=1.571)
        low, high = gun.bounds()
        gun = gun.placed((-(low[0] + high[0]) / 2, 0, -low[2]))
        return gun.placed(scale=1.7 / float(high[0] - low[0]) ** 0.5)

    return Model(detailed(build, 2))
