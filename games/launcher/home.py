"""What the launcher offers the engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.app.title import Home, Launch, Title

if TYPE_CHECKING:
    from engine.app.app import App
    from engine.app.scene import Scene
    from engine.app.title import Models, Sounds


def _open(app: App, titles: Sequence[Title], launch: Launch) -> Scene:
    from games.launcher.scene import LauncherScene

    return LauncherScene(app, titles, launch)


def _models() -> Models:
    from procedural_models.launcher import MODELS

    return MODELS


def _sounds() -> Sounds:
    from engine.audio.interface_sounds import INTERFACE_SOUNDS
    from games.launcher.sounds import SOUNDS

    return *SOUNDS, *INTERFACE_SOUNDS


HOME = Home("games.launcher", _open, _models, _sounds, lambda: _models().build("crowd_kid"))
