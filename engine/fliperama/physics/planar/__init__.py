"""Rigid bodies and ragdolls in a plane, behind one small interface with two backends."""
