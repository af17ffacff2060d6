"""Deterministic building blocks for rules. Pure: no Panda3D, clock, file or socket."""
