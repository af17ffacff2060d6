"""Points, the combo, and Focus."""

from fliperama.sim import TICK_SECONDS, Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.events import Bowled, BulletTime, Killed, Stunt, Style
from fliperama_games.madstick.rules.state import Figure, World

_LEAST_FOCUS_TO_BEGIN = 5.0


def score_kill(world: World, victim: Figure, styles: tuple[Style, ...], events: Events) -> None:
    tally = world.tally
    if world.seconds - tally.last_kill <= balance.MULTI_KILL_SECONDS:
        styles = (*styles, "multi")
    tally.last_kill, tally.combo_left = world.seconds, balance.COMBO_SECONDS
    tally.daring_until = world.seconds + balance.DARING_SECONDS
    for style in styles:
        tally.count(style)
    tally.kills += 1
    tally.combo += 1
    tally.best_combo = max(tally.best_combo, tally.combo)
    tally.headshots += "headshot" in styles
    tally.prop_kills += "crate" in styles or "barrel" in styles
    points = victim.kind.points + sum(balance.STYLE_POINTS[style] for style in styles)
    points *= min(tally.combo, balance.MOST_MULTIPLIER)
    tally.score += points
    last = _clears_the_arena(world)
    events.append(Killed(victim.x, victim.z, victim.id, points, styles, tally.combo, last))


def _clears_the_arena(world: World) -> bool:
    arena, course = world.arena, world.course
    if arena is None or world.mode != "level" or course.waiting or course.wave < len(arena.waves):
        return False
    return not any(arena.left < enemy.x < arena.right for enemy in world.enemies)


def score_bowling(world: World, victim: Figure, events: Events) -> None:
    points = balance.BOWLING_POINTS * min(max(1, world.tally.combo), balance.MOST_MULTIPLIER)
    world.tally.score += points
    events.append(Bowled(victim.x, victim.z, points))


def prolong_combo(world: World, seconds: float) -> None:
    if (tally := world.tally).combo_left:
        tally.combo_left = min(balance.COMBO_SECONDS, tally.combo_left + seconds)


def land_stunt(world: World, turns: int, events: Events) -> None:
    """Each kill or dodged shot lets one stunt heal, score, and prolong the combo."""
    tally = world.tally
    focus = world.focus + balance.FOCUS_A_STUNT * turns
    world.focus = min(focus, balance.FULL_FOCUS)
    healed, points = 0.0, 0
    if world.seconds <= tally.daring_until:
        tally.daring_until = -1.0
        healed = heal(world, (focus - world.focus) * balance.HEALTH_A_SPARE_FOCUS)
        points = balance.STUNT_POINTS * turns * min(tally.combo, balance.MOST_MULTIPLIER)
        prolong_combo(world, balance.COMBO_A_STUNT)
    tally.score += points
    tally.stunts += 1
    events.append(Stunt(world.hero.x, world.hero.z, turns, points, healed))


def heal(world: World, most: float) -> float:
    hero = world.hero
    healed = min(most, max(0.0, hero.kind.health - hero.health)) if hero.alive else 0.0
    hero.health += healed
    return healed


def fade_combo(world: World) -> None:
    tally = world.tally
    tally.combo_left = max(0.0, tally.combo_left - world.dt)
    if not tally.combo_left:
        tally.combo = 0


def update_bullet_time(world: World, events: Events) -> None:
    hero, controls = world.hero, world.controls
    aiming_in_flight = controls.aim is not None and not hero.grounded and hero.air_time > 0.1
    wanted = world.won is None and (controls.concentrating or (aiming_in_flight and not hero.limp))
    on = wanted and world.focus > (0.0 if world.bullet_time else _LEAST_FOCUS_TO_BEGIN)
    if on != world.bullet_time:
        world.bullet_time = on
        events.append(BulletTime(on))
    if on:
        world.focus = max(0.0, world.focus - balance.FOCUS_A_REAL_SECOND * TICK_SECONDS)
    world.substeps = min(max(world.substeps + (-1 if on else 1), 1), balance.SUBSTEPS_A_TICK)
