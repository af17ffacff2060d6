"""The interface toolkit: layout, widgets, text, icons and translation."""
