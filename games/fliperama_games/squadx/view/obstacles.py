"""What stands on the track: gates, barrels with their prizes on top, traps and the finish."""

import math

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded, mix, rgb
from fliperama_games.squadx.rules.appraisal import weapon_gain
from fliperama_games.squadx.rules.state import Barrel, Gate, Spikes
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.figures import Figures
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import FRIENDLY, GOLD, HOSTILE, INK
from fliperama_models.squadx import track

BARREL_COLORS = {
    "weapon": rgb(0xA56BFF),
    "vehicle": rgb(0x3FCB6E),
    "soldiers": FRIENDLY,
    "coins": rgb(0xFFB12E),
}

_MULTIPLYING, _PUMPABLE = rgb(0x1FD6C4), rgb(0xFF6A3D)
_IDLE = cast.SOLDIERS[0].clip_index("idle")


def gate_text(gate: Gate) -> str:
    sign = {"multiply": "×", "divide": "÷"}.get(gate.operation, "−" if gate.value < 0 else "+")
    return sign + ui.number(abs(gate.value))


def gate_color(gate: Gate) -> Color:
    if gate.operation == "weapon":
        return BARREL_COLORS["weapon"]
    if gate.harmful:
        return HOSTILE if gate.padlocked else _PUMPABLE
    return _MULTIPLYING if gate.operation == "multiply" else FRIENDLY


def draw_obstacles(figures: Figures, frame: Frame) -> list[ui.Sign]:
    """Draw the obstacles. Returns the signs that show their numbers, the furthest first."""
    world, horizon, signs = frame.world, frame.horizon, []
    for gate in reversed(world.gates):
        if gate.y < horizon:
            signs += _draw_gate(figures, frame, gate)
    for barrel in world.barrels:
        if barrel.y < horizon:
            signs += _draw_barrel(figures, frame, barrel)
    for spikes in world.spikes:
        if spikes.y < horizon:
            _draw_spikes(figures, frame, spikes)
    for mine in world.mines:
        if mine.y < horizon:
            flash = 0 if frame.reduce_motion else 0.7 * frame.struck(mine.hit_tick)
            figures.put(cast.MINE, (mine.x, mine.y, 0), 0.9, phase=frame.seconds / 0.6, flash=flash)
    if world.boss is None and world.course.length < horizon:
        # It sinks behind a squad that charges on, or the camera would run into it.
        sunk = max(0.0, frame.y - world.course.length - 3)
        figures.put(cast.FINISH, (0, world.course.length + 0.6, 0), (1, 1, max(0.01, 1 - sunk / 3)))
    return sorted(signs, key=lambda sign: -sign.at[1])


def _draw_gate(figures: Figures, frame: Frame, gate: Gate) -> list[ui.Sign]:
    color, width, clear = gate_color(gate), 2 * gate.half_width, frame.clearness(gate.y)
    tick = frame.world.tick
    x = gate.x + gate.shift_at(tick - 1 + frame.alpha) - gate.shift_at(tick)
    struck, at = frame.struck(gate.hit_tick) * (not frame.reduce_motion), (x, gate.y, 0.0)
    figures.put(cast.GATE, at, (width / track.GATE_WIDTH, 1, 1), tint=color)
    pane = faded(mix(color, WHITE, 0.25 * struck), clear)
    figures.put(cast.PANE, at, (width - 0.4, 1, track.GATE_HEIGHT), tint=pane)
    if gate.padlocked:
        figures.put(
            cast.PADLOCK,
            (x, gate.y - 0.35, track.GATE_HEIGHT + 0.05),
            1.25,
            phase=frame.seconds / 1.8,
        )
    elif gate.shootable and gate.value < gate.limit:
        charge = (width - 0.8) * gate.charge / gate.cost
        figures.put(cast.PANE, (x, gate.y, 0.15), (charge, 1, 0.2), tint=faded(GOLD, clear))
    text, z, size = gate_text(gate), 1.2, 1.65 * (1 + 0.12 * struck)
    if gate.operation == "weapon":
        figures.put(cast.WEAPONS[gate.value], (x, gate.y - 0.5, 1.55), 1.9, roll=0.12)
        gain = round(100 * (weapon_gain(frame.world.squad.weapon, gate.value) - 1))
        text, z, size = f"+{gain}%", 0.7, 1.2
    paint = faded(WHITE, clear), faded(INK, clear)
    return [ui.Sign(text, (x, gate.y - 0.7, z), size, *paint, None, width - 0.6)]


def _draw_barrel(figures: Figures, frame: Frame, barrel: Barrel) -> list[ui.Sign]:
    x, y, clear = barrel.x, barrel.y, frame.clearness(barrel.y)
    struck, size = frame.struck(barrel.hit_tick), barrel.radius / track.BARREL_RADIUS * 1.1
    wide, flash = size * (1 + 0.08 * struck), 0 if frame.reduce_motion else 0.16 * struck
    figures.put(
        cast.BARREL,
        (x, y, 0),
        (wide, wide, size * (1 - 0.07 * struck)),
        tint=BARREL_COLORS[barrel.prize],
        flash=flash,
    )
    seconds = frame.seconds + barrel.id
    top, sway = (
        track.BARREL_HEIGHT * size + 0.15 + 0.08 * math.sin(seconds * 3),
        0.4 * math.sin(seconds * 1.7),
    )
    match barrel.prize:
        case "weapon":
            figures.put(cast.WEAPONS[barrel.amount], (x, y, top), 1.45, heading=sway, roll=0.15)
        case "vehicle":
            model = cast.VEHICLES[barrel.amount]
            lift = max(0.0, float(model.light_mesh.positions[:, 2].min())) * 0.9
            figures.put(model, (x, y, top - lift), 0.9, heading=1.1 + sway, phase=seconds * 0.5)
        case "soldiers":
            for side in (-0.38, 0.38):
                figures.put(
                    cast.SOLDIERS[0],
                    (x + side, y, top - 0.1),
                    1.05,
                    clip=_IDLE,
                    phase=seconds / 3 + side,
                )
        case "coins":
            figures.put(cast.COINS, (x, y, top - 0.1), 1.05, heading=sway)
    ink, health = faded(INK, clear), ui.number(math.ceil(barrel.health))
    signs = [ui.Sign(health, (x, y - 1.15, 1.3), 0.9, faded(WHITE, clear), ink, None, 1.6)]
    if barrel.prize in ("soldiers", "coins"):
        signs.append(
            ui.Sign(
                f"+{ui.number(barrel.amount)}", (x, y, top + 1.6), 0.85, faded(GOLD, clear), ink
            )
        )
    return signs


def _draw_spikes(figures: Figures, frame: Frame, spikes: Spikes) -> None:
    tiles = max(1, round(spikes.half_width * 2 / 1.2))
    width = 2 * spikes.half_width / tiles
    size = width / track.SPIKES_SIZE, 2 * spikes.half_depth / track.SPIKES_SIZE, 1.25
    for tile in range(tiles):
        x = spikes.x - spikes.half_width + (tile + 0.5) * width
        figures.put(cast.SPIKES, (x, spikes.y, 0), size, phase=frame.seconds / 0.8 + tile * 0.25)
