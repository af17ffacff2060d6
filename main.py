"""Fliperama: hands the catalog of games to the engine's command line."""

import sys

from engine.cli.command_line import run
from games.catalog import CATALOG


def main() -> int:
    return run(CATALOG, sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
