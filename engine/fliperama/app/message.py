"""A scene that only has something to say."""

from collections.abc import Callable, Sequence

from fliperama.app.app import App
from fliperama.app.scene import Scene
from fliperama.mesh.color import rgb
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.stage import Light, Stage
from fliperama.ui import icons
from fliperama.ui.controls import Button
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import _
from fliperama.ui.layout import Row
from fliperama.ui.panels import dialog
from fliperama.ui.screen import Screen
from fliperama.ui.widget import Widget


class MessageScene(Scene):
    def __init__(self, app: App, name: str, rows: Callable[[], Sequence[Widget]]) -> None:
        self.name = name
        self.stage = Stage(app.display, OrthographicCamera(), Light(sky=rgb(0x2A2350)))

        def build(size: Size) -> Widget:
            leave = Button(_("Sair"), app.leave, icons.home, primary=True).sized(200)
            return dialog(*rows(), footer=Row(leave), width=620)

        app.ui.show(Screen(name, build, on_back=app.leave))
