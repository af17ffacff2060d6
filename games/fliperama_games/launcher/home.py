"""What the launcher offers the engine."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from fliperama.app.title import Home, Launch, Title

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.scene import Scene
    from fliperama.app.title import Models, Sounds


def _open(app: App, titles: Sequence[Title], launch: Launch) -> Scene:
    from fliperama_games.launcher.scene import LauncherScene

    return LauncherScene(app, titles, launch)


def _models() -> Models:
    from fliperama_models.launcher import MODELS

    return MODELS


def _sounds() -> Sounds:
    from fliperama.audio.interface_sounds import INTERFACE_SOUNDS
    from fliperama_games.launcher.sounds import SOUNDS

    return *SOUNDS, *INTERFACE_SOUNDS


HOME = Home(
    "fliperama_games.launcher", _open, _models, _sounds, lambda: _models().build("crowd_kid")
)
