"""Over each horde: how many it has, and by colour, shape and number what it would cost."""

from fliperama import ui
from fliperama.mesh import WHITE, Color, faded
from fliperama.render import Camera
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
_EVERY_TICKS = 6
_CAMERA_BEHIND = 12.0
_HEIGHT, _LEAST_AHEAD = 3.4, 12.0
"""It floats clear of the gates' numbers, and never comes down over the squad."""


class HordeBadge(ui.Widget):
    """Only the nearest horde has one: another would cover it, and its cost depends on this one."""

    def __init__(self, world: World, camera: Camera) -> None:
        super().__init__()
        self._world, self._camera = world, camera
        self.forecast: Forecast | None = None
        self._x = self._ahead = 0.0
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
                self._x, self._ahead = forecast.x, ahead
            self._x = ui.approach(self._x, forecast.x, 5, dt)
            self._ahead = ui.approach(self._ahead, ahead, 6, dt)
        return False

    def paint(self, painter: ui.Painter) -> None:
        forecast, opacity = self.forecast, min(1.0, (_SEEN_FROM - self._ahead) / _FADING_OVER)
        # The camera trails the squad smoothly, where the rules' y moves in steps.
        y = self._camera.node.get_y() + _CAMERA_BEHIND + self._ahead
        place = self._camera.project((self._x, y, _HEIGHT))
        if forecast is None or place is None or opacity <= 0:
            return
        icon, color = LOOKS[forecast.danger]
        side = 30 if min(self.rect.width, self.rect.height) < 520 else 38
        style = ui.NUMBER.at(side * 0.58)
        heads = style.layout(ui.number(forecast.heads))
        cost = style.layout(f"−{ui.number(forecast.losses)}" if forecast.losses else "")
        width = 2.3 * side + heads.width + cost.width + 0.3 * side * bool(forecast.losses)
        x, y = place[0] * self.rect.width, place[1] * self.rect.height - side / 2
        with painter.transformed((x, y), opacity=opacity):
            pill = ui.Rect.around(x, y, width, side)
            painter.box(pill, faded(INK, 0.85), radius=ui.PILL, border=color, border_width=2)
            left = pill.x + 0.55 * side
            painter.icon(CAUSES["zombie"].icon, ui.Rect.around(left, y, 0.8 * side, 0.8 * side))
            painter.text(heads, left + 0.35 * side, y - heads.height / 2, WHITE, INK)
            left += 1.1 * side + heads.width
            painter.icon(icon, ui.Rect.around(left, y, 1.25 * side, 1.25 * side))
            painter.text(cost, left + 0.65 * side, y - cost.height / 2, color, INK)
        painter.end_layer()  # so that the rest of the HUD covers it
