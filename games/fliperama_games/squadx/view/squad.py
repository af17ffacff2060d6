"""The soldiers, who run to their places as the formation changes, and their vehicles."""

import math

import numpy as np

from fliperama import ui
from fliperama.mesh import WHITE, faded, rgb
from fliperama.sim import Floats, Ints, Stream
from fliperama_games.squadx.rules.balance import MAX_DRAWN
from fliperama_games.squadx.rules.events import SoldiersLost
from fliperama_games.squadx.rules.formation import Formation
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.barricades import Barricades
from fliperama_games.squadx.view.fallen import Fallen
from fliperama_games.squadx.view.figures import Figures, instances
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import GOLD, INK
from fliperama_models.squadx.soldier import BLUE

_LOOSE_SIZE, _PACKED_SIZE = 1.12, 0.84
_PACKED_FROM, _BURIED_FROM = 40, 130
_MOST_FALLING = 16
_COUNT_HIDDEN_WITHIN, _COUNT_FADES_OVER = 3.2, 1.3
# Tints of the helmet's own blue. With one shade, a large squad would look like a rug.
_HELMETS = np.array([rgb(code) for code in (0x2F8CFF, 0x2166DE, 0x66B6FF, 0xF2F7FF)]) / BLUE
_HELMET_SHARES = 0.42, 0.7, 0.94
_RUN, _FIRE, _CHEER = (cast.SOLDIERS[0].clip_index(name) for name in ("run", "fire", "cheer"))

SOLDIERS_A_HEAVY = 15
_HEAVY_SIZE = 1.05
_ARMOURS = np.array([GOLD, rgb(0xFF7A2B), rgb(0xF7FAFF)])
_HEAVY_ROWS = (0.0, -1.25, 1.25), (-0.62, 0.62)
_HEAVY_PLACES = np.array([(x, -0.45 - 1.1 * n) for n in range(4) for x in _HEAVY_ROWS[n % 2]]).T
_HEAVY_ROOM = 0.3


def heavy_ranks(count: int) -> Ints:
    """The rank of each heavy trooper, who together stand for the soldiers that are not drawn.

    Once every place is filled, they are promoted from the front, and each rank stands for more.
    """
    places, spare = _HEAVY_PLACES.shape[1], max(0, count - MAX_DRAWN)
    heavies = math.ceil(spare / SOLDIERS_A_HEAVY)
    ranks = np.zeros(min(places, heavies), int)
    for _rank in _ARMOURS[1:]:
        heavies = max(0, heavies - places) // 2
        ranks[:heavies] += 1
    return ranks


def _size_in(formation: Formation) -> float:
    """The soldiers' scale: a little smaller in a tight formation, so more than helmets show."""
    return formation.scale * max(_PACKED_SIZE, _LOOSE_SIZE - formation.drawn / 150)


def headcount_opacity(world: World, y: float) -> float:
    """The number over a squad at `y` gives way to that of the gate which it is about to cover."""
    ahead = min((gate.y - y for gate in world.gates if gate.y > y), default=math.inf)
    return max(0.0, min(1.0, (ahead - _COUNT_HIDDEN_WITHIN) / _COUNT_FADES_OVER))


class SquadView:
    def __init__(self, figures: Figures, world: World) -> None:
        self._figures, self._world = figures, world
        self._random = Stream(0, "squad")
        self._quirks = self._random.uniforms(3 * MAX_DRAWN, -1, 1).reshape(3, -1)
        shades = np.searchsorted(_HELMET_SHARES, self._random.uniforms(MAX_DRAWN))
        self._helmets = _HELMETS[shades]
        self._spots = np.zeros((3, MAX_DRAWN))
        """Each soldier's x and y from the squad's, and size."""
        self._fallen = Fallen(math.pi, 1.1)
        self._formation: Formation | None = None
        self._lean = self._facing = self._swell = self._last_y = 0.0
        self._heavy_sizes = np.zeros(_HEAVY_PLACES.shape[1])
        self._last_x, self._count = world.squad.x, world.squad.count
        self._vehicles: dict[int, tuple[float, float]] = {}
        self._vehicles_before = self._vehicles
        self._close_ranks(math.inf)

    def capture(self) -> None:
        self._vehicles_before = self._vehicles
        self._vehicles = {each.id: (each.x, each.y) for each in self._world.squad.vehicles}

    def mourn(self, lost: SoldiersLost) -> None:
        squad, random = self._world.squad, self._random.uniforms
        count = min(lost.count, _MOST_FALLING)
        reach = 0.25 * math.sqrt(count)
        x, y = lost.x + random(count, -reach, reach), lost.y - random(count, 0, 2 * reach)
        self._fallen.add([squad.weapon] * count, x, y, _size_in(squad.formation))

    def draw(self, frame: Frame, barricades: Barricades) -> list[ui.Sign]:
        world, squad = frame.world, frame.world.squad
        columns = self._close_ranks(frame.dt)
        drawn = len(columns)
        models = cast.PACKED_SOLDIERS if drawn > _PACKED_FROM else cast.SOLDIERS
        if frame.dt:
            self._lean = ui.approach(
                self._lean, (frame.x - self._last_x) / frame.dt / 11, 12, frame.dt
            )
            self._last_x = frame.x
        won = world.outcome == "won" and not barricades.charging
        self._facing = ui.approach(self._facing, math.pi * won, 5, frame.dt)
        running = frame.y != self._last_y or abs(self._lean) > 0.15
        self._last_y = frame.y if frame.dt else self._last_y
        clip = _CHEER if won else _RUN if running else _FIRE
        x, y, size = self._spots[:, :drawn]
        x, y = x + frame.x, y + frame.y
        frozen = (
            np.isin(columns, squad.frozen_columns)
            if squad.frozen_columns
            else np.zeros(drawn, bool)
        )
        phase = (
            frame.seconds / models[0].clips[clip].seconds % 1 + self._quirks[2, :drawn] + 1
        ) * ~frozen
        flash, tint = 0.5 * frozen, self._helmets[:drawn]
        heading = math.pi - 0.5 * self._lean - self._facing
        poses = instances(
            (x, y, 0), (size,) * 3, heading=heading, clip=clip, phase=phase, flash=flash, tint=tint
        )
        buried = self._buried * (
            drawn > _PACKED_FROM if frame.light else drawn > _BURIED_FROM and not won
        )
        # The last rows first: they are nearest the camera, and hide the others' pixels.
        rows = self._in_sight[::-1]
        self._figures.put_mixed(
            (models[squad.weapon], cast.BURIED_SOLDIER), buried[rows], poses[rows]
        )
        self._draw_heavies(frame, clip, heading)
        if squad.frozen_columns:
            ice = instances((x, y, 0), (size * 1.15,) * 3, heading=y * 9)
            self._figures.put_many(cast.ICE, ice[frozen])
        self._fallen.draw(self._figures, models, frame.dt, 40, reduce_motion=frame.reduce_motion)
        self._draw_vehicles(frame, barricades.charged)
        return self._headcount(frame)

    def _close_ranks(self, dt: float) -> Ints:
        """Move the soldiers towards their places. Returns each drawn soldier's column."""
        formation = self._world.squad.formation
        drawn = formation.drawn
        if formation is not self._formation:
            self._formation = formation
            x, y, self._columns = formation.places()
            loose = self._quirks[:2, :drawn] * formation.spacing * 0.17
            loose[0] += (np.rint(y / formation.spacing) % 2 - 0.5) * formation.spacing * 0.4
            self._places: Floats = np.array(
                [x + loose[0], y + loose[1], 0 * x + _size_in(formation)]
            )
            flank = (self._columns == 0) | (self._columns == len(formation.offsets) - 1)
            self._buried = (~flank & (y > formation.spacing * 1.5 - formation.depth)).astype(int)
            self._ranks = heavy_ranks(formation.count)
            heavy_x, heavy_y = _HEAVY_PLACES[:, : len(self._ranks), None]
            trampled = (np.hypot(x - heavy_x, y - heavy_y) < _HEAVY_ROOM).any(axis=0)
            self._in_sight = np.flatnonzero(~trampled)
            self._spots[:, drawn:] = 0  # recruits burst out of the front row
        self._spots[:, :drawn] += (self._places - self._spots[:, :drawn]) * (1 - math.exp(-9 * dt))
        return self._columns

    def _draw_heavies(self, frame: Frame, clip: int, heading: float) -> None:
        count = len(self._ranks)
        self._heavy_sizes[count:] = 0
        if not count:
            return
        size = self._heavy_sizes[:count]
        size += (_HEAVY_SIZE + 0.1 * self._ranks - size) * (1 - math.exp(-9 * frame.dt))
        x, y = _HEAVY_PLACES[:, :count]
        phase = 0.7 * frame.seconds / cast.HEAVY_TROOPER.clips[clip].seconds % 1 + x - y + 2
        at, armour = (x + frame.x, y + frame.y, 0), _ARMOURS[self._ranks]
        poses = instances(at, (size,) * 3, heading=heading, clip=clip, phase=phase, tint=armour)
        self._figures.put_many(cast.HEAVY_TROOPER, poses)

    def _draw_vehicles(self, frame: Frame, charged: float) -> None:
        for vehicle in frame.world.squad.vehicles:
            x, y = self._vehicles_before.get(vehicle.id, (vehicle.x, vehicle.y))
            at = x + (vehicle.x - x) * frame.alpha, y + (vehicle.y - y) * frame.alpha + charged, 0.0
            model = cast.VEHICLES[vehicle.kind]
            self._figures.put(
                model,
                at,
                0.88,
                heading=math.pi - 0.25 * self._lean,
                phase=frame.seconds / model.clips[0].seconds + vehicle.id * 0.37,
            )

    def _headcount(self, frame: Frame) -> list[ui.Sign]:
        count = frame.world.squad.count
        if count != self._count:
            self._swell, self._count = 0.45 if count > self._count else 0.15, count
        self._swell = ui.approach(self._swell, 0, 8, frame.dt)
        size = 0.8 * (1 + self._swell * (not frame.reduce_motion))
        at = frame.x, frame.y, 0.75 + frame.world.squad.formation.scale + 0.6 * (count > MAX_DRAWN)
        opacity = headcount_opacity(frame.world, frame.y)
        sign = ui.Sign(ui.number(count), at, size, faded(WHITE, opacity), faded(INK, opacity))
        return [sign] if count and opacity else []
