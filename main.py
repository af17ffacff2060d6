"""Runs Fliperama from this checkout, whichever copy is installed."""

import sys
from pathlib import Path

ROOT = Path(__file__).absolute().parent


def main() -> int:
    sys.path[:0] = [str(ROOT / folder) for folder in ("engine", "games", "procedural_models")]
    import fliperama

    fliperama.__path__.append(str(ROOT))  # an installed copy has shaders/ inside the package
    from fliperama_games import catalog

    return catalog.main()


if __name__ == "__main__":
    sys.exit(main())
