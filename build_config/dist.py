"""`make dist`: an archive in dist/ for each desktop."""

import sys

from build_config.project import PROJECT
from fliperama.packaging.building import build
from fliperama.packaging.targets import BuildError, named_targets


def main(names: list[str]) -> int:
    try:
        build(PROJECT, named_targets(names or ["all"]))
    except BuildError as error:
        print(f"make dist: {error}", file=sys.stderr)
        return 2
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
