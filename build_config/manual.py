"""Builds the manual as a site, and fails on a broken link or an undocumented name: `make docs`."""

import re
import shutil
import sys
from pathlib import Path

from sphinx.cmd.build import build_main

import fliperama
from build_config.reference import write_reference

ROOT = Path(__file__).parent.parent

_PARTS = "makers", "players", "contributors"
_SETTINGS = {
    "project": "Fliperama",
    "html_title": "Fliperama",
    "html_theme": "furo",
    "html_show_copyright": "0",
    "html_copy_source": "0",
    "extensions": "myst_parser,sphinx.ext.autodoc",
    "myst_heading_anchors": "3",
    "default_role": "code",
    "autodoc_member_order": "bysource",
    "autodoc_typehints": "none",
    "autodoc_preserve_defaults": "1",
    "root_doc": "docs/index",
}


def build(root: Path, site: Path) -> int:
    """The site's pages go in `site`/html. It returns 0 if there was no fault."""
    shutil.rmtree(site, ignore_errors=True)
    source = site / "source"
    for folder in ("docs", "examples"):
        shutil.copytree(root / folder, source / folder)
    docs = source / "docs"
    for part in _PARTS:
        index = docs / part / "index.md"
        pages = re.findall(r"\]\(([\w-]+)\.md\)", index.read_text("utf-8"))
        _add_navigation(index, list(dict.fromkeys(pages)))
    undocumented = write_reference(fliperama, docs / "reference")
    shutil.copy(root / "CHANGELOG.md", source)
    _add_navigation(
        docs / "index.md",
        ["makers/index", "reference/index", "players/index", "contributors/index", "/CHANGELOG"],
    )
    for name in undocumented:
        print(f"{name} is public, and has no docstring", file=sys.stderr)
    settings = [f"-D{name}={value}" for name, value in _SETTINGS.items()]
    folders = [str(source), str(site / "html")]
    failed = build_main(["--quiet", "--fail-on-warning", "--isolated", *settings, *folders])
    return int(bool(failed or undocumented))


def _add_navigation(index: Path, pages: list[str]) -> None:
    """It is added to a copy, so that the pages stay plain Markdown for a reader of the files."""
    lines = "\n".join(pages)
    with index.open("a", encoding="utf-8") as file:
        file.write(f"\n```{{toctree}}\n:hidden:\n\n{lines}\n```\n")


if __name__ == "__main__":
    if status := build(ROOT, ROOT / "build" / "manual"):
        sys.exit(status)
    print("the manual is at build/manual/html/docs/index.html")
