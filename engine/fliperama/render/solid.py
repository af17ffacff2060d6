"""The passes that draw a solid: toon-lit body, outline, and its two kinds of shadow."""

from dataclasses import dataclass

import numpy as np
from panda3d.core import CullFaceAttrib, NodePath, Shader

from fliperama.arrays import Array, Floats, Ints
from fliperama.mesh.mesh import Mesh
from fliperama.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch, paint_in_order
from fliperama.render.programs import Program
from fliperama.render.shadows import SEEN_BY_SUN
from fliperama.render.stage import SEEN_BY_CAMERA, Detail, Stage

INSTANCE_COLUMNS = ("i_place", "i_shape", "i_pose", "i_tint")

_SHADOW_LIFT = 0.03


@dataclass(frozen=True)
class ProgramSet:
    """The programs for one way of posing vertices."""

    light_body: Program
    body: Program
    shadowed_body: Program
    outline: Program
    caster: Program
    defines: tuple[str, ...] = ()
    """Names to define in each of them."""


POSED = ProgramSet(
    Program.TOON_RIMLESS, Program.TOON, Program.TOON_SHADOWED, Program.OUTLINE, Program.CASTER
)
BLENDED = ProgramSet(
    Program.TOON_BLENDED,
    Program.TOON_BLENDED,
    Program.TOON_BLENDED_SHADOWED,
    Program.OUTLINE_BLENDED,
    Program.CASTER_BLENDED,
)
STILL = ProgramSet(
    Program.TOON_STILL,
    Program.TOON_STILL,
    Program.TOON_STILL_SHADOWED,
    Program.OUTLINE_STILL,
    Program.CASTER_STILL,
)


def vertex_columns(mesh: Mesh, last_trait: Floats) -> dict[str, Floats]:
    return {
        "vertex": mesh.positions,
        "facing": mesh.normals,
        "color": mesh.colors,
        "traits": np.stack([mesh.joints, mesh.dye, mesh.glow, last_trait], axis=1),
    }


def solid_vertices(mesh: Mesh) -> dict[str, Floats]:
    return vertex_columns(mesh, mesh.outline) | {"hull": mesh.hull_directions()}


def _packed(vertices: dict[str, Floats]) -> dict[str, Array]:
    """Normals and colors as bytes, which spares a city 20 MB."""
    return vertices | {
        "facing": np.pad((vertices["facing"] * 127).round().astype(np.int8), ((0, 0), (0, 1))),
        "color": (vertices["color"].clip(0, 1) * 255).round().astype(np.uint8),
    }


def top_first(mesh: Mesh) -> Ints:
    """A mesh's triangles, last first: those lie on top, and hide pixels from the rest."""
    return mesh.triangles[::-1]


def outlined_triangles(mesh: Mesh) -> Ints:
    """The triangles that have an outline, and so cast shadows. Surface details do neither."""
    outlined: Ints = mesh.triangles[mesh.outline[mesh.triangles[:, 0]] > 0]
    return outlined


class Solid:
    """A batch of lit vertices, to which the body, outline and shadow passes are added."""

    def __init__(
        self,
        stage: Stage,
        parent: NodePath,
        vertices: dict[str, Floats],
        programs: ProgramSet,
        shadow_radius: float = 0,
    ) -> None:
        self._display, self._programs = stage.display, programs
        corners = QUAD_TRIANGLES + len(vertices["vertex"])
        if shadow_radius:
            # The contact shadow's corners ride along, so that it shares the body's instances.
            vertices = {name: np.pad(data, ((0, 4), (0, 0))) for name, data in vertices.items()}
            vertices["vertex"][-4:] = (QUAD_CORNERS * 2 - 1) * shadow_radius
            vertices["vertex"][-4:, 2] = _SHADOW_LIFT
        self.batch = Batch(parent, _packed(vertices), INSTANCE_COLUMNS)
        stage.root.set_depth_test(True)
        if shadow_radius:
            paint_in_order(self.batch.add_pass(corners, self._shader(Program.CONTACT_SHADOW)), 0)

    def _shader(self, program: Program) -> Shader:
        return self._display.shader(program, *self._programs.defines)

    def add_body(self, triangles: Ints, detail: Detail) -> NodePath:
        programs = self._programs
        unshadowed = programs.light_body if detail.light_models else programs.body
        program = programs.shadowed_body if detail.sun_shadows else unshadowed
        return self.batch.add_pass(triangles, self._shader(program))

    def add_outline(self, triangles: Ints) -> NodePath:
        hull = self.batch.add_pass(triangles, self._shader(self._programs.outline))
        hull.set_attrib(CullFaceAttrib.make_reverse())
        hull.set_bin("fixed", -3)  # after every body, when the depth test rejects most of it
        return hull

    def add_caster(self, triangles: Ints) -> NodePath:
        caster = self.batch.add_pass(triangles, self._shader(self._programs.caster))
        caster.hide(SEEN_BY_CAMERA)
        caster.show_through(SEEN_BY_SUN)
        return caster
