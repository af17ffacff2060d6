"""Picks the subcommand, and turns the user's mistakes into short messages."""

import os
import re
import sys
from collections.abc import Sequence
from urllib.parse import parse_qsl

from fliperama.app.title import Catalog, Tool
from fliperama.cli import bench, export, play, replay, sim, soak, view
from fliperama.cli.arguments import Parser
from fliperama.errors import UserError

_SUBCOMMANDS = {
    "sim": sim.run,
    "replay": replay.run,
    "bench": bench.run,
    "soak": soak.run,
    "export": export.run,
    "view": view.run,
}
_QUERY = re.compile(r"(\w*)\?(.*)", re.DOTALL)


def run(catalog: Catalog, argv: Sequence[str]) -> int:
    """Run the `fliperama` command line over a catalog of titles, and return the exit status."""
    words = [word for argument in argv for word in _from_url(argument)]
    try:
        if words and words[0] in _SUBCOMMANDS:
            return _SUBCOMMANDS[words[0]](catalog, words[1:])
        if words and words[0] in catalog.tools:
            return _run_tool(catalog.tools[words[0]], words[1:])
        return play.run(catalog, words, (*_SUBCOMMANDS, *catalog.tools))
    except UserError as error:
        print(f"fliperama: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again on its last flush
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _run_tool(tool: Tool, words: Sequence[str]) -> int:
    parser = Parser(tool.name, tool.description or tool.help)
    parser.add_flags(tool.flags)
    return tool.run(vars(parser.read(words)))


def _from_url(argument: str) -> list[str]:
    """`recife?bot=1&seed=7` becomes `recife --bot=1 --seed=7`."""
    if not (found := _QUERY.fullmatch(argument)):
        return [argument]
    pairs = parse_qsl(found[2], keep_blank_values=True)
    return [*filter(None, [found[1]]), *(f"--{name}={value}" for name, value in pairs)]
