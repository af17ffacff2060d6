"""Toon-shaded pictures of a jointed model, for a sprite sheet."""

import math
from dataclasses import replace

import numpy as np
from panda3d.core import GraphicsOutput, Texture

from fliperama.arrays import Floats
from fliperama.mesh.color import CLEAR
from fliperama.mesh.model import FRAMES_A_CLIP, Clip, Model, Pose
from fliperama.render.cameras import OrthographicCamera
from fliperama.render.crowd import Crowd
from fliperama.render.display import Display
from fliperama.render.sheet import Cel
from fliperama.render.stage import Light, Stage
from fliperama.render.target import RenderTarget

_ROW_PIXELS = 2048
_MARGIN = 0.1  # in units: room for the outline, and for bends between two joints
_LIGHT = Light(towards_sun=(0.05, -0.7, 0.72), sky=CLEAR)


def bake(
    display: Display,
    model: Model,
    *,
    frames: int,
    unit: float,
    heading: float = 0.0,
    elevation: float = 0.0,
    outline: float = 0.0,
) -> list[Cel] | None:
    """Render `frames` cels of each of a model's clips in turn, anchored at its origin.

    A unit of the model is `unit` pixels long, and its outline is `outline` units wide.
    It is turned by `heading` and seen from an `elevation`, both in radians. Returns None if the
    window cannot draw just now, as while it is being resized: try again after the next frame.
    """
    model = display.replacements.of(model)
    clip = np.repeat(np.arange(len(model.clips)), frames)
    phase = np.array(
        [(n + 0.5 * (not it.loops)) / frames for it in model.clips for n in range(frames)]
    )
    poses = [model.clips[n].pose(at) for n, at in zip(clip.tolist(), phase.tolist(), strict=True)]
    up = np.array([0, math.sin(elevation), math.cos(elevation)])
    if model.rig is None:
        matrices = model.matrices(poses)
    else:
        baked = [model.rig.bake(n) for n in range(len(model.clips))]
        moments = zip(clip, phase, strict=True)
        matrices = np.array([baked[n][round(at * (len(baked[n]) - 1))] for n, at in moments])
    low, high = _extent(model, matrices, up, heading)
    anchor = np.ceil((_MARGIN - low) * unit)
    cell = (anchor + np.ceil((high + _MARGIN) * unit)).astype(int)
    columns = max(1, min(len(poses), _ROW_PIXELS // cell[0]))
    columns = math.ceil(len(poses) / math.ceil(len(poses) / columns))
    size = cell * (columns, math.ceil(len(poses) / columns))
    corners = np.stack(np.divmod(np.arange(len(poses)), columns)[::-1], axis=1) * cell

    camera = OrthographicCamera(*size / unit)
    camera.orbit((0, 0, 0), 100, 0, elevation)
    stage = Stage(display, camera, _LIGHT)
    across, upward = ((corners + anchor - size / 2) / unit).T
    if model.rig is None:
        reels = [poses[n : n + FRAMES_A_CLIP] for n in range(0, len(poses), FRAMES_A_CLIP)]
        model = Model(model.mesh, model.skeleton, tuple(map(_clip_of, reels)))
        clip, frame = np.divmod(np.arange(len(poses)), FRAMES_A_CLIP)
        phase = frame / (FRAMES_A_CLIP - 1)
    Crowd(stage, replace(model, shadow_radius=0)).draw(
        across,
        upward * up[1],
        upward * up[2],
        heading=heading,
        clip=clip,
        phase=phase,
    )
    stage.build(light_models=False)

    # With no GPU, multisampling would double the wait; shrinking smooths the edges anyway.
    target = RenderTarget(
        display, tuple(size), 0, depth=True, multisamples=4 * (not display.software)
    )
    target.show(stage, outline * unit / _LIGHT.outline_width)
    picture = Texture()
    target.buffer.clear_render_textures()
    target.buffer.add_render_texture(picture, GraphicsOutput.RTM_copy_ram)
    display.draw_alone(target.buffer)
    target.close()
    if not picture.has_ram_image():
        return None
    pixels = np.asarray(picture.get_ram_image(), np.uint8).reshape(size[1], size[0], 4)
    return [
        Cel(pixels[y : y + cell[1], x : x + cell[0]], tuple(anchor), unit).trimmed()
        for x, y in corners
    ]


def _clip_of(poses: list[Pose]) -> Clip:
    """A clip whose sampled frames are exactly these poses."""

    def pose(phase: float) -> Pose:
        return poses[min(round(phase * (FRAMES_A_CLIP - 1)), len(poses) - 1)]

    return Clip("reel", 1.0, pose, loops=False)


def _extent(model: Model, matrices: Floats, up: Floats, heading: float) -> tuple[Floats, Floats]:
    """The least and the greatest x and y that the picture of any pose reaches."""
    cosine, sine = math.cos(heading), math.sin(heading)
    turn = np.array([[cosine, -sine, 0], [sine, cosine, 0], [0, 0, 1]])
    seen = np.array([(1, 0, 0), up]) @ turn @ matrices[:, :, :3]
    joints = np.rint(model.mesh.joints)
    reach = []
    for joint in np.unique(joints).astype(int):
        own = model.mesh.positions[joints == joint]
        flat = seen[:, joint, :, :3] @ own.T + seen[:, joint, :, 3:]
        reach += [flat.min(axis=(0, 2)), flat.max(axis=(0, 2))]
    return np.min(reach, axis=0), np.max(reach, axis=0)
