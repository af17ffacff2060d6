"""Draws a world: figures, props, gates, bullets and lasers."""

import math
from itertools import pairwise

import numpy as np

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded, rgb
from fliperama.render import Crowd, Sprites
from fliperama.sim import Interpolator
from fliperama_games.madstick.rules import machinery
from fliperama_games.madstick.rules.anatomy import PropKind, Slot
from fliperama_games.madstick.rules.ballistics import laser
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World
from fliperama_games.madstick.view.machines import Machines
from fliperama_games.madstick.view.ragdolls import Appearance, Ragdolls
from fliperama_games.madstick.view.streetscape import Streetscape
from fliperama_games.madstick.view.style import DANGER, ENEMY_OUTFITS, FOCUS, GOLD, INK, Outfit
from fliperama_models.madstick import MODELS

_GATE_RISE = 26
_HERO_LASER = rgb(0x00E5FF)
_THINNEST_PIXELS = 2.4  # at low quality a thinner line falls between the pixels

Mark = tuple[float, ...]
"""A sprite: x, z, picture, width, height, roll, and its tint."""


class Fight:
    def __init__(self, street: Streetscape, ragdolls: Ragdolls) -> None:
        self._street, self._ragdolls, stage = street, ragdolls, street.stage
        self._props = {
            PropKind.CRATE: Crowd(stage, MODELS.build("crate")),
            PropKind.BARREL: Crowd(stage, MODELS.build("barrel")),
        }
        self._gates, self._goal = (
            Crowd(stage, MODELS.build("gate")),
            Crowd(stage, MODELS.build("goal")),
        )
        self._shadows = Crowd(stage, MODELS.build("shadow"))
        self._machines = Machines(stage)
        self.marks = Sprites(stage, street.atlas)
        self.marks.batch.node.set_depth_test(False)
        self.flashes: dict[int, float] = {}
        """By figure: how white it is from a hit."""

    def follow(self, world: World, outfit: Outfit) -> None:
        self._world, self._outfit = world, outfit
        self._parts, self._things = Interpolator(angles=(2,)), Interpolator(angles=(2,))
        self._bullets = Interpolator()
        self._opened = [float(not gate.closed) for gate in world.gates]
        self._street.enter(world.level.district, world.level)
        self._goal.draw(() if world.level.goal is None else world.level.goal, playing=True)
        self.flashes.clear()
        self.capture()

    def capture(self) -> None:
        parts, things, bullets = self._world.parts, self._world.props, self._world.bullets
        self._parts.capture(parts.id, parts.x, parts.z, parts.angle)
        self._things.capture(things.id, things.x, things.z, things.angle)
        self._bullets.capture(bullets.id, bullets.x, bullets.z)

    def hero_place(self, alpha: float) -> tuple[float, float]:
        x, z, _ = self._parts.blend(alpha)[:, Slot.PELVIS].tolist()
        return x, z

    def draw(self, alpha: float, dt: float, seconds: float, *, reduce_motion: bool) -> None:
        """Call once the camera is in place."""
        world, poses = self._world, self._parts.blend(alpha)
        figures = list(world.figures.values())
        self.flashes = {key: left - 7 * dt for key, left in self.flashes.items() if left > 7 * dt}
        self._ragdolls.draw(
            [self._appearance(each, reduce_motion) for each in figures], poses, seconds
        )
        x, z, angle = self._things.blend(alpha)
        seen = np.abs(x - self._street.x) < self._street.half_width + 2
        for kind, crowd in self._props.items():
            rows = np.flatnonzero(seen & (world.props.kind == kind))
            lit = (world.props.fuse[rows] >= 0) * (
                0.5 if reduce_motion else 0.45 + 0.4 * math.sin(seconds * 30)
            )
            crowd.draw(x[rows], 0, z[rows], roll=angle[rows], flash=lit)
        under, height = (
            np.append(poses[0, :: len(Slot)], x[seen]),
            np.append(poses[1, :: len(Slot)], z[seen]),
        )
        self._shadows.draw(
            under, 0, 0.04, stretch=(0.85, 2.2, 1), opacity=0.5 / np.maximum(1, height)
        )
        self._opened = [
            ui.approach(part, not gate.closed, 7, dt)
            for part, gate in zip(self._opened, world.gates, strict=True)
        ]
        shut = [
            (gate.x, part * part * _GATE_RISE)
            for part, gate in zip(self._opened, world.gates, strict=True)
            if part < 0.9
        ]
        self._gates.draw([x for x, _ in shut], 0, [z for _, z in shut])

        self._machines.draw(world, alpha, *self._street.span)

        marks = [*self._bullet_marks(alpha), *self._fixture_marks()]
        for figure, (x, z) in zip(figures, poses[:2, :: len(Slot)].T.tolist(), strict=True):
            if figure.alive:
                marks += self._figure_marks(figure, x - figure.x, z - figure.z)
        x, z, picture, width, height, roll, *tint = np.array(marks).reshape(-1, 10).T
        self.marks.draw(
            x, 0, z, picture=picture, width=width, height=height, roll=roll, tint=np.transpose(tint)
        )

    def hide(self) -> None:
        for crowd in (*self._props.values(), self._gates, self._goal, self._shadows):
            crowd.hide()
        self._machines.hide()
        self.marks.draw((), 0, 0, picture=0, width=0)

    def _appearance(self, figure: Figure, reduce_motion: bool) -> Appearance:
        is_hero = figure.id == HERO_ID
        return Appearance(
            figure.kind,
            self._outfit if is_hero else ENEMY_OUTFITS[figure.kind.name],
            figure.helmet,
            figure.alive,
            is_hero and abs(figure.vx) + abs(figure.vz) > 2.5,
            figure.gun.name if figure.gun else None,
            figure.facing,
            flash=0 if reduce_motion else min(0.85, self.flashes.get(figure.id, 0)),
            # The dead slip back out of the plane of play, and the hero stands just in front.
            depth=-0.2
            if is_hero
            else 0.15 + min(1.0, figure.dead_for) * (0.3 + figure.id % 4 * 0.1),
        )

    def _mark(
        self,
        name: str,
        x: float,
        z: float,
        size: float | tuple[float, float],
        roll: float = 0,
        tint: Color = WHITE,
    ) -> Mark:
        width, height = size if isinstance(size, tuple) else (size, size)
        return x, z, self._street.atlas.indices[name], width, height, roll, *tint

    def _bullet_marks(self, alpha: float) -> list[Mark]:
        bullets = self._world.bullets
        rolls = np.arctan2(bullets.vz, bullets.vx).tolist()
        flying = zip(
            *self._bullets.blend(alpha).tolist(), rolls, bullets.hostile.tolist(), strict=True
        )
        return [
            self._mark("dot", x, z, 0.4, tint=INK)
            if grenade
            else self._mark("dart" if hostile else "slug", x, z, 0.5 if hostile else 0.8, roll)
            for (x, z, roll, hostile), grenade in zip(flying, bullets.explosive, strict=True)
        ]

    def _fixture_marks(self) -> list[Mark]:
        """A ring round each gun to pick up, and a warning where a press or a barrel will fall."""
        world = self._world
        marks = [self._mark("ring", gun.x, gun.z, 1.5, tint=FOCUS) for gun in world.pickups]
        for fixture in world.level.fixtures:
            falls = fixture.kind in ("press", "chute")
            if (
                falls
                and machinery.seconds_to_go(fixture, world.seconds) < machinery.WARNING_SECONDS
            ):
                marks.append(self._mark("alert", fixture.x, 2.7, 0.7))
        return marks

    def _figure_marks(self, figure: Figure, dx: float, dz: float) -> list[Mark]:
        """A figure's marks. `dx` and `dz` offset its rules position to where it is drawn."""
        if figure.id == HERO_ID:
            aim = self._world.controls.aim
            return (
                []
                if aim is None or figure.limp or self._world.won is not None
                else self._laser(figure, aim, dx, dz, _HERO_LASER, 0.1)
            )
        marks, street, kind = [], self._street, figure.kind
        x, top = figure.x + dx, figure.poses[Slot.HEAD].z + dz + 0.62 * kind.scale
        threatening = figure.warning > 0 or figure.ploy == "roar"
        if figure.warning and figure.aim is not None and kind.weapon.speed:
            tint = faded(DANGER, 0.5 + 0.5 * figure.warning)
            marks += self._laser(
                figure, figure.aim, dx, dz, tint, 0.04 + 0.05 * figure.warning, dashed=True
            )
        if abs(x - street.x) > street.half_width:
            if abs(x - street.x) < street.half_width + 9:
                side = math.copysign(1, x - street.x)
                edge = street.x + side * (street.half_width - 0.45)
                marks.append(
                    self._mark(
                        "chevron",
                        edge,
                        figure.z + dz,
                        0.55,
                        math.pi * (side < 0),
                        DANGER if threatening else GOLD,
                    )
                )
                if threatening:
                    marks.append(self._mark("alert", edge, figure.z + dz + 0.65, 0.55))
        elif threatening:
            marks.append(
                self._mark("alert", x, top + 0.22, 0.4 + 0.2 * max(figure.warning, kind.boss))
            )
        elif kind.boss and figure.down:
            for n in range(3):
                turn = 5 * self._world.seconds + n * math.tau / 3
                head = figure.poses[Slot.HEAD].x + dx + 0.6 * math.cos(turn)
                marks.append(self._mark("flash", head, top + 0.12 * math.sin(turn), 0.4))
        elif figure.health < kind.health and not kind.boss:
            share = figure.health / kind.health
            marks.append(self._mark("block", x, top, (0.76, 0.13), tint=INK))
            marks.append(
                self._mark("block", x - 0.35 * (1 - share), top, (0.7 * share, 0.08), tint=DANGER)
            )
        return marks

    def _laser(
        self,
        figure: Figure,
        angle: float,
        dx: float,
        dz: float,
        tint: Color,
        width: float,
        *,
        dashed: bool = False,
    ) -> list[Mark]:
        arc = laser(self._world, figure, angle)
        marks, street = [], self._street
        width = max(width, _THINNEST_PIXELS * 2 * street.half_height / street.stage.display.size[1])
        for (x0, z0), (x1, z1) in pairwise(arc.points):
            length, roll = math.hypot(x1 - x0, z1 - z0), math.atan2(z1 - z0, x1 - x0)
            pieces = max(1, round(length / 0.55)) if dashed else 1
            for share in ((n + 0.5) / pieces for n in range(pieces)):
                place = x0 + (x1 - x0) * share + dx, z0 + (z1 - z0) * share + dz
                marks.append(
                    self._mark(
                        "block" if dashed else "ray",
                        *place,
                        (length / pieces * (0.6 if dashed else 1.03), width),
                        roll,
                        tint,
                    )
                )
        if arc.hit and not dashed:
            marks.append(self._mark("ring", arc.hit.x, arc.hit.z, 0.42, tint=tint))
            marks.append(self._mark("dot", arc.hit.x, arc.hit.z, 0.17))
        return marks
