"""The running program: titles, scenes, sessions and the menus that they share."""

from typing import TYPE_CHECKING

from fliperama.exports import lazy_exports

if TYPE_CHECKING:
    from fliperama.app.app import App
    from fliperama.app.captions import MOVING, PAUSING, SIDEWAYS
    from fliperama.app.flags import Flag
    from fliperama.app.menus import confirm_screen, settings_button, sound_button
    from fliperama.app.results import Choice, result_card
    from fliperama.app.scene import Scene
    from fliperama.app.session import Session
    from fliperama.app.title import Catalog, Home, Poster, Title, Tool, lazy
    from fliperama.app.title_scene import TitleScene
    from fliperama.runs.launch import Launch, seed_for
else:
    __getattr__, __dir__ = lazy_exports()

__all__ = [
    "MOVING",
    "PAUSING",
    "SIDEWAYS",
    "App",
    "Catalog",
    "Choice",
    "Flag",
    "Home",
    "Launch",
    "Poster",
    "Scene",
    "Session",
    "Title",
    "TitleScene",
    "Tool",
    "confirm_screen",
    "lazy",
    "result_card",
    "seed_for",
    "settings_button",
    "sound_button",
]
