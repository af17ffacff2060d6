"""`fliperama [TITLE]`: the launcher, a title or the gallery."""

from __future__ import annotations

from argparse import Namespace
from collections.abc import Sequence
from typing import TYPE_CHECKING

from fliperama.app.title import Catalog, Title
from fliperama.assets import version
from fliperama.cli.arguments import Parser, unknown_word, user_path
from fliperama.cli.window import add_window_flags, open_window
from fliperama.runs.launch import Launch

if TYPE_CHECKING:
    from fliperama.app.app import SceneFactory

_EPILOG = """\
Flags may be spelled as in a URL: fliperama 'recife?bot=1&seed=7'

other commands, each with its own --help:
  fliperama sim TITLE      bots play without a window
  fliperama replay FILE    watch or verify a replay
  fliperama bench [NAME]   measure speed
  fliperama soak NAME      see whether memory grows
  fliperama export TITLE DIR
                           write every model as .glb
  fliperama view FILE      look at a glTF file"""


def run(catalog: Catalog, words: Sequence[str], subcommands: Sequence[str]) -> int:
    titles = catalog.by_id
    tools = "".join(f"\n  fliperama {name:15}{tool.help}" for name, tool in catalog.tools.items())
    parser = Parser("", "Opens the launcher, or one title.", epilog=_EPILOG + tools)
    add = parser.add_argument
    add("title", nargs="?", type=str.lower, metavar="TITLE", help=", ".join(titles))
    parser.add_seed("play this seed instead of a fresh one")
    add("--bot", action="store_true", help="skip the menus and watch the bot play")
    add("--galeria", "--gallery", action="store_true", help="view the models and sounds")
    add("--record", type=user_path, metavar="FILE", help="write a replay of each match")
    add_window_flags(parser)
    add("--version", action="store_true", help="print the version and exit")
    named = parser.add_title_flags(words, {name: each.play_flags for name, each in titles.items()})
    first = words[0].partition("?")[0] if words else ""
    if not named and first and not first.startswith("-"):
        raise unknown_word("title or command", first, [*titles, *subcommands])
    arguments = parser.read(words)
    if arguments.version:
        print(f"fliperama {version()}")
        return 0
    if arguments.title is not None and arguments.title not in titles:
        raise unknown_word("title", arguments.title, titles)

    title = titles.get(arguments.title)
    launch = Launch(arguments.seed, arguments.bot)
    # A title that was opened with the bot leads back to a launcher for people.
    from_home = Launch(arguments.seed) if title else launch
    scenes: list[SceneFactory] = [lambda app: catalog.home.open(app, catalog.titles, from_home)]
    if arguments.galeria:
        scenes.append(_gallery(catalog, title, arguments))
    elif title:
        flags = {flag.names[0]: getattr(arguments, flag.names[0]) for flag in title.play_flags}
        scenes.append(lambda app: title.open(app, Launch(launch.seed, launch.bot, flags=flags)))
    return open_window(catalog, arguments, scenes, record=arguments.record)


def _gallery(catalog: Catalog, only: Title | None, arguments: Namespace) -> SceneFactory:
    from fliperama.dev.gallery.contact_sheet import ContactSheet, natural_size
    from fliperama.dev.gallery.libraries import libraries_of
    from fliperama.dev.gallery.scene import GalleryScene

    libraries = libraries_of(catalog, only)
    if not arguments.screenshot:
        return lambda app: GalleryScene(app, libraries)
    arguments.size = arguments.size or natural_size(libraries)
    return lambda app: ContactSheet(app, libraries)
