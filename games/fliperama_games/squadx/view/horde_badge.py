"""Beside the nearest horde: how many it has, and by colour, shape and number what it would cost."""

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded
from fliperama.render import Camera
from fliperama_games.squadx.rules.balance import HALF_TRACK
from fliperama_games.squadx.rules.forecast import Danger, Forecast, forecasts
from fliperama_games.squadx.rules.state import World
from fliperama_games.squadx.view.style import CAUSES, GAIN, GOLD, INK, LOSS
from fliperama_models.squadx import icons

LOOKS: dict[Danger, tuple[ui.IconArt, Color]] = {
    "safe": (icons.safe_horde, GAIN),
    "costly": (icons.costly_horde, GOLD),
    "deadly": (icons.deadly_horde, LOSS),
}

_SEEN_FROM, _FADING_OVER = 50.0, 5.0
_UNDER_WIDE_HUD, _UNDER_TALL_HUD = 100.0, 215.0
_EVERY_TICKS = 6
_CAMERA_BEHIND = 12.0
_LEAST_AHEAD = 9.0
"""It stands beside the road, where it hides nothing, and never comes down as far as the squad."""


class HordeBadge(ui.Widget):
    """Only the nearest horde has one: another would cover it, and its cost depends on this one."""

    def __init__(self, world: World, camera: Camera) -> None:
        super().__init__()
        self._world, self._camera = world, camera
        self.forecast: Forecast | None = None
        self._ahead = 0.0
        self._due = 0

    def update(self, dt: float) -> bool:
        world, before = self._world, self.forecast
        if world.tick >= self._due:
            self._due = world.tick + _EVERY_TICKS
            self.forecast = next(iter(forecasts(world)), None)
        if world.outcome != "running":
            self.forecast = None
        if forecast := self.forecast:
            ahead = max(_LEAST_AHEAD, forecast.y - world.squad.y)
            if before is None or before.horde != forecast.horde:
                self._ahead = ahead
            self._ahead = ui.approach(self._ahead, ahead, 6, dt)
        return False

    def paint(self, painter: ui.Painter) -> None:
        forecast, opacity = self.forecast, min(1.0, (_SEEN_FROM - self._ahead) / _FADING_OVER)
        # The camera trails the squad smoothly, where the rules' y moves in steps.
        y = self._camera.node.get_y() + _CAMERA_BEHIND + self._ahead
        place = self._camera.project((-HALF_TRACK, y, 0.6))
        if forecast is None or place is None or opacity <= 0:
            return
        icon, color = LOOKS[forecast.danger]
        side = 34 if min(self.rect.width, self.rect.height) < 520 else 48
        style = ui.NUMBER.at(side * 0.5)
        heads = style.layout(ui.number(forecast.heads))
        cost = style.layout(f"−{ui.number(forecast.losses)}" if forecast.losses else "0")
        width, line = 1.75 * side + max(heads.width, cost.width), 0.29 * side
        x, y = max(4.0, place[0] * self.rect.width - width - 4), place[1] * self.rect.height
        y = max(y, _UNDER_TALL_HUD if self.rect.width < self.rect.height else _UNDER_WIDE_HUD)
        with painter.transformed((x, y), opacity=opacity):
            plate = ui.Rect(x, y - 0.65 * side, width, 1.3 * side)
            painter.box(plate, faded(INK, 0.88), radius=0.4 * side, border=color, border_width=2)
            painter.icon(icon, ui.Rect.around(x + 0.55 * side, y, side, side))
            for art, text, middle, ink in (
                (CAUSES["zombie"].icon, heads, y - line, WHITE),
                (icons.helmet, cost, y + line, color),
            ):
                painter.icon(art, ui.Rect.around(x + 1.28 * side, middle, side / 2, side / 2))
                painter.text(text, x + 1.55 * side, middle - text.height / 2, ink, INK)
        painter.end_layer()  # so that the rest of the HUD covers it
