"""Rooms, snapshots and transports for play over a network."""
