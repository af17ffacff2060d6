"""The light at each hour of the day."""

import math
from dataclasses import dataclass
from itertools import pairwise

from fliperama.mesh import Color, Vector, mix, rgb
from fliperama.render import Light, Sky, Stage

SUNRISE, SUNSET = 5.7, 18.6


@dataclass(frozen=True)
class Palette:
    sun: Color
    shade: Color
    horizon: Color
    zenith: Color
    cloud: Color
    night: float
    """How far the lamps are on."""


_DAY = Palette(
    (1.04, 1.02, 0.96, 1), (0.66, 0.7, 0.88, 1), rgb(0xD2ECFA), rgb(0x5AAEF2), rgb(0xFFFFFF), 0
)
_GOLDEN = Palette(
    (1.1, 0.96, 0.78, 1), (0.64, 0.62, 0.82, 1), rgb(0xFBE3C0), rgb(0x66A2E4), rgb(0xFFF0DC), 0
)
_SUNSET = Palette(
    (1.04, 0.85, 0.74, 1), (0.6, 0.52, 0.76, 1), rgb(0xFFAE7A), rgb(0x6F66BE), rgb(0xFFB8A4), 0.7
)
_DUSK = Palette(
    (0.64, 0.56, 0.78, 1), (0.47, 0.44, 0.7, 1), rgb(0x9A5C96), rgb(0x272C74), rgb(0x9A6EA6), 1
)
_NIGHT = Palette(
    (0.54, 0.61, 0.86, 1), (0.38, 0.43, 0.68, 1), rgb(0x27346E), rgb(0x0A1138), rgb(0x36427E), 1
)
_DAWN = Palette(
    (1.0, 0.8, 0.72, 1), (0.55, 0.52, 0.74, 1), rgb(0xFBC2AE), rgb(0x7A92D8), rgb(0xFFD2CC), 0.4
)

_PALETTES = (
    (0, _NIGHT), (4.8, _NIGHT), (SUNRISE, _DUSK), (6.3, _DAWN), (7.6, _DAY), (15.5, _DAY),
    (17, _GOLDEN), (18, _SUNSET), (SUNSET + 0.2, _DUSK), (19.8, _NIGHT), (24, _NIGHT),
)  # fmt: skip


def palette_at(hour: float) -> Palette:
    (start, before), (end, after) = next(pair for pair in pairwise(_PALETTES) if hour < pair[1][0])
    share = (hour - start) / (end - start)
    return Palette(
        mix(before.sun, after.sun, share),
        mix(before.shade, after.shade, share),
        mix(before.horizon, after.horizon, share),
        mix(before.zenith, after.zenith, share),
        mix(before.cloud, after.cloud, share),
        before.night + (after.night - before.night) * share,
    )


def _arc(hour: float) -> tuple[bool, float]:
    """Whether it is day, and the sun's or moon's angle from east to west, 0 to π."""
    since_sunrise, day = (hour - SUNRISE) % 24, SUNSET - SUNRISE
    if since_sunrise < day:
        return True, math.pi * since_sunrise / day
    return False, math.pi * (since_sunrise - day) / (24 - day)


def light_direction(hour: float) -> Vector:
    """Follows the sun and swings back overnight, never so low that the streets go dark."""
    day, angle = _arc(hour)
    return (
        math.cos(angle) * (1 if day else -1),
        -0.5 - 0.2 * math.sin(angle),
        0.72 + 0.4 * math.sin(angle),
    )


class Daylight:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._sky = Sky(stage, _DAY.zenith)
        self.palette = _DAY

    def set(self, hour: float, fog: tuple[float, float]) -> None:
        self.palette = palette = palette_at(hour)
        self._stage.set_light(
            Light(
                towards_sun=light_direction(hour),
                sun=palette.sun,
                shade=palette.shade,
                rim=mix((0.16, 0.12, 0.05, 1), (0.1, 0.12, 0.2, 1), palette.night),
                outline=rgb(0x171A33),
                outline_width=1.5,
                lamps=rgb(0xFFDE8A, palette.night),
                sky=palette.horizon,
                fog=fog,
            )
        )
        day, angle = _arc(hour)
        height = math.sin(angle)
        self._sky.set(
            palette.zenith,
            stars=0 if day else min(1.0, height * 2.5),
            disc=(math.cos(angle), -0.1 - 0.6 * height, 0.9 * height - 0.05),
            disc_radius=0.06 if day else 0.035,
            disc_color=rgb(0xFFF4C8, 0.5 + 0.3 * palette.night) if day else rgb(0xE8F0FF, 0.16),
        )
