"""A `Material` as a shader's defines and inputs."""

import re
from collections.abc import Iterable, Mapping
from typing import Any

import numpy as np
from panda3d.core import NodePath, SamplerState, ShaderInput, Texture

from fliperama.mesh.material import Bitmap, Material, ShaderCode
from fliperama.render.display import Display
from fliperama.render.textures import byte_texture

_WRAPS: Mapping[str, Any] = {
    "repeat": SamplerState.WM_repeat,
    "clamp": SamplerState.WM_clamp,
    "mirror": SamplerState.WM_mirror,
}
_ANISOTROPY = 4


def needs_uvs(material: Material) -> bool:
    return bool(material.texture or material.emission_texture or material.codes)


def defines_of(material: Material) -> tuple[str, ...]:
    chosen = {
        "MAPPED": needs_uvs(material),
        "TEXTURED": material.texture,
        "GLOW_MAPPED": material.emission_texture,
        "SMOOTH": material.shading == "smooth",
        "UNLIT": material.shading == "unlit",
        "CUTOUT": material.cutout,
        "TRANSLUCENT": material.blends,
    }
    return tuple(name for name, on in chosen.items() if on)


def apply(material: Material, node: NodePath, display: Display) -> None:
    emission, tiling = material.emission or 0.0, material.tiling or 1.0
    if isinstance(emission, str):
        raise TypeError(f"at this level an emission is numbers, not {emission!r}")
    opacity = 1.0 if material.opacity is None else material.opacity
    node.set_shader_inputs(
        fliperama_emission=(0, 0, 0, emission) if np.ndim(emission) == 0 else (*emission[:3], 0),  # type: ignore[index]
        fliperama_finish=(*np.broadcast_to(tiling, 2).tolist(), opacity, material.cutout or 0.0),
    )
    for name, bitmap in (("colors", material.texture), ("glows", material.emission_texture)):
        if isinstance(bitmap, Bitmap):
            node.set_shader_input(f"fliperama_{name}", texture_of(bitmap, material, display))
        elif bitmap is not None:
            raise TypeError(f"at this level a texture is a Bitmap, not {bitmap!r}")


def default_uniforms(codes: Iterable[ShaderCode], root: NodePath) -> None:
    """A maker's uniform is 0, or a white picture, until it is set. Panda3D would abort."""
    for code in codes:
        for kind, names in re.findall(r"\buniform\s+(?:\w+p\s+)?(\w+)\s+([^;]+);", code.source):
            for name in re.findall(r"(?:^|,)\s*(\w+)", names):
                if root.get_shader_input(name).get_value_type() == ShaderInput.M_invalid:
                    white = np.full((1, 1, 4), 255, np.uint8)
                    blank: Any = byte_texture(name, white) if "sampler" in kind else (0, 0, 0, 0)
                    root.set_shader_input(name, blank)


def texture_of(bitmap: Bitmap, material: Material, display: Display) -> Texture:
    """Those that are sampled alike share one, for as long as the picture is in use."""
    made = display.textures.setdefault(bitmap, {})
    if (key := (bool(material.pixelated), material.wrap or ("repeat", "repeat"))) not in made:
        pixelated, (across, up) = key
        # Left top row first, so that v runs down it as it does in glTF.
        texture = byte_texture(
            bitmap.name, np.ascontiguousarray(bitmap.decode()[..., [2, 1, 0, 3]])
        )
        texture.set_wrap_u(_WRAPS[across])
        texture.set_wrap_v(_WRAPS[up])
        if pixelated:
            texture.set_magfilter(SamplerState.FT_nearest)
        if not display.software:  # there, either would halve the frame rate
            texture.set_minfilter(SamplerState.FT_linear_mipmap_linear)
            texture.set_anisotropic_degree(0 if pixelated else _ANISOTROPY)
        made[key] = texture
    return made[key]
