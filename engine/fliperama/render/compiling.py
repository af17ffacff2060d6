"""Compiling a shader now, to learn what is wrong with it."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import count

from panda3d.core import (
    GraphicsOutput,
    Notify,
    Shader,
    StringStream,
    load_prc_file_data,
    unload_prc_file,
)

from fliperama.mesh.material import ShaderCode
from fliperama.mistakes import GameError, Line

FIRST_LINE = 100_000
"""A maker's code is numbered from here, because drivers disagree on how to name a file."""

_attempts = count()


@contextmanager
def panda_log() -> Iterator[StringStream]:
    notify, log = Notify.ptr(), StringStream()
    usual = notify.get_ostream_ptr()
    notify.set_ostream_ptr(log, False)
    page = load_prc_file_data("fliperama", "notify-level-gles2gsg error")
    try:
        yield log
    finally:
        unload_prc_file(page)
        notify.set_ostream_ptr(usual, False)


def compiled(output: GraphicsOutput, vertex: str, fragment: str) -> tuple[Shader, str]:
    """The shader, and the driver's complaint, which is empty if there is none."""
    # Panda3D reports a source's errors only the first time that it sees it.
    mark, gsg = f"\n// {next(_attempts)}", output.get_gsg()
    shader = Shader.make(Shader.SL_GLSL, vertex + mark, fragment + mark)
    with panda_log() as log:
        shader.prepare_now(gsg.get_prepared_objects(), gsg)
    said = log.get_data().decode(errors="replace")
    return shader, (said or "it did not compile") if shader.get_error_flag() else ""


def makers_error(codes: Sequence[ShaderCode], complaint: str) -> GameError:
    """The first error, at its line in the maker's file."""
    errors = [line for line in complaint.splitlines()[1:] if "error" in line.lower()] or [complaint]
    in_vertex = "vertex shader" in complaint
    code = next((each for each in codes if (each.function == "vertex") == in_vertex), codes[0])
    words = re.sub(r"(?is)^.*?error\s*(C\d+)?:?\s*(\d+:\d+:)?", "", errors[0]).strip()
    if found := re.search(rf"(?<!\d){FIRST_LINE // 10_000}\d{{4}}(?!\d)", errors[0]):
        return GameError(Line(code.file, int(found[0]) - FIRST_LINE).tell(words))
    return GameError(f"{code.file}: {words}")
