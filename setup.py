"""deploy-ng's entry, run by `make dist` and `make apk`. The metadata is in pyproject.toml."""

import sys

from setuptools import setup

if {"build_apps", "bdist_apps"} & set(sys.argv):
    from build_config.packaging.commands import setup_arguments

    setup(**setup_arguments())
else:
    setup()
