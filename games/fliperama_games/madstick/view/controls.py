"""Turns keys, mouse, pad and touch into the hero's commands."""

import math
from collections.abc import Callable

from fliperama import ui
from fliperama.input import Action, Input, Latch, actions
from fliperama_games.madstick.keys import CONCENTRATE, JUMP, KEY_AIM, LOWER, RAISE, TRIGGER
from fliperama_games.madstick.rules.ballistics import aim_at, key_aim
from fliperama_games.madstick.rules.commands import (
    FULL_TILT,
    Aim,
    AutoRun,
    Command,
    Concentrate,
    Fire,
    Holster,
    Jump,
    Move,
    direction_of,
)
from fliperama_games.madstick.rules.state import World

_AIM_STICK = tuple(
    Action(f"aim {way}", pad=(f"right_stick_{way}",)) for way in ("right", "left", "up", "down")
)

CENTRED = 0.3
"""A stick within this is at the centre, where letting go fires nothing."""
_FLICKED, _FLICK_SECONDS = 0.7, 0.11
_LEAST_DRAG = 14
_KEY_AIM_RATE = 1.1


class AimStick(ui.Stick):
    def __init__(self, release: Callable[[float, float], None]) -> None:
        super().__init__()
        self._release = release

    def release(self) -> None:
        self._release(*self.tilt)
        super().release()


class Controls:
    """The player's input: holding a control aims, and releasing it fires."""

    def __init__(self, keys: Input) -> None:
        self._keys = keys
        self.move_stick, self.aim_stick = ui.Stick(), AimStick(self._thumb_lifted)
        self.one_finger = False
        self._once: list[Command] = []
        self._move, self._concentrating = Latch(Move()), False
        self._aim: float | None = None
        self._drags: dict[int, tuple[float, float]] = {}
        self._dragged: set[int] = set()
        self._elevation: float | None = None
        self._key_held = 0.0
        self._flick: tuple[float, float] = 0.0, math.inf
        """Where the pad's stick last pointed at full tilt, and how long ago."""

    def send(self, command: Command) -> None:
        self._once.append(command)

    def commands(self, world: World) -> list[Command]:
        held, found, self._once = world.controls, self._once, []
        if (move := self._move.take()) != held.move:
            found.insert(0, move)
        if self._concentrating != held.concentrating:
            found.append(Concentrate(self._concentrating))
        if self.one_finger != held.auto_run:
            found.append(AutoRun(self.one_finger))
        if self._aim is None:
            if held.aim is not None and not any(isinstance(each, Fire) for each in found):
                found.append(Holster())
        elif held.aim is None or direction_of(held.aim) != direction_of(self._aim):
            found.append(Aim(direction_of(self._aim)))
        return found

    def read(
        self,
        world: World,
        dt: float,
        density: float,
        to_world: Callable[[float, float], tuple[float, float]],
    ) -> None:
        """Turn this frame's input into commands. `to_world` takes window pixels."""
        keys = self._keys
        right, up = self.move_stick.tilt
        right += keys.strength(actions.RIGHT) - keys.strength(actions.LEFT)
        run = round(max(-1.0, min(1.0, right * 1.4)) * FULL_TILT / 10) * 10
        self._move.hold(Move(run, crouch=up < -0.6 or keys.strength(actions.DOWN) > 0.6))
        self._concentrating = keys.strength(CONCENTRATE) > 0.5
        if keys.pressed(JUMP):
            self.send(Jump())
        aims = (
            self._by_pointer(world, density, to_world),
            _pointing(*self.aim_stick.tilt),
            self._by_pad(dt),
            self._by_keys(world, dt),
        )
        self._aim = next((aim for aim in aims if aim is not None), None)

    def release(self) -> None:
        """Drop all held input, so that nothing held before a pause fires after it."""
        self._drags.clear()
        self._once.clear()
        self._move.release()
        self._aim = self._elevation = None

    def _fire(self, angle: float | None) -> None:
        if angle is not None:
            self.send(Fire(direction_of(angle)))

    def _thumb_lifted(self, right: float, up: float) -> None:
        self._fire(_pointing(right, up))

    def _by_pointer(
        self, world: World, density: float, to_world: Callable[[float, float], tuple[float, float]]
    ) -> float | None:
        """A mouse, or a tap, aims at a place.

        A dragged finger aims the way that it has gone, and nowhere if it comes back.
        """

        def towards(pointer: int, x: float, y: float) -> float | None:
            from_x, from_y = self._drags[pointer]
            if (
                self._keys.device == "touch"
                and math.hypot(x - from_x, y - from_y) > _LEAST_DRAG * density
            ):
                self._dragged.add(pointer)
                return math.atan2(from_y - y, x - from_x)
            if pointer in self._dragged:
                return None
            return aim_at(world.hero, *to_world(x, y))

        for event in self._keys.pointer_events:
            if event.phase == "down":
                self._drags[event.pointer] = event.x, event.y
                self._dragged.discard(event.pointer)
            elif event.phase != "move" and event.pointer in self._drags:
                self._fire(
                    towards(event.pointer, event.x, event.y) if event.phase == "up" else None
                )
                del self._drags[event.pointer]
        down = self._keys.pointers_down
        return next(
            (towards(pointer, *down[pointer]) for pointer in self._drags if pointer in down), None
        )

    def _by_pad(self, dt: float) -> float | None:
        """A stick that is let go snaps back and fires; one that is eased back cancels."""
        right, left, up, down = map(self._keys.strength, _AIM_STICK)
        aim, (flicked, since) = _pointing(right - left, up - down), self._flick
        if aim is None:
            self._fire(flicked if since < _FLICK_SECONDS else None)
            self._flick = flicked, math.inf
        elif self._keys.pressed(TRIGGER):
            self._fire(aim)
        else:
            far = math.hypot(right - left, up - down) > _FLICKED
            self._flick = (aim, 0.0) if far else (flicked, since + dt)
        return aim

    def _by_keys(self, world: World, dt: float) -> float | None:
        """With no mouse, he aims at the nearest enemy, and two keys raise and lower the shot."""
        keys, was_aiming = self._keys, self._elevation is not None
        if not (keys.strength(KEY_AIM) or was_aiming):
            return None
        lift = (self._elevation or 0) + (
            keys.strength(RAISE) - keys.strength(LOWER)
        ) * _KEY_AIM_RATE * self._keys.sensitivity * dt
        self._key_held = self._key_held + dt if was_aiming else 0.0
        aim = key_aim(world, self._key_held)
        aim += lift * math.copysign(1, math.cos(aim))
        self._elevation = lift if keys.strength(KEY_AIM) else None
        if self._elevation is None:
            self._fire(aim)
            return None
        return aim


def _pointing(right: float, up: float) -> float | None:
    return math.atan2(up, right) if math.hypot(right, up) > CENTRED else None
