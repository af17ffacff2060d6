"""The worlds' mechanics on the road: wind, ice, forks and collapsing lanes."""

import math

import numpy as np

from fliperama.mesh import WHITE, faded, rgb
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.state import Slab, Stretch
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.effects import Effects
from fliperama_games.squadx.view.figures import Figures, instances
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import HOSTILE
from fliperama_games.squadx.view.warnings import lay_strip
from fliperama_models.squadx.roadworks import WALL_LENGTH

_GUSTS, _GUST_SPEED = 26, 13.0
_GALE = rgb(0xBFFAFF)
_STONES_ACROSS, _STONES_ALONG = 3, 4
_SINKING_TICKS = 10


def draw_terrain(figures: Figures, effects: Effects, frame: Frame) -> None:
    world = frame.world
    for stretch in world.stretches:
        if stretch.near < frame.horizon and stretch.far > frame.y - balance.LEFT_BEHIND:
            _STRETCHES[stretch.kind](figures, frame, stretch)
            if stretch.kind == "fork" and stretch.near > frame.y:
                _signpost(effects, frame, stretch)
    if world.boss and world.boss.glaze_ticks:
        glaze = faded(WHITE, min(1.0, world.boss.glaze_ticks / 10))
        lay_strip(figures, cast.ICE_SHEET, 0, balance.HALF_TRACK, frame.y - 7, frame.y + 6, glaze)
    for slab in world.slabs:
        if slab.y < frame.horizon:
            _draw_slab(figures, frame, slab)


def _draw_wind(figures: Figures, frame: Frame, wind: Stretch) -> None:
    across = -wind.side * math.pi / 2
    for n, y in enumerate(np.linspace(wind.near + 1, wind.far - 1, 4).tolist()):
        at, heading = (wind.side * (balance.HALF_TRACK + 0.3), y, 0), math.pi * (wind.side < 0)
        figures.put(cast.WINDSOCK, at, heading=heading, phase=frame.seconds / 0.7 + n * 0.3)
        for x in (-3, 0, 3):
            paint = faded(_GALE, frame.clearness(y))
            figures.put(cast.SAFE_STRIP, (x, y, 0.04), (4.5, 3, 1), heading=across, tint=paint)
    _draw_gusts(figures, frame, wind)


def _draw_gusts(figures: Figures, frame: Frame, wind: Stretch) -> None:
    n = np.arange(_GUSTS)
    blown = (n * 0.618 + frame.seconds * (not frame.reduce_motion) * _GUST_SPEED / 16) % 1
    x, along = wind.side * (blown * 16 - 7), wind.near + (wind.far - wind.near) * n / _GUSTS
    at_each, length = (x, along, 0.6 + n * 0.77 % 2), 4 * np.sin(blown * math.pi)
    gusts = instances(at_each, (length, 0.3, 1), tint=faded(WHITE, 0.8))
    figures.put_many(cast.SHEET, gusts[along < frame.horizon - 10])


def _draw_ice(figures: Figures, frame: Frame, ice: Stretch) -> None:
    paint = faded(WHITE, frame.clearness(ice.near + 8))
    lay_strip(figures, cast.ICE_SHEET, 0, balance.HALF_TRACK + 0.2, ice.near, ice.far, paint)


def _draw_fork(figures: Figures, frame: Frame, fork: Stretch) -> None:
    y = np.arange(fork.near + WALL_LENGTH / 2, min(fork.far, frame.horizon), WALL_LENGTH)
    figures.put_many(cast.FORK_WALL, instances((0 * y, y, 0), (1, 1, 1)))
    figures.put(cast.FORK_SIGN, (0, fork.near - 0.6, 0))


def _signpost(effects: Effects, frame: Frame, fork: Stretch) -> None:
    """Its gates hide the spikes behind them until it is too late to turn."""
    for strip in frame.world.spikes:
        if fork.near < strip.y < fork.far and frame.clearness(fork.near) == 1:
            effects.warn("spikes", (strip.x, fork.near, 3.5), 1.9)


_STRETCHES = {"wind": _draw_wind, "ice": _draw_ice, "fork": _draw_fork}


def _draw_slab(figures: Figures, frame: Frame, slab: Slab) -> None:
    """Loose stones on both sides of the road, of which one side's shake and then sink."""
    offset = balance.HALF_TRACK - slab.half_width
    for x in (-offset, offset):
        if slab.cracked_tick is None or x != slab.x:
            _draw_stones(figures, slab, x, 0.0, 0.0)
            continue
        left = slab.cracked_tick + balance.SLAB_TICKS - frame.world.tick - frame.alpha
        figures.put(
            cast.LAVA_PIT,
            (x, slab.y, 0),
            (2 * slab.half_width, 2 * slab.half_depth, 1),
            phase=frame.seconds / 0.9,
        )
        if left > -_SINKING_TICKS:
            shake = 0 if frame.reduce_motion else 0.07 * math.sin(frame.seconds * 45)
            _draw_stones(figures, slab, x, shake, max(0.0, -left / _SINKING_TICKS))
        if left > 0:
            near, far = slab.y - slab.half_depth, slab.y + slab.half_depth
            lay_strip(
                figures, cast.DANGER_STRIP, x, slab.half_width, near, far, faded(HOSTILE, 0.8)
            )


def _draw_stones(figures: Figures, slab: Slab, middle: float, shake: float, sunk: float) -> None:
    n = np.arange(_STONES_ACROSS * _STONES_ALONG)
    row, column = np.divmod(n, _STONES_ACROSS)
    wide, long = 2 * slab.half_width / _STONES_ACROSS, 2 * slab.half_depth / _STONES_ALONG
    x = middle - slab.half_width + (column + 0.5) * wide + shake * np.sin(n * 2.4)
    y = slab.y - slab.half_depth + (row + 0.5) * long
    size = wide * (1 - sunk), long * (1 - sunk), 1
    stones = instances((x, y, shake * np.cos(n) - 0.1 * sunk), size, heading=math.pi * (n % 2))
    figures.put_many(cast.LOOSE_STONE, stones)
