"""The F3 overlay: where the time goes, what the world holds, and what it collides with."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from functools import partial
from typing import Any

from fliperama.app.app import App
from fliperama.app.title import Catalog
from fliperama.dev import entity_inspector
from fliperama.dev.collider_view import ColliderView
from fliperama.dev.profiler import TimedStep
from fliperama.mesh.color import faded
from fliperama.runs.match import Match
from fliperama.sim.rules import figures
from fliperama.sim.table import Table
from fliperama.ui.geometry import Size
from fliperama.ui.i18n import N_, _, number
from fliperama.ui.labels import Label
from fliperama.ui.layout import END, START, STRETCH, Column, Row
from fliperama.ui.painter import Painter
from fliperama.ui.panels import Panel
from fliperama.ui.text import EYEBROW, SMALL
from fliperama.ui.widget import Live, Widget
from fliperama.world.entity import Entity
from fliperama.world.world import World

_REFRESH_SECONDS = 0.5
_ROOM_FOR_BOTH = 640
_LINE, _LINE_HEIGHT = SMALL.at(13), 17
_PARTS = {
    "input": N_("entrada"),
    "rules": N_("regras"),
    "scene": N_("cena"),
    "sound": N_("som"),
    "interface": N_("interface"),
    "draw": N_("desenho"),
}


class _Line(Row):
    """A name and a figure, over a bar that shows its share."""

    def __init__(self, name: str, figure: Live[str], share: float = 0.0) -> None:
        labels = (
            Label(name, _LINE, "muted", align=START, wrap=False),
            Label(figure, _LINE, align=END, wrap=False),
        )
        super().__init__(labels[0].growing(), labels[1], gap=6, padding=(4, 0))
        self._share = share

    def paint(self, painter: Painter) -> None:
        if self._share > 0.01:
            bar = self.rect._replace(width=self.rect.width * self._share).inset(0, 1)
            painter.box(bar, faded(painter.theme.accent, 0.24), radius=4)
        super().paint(painter)

    def accessible_text(self) -> str:
        return self.children_text()


class Overlay:
    """It exists only while it is shown. Figures are means since the last refresh."""

    def __init__(self, app: App, catalog: Catalog, sort: int) -> None:
        self._app, self._titles = app, catalog.by_id
        self.shapes = ColliderView(app.display, sort)
        self._match: Match[Any] | None = None
        self._timed: TimedStep | None = None
        self._laps: defaultdict[str, float] = defaultdict(float)
        self._frames, self._seconds = 0, 0.0
        self._tick_lines: list[Widget] = []
        self._times, self._counts = Column(align=STRETCH), Column(align=STRETCH)
        self._entity: Entity | None = None
        self._described: Entity | None = None
        self._fields = Column(align=STRETCH)
        self.draw_calls = 0
        self._refresh()

    @property
    def due(self) -> bool:
        return self._seconds >= _REFRESH_SECONDS

    def build(self, size: Size) -> Widget:
        width = min(172.0, (size.width - 52) / 2)
        columns = Row(self._times.sized(width), self._counts.sized(width), gap=8, align=START)
        keys = Label(
            _("F5 pausa · F6 um tick · F7 F8 velocidade · F12 foto"), _LINE.at(12), "muted"
        )
        # In a low window the chosen entity takes the place of the figures.
        figures = columns.when(lambda: not (self._entity and size.height < _ROOM_FOR_BOTH))
        fields = self._fields.sized(2 * width + 8).when(lambda: bool(self._entity))
        return Panel(Column(fields, figures, keys.sized(2 * width), gap=6), padding=10, radius=16)

    def operate(self) -> None:
        """A click chooses the entity whose fields are shown."""
        app, world = self._app, self._match and self._match.world
        for event in app.input.pointer_events:
            if event.phase == "down" and app.scene and isinstance(world, World):
                x, y = event.x / app.display.size[0], event.y / app.display.size[1]
                self._entity = entity_inspector.entity_at(world, app.scene.stage.camera, x, y)

    def update(self, dt: float) -> None:
        app, scene = self._app, self._app.scene
        match = app.session.match if app.session else None
        if match is not self._match:
            self._follow(match)
        if self.due:
            self._refresh()
        if (entity := self._entity) and self._described is not entity:
            self._described = entity
            self._fields.set_children(_entity_lines(entity))
        self._frames, self._seconds = self._frames + 1, self._seconds + dt
        for part, seconds in app.laps.items():
            self._laps[part] += seconds
        if scene:
            shapes = self._titles[match.rules.title].colliders(match.world) if match else ()
            self.shapes.draw(scene.stage, shapes, app.ui.density)

    def close(self) -> None:
        self._follow(None)
        self.shapes.close()

    def _follow(self, match: Match[Any] | None) -> None:
        if self._match:
            self._match.step = self._match.rules.step
        self._match, self._timed, self._tick_lines, self._entity = match, None, [], None
        if match:
            match.step = self._timed = TimedStep(match.rules.step)

    def _refresh(self) -> None:
        timed, frames = self._timed, max(1, self._frames)
        session = self._app.session
        margins = 150 if session and session.launch.replay else 80  # the player's bar needs room
        room = int((self._app.ui.size.height - margins) / _LINE_HEIGHT)
        self._laps["rules"] = timed.seconds if timed else 0
        self._laps["scene"] = max(0.0, self._laps["scene"] - self._laps["rules"])
        parts = {_(name): self._laps[part] / frames for part, name in _PARTS.items()}
        if timed and timed.ticks:  # a frozen match keeps its last figures
            ranked = sorted(timed.systems.items(), key=lambda entry: -entry[1])
            systems = dict(ranked[: min(12, room - len(parts) - 4)])
            systems[_("outros")] = timed.seconds - sum(systems.values())
            means = {name: seconds / timed.ticks for name, seconds in systems.items()}
            self._tick_lines = _timings(_("Tick"), means)
            timed.reset()
        self._times.set_children([*_timings(_("Quadro"), parts), *self._tick_lines])
        self._counts.set_children(self._count_lines()[:room])
        self._laps.clear()
        self._frames, self._seconds = 0, 0.0

    def _count_lines(self) -> list[Widget]:
        lines = [
            _heading(_("Imagem"), f"{self._frames / max(self._seconds, 1e-6):.0f} fps"),
            _Line(_("chamadas de desenho"), lambda: number(self.draw_calls)),
            _Line(_("qualidade"), self._app.quality.name),
        ]
        if match := self._match:
            counts = _entity_counts(match.world)
            lines.append(_heading(_("Entidades"), number(sum(counts.values()))))
            lines += [_Line(name, number(count)) for name, count in counts.items()]
            lines.append(_heading(_("Partida"), f"tick {match.tick}"))
            summary = figures(match.rules.summary(match.world)).items()
            lines += [_Line(name, str(v)) for name, v in summary if not isinstance(v, list)]
        return lines


def _entity_counts(world: Any) -> dict[str, int]:
    """Its tables, and the lists and dicts that hold dataclasses."""
    if isinstance(world, World):
        return entity_inspector.counts(world)
    counts = {}
    for field in fields(world):
        held = getattr(world, field.name)
        held = list(held.values()) if isinstance(held, dict) else held
        if isinstance(held, Table) or (isinstance(held, list) and any(map(is_dataclass, held))):
            counts[field.name] = len(held)
    return counts


def _entity_lines(entity: Entity) -> list[Widget]:
    def text(name: str) -> str:
        return entity_inspector.field_text(entity, name) if entity else ""

    lines = (_Line(name, partial(text, name)) for name in entity_inspector.field_names(entity))
    return [_heading(_("Entidade"), str(entity.id)), *lines]


def _heading(name: str, figure: str) -> Widget:
    caption = Label(name.upper(), EYEBROW.at(12), "accent", align=START, wrap=False)
    total = Label(figure, _LINE, "highlight", align=END, wrap=False)
    return Row(caption.growing(), total, padding=(4, 2))


def _timings(name: str, seconds: Mapping[str, float]) -> list[Widget]:
    total = sum(seconds.values())
    lines = (_Line(part, _ms(each), each / (total or 1)) for part, each in seconds.items())
    return [_heading(name, f"{_ms(total)} ms"), *lines]


def _ms(seconds: float) -> str:
    return f"{1000 * seconds:.2f}".replace(".", number(0.5)[1])
