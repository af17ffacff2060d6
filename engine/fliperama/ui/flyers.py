"""Icons that fly from the scene to the counter that they feed."""

from fliperama.ui.geometry import Rect
from fliperama.ui.painter import IconArt, Painter
from fliperama.ui.widget import Widget

_SECONDS = 0.55
_STAGGER = 0.05


class Flyers(Widget):
    """A HUD layer of icons that fly from the scene to the widget `goal`, as coins to a counter.

    Make it once, outside the screen's build function, and set `goal` at each build.
    """

    def __init__(self, art: IconArt, size: float = 22) -> None:
        super().__init__()
        self._art, self._size = art, size
        self._seconds = 0.0
        self._flights: list[tuple[float, float, float, float]] = []
        self.goal = Widget()

    def launch(self, x: float, y: float, count: int) -> None:
        """Send `count` icons from a place in dp."""
        for n in range(count):
            swerve = (n - (count - 1) / 2) * 70
            self._flights.append((self._seconds + n * _STAGGER, x, y, swerve))

    def update(self, dt: float) -> bool:
        self._seconds += dt
        self._flights = [each for each in self._flights if self._seconds < each[0] + _SECONDS]
        return False

    def paint(self, painter: Painter) -> None:
        goal_x, goal_y = self.goal.rect.centre
        for start, x, y, swerve in () if painter.reduce_motion else self._flights:
            t = max(0.0, self._seconds - start) / _SECONDS
            pull, bulge = t**3, 2 * t * (1 - t)
            x += (goal_x - x) * pull + swerve * bulge
            y += (goal_y - y) * pull + 60 * bulge
            size = self._size * min(1, t * 6) * (1 - 0.4 * pull)
            painter.icon(self._art, Rect.around(x, y, size, size))
