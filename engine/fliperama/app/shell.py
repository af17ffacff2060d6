"""The part of the app that a session and the shared menus use."""

from collections.abc import Sequence
from typing import Protocol

from fliperama.app.preferences import Preferences
from fliperama.app.settings import Settings
from fliperama.input.bindings import ControlSet
from fliperama.input.state import Input
from fliperama.runs.recorder import Recorder
from fliperama.ui.interface import Interface


class Shell(Protocol):
    """An `App`, seen from below: the app holds scenes, and scenes hold sessions."""

    ui: Interface
    input: Input
    preferences: Preferences
    recorder: Recorder

    @property
    def settings(self) -> Settings: ...

    @property
    def bindable(self) -> Sequence[ControlSet]: ...

    def leave(self) -> None: ...
