"""What grows and lies on the slopes. There are hundreds of each, so they have few sides."""

from dataclasses import replace

import numpy as np

from fliperama.mesh import WHITE, Color, Mesh, mix, rgb, solids
from fliperama_models.horizonte.kit import Parts, darker, modelled, stem
from fliperama_models.horizonte.plants import BARK, foliage

_DEEP, _BRIGHT = rgb(0x2F9450), rgb(0x5CB84E)


def _wild_tree(color: Color, fine: bool) -> Parts:
    # The trunk starts underground, so that it shows no gap on a slope.
    trunk = stem(0.36, 4.6, BARK, sides=5 if fine else 3, top=0.2).placed((0, 0, -1))
    if not fine:
        return [trunk, foliage(2.6, color, 7).placed((0, 0, 4.9))]
    return [
        trunk,
        foliage(2.3, color, 8).placed((0.3, 0, 5.2)),
        foliage(1.6, color, 7).placed((-1.3, 0.4, 4.1)),
    ]


@modelled
def wild_tree(fine: bool) -> Parts:
    return _wild_tree(_DEEP, fine)


@modelled
def young_tree(fine: bool) -> Parts:
    return _wild_tree(_BRIGHT, fine)


@modelled
def purple_tree(fine: bool) -> Parts:
    return _wild_tree(rgb(0xB878D8), fine)


@modelled
def bush(fine: bool) -> Parts:
    small = foliage(0.7, _DEEP, 6).placed((1, 0.2, 0.2))
    return [foliage(1.05, _BRIGHT, 7 if fine else 5).placed((0, 0, 0.35)), *[small] * fine]


@modelled
def grove(fine: bool) -> Parts:
    """Treetops with no trunks, for the forest above the cliffs."""
    crowns = (0, 0, 2.5, 6, _DEEP), (6.5, 2.5, 1, 5, _BRIGHT), (-3.5, 6, 1, 5, rgb(0x26804C))
    crest = [(0.8, -0.6), (1, 0.05), (0.68, 0.62), (0, 0.85)]
    return [
        solids.lathe(crest, color, 8 if fine else 5)
        .with_gradient(2, darker(color, 0.12), mix(color, rgb(0xFFF6B0), 0.22))
        .placed((x, y, z), scale=radius)
        for x, y, z, radius, color in crowns[: 3 if fine else 2]
    ]


def _rock(size: tuple[float, float, float], sides: int) -> Mesh:
    """Weathered granite, half sunk in the ground."""
    profile = [(0.95, -0.5), (1, 0.1), (0.9, 0.52), (0.68, 0.8), (0.36, 0.96), (0, 1)]
    dome = solids.lathe(profile, WHITE, sides)
    x, y, z = dome.positions.T
    lumps = 1 + 0.09 * np.sin(3.1 * x + 2 * z) + 0.08 * np.sin(4.3 * y - 3 * z + 1)
    rock = replace(dome, positions=dome.positions * lumps[:, None]).placed(scale=size)
    rock = rock.with_gradient(2, rgb(0x6F7488), rgb(0xC8C2BA))
    # Rain streaks, without which a face in the shade is one flat gray.
    stain = 0.75 * np.clip(np.sin(4 * np.arctan2(y, x) + 1.5 * z), 0, 1)[:, None]
    return replace(rock, colors=rock.colors * (1 - stain) + stain * rgb(0xE2C8A2))


@modelled
def boulder(fine: bool) -> Parts:
    return [_rock((1.5, 1.2, 1.3), 8 if fine else 6)]


@modelled
def crag(fine: bool) -> Parts:
    return [_rock((8, 7, 17), 9)]


@modelled
def mossy_crag(fine: bool) -> Parts:
    rock = _rock((9.5, 8, 13), 9).tinted(rgb(0xFFF0DC))
    moss = np.clip((rock.positions[:, 2:] - 8.5) / 2, 0, 1)
    return [replace(rock, colors=rock.colors * (1 - moss) + moss * _BRIGHT)]
