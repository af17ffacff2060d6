"""Turns a drag, keys or a stick into the rules' commands."""

from fliperama.input import Input, Latch, actions
from fliperama_games.squadx.rules.balance import HALF_TRACK
from fliperama_games.squadx.rules.commands import Command, Lean, Steer
from fliperama_games.squadx.rules.state import World

_DRAG_GAIN = 1.2
"""The squad outruns the finger a little, so that a thumb can reach both edges."""


class Steering:
    """A drag is relative: the squad does not jump to where the finger lands."""

    def __init__(self) -> None:
        self._grip: tuple[int, float] | None = None
        self._goal = 0.0
        self._steer: Steer | None = None
        self._lean = Latch(0.0)
        self._drift = 0.0
        self.used = False

    def read(self, keys: Input, world: World, units_a_pixel: float) -> None:
        """Turn this frame's input into commands."""
        edge = HALF_TRACK - world.squad.formation.half_width
        # The wind carries the goal along, or the next twitch of a finger would undo it.
        self._goal += world.squad.drift - self._drift
        self._drift = world.squad.drift
        for event in keys.pointer_events:
            if event.phase == "down":
                self._grip = event.pointer, event.x
                self._goal = world.squad.x
            elif self._grip and self._grip[0] == event.pointer:
                if event.x != self._grip[1] and event.phase != "cancel":
                    goal = self._goal + (event.x - self._grip[1]) * units_a_pixel * _DRAG_GAIN
                    self._goal = max(-edge, min(edge, goal))
                    # Pushed against a side, it keeps to that side even if the squad then narrows.
                    self._steer = Steer.to(goal)
                self._grip = (event.pointer, event.x) if event.phase == "move" else None
        lean = keys.strength(actions.RIGHT) - keys.strength(actions.LEFT)
        self._lean.hold(lean)
        self.used |= bool(lean or self._steer)

    def release(self) -> None:
        self._grip = None
        self._lean.release()

    def commands(self, world: World) -> list[Command]:
        steer, self._steer = self._steer, None
        if percent := round(100 * self._lean.take()):
            return [Lean(percent)]
        return [steer] if steer else []
