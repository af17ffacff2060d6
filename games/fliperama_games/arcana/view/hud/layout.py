"""Where the HUD's panels go, for one player or on a split screen."""

from fliperama import ui
from fliperama.app import App, Session, sound_button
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
        self.toasts = ui.Toasts(2)
        self._solid: list[ui.Widget] = []
        """Containers whose children would hide an arrow."""
        self.screen = ui.Screen("play", self._build, menu=False)

    def _build(self, size: ui.Size) -> ui.Widget:
        controls = self._players.controls
        if len(controls) > 1:
            layers, self._solid = split_layers(
                self.panels, controls, self.toasts, self._session, self._field, size
            )
        else:
            layers = self._whole(size, controls[0])
        return ui.Layers(Arrows(self._world, self._field, self._covered), *layers)

    def _covered(self) -> list[ui.Rect]:
        shown = (part for each in (*self._solid, self.toasts) for part in each.children)
        return [part.rect for part in shown if part.children and part is not self.toasts]

    def _whole(self, size: ui.Size, controls: Controls) -> list[ui.Widget]:
        """Panels keep to the corners, so that the field is open above the hero as it is below."""
        panels = self.panels
        narrow, small = size.width < 600, size.width < 900 or size.low
        margin, width = (8, 172) if small else (16, 250)
        left = ui.Column(
            panels.card(controls.seat, small), panels.allies(), gap=6, align=ui.STRETCH
        ).sized(width)
        self.toasts.most = 1 if small else 2
        right = self._right(narrow, small)
        abilities = panels.abilities(controls, 76)
        room = ui.Size(size.width - (0 if narrow else 340), size.height)
        told = [self.toasts.sized(size.width)] if narrow else []
        foot = ui.Column(*told, panels.hint(controls), panels.strip(controls, room), gap=4)
        above = 158 if self._world.coop else 130
        self._solid = [left, right, abilities, foot]
        return [
            ThumbStick(controls, self._app.input),
            ui.Box(left, padding=margin, align=(ui.START, ui.START)),
            ui.Box(right, padding=margin, align=(ui.END, ui.START)),
            ui.Box(abilities, padding=margin + 10, align=(ui.END, ui.END)),
            ui.Box(panels.alert(), padding=margin, align=(ui.CENTRE, ui.CENTRE)),
            ui.Box(panels.countdown(), align=(ui.CENTRE, 0.26 if narrow else 0.1)),
            ui.Box(
                foot,
                padding=(margin, above) if narrow else (180, margin),
                align=(ui.CENTRE, ui.END),
            ),
        ]

    def _right(self, narrow: bool, small: bool) -> ui.Widget:
        app, clock = self._app, self.panels.clock(small)
        buttons = ui.Steady(
            ui.Row(sound_button(app), self._session.pause_button(), gap=6),
            lambda: app.settings.muted,
        )
        width = 160 if narrow else 236 if small else 330
        rows: list[ui.Widget] = [buttons, clock] if narrow else [ui.Row(clock, buttons, gap=6)]
        rows.append(self.panels.guardian().sized(width))
        if link := self._players.link:
            rows.append(ui.Label(link, ui.SMALL.at(13), outline=INK, align=ui.END).sized(130))
        rows.append(self._session.badge())
        return ui.Column(
            *rows, *([] if narrow else [self.toasts.sized(width)]), gap=4, align=ui.END
        )
