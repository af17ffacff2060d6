"""`fliperama [TITLE]`: the launcher, a title or the gallery."""

from __future__ import annotations

import re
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

_COMMANDS = {
    "sim": ("TITLE", "bots play without a window"),
    "replay": ("FILE", "watch or verify a replay"),
    "bench": ("[NAME]", "measure speed"),
    "soak": ("NAME", "see whether memory grows"),
    "export": ("TITLE DIR", "write every model as .glb"),
    "view": ("FILE", "look at a glTF file"),
    "new": ("DIR", "start a game of your own"),
    "build": ("[DIR]", "make your game's archives"),
}


def run(catalog: Catalog, words: Sequence[str], subcommands: Sequence[str]) -> int:
    titles, home, program = catalog.by_id, catalog.home, catalog.identity
    about = "Opens the launcher, or one title." if home else f"Plays {program.name}."
    parser = Parser("", about, epilog=_epilog(catalog, subcommands))
    add = parser.add_argument
    parser.add_title(titles, catalog.only, nargs="?")
    parser.add_seed("play this seed instead of a fresh one")
    add("--bot", action="store_true", help="skip the menus and watch the bot play")
    add("--galeria", "--gallery", action="store_true", help="view the models and sounds")
    add("--record", type=user_path, metavar="FILE", help="write a replay of each match")
    add_window_flags(parser)
    add("--version", action="store_true", help="print the version and exit")
    named = parser.add_title_flags(words, {name: each.play_flags for name, each in titles.items()})
    first = words[0].partition("?")[0] if words else ""
    if not named and first and not first.startswith("-"):
        if not home:
            raise unknown_word("command", first, subcommands)
        raise unknown_word("title or command", first, [*titles, *subcommands])
    arguments = parser.read(words)
    if arguments.version:
        print(f"{program.id} {program.version or version()}")
        return 0
    if arguments.title is not None and arguments.title not in titles:
        raise unknown_word("title", arguments.title, titles)

    title = titles.get(arguments.title)
    launch = Launch(arguments.seed, arguments.bot)
    # A title that was opened with the bot leads back to a launcher for people.
    from_home = Launch(arguments.seed) if title else launch
    scenes: list[SceneFactory] = []
    if home:
        scenes.append(lambda app: home.open(app, catalog.titles, from_home))
    if arguments.galeria:
        scenes.append(_gallery(catalog, title, arguments))
    elif title:
        flags = {flag.names[0]: getattr(arguments, flag.names[0]) for flag in title.play_flags}
        scenes.append(lambda app: title.open(app, Launch(launch.seed, launch.bot, flags=flags)))
    return open_window(catalog, arguments, scenes, record=arguments.record)


def _epilog(catalog: Catalog, subcommands: Sequence[str]) -> str:
    command, lines = catalog.identity.command, []
    if catalog.home:
        example = f"{catalog.titles[0].id}?bot=1&seed=7"
        lines += [f"Flags may be spelled as in a URL: {command} '{example}'", ""]
    lines.append("other commands, each with its own --help:")
    for name in subcommands:
        tool = catalog.tools.get(name)
        takes, does = ("", tool.help) if tool else _COMMANDS[name]
        if not catalog.home:
            takes = re.sub(r"TITLE ?|\[?NAME]?", "", takes)
        lines.append(f"  {command} {f'{name} {takes}':18}{does}")
    return "\n".join(lines)


def _gallery(catalog: Catalog, only: Title | None, arguments: Namespace) -> SceneFactory:
    from fliperama.dev.gallery.contact_sheet import ContactSheet, natural_size
    from fliperama.dev.gallery.libraries import libraries_of
    from fliperama.dev.gallery.scene import GalleryScene

    libraries = libraries_of(catalog, only)
    if not arguments.screenshot:
        return lambda app: GalleryScene(app, libraries)
    arguments.size = arguments.size or natural_size(libraries)
    return lambda app: ContactSheet(app, libraries)
