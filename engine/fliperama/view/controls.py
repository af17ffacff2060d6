"""Turns keys, mouse, pad and fingers into each tick's command."""

from collections.abc import Collection, Mapping

from fliperama.app.app import App
from fliperama.input.actions import Action
from fliperama.input.latch import Latch
from fliperama.input.state import Input
from fliperama.ui.i18n import _
from fliperama.ui.touch import ActionButton, Stick
from fliperama.view.actions import caption
from fliperama.view.presentation import Presentation
from fliperama.world.player import NO_INPUT, Command, Ray, check_action
from fliperama.world.vector import Vec3

Place = tuple[float, float]

_LOOK = [Action(way, pad=(f"right_stick_{way}",)) for way in ("right", "left", "down", "up")]
_DEGREES_A_CAPTURED_PIXEL, _DEGREES_A_DP, _DEGREES_A_SECOND = 0.12, 0.3, 150
_CURSOR_HEIGHTS_A_SECOND = 0.9
_MIDDLE = 0.5, 0.5


class Controls:
    def __init__(
        self, app: App, actions: Mapping[str, Action], used: Collection[str], shown: Presentation
    ) -> None:
        self._app, self._actions, self._used, self._shown = app, actions, used, shown
        self.stick = Stick()
        self._buttons: dict[str, ActionButton] = {}
        self._move = Latch((0.0, 0.0))
        self._pressed: set[str] = set()
        self._held: set[str] = set()
        self._fingers: dict[int, Place] = {}
        self._pointer: Place | None = None
        self._clicked_at: Place | None = None
        self._cursor: Place = _MIDDLE
        self.crosshair: Place | None = None
        """Where to draw one, from (0, 0) to (1, 1), for a pointer that the system does not show."""

    def button(self, name: str) -> ActionButton:
        """An action's button for a finger."""
        self._buttons[name] = ActionButton(
            _(caption(name)), None, lambda: self._pressed.add(name), 72
        )
        return self._buttons[name]

    def read(self, dt: float) -> None:
        keys = self._app.input
        self._move.hold(self.stick.tilt if any(self.stick.tilt) else keys.direction())
        self._held = {name for name, button in self._buttons.items() if button.held}
        for name, action in self._actions.items():
            if keys.pressed(action):
                self._pressed.add(name)
            if keys.strength(action) > 0.5:
                self._held.add(name)
        for name, line in self._shown.requests.presses:
            check_action(name, self._actions, line)
            self._pressed.add(name)
        self._shown.requests.presses.clear()
        right, left, down, up = map(keys.strength, _LOOK)
        self._read_pointers(keys)
        self._aim(keys, dt, (right - left, down - up))

    def release(self) -> None:
        self._move.release()
        self._shown.requests.presses.clear()
        self._pressed, self._held, self._fingers = set(), set(), {}
        self._pointer = self._clicked_at = self.crosshair = None

    def commands(self, world: object) -> list[Command]:
        pressed, self._pressed = self._pressed, set()
        place, self._clicked_at = self._clicked_at or self._pointer, None
        tilt = Vec3(*self._move.take())
        move = self._shown.director.level(tilt.x, tilt.y)
        # Two keys at once are full throttle and full lock.
        stick = tilt * (tilt.length / max(*map(abs, tilt), 1e-9))
        command = Command.of(move, pressed, self._held | pressed, self._ray(place), stick)
        return [] if command == NO_INPUT else [command]

    def _read_pointers(self, keys: Input) -> None:
        director, density = self._shown.director, self._app.ui.density
        # A finger on the scene may be turning the camera, so it has a button to fire with.
        names = {"click"} if keys.device == "touch" else {"click", "fire"}
        for event in keys.pointer_events:
            before = self._fingers.pop(event.pointer, None)
            if event.phase == "down":
                self._pressed |= names
                if not director.shot.first_person:
                    self._clicked_at = self._share((event.x, event.y))
            elif before:
                turn = _DEGREES_A_DP * keys.sensitivity / density
                director.turn((event.x - before[0]) * turn, (event.y - before[1]) * turn, 0)
            if event.phase == "down" or (before and event.phase == "move"):
                self._fingers[event.pointer] = event.x, event.y
        if self._fingers:
            self._held |= names

    def _aim(self, keys: Input, dt: float, stick: Place) -> None:
        director = self._shown.director
        shot, by_pad = director.shot, _DEGREES_A_SECOND * dt * keys.sensitivity
        by_mouse = _DEGREES_A_CAPTURED_PIXEL * keys.sensitivity
        right, down = (s * by_pad + m * by_mouse for s, m in zip(stick, keys.look, strict=True))
        director.turn(right, down, keys.wheel)
        keys.wants_capture = shot.first_person
        self.crosshair = None
        if shot.first_person:
            self.crosshair = _MIDDLE
        elif "pointer" in self._used and self._has_no_pointer(keys):
            self._move_cursor(keys, dt, (0, 0) if shot.turnable else stick)
            self.crosshair = self._cursor
        place = keys.hover or next(iter(self._fingers.values()), None)
        self._pointer = self.crosshair or (place and self._share(place))

    def _has_no_pointer(self, keys: Input) -> bool:
        return keys.device == "pad" or (keys.device == "keyboard" and keys.hover is None)

    def _move_cursor(self, keys: Input, dt: float, stick: Place) -> None:
        right, down = stick
        if "move" not in self._used:
            across, up = keys.direction()
            right, down = right + across, down - up
        width, height = self._app.display.size
        step = _CURSOR_HEIGHTS_A_SECOND * dt * keys.sensitivity
        x, y = self._cursor[0] + right * step * height / width, self._cursor[1] + down * step
        self._cursor = min(max(x, 0), 1), min(max(y, 0), 1)

    def _share(self, pixels: Place) -> Place:
        width, height = self._app.display.size
        return pixels[0] / width, pixels[1] / height

    def _ray(self, place: Place | None) -> Ray | None:
        if place is None:
            return None
        origin, direction = self._shown.stage.camera.ray(*place)
        return Vec3(*origin), Vec3(*direction)
