"""Any number of one model, posed in the vertex shader from one array upload a frame."""

from dataclasses import replace

import numpy as np
from numpy.typing import ArrayLike
from panda3d.core import ColorWriteAttrib, DepthTestAttrib

from fliperama.arrays import Floats
from fliperama.mesh.color import WHITE, color_array
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import FRAMES_A_CLIP, Model
from fliperama.mesh.transform import transforms
from fliperama.mesh.unwrap import boxed
from fliperama.render.batch import Batch, paint_in_order, set_triangles
from fliperama.render.levels import Levels, farthest_first, in_view
from fliperama.render.materials import default_uniforms, needs_uvs
from fliperama.render.poses import Poses
from fliperama.render.programs import Program
from fliperama.render.solid import (
    BLENDED,
    INSTANCE_COLUMNS,
    POSED,
    TRANSLUCENT_ORDER,
    Solid,
    Translucent,
    solid_vertices,
    vertex_columns,
)
from fliperama.render.stage import Detail, Stage

_TRIANGLES_WORTH_CULLING = 12_000  # fewer take less time to draw than to sort out
_MOST_FACES_SORTED = 5000
_NEAREST_ORDER = 100_000


class Crowd:
    """Draws any number of animated instances of one model.

    Solids take a draw call each for body, outline and either shadow; flat art takes one. `fading`
    flat art is drawn as one sheet when translucent, so that its layers do not show through each
    other. `blending` solids can mix two clips. `pitching` solids turn about all three axes, and
    their contact shadow lies on the stage's floor. Each costs a little more. Without `sun_shadows`
    a solid neither casts nor takes them, and saves a draw call.

    A large crowd of solids leaves out what the camera cannot see, and draws what is small on screen
    with fewer triangles, in up to five more sets of calls. Without `culling` it does neither.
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
        culling: bool = True,
    ) -> None:
        self.model = model = stage.display.replacements.of(model)
        self._rates = np.array([1 / clip.seconds for clip in model.clips])
        self._stage, self._fading, self._culling = stage, fading, culling
        self._blending, self._pitching, self._sun_shadows = blending, pitching, sun_shadows
        if pitching and model.flat:
            raise ValueError("flat art only rolls, so its crowd cannot be made with pitching=True")
        self._orders = stage.next_order(), stage.next_order()
        self._instances = np.empty((0, 16), np.float32)
        self._batches: dict[int, Batch] = {}
        """By level of detail."""
        self._translucent: list[Translucent] = []
        self._detail: Detail | None = None
        self._levels: Levels | None = None
        self._triangles, self._waits = 0, False
        self._blends = any(material.blends for material in model.materials)
        self._warps = any(material.moves_vertices for material in model.materials)
        self.node = stage.root.attach_new_node("crowd")
        self._poses = Poses(model, self.node, gles=stage.display.gles)
        stage.glows |= any(it.emission or it.codes for it in model.materials)
        default_uniforms((code for it in model.materials for code in it.codes), stage.root)
        stage.add(self)

    def build(self, detail: Detail) -> None:
        """Make the geometry. The stage calls this at first, and when the detail changes."""
        for batch in self._batches.values():
            batch.node.remove_node()
        model, self._levels, self._translucent = self.model, None, []
        self._detail = detail._replace(sun_shadows=detail.sun_shadows and self._sun_shadows)
        self._mesh = mesh = model.light_mesh if detail.light_models else model.mesh
        if mesh.uvs is None and any(map(needs_uvs, model.materials)):
            self._mesh = mesh = boxed(mesh)
        self._triangles = (
            len(mesh.triangles) if self._culling and not (model.flat or self._warps) else 0
        )
        self._batches = {0: self._flat(mesh) if model.flat else self._solid(mesh, self._detail)}
        self._send(self._instances)

    @property
    def reach(self) -> float:
        """A radius about the model's origin that holds it in any pose."""
        return self._poses.reach

    def remove(self) -> None:
        """Take the crowd off its stage for good."""
        self._send(self._instances[:0])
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
        poses: Floats | None = None,
    ) -> None:
        """Show one instance for each `x`, until the next call. The rest is one value, or one each.

        Angles are radians, as in `Mesh.placed`. `stretch` scales each axis (flat art is mirrored by
        a negative one), and so does a `scale` of three rows.
        `clip` is a number from `Model.clip_index`, and `phase` counts plays of it. `playing` loops
        it on from there by the stage's time, with no further calls, which suits scenery; `blending`
        crowds take `blend` instead: another clip, its phase, and its share. A solid takes the tint
        on its dyed parts only, and has no opacity. `flash` whitens, from 0 to 1. `poses`, as
        (instance, joint, 4, 4), gives each a pose of its own in place of any clip.
        """
        if blend and not self._blending:
            raise ValueError("`blend` needs a crowd that was made with blending=True")
        if poses is not None and (blend or not self._blending or self.model.rig is None):
            raise ValueError("`poses` needs a rigged model, blending=True and no `blend`")
        if playing and self._blending:
            raise ValueError("a crowd that was made with blending=True cannot be `playing`")
        if pitch is not None and not self._pitching:
            raise ValueError("`pitch` needs a crowd that was made with pitching=True")
        rows = self.rows(x, y, z, heading, roll, scale, tint, flash)
        if len(rows):
            for axis, factor in enumerate(stretch or ()):
                rows[:, 4 + axis] *= np.asarray(factor)
            if poses is None:
                self._poses.prepare(clip, *(blend or ())[:1])
            if blend:
                rows[:, 9], rows[:, 10] = self._poses.frame(*blend[:2]), blend[2]
            elif playing:
                rows[:, 9] = self._rates.take(self._poses.indices(clip))
            if self._pitching:  # a solid has no opacity, so its pitch takes that place
                rows[:, 15] = 0.0 if pitch is None else pitch
            elif opacity is not None:
                rows[:, 15] *= np.asarray(opacity)
        if poses is None:
            self._upload(rows, clip, phase)
        else:
            self._poses.replace(poses)
            rows[:, 8] = np.arange(len(rows))
            self._send(rows)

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
        # Stored by column, as they are filled and culled. They are turned once, to be uploaded.
        rows = np.empty((np.size(x), 16), np.float32, order="F")
        if len(rows):
            columns = rows.T
            columns[0], columns[1], columns[2], columns[3] = x, y, z, heading
            columns[4:7], columns[7], columns[9:11], columns[11] = scale, roll, 0, flash
            rows[:, 12:] = color_array(tint)
        return rows

    def show(
        self,
        rows: Floats,
        clip: ArrayLike = 0,
        phase: ArrayLike = 0.0,
        *,
        sizes: Floats | None = None,
    ) -> None:
        """Like `draw`, but from rows that `Crowd.rows` has made.

        Rows that are culled already come with their `sizes`: the pixels that a unit of each covers.
        """
        if self._pitching:
            raise ValueError("a crowd that was made with pitching=True is shown with `draw`")
        if len(rows):
            self._poses.prepare(clip)
        if sizes is None:
            self._upload(rows, clip, phase)
        else:
            rows[:, 8], self._instances = self._poses.frame(clip, phase), rows
            self._wait(False)
            self._distribute(rows, sizes)

    def hide(self) -> None:
        """Show no instances until the next `draw`."""
        if len(self._instances):
            self.draw(())

    def _upload(self, rows: Floats, clip: ArrayLike, phase: ArrayLike) -> None:
        if len(rows):
            rows[:, 8] = self._poses.frame(clip, phase)
        self._send(rows)

    def _send(self, rows: Floats) -> None:
        """A crowd that is worth culling, or must be sorted, waits until the camera is in place."""
        self._instances, stage = rows, self._stage
        large = len(rows) * self._triangles >= _TRIANGLES_WORTH_CULLING
        later = len(rows) > 0 and (large or self._blends)
        if later and not self._blends and not self.node.get_transform(stage.root).is_identity():
            later = False  # its rows are not in the stage's coordinates
        self._wait(later)
        if not (later and stage.culls):
            for level, batch in self._batches.items():
                batch.upload(rows[:0] if level else rows)

    def _wait(self, waits: bool) -> None:
        if waits != self._waits:
            self._waits, cullers = waits, self._stage.cullers
            (cullers.append if waits else cullers.remove)(self._cull)

    def _cull(self) -> None:
        rows = self._instances
        sizes: Floats = np.empty(0)
        if not self._blends:
            seen, sizes = in_view(self._stage, rows, self.reach)
            rows = np.ascontiguousarray(rows) if seen is None else rows.take(seen, axis=0)
        self._distribute(rows, sizes)

    def _distribute(self, rows: Floats, sizes: Floats) -> None:
        """Among the levels of detail."""
        parts = {0: self._sorted(rows) if self._blends else rows}
        large = len(rows) * self._triangles >= _TRIANGLES_WORTH_CULLING
        if large and self._detail and not self._blends:
            self._levels = self._levels or Levels(self._mesh, textured=bool(self.model.materials))
            parts = {}
            for level, mesh, some in self._levels.split(rows, sizes):
                parts[level] = some
                if level not in self._batches:
                    thickness = self._levels.thickness.get(level, 0)
                    self._batches[level] = self._solid(mesh, self._detail, thickness)
        for level, batch in self._batches.items():
            batch.upload(parts.get(level, rows[:0]))

    def _sorted(self, rows: Floats) -> Floats:
        """Instances from back to front, and within each its faces as the nearest one needs."""
        stage = self._stage
        order, distance = farthest_first(stage, self.node, rows[:, :3])
        rows = rows.take(order, axis=0)
        nearest = rows[-1].astype(float)
        turn = nearest[15] * self._pitching, nearest[7], nearest[3]
        placing = transforms([nearest[:3]], [nearest[4:7]], [turn])[0]
        for node, triangles, middles in self._translucent:
            node.set_bin(
                "fixed", TRANSLUCENT_ORDER + round(_NEAREST_ORDER / (1 + max(distance, 0)))
            )
            if len(triangles) <= _MOST_FACES_SORTED:
                placed = middles @ placing[:3, :3].T + placing[:3, 3]
                set_triangles(node, [triangles[farthest_first(stage, self.node, placed)[0]]])
        return rows

    def _solid(self, mesh: Mesh, detail: Detail, thickness: float = 0) -> Batch:
        model = self.model
        # Only this kind of program takes any row of the poses as it is given.
        loose = model.rig and any(
            model.rig.frames(n) != FRAMES_A_CLIP for n in range(len(model.clips))
        )
        defines = *["PITCHED"] * self._pitching, *["SKINNED"] * (mesh.skin is not None)
        defines += ("INKED",) * bool(thickness)
        programs = replace(BLENDED if self._blending or loose else POSED, defines=defines)
        solid = Solid(self._stage, self.node, solid_vertices(mesh), programs, model.shadow_radius)
        self._translucent += solid.add_passes(mesh, model.materials, detail)
        if thickness:
            solid.batch.node.set_shader_input("thickness", thickness)
            if detail.sun_shadows:
                solid.add_caster(mesh.triangles)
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
