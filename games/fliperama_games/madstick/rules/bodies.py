"""The bridge to the physics: adding bodies, mirroring them into the world, and retiring them."""

import math

import numpy as np

from fliperama.physics import Pose, forward_kinematics
from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import (
    PART_SIZES,
    PELVIS_HEIGHT,
    PROP_MASS,
    PROP_PARTS,
    PropKind,
    Slot,
    figure_mass,
    figure_parts,
    mean_velocity,
)
from fliperama_games.madstick.rules.cast import KINDS
from fliperama_games.madstick.rules.events import Thump
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World
from fliperama_games.madstick.rules.terrain import floor_under

_STILL = 0.35
_TANGLED = 0.6
_HARDEST_LANDING = 9.0
_MOST_TUMBLE = 8.0
_LEAST_CORPSE_SECONDS = 1.0
_DOZING_MARGIN = 3.0


def add_figure(world: World, kind_name: str, x: float, feet: float) -> Figure:
    kind = KINDS[kind_name]
    parts, z = figure_parts(kind.scale), feet + PELVIS_HEIGHT * kind.scale + 0.01
    poses = forward_kinematics(parts, Pose(x, z, 0.0))
    figure = Figure(world.next_figure, kind, poses, float(kind.health), kind.helmet)
    figure.grounded = feet <= floor_under(world, x, z)
    world.next_figure += 1
    world.figures[figure.id] = figure
    world.physics.figures[figure.id] = world.physics.world.add_body(
        parts, x, z, 0.0, _standing_layer(figure), balance.STANDING_FRICTION
    )
    world.parts.add(
        len(Slot),
        figure=figure.id,
        slot=list(Slot),
        x=x,
        z=[pose.z for pose in poses],
        radius=[size.radius * kind.scale for size in PART_SIZES],
        length=[size.length * kind.scale for size in PART_SIZES],
    )
    return figure


def remove_figure(world: World, figure: Figure) -> None:
    if not figure.settled:
        world.physics.figures.pop(figure.id).remove()
    del world.figures[figure.id]
    world.parts.remove(world.parts.figure == figure.id)


def set_limp(world: World, figure: Figure, limp: bool) -> None:
    """A limp body that starts out inside a standing enemy slips through the living instead.

    That happens as one leaps past another, or gets up. Their limbs would lock in a knot of a
    hundred contacts, which shakes them both and doubles the cost of a step.
    """
    bodies = world.physics.figures
    others = (world.figures[key] for key in bodies if key != figure.id)
    near = [other for other in others if _overlap(figure, other)]
    if limp:
        tangled = any(other.id != HERO_ID and not other.limp for other in near)
        layer = balance.SLIPPING_LAYER if tangled else balance.LIMP_LAYER
        bodies[figure.id].set_layer(layer, balance.LIMP_FRICTION)
        return
    bodies[figure.id].set_layer(_standing_layer(figure), balance.STANDING_FRICTION)
    for other in near:
        if other.limp and figure.id != HERO_ID:
            bodies[other.id].set_layer(balance.SLIPPING_LAYER, balance.LIMP_FRICTION)


def _overlap(first: Figure, second: Figure) -> bool:
    apart = math.hypot(first.x - second.x, first.z - second.z)
    return apart < _TANGLED * max(first.kind.scale, second.kind.scale)


def _standing_layer(figure: Figure) -> int:
    return balance.HERO_LAYER if figure.id == HERO_ID else balance.ENEMY_LAYER


def add_velocity(world: World, figure: Figure, vx: float, vz: float, spin: float = 0.0) -> None:
    """Add to a figure's velocity, short of a speed at which it could pass through a wall."""
    to_x, to_z = _limited(figure.vx + vx, figure.vz + vz)
    if spin and abs(figure.poses[Slot.PELVIS].spin + spin) > _MOST_TUMBLE:
        spin = 0.0
    world.physics.figures[figure.id].add_velocity(to_x - figure.vx, to_z - figure.vz, spin)
    figure.vx, figure.vz = to_x, to_z


def apply_impulse(world: World, figure: Figure, slot: int, angle: float, impulse: float) -> None:
    along_x, along_z = impulse * math.cos(angle), impulse * math.sin(angle)
    world.physics.figures[figure.id].apply_impulse(slot, along_x, along_z)
    mass = figure_mass(figure.kind.scale)
    figure.vx += along_x / mass
    figure.vz += along_z / mass


def add_prop_velocity(world: World, row: int, vx: float, vz: float, spin: float) -> None:
    props = world.props
    if body := world.physics.props.get(int(props.id[row])):
        to_x, to_z = _limited(props.vx[row] + vx, props.vz[row] + vz)
        body.add_velocity(to_x - props.vx[row], to_z - props.vz[row], spin)
        props.vx[row], props.vz[row] = to_x, to_z


def remove_prop(world: World, row: int) -> None:
    prop = int(world.props.id[row])
    if body := world.physics.props.pop(prop, None):
        body.remove()
    world.props.remove(world.props.id == prop)


def _limited(vx: float, vz: float) -> tuple[float, float]:
    share = balance.MOST_SPEED / max(balance.MOST_SPEED, math.hypot(vx, vz))
    return float(vx * share), float(vz * share)


def wake_props(world: World) -> None:
    """Only the props near the hero are simulated."""
    props, awake = world.props, world.physics.props
    arena = world.arena
    reach = max(balance.WAKING_DISTANCE, arena.right - arena.left if arena else 0.0)
    distances = np.abs(props.x - world.hero.x).tolist()
    for row, (prop, distance) in enumerate(zip(props.id.tolist(), distances, strict=True)):
        near = distance < reach
        if near and prop not in awake:
            awake[prop] = world.physics.world.add_body(
                PROP_PARTS[PropKind(props.kind[row])],
                float(props.x[row]),
                float(props.z[row]),
                float(props.angle[row]),
                balance.PROP_LAYER,
                balance.PROP_FRICTION,
            )
        elif not near and prop in awake and distance > reach + _DOZING_MARGIN:
            awake.pop(prop).remove()
            props.vx[row] = props.vz[row] = 0


def simulate(world: World, events: Events) -> None:
    """Step the physics and mirror it.

    The rules add each of their impulses to the mirrored velocities, so any other change of
    momentum, gravity aside, came from a contact.
    """
    _brake_above_the_floor(world)
    physics = world.physics
    physics.contacts = physics.world.step(world.substeps, physics.missiles)
    fall = balance.GRAVITY * world.dt
    for row, figure in enumerate(world.figures.values()):
        if figure.settled:
            continue
        figure.poses = world.physics.figures[figure.id].poses()
        vx, vz = mean_velocity(figure.poses)
        jolt = math.hypot(vx - figure.vx, vz - figure.vz + fall)
        figure.vx, figure.vz = vx, vz
        if jolt > balance.THUMP_SPEED and (figure.limp or jolt > 2 * balance.THUMP_SPEED):
            force = figure_mass(figure.kind.scale) * jolt / world.dt
            events.append(Thump(figure.x, figure.z, force, "figure"))
        rows, parts = slice(row * len(Slot), (row + 1) * len(Slot)), world.parts
        parts.x[rows], parts.z[rows], parts.angle[rows], *_ = zip(*figure.poses, strict=True)
    _mirror_props(world, fall, events)


def _brake_above_the_floor(world: World) -> None:
    """Slow fast falls: Bullet finds contacts late, so a body would sink through the floor."""
    for figure in world.figures.values():
        if figure.vz < -_HARDEST_LANDING:
            lowest = min(pose.z for pose in figure.poses)
            if lowest + figure.vz * world.dt < 0.1:
                add_velocity(world, figure, 0.0, -_HARDEST_LANDING - figure.vz)


def _mirror_props(world: World, fall: float, events: Events) -> None:
    props, awake = world.props, world.physics.props
    if not awake:
        return
    rows = props.rows_of(np.array(list(awake)))
    x, z, angle, vx, vz, _ = np.array([body.poses()[0] for body in awake.values()]).T
    jolts = np.hypot(vx - props.vx[rows], vz - props.vz[rows] + fall)
    props.x[rows], props.z[rows], props.angle[rows] = x, z, angle
    props.vx[rows], props.vz[rows] = vx, vz
    for index in np.flatnonzero(jolts > balance.THUMP_SPEED):
        force = float(PROP_MASS * jolts[index] / world.dt)
        crate = props.kind[rows[index]] == PropKind.CRATE
        events.append(
            Thump(float(x[index]), float(z[index]), force, "crate" if crate else "barrel")
        )


def retire_corpses(world: World) -> None:
    corpses = [each for each in world.figures.values() if not each.alive and each.id != HERO_ID]
    for corpse in corpses:
        if corpse.settled:
            continue
        corpse.dead_for += world.dt
        if corpse.dead_for < _LEAST_CORPSE_SECONDS:
            continue
        still = all(abs(pose.vx) + abs(pose.vz) < _STILL for pose in corpse.poses)
        overdue = corpse.dead_for > balance.CORPSE_SECONDS
        lying = corpse.z - floor_under(world, corpse.x, corpse.z) < 0.45 * corpse.kind.scale
        on_a_load = corpse.z > 3 and any(load.spans(corpse.x, 0.5) for load in world.physics.loads)
        if lying and not on_a_load:
            if still or overdue:
                world.physics.figures.pop(corpse.id).remove()
                corpse.settled, corpse.vx, corpse.vz = True, 0.0, 0.0
        elif overdue:
            remove_figure(world, corpse)  # it would hang in the air if what it lies on moved
    settled = [corpse for corpse in corpses if corpse.settled]
    if len(settled) > balance.MOST_CORPSES:
        remove_figure(world, max(settled, key=lambda corpse: abs(corpse.x - world.hero.x)))
