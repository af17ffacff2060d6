"""Horizonte Sul RP: a working day in a beach city."""
