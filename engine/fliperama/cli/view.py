"""`fliperama view FILE`: look at any glTF file."""

from collections.abc import Sequence

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, user_path
from fliperama.cli.window import add_window_flags, open_window


def run(catalog: Catalog, words: Sequence[str]) -> int:
    parser = Parser("view", "Shows a .gltf or .glb file, with its textures and animations.")
    parser.add_argument("file", type=user_path, metavar="FILE")
    add_window_flags(parser)
    arguments = parser.read(words)

    from fliperama.dev.gallery.file_scene import FileScene
    from fliperama.gltf.library import load_asset

    asset = load_asset(arguments.file)
    return open_window(catalog, arguments, [lambda app: FileScene(app, asset)], inputs=asset.files)
