"""What a blow does to a figure."""

import math
from dataclasses import dataclass

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.arsenal import drop_gun
from fliperama_games.madstick.rules.bodies import add_velocity, apply_impulse
from fliperama_games.madstick.rules.events import (
    Cause,
    Enraged,
    HelmetLost,
    Hurt,
    Ricochet,
    Style,
    Toppled,
)
from fliperama_games.madstick.rules.motion import knock_down
from fliperama_games.madstick.rules.scoring import prolong_combo, score_kill
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World
from fliperama_games.madstick.rules.waves import endless_ferocity

WEAKNESSES: dict[str, tuple[Cause, ...]] = {
    "brute": ("crash",),
    "gunner": ("crate", "body", "press"),
    "bomber": ("barrel",),
}
"""What floors each boss."""
_BOSS_WEIGHT = 0.3
_SHIELD_COVER = 0.45
"""The cosine of the steepest shot that a shield stops."""
_FLYING = 6.0
_KILL_LIFT = 0.52
_HERO_DOWN_SECONDS = 0.55


@dataclass(frozen=True)
class Blow:
    cause: Cause
    damage: float
    angle: float
    slot: int = Slot.CHEST
    impulse: float = 0.0
    """On the part that is struck."""
    throw: float = 0.0
    """The speed given to the whole body."""
    fells: float = 0.0
    """For how many seconds it knocks the figure down."""
    aerial: bool = False
    at: tuple[float, float] | None = None
    kill_throw: float = balance.KILL_SPEED
    """The least `throw`, if it kills."""
    piercing: bool = False
    ricochet: bool = False


def strike(world: World, figure: Figure, blow: Blow, events: Events) -> None:
    # Immunity from a small hit does not stop a blast, but a chain of blasts hurts only once.
    spared = figure.mercy and (blow.cause != "barrel" or figure.down)
    if figure.id == HERO_ID and figure.alive and (spared or world.won is not None):
        return
    x, z = blow.at or figure.poses[blow.slot][:2]
    if _is_shielded(figure, blow):
        events.append(Ricochet(x + 0.35 * figure.facing, z, blow.angle, "steel"))
        add_velocity(world, figure, -1.5 * figure.facing, 0.0)
        return
    headshot = blow.cause == "bullet" and blow.slot == Slot.HEAD and figure.id != HERO_ID
    was_alive, flanked = figure.alive, figure.kind.tactic == "shield" and not figure.limp
    toppled = _is_weak_to(figure, blow)
    saved = headshot and figure.helmet
    if saved:
        figure.helmet = False
        events.append(Ricochet(x, z, blow.angle, "helmet"))
        head = figure.poses[Slot.HEAD]
        events.append(HelmetLost(head.x, head.z, figure.id, 5 * math.cos(blow.angle), 6.0))
    if not saved or blow.piercing:
        damage = balance.TOPPLE_DAMAGE if toppled else _damage(world, figure, blow, headshot)
        figure.health = max(_phase_floor(figure), figure.health - damage)
        world.tally.damage += damage if figure.id == HERO_ID else 0.0
        events.append(Hurt(x, z, figure.id, blow.angle, damage, blow.cause, headshot))
    if figure.id == HERO_ID:
        figure.mercy = balance.MERCY_SECONDS
        figure.health = figure.kind.health if world.mode == "brawl" else figure.health
        world.tally.combo //= 2
    elif was_alive:
        prolong_combo(world, balance.COMBO_A_HIT)

    died = was_alive and not figure.alive
    if toppled and not died:
        knock_down(world, figure, balance.TOPPLE_SECONDS)
        figure.wary = balance.TOPPLE_REST
        world.tally.count("topple")
        events.append(Toppled(figure.x, figure.z))
    _react(world, figure, blow, died=died, rattled=headshot or toppled)
    if died and figure.id != HERO_ID:
        earned: tuple[Style | None, ...] = (
            "headshot" if headshot else None,
            "aerial" if blow.aerial else None,
            "ricochet" if blow.ricochet else None,
            "behind" if flanked and blow.cause in ("bullet", "melee") else None,
            _style_of(blow.cause),
        )
        score_kill(world, figure, tuple(style for style in earned if style), events)
        drop_gun(world, figure)
    elif figure.alive and figure.health <= _phase_floor(figure):
        figure.phase += 1
        figure.raging = balance.RAGE_SECONDS + figure.down
        events.append(Enraged(figure.x, figure.z, figure.phase))


def _style_of(cause: Cause) -> Style | None:
    match cause:
        case "bullet" | "slam" | "crash":
            return None
        case _:
            return cause


def _is_shielded(figure: Figure, blow: Blow) -> bool:
    bearing = figure.kind.tactic == "shield" and not figure.limp
    head_on = math.cos(blow.angle) * figure.facing < -_SHIELD_COVER
    return bearing and head_on and blow.cause in ("bullet", "melee") and not blow.piercing


def _is_weak_to(figure: Figure, blow: Blow) -> bool:
    exposed = not (figure.limp or figure.raging or figure.wary)
    return exposed and blow.cause in WEAKNESSES.get(figure.kind.name, ())


def _phase_floor(figure: Figure) -> float:
    """No blow takes a boss past the end of its phase."""
    return figure.kind.health * (1 - figure.phase / balance.PHASES) if figure.kind.boss else 0.0


def _damage(world: World, figure: Figure, blow: Blow, headshot: bool) -> float:
    kind = figure.kind
    if not figure.alive or figure.raging:
        return 0.0
    if figure.id == HERO_ID:
        if world.mode == "endless":
            return blow.damage * endless_ferocity(world.course.wave)
        shot = blow.cause == "bullet" and world.level.number
        return blow.damage * (balance.FEROCITY[world.level.number - 1] if shot else 1.0)
    damage = blow.damage * (balance.BOSS_ARMOUR if kind.boss and not figure.down else 1.0)
    if headshot:
        return damage * (balance.BOSS_HEADSHOT_FACTOR if kind.boss else balance.HEADSHOT_FACTOR)
    vested = kind.vest and blow.cause in ("bullet", "melee") and not blow.piercing
    return damage * (balance.VEST_FACTOR if vested else 1.0)


def _react(world: World, figure: Figure, blow: Blow, *, died: bool, rattled: bool) -> None:
    """Only a blow that has `rattled` an enemy, or fells him, spoils his aim."""
    if blow.cause == "bullet" and not died and figure.limp and abs(figure.vx) > _FLYING:
        return  # a volley would drive it out of sight
    weight = _BOSS_WEIGHT * (1 + rattled * figure.limp) if figure.kind.boss and not died else 1.0
    throw = blow.throw * weight
    if died:
        share = 0.4 if figure.id == HERO_ID else balance.HEADSHOT_THROW if rattled else 1.0
        throw = max(throw, blow.kill_throw * share)
        knock_down(world, figure, math.inf)
    elif figure.alive and blow.fells and not figure.kind.boss:
        knock_down(world, figure, _HERO_DOWN_SECONDS if figure.id == HERO_ID else blow.fells)
    elif figure.alive:
        lost = (0.55 if figure.id == HERO_ID else 0.75 if rattled else 0.3) * weight
        figure.poise = min(figure.poise, max(0.25, 1 - lost))
        if rattled and not figure.kind.boss:
            figure.warning, figure.aim, figure.shots_left = 0.0, None, 0
            figure.rest = max(figure.rest, 0.3)
    if blow.impulse:
        apply_impulse(world, figure, blow.slot, blow.angle, blow.impulse)
    if throw:
        across, up = math.cos(blow.angle), max(math.sin(blow.angle), 0.0) + _KILL_LIFT * figure.limp
        # Struck high it topples backward; struck in the legs, forward.
        tumble = (1 if blow.slot >= Slot.NEAR_THIGH else -1) * across * figure.limp
        share = throw / max(1.0, math.hypot(across, up) / 1.15)
        # A kill throws as far whether he ran at the gun, or earlier pellets had pushed him.
        against = figure.vx if died else 0.0
        spin = tumble * min(throw, 12.0) * 0.5
        add_velocity(world, figure, across * share - against, up * share, spin)
