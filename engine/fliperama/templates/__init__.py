"""What `fliperama new` copies. It puts the new name in place of "My Game"."""
