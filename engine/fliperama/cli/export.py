"""`fliperama export TITLE DIR`: every model as a .glb file."""

from collections.abc import Sequence

from fliperama.app.title import Catalog
from fliperama.cli.arguments import Parser, unknown_word, user_path
from fliperama.files import make_folder, replace_file


def run(catalog: Catalog, words: Sequence[str]) -> int:
    owners = catalog.owners
    parser = Parser("export", "Writes each built-in model of a title as NAME.glb.")
    parser.add_title(owners, catalog.only)
    parser.add_argument("folder", type=user_path, metavar="DIR", help="made if it is missing")
    parser.add_argument(
        "--force", action="store_true", help="overwrite files that have been edited"
    )
    arguments = parser.read(words)
    if arguments.title not in owners:
        raise unknown_word("title", arguments.title, owners)
    make_folder(arguments.folder)

    from tqdm import tqdm

    from fliperama.gltf.export import export
    from fliperama.gltf.writer import is_untouched

    models, kept = owners[arguments.title].models(), []
    for name in tqdm(models, leave=False, delay=1, disable=None, unit="model"):
        path = arguments.folder / f"{name}.glb"
        if path.is_file() and not arguments.force and not is_untouched(path.read_bytes()):
            kept.append(path.name)
        else:
            replace_file(path, export(models.build(name)))
    print(f"wrote {len(models) - len(kept)} models to {arguments.folder}")
    if kept:
        print(f"kept {', '.join(kept)}: edited since the export. --force overwrites")
    return 0
