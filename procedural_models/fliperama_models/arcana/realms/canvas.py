"""Paints a floor tile. Every operation wraps round the edges, so the tile has no seam."""

import numpy as np

from fliperama.mesh import Color, Drawing, Shape, rgb
from fliperama.sim import Floats

SIZE = 512
PIXELS = np.arange(SIZE, dtype=np.float32) + 0.5


def over(field: Floats, level: float, softness: float = 1.0) -> Floats:
    """1 where the field is above the level and 0 below, with an edge `softness` wide."""
    mask: Floats = np.clip((field - level) / softness + 0.5, 0, 1)
    return mask


def brow(mask: Floats, down: int) -> Floats:
    """The strip along a mask's upper edges, or with a negative `down` its lower ones."""
    strip: Floats = np.maximum(mask - np.roll(mask, (-down, down // 2), axis=(0, 1)), 0)
    return strip


def dab(*layers: tuple[Shape, Color]) -> Drawing:
    drawing = Drawing()
    for shape, color in layers:
        drawing.fill(shape, color)
    return drawing


class Canvas:
    def __init__(self, color: int, seed: int) -> None:
        self._planes = np.ones((4, SIZE, SIZE), np.float32)
        self._planes *= np.array(rgb(color), np.float32)[:, None, None]
        self._chance = np.random.default_rng(seed)

    def pixels(self) -> Floats:
        return np.ascontiguousarray(np.clip(self._planes, 0, 1).transpose(1, 2, 0))

    def paint(self, mask: Floats, color: int, opacity: float = 1.0) -> None:
        cover = mask * opacity
        for plane, level in zip(self._planes[:3], rgb(color), strict=False):
            plane += (level - plane) * cover

    def shade(self, field: Floats, amount: float) -> None:
        """Lighten where the field is positive, and darken where it is negative."""
        self._planes[:3] *= 1 + field * amount

    def clouds(self, *waves: int) -> Floats:
        """Noise from about -1 to 1. Each wave is a count of bumps, and half the last in height."""
        field = np.zeros((SIZE, SIZE), np.float32)
        for order, count in enumerate(waves):
            field += (
                self._blend(count * 3 // 2)
                @ self._grid(count * 3 // 2, count)
                @ self._blend(count).T
                * 0.5**order
            )
        return field

    def stones(self, columns: int, rows: int, jitter: float) -> tuple[Floats, Floats]:
        """Irregular paving: each pixel's distance from a joint, and its stone's tone (-1 to 1)."""
        height, width = SIZE // rows, SIZE // columns
        dx, dy, tones = (self._grid(rows, columns) for _ in range(3))
        dx = dx * jitter + np.resize(np.array([0.22, -0.22], np.float32), rows)[:, None]
        x, y = PIXELS[:width] / width - 0.5, PIXELS[:height, None, None] / height - 0.5
        nearest = np.full((rows, height, columns, width), 9, np.float32)
        second, tone = nearest.copy(), nearest.copy()
        for up, right in np.ndindex(3, 3):
            near_x, near_y, near_tone = (
                np.roll(values, (1 - up, 1 - right), axis=(0, 1))[:, None, :, None]
                for values in (dx, dy * jitter, tones)
            )
            away = (x - near_x - right + 1) ** 2 + (y - near_y - up + 1) ** 2
            np.copyto(tone, near_tone, where=away < nearest)
            np.minimum(second, np.maximum(nearest, away), out=second)
            np.minimum(nearest, away, out=nearest)
        inset = (np.sqrt(second) - np.sqrt(nearest)) * (width + height) / 4
        return inset.reshape(SIZE, SIZE), tone.reshape(SIZE, SIZE)

    def flagstones(self, rows: int) -> tuple[Floats, Floats]:
        """Like `stones`, for courses of oblong slabs with worn corners."""
        height = SIZE // rows
        across, tones = [], []
        for _ in range(rows):
            widths = self._chance.uniform(0.7, 1.5, rows * 3 // 4)
            joints = np.cumsum([0, *widths]) / widths.sum() * SIZE
            x = (PIXELS + self._chance.integers(SIZE)) % SIZE
            across.append(np.abs(x[:, None] - joints).min(axis=1))
            tones.append(self._chance.uniform(-1, 1, len(joints))[np.searchsorted(joints, x)])
        sideways, tone = (
            np.repeat(np.array(each, np.float32), height, axis=0) for each in (across, tones)
        )
        upwards = (height / 2 - np.abs(PIXELS % height - height / 2))[:, None]
        inset = 8 - np.sqrt(np.maximum(8 - sideways, 0) ** 2 + np.maximum(8 - upwards, 0) ** 2)
        return inset, tone

    def pave(self, slabs: Floats, joint: int, light: int, relief: float = 0.3) -> None:
        """Darken the joints between slabs, and light each slab from above."""
        self.paint(brow(slabs, 2), light, relief)
        self.paint(brow(slabs, -4), joint, relief * 1.3)
        self.paint(1 - slabs, joint)

    def scatter(self, drawing: Drawing, size: int, count: int, where: Floats | None = None) -> None:
        """Up to `count` copies, some mirrored, kept only where a mask allows."""
        picture = drawing.rasterize(size).transpose(2, 0, 1)
        span = np.arange(size) - size // 2
        for number, (y, x) in enumerate(self._chance.integers(SIZE, size=(count, 2)).tolist()):
            if where is None or where[y, x] > 0.5:
                copy = picture[..., :: 1 if number % 2 else -1]
                area = np.s_[:3, (y + span[:, None]) % SIZE, (x + span) % SIZE]
                self._planes[area] = self._planes[area] * (1 - copy[3]) + copy[:3]

    def _grid(self, rows: int, columns: int) -> Floats:
        return self._chance.uniform(-1, 1, (rows, columns)).astype(np.float32)

    @staticmethod
    def _blend(count: int) -> Floats:
        """How much each of `count` knots weighs at each pixel."""
        away = (PIXELS[:, None] * count / SIZE - np.arange(count) + count / 2) % count - count / 2
        weights = np.exp(-2 * np.minimum(away**2, 9))
        blend: Floats = (weights / weights.sum(axis=1, keepdims=True)).astype(np.float32)
        return blend
