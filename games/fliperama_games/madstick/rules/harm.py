"""What a blow does to a figure."""

import math
from dataclasses import dataclass

from fliperama.sim import Events
from fliperama_games.madstick.rules import balance
from fliperama_games.madstick.rules.anatomy import Slot
from fliperama_games.madstick.rules.bodies import add_velocity, apply_impulse
from fliperama_games.madstick.rules.events import Cause, HelmetLost, Hurt, Ricochet, Style
from fliperama_games.madstick.rules.motion import knock_down
from fliperama_games.madstick.rules.scoring import score_kill
from fliperama_games.madstick.rules.state import HERO_ID, Figure, World
from fliperama_games.madstick.rules.waves import endless_ferocity

_STYLES: dict[Cause, Style] = {"crate": "crate", "barrel": "barrel", "melee": "melee"}
_BOSS_WEIGHT = 0.3
_BOSS_HEADSHOT_FACTOR = 1.5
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


def strike(world: World, figure: Figure, blow: Blow, events: Events) -> None:
    # Immunity from a small hit does not stop a blast, but a chain of blasts hurts only once.
    spared = figure.mercy and (blow.cause != "barrel" or figure.down)
    if figure.id == HERO_ID and figure.alive and (spared or world.won is not None):
        return
    x, z = blow.at or figure.poses[blow.slot][:2]
    headshot = blow.cause == "bullet" and blow.slot == Slot.HEAD and figure.id != HERO_ID
    was_alive = figure.alive
    if headshot and figure.helmet:
        figure.helmet = False
        events.append(Ricochet(x, z, blow.angle, "helmet"))
        head = figure.poses[Slot.HEAD]
        events.append(HelmetLost(head.x, head.z, figure.id, 5 * math.cos(blow.angle), 6.0))
    else:
        damage = _damage(figure, blow, headshot) if was_alive else 0.0
        if figure.id == HERO_ID and world.mode == "endless":
            damage *= endless_ferocity(world.course.wave)
        figure.health = max(0.0, figure.health - damage)
        events.append(Hurt(x, z, figure.id, blow.angle, damage, blow.cause, headshot))
    if figure.id == HERO_ID:
        figure.mercy = balance.MERCY_SECONDS
        figure.health = figure.kind.health if world.mode == "brawl" else figure.health

    died = was_alive and not figure.alive
    _react(world, figure, blow, died)
    if died and figure.id != HERO_ID:
        earned: tuple[Style | None, ...] = (
            "headshot" if headshot else None,
            "aerial" if blow.aerial else None,
            _STYLES.get(blow.cause),
        )
        score_kill(world, figure, tuple(style for style in earned if style), events)


def _damage(figure: Figure, blow: Blow, headshot: bool) -> float:
    if headshot:
        return blow.damage * (
            _BOSS_HEADSHOT_FACTOR if figure.kind.boss else balance.HEADSHOT_FACTOR
        )
    vested = figure.kind.vest and blow.cause in ("bullet", "melee")
    return blow.damage * (balance.VEST_FACTOR if vested else 1.0)


def _react(world: World, figure: Figure, blow: Blow, died: bool) -> None:
    weight = _BOSS_WEIGHT if figure.kind.boss and figure.alive else 1.0
    throw = max(blow.throw * weight, balance.KILL_SPEED * died)
    if died:
        knock_down(world, figure, math.inf)
    elif figure.alive and blow.fells and (weight == 1 or blow.cause == "barrel"):
        knock_down(
            world, figure, _HERO_DOWN_SECONDS if figure.id == HERO_ID else blow.fells * weight
        )
    elif figure.alive:
        lost = (0.55 if figure.id == HERO_ID else 0.75) * weight
        figure.poise = min(figure.poise, max(0.25, figure.poise - lost))
        if figure.id != HERO_ID and not figure.kind.boss:
            figure.warning, figure.aim, figure.shots_left = 0.0, None, 0
            figure.rest = max(figure.rest, 0.3)
    if blow.impulse:
        apply_impulse(world, figure, blow.slot, blow.angle, blow.impulse)
    if throw:
        across, up = math.cos(blow.angle), max(math.sin(blow.angle), 0.0) + 0.55 * figure.limp
        # Struck high it topples backward; struck in the legs, forward.
        tumble = (1 if blow.slot >= Slot.NEAR_THIGH else -1) * across * figure.limp
        share = throw / max(1.0, math.hypot(across, up) / 1.15)
        add_velocity(world, figure, across * share, up * share, tumble * min(throw, 8.0) * 0.4)
