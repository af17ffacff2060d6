"""An artist's files on OpenGL ES, which needs a process of its own."""

import subprocess
import sys
from pathlib import Path

import panda3d
import pytest


@pytest.mark.slow
@pytest.mark.skipif(
    not any(Path(panda3d.__file__).parent.glob("*pandagles2*")),
    reason="only Panda3D's ARM wheel has OpenGL ES",
)
@pytest.mark.parametrize("tests", ["test_materials.py", "test_model_files.py"])
def test_the_same_tests_pass_on_gles(pytestconfig, tests):
    file = Path(__file__).with_name(tests)
    call = sys.executable, "-m", "pytest", "-q", "-p", "tests.support.on_gles", file
    done = subprocess.run(call, cwd=pytestconfig.rootpath, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout[-3000:]
