"""What enemies aim at the heroes: shots, and areas that warn before they strike."""

import numpy as np
from numpy.typing import ArrayLike

from fliperama.sim import TICK_SECONDS, Events, Floats, Ints, ticks_in
from fliperama_games.arcana.rules import balance
from fliperama_games.arcana.rules.content import ATTACKERS, HOSTILE_SHOT_KINDS, WARNING_LOOKS
from fliperama_games.arcana.rules.events import HostileFire, WarningsStruck
from fliperama_games.arcana.rules.geometry import segment_distance
from fliperama_games.arcana.rules.state import Hero, Missiles, World
from fliperama_games.arcana.rules.vitals import exposed, hurt

_LINGER_PULSE = ticks_in(balance.LINGER_PULSE)


def wound(
    world: World, hero: Hero, blows: Floats, attackers: Ints, manner: str, events: Events
) -> None:
    """Hurt a hero with any number of blows. The heaviest takes the blame."""
    if len(blows):
        hurt(world, hero, blows.tolist(), events, (ATTACKERS[attackers[blows.argmax()]], manner))


def fly(missiles: Missiles) -> None:
    """Move missiles by one tick."""
    missiles.x += missiles.vx * TICK_SECONDS
    missiles.y += missiles.vy * TICK_SECONDS


def fire_hostile(
    world: World,
    rows: Ints,
    kinds: Ints,
    way: tuple[Floats, Floats],
    damage: Floats | float,
    events: Events,
    speed: Floats | float = balance.HOSTILE_SHOT_SPEED,
) -> None:
    """One shot from each of these rows of the enemies."""
    enemies = world.enemies
    x, y, radius = enemies.x[rows], enemies.y[rows], enemies.radius[rows]
    world.hostile_shots.add(
        len(rows),
        kind=kinds,
        x=x + way[0] * radius,
        y=y + way[1] * radius,
        vx=way[0] * speed,
        vy=way[1] * speed,
        born=world.tick,
        ends_at=world.tick + ticks_in(balance.HOSTILE_SHOT_SECONDS),
        damage=damage,
        attacker=enemies.kind[rows],
    )
    events.append(HostileFire(HOSTILE_SHOT_KINDS[kinds[0]], x.item(0), y.item(0)))


def fly_hostile_shots(world: World, events: Events) -> None:
    shots = world.hostile_shots
    fly(shots)
    spent = shots.ends_at <= world.tick
    reach = balance.HERO_RADIUS + balance.HOSTILE_SHOT_RADIUS
    for hero in world.standing:
        if exposed(world, hero):
            dx, dy = shots.x - hero.x, shots.y - hero.y
            striking = dx * dx + dy * dy <= reach * reach
            if striking.any():
                wound(world, hero, shots.damage[striking], shots.attacker[striking], "shot", events)
                spent |= striking
    shots.remove(spent)


def erase_shots(world: World, x: float, y: float, radius: float) -> None:
    dx, dy = world.hostile_shots.x - x, world.hostile_shots.y - y
    world.hostile_shots.remove(dx * dx + dy * dy <= radius * radius)


def warn(
    world: World,
    look: str,
    start: tuple[ArrayLike, ArrayLike],
    radius: ArrayLike,
    delay: ArrayLike,
    damage: float,
    *,
    end: tuple[ArrayLike, ArrayLike] | None = None,
    linger: float = 0.0,
    by: str = "",
) -> None:
    """Add warning areas: circles, or lines if given an `end`. Places and delays may be arrays.

    They are the guardian's, unless `by` names another of `ATTACKERS`.
    """
    end = end or start
    strikes_at = world.tick + np.rint(np.divide(delay, TICK_SECONDS))
    world.warnings.add(
        np.broadcast(*start, *end, strikes_at).size,
        look=WARNING_LOOKS.index(look),
        x=start[0],
        y=start[1],
        end_x=end[0],
        end_y=end[1],
        radius=radius,
        born=world.tick,
        strikes_at=strikes_at,
        ends_at=strikes_at + ticks_in(linger),
        damage=damage,
        attacker=ATTACKERS.index(by or world.realm.guardian),
    )


def strike_warnings(world: World, events: Events) -> None:
    """Hurt heroes whose centre is inside an area that strikes. Overlapping areas hurt once."""
    areas, tick = world.warnings, world.tick
    striking = areas.strikes_at == tick
    if striking.any():
        drawn = areas.look, areas.x, areas.y, areas.end_x, areas.end_y, areas.radius
        events.append(WarningsStruck(*(column[striking] for column in drawn)))
    lingering = (areas.strikes_at < tick) & (tick % _LINGER_PULSE == 0)
    harm = areas.damage * (striking + lingering * balance.LINGER_SHARE)
    for hero in world.standing if harm.any() else ():
        distance = segment_distance(hero.x, hero.y, areas.x, areas.y, areas.end_x, areas.end_y)
        blows = harm * (distance <= areas.radius)
        if blows[worst := int(blows.argmax())]:
            wound(world, hero, blows[[worst]], areas.attacker[[worst]], "area", events)
    areas.remove(areas.ends_at <= tick)
