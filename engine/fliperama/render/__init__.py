"""Instanced drawing, cameras, light and quality on Panda3D."""
