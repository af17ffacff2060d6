"""A maker's picture and shader files."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from fliperama.mesh.material import Bitmap, ShaderCode
from fliperama.mistakes import mistake, told_as_mistakes
from fliperama.project_files import find_asset

_SIGNATURES = {
    "surface": "void surface(inout Surface s)",
    "vertex": "void vertex(inout Vertex v)",
    "effect": "vec3 effect(vec2 uv)",
}
_MOST_SHADER_LINES = 9000


def bitmap(project: Path, name: Any) -> Bitmap:
    if isinstance(name, Bitmap):
        return name
    path = find_asset(project, name)
    return _bitmap(path, path.stat().st_mtime_ns)


@lru_cache(maxsize=256)
def _bitmap(path: Path, saved_at: int) -> Bitmap:
    from fliperama.gltf.images import TextureImage  # it loads Panda3D

    with told_as_mistakes():
        return TextureImage(path.name, path.read_bytes()).bitmap


def shader_code(project: Path, name: Any, *functions: str) -> ShaderCode:
    """The file must define one of these functions."""
    if isinstance(name, ShaderCode):
        return name
    path = find_asset(project, name)
    source = path.read_text("utf-8-sig", "replace")
    # Comments are blanked, because a driver may refuse an accent even there.
    code = re.sub(r"(?s)/\*.*?\*/|//[^\n]*", lambda it: "\n" * it[0].count("\n"), source)
    found: list[Any] = [it for it in functions if re.search(rf"\b(void|vec3)\s+{it}\s*\(", code)]
    if len(found) != 1 or re.search(r"#\s*version|\bvoid\s+main\s*\(", code):
        wanted = " or ".join(f"`{_SIGNATURES[each]}`" for each in functions)
        raise mistake(f"{path.name} must define one function, {wanted}, with no main or #version")
    if code.count("\n") > _MOST_SHADER_LINES:
        raise mistake(f"{path.name} is past a shader's limit of {_MOST_SHADER_LINES:,} lines")
    return ShaderCode(str(path), found[0], code)
