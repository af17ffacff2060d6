"""The rules of Squad-X. Pure, and the same on every CPU."""
