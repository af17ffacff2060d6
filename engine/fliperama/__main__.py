"""`python -m fliperama` runs the installed `fliperama` command."""

import sys
from importlib.metadata import distribution

if __name__ == "__main__":
    # The command belongs to the games, which the engine does not import.
    sys.exit(distribution("fliperama").entry_points["fliperama"].load()())
