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
        controls, self._solid = self._players.controls, []
        if len(controls) > 1:
            layers = split_layers(self.panels, controls, self.toasts, self._session, size)
        else:
            layers = self._whole(size, controls[0])
        return ui.Layers(Arrows(self._world, self._field, self._covered), *layers)

    def _covered(self) -> list[ui.Rect]:
        shown = (part for each in (*self._solid, self.toasts) for part in each.children)
        return [part.rect for part in shown if part.children and part is not self.toasts]

    def _whole(self, size: ui.Size, controls: Controls) -> list[ui.Widget]:
        narrow, small = size.width < 600, size.width < 900 or size.low
        margin, width = (8, 172) if small else (16, 250)
        left = ui.Column(
            self.panels.card(controls.seat, small), self.panels.allies(), gap=6, align=ui.STRETCH
        ).sized(width)
        buttons = ui.Row(
            sound_button(self._app), self._session.pause_button(), gap=6, justify=ui.END
        )
        link = (
            [ui.Label(self._players.link, ui.SMALL.at(13), outline=INK, align=ui.END).sized(130)]
            if self._players.link
            else []
        )
        right = ui.Column(
            ui.Steady(buttons, lambda: self._app.settings.muted),
            *([self.panels.clock(True)] if narrow else []),
            *link,
            self._session.badge(),
            gap=4,
            align=ui.END,
        )
        room = (
            size.width - 2 * margin if narrow else min(560, size.width - 2 * (width + 2 * margin))
        )
        tall = size.height >= 600  # in a lower window, the guardian's bar takes the clock's place
        middle = ui.Column(
            ui.Widget().sized(0, 196 if self._world.coop else 138)
            if narrow
            else self.panels.clock(small).when(lambda: tall or self._world.realm.phase != "boss"),
            self.panels.guardian().sized(room),
            self.toasts.sized(room),
            gap=4,
        )
        self.toasts.most = 1 if small else 2
        strip_room = ui.Size(size.width - (0 if narrow else 340), size.height)
        strip = ui.Box(
            self.panels.strip(controls, strip_room),
            padding=(margin if narrow else 170, 170 if narrow else margin),
        )
        abilities = self.panels.abilities(controls, 76)
        hint = ui.Box(
            self.panels.hint(controls),
            padding=(margin, 130) if narrow else (180, margin + 6),
            align=(ui.CENTRE, ui.END),
        )
        self._solid = [left, right, middle, abilities, hint]
        return [
            ThumbStick(controls, self._app.input),
            ui.Box(left, padding=margin, align=(ui.START, ui.START)),
            ui.Box(right, padding=margin, align=(ui.END, ui.START)),
            ui.Box(middle, padding=margin, align=(ui.CENTRE, ui.START)),
            ui.Box(abilities, padding=margin + 10, align=(ui.END, ui.END)),
            ui.Box(self.panels.alert(), padding=margin, align=(ui.CENTRE, ui.CENTRE)),
            hint,
            strip,
        ]
