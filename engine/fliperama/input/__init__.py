"""Devices to named actions and pointers."""
