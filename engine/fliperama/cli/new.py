"""`fliperama new DIR`: a maker's project, from a template."""

import json
import os
import re
import shlex
from collections.abc import Sequence
from importlib import import_module
from importlib.resources import files
from pathlib import Path

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, user_path
from fliperama.errors import UserError
from fliperama.files import make_folder
from fliperama.identity import id_from

TEMPLATES = "basic", "platformer", "racer"

_TEMPLATE_NAME, _TEMPLATE_ID = "My Game", "my-game"
_SHARED = {"README.md": "README.md", "pyproject.toml": "pyproject.toml", ".gitignore": "gitignore"}
# What a tool leaves in a folder that is otherwise empty.
_HARMLESS = ".git", ".venv", "venv", ".idea", ".vscode", ".DS_Store", "desktop.ini"


def run(catalog: Catalog, words: Sequence[str]) -> int:
    parser = Parser("new", "Starts a game of your own, which runs and passes its tests at once.")
    parser.add_argument("folder", type=user_path, metavar="DIR", help="new, or empty")
    parser.add_argument("--template", type=str.lower, choices=TEMPLATES, default=TEMPLATES[0])
    arguments = parser.read(words)
    folder: Path = arguments.folder
    name = _name_from(Path(os.path.realpath(folder)).name)
    if folder.is_dir() and (found := sorted({it.name for it in folder.iterdir()} - {*_HARMLESS})):
        raise UserError(
            f"{folder} already has files, such as {found[0]}, and nothing was written. "
            "Name a new folder, or an empty one"
        )
    write_project(folder, name, arguments.template)
    print(f"Made {name} in {folder}. Next:\n")
    print(f"    cd {shlex.quote(str(folder))}\n    python main.py --watch")
    return 0


def write_project(folder: Path, name: str, template: str) -> None:
    from fliperama.packaging.icons import write_png
    from fliperama.view.icon import cube, icon_pixels

    home, game_id = files("fliperama.templates"), id_from(name) or _TEMPLATE_ID
    sources = {target: home / source for target, source in _SHARED.items()}
    sources |= {script: home / template / script for script in ("main.py", "test_game.py")}
    make_folder(folder / "assets")
    for target, source in sources.items():
        text = source.read_text("utf-8").replace(_TEMPLATE_ID, _package_name(game_id))
        spelled = json.dumps(name, ensure_ascii=False)[1:-1] if target.endswith(".py") else name
        with (folder / target).open("x", encoding="utf-8") as file:
            file.write(text.replace(_TEMPLATE_NAME, spelled))
    write_png(icon_pixels(cube(game_id), 512), folder / "assets" / "icon.png")
    if (home / template / "files.py").is_file():
        import_module(f"fliperama.templates.{template}.files").write(folder / "assets")


def _name_from(folder_name: str) -> str:
    words = re.split(r"[\s_-]+", folder_name.encode(errors="replace").decode())
    name = " ".join(word[:1].upper() + word[1:] for word in words if word)
    return name if id_from(name) else _TEMPLATE_NAME


def _package_name(game_id: str) -> str:
    return game_id if game_id.isascii() else _TEMPLATE_ID
