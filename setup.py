"""deploy-ng's entry, run by `make dist` and `make apk`. The metadata is in pyproject.toml."""

import sys
from pathlib import Path

from setuptools import setup

if {"build_apps", "bdist_apps"} & set(sys.argv):
    # For Android it runs under another Python, which lacks the engine.
    sys.path.append(str(Path(__file__).parent / "engine"))
    from fliperama.packaging.commands import main

    main()
else:
    setup()
