"""The passes that draw a solid: toon-lit body, outline, and its two kinds of shadow."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from panda3d.core import CullFaceAttrib, NodePath

from fliperama.arrays import Array, Floats, Ints
from fliperama.mesh.material import Material, ShaderCode
from fliperama.mesh.mesh import Mesh
from fliperama.render import materials
from fliperama.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch, paint_in_order
from fliperama.render.programs import Program
from fliperama.render.shadows import SEEN_BY_SUN
from fliperama.render.stage import SEEN_BY_CAMERA, Detail, Stage

INSTANCE_COLUMNS = ("i_place", "i_shape", "i_pose", "i_tint")

TRANSLUCENT_ORDER = 1
"""Over contact shadows. Crowds that blend add to it, the nearer the more."""

_SHADOW_LIFT = 0.03


class Translucent(NamedTuple):
    """A pass that blends, with what it takes to sort it."""

    node: NodePath
    triangles: Ints
    middles: Floats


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
    vertices = vertex_columns(mesh, mesh.outline) | {"hull": mesh.hull_directions()}
    if mesh.uvs is not None:
        vertices["texcoord"] = mesh.uvs
    if mesh.skin is not None:
        vertices |= {"bones": mesh.skin[:, :4], "weights": mesh.skin[:, 4:]}
    return vertices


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
            paint_in_order(self._add_pass(corners, Program.CONTACT_SHADOW), 0)

    def add_body(
        self, triangles: Ints, detail: Detail, material: Material | None = None
    ) -> NodePath:
        programs = self._programs
        unshadowed = programs.light_body if detail.light_models else programs.body
        program = programs.shadowed_body if detail.sun_shadows else unshadowed
        if material is None and not detail.lamps:
            return self._add_pass(triangles, program)
        more = [*["LAMPS"] * detail.lamps, *["BLOOMING"] * detail.bloom]
        body = self._add_material_pass(triangles, program, material or Material(), more)
        if material and material.blends:
            paint_in_order(body, TRANSLUCENT_ORDER)
            body.set_two_sided(bool(material.two_sided))
        return body

    def add_outline(self, triangles: Ints, material: Material | None = None) -> NodePath:
        if material and material.moves_vertices:
            codes = tuple(code for code in material.codes if code.function == "vertex")
            hull = self._add_pass(triangles, self._programs.outline, "MAPPED", codes=codes)
            materials.apply(material, hull, self._display)
        else:
            hull = self._add_pass(triangles, self._programs.outline)
        hull.set_attrib(CullFaceAttrib.make_reverse())
        hull.set_bin("fixed", -3)  # after every body, when the depth test rejects most of it
        return hull

    def add_caster(self, triangles: Ints, material: Material | None = None) -> NodePath:
        program = self._programs.caster
        if material and (material.cutout or material.blends or material.moves_vertices):
            caster = self._add_material_pass(triangles, program, material, ["CASTING"])
        else:
            caster = self._add_pass(triangles, program)
        if material and material.two_sided:
            caster.set_two_sided(True)
        caster.hide(SEEN_BY_CAMERA)
        caster.show_through(SEEN_BY_SUN)
        return caster

    def add_passes(self, mesh: Mesh, own: Sequence[Material], detail: Detail) -> list[Translucent]:
        """Body, outline and shadow, for each of a model's materials or for a plain mesh."""
        if not own:
            self.add_body(top_first(mesh), detail)
            if len(outlined := outlined_triangles(mesh)):
                self.add_outline(outlined)
                if detail.sun_shadows:
                    self.add_caster(outlined)
            return []
        translucent = []
        slots = np.zeros(len(mesh.positions), int) if mesh.slots is None else mesh.slots
        for slot, material in enumerate(own):
            part = replace(mesh, triangles=mesh.triangles[slots[mesh.triangles[:, 0]] == slot])
            if not len(part.triangles):
                continue
            body = self.add_body(top_first(part), detail, material)
            if material.blends:
                middles = mesh.positions[part.triangles].mean(axis=1)
                translucent.append(Translucent(body, part.triangles.astype(np.uint32), middles))
            if material.outlined and len(outlined := outlined_triangles(part)):
                self.add_outline(outlined, material)
            if detail.sun_shadows:
                self.add_caster(part.triangles, material)
        return translucent

    def _add_pass(
        self, triangles: Ints, program: Program, *defines: str, codes: tuple[ShaderCode, ...] = ()
    ) -> NodePath:
        shader = self._display.shader(program, *self._programs.defines, *defines, codes=codes)
        return self.batch.add_pass(triangles, shader)

    def _add_material_pass(
        self, triangles: Ints, like: Program, material: Material, more: Sequence[str]
    ) -> NodePath:
        """It poses and shades as a plain program would, whose defines it takes."""
        defines = *like.value[1:], *materials.defines_of(material), *more
        drawn = self._add_pass(triangles, Program.MATERIAL, *defines, codes=material.codes)
        materials.apply(material, drawn, self._display)
        drawn.set_two_sided(bool(material.two_sided))
        return drawn
