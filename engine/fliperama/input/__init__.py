"""Devices to named actions and pointers."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.input import actions
    from fliperama.input.actions import Action
    from fliperama.input.bindings import ControlSet
    from fliperama.input.latch import Latch
    from fliperama.input.state import KEYBOARD, Input
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = ["KEYBOARD", "Action", "ControlSet", "Input", "Latch", "actions"]
