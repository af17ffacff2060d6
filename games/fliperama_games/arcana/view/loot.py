"""What lies on the ground to be taken or visited: drops, encounters and pings."""

import numpy as np

from fliperama.mesh import faded, rgb
from fliperama.sim import TICK_RATE, Interpolator
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import DROP_KINDS
from fliperama_games.arcana.rules.state import Drops
from fliperama_games.arcana.view.art import FRAMES, UNIT
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.frame import Frame
from fliperama_games.arcana.view.style import GOLD, ICE, INK, MANA, MOON, PING_COLORS, WOUND, XP

ENCOUNTER_COLORS = {"altar": ICE, "merchant": GOLD, "shrine": MOON, "thief": GOLD}

_GEMS = {"gem_small": XP, "gem_medium": MOON, "gem_large": GOLD, "gem_huge": rgb(0xFFD0D0)}
_OTHERS = {"heart": WOUND, "crystal": MANA, "coin": GOLD, "chest": GOLD, "magnet": ICE}
_LOOKS = _GEMS | {kind: _OTHERS[kind] for kind in DROP_KINDS[1:]}
_COLORS = np.array(list(_LOOKS.values()))
_PRIZES = np.array([name in ("chest", "magnet") for name in _LOOKS])
_FADING_TICKS = 3 * TICK_RATE
_OPEN_SECONDS = 1.4


class Loot:
    def __init__(self, field: Field) -> None:
        self._field = field
        self._motion = Interpolator()
        self._pictures = np.array([field.art.first[name] for name in _LOOKS])
        self._opening: list[tuple[float, float, float]] = []
        self._seconds = 0.0

    def capture(self, drops: Drops) -> None:
        self._motion.capture(drops.id, drops.x, drops.y)

    def draw(self, frame: Frame) -> None:
        if len(frame.world.drops):
            self._draw_drops(frame)
        self._draw_opening_chests(frame)
        field, beat = self._field, int(frame.seconds * 4) % FRAMES
        for encounter in frame.world.encounters:
            if encounter.kind == "thief":
                continue
            x, y, color = encounter.x, encounter.y, ENCOUNTER_COLORS[encounter.kind]
            field.zones.add(
                x,
                y,
                encounter.radius,
                fill=faded(color, 0.3),
                filled=encounter.progress,
                rim=color,
                rim_width=3,
                glow=24,
                additive=0.4,
            )
            field.floor.add(
                field.spell["magic_circle"],
                x,
                y,
                encounter.radius * 0.94,
                roll=frame.spin * 0.3,
                tint=color,
                opacity=0.5,
            )
            field.shadow(x, y, 28)
            field.standing.add(field.art.first[encounter.kind] + beat, x, y, UNIT)
            if encounter.progress:
                field.gauge(x, y - 22, 70, encounter.progress, color)
        for marker in frame.world.markers:
            ripple = 0.6 if frame.reduce_motion else (frame.now - marker.born) / 24 % 1
            field.warnings.add(
                marker.x,
                marker.y,
                16 + 44 * ripple,
                rim=PING_COLORS[marker.kind],
                rim_width=3,
                glow=12,
                opacity=1 - ripple * ripple,
            )

    def _draw_drops(self, frame: Frame) -> None:
        field, drops = self._field, frame.world.drops
        x, y = self._motion.blend(frame.alpha)
        tier = np.searchsorted(balance.XP_TIERS, drops.value, "right")
        look = np.where(drops.kind == 0, tier, drops.kind + len(_GEMS) - 1)
        picture = self._pictures[look] + (frame.spin * 6 + drops.id).astype(int) % FRAMES
        landing = np.clip((frame.now - drops.born) / 10, 0, 1)
        hop = 0 if frame.reduce_motion else 80 * landing * (1 - landing)
        opacity = np.clip((drops.ends_at - frame.now) / _FADING_TICKS, 0.25, 1)
        size = UNIT * (0.6 + 0.62 * landing)
        # A dark pool and a bright edge, so that a green crystal reads on grass.
        field.loot.add(field.spell["glow"], x, y + 8, 24, tint=INK, opacity=0.75 * opacity)
        edge = _COLORS[look]
        field.loot.add(
            picture, x, y - 1.7, size * 1.19, lift=hop, tint=edge, wash=1, opacity=opacity
        )
        field.loot.add(picture, x, y, size, lift=hop, opacity=opacity)
        if (prize := _PRIZES[look]).any():
            x, y = x[prize], y[prize]
            field.magic.add(
                field.spell["rays"],
                x,
                y + 14,
                62,
                roll=frame.spin,
                tint=_COLORS[look[prize]],
                additive=1,
            )

    def open_chest(self, x: float, y: float) -> None:
        self._opening.append((x, y, self._seconds))

    def _draw_opening_chests(self, frame: Frame) -> None:
        field, self._seconds = self._field, frame.seconds
        self._opening = [each for each in self._opening if frame.seconds - each[2] < _OPEN_SECONDS]
        for x, y, began in self._opening:
            age = frame.seconds - began
            picture = field.art.first["opening_chest"] + min(FRAMES - 1, int(age * 9))
            opacity = min(1.0, 4 * (_OPEN_SECONDS - age))
            field.magic.add(field.spell["rays"], x, y + 24, 120, tint=GOLD, opacity=opacity)
            field.standing.add(picture, x, y, UNIT * 1.7, opacity=opacity)
