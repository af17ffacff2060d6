"""The rules of Arcana Survivors. Pure: no Panda3D, clock, file or socket."""
