"""The whole picture of the sea: scenery, creatures and particles under one camera."""

from fliperama import ui
from fliperama.render import Crowd, Display, OrthographicCamera, Particles, Stage
from fliperama_games.recife.logbook import BACKDROP, Logbook
from fliperama_games.recife.rules.balance import SPECIES
from fliperama_games.recife.rules.state import Ocean
from fliperama_games.recife.view.bloom import Bloom
from fliperama_games.recife.view.pictures import sea_atlas
from fliperama_games.recife.view.seascape import Seascape
from fliperama_games.recife.view.shoal import Shoal
from fliperama_models.recife.backdrop import blackout


class Sea:
    def __init__(self, display: Display) -> None:
        self._camera = OrthographicCamera()
        self.stage = Stage(display, self._camera)
        atlas = sea_atlas()
        self.seascape = Seascape(self.stage, atlas)
        self.shoal = Shoal(self.stage, atlas)
        self.particles = Particles(self.stage, atlas)
        self._bars = Crowd(self.stage, blackout())
        self._seconds = self._sway_seconds = 0.0
        self._framed = (0, 0)
        self.bloom = Bloom()
        self._dressed_by = Logbook()

    def dress(self, logbook: Logbook) -> None:
        """Show the colours and the backdrop that are chosen in the album."""
        if logbook is not self._dressed_by:
            self._dressed_by = logbook
            self.seascape.choose(logbook.choice(BACKDROP))
            for species, kind in enumerate(SPECIES):
                self.shoal.choose(species, logbook.choice(kind.name))

    def draw(self, ocean: Ocean, alpha: float, dt: float, *, reduce_motion: bool) -> None:
        width, height = ocean.width, ocean.height
        if self._framed != (width, height):
            self._framed = width, height
            self._camera.frame(width / 2, -height / 2, width, height)
            # A replay's ocean may not fill the window, and its sides must stay its edges.
            far = 20 * max(width, height)
            left, top = (-far - 1, width + 1, -1, -1), (far / 2, far / 2, far + 1, -height - 1)
            self._bars.draw(left, 0, top, scale=far)
        self._seconds += dt
        self._sway_seconds += 0 if reduce_motion else dt
        self.seascape.draw(
            width, height, self._seconds, self._sway_seconds, self.bloom.level, self.bloom.pallor
        )
        self.shoal.draw(alpha, reduce_motion=reduce_motion)
        self.particles.update(dt)


def in_window(ocean: Ocean, window: ui.Size, x: float, y: float) -> tuple[float, float]:
    """Where a point of the ocean shows. A replay's ocean may have another shape than the window."""
    scale = min(window.width / ocean.width, window.height / ocean.height)
    return (
        window.width / 2 + (x - ocean.width / 2) * scale,
        window.height / 2 + (y - ocean.height / 2) * scale,
    )
