"""Each realm's patches of ground, seen from above. Each fills a circle of about one unit."""

import math
from collections.abc import Callable

import numpy as np

from fliperama.mesh import CLEAR, Drawing, Gradient, Shape, rgb, shapes
from fliperama.sim import Stream
from fliperama_models.arcana.icons.icon import spun


def _canvas() -> Drawing:
    return Drawing().fill(shapes.rectangle((0, 0), (2, 2)), CLEAR)


def _puddle(radius: float, name: str, roughness: float = 0.05, corners: int = 15) -> Shape:
    reach = radius * (1 - Stream(0, name).uniforms(corners, 0, 2 * roughness))
    return shapes.moved(shapes.oval((0, 0), 1, corners) * reach[:, None])


def _spots(count: int, reach: float) -> list[tuple[float, float]]:
    """Points that fill a disc evenly."""
    turns, radii = np.arange(count) * 2.39996, reach * np.sqrt((np.arange(count) + 0.5) / count)
    return list(
        zip((radii * np.cos(turns)).tolist(), (radii * np.sin(turns)).tolist(), strict=True)
    )


def _cracks(count: int, start: float, end: float, width: float) -> list[Shape]:
    bends = Stream(count, "cracks").uniforms(2 * count, -0.16, 0.16).reshape(count, 2)
    paths = ([(start, 0), ((start + end) / 2, a), (end, b)] for a, b in bends.tolist())
    return [
        shapes.moved(
            shapes.stroke(path, width, width * 0.2), turn=n * 360 / count + 20 * math.sin(n)
        )
        for n, path in enumerate(paths)
    ]


def briars() -> Drawing:
    drawing = _canvas().fill(shapes.rounded(_puddle(1.0, "briars", 0.09, 22)), rgb(0x1C2A1C, 0.55))
    stem = shapes.arc((0, 0), 0.15, -40, 190, 8)
    barbs = [
        shapes.polygon(point * 0.9, point * 1.45 + 0.02, stem[n * 2 + 1])
        for n, point in enumerate(stem[:-1:2])
    ]
    for n, spot in enumerate(_spots(36, 0.8)):
        parts = [
            shapes.moved(each, spot, turn=n * 83)
            for each in (shapes.stroke(stem, 0.045, 0.02), *barbs)
        ]
        drawing.outlined(parts, rgb(0x6A5A3A if n % 3 else 0x56663A), rgb(0x141C12), 0.012)
    return drawing


def ice() -> Drawing:
    sheet = shapes.rounded(_puddle(1.0, "ice", 0.08, 19), 1, 0.1)
    depth = Gradient((-0.7, 0.7), rgb(0x5C8CBC), (0.7, -0.7), rgb(0x3A5E94))
    drawing = _canvas().fill(sheet, rgb(0x86AACC, 0.9)).fill(sheet * 0.96, depth)
    for x, y, length, width in (
        (-0.35, 0.25, 0.4, 0.1),
        (-0.15, 0.2, 0.5, 0.035),
        (0.42, -0.3, 0.26, 0.06),
    ):
        glint = shapes.stroke(
            [(x - length, y - length), (x + length * 0.7, y + length * 0.7)], width
        )
        drawing.fill(shapes.within(glint, shapes.oval((0, 0), 0.84)), rgb(0xDCF2FF, 0.22))
    for crack in _cracks(7, 0.9, 0.45, 0.022):
        drawing.fill(crack, rgb(0xC8E4F8, 0.55))
    return drawing


def vents() -> Drawing:
    crust = _puddle(0.94, "vents", 0.07, 11)
    drawing = _canvas().outlined([crust], rgb(0x4E3C44), rgb(0x1A1016), 0.04)
    drawing.fill(crust * 0.78, rgb(0x2A1C24))
    for crack in _cracks(9, 0.2, 0.86, 0.1):
        drawing.fill(crack, rgb(0x7E2222))
    mouth = shapes.rounded(_puddle(0.46, "mouth", 0.1, 9), 1)
    drawing.outlined([mouth], rgb(0x9A2424), rgb(0x140A10), 0.06)
    return drawing.fill(mouth * 0.55, rgb(0xD04A2A))


def mire() -> Drawing:
    pool = shapes.rounded(_puddle(1.06, "mire", 0.12, 18))
    drawing = _canvas().fill(pool, rgb(0x4A4A30)).fill(pool * 0.95, rgb(0x221E16))
    drawing.fill(shapes.moved(pool * 0.9, (0, -0.025)), rgb(0x383020))
    for n, spot in enumerate(_spots(13, 0.72)):
        if n % 2:
            drawing.fill(
                shapes.stroke(shapes.arc(spot, (0.16, 0.08), 200, 340), 0.005, 0.03, 0.005),
                rgb(0x66562E),
            )
        else:
            drawing.outlined(
                [shapes.oval(spot, 0.035 + 0.004 * n, 14)], rgb(0x6A5C34), rgb(0x2A2216), 0.014
            )
    return drawing


def seals() -> Drawing:
    drawing = _canvas().outlined([shapes.oval((0, 0), 0.92, 8)], rgb(0x5E5870), rgb(0x1E1A34), 0.04)
    drawing.fill(shapes.oval((0, 0), 0.82, 8), rgb(0x242E50))
    for ray in spun(shapes.polygon((0.4, -0.1), (0.74, 0), (0.4, 0.1)), 8):
        drawing.fill(ray, rgb(0x357A78))
    drawing.fill(shapes.oval((0, 0), 0.32), rgb(0x357A78))
    return drawing.fill(shapes.star((0, 0), 0.26, 0.09, 4), rgb(0x242E50))


def wells() -> Drawing:
    drawing = _canvas()
    for radius in (0.98, 0.78, 0.56, 0.36):
        drawing.fill(shapes.oval((0, 0), radius, 48), rgb(0x06020E, 0.42))
    along = np.linspace(0, 1, 18)
    arm = np.stack([np.cos(along * 2.2), np.sin(along * 2.2)], axis=1) * (
        0.16 + 0.8 * along[:, None]
    )
    for each in spun(shapes.stroke(arm, 0.01, 0.06, 0.005), 7):
        drawing.fill(each, rgb(0x6A5AB0, 0.55))
    return drawing.outlined([shapes.oval((0, 0), 0.15)], rgb(0x020006), rgb(0x8A7AD0), 0.02)


PATCHES: dict[str, Callable[[], Drawing]] = {
    art.__name__: art for art in (briars, ice, vents, mire, seals, wells)
}
