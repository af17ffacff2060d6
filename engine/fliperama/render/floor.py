"""An endless checkered floor under solids."""

import math
from dataclasses import replace

from fliperama.mesh import solids
from fliperama.mesh.color import WHITE, Color
from fliperama.mesh.material import Material
from fliperama.render.crowd import Crowd
from fliperama.render.solid import STILL, Solid, solid_vertices
from fliperama.render.stage import Detail, Stage


class Floor:
    """One quad, whose squares are worked out for each pixel. It takes the sun's shadows."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.node = stage.root.attach_new_node("floor")
        self.node.set_depth_offset(-2)  # so that whatever lies on it wins
        self._rows = Crowd.rows()
        self._drawn: object = None
        self._solid: Solid | None = None
        stage.add(self)

    def build(self, detail: Detail) -> None:
        if self._solid:
            self._solid.batch.node.remove_node()
        square = solids.panes(0, 0, 2, 2, WHITE).placed(pitch=-math.pi / 2).dyed()
        programs = replace(STILL, defines=("CHECKERED",))
        self._solid = Solid(self._stage, self.node, solid_vertices(square), programs)
        self._solid.add_body(square.triangles, detail, Material())
        self._solid.batch.upload(self._rows)

    def draw(self, x: float, y: float, z: float, reach: float, color: Color) -> None:
        """Cover `reach` units on each side of a point. The squares stay where they are."""
        if self._drawn == (x, y, z, reach, color):
            return
        self._drawn = x, y, z, reach, color
        self._rows = Crowd.rows(x, y, z, scale=reach, tint=color)
        if self._solid:
            self._solid.batch.upload(self._rows)
