"""The viewer of every model and sound, and of any glTF file."""
