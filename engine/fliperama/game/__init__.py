"""A maker's whole game: its title, its command line, and matches for tests."""
