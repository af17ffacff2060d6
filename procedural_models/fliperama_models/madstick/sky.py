"""Each district's light: its palette, and the sky that it comes from."""

from dataclasses import dataclass

import numpy as np

from fliperama.mesh import Color, Drawing, Gradient, Mesh, Model, faded, join, mix, rgb, shapes
from fliperama.sim import Stream

SHADE = rgb(0x141C33)
LAMP, NEON = rgb(0xFFD98A), rgb(0xFF7A3C)


@dataclass(frozen=True)
class Palette:
    zenith: Color
    haze: Color
    """At the horizon, where it must stay pale for the black figures to stand out."""
    sun: Color
    stone: Color
    """The nearest skyline. The further ones fade from it into the haze."""
    sun_place: tuple[float, float, float]
    """Across, up and radius, in the sky's metres."""
    night: bool = False


PALETTES = {
    "docks": Palette(rgb(0x2F66AE), rgb(0xE4F0F8), rgb(0xFFFBE8), rgb(0x44689C), (4.4, 3.7, 1.25)),
    "works": Palette(rgb(0x2F4878), rgb(0xE2E0E4), rgb(0xFFB673), rgb(0x45597F), (-3.4, 2.7, 2.3)),
    "downtown": Palette(
        rgb(0x0E1840), rgb(0xA9BEE8), rgb(0xF4F6FF), rgb(0x2F4684), (5.2, 4.3, 1.05), night=True
    ),
}


def _air(palette: Palette, light: bool) -> Mesh:
    """The glow round the sun is in the corners' colours, so that it costs no second coat."""
    sun_x, sun_z, radius = palette.sun_place
    columns = [-200, *(sun_x + np.linspace(-10, 10, 5 if light else 21)), 200]
    rows = [-60, *np.linspace(-0.5, 8, 5 if light else 18), 200]
    points = np.stack(np.meshgrid(columns, rows), axis=-1)
    height = np.clip((points[..., 1:] + 0.5) / 8, 0, 1)
    colors = np.array(palette.haze) * (1 - height) + np.array(palette.zenith) * height
    away = np.linalg.norm(points - (sun_x, sun_z), axis=-1, keepdims=True)
    glow = (0.4 if palette.night else 0.62) * np.clip(1 - away / (6 + radius), 0, 1) ** 2
    return Mesh.color_grid(points, colors * (1 - glow) + np.array(palette.sun) * glow)


def _clouds(art: Drawing, palette: Palette) -> None:
    top, under = faded(palette.haze, 0.34), faded(mix(palette.haze, palette.sun, 0.6), 0.62)
    for x, z, width in ((-8.5, 4.9, 5), (-1, 5.7, 3.6), (7.4, 3.3, 5.5), (13, 5.4, 4), (-15, 4, 5)):
        for across, up, share in ((0, 0, 1), (-0.14, 0.26, 0.5), (0.3, -0.36, 0.45)):
            bank = shapes.rectangle((x + across * width, z + up), (width * share, 0.26), 0.125)
            paint = Gradient.vertical(z + 0.4, top, z - 0.4, under)
            art.fill(bank, faded(top, 0.6) if palette.night else paint)


def sky(district: str = "docks") -> Model:
    """In the metres that it covers on screen, with the horizon at z = 0."""
    palette = PALETTES[district]
    x, z, radius = palette.sun_place

    def build(light: bool) -> Mesh:
        art, chance = Drawing(), Stream(1, "stars")
        for _ in range(0 if light or not palette.night else 70):
            place, size = (chance.uniform(-16, 16), chance.uniform(3, 9)), chance.uniform(0.03, 0.1)
            art.fill(shapes.star(place, size, size / 3, 4), faded(palette.sun, 0.8))
        for wider in () if light else (1.75, 1.32):
            art.fill(shapes.oval((x, z), radius * wider, 64), faded(palette.sun, 0.13))
        paint = Gradient.vertical(
            z + radius, palette.sun, z - radius, mix(palette.sun, palette.haze, 0.55)
        )
        art.fill(shapes.oval((x, z), radius, 24 if light else 64), paint)
        if not light:
            for dx, dz, size in ((-0.35, 0.3, 0.24), (0.3, -0.2, 0.3), (-0.2, -0.5, 0.14)):
                if palette.night:
                    art.fill(shapes.oval((x + dx, z + dz), size), faded(palette.haze, 0.5))
            _clouds(art, palette)
        return join(_air(palette, light), art.mesh())

    return Model(build, flat=True)
