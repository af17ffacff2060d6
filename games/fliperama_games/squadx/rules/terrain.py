"""The worlds' own mechanics: wind, moving gates, forks, ice and collapsing lanes."""

import math

from fliperama.sim import Events
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.events import SlabCracked, SlabFell
from fliperama_games.squadx.rules.hazards import tread
from fliperama_games.squadx.rules.pieces import StretchKind
from fliperama_games.squadx.rules.state import Stretch, World


def stretch_at(world: World, kind: StretchKind, y: float) -> Stretch | None:
    for stretch in world.stretches:
        if stretch.kind == kind and stretch.near <= y < stretch.far:
            return stretch
    return None


def on_ice(world: World) -> bool:
    glazed = world.boss is not None and world.boss.glaze_ticks > 0
    return glazed or stretch_at(world, "ice", world.squad.y) is not None


def open_road(world: World) -> tuple[float, float]:
    """The left and right of the road that the squad can use: at a fork, only its own side."""
    squad, edge = world.squad, balance.HALF_TRACK
    for fork in world.stretches:
        if fork.kind != "fork":
            continue
        # The road narrows before the wall, and opens again once the last row is past it.
        outside = max(fork.near - squad.y, squad.y - squad.formation.depth - fork.far, 0)
        if outside < balance.FORK_NOSE:
            inner = balance.FORK_WALL - edge * outside / balance.FORK_NOSE
            return (inner, edge) if squad.x > 0 else (-edge, -inner)
    return -edge, edge


def swing_gates(world: World) -> None:
    for gate in world.gates:
        if gate.swing:
            gate.x += gate.shift_at(world.tick) - gate.shift_at(world.tick - 1)


def collapse_slabs(world: World, events: Events) -> None:
    squad = world.squad
    for slab in world.slabs:
        if slab.cracked_tick is None:
            if slab.y - slab.half_depth - squad.y < balance.SLAB_DISTANCE:
                slab.x = math.copysign(balance.HALF_TRACK - slab.half_width, squad.x)
                slab.cracked_tick = world.tick
                events.append(SlabCracked(slab))
        elif slab.fallen(world.tick):
            if not slab.fallen(world.tick - 1):
                events.append(SlabFell(slab))
            tread(world, slab, balance.SLAB_SHARE, "collapse", events)
    world.slabs = [slab for slab in world.slabs if slab.y > squad.y - balance.LEFT_BEHIND]
