import subprocess

import pytest

from fliperama.mesh.material import ShaderCode
from fliperama.render.programs import Program, Variant
from tests.support.program import ROOT

MAPPED = "MAPPED", "TEXTURED", "GLOW_MAPPED"
CODES = (
    ShaderCode("a", "surface", "void surface(inout Surface s) { s.color.r = time; }"),
    ShaderCode("b", "vertex", "void vertex(inout Vertex v) { v.position.z += time; }"),
)
EFFECT = ShaderCode("c", "effect", "vec3 effect(vec2 uv) { return scene(uv * resolution) * time; }")


def validate(folder, vertex, fragment):
    paths = folder / "program.vert", folder / "program.frag"
    for path, source in zip(paths, (vertex, fragment), strict=True):
        path.write_text(source)
    return subprocess.run(["glslangValidator", "-l", *paths], capture_output=True, text=True)


@pytest.mark.parametrize("gles", [False, True], ids=["desktop", "gles"])
@pytest.mark.parametrize("program", Program, ids=lambda program: program.name)
def test_every_program_compiles_and_links(program, gles, tmp_path):
    checked = validate(tmp_path, *Variant(program).sources(gles=gles))
    assert checked.returncode == 0, checked.stdout


@pytest.mark.parametrize("gles", [False, True], ids=["desktop", "gles"])
@pytest.mark.parametrize(
    "variant",
    [
        Variant(Program.TOON_BLENDED_SHADOWED, ("PITCHED",)),
        Variant(Program.MATERIAL, ("STILL", "RIMLESS", "CHECKERED", "SHADOWED")),
        Variant(Program.MATERIAL, (*MAPPED, "SKINNED", "BLENDED", "LAMPS", "BLOOMING"), CODES),
        Variant(Program.MATERIAL, (*MAPPED, "SMOOTH", "CUTOUT", "SHADOWED", "LAMPS")),
        Variant(Program.MATERIAL, ("UNLIT", "TRANSLUCENT", "SHADOWED")),
        Variant(Program.MATERIAL, (*MAPPED, "CASTING", "TRANSLUCENT", "CUTOUT"), CODES),
        Variant(Program.OUTLINE, ("MAPPED", "SKINNED"), CODES[1:]),
        Variant(Program.COPY, ("BLOOM",), (EFFECT,)),
        Variant(Program.BLUR, ("GLOW_ONLY",)),
        Variant(Program.SKY, ("PANORAMA",)),
        Variant(Program.OUTLINE, ("PITCHED",)),
        Variant(Program.CASTER, ("PITCHED",)),
        Variant(Program.CONTACT_SHADOW, ("PITCHED",)),
    ],
    ids=lambda variant: variant.program.name,
)
def test_a_variant_compiles_and_links(variant, gles, tmp_path):
    checked = validate(tmp_path, *variant.sources(gles=gles))
    assert checked.returncode == 0, checked.stdout


def test_the_validator_catches_what_only_gles_forbids(tmp_path):
    for gles in (False, True):
        vertex, fragment = Variant(Program.COPY).sources(gles=gles)
        sloppy = vertex.replace("* 2.0", "* 2")
        assert bool(validate(tmp_path, sloppy, fragment).returncode) == gles


def test_no_shader_file_is_left_out():
    used = {program.value[0] for program in Program}
    assert {path.stem for path in ROOT.glob("shaders/*.[vf][er][ra][tg]")} == used
