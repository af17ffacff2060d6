"""The stage of a run: its layers, from the floor up, and the panes that show them."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import NodePath, ScissorAttrib

from fliperama import ui
from fliperama.mesh import Color
from fliperama.render import (
    Atlas,
    Cels,
    Display,
    Ground,
    Light,
    OrthographicCamera,
    Particles,
    Shake,
    Stage,
    Strokes,
)
from fliperama.sim import Floats, Mask
from fliperama_games.arcana.view.art import FLOOR_SIDE, Art
from fliperama_games.arcana.view.panes import Pane
from fliperama_games.arcana.view.style import INK, MOON
from fliperama_models.arcana.spells import MOTES

_SHADE = 0.02, 0.0, 0.08, 0.34
# Not fully additive, so that stacked glows tend to their own colour, never to white.
_GLOW = 0.45
_SEAM = 1.5  # dp between panes


def empty_stage(display: Display) -> Stage:
    return Stage(display, OrthographicCamera(), Light(sky=INK))


class Field:
    """Fill the layers, then `show` them. All the panes share one upload of the world."""

    def __init__(self, stage: Stage, art: Art) -> None:
        self.stage, self.art = stage, art
        self._world = world = NodePath("world")
        self.patches = Cels(stage, world, art.sheet)
        self.zones = Strokes(stage, world)
        self.floor = Cels(stage, world, art.sheet)
        self.waves = Strokes(stage, world)
        self.magic = Cels(stage, world, art.sheet)
        self.motes = Particles(stage, Atlas.of({name: draw() for name, draw in MOTES.items()}))
        self.motes.node.reparent_to(world)
        self.loot = Cels(stage, world, art.sheet)
        """The heroes' effects all lie below this, so that none hides loot or an enemy."""
        self.standing = Cels(stage, world, art.sheet, standing=True)
        self.numbers: list[ui.Sign] = []
        self._signs = ui.Signs(stage, on_top=True)
        self.warnings = Strokes(stage, world)
        self.top = Cels(stage, world, art.sheet)
        """Heroes and hostile shots, which nothing may hide."""
        # Last, and unclipped: Panda3D resolves multisampling through whatever scissor is left on.
        self._seams = Strokes(stage, stage.root)
        self.panes: list[Pane] = []
        self.shake = Shake()
        self._views: list[tuple[NodePath, Ground]] = []
        self.spell = {
            name.removeprefix("spell."): picture
            for name, picture in art.first.items()
            if name.startswith("spell.")
        }

    def sees(self, x: Floats, y: Floats, margin: float) -> Mask:
        seen = np.zeros(len(x), bool)
        for pane in self.panes:
            width, height = pane.size
            seen |= (abs(x - pane.x) < width / 2 + margin) & (abs(y - pane.y) < height / 2 + margin)
        return seen

    def shadow(self, x: ArrayLike, y: ArrayLike, radius: float | Floats) -> None:
        self.floor.add(self.spell["dot"], x, y, radius * 1.25, radius * 0.62, tint=_SHADE)

    def glow(
        self,
        layer: Cels,
        x: ArrayLike,
        y: ArrayLike,
        radius: ArrayLike,
        tint: ArrayLike,
        opacity: ArrayLike,
    ) -> None:
        layer.add(self.spell["glow"], x, y, radius, tint=tint, opacity=opacity, additive=_GLOW)

    def gauge(self, x: float, y: float, width: float, share: float, color: Color) -> None:
        """A small bar over the field."""
        square, half = self.spell["square"], width / 2
        self.top.add(square, x, y, half + 1.6, 3.8, tint=INK, opacity=0.85)
        self.top.add(square, x - half * (1 - share), y, half * share, 2.2, tint=color)

    def _draw_seams(self, window: ui.Size, zoom: float) -> None:
        across, up, width = window.width / 2, window.height / 2, 2 * _SEAM / zoom
        if any(pane.rect.x for pane in self.panes):
            self._seams.add(0, -up, width, to=(0, up), fill=MOON, rim=INK, rim_width=width)
        if any(pane.rect.y for pane in self.panes):
            self._seams.add(-across, 0, width, to=(across, 0), fill=MOON, rim=INK, rim_width=width)
        self._seams.flush()

    def show(
        self, realm: str, dusk: Color, window: ui.Size, dt: float, *, reduce_motion: bool
    ) -> None:
        for layer in (
            self.patches,
            self.zones,
            self.floor,
            self.waves,
            self.magic,
            self.loot,
            self.standing,
            self.warnings,
            self.top,
        ):
            layer.flush()
        self._signs.draw(self.numbers)
        self.numbers.clear()
        while len(self._views) > len(self.panes):
            self._views.pop()[0].remove_node()
        while len(self._views) < len(self.panes):
            node = self.stage.root.attach_new_node("pane")
            self._world.instance_to(node)
            self._views.append((node, Ground(self.stage, node)))
        self.stage.anchor = self._views[0][0]
        zoom, (jolt_x, _, jolt_y) = (
            self.panes[0].zoom,
            self.shake.advance(dt, reduce_motion=reduce_motion),
        )
        camera = self.stage.camera
        assert isinstance(camera, OrthographicCamera)
        camera.frame(0, 0, window.width / zoom, window.height / zoom)
        self._draw_seams(ui.Size(window.width / zoom, window.height / zoom), zoom)
        for pane, (node, ground) in zip(self.panes, self._views, strict=True):
            x, y = pane.x + jolt_x, pane.y + jolt_y
            across, down = pane.rect.centre
            node.set_pos(
                (across - window.width / 2) / zoom - x, 0, (window.height / 2 - down) / zoom - y
            )
            width, height = pane.size
            ground.draw(self.art.floors[realm], FLOOR_SIDE, (x, y, width + 4, height + 4), dusk)
            seen = pane.rect.inset(_SEAM * (len(self.panes) > 1))
            left, right = seen.x / window.width, seen.right / window.width
            bottom, top = 1 - seen.bottom / window.height, 1 - seen.y / window.height
            node.set_attrib(ScissorAttrib.make(left, right, bottom, top))
