"""Small environments inside ours: Ursina's for the benchmark, and two for the replay tests."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

_HEADLESS = "dacite", "msgpack", "platformdirs", "tqdm"
_LATEST_MINOR = 14
# Whether each takes the newest Python here, as the newest releases need; and its packages.
ENVIRONMENTS = {
    "ursina": (True, ("ursina", "numpy")),
    "newest-numpy": (True, ("numpy<3", *_HEADLESS)),
    "oldest-numpy": (False, ("numpy==2.2.0", *_HEADLESS)),
}


def python_of(name: str) -> Path:
    return Path(sys.prefix, name, "bin", "python")


def newest_python() -> str:
    for minor in range(_LATEST_MINOR, sys.version_info.minor, -1):
        if program := shutil.which(f"python3.{minor}"):
            call = program, "-c", "import ensurepip, sys; print(sys.executable)"
            # pyenv's stand-in runs only the version that it is told to.
            chosen = os.environ | {"PYENV_VERSION": f"3.{minor}"}
            found = subprocess.run(call, env=chosen, capture_output=True, text=True, check=False)
            if not found.returncode:
                return found.stdout.strip()
    return sys.executable


def provide(name: str) -> None:
    newest, packages = ENVIRONMENTS[name]
    ready = Path(sys.prefix, name, "ready")
    if ready.exists() and ready.read_text("utf-8") == repr(packages):
        return
    print(f"set-up: making the environment {name}", file=sys.stderr)
    python = newest_python() if newest else sys.executable
    pip = "-m", "pip", "install", "--quiet", "--disable-pip-version-check"
    for call in (
        (python, "-m", "venv", "--clear", ready.parent),
        (python_of(name), *pip, *packages),
    ):
        if subprocess.run(list(map(str, call)), check=False).returncode:
            sys.exit(f"set-up: could not make the environment {name}; the cause is above.")
    ready.write_text(repr(packages), "utf-8")


if __name__ == "__main__":
    for wanted in sys.argv[1:] or ENVIRONMENTS:
        provide(wanted)
