"""Brings each package's English catalog in step with its source: `make catalogs`."""

from pathlib import Path

import polib
from babel.messages.extract import extract_from_dir

from fliperama.packaging.staging import folder_of
from fliperama_games.catalog import CATALOG

ROOT = Path(__file__).parent.parent


def catalog_path(package: str) -> Path:
    return folder_of(package) / "locale" / "en.po"


def source_messages(package: str) -> list[str]:
    found = extract_from_dir(folder_of(package), keywords={"_": None, "N_": None})
    return list(dict.fromkeys(str(message) for _file, _line, message, *_rest in found))


def update(package: str) -> None:
    path = catalog_path(package)
    path.parent.mkdir(exist_ok=True)
    known = (
        {entry.msgid: entry.msgstr for entry in polib.pofile(str(path))} if path.exists() else {}
    )
    catalog = polib.POFile(wrapwidth=100)
    catalog.metadata = {"Language": "en", "Content-Type": "text/plain; charset=UTF-8"}
    for message in source_messages(package):
        catalog.append(polib.POEntry(msgid=message, msgstr=known.get(message, "")))
    catalog.save(str(path))
    print(f"{path.relative_to(ROOT)}: {len(catalog.untranslated_entries())} to translate")


if __name__ == "__main__":
    for name in CATALOG.packages:
        update(name)
