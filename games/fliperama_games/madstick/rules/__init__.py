"""Mad Stick's rules. Pure: they are handed a physics world."""
