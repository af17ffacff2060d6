"""Frozen builds for desktops and Android."""
