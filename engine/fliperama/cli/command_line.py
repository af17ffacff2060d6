"""Picks the subcommand, and turns the user's mistakes into short messages."""

import os
import re
import sys
from collections.abc import Sequence
from urllib.parse import parse_qsl

from fliperama.app.title import Catalog
from fliperama.cli import bench, export, play, replay, sim, soak, view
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
    words = [word for argument in argv for word in _from_url(argument)]
    try:
        if words and words[0] in _SUBCOMMANDS:
            return _SUBCOMMANDS[words[0]](catalog, words[1:])
        if words and words[0] in catalog.tools:
            return catalog.tools[words[0]].run(words[1:])
        return play.run(catalog, words, (*_SUBCOMMANDS, *catalog.tools))
    except UserError as error:
        print(f"fliperama: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    except BrokenPipeError:  # as with `| head`; Python would complain again on its last flush
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 141


def _from_url(argument: str) -> list[str]:
    """`recife?bot=1&seed=7` becomes `recife --bot=1 --seed=7`."""
    if not (found := _QUERY.fullmatch(argument)):
        return [argument]
    pairs = parse_qsl(found[2], keep_blank_values=True)
    return [*filter(None, [found[1]]), *(f"--{name}={value}" for name, value in pairs)]
