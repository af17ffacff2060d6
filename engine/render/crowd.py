"""Any number of one model, posed in the vertex shader from one array upload a frame."""

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import ColorWriteAttrib, CullFaceAttrib, DepthTestAttrib

from engine.arrays import Floats
from engine.mesh.colour import WHITE
from engine.mesh.model import FRAMES_A_CLIP, Model
from engine.render.batch import QUAD_CORNERS, QUAD_TRIANGLES, Batch, paint_in_order
from engine.render.programs import Program
from engine.render.stage import Stage
from engine.render.textures import data_texture

_INSTANCE_COLUMNS = ("i_place", "i_shape", "i_pose", "i_tint")
_SHADOW_LIFT = 0.02


class Crowd:
    """Solids take a draw call each for body, outline and contact shadow; flat art takes one.

    `fading` flat art is drawn as one sheet when translucent, so that its layers do not show
    through each other. `blending` solids can mix two clips. Each costs a little more.
    """

    def __init__(
        self, stage: Stage, model: Model, *, fading: bool = False, blending: bool = False
    ) -> None:
        self.model = model
        self._loops = np.array([clip.loops for clip in model.clips])
        self.batch = _flat(stage, model, fading) if model.flat else _solid(stage, model, blending)
        rows = model.baked_poses()[:, :, :3].transpose(0, 2, 1, 3)
        poses = data_texture("poses", rows.reshape(len(rows), -1, 4))
        self.batch.node.set_shader_input("poses", poses)

    def draw(
        self,
        x: ArrayLike = 0.0,
        y: ArrayLike = 0.0,
        z: ArrayLike = 0.0,
        *,
        heading: ArrayLike = 0.0,
        roll: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        stretch: tuple[ArrayLike, ArrayLike, ArrayLike] | None = None,
        clip: ArrayLike = 0,
        phase: ArrayLike = 0.0,
        blend: tuple[ArrayLike, ArrayLike, ArrayLike] | None = None,
        tint: ArrayLike = WHITE,
        opacity: ArrayLike = 1.0,
        flash: ArrayLike = 0.0,
    ) -> None:
        """Show one instance for each `x`, until the next call. The rest is one value, or one each.

        `stretch` scales each axis (flat art is mirrored by a negative one). `phase` counts plays
        of the clip. `blend` is another clip, its phase, and its share. A solid takes the tint on
        its dyed parts only, and has no opacity.
        """
        rows = np.empty((np.size(x), 16), np.float32)
        columns = rows.T
        if len(rows):
            columns[0], columns[1], columns[2], columns[3] = x, y, z, heading
            columns[4:7], columns[7] = scale, roll
            for axis, factor in enumerate(stretch or ()):
                columns[4 + axis] *= factor
            columns[8] = self._frame(clip, phase)
            columns[9] = self._frame(*blend[:2]) if blend else 0
            columns[10], columns[11] = blend[2] if blend else 0, flash
            rows[:, 12:] = tint
            columns[15] *= opacity
        self.batch.upload(rows)

    def hide(self) -> None:
        self.draw(())

    def _frame(self, clip: ArrayLike, phase: ArrayLike) -> Floats:
        clips, plays = np.asarray(clip), np.asarray(phase)
        within = np.minimum(plays - np.floor(plays) * self._loops[clips], 1)
        frames: Floats = clips * FRAMES_A_CLIP + np.maximum(within, 0) * (FRAMES_A_CLIP - 1)
        return frames


def _vertices(model: Model, last_trait: Floats) -> dict[str, Floats]:
    mesh = model.mesh
    traits = np.stack([mesh.joints, mesh.dye, mesh.glow, last_trait], axis=1)
    return {
        "vertex": mesh.positions,
        "facing": mesh.normals,
        "colour": mesh.colours,
        "traits": traits,
    }


def _solid(stage: Stage, model: Model, blending: bool) -> Batch:
    mesh, shader = model.mesh, stage.display.shader
    vertices = _vertices(model, mesh.outline) | {"hull": mesh.hull_directions()}
    # The contact shadow's corners ride along, so that it shares the body's instances.
    vertices = {name: np.pad(data, ((0, 4), (0, 0))) for name, data in vertices.items()}
    vertices["vertex"][-4:] = (QUAD_CORNERS * 2 - 1) * model.shadow_radius
    vertices["vertex"][-4:, 2] = _SHADOW_LIFT
    batch = Batch(stage.root, vertices, _INSTANCE_COLUMNS)
    batch.add_pass(mesh.triangles, shader(Program.TOON_BLENDED if blending else Program.TOON))
    lined = mesh.triangles[mesh.outline[mesh.triangles[:, 0]] > 0]
    if len(lined):
        hull = batch.add_pass(
            lined, shader(Program.OUTLINE_BLENDED if blending else Program.OUTLINE)
        )
        hull.set_attrib(CullFaceAttrib.make_reverse())
        hull.set_bin("fixed", -1)  # after every body, when the depth test rejects most of it
    if model.shadow_radius:
        patch = batch.add_pass(QUAD_TRIANGLES + len(mesh.positions), shader(Program.CONTACT_SHADOW))
        paint_in_order(patch, 0)
    return batch


def _flat(stage: Stage, model: Model, fading: bool) -> Batch:
    # Earlier layers lie further back, and all lie behind y = 0, where they hide nothing else.
    depth = np.linspace(16.0 * fading, 0.1 * fading, len(model.mesh.positions))
    batch = Batch(stage.root, _vertices(model, depth), _INSTANCE_COLUMNS)
    shader = stage.display.shader(Program.FLAT_FADING if fading else Program.FLAT)
    if fading:
        top_layer = batch.add_pass(model.mesh.triangles, shader)
        paint_in_order(top_layer, stage.next_order())
        top_layer.set_depth_write(True)
        top_layer.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
        top_layer.set_shader_input("least_solidity", 0.999)
    paint = batch.add_pass(model.mesh.triangles, shader)
    paint_in_order(paint, stage.next_order())
    paint.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
    paint.set_shader_input("least_solidity", 0.0)
    return batch
