"""Arcana Survivors: a survival roguelite through six realms, for one to four mages."""
