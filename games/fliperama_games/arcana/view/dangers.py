"""Hostile shots and warnings. They share one black-edged look, and lie over all magic."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.mesh import BLACK, faded, rgb
from fliperama.sim import TICK_SECONDS, Floats
from fliperama_games.arcana.rules.content import HOSTILE_SHOT_KINDS, WARNING_LOOKS
from fliperama_games.arcana.rules.state import Missiles
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_models.arcana.spells import HOSTILE

SHOT_HEIGHT = 18.0
"""Shots are drawn this far above the ground that they fly over."""

_LOOK_COLORS = {
    "root": 0xB98A4A,
    "ice": 0xA8E8FF,
    "lava": 0xFF7A2A,
    "poison": 0xA6E03A,
    "sun": 0xFFE27A,
    "rift": 0xB45CFF,
    "charge": 0xFF8AA0,
    "shock": 0xFF8AA0,
}
LOOK_COLORS = np.array([rgb(_LOOK_COLORS[look]) for look in WARNING_LOOKS])

_SHAPES = {"ice": "dart", "spine": "dart", "ray": "dart", "star": "blade", "blade": "blade"}
_PICTURES = [f"hostile_{_SHAPES.get(kind, 'ball')}" for kind in HOSTILE_SHOT_KINDS]
_SPINS = np.array([0.0 if picture == "hostile_dart" else 7.0 for picture in _PICTURES])
_ARROWHEADS = np.linspace(0.16, 1, 7)


def missile_positions(missiles: Missiles, frame: Frame) -> tuple[Floats, Floats]:
    """The missiles' positions, interpolated between two ticks."""
    behind = (frame.world.tick - np.maximum(frame.now, missiles.born)) * TICK_SECONDS
    return missiles.x - missiles.vx * behind, missiles.y - missiles.vy * behind + SHOT_HEIGHT


def warn(
    field: Field,
    x: ArrayLike,
    y: ArrayLike,
    radius: float | Floats,
    share: ArrayLike,
    *,
    to: tuple[ArrayLike, ArrayLike] | None = None,
    opacity: ArrayLike = 1.0,
) -> None:
    """Draw a warning area that fills up as the attack nears."""
    field.warnings.add(x, y, radius + 2, to=to, rim=faded(BLACK, 0.8), rim_width=7, opacity=opacity)
    field.warnings.add(
        x,
        y,
        radius,
        to=to,
        fill=faded(HOSTILE, 0.25),
        filled=share,
        hatched=1,
        rim=HOSTILE,
        rim_width=3.2,
        glow=12,
        opacity=opacity,
    )


def warn_of_charges(
    field: Field, x: Floats, y: Floats, reach: tuple[Floats, Floats], share: Floats
) -> None:
    """Draw a lane for each charge, with arrowheads that light up one by one as it nears."""
    end, edge = (x + reach[0], y + reach[1]), faded(HOSTILE, 0.7)
    field.warnings.add(x, y, 9, to=end, fill=faded(BLACK, 0.4), rim=edge, rim_width=1.4)
    along = np.tile(_ARROWHEADS, len(x))
    x, y, across, up, share = (each.repeat(len(_ARROWHEADS)) for each in (x, y, *reach, share))
    lit = np.clip((share - along) * 6 + 2, 0, 1)
    field.top.add(
        field.spell["hostile_chevron"],
        x + across * along,
        y + up * along,
        7 + 2.5 * lit,
        roll=np.arctan2(up, across),
        opacity=0.45 + 0.55 * lit,
    )


def draw_dangers(field: Field, frame: Frame) -> None:
    areas, shots = frame.world.warnings, frame.world.hostile_shots
    if len(areas):
        age, ends = frame.now - areas.born, (areas.end_x, areas.end_y)
        share = age / np.maximum(1, areas.strikes_at - areas.born)
        lingering = share > 1
        if lingering.any():
            pool = LOOK_COLORS[areas.look]
            field.zones.add(
                areas.x, areas.y, areas.radius, to=ends, fill=pool, opacity=0.5 * lingering
            )
        opacity = np.clip(age / 3, 0, 1)
        warn(field, areas.x, areas.y, areas.radius, share * ~lingering, to=ends, opacity=opacity)
    if len(shots):
        x, y = missile_positions(shots, frame)
        pictures = np.array([field.spell[picture] for picture in _PICTURES])
        roll = np.arctan2(shots.vy, shots.vx) + _SPINS[shots.kind] * frame.spin
        field.top.add(field.spell["glow"], x, y, 30, tint=HOSTILE, opacity=0.7, additive=0.5)
        field.top.add(pictures[shots.kind], x, y, 16, roll=roll)
