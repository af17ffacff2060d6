"""`fliperama build [DIR]`: a maker's game as archives that need no Python."""

import sys
from collections.abc import Sequence
from pathlib import Path

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, user_path
from fliperama.errors import UserError


def run(catalog: Catalog, words: Sequence[str]) -> int:
    from fliperama.packaging.targets import DESKTOPS, named_targets

    parser = Parser(
        "build",
        "Freezes a game with its assets, icon and licences, and leaves an archive in DIR/dist.\n"
        "It downloads the wheels of its libraries with pip.",
    )
    parser.add_argument(
        "folder",
        nargs="?",
        type=user_path,
        default=Path(),
        metavar="DIR",
        help="the folder with main.py, or the game's script (default: this folder)",
    )
    parser.add_argument(
        "--platform",
        nargs="+",
        action="extend",
        metavar="NAME",
        help=f"host (the default), all, {', '.join(DESKTOPS)}",
    )
    arguments = parser.read(words)
    targets = named_targets(arguments.platform or ["host"])
    given = arguments.folder.absolute()
    script = given if given.is_file() else given / "main.py"
    if not script.is_file():
        raise UserError(
            f"there is no {script}. Name the folder that holds it, or the game's script"
        )

    from fliperama.dev.loading import load_game
    from fliperama.packaging.building import build
    from fliperama.packaging.makers import project_of

    sys.path.insert(0, str(script.parent))
    build(project_of(load_game(script).identity, script), targets)
    return 0
