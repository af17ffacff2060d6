"""The Fliperama engine. It knows no title."""
