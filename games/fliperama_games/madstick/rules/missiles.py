"""Flying crates, barrels and bodies, which bowl over the enemies that they touch."""

import math
from dataclasses import replace

import numpy as np

from fliperama.physics import Contact
from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import PropKind
from fliperama_games.madstick.rules.events import Cause
from fliperama_games.madstick.rules.harm import Blow, strike
from fliperama_games.madstick.rules.props import light, splinter
from fliperama_games.madstick.rules.scoring import score_bowling
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World

_SAFE_FROM_MISSILES = 0.6
_SPLINTERING_SPEED = 9.0
_PASSED_ON = 0.8
"""The share of a missile's speed with which its victim flies on."""


def watch_missiles(world: World) -> None:
    """Note the flung props and flying bodies, whose contacts the next step will list."""
    props, physics = world.props, world.physics
    props.flung = np.maximum(0, props.flung - world.dt)
    fast = (props.flung > 0) & (np.hypot(props.vx, props.vz) > balance.MISSILE_SPEED)
    physics.missiles = {
        body: (float(props.vx[row]), float(props.vz[row]))
        for row in np.flatnonzero(fast).tolist()
        if (body := physics.props.get(int(props.id[row])))
    }
    for key, body in physics.figures.items():
        figure = world.figures[key]
        if figure.limp and abs(figure.vx) > balance.MISSILE_SPEED:
            physics.missiles[body] = figure.vx, figure.vz


def knock_over_enemies(world: World, events: Events) -> None:
    physics = world.physics
    for contact in physics.contacts:
        if contact.body.removed:
            continue
        key = physics.figure_of(contact.other)
        victim = None if key is None or key == HERO_ID else world.figures[key]
        if victim and (victim.mercy or victim.limp):
            victim = None
        if (row := world.row_of(contact.body)) is not None:
            _prop_lands(world, row, contact, victim, events)
        elif victim:
            damage = balance.BODY_DAMAGE * math.hypot(*physics.missiles[contact.body])
            _bowl(world, victim, contact, Blow("body", damage, 0.0), events)


def _prop_lands(
    world: World, row: int, contact: Contact, victim: Figure | None, events: Events
) -> None:
    props, barrel = world.props, world.props.kind[row] == PropKind.BARREL
    if victim:
        # A barrel that is not lit is only a weight.
        cause: Cause = "barrel" if props.fuse[row] >= 0 else "crate"
        _bowl(world, victim, contact, Blow(cause, balance.CRATE_DAMAGE, 0.0), events)
    head_on = -world.physics.missiles[contact.body][0] * contact.normal_x
    if barrel and victim and props.fuse[row] >= 0:
        light(world, row, 0.0)
    elif not barrel and (victim or (contact.other is None and head_on > _SPLINTERING_SPEED)):
        splinter(world, row, events)


def _bowl(world: World, victim: Figure, contact: Contact, blow: Blow, events: Events) -> None:
    vx, vz = world.physics.missiles[contact.body]
    throw = _PASSED_ON * math.hypot(vx, vz)
    angle = math.atan2(min(max(vz, 0.0), abs(vx) / 4), vx)
    victim.mercy = _SAFE_FROM_MISSILES
    blow = replace(blow, angle=angle, throw=throw, kill_throw=throw, fells=1.3)
    strike(world, victim, blow, events)
    if victim.alive and victim.limp:
        score_bowling(world, victim, events)
