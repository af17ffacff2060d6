"""Where the HUD's panels go, for one player or on a split screen."""

from fliperama.app.app import App
from fliperama.app.menus import sound_button
from fliperama.app.session import Session
from fliperama.ui.geometry import Rect, Size
from fliperama.ui.labels import Label
from fliperama.ui.layout import CENTRE, END, START, STRETCH, Box, Column, Row
from fliperama.ui.screen import Layers, Screen
from fliperama.ui.steady import Steady
from fliperama.ui.text import SMALL
from fliperama.ui.toasts import Toasts
from fliperama.ui.widget import Widget
from fliperama_games.arcana.rules.state import World
from fliperama_games.arcana.view.controls import Controls
from fliperama_games.arcana.view.field import Field
from fliperama_games.arcana.view.hud.arrows import Arrows
from fliperama_games.arcana.view.hud.panels import Panels
from fliperama_games.arcana.view.hud.parts import ThumbStick
from fliperama_games.arcana.view.hud.split import split_layers
from fliperama_games.arcana.view.players import LocalPlayers
from fliperama_games.arcana.view.style import INK


class Hud:
    def __init__(
        self, app: App, session: Session[World], field: Field, players: LocalPlayers
    ) -> None:
        self._app, self._world, self._field = app, session.world, field
        self._players, self._session = players, session
        self.panels = Panels(app, session, players)
        self.toasts = Toasts(2)
        self._solid: list[Widget] = []
        """Containers whose children would hide an arrow."""
        self.screen = Screen("play", self._build, menu=False)

    def _build(self, size: Size) -> Widget:
        controls, self._solid = self._players.controls, []
        if len(controls) > 1:
            layers = split_layers(self.panels, controls, self.toasts, self._session, size)
        else:
            layers = self._whole(size, controls[0])
        return Layers(Arrows(self._world, self._field, self._covered), *layers)

    def _covered(self) -> list[Rect]:
        shown = (part for each in (*self._solid, self.toasts) for part in each.children)
        return [part.rect for part in shown if part.children and part is not self.toasts]

    def _whole(self, size: Size, controls: Controls) -> list[Widget]:
        narrow, small = size.width < 600, size.width < 900 or size.low
        margin, width = (8, 172) if small else (16, 250)
        left = Column(
            self.panels.card(controls.seat, small), self.panels.allies(), gap=6, align=STRETCH
        ).sized(width)
        buttons = Row(sound_button(self._app), self._session.pause_button(), gap=6, justify=END)
        link = (
            [Label(self._players.link, SMALL.at(13), outline=INK, align=END).sized(130)]
            if self._players.link
            else []
        )
        right = Column(
            Steady(buttons, lambda: self._app.settings.muted),
            *([self.panels.clock(True)] if narrow else []),
            *link,
            self._session.badge(),
            gap=4,
            align=END,
        )
        room = (
            size.width - 2 * margin if narrow else min(560, size.width - 2 * (width + 2 * margin))
        )
        tall = size.height >= 600  # in a lower window, the guardian's bar takes the clock's place
        middle = Column(
            Widget().sized(0, 196 if self._world.coop else 138)
            if narrow
            else self.panels.clock(small).when(lambda: tall or self._world.realm.phase != "boss"),
            self.panels.guardian().sized(room),
            self.toasts.sized(room),
            gap=4,
        )
        self.toasts.most = 1 if small else 2
        strip_room = Size(size.width - (0 if narrow else 340), size.height)
        strip = Box(
            self.panels.strip(controls, strip_room),
            padding=(margin if narrow else 170, 170 if narrow else margin),
        )
        abilities = self.panels.abilities(controls, 76)
        hint = Box(
            self.panels.hint(controls),
            padding=(margin, 130) if narrow else (180, margin + 6),
            align=(CENTRE, END),
        )
        self._solid = [left, right, middle, abilities, hint]
        return [
            ThumbStick(controls, self._app.input),
            Box(left, padding=margin, align=(START, START)),
            Box(right, padding=margin, align=(END, START)),
            Box(middle, padding=margin, align=(CENTRE, START)),
            Box(abilities, padding=margin + 10, align=(END, END)),
            Box(self.panels.alert(), padding=margin, align=(CENTRE, CENTRE)),
            hint,
            strip,
        ]
