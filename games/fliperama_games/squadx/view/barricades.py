"""After a win, the survivors storm one barricade for each star, and halt at the one they lack."""

import math
from collections.abc import Callable

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded, rgb
from fliperama_games.squadx.rules import balance
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view import cast
from fliperama_games.squadx.view.effects import Effects
from fliperama_games.squadx.view.figures import Figures
from fliperama_games.squadx.view.frame import Frame
from fliperama_games.squadx.view.style import GAIN, GOLD, INK, LOSS
from fliperama_models.squadx.roadworks import BARRICADE_WIDTH

COLORS: tuple[Color, ...] = rgb(0xE58A4B), rgb(0xDDE6F5), GOLD

_FIRST, _BEYOND_BOSS, _APART = 7.0, 19.0, 9.0
_CHARGE_SPEED = 14.0
_HALT_BEFORE, _RUN_ON = 3.4, 4.0
_BOSS_FALL_SECONDS, _CHEERING_SECONDS = 1.7, 1.1
_FLIGHT_SECONDS = 0.7


def _places(world: World) -> list[float]:
    """Each barricade's y. Only the campaign has stars."""
    first = world.course.length + (_BEYOND_BOSS if world.boss else _FIRST)
    return [first + _APART * star for star in range(3 * (world.course.mode == "campaign"))]


def _charge_length(world: World) -> float:
    if not world.stars:
        return 0.0
    places = _places(world)
    end = places[world.stars] - _HALT_BEFORE if world.stars < 3 else places[-1] + _RUN_ON
    return end - world.squad.y


def _wait_seconds(world: World) -> float:
    return _BOSS_FALL_SECONDS * (world.boss is not None and world.boss.phase == "dead")


def ending_seconds(world: World) -> float:
    return _wait_seconds(world) + _charge_length(world) / _CHARGE_SPEED + _CHEERING_SECONDS


class Barricades:
    """The match is already decided and stored: this only shows why it earned its stars."""

    def __init__(self, figures: Figures, effects: Effects, world: World) -> None:
        self._figures, self._effects, self._world = figures, effects, world
        self._seconds = 0.0
        self.broken_at: list[float] = []
        self.charged = 0.0
        """How far the squad has run past the place where the rules left it."""
        self.charging = False
        self.on_break: Callable[[int, float], None] = lambda star, y: None
        self.on_halt: Callable[[], None] = lambda: None
        self._halted = False

    def advance(self, dt: float) -> None:
        world = self._world
        if world.outcome != "won":
            return
        self._seconds += dt
        run, length = (self._seconds - _wait_seconds(world)) * _CHARGE_SPEED, _charge_length(world)
        self.charged, self.charging = max(0.0, min(length, run)), 0 <= run < length
        for star, y in enumerate(_places(world)):
            if star == len(self.broken_at) and world.squad.y + self.charged > y - 0.6:
                self.broken_at.append(self._seconds)
                self.on_break(star, y)
        if run >= length and not self._halted:
            self._halted = True
            self.on_halt()

    def draw(self, frame: Frame) -> list[ui.Sign]:
        world = self._world
        signs: list[ui.Sign] = []
        if world.boss and world.boss.phase != "dead":
            return signs
        needed = (1, *world.course.level.star_soldiers)
        for star, y in reversed(list(enumerate(_places(world)))):
            standing = star >= len(self.broken_at)
            flown = 0 if standing else (self._seconds - self.broken_at[star]) / _FLIGHT_SECONDS
            if y > frame.horizon or flown >= 1:
                continue
            self._draw_pieces(star, y, flown)
            if standing:
                clear = frame.clearness(y)
                for n in range(star + 1):
                    at = (n - star / 2) * 1.05, y, 2.3
                    self._effects.shine("star", at, 1.15, faded(WHITE, clear))
                self._figures.put(
                    cast.PANE, (0, y - 0.6, 0.5), (2.9, 1, 1.25), tint=faded(INK, clear)
                )
                color = GAIN if world.squad.count >= needed[star] else LOSS
                paint = faded(color, clear), faded(INK, clear)
                signs.append(ui.Sign(ui.number(needed[star]), (0, y - 0.9, 1.2), 1.2, *paint))
        return signs

    def _draw_pieces(self, star: int, y: float, flown: float) -> None:
        size = 2 * balance.HALF_TRACK / 3 / BARRICADE_WIDTH * (1 - flown * flown)
        for side in (-1, 0, 1):
            at = side * (BARRICADE_WIDTH + 5 * flown), y + 13 * flown, 4 * math.sin(2.4 * flown)
            self._figures.put(
                cast.BARRICADE, at, size, roll=(side + 0.5) * 3 * flown, tint=COLORS[star]
            )
