"""Any number of one model, posed in the vertex shader from one array upload a frame."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import ColorWriteAttrib, DepthTestAttrib

from fliperama.arrays import Floats, Ints
from fliperama.mesh.color import WHITE, color_array
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import FRAMES_A_CLIP, Model
from fliperama.render.batch import Batch, checked_indices, paint_in_order
from fliperama.render.programs import Program
from fliperama.render.solid import (
    BLENDED,
    INSTANCE_COLUMNS,
    POSED,
    Solid,
    outlined_triangles,
    solid_vertices,
    top_first,
    vertex_columns,
)
from fliperama.render.stage import Detail, Stage
from fliperama.render.textures import data_texture


class Crowd:
    """Draws any number of animated instances of one model.

    Solids take a draw call each for body, outline and either shadow; flat art takes one. `fading`
    flat art is drawn as one sheet when translucent, so that its layers do not show through each
    other. `blending` solids can mix two clips. `pitching` solids turn about all three axes, and
    their contact shadow lies on the stage's floor. Each costs a little more. Without `sun_shadows`
    a solid neither casts nor takes them, and saves a draw call.
    """

    def __init__(
        self,
        stage: Stage,
        model: Model,
        *,
        fading: bool = False,
        blending: bool = False,
        pitching: bool = False,
        sun_shadows: bool = True,
    ) -> None:
        self.model = model = stage.display.replacements.of(model)
        self._loops = np.array([clip.loops for clip in model.clips])
        self._rates = np.array([1 / clip.seconds for clip in model.clips])
        self._stage, self._fading, self._blending = stage, fading, blending
        self._pitching, self._sun_shadows = pitching, sun_shadows
        if pitching and model.flat:
            raise ValueError("flat art only rolls, so its crowd cannot be made with pitching=True")
        self._orders = stage.next_order(), stage.next_order()
        self._instances = np.empty((0, 16), np.float32)
        self._batch: Batch | None = None
        self.node = stage.root.attach_new_node("crowd")
        rows = model.baked_poses()[:, :, :3].transpose(0, 2, 1, 3)
        poses = data_texture("poses", rows.reshape(len(rows), -1, 4), gles=stage.display.gles)
        self.node.set_shader_input("poses", poses)
        stage.add(self)

    def build(self, detail: Detail) -> None:
        """Make the geometry. The stage calls this at first, and when the detail changes."""
        if self._batch is not None:
            self._batch.node.remove_node()
        mesh = self.model.light_mesh if detail.light_models else self.model.mesh
        self._batch = self._flat(mesh) if self.model.flat else self._solid(mesh, detail)
        self._batch.upload(self._instances)

    def remove(self) -> None:
        """Take the crowd off its stage for good."""
        self._stage.remove(self)
        self.node.remove_node()

    def draw(
        self,
        x: ArrayLike = 0.0,
        y: ArrayLike = 0.0,
        z: ArrayLike = 0.0,
        *,
        heading: ArrayLike = 0.0,
        pitch: ArrayLike | None = None,
        roll: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        stretch: tuple[ArrayLike, ArrayLike, ArrayLike] | None = None,
        clip: ArrayLike = 0,
        phase: ArrayLike = 0.0,
        playing: bool = False,
        blend: tuple[ArrayLike, ArrayLike, ArrayLike] | None = None,
        tint: ArrayLike = WHITE,
        opacity: ArrayLike | None = None,
        flash: ArrayLike = 0.0,
    ) -> None:
        """Show one instance for each `x`, until the next call. The rest is one value, or one each.

        Angles are radians, as in `Mesh.placed`. `stretch` scales each axis (flat art is mirrored by
        a negative one), and so does a `scale` of three rows.
        `clip` is a number from `Model.clip_index`, and `phase` counts plays of it. `playing` loops
        it on from there by the stage's time, with no further calls, which suits scenery; `blending`
        crowds take `blend` instead: another clip, its phase, and its share. A solid takes the tint
        on its dyed parts only, and has no opacity. `flash` whitens, from 0 to 1.
        """
        if blend and not self._blending:
            raise ValueError("`blend` needs a crowd that was made with blending=True")
        if playing and self._blending:
            raise ValueError("a crowd that was made with blending=True cannot be `playing`")
        if pitch is not None and not self._pitching:
            raise ValueError("`pitch` needs a crowd that was made with pitching=True")
        rows = self.rows(x, y, z, heading, roll, scale, tint, flash)
        if len(rows):
            for axis, factor in enumerate(stretch or ()):
                rows[:, 4 + axis] *= np.asarray(factor)
            if blend:
                rows[:, 9], rows[:, 10] = self._frame(*blend[:2]), blend[2]
            elif playing:
                rows[:, 9] = self._rates.take(self._clip_indices(clip))
            if self._pitching:  # a solid has no opacity, so its pitch takes that place
                rows[:, 15] = 0.0 if pitch is None else pitch
            elif opacity is not None:
                rows[:, 15] *= np.asarray(opacity)
        self._upload(rows, clip, phase)

    @staticmethod
    def rows(
        x: ArrayLike = 0.0,
        y: ArrayLike = 0.0,
        z: ArrayLike = 0.0,
        heading: ArrayLike = 0.0,
        roll: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        tint: ArrayLike = WHITE,
        flash: ArrayLike = 0.0,
    ) -> Floats:
        """Make instances for `show`. Many small crowds cost less as slices of one such array."""
        rows = np.empty((np.size(x), 16), np.float32)
        if len(rows):
            columns = rows.T
            columns[0], columns[1], columns[2], columns[3] = x, y, z, heading
            columns[4:7], columns[7], columns[9:11], columns[11] = scale, roll, 0, flash
            rows[:, 12:] = color_array(tint)
        return rows

    def show(self, rows: Floats, clip: ArrayLike = 0, phase: ArrayLike = 0.0) -> None:
        """Like `draw`, but from rows that `Crowd.rows` has made."""
        if self._pitching:
            raise ValueError("a crowd that was made with pitching=True is shown with `draw`")
        self._upload(rows, clip, phase)

    def _upload(self, rows: Floats, clip: ArrayLike, phase: ArrayLike) -> None:
        if len(rows):
            rows[:, 8] = self._frame(clip, phase)
        self._instances = rows
        if self._batch is not None:
            self._batch.upload(rows)

    def hide(self) -> None:
        """Show no instances until the next `draw`."""
        if len(self._instances):
            self.draw(())

    def _frame(self, clip: ArrayLike, phase: ArrayLike) -> Floats | float:
        # For one instance, numpy would take far longer.
        if isinstance(clip, int) and isinstance(phase, float) and 0 <= clip < len(self._loops):
            share = phase % 1 if self.model.clips[clip].loops else max(0.0, min(phase, 1.0))
            return clip * FRAMES_A_CLIP + share * (FRAMES_A_CLIP - 1)
        clips, plays = self._clip_indices(clip), np.asarray(phase)
        within = np.minimum(plays - np.floor(plays) * self._loops.take(clips), 1)
        frames: Floats = clips * FRAMES_A_CLIP + np.maximum(within, 0) * (FRAMES_A_CLIP - 1)
        return frames

    def _clip_indices(self, clip: ArrayLike) -> Ints:
        clips = np.asarray(clip)
        if clips.dtype.kind not in "iub":
            raise TypeError(f"a clip is a whole number from `model.clip_index`, not {clip!r}")
        return checked_indices(clips, len(self._loops), "clip")

    def _solid(self, mesh: Mesh, detail: Detail) -> Batch:
        detail = detail._replace(sun_shadows=detail.sun_shadows and self._sun_shadows)
        programs = BLENDED if self._blending else POSED
        if self._pitching:
            programs = replace(programs, defines=("PITCHED",))
        solid = Solid(
            self._stage, self.node, solid_vertices(mesh), programs, self.model.shadow_radius
        )
        solid.add_body(top_first(mesh), detail)
        if len(outlined := outlined_triangles(mesh)):
            solid.add_outline(outlined)
            if detail.sun_shadows:
                solid.add_caster(outlined)
        return solid.batch

    def _flat(self, mesh: Mesh) -> Batch:
        # Earlier layers lie further back, and all lie behind y = 0, where they hide nothing else.
        depth = np.linspace(16.0, 0.1, len(mesh.positions)) * self._fading
        batch = Batch(self.node, vertex_columns(mesh, depth), INSTANCE_COLUMNS)
        shader = self._stage.display.shader(Program.FLAT_FADING if self._fading else Program.FLAT)
        if self._fading:
            batch.node.set_attrib(DepthTestAttrib.make(DepthTestAttrib.M_less_equal))
            batch.node.set_shader_input("least_solidity", 0.0)
            top_layer = batch.add_pass(mesh.triangles, shader)
            paint_in_order(top_layer, self._orders[0])
            top_layer.set_depth_write(True)
            top_layer.set_attrib(ColorWriteAttrib.make(ColorWriteAttrib.C_off))
            top_layer.set_shader_input("least_solidity", 0.999)
        paint_in_order(batch.add_pass(mesh.triangles, shader), self._orders[1])
        return batch
