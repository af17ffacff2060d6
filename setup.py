"""The entry for Panda3D's deploy-ng commands. Metadata lives in pyproject.toml."""

from setuptools import setup

setup()
