"""Posed scenes with no match behind them: the camp behind the menus, and the poster's charge."""

import math

import numpy as np

from fliperama import ui
from fliperama.mesh import WHITE, faded
from fliperama_games.squadx.rules.content import BOSSES, WORLDS, WorldName
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.battlefield import Battlefield
from fliperama_games.squadx.view.figures import instances
from fliperama_games.squadx.view.gunfire import WEAPON_ROUNDS
from fliperama_games.squadx.view.style import FRIENDLY, HOSTILE, INK
from fliperama_models.squadx import bosses, track

_RUN, _IDLE, _CHEER = map(cast.SOLDIERS[0].clip_index, ("run", "idle", "cheer"))
# x, y, weapon and clip.
_CAMP = (
    (0.0, 0.0, 3, _IDLE), (-1.0, 0.7, 1, _IDLE), (1.0, 0.8, 2, _CHEER), (-1.8, 1.8, 4, _IDLE),
    (-0.45, 1.9, 1, _IDLE), (0.55, 2.1, 1, _IDLE), (1.75, 2.0, 0, _IDLE),
)  # fmt: skip


def draw_camp(
    field: Battlefield,
    world: WorldName,
    seconds: float,
    dt: float,
    *,
    covered: float,
    light: bool,
    reduce_motion: bool,
) -> None:
    """The squad at ease, with the world's boss looming.

    `covered` is the share of the window's width that a panel takes on the right.
    """
    figures, camera, index = field.figures, field.stage.camera, WORLDS.index(world)
    region = field.enter(world)
    drift = 0 if reduce_motion else 0.25 * math.sin(seconds * 0.3)
    if covered:
        camera.look((1.2 + drift, -7.6, 2.3), (3.75 * covered * camera.aspect, 2, 1.55))
    else:
        camera.look((drift, -9.5, 3.4), (0, 2, -0.6))
    field.surroundings.draw(seconds, light=light, reduce_motion=reduce_motion)
    for x, y, weapon, clip in _CAMP:
        phase = seconds / cast.SOLDIERS[0].clips[clip].seconds + x
        figures.put(
            cast.SOLDIERS[weapon], (x, y, 0), 1.2, heading=0.15 - x * 0.1, clip=clip, phase=phase
        )
    figures.put(cast.VEHICLES[1], (-2.7, 4.6, 0), 1.25, heading=0.6, phase=0.5)
    figures.put(cast.VEHICLES[2], (3.1, 6.5, 0.6), 1.1, heading=-0.6, phase=seconds / 1.1)
    figures.put(region.boss, (-0.6, 17, 0), bosses.SCALE * 1.1, phase=seconds / 2.4)
    minion = cast.ENEMIES[BOSSES[index].minion]
    for n, x in enumerate((-4.0, -3.0, 2.3, 3.4, 4.2)):
        figures.put(minion, (x, 13.5 + n % 2, 0), 1.15, phase=seconds * 0.5 + n * 0.37)
    field.numbers.draw(())
    field.headcount.draw(())
    figures.flush()
    field.effects.flush(dt, reduce_motion=reduce_motion)


def draw_charge(field: Battlefield, seconds: float) -> None:
    """The poster's scene: a squad, two gates, and a horde under its boss."""
    figures = field.figures
    region = field.enter("bridge")
    field.stage.camera.look((0, -4.6, 3.9), (0, 8, 1.55))
    field.surroundings.draw(seconds, light=False, reduce_motion=False)
    row, column = np.divmod(np.arange(21), 7)
    x, y = (column - 3) * 0.66 - 0.9 + row % 2 * 0.3, 3.7 - row * 0.75
    strides = seconds / 0.46 + x * 3 % 1
    figures.put_many(
        cast.SOLDIERS[1],
        instances((x, y, 0), (1.1, 1.1, 1.1), heading=math.pi, clip=_RUN, phase=strides),
    )
    figures.put(cast.VEHICLES[1], (2.9, 3.2, 0), 1.05, heading=math.pi + 0.1, phase=seconds + 0.5)
    signs = []
    for middle, color, text in ((-3.05, FRIENDLY, "×4"), (3.05, HOSTILE, "−20")):
        figures.put(cast.GATE, (middle, 7.6, 0), (0.85, 1, 0.95), tint=color)
        figures.put(
            cast.PANE, (middle, 7.6, 0), (3.1, 1, track.GATE_HEIGHT * 0.95), tint=faded(color, 0.95)
        )
        signs.append(ui.Sign(text, (middle, 7.4, 1.2), 1.6, WHITE, INK))
    field.numbers.draw(signs)
    for n in range(28):
        at = (
            (n % 7 - 3) * 0.95 + 0.3 * math.sin(n * 5),
            10.5 + n // 7 * 1.2 + 0.4 * math.sin(n * 3),
            0,
        )
        figures.put(
            cast.ENEMIES[2 if n in (15, 19) else 0], at, 1.15, phase=seconds / 0.75 + n * 0.37
        )
    figures.put(region.boss, (0, 17, 0), bosses.SCALE * 1.05, phase=seconds / 2.4)
    shot = WEAPON_ROUNDS[1]
    for n in range(6):
        lane, flown = n * 0.66 - 2.7, (seconds * 3 + n * 0.41) % 1
        figures.put(cast.TRACER, (lane, 6 + 5 * flown, 0.6), (shot.width, 2, 1), tint=shot.color)
        if flown < 0.5:
            field.effects.shine("flash", (lane, 4.6, 0.75), 0.8, shot.color)
    figures.flush()
    field.effects.flush(0, reduce_motion=False)
