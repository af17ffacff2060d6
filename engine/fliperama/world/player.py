"""Input: the command that is recorded, what a world reads of it, and what a bot returns."""

import sys
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from fliperama.mistakes import Line, choices, makers_line, mistake, shown
from fliperama.world.entity import Entity, as_entity
from fliperama.world.store import Store
from fliperama.world.vector import Vec3, VectorLike, as_vector
from fliperama.world.volumes import first_hit, volumes

_MOVE_STEPS, _STEPS_A_METER, _AIM_STEPS = 100, 1000, 100_000
_HIGH_ABOVE = 1000.0

Ray = tuple[Vec3, Vec3]
"""An origin and a direction."""


@dataclass(frozen=True)
class Command:
    """One player's input for one tick, in whole numbers so that it is the same in a replay."""

    player: int = 0
    move_x: int = 0
    move_y: int = 0
    pressed: tuple[str, ...] = ()
    held: tuple[str, ...] = ()
    eye_x: int = 0
    eye_y: int = 0
    eye_z: int = 0
    aim_x: int = 0
    aim_y: int = 0
    aim_z: int = 0
    """The ray under the pointer. With no pointer, the aim is 0."""
    stick_x: int = 0
    stick_y: int = 0

    def __post_init__(self) -> None:
        too_far = self.move_x**2 + self.move_y**2 > (_MOVE_STEPS + 1) ** 2
        if self.player or too_far or max(abs(self.stick_x), abs(self.stick_y)) > _MOVE_STEPS:
            raise ValueError("no player could have sent this command")

    @staticmethod
    def of(
        move: Vec3, pressed: Collection[str], held: Collection[str], ray: Ray | None, stick: Vec3
    ) -> "Command":
        level = Vec3(move.x, move.y)
        x, y, _ = _steps(level / max(1.0, level.length), _MOVE_STEPS)
        axes = (
            min(max(each, -_MOVE_STEPS), _MOVE_STEPS) for each in _steps(stick, _MOVE_STEPS)[:2]
        )
        eye, aim = ray or (Vec3(), Vec3())
        pointer = *_steps(eye, _STEPS_A_METER), *_steps(aim.normalized(), _AIM_STEPS)
        return Command(0, x, y, tuple(sorted(pressed)), tuple(sorted(held)), *pointer, *axes)


NO_INPUT = Command()


class Player:
    """What the player does in this tick, whether by keys, mouse, pad or touch."""

    def __init__(
        self,
        command: Command,
        held_before: tuple[str, ...],
        store: Store,
        actions: Collection[str],
        used: dict[str, None],
    ) -> None:
        self._command, self._held_before, self._store = command, held_before, store
        self._actions, self._used = actions, used

    @property
    def move(self) -> Vec3:
        """The level direction that is pushed, no longer than 1, already turned to the camera."""
        self._used["move"] = None
        return Vec3(self._command.move_x / _MOVE_STEPS, self._command.move_y / _MOVE_STEPS)

    @property
    def stick(self) -> Vec3:
        """The same, not turned: x is right and y is up, each from -1 to 1. It suits a vehicle."""
        self._used["move"] = None
        return Vec3(self._command.stick_x / _MOVE_STEPS, self._command.stick_y / _MOVE_STEPS)

    def pressed(self, action: str) -> bool:
        """Whether the action began in this tick."""
        return self._known(action) in self._command.pressed

    def held(self, action: str) -> bool:
        """Whether the action is down. The briefest press is, for one tick."""
        return self._known(action) in self._command.held

    def released(self, action: str) -> bool:
        """Whether the action ended in this tick."""
        return not self.held(action) and action in self._held_before

    @property
    def aim(self) -> Vec3 | None:
        """The direction from the camera through the pointer, or in first person straight ahead."""
        self._used["pointer"] = None
        command = self._command
        return Vec3(command.aim_x, command.aim_y, command.aim_z).normalized() or None

    @property
    def point(self) -> Vec3 | None:
        """Where the pointer is on the ground, at z = 0. None if it points at the sky or is away."""
        aim, eye = self.aim, self.eye
        if aim is None or aim.z * eye.z >= 0:
            return None
        x, y, _ = eye - aim * (eye.z / aim.z)
        return Vec3(x, y)

    @cached_property
    def target(self) -> Entity | None:
        """The nearest visible entity under the pointer, or None."""
        if (aim := self.aim) is None:
            return None
        row = first_hit(self._store, np.array(self.eye), np.array(aim))
        return None if row is None else as_entity(self._store.handles[row], "the target")

    @property
    def eye(self) -> Vec3:
        """Where the camera is, from which `aim` points."""
        command = self._command
        return Vec3(command.eye_x, command.eye_y, command.eye_z) / _STEPS_A_METER

    def _known(self, action: str) -> str:
        check_action(action, self._actions)
        self._used[action] = None
        return action


class Input:
    """What a bot or a test does in a tick: `Input(move=(1, 0), jump=True)`.

    `move` is in the world's axes, and `stick` is the same unless it is given.
    An action that is true is pressed and held. `point` puts the
    pointer over a place on the ground, and `target` over an entity, both from straight above.
    In first person, give `aim`, the direction in which it looks, and `eye`, from where.
    """

    def __init__(
        self,
        *,
        move: VectorLike = (0, 0),
        stick: VectorLike | None = None,
        point: VectorLike | None = None,
        target: Entity | None = None,
        aim: VectorLike | None = None,
        eye: VectorLike = (0, 0, 0),
        **actions: object,
    ) -> None:
        self._move, self._actions = as_vector(move, "move"), actions
        self._stick = self._move if stick is None else as_vector(stick, "stick")
        self._eye: Vec3 | None = None
        self._aim = Vec3(0, 0, -1) if aim is None else as_vector(aim, "aim")
        if aim is not None:
            self._eye = as_vector(eye, "eye")
        elif target is not None:
            store = as_entity(target, "target")._store
            low, high = volumes(store, np.array([target._row])).bounds()
            x, y, _ = (low[0] + high[0]) / 2
            self._eye = Vec3(x, y, high[0, 2] + 0.01)
        elif point is not None:
            x, y, _ = as_vector(point, "point")
            self._eye = Vec3(x, y, _HIGH_ABOVE)
        self._made_at = makers_line(sys._getframe(1))

    def _command(self, actions: Collection[str], *, press: bool = True) -> Command:
        """Without `press`, its actions are only held."""
        for name in self._actions:
            check_action(name, actions, self._made_at)
        down = [name for name, on in self._actions.items() if on]
        ray = None if self._eye is None else (self._eye, self._aim)
        return Command.of(self._move, down if press else (), down, ray, self._stick)


def check_action(action: object, actions: Collection[str], line: Line | None = None) -> None:
    if not isinstance(action, str) or action not in actions:
        raise mistake(
            f"there is no action {shown(action)}. {choices(action, actions, 'actions')} "
            'Add your own with fl.Game(..., actions=["dash"])',
            line,
        )


def _steps(vector: Vec3, per_unit: int) -> tuple[int, int, int]:
    return round(vector.x * per_unit), round(vector.y * per_unit), round(vector.z * per_unit)
