"""The titles and their launcher."""
