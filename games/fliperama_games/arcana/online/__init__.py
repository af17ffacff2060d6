"""Arcana over a network: what host and guests tell each other. It draws nothing."""
