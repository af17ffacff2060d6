"""From keys, pad, mouse and thumbs to the player's commands and the camera."""

import math
from collections.abc import Callable

from fliperama import ui
from fliperama.app import Session
from fliperama.input import Input, Latch
from fliperama_games.horizonte.keys import (
    JUMP,
    LOOK_DOWN,
    LOOK_LEFT,
    LOOK_RIGHT,
    LOOK_UP,
    NEXT_SKIN,
    OTHER,
    PREVIOUS_SKIN,
    RUN,
    SWAP_VIEW,
    WEAR,
    WORK,
)
from fliperama_games.horizonte.rules.balance import SKINS
from fliperama_games.horizonte.rules.commands import FULL_TILT, Drive, Jump, Move, Use, Wear
from fliperama_games.horizonte.rules.state import World
from fliperama_games.horizonte.view.camera import FollowCamera

_RADIANS_A_DP, _RADIANS_A_CAPTURED_PIXEL, _RADIANS_A_SECOND = 0.006, 0.0028, 2.6
_FOLLOWING = 1.3
_WHEEL_STEPS = 10


def _pedal(tilt: float) -> int:
    """A diagonal is full throttle and full lock. Coarse steps keep a replay small."""
    share = min(max(tilt * math.sqrt(2), -1), 1)
    return round(share * _WHEEL_STEPS) * FULL_TILT // _WHEEL_STEPS


class Controls:
    def __init__(self, keys: Input, camera: FollowCamera) -> None:
        self._keys, self._camera = keys, camera
        self.stick = ui.Stick()
        self.sprinting = False
        """The touch screen's switch, in place of a held key."""
        self.zoom = 1.0
        self._drags: dict[int, tuple[float, float]] = {}
        self._move, self._wheel = Latch(Move()), Latch(Drive())

    def commands(self, world: World) -> list[Move | Drive]:
        move, wheel = self._move.take(), self._wheel.take()
        if world.driving:
            return [] if wheel == world.body.wheel else [wheel]
        return [] if move == world.body.intent else [move]

    def look(self, dt: float, density: float, on_press: Callable[[], None]) -> None:
        keys = self._keys

        def turn(right: float, down: float) -> None:
            rate = keys.sensitivity / self.zoom
            self._camera.turn(right * rate, down * rate)

        for event in keys.pointer_events:
            if event.phase == "down":
                on_press()
            elif last := self._drags.get(event.pointer):
                turn(
                    *(
                        (now - then) * _RADIANS_A_DP / density
                        for now, then in zip((event.x, event.y), last, strict=True)
                    )
                )
            self._drags[event.pointer] = event.x, event.y
            if event.phase in ("up", "cancel"):
                del self._drags[event.pointer]
        turn(keys.look[0] * _RADIANS_A_CAPTURED_PIXEL, keys.look[1] * _RADIANS_A_CAPTURED_PIXEL)
        right = keys.strength(LOOK_RIGHT) - keys.strength(LOOK_LEFT)
        down = keys.strength(LOOK_DOWN) - keys.strength(LOOK_UP)
        turn(right * _RADIANS_A_SECOND * dt, down * _RADIANS_A_SECOND * dt * 0.6)
        # The finger on the stick cannot also drag the view round.
        if keys.one_pointer_only and not self._camera.chasing:
            turn(self.stick.tilt[0] * abs(self.stick.tilt[0]) * _FOLLOWING * dt, 0)
        if keys.pressed(SWAP_VIEW):
            self._camera.swap_view()

    def play(self, session: Session[World]) -> None:
        keys = self._keys
        right, forward = self.stick.tilt if any(self.stick.tilt) else keys.direction()
        east, north = (round(FULL_TILT * share) for share in self._camera.to_world(right, forward))
        running = math.hypot(east, north) > 0 and (self.sprinting or keys.strength(RUN) > 0.5)
        self._move.hold(Move(east, north, running))
        throttle = 1.0 if keys.strength(RUN) > 0.5 and forward > -0.5 else forward
        self._wheel.hold(Drive(_pedal(throttle), _pedal(right), keys.strength(JUMP) > 0.5))
        if keys.pressed(JUMP):
            session.send(Jump())
        if keys.pressed(WORK):
            session.send(Use())
        if keys.pressed(OTHER):
            session.send(Use(second=True))
        for skin, action in WEAR.items():
            if keys.pressed(action):
                session.send(Wear(skin))
        if step := keys.pressed(NEXT_SKIN) - keys.pressed(PREVIOUS_SKIN):
            worn = session.world.citizen.skin
            session.send(
                Wear(SKINS[(SKINS.index(worn) + step) % len(SKINS) if worn else min(0, step)])
            )
