"""A maker's `Material`, checked and put on a kind of entity."""

from dataclasses import replace
from numbers import Real
from pathlib import Path
from typing import Any, get_args

from fliperama.mesh.material import Bitmap, Material, Shading
from fliperama.mesh.mesh import Mesh
from fliperama.mesh.model import Model
from fliperama.mistakes import choices, mistake, shown
from fliperama.world.colors import as_color
from fliperama.world.kinds import Kind
from fliperama.world.pictures import bitmap, shader_code
from fliperama.world.vector import as_factors, as_share


def resolved(project: Path, material: Any, texture: Any, shader: Any) -> Material | None:
    """With its files read. `texture` and `shader` are `add`'s short ways to set those."""
    if material is None and texture is None and shader is None:
        return None
    if not isinstance(material, Material | None):
        raise mistake(f'material is like fl.Material(shading="smooth"), not {shown(material)}')
    given = Material(texture=texture, shader=shader).over(material or Material())
    if given.shading not in (None, *get_args(Shading)):
        known = choices(given.shading, get_args(Shading), "shadings")
        raise mistake(f"there is no shading {given.shading!r}. {known}")
    names = given.shader if isinstance(given.shader, tuple | list) else [given.shader]
    codes = tuple(shader_code(project, it, "surface", "vertex") for it in names if it is not None)
    if len({code.function for code in codes}) < len(codes):
        raise mistake("a material takes one surface shader and one vertex shader at most")
    emission, glows = given.emission, given.emission_texture
    if emission is not None:
        is_share = isinstance(emission, Real)
        emission = _share(emission, "emission") if is_share else as_color(emission, "emission")
    return replace(
        given,
        texture=None if given.texture is None else bitmap(project, given.texture),
        tiling=None if given.tiling is None else as_factors(given.tiling, "tiling")[:2],
        emission=emission,
        emission_texture=None if glows is None else bitmap(project, glows),
        opacity=_share(given.opacity, "opacity"),
        cutout=_share(given.cutout, "cutout"),
        shader=codes or None,
    )


def dressed(kind: Kind, material: Material) -> Kind:
    if (plain := kind.model) is None:
        raise mistake(f"a {'sprite' if kind.flat else kind.name} cannot take a material")

    def model() -> Model:
        base = plain()
        own = tuple(_with_holes_cut(material.over(it)) for it in base.materials or [Material()])

        def mesh(light: bool) -> Mesh:
            bare = base.light_mesh if light else base.mesh
            return kind.unwrap(bare, material) if kind.unwrap else bare

        # A patch of shade would show through glass, and does not belong under a light.
        shadow = 0 if material.blends or material.emission else base.shadow_radius
        return replace(base, meshes=mesh, materials=own, shadow_radius=shadow)

    return replace(kind, key=(kind.key, material), model=model)


def _with_holes_cut(material: Material) -> Material:
    undecided = material.cutout is None and not material.blends
    holes = undecided and isinstance(material.texture, Bitmap) and material.texture.has_holes
    return material.over(Material(cutout=0.5, two_sided=True)) if holes else material


def _share(value: Any, what: str) -> float | None:
    return None if value is None else as_share(value, what)
