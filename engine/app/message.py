"""A scene that only has something to say."""

from collections.abc import Callable, Sequence

from engine.app.app import App
from engine.app.scene import Scene
from engine.mesh.colour import rgb
from engine.render.cameras import OrthographicCamera
from engine.render.stage import Light, Stage
from engine.ui import icons
from engine.ui.controls import Button
from engine.ui.geometry import Size
from engine.ui.i18n import _
from engine.ui.layout import Row
from engine.ui.panels import dialog
from engine.ui.screen import Screen
from engine.ui.widget import Widget


class MessageScene(Scene):
    def __init__(self, app: App, name: str, rows: Callable[[], Sequence[Widget]]) -> None:
        self.name = name
        self.stage = Stage(app.display, OrthographicCamera(), Light(sky=rgb(0x2A2350)))

        def build(size: Size) -> Widget:
            leave = Button(_("Sair"), app.leave, icons.home, primary=True).sized(200)
            return dialog(*rows(), Row(leave), width=620)

        app.ui.show(Screen(name, build, on_back=app.leave))
